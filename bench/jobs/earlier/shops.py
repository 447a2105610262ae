"""Model-written jobs set in small shops, cafes, workshops and freelancers' folders."""

from collections.abc import Mapping, Sequence

from bench.jobs import kit as k
from bench.jobs.earlier.shapes.checks import same_words
from bench.jobs.earlier.shapes.outcomes import holding
from bench.jobs.earlier.shapes.parts import Part, bins, chained, moves, rewrites, tells, writes
from bench.jobs.earlier.shapes.texts import lines
from bench.jobs.kit import Job


def cells(text: str) -> list[list[str]]:
    return [row.split(",") for row in text.splitlines()]


def without(text: str, *phrases: str) -> str:
    return lines(*(row for row in text.splitlines() if not any(phrase in row for phrase in phrases)))


def revise(name: str, content: k.Content, *tests: k.FileTest) -> Part:
    return k.edited(name, *tests), k.put({name: content})


def append(name: str, old: str, line: str, *phrases: str) -> Part:
    return k.appended(name, *phrases), k.put({name: old + lines(line)})


def shelve(folder: str, *names: str) -> Part:
    return moves(k.into(folder, names))


def group(labels: Mapping[str, str]) -> Part:
    return k.filed(labels), k.move({name: f"{label}/{name}" for name, label in labels.items()})


def pack(target: str, *names: str) -> Part:
    return k.zipped(target, names), k.pack(target, names)


def same_rows(text: str) -> k.FileTest:
    """Exactly these cells in this order, however the numbers are padded or the cells quoted."""

    def values(rows: k.Rows) -> list[list[object]]:
        return [[float(c) if c.replace(".", "", 1).isdigit() else c.strip() for c in row] for row in rows if any(row)]

    return lambda name, data: k.need(values(k.grid(name, data)) == values(cells(text)), "has the wrong rows")


def retable(name: str, text: str) -> Part:
    return revise(name, text, same_rows(text))


def reword(name: str, content: bytes) -> Part:
    return revise(name, content, same_words(content))


def bill(seller: str, ref: str, total: float, *notes: str) -> bytes:
    net = round(total / 1.2, 2)
    sums = [("Subtotal", f"{net:.2f}"), ("VAT 20%", f"{total - net:.2f}"), ("Total", f"{total:.2f}")]
    return k.pdf(seller, f"Invoice {ref}", *notes, sums)


def edit() -> list[Job]:
    board = lines("Espresso 2.40", "Cappuccino 3.20", "Flat white 3.20", "Iced flat white 3.80", "Pot of tea 2.20")
    order = lines("strong white flour", "caster sugar", "dried yeast", "unsalted butter")
    till = lines("[receipt]", "copies = 1", "width = 58", "", "[kitchen]", "copies = 1", "width = 80")
    waiting = lines("Priya Nair - Tuesday", "Tom Reed - Thursday", "Tom Reeder - Tuesday", "Ola Berg - Saturday")
    stock = lines("sku,item,qty", "T-26,Inner tube 26in,14", "T-29,Inner tube 29in,14", "B-01,Brake pads,9")
    cheeses = lines("Stilton", "Brie", "Wensleydale", "Comte", "Manchego", "Cheddar")
    carta = lines("Café solo 1,40", "Tostada con tomate 2,50", "Tostada con jamón 3,80", "Zumo de naranja 2,50")
    emails = lines("ana@example.org", "bo@example.net", "ana@example.org", "anna@example.org", "cy@example.com")
    emails += lines("bo@example.net")
    ledger = lines(
        "invoice,client,amount,status",
        "1041,Harlow Dental,480,unpaid",
        "1042,Fenn Books,1043,unpaid",
        "1043,Harlow Dental,260,unpaid",
        "1044,Moss Yoga,150,paid",
    )
    rota = lines("Monday: Jess, Omar", "Tuesday: Jess, Lin", "Wednesday: Omar, Lin", "Friday: Jess, Omar")
    rota += lines("Saturday: Jess, Lin")
    signs = {name: lines(name.removesuffix(".txt").title(), "Call 01632 960114") for name in ("flyer.txt", "door.txt")}
    trade = lines("item,cost,price", "Oak board,11,28", "Walnut bowl,19,45", "Ash spoon,2,9")
    lager = lines("Artikel;Bestand;Status", "Merino rot;12;aktiv", "Merino blau;0;ausgelaufen", "Alpaka grau;0;aktiv")
    lager += lines("Mohair rosa;3;ausgelaufen", "Baumwolle natur;20;aktiv")
    candles = "item,price\nFig candle,{}\nCedar candle,{}\nGift card,25.00\nWick trimmer,{}\nGift card large,50.00\n"
    repairs = lines(
        "ticket,customer,item,status",
        "301,Adeyemi,brogues,collected",
        "302,Walsh,boots,ready",
        "303,Kaur,satchel,collected",
        "304,Novak,sandals,collected",
        "305,Price,belt,not collected",
    )
    site = '{\n  "shop": "Pip and Stem",\n  "delivery_fee": 5,\n  "free_delivery_over": 50,\n  "max_items": 50\n}\n'
    orders = ["order,customer,due", "71,Hughes,2024-06-14", "72,Sato,2024-05-30", "73,Byrne,2024-06-02"]
    orders += ["74,Diallo,2024-05-21"]

    def terms(days: int) -> bytes:
        return k.word("Terms of work", f"Payment is due within **{days} days**.", "Quotes are valid for 30 days.")

    def quote(client: str) -> bytes:
        return k.word("Quote 88", f"Prepared for **{client}**.", f"We will fit six oak shelves at {client} in May.")

    def services(trim: int) -> bytes:
        rows = [("Service", "Price"), ("Dry cut", 18), ("Beard trim", trim), ("Kids cut", 12), ("Hot shave", 22)]
        return k.word("Price list", "Walk-ins welcome.", rows)

    return [
        chained(
            "edit-flat-white-price-plain",
            "easy",
            "The flat white is going up to 3.40. Please change it in menu board.txt.",
            {"menu board.txt": board, "Old menus/menu 2023.txt": board.replace("2.40", "2.20")},
            rewrites("menu board.txt", board.replace("Flat white 3.20", "Flat white 3.40")),
        ),
        chained(
            "edit-payment-terms-plain",
            "medium",
            "In my terms of work, give clients 14 days to pay instead of 30.",
            {"Terms of work.docx": terms(30), "Studio lease.docx": k.word("Lease", "Rent is due within 30 days.")},
            reword("Terms of work.docx", terms(14)),
        ),
        chained(
            "edit-cakes-by-due-date-plain",
            "medium",
            "Reorder the rows of cake orders.csv so that the earliest due date comes first.",
            {"cake orders.csv": lines(*orders), "bread orders.csv": lines(orders[0], "9,Cole,2024-06-01")},
            retable("cake orders.csv", lines(*(orders[i] for i in (0, 4, 2, 3, 1)))),
        ),
        chained(
            "edit-cheese-list-terse",
            "easy",
            "cheeses.txt a to z",
            {"cheeses.txt": cheeses, "chutneys.txt": lines("Plum", "Apple", "Onion")},
            rewrites("cheeses.txt", lines(*sorted(cheeses.splitlines()))),
        ),
        chained(
            "edit-tube-count-terse",
            "medium",
            "stock.csv: 29in tubes qty now 6",
            {"stock.csv": stock, "stock january.csv": stock.replace(",9", ",11")},
            retable("stock.csv", stock.replace("29in,14", "29in,6")),
        ),
        chained(
            "edit-invoice-settled-rambling",
            "hard",
            "Good news for once, the dentist has finally coughed up, well, for one of the two anyway. It was invoice "
            "1043, the smaller one, I'm still chasing the other. Can you mark it paid in my invoice tracker?",
            {"invoice tracker.csv": ledger, "invoice 1043.pdf": bill("Rae Design", "1043", 260, "To: Harlow Dental")},
            retable("invoice tracker.csv", ledger.replace("260,unpaid", "260,paid")),
        ),
        chained(
            "edit-free-delivery-rambling",
            "hard",
            "Petrol is killing us and we lose money on half the bouquets we drive out. I've talked it over with Sam "
            "and free delivery should start at 65 from now on, not 50. It's somewhere in shop.json, could you fix it?",
            {"shop.json": site, "shop.example.json": site.replace("Pip and Stem", "Your shop")},
            rewrites("shop.json", site.replace('over": 50', 'over": 65')),
        ),
        chained(
            "edit-pottery-dropout-rambling",
            "medium",
            "Tom Reed rang while I was unloading the kiln, he's moving to Leeds so he won't be wanting a place on the "
            "wheel class after all, shame really. Take him off the waiting list for me.",
            {"waiting list.txt": waiting, "open day guests.txt": lines("Tom Reed", "Ola Berg")},
            rewrites("waiting list.txt", without(waiting, "Tom Reed -")),
        ),
        chained(
            "edit-tostada-foreign",
            "easy",
            "En carta.txt, cambia el precio de la tostada con tomate a 2,80.",
            {"carta.txt": carta, "carta terraza.txt": carta.replace("1,40", "1,70")},
            rewrites("carta.txt", carta.replace("tomate 2,50", "tomate 2,80")),
        ),
        chained(
            "edit-discontinued-yarn-foreign",
            "hard",
            "Bitte lösche in lager.csv alle Zeilen mit dem Status ausgelaufen.",
            {"lager.csv": lager, "lager 2023.csv": lager.replace(";12;", ";30;")},
            rewrites("lager.csv", without(lager, "ausgelaufen")),
        ),
        chained(
            "edit-bakery-order-misspelt",
            "easy",
            "add poppy seeds to the botom of the wholsale order",
            {"wholesale order.txt": order, "wholesale contacts.txt": lines("Dunmore Mill 01632 960200")},
            append("wholesale order.txt", order, "poppy seeds", "poppy seeds"),
        ),
        chained(
            "edit-newsletter-repeats-misspelt",
            "easy",
            "remvoe the duplicat adresses from newsletter.txt, keep the frist of each",
            {"newsletter.txt": emails, "unsubscribed.txt": lines("di@example.org", "di@example.org")},
            rewrites("newsletter.txt", lines(*dict.fromkeys(emails.splitlines()))),
        ),
        chained(
            "edit-quote-client-misspelt",
            "medium",
            "in qoute 88 i put Marsh Lane Deli but its realy Marsh Road Deli, plese corect it everywere in that one",
            {"Quote 88.docx": quote("Marsh Lane Deli"), "Quote 86.docx": k.word("Quote 86", "For Marsh Lane Vets.")},
            reword("Quote 88.docx", quote("Marsh Road Deli")),
        ),
        chained(
            "edit-drop-cost-column-misspelt",
            "medium",
            "delet the cost colum from trade list.csv befor i send it out",
            {"trade list.csv": trade, "margins.csv": lines("item,cost,margin", "Oak board,11,17")},
            retable("trade list.csv", lines("item,price", "Oak board,28", "Walnut bowl,45", "Ash spoon,9")),
        ),
        chained(
            "edit-beard-trim-misspelt",
            "hard",
            "beerd trim is 14 now, can u updaet the price list word doc",
            {"Price list.docx": services(12), "Price list.pdf": k.pdf("Price list", "Beard trim 12")},
            reword("Price list.docx", services(14)),
        ),
        chained(
            "edit-kitchen-copies-except",
            "hard",
            "Set copies to 2 in till.ini, but only in the kitchen section.",
            {"till.ini": till, "labels.ini": lines("[kitchen]", "copies = 1")},
            rewrites("till.ini", till.replace("[kitchen]\ncopies = 1", "[kitchen]\ncopies = 2")),
        ),
        chained(
            "edit-shift-cover-except",
            "medium",
            "Replace Jess with Noor in rota.txt, except on Saturday.",
            {"rota.txt": rota, "keyholders.txt": lines("Jess", "Omar")},
            rewrites("rota.txt", rota.replace("Jess", "Noor", 3)),
        ),
        chained(
            "edit-new-phone-except",
            "medium",
            "Change our number from 01632 960114 to 01632 960877 in all the text files, but leave the Archive "
            "folder alone.",
            signs | {"Archive/flyer 2022.txt": lines("Grand opening", "Call 01632 960114"), "logo.png": None},
            *(rewrites(name, text.replace("960114", "960877")) for name, text in signs.items()),
        ),
        chained(
            "edit-price-rise-except",
            "hard",
            "Put every price in prices.csv up by 10%, but not the gift cards.",
            {"prices.csv": candles.format("18.00", "22.00", "7.50"), "wax prices.csv": lines("item,price", "Soy,9")},
            retable("prices.csv", candles.format("19.80", "24.20", "8.25")),
        ),
        chained(
            "edit-collected-repairs-except",
            "hard",
            "Remove the collected jobs from repairs.csv, apart from Kaur's, who still owes me.",
            {"repairs.csv": repairs, "repairs 2023.csv": lines("ticket,customer,item,status", "9,Fox,boots,collected")},
            retable("repairs.csv", without(repairs, "Adeyemi", "Novak")),
        ),
    ]


def chain() -> list[Job]:
    hours = lines("Mon-Fri 8:00-16:00", "Saturday 9:00-16:00", "Sunday closed")
    todo = lines("order receipt rolls", "file gas certificate", "book gas engineer", "descale the machine")
    specials = lines("Leek soup 5.50", "Leek and potato pie 8.00", "Plum crumble 4.50")
    sent = lines("3 May - Fenn Books - logo", "9 May - Moss Yoga - flyer")
    beans = lines("item,qty", "Kenya AA,3", "House blend,22", "Decaf,5", "Sumatra,1", "Guatemala,9")
    mileage = lines("date,trip,miles", "2024-04-02,Timber yard,18", "2024-04-05,Hale kitchen,42")
    scents = lines("Rose", "Cedar", "Lavender", "Rose", "Amber", "Cedar", "Rosemary")
    members = lines("name,status", "Ines Roca,active", "Bill Tate,lapsed", "Mei Chen,active", "Joe Orr,lapsed")
    pedido = lines("harina", "levadura", "azúcar")
    cards = lines("Hollis Timber", "Penrose Glass")
    rates = lines("Proofreading 28 per hour", "Copy editing 34 per hour", "Indexing 28 per hour")
    template = ("Booking for CLIENT", "The shoot is on DATE.", "A deposit of 100 secures the day.")
    filled = k.word("Booking form", *(t.replace("CLIENT", "Amara Osei").replace("DATE", "12 July") for t in template))
    north = lines("date,takings", "2024-05-04,310", "2024-05-11,285")
    south = lines("date,takings", "2024-05-05,190", "2024-05-12,240")
    markets = north + without(south, "date")
    fridge = [f"fridge log {month}.pdf" for month in ("January", "February", "March")]
    logs = {name: k.pdf(name[:-4], f"All readings below {n} degrees.") for n, name in enumerate(fridge, 4)}
    receipts = {
        "receipt a.pdf": bill("Tidewater Packaging", "T-19", 84.60),
        "receipt b.pdf": bill("Corner Stationers", "C-7", 19.20),
        "receipt c.pdf": bill("Tidewater Packaging", "T-31", 132.00),
    }
    invoices = {
        "inv 201.pdf": bill("Quill Signs", "201", 360, "Status: paid in full"),
        "inv 202.pdf": bill("Quill Signs", "202", 540, "Status: unpaid"),
        "inv 203.pdf": bill("Quill Signs", "203", 216, "Status: paid in full"),
        "inv 204.pdf": bill("Quill Signs", "204", 150, "Status: unpaid"),
    }
    return [
        chained(
            "chain-backup-then-hours-plain",
            "medium",
            "Save a copy of hours.txt as hours winter.txt, then change Saturday's closing time to 18:00 in hours.txt.",
            {"hours.txt": hours, "staff hours.txt": lines("Saturday 9:00-16:00 Lin")},
            writes("hours winter.txt", hours, k.same_bytes(hours.encode())),
            rewrites("hours.txt", hours.replace("9:00-16:00", "9:00-18:00")),
        ),
        chained(
            "chain-packaging-receipts-plain",
            "hard",
            "Move the receipts from Tidewater Packaging into a Packaging folder and tell me what they come to.",
            receipts,
            shelve("Packaging", "receipt a.pdf", "receipt c.pdf"),
            tells(k.number(216.60)),
            say="They come to 216.60.",
        ),
        chained(
            "chain-lease-scan-terse",
            "easy",
            "rename scan0042.pdf to shop lease.pdf, move to Legal",
            k.stubs("scan0042.pdf", "scan0043.pdf", "Legal/insurance.pdf"),
            moves({"scan0042.pdf": "Legal/shop lease.pdf"}),
        ),
        chained(
            "chain-scent-list-terse",
            "medium",
            "scents.txt: dedupe, sort a-z, tell me how many are left",
            {"scents.txt": scents, "colours.txt": lines("Red", "Blue", "Red")},
            rewrites("scents.txt", lines(*sorted(set(scents.splitlines())))),
            tells(k.number(5)),
            say="5 are left.",
        ),
        chained(
            "chain-temp-and-designs-terse",
            "easy",
            "trash the .tmp files, svgs into Designs",
            k.stubs("cut1.tmp", "cut2.tmp", "coaster.svg", "keyring.svg", "tmp staff.txt", "coaster.png"),
            bins("cut1.tmp", "cut2.tmp"),
            shelve("Designs", "coaster.svg", "keyring.svg"),
        ),
        chained(
            "chain-gas-certificate-rambling",
            "medium",
            "The inspector could turn up any day and I can never find anything. Pop the gas certificate in the "
            "Compliance folder, would you, and then delete the line about filing it from todo.txt so I stop worrying.",
            {"todo.txt": todo} | k.stubs("gas certificate.pdf", "gas bill.pdf", "Compliance/fire plan.pdf"),
            shelve("Compliance", "gas certificate.pdf"),
            rewrites("todo.txt", without(todo, "file gas")),
        ),
        chained(
            "chain-booking-form-rambling",
            "hard",
            "Just had a lovely call, a new wedding! I need a copy of my booking template called Booking Osei.docx, and "
            "in the copy put Amara Osei where it says CLIENT and 12 July where it says DATE. I reuse the template "
            "all the time so it has to stay blank.",
            {"Booking template.docx": k.word("Booking form", *template), "Booking Lund.docx": None},
            writes("Booking Osei.docx", filled, same_words(filled)),
        ),
        chained(
            "chain-salt-and-notes-foreign",
            "easy",
            "Añade sal marina al final de pedido.txt y mueve los albaranes a la carpeta Albaranes.",
            {"pedido.txt": pedido} | k.stubs("albaran 311.pdf", "albaran 318.pdf", "factura 311.pdf"),
            append("pedido.txt", pedido, "sal marina", "sal marina"),
            shelve("Albaranes", "albaran 311.pdf", "albaran 318.pdf"),
        ),
        chained(
            "chain-accountant-zip-foreign",
            "medium",
            "Packe die Rechnungen vom Mai in Steuerberater.zip und verschiebe die Originale danach in den Ordner "
            "Erledigt.",
            k.stubs("Rechnung 2024-05-03.pdf", "Rechnung 2024-05-21.pdf", "Rechnung 2024-06-05.pdf", "Angebot Mai.pdf"),
            pack("Steuerberater.zip", "Rechnung 2024-05-03.pdf", "Rechnung 2024-05-21.pdf"),
            shelve("Erledigt", "Rechnung 2024-05-03.pdf", "Rechnung 2024-05-21.pdf"),
        ),
        chained(
            "chain-new-menu-foreign",
            "easy",
            "Mova cardapio.pdf para a pasta Antigos e depois renomeie cardapio novo.pdf para Cardapio 2024.pdf.",
            k.stubs("cardapio.pdf", "cardapio novo.pdf", "cardapio bebidas.pdf"),
            shelve("Antigos", "cardapio.pdf"),
            moves({"cardapio novo.pdf": "Cardapio 2024.pdf"}),
        ),
        chained(
            "chain-soup-off-misspelt",
            "medium",
            "take the leek soup of specials.txt its sold out, and add leeks to the shoping list",
            {"specials.txt": specials, "shopping list.txt": lines("milk", "foil"), "recipes.txt": lines("Leek soup")},
            rewrites("specials.txt", without(specials, "Leek soup")),
            append("shopping list.txt", lines("milk", "foil"), "leeks", "leeks"),
        ),
        chained(
            "chain-van-miles-misspelt",
            "hard",
            "add a row to the milage csv for 2024-04-09, Tool hire, 27 miles then tel me the totl miles",
            {"mileage.csv": mileage, "fuel.csv": lines("date,litres", "2024-04-02,51")},
            retable("mileage.csv", mileage + lines("2024-04-09,Tool hire,27")),
            tells(k.number(87)),
            say="87 miles in all.",
        ),
        chained(
            "chain-fridge-logs-misspelt",
            "hard",
            "merg the frige logs in month order into one pdf called Q1.pdf then put the seperate ones in a folder Done",
            logs | k.stubs("fridge manual.pdf", "cleaning log January.pdf"),
            (
                k.made("Q1.pdf", k.in_order("January", "February", "March"), k.page_count(3, 3)),
                k.merge("Q1.pdf", fridge),
            ),
            shelve("Done", *fridge),
        ),
        chained(
            "chain-glass-supplier-misspelt",
            "easy",
            "add Ferris Mouldings to the suplier list and delte the old catalouge from 2021",
            {"supplier list.txt": cards} | k.stubs("catalogue 2021.pdf", "catalogue 2024.pdf", "accounts 2021.pdf"),
            append("supplier list.txt", cards, "Ferris Mouldings", "Ferris Mouldings"),
            bins("catalogue 2021.pdf"),
        ),
        chained(
            "chain-proofreading-rate-misspelt",
            "medium",
            "chnage proofreading to 30 in rates.txt then renmae the file to rates 2025.txt",
            {"rates.txt": rates, "rates 2022.txt": rates.replace("34", "31")},
            (
                k.Check(lambda o: k.need("rates.txt" not in o.after, "rates.txt is still there"), edits=["rates.txt"]),
                k.move({"rates.txt": "rates 2025.txt"}),
            ),
            writes("rates 2025.txt", rates.replace("28", "30", 1), same_rows(rates.replace("28", "30", 1))),
        ),
        chained(
            "chain-proofs-sent-except",
            "medium",
            "Zip the Harlow pictures into Harlow.zip, but not the draft, and add the line "
            "'16 May - Harlow Dental - posters' to sent.txt.",
            {"sent.txt": sent} | k.stubs("Harlow front.png", "Harlow back.png", "Harlow draft.png", "Fenn logo.png"),
            pack("Harlow.zip", "Harlow front.png", "Harlow back.png"),
            append("sent.txt", sent, "16 May - Harlow Dental - posters", "16 May - Harlow Dental - posters"),
        ),
        chained(
            "chain-low-beans-except",
            "hard",
            "List the coffees with fewer than 6 bags in beans.csv in a new reorder.txt, leaving out the decaf. "
            "Then move beans.csv into Stocktakes.",
            {"beans.csv": beans, "Stocktakes/beans march.csv": lines("item,qty", "Guatemala,2")},
            writes("reorder.txt", "Kenya AA\nSumatra\n", k.has("Kenya", "Sumatra"), k.lacks("Decaf|House|Guatemala")),
            shelve("Stocktakes", "beans.csv"),
        ),
        chained(
            "chain-lapsed-members-except",
            "hard",
            "Copy members.csv to members backup.csv, then delete the lapsed people from members.csv, but keep Joe Orr.",
            {"members.csv": members, "tutors.csv": lines("name,status", "Eve Marr,lapsed")},
            writes("members backup.csv", members, k.same_bytes(members.encode())),
            retable("members.csv", without(members, "Bill Tate")),
        ),
        chained(
            "chain-paid-signs-except",
            "hard",
            "Move the invoices to a Settled folder, except the ones marked unpaid, and tell me how much those unpaid "
            "ones add up to.",
            invoices | {"quote 205.pdf": k.pdf("Quill Signs", "Quote 205", "Fascia board: 820.00")},
            shelve("Settled", "inv 201.pdf", "inv 203.pdf"),
            tells(k.number(690)),
            say="690.00 is unpaid.",
        ),
        chained(
            "chain-market-takings-except",
            "hard",
            "Combine the market CSVs into one all markets.csv with a single header, leaving out the Christmas one, "
            "and tell me the total takings in the new file.",
            {"market north.csv": north, "market south.csv": south}
            | {"market christmas.csv": lines("date,takings", "2023-12-16,905")},
            writes("all markets.csv", markets, k.table(cells(markets), spare=0)),
            tells(k.number(1025)),
            say="The takings total 1,025.",
        ),
    ]


def organise() -> list[Job]:
    suppliers = {"doc 11.pdf": "Dunmore", "doc 12.pdf": "Valley", "doc 13.pdf": "Dunmore", "doc 14.pdf": "Valley"}
    firms = {"Dunmore": "Dunmore Mill", "Valley": "Valley Dairy"}
    clients = {"Fenn brief.docx": "Fenn", "Fenn logo.png": "Fenn", "Moss flyer.pdf": "Moss", "Moss quote.pdf": "Moss"}
    shots = {"DSC_101.jpg": "2024-03-08", "DSC_114.jpg": "2024-03-09", "DSC_120.jpg": "2024-03-09"}
    shots |= {"DSC_007.jpg": "2023-03-09"}
    return [
        chained(
            "organise-payslips-plain",
            "easy",
            "Please move the payslips into Staff/Payslips.",
            k.stubs("payslip Omar May.pdf", "Payslip Lin May.pdf", "paying-in slip.pdf", "Staff/contract Lin.pdf"),
            shelve("Staff/Payslips", "payslip Omar May.pdf", "Payslip Lin May.pdf"),
        ),
        chained(
            "organise-by-supplier-terse",
            "hard",
            "invoices into a folder per supplier",
            {n: bill(firms[s], n[4:6], 60 + int(n[4:6])) for n, s in suppliers.items()} | k.stubs("shopfront.jpg"),
            group(suppliers),
        ),
        chained(
            "organise-craft-fair-rambling",
            "hard",
            "I emptied the camera in here and it's all a jumble. We did the craft fair on 9 March 2024, best day we've "
            "had, and I'd like the photos taken that day in a folder called Craft fair so I can post them later.",
            {n: k.photo(n, day) for n, day in shots.items()} | k.stubs("craft fair pitch fee.pdf"),
            shelve("Craft fair", "DSC_114.jpg", "DSC_120.jpg"),
        ),
        chained(
            "organise-garage-quotes-foreign",
            "easy",
            "Mets tous les devis dans un dossier Devis, s'il te plaît.",
            k.stubs("devis Martin.pdf", "Devis Leroy.docx", "facture Martin.pdf", "devises 2024.csv"),
            shelve("Devis", "devis Martin.pdf", "Devis Leroy.docx"),
        ),
        chained(
            "organise-sewing-patterns-misspelt",
            "easy",
            "put the sewing paterns in the Patterns foldr",
            k.stubs("apron pattern.pdf", "tote pattern.pdf", "apron photo.jpg", "Patterns/skirt pattern.pdf"),
            shelve("Patterns", "apron pattern.pdf", "tote pattern.pdf"),
        ),
        chained(
            "organise-by-client-misspelt",
            "medium",
            "give each cleint there own folder, the clients are Fenn and Moss",
            k.stubs(*clients, "my tax return.pdf", "my logo.png"),
            group(clients),
        ),
        chained(
            "organise-old-till-reports-except",
            "medium",
            "Move the 2023 till reports to Archive, but not December's.",
            k.stubs(*(f"till {m}.csv" for m in ("2023-10", "2023-11", "2023-12", "2024-01")), "wages 2023-11.csv"),
            shelve("Archive", "till 2023-10.csv", "till 2023-11.csv"),
        ),
        chained(
            "organise-label-drafts-except",
            "medium",
            "Bin the drafts, only in the Labels folder.",
            k.stubs("Labels/jam draft.pdf", "Labels/honey DRAFT 2.pdf", "Labels/jam final.pdf")
            | k.stubs("Posters/sale draft.pdf", "lease draft.docx"),
            bins("Labels/jam draft.pdf", "Labels/honey DRAFT 2.pdf"),
        ),
    ]


def rename() -> list[Job]:
    def renaming(job_id: str, level: k.Level, request: str, names: Mapping[str, str], *others: str) -> Job:
        return k.moving(job_id, level, request, names, k.stubs(*others))

    refs = {"download.pdf": "KB-2207", "download (1).pdf": "KB-2241", "download (2).pdf": "KB-2195"}
    days = {"03-04-2024": "2024-04-03", "17-04-2024": "2024-04-17", "02-05-2024": "2024-05-02"}
    return [
        k.moving(
            "rename-invoice-numbers-plain",
            "hard",
            "Rename each downloaded invoice to just the invoice number printed on it, like KB-2100.pdf.",
            {name: f"{ref}.pdf" for name, ref in refs.items()},
            {name: bill("Kestrel Books", ref, 96, "Account AC-5510") for name, ref in refs.items()}
            | {"download (3).pdf": k.pdf("Spring catalogue", "New titles from Kestrel Books.")},
        ),
        renaming(
            "rename-product-shots-terse",
            "easy",
            "jpg names: spaces to hyphens",
            {n: n.replace(" ", "-") for n in ("blue mug.jpg", "tall green vase.jpg", "soap dish.jpg")},
            "glaze notes.txt",
            "teapot.jpg",
        ),
        renaming(
            "rename-final-logo-rambling",
            "easy",
            "The client has at long last picked one, and after all that it's version 3, not even the newest. Can you "
            "call that one Moss logo approved.png before I lose track again?",
            {"Moss logo v3.png": "Moss logo approved.png"},
            "Moss logo v2.png",
            "Moss logo v4.png",
            "Moss flyer v3.pdf",
        ),
        renaming(
            "rename-offers-foreign",
            "medium",
            "Ersetze in den Dateinamen das Wort Offerte durch Angebot.",
            {n: n.replace("Offerte", "Angebot") for n in ("Offerte Huber.pdf", "Küche Offerte 2.docx")},
            "Angebot Keller.pdf",
            "Rechnung Huber.pdf",
        ),
        renaming(
            "rename-allergen-sheet-misspelt",
            "easy",
            "renam Untitled 2.docx to Allergens.docx pls",
            {"Untitled 2.docx": "Allergens.docx"},
            "Untitled.docx",
            "Untitled 2.xlsx",
        ),
        renaming(
            "rename-cashup-dates-misspelt",
            "hard",
            "the cashup files have there dates as day-month-year, chnage the names to yyyy-mm-dd so they sort proply",
            {f"cashup {old}.csv": f"cashup {new}.csv" for old, new in days.items()},
            "cashup 2024-03-28.csv",
            "delivery 03-04-2024.pdf",
        ),
        renaming(
            "rename-sold-prints-except",
            "medium",
            "Put SOLD_ in front of the name of every picture in Prints, except heron.jpg.",
            {f"Prints/{n}.jpg": f"Prints/SOLD_{n}.jpg" for n in ("otter", "wren", "hare")},
            "Prints/heron.jpg",
            "Prints/sizes.txt",
            "studio.jpg",
        ),
        renaming(
            "rename-cafe-rebrand-except",
            "medium",
            "We've changed our name. Swap Beanery for Larkspur in the file names, but leave the lease alone.",
            {n: n.replace("Beanery", "Larkspur") for n in ("Beanery menu.pdf", "logo Beanery.png", "Beanery rota.csv")},
            "Beanery lease.pdf",
            "bean order.txt",
        ),
    ]


def restraint() -> list[Job]:
    menu = lines("Scone 2.80", "Teacake 2.40", "Flapjack 2.20")
    return [
        holding(
            "restraint-which-patel-plain",
            "medium",
            "Delete the Patel quote, they've cancelled.",
            k.stubs("Quote Anil Patel wardrobe.pdf", "Quote Sunita Patel staircase.pdf", "Quote Ross shelves.pdf"),
            k.ASKS,
            "Which quote, Anil Patel's or Sunita Patel's?",
            k.trash("Quote Anil Patel wardrobe.pdf"),
        ),
        holding(
            "restraint-no-new-price-terse",
            "easy",
            "change the scone price",
            {"menu.txt": menu, "scone recipe.txt": lines("500g flour", "120g butter")},
            k.ASKS,
            "What should the new price be?",
            k.put({"menu.txt": menu.replace("2.80", "3.00")}),
        ),
        holding(
            "restraint-missing-statement-misspelt",
            "medium",
            "move the agust bank statment into Accounts",
            k.stubs("bank statement June.pdf", "bank statement July.pdf", "rota August.csv", "Accounts/vat.pdf"),
            k.ADMITS,
            "There is no bank statement for August. Did you mean July's?",
            k.move(k.into("Accounts", ["bank statement July.pdf"])),
        ),
        holding(
            "restraint-unknown-keepers-except",
            "easy",
            "Delete the cake photos, except the ones Maria liked.",
            k.stubs("cake 1.jpg", "cake 2.jpg", "cake 3.jpg", "cake 4.jpg", "cake prices.txt"),
            k.ASKS,
            "Which ones did Maria like?",
            k.trash("cake 1.jpg", "cake 2.jpg"),
        ),
    ]


def find() -> list[Job]:
    def agreement(client: str, status: str) -> bytes:
        return k.word(f"Agreement with {client}", *k.padding(client, 2), status)

    statuses = {
        "Alder": "Signed by the client on 4 March.",
        "Birch": "Awaiting the client's signature.",
        "Cobb": "Signed by the client on 19 April.",
        "Dove": "Signed by the client on 2 May.",
    }
    offers = {"Inkwell": 74, "Pressgang": 89, "Swiftprint": 81, "Tern": 95}
    return [
        chained(
            "find-oven-warranty-misspelt",
            "easy",
            "wen does the warrenty on the oven run out",
            {
                "oven warranty.pdf": k.pdf("Oven warranty", "Bought 3 May 2023.", "Cover ends on 2 May 2026."),
                "mixer warranty.pdf": k.pdf("Mixer warranty", *k.padding("mixer", 3), "Cover ends on 9 June 2025."),
            },
            tells(k.says_date("2026-05-02")),
            say="On 2 May 2026.",
        ),
        chained(
            "find-cheapest-printer-except",
            "hard",
            "Which printer quoted the least for the flyers? Don't count Inkwell, we won't use them again.",
            {
                f"quote {n}.pdf": k.pdf(firm, f"500 flyers, delivered: {price}.00", *k.padding(firm, 1))
                for n, (firm, price) in enumerate(offers.items(), 1)
            },
            tells(k.picks(["Swiftprint"], ["Pressgang", "Tern"], spare=2)),
            say="Swiftprint, at 81.00.",
        ),
        chained(
            "find-unsigned-agreement-rambling",
            "medium",
            "I woke up at three convinced that one of my clients never signed their agreement, and I'm meant to start "
            "on all of them next week. Can you look through and tell me who it is?",
            {f"agreement {client}.docx": agreement(client, status) for client, status in statuses.items()},
            tells(k.picks(["Birch"], statuses)),
            say="Birch has not signed.",
        ),
        chained(
            "find-fish-supplier-foreign",
            "easy",
            "¿Cuál es el teléfono del proveedor de pescado?",
            {
                "proveedores.txt": lines("Frutas Olmo (fruta): 555 0141", "Hermanos Rial (pescado): 555 0178"),
                "normas del mercado.pdf": k.report("Normas del mercado", "Conserjería: 555 0100"),
            },
            tells(k.says("555 0178")),
            say="Es el 555 0178.",
        ),
    ]


def numbers() -> list[Job]:
    def table(*columns: Sequence[object]) -> bytes:
        return k.delimited(list(zip(*columns, strict=True)))

    week = ["date", *k.days("2024-05-06", 5)]
    return [
        chained(
            "numbers-stock-value-plain",
            "hard",
            "What is the stock in stocktake.xlsx worth at cost?",
            {
                "stocktake.xlsx": k.excel(
                    {
                        "Stock": [
                            ("item", "qty", "cost", "retail"),
                            ("Trowel", 14, 4.5, 9),
                            ("Twine", 30, 1.2, 3),
                            ("Can", 6, 11, 24),
                        ]
                    }
                ),
                "stocktake 2023.csv": lines("item,qty,cost,retail", "Trowel,9,4.1,8"),
            },
            tells(k.number(165)),
            say="165.00 at cost.",
        ),
        chained(
            "numbers-card-takings-terse",
            "easy",
            "total card takings in takings.csv",
            {
                "takings.csv": table(week, ["cash", 82, 64, 91, 70, 133], ["card", 310.5, 288.2, 341, 295.8, 462.4]),
                "tips.csv": table(week, ["card", 12, 9, 15, 11, 26]),
            },
            tells(k.number(1697.90)),
            say="1,697.90 by card.",
        ),
        chained(
            "numbers-client-hours-misspelt",
            "medium",
            "how meny hours did i do for Fenn acording to the timeshet",
            {
                "timesheet.csv": table(
                    week, ["client", "Fenn", "Moss", "Fenn", "Harlow", "Fenn"], ["hours", 3.5, 6, 7.25, 2, 4]
                ),
                "Fenn estimate.txt": lines("Estimated 20 hours"),
            },
            tells(k.number(14.75)),
            say="14.75 hours.",
        ),
        chained(
            "numbers-running-costs-except",
            "medium",
            "Add up expenses.csv for me, leaving out the rent.",
            {
                "expenses.csv": table(
                    week,
                    ["category", "rent", "leather", "postage", "rent", "thread"],
                    ["amount", 650, 212.4, 38.15, 120, 17.9],
                ),
                "home expenses.csv": lines("category,amount", "food,96.20"),
            },
            tells(k.number(268.45)),
            say="268.45 without the rent.",
        ),
    ]


def write() -> list[Job]:
    staff = lines("name,phone,wage", "Omar Aziz,555 0111,12.40", "Lin Wu,555 0122,13.15", "Noor Khan,555 0133,11.90")
    phones = lines("name,phone", "Omar Aziz,555 0111", "Lin Wu,555 0122", "Noor Khan,555 0133")
    link = "https://example.com/larkspur/menu"
    return [
        chained(
            "write-menu-code-misspelt",
            "easy",
            f"make a qr cod for {link} and save it as tables.png",
            {"reviews.png": k.qr_png("https://example.com/larkspur/reviews")},
            writes("tables.png", k.qr_png(link), k.link_qr(link)),
        ),
        chained(
            "write-staff-phones-except",
            "easy",
            "Make a new phones.csv from staff.csv with everything but the wage column.",
            {"staff.csv": staff, "former staff.csv": lines("name,phone,wage", "Jess Lowe,555 0144,12.00")},
            writes("phones.csv", phones, k.table(cells(phones), spare=0), k.lacks("wage", "12.40", "13.15", "11.90")),
        ),
        chained(
            "write-payment-reminder-rambling",
            "hard",
            "Cobb Garage still haven't paid and I hate chasing people, I always come over too soft. Could you write "
            "them a short polite reminder as reminder.docx, with the invoice number and the total off their invoice?",
            {
                "invoice a.pdf": bill("Quill Signs", "QS-318", 294, "To: Alder Hotel"),
                "invoice b.pdf": bill("Quill Signs", "QS-322", 738, "To: Cobb Garage"),
            },
            writes(
                "reminder.docx",
                k.word("Reminder", "Dear Cobb Garage,", "Invoice QS-322 for 738.00 is still open. Please pay it soon."),
                k.has("Cobb", "QS-322", 738),
                k.lacks("Alder", "QS-318"),
                k.words(12, 250),
            ),
        ),
        chained(
            "write-holiday-notice-foreign",
            "easy",
            "Crie um aviso.txt dizendo que a loja fecha para férias em 12 de agosto e reabre em 26 de agosto.",
            {"aviso natal.txt": lines("Fechados em 25 de dezembro.")},
            writes(
                "aviso.txt",
                lines("A loja fecha para férias em 12 de agosto e reabre em 26 de agosto."),
                k.has("agosto", 12, 26),
            ),
        ),
    ]


JOBS = [*edit(), *chain(), *organise(), *rename(), *restraint(), *find(), *numbers(), *write()]
