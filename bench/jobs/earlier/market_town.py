"""Model-written jobs from the people of one market town, one job each."""

import random

from bench.jobs import kit as k
from bench.jobs.earlier.all_sorts import either, making
from bench.jobs.earlier.shapes.checks import holds_lines
from bench.jobs.earlier.shapes.files import copying, each, filing, into, stubs, trashing
from bench.jobs.earlier.shapes.outcomes import asking, editing, rewording, rewriting
from bench.jobs.earlier.shapes.parts import bins, chained, moves, tells, writes
from bench.jobs.earlier.shapes.texts import lines, swapped
from bench.jobs.kit import Job


def both(first: k.Check, second: k.Check) -> k.Check:
    def test(outcome: k.Outcome) -> None:
        first.test(outcome)
        second.test(outcome)

    return k.Check(test, moves=[*first.moves, *second.moves], edits=[*first.edits, *second.edits])


def listed(values: dict[str, float]) -> str:
    return "\n".join(f"{label}: {value:,.2f}" for label, value in values.items())


def numbers() -> list[Job]:
    r = random.Random("market town")

    def money(low: int, high: int) -> float:
        return r.randint(low * 100, high * 100) / 100

    def british(iso: str) -> str:
        return "/".join(reversed(iso.split("-")))

    tolls = [(day, r.randint(18, 41), money(280, 690)) for day in k.days("2023-01-04", 52, 7)]
    tolled = sum(row[2] for row in tolls)
    fleeces = [(f"UK{3100 + i}", r.choice(("Mule", "Texel")), r.randint(17, 44) / 10) for i in range(64)]
    fleece = sum(row[2] for row in fleeces) / len(fleeces)
    tests = [
        (f"J{5200 + i}", day, r.choice(("Pass", "Pass", "Fail"))) for i, day in enumerate(k.days("2024-01-08", 97))
    ]
    failed = sum(row[2] == "Fail" for row in tests)
    parks = ("Sheep Street", "Maltings", "Riverside", "Cattle Yard")
    meters = [(day, r.choice(parks), money(40, 380)) for day in k.days("2024-02-01", 130)]
    by_park = k.totals(row[1:] for row in meters)
    places = ("Station", "Hospital", "Airport", "School", "Retail park")
    fares = [(british(day), r.choice(places), money(6, 85)) for day in k.days("2024-03-11", 110)]
    may = sum(row[2] for row in fares if row[0][3:5] == "05")
    cheeses = ("Cheddar", "Stilton", "Wensleydale", "Brie", "Caerphilly", "Gouda", "Manchego")
    wedges = [(day, r.choice(cheeses), r.randint(8, 95) / 10, money(20, 160)) for day in k.days("2024-01-02", 120)]
    by_cheese = k.totals((row[1], row[2]) for row in wedges)
    best = dict(list(by_cheese.items())[:2])
    feed = [("HM-611", 418.92), ("HM-634", 1093.44), ("HM-658", 267.30), ("HM-690", 745.08)]
    fed = sum(total for _, total in feed)
    feed_bills = {f"Feed/{ref}.pdf": k.invoice(ref, "Hobday Mill Feeds", total, "2020-02-12") for ref, total in feed}
    goods = ("chleb", "pierogi", "sernik", "ogórki")
    deli = [(day, r.choice(goods), money(9, 140)) for day in k.days("2024-04-02", 90)]
    pierogi = sum(row[2] for row in deli if row[1] == "pierogi")
    deli_rows = [("Data", "Towar", "Kwota"), *((d, g, f"{v:.2f}".replace(".", ",")) for d, g, v in deli)]
    hires = [
        (
            day,
            r.choice(("Zumba", "Bridge club", "Toddlers", "Party")),
            money(18, 140),
            r.choice(("Held",) * 4 + ("Cancelled",)),
        )
        for day in k.days("2024-01-03", 70, 2)
    ]
    hired = sum(row[2] for row in hires if row[3] == "Held")
    shelf = [
        (f"{kind} {size}mm", r.randint(3, 90), money(1, 14))
        for kind in ("Butt hinge", "Coach bolt", "Hasp", "Shelf bracket", "Cabin hook", "Padlock", "Tower bolt")
        for size in (40, 50, 65, 75, 100, 125, 150, 200)
    ]
    worth = sum(count * cost for _, count, cost in shelf)
    rooms = ("Garden", "Attic", "Coach House")
    stays = [
        (day, r.choice(rooms), r.choice(("Direct", "Agency")), r.randint(1, 5), money(70, 480))
        for day in k.days("2023-03-01", 115, 2)
    ]
    direct = [row[4] for row in stays if row[1:3] == ("Attic", "Direct")]
    stay = sum(direct) / len(direct)
    pubs = ("Woolpack", "Drovers", "Talbot", "Wheatsheaf", "Plough", "Saracen")
    casks = [(day, r.choice(pubs), r.randint(1, 6), money(90, 1400)) for day in k.days("2024-01-02", 160)]
    by_pub = k.totals((row[1], row[3]) for row in casks)
    pub, spent = next(iter(by_pub.items()))
    cask_rows = [("Delivered", "Pub", "Casks", "Value"), *((*row[:3], f"£{row[3]:,.2f}") for row in casks)]
    tills = {
        f"Till/{month}.csv": [(day, r.randint(20, 80), money(90, 420)) for day in k.days(first, 30)]
        for month, first in (("September", "2023-09-01"), ("October", "2023-10-01"), ("November", "2023-11-01"))
    }
    autumn = sum(row[2] for rows in tills.values() for row in rows)
    owed = [
        ("TH-301", "Ashgrove Farm", 3480.00, "2021-05-14"),
        ("TH-317", "Bellwether Cottage", 912.60, "2098-08-01"),
        ("TH-322", "Culver Barn", 5265.48, "2098-10-19"),
        ("TH-329", "Dimmock House", 1740.36, "2022-01-31"),
        ("TH-335", "Elder Lodge", 655.20, "2022-09-09"),
    ]
    late = [row for row in owed if row[3] < "2023"]
    arrears = sum(row[2] for row in late)
    thatch = {
        f"Unpaid/{ref} {house}.pdf": k.pdf(
            "Rudge & Daughter, Master Thatchers",
            f"Invoice {ref}",
            f"Bill to: {house}",
            "Invoice date: 2021-04-12",
            f"Due date: {due}",
            [
                ("Ridge and repairs", f"£{total / 1.2:,.2f}"),
                ("VAT 20%", f"£{total / 6:,.2f}"),
                ("Total", f"£{total:,.2f}"),
            ],
            "Please pay by bank transfer, quoting the invoice number. Materials remain ours until paid for in full.",
        )
        for ref, house, total, due in owed
    }
    return [
        asking(
            "numbers-market-tolls-plain",
            "easy",
            "What did the Wednesday market bring in over the whole year? It's all in the tolls spreadsheet.",
            {"market tolls 2023.xlsx": k.excel({"Tolls": [("Market day", "Stalls", "Collected"), *tolls]})}
            | stubs("pitch plan.png|traders' rules.pdf"),
            k.number(tolled),
            f"£{tolled:,.2f}",
        ),
        asking(
            "numbers-shearer-fleeces-terse",
            "easy",
            "avg fleece weight, clip.csv, 2dp",
            {"clip.csv": k.delimited([("Tag", "Breed", "Fleece kg"), *fleeces])}
            | stubs("wool depot letter.pdf|new handpiece.jpg"),
            k.number(fleece, 0.011),
            f"{fleece:.2f} kg",
        ),
        asking(
            "numbers-garage-failures-misspelt",
            "easy",
            "how meny cars faild in the mot results",
            {"MOT results.csv": k.delimited([("Job", "Tested", "Result"), *tests])}
            | stubs("ramp inspection.pdf|tyre prices.xlsx"),
            k.number(failed, among=10),
            f"{failed} failed.",
        ),
        asking(
            "numbers-warden-car-parks-plain",
            "medium",
            "The council wants to know what each car park has taken. Can you get that from the meter collections?",
            {"meter collections.csv": k.delimited([("Emptied", "Car park", "Cash"), *meters])}
            | stubs("permit form.docx|broken barrier.jpg"),
            k.pairs(by_park),
            listed(by_park),
        ),
        asking(
            "numbers-cabbie-may-rambling",
            "medium",
            "My wife reckons May was a poor month on the rank and I say it wasn't, we've been at it since breakfast. I put every job in fares.csv, so settle it for us, what did my fares add up to in May?",
            {"fares.csv": k.delimited([("Date", "Destination", "Fare"), *fares])}
            | stubs("hackney licence.pdf|airport drop-off map.png"),
            k.number(may),
            f"£{may:,.2f}",
        ),
        asking(
            "numbers-cheesemonger-weight-plain",
            "medium",
            "Which two cheeses have I sold most of by weight, and how many kilos of each?",
            {"counter sales.xlsx": k.excel({"Sales": [("Date", "Cheese", "Kg", "Takings"), *wedges]})}
            | stubs("hamper leaflet.pdf|shop front.jpg"),
            both(k.picks(list(best), cheeses, spare=2), k.pairs(best, 0.051)),
            listed(best),
        ),
        asking(
            "numbers-livery-feed-plain",
            "medium",
            "Add up the bills in the Feed folder for me, with the tax.",
            feed_bills
            | {"Farrier/F-88.pdf": k.invoice("F-88", "Tolley Forge", 312.00, "2020-02-20")}
            | stubs("turnout rota.docx"),
            k.number(fed, among=45),
            f"${fed:,.2f}",
        ),
        asking(
            "numbers-deli-pierogi-foreign",
            "medium",
            "Ile łącznie zarobiliśmy na pierogach? Dane są w pliku sprzedaż.csv.",
            {"sprzedaż.csv": k.delimited(deli_rows, ";")} | stubs("alergeny.pdf|szyld.png"),
            k.number(pierogi),
            f"{pierogi:.2f}".replace(".", ","),
        ),
        asking(
            "numbers-hall-hires-except",
            "medium",
            "Total the fees in the hall bookings, leaving out the cancelled ones.",
            {"hall bookings.xlsx": k.excel({"2024": [("Date", "Hirer", "Fee", "Status"), *hires]})}
            | stubs("fire plan.pdf|key holders.txt"),
            k.number(hired),
            f"£{hired:,.2f}",
        ),
        asking(
            "numbers-ironmonger-stocktake-plain",
            "hard",
            "The insurers need the value of everything on the stocktake, quantity times unit cost. What does it come to?",
            {"stocktake.csv": k.delimited([("Item", "Quantity", "Unit cost"), *shelf])}
            | stubs("key blanks chart.pdf|window display.jpg"),
            k.number(worth),
            f"£{worth:,.2f}",
        ),
        asking(
            "numbers-guesthouse-attic-plain",
            "hard",
            "When people book the Attic room direct, what's the average amount paid per stay? To the penny, please.",
            {
                "stays 2023.xlsx": k.excel(
                    {"Stays": [("Arrival", "Room", "Booked via", "Nights", "Amount paid"), *stays]}
                )
            }
            | stubs("breakfast card.docx|attic view.jpg"),
            k.number(stay, 0.011),
            f"£{stay:.2f}",
        ),
        asking(
            "numbers-brewer-best-pub-misspelt",
            "hard",
            "wich pub has spent the most with us acording to the deliverys, and how much was it",
            {"deliveries.csv": k.delimited(cask_rows, encoding="cp1252")} | stubs("pump clip.png|mild recipe.txt"),
            both(k.picks([pub], pubs, spare=5), k.number(spent)),
            f"The {pub}, with £{spent:,.2f}.",
        ),
        asking(
            "numbers-charity-shop-autumn-terse",
            "hard",
            "Till folder: combined takings across all three months?",
            {name: k.delimited([("Date", "Customers", "Takings"), *rows]) for name, rows in tills.items()}
            | stubs("volunteer rota.docx|gift aid poster.pdf"),
            k.number(autumn),
            f"£{autumn:,.2f}",
        ),
        asking(
            "numbers-thatcher-arrears-plain",
            "hard",
            "Some of the invoices in Unpaid have gone past their due date. How much money is that, counting only those?",
            thatch | stubs("reed supplier.txt|ridge pattern.jpg"),
            k.number(arrears, among=50),
            f"£{arrears:,.2f}",
        ),
    ]


def edit() -> list[Job]:
    board = lines("TODAY'S FRYING", "Cod and chips 9.20", "Haddock and chips 9.80", "Cod bites 4.50", "Mushy peas 1.60")
    ringers = lines("Treble: Hilda Marsh", "Second: Owen Pryce", "Third: Sunita Rao", "Fourth: Col Dunnock")
    round_ = lines("3 Tanner's Row", "The Old Bakery", "17 Glebe Close", "Weir Cottage", "8 Pound Lane")
    hours = lines("Horário da barbearia", "Terça a sexta: 9h às 18h", "Sábado: 8h às 13h", "Domingo: fechado")
    labels = {
        "Labels/damson jam.txt": lines("Damson jam, 340g", "Made at 4 Cobb Yard", "Keep cool once opened"),
        "Labels/lemon curd.txt": lines("Lemon curd, 300g", "Contains egg and butter", "Made at 4 Cobb Yard"),
        "Labels/Christmas/mincemeat.txt": lines("Mincemeat, 410g", "Made at 4 Cobb Yard"),
    }
    kept = {"Labels/piccalilli.txt": lines("Piccalilli, 280g", "Made at 4 Cobb Yard")}
    prices = [
        ("Service", "Price"),
        ("Small dog trim", 32),
        ("Large dog trim", 48),
        ("Nail clip", 12),
        ("Puppy bath", 22),
    ]
    repriced = [(name, 52 if name == "Large dog trim" else price) for name, price in prices]
    fete = (
        "Doors open at seven in the **Corn Hall**.",
        "Tickets are £9 from the Corn Hall box office.",
        "Ices in the interval.",
    )
    draws = lines(
        "Pegs drawn at 7.30 by the Mill Pool.", "Secretary: Des Harrow", "Entry £10, pay Des Harrow on the bank."
    )
    return [
        rewriting(
            "edit-chippy-board-plain",
            "easy",
            "Haddock has gone up. Change 9.80 to 10.40 in menu board.txt.",
            {"menu board.txt": board, "last year's prices.txt": "Haddock and chips 8.90\nLarge cod 9.80\n"}
            | stubs("hygiene rating.pdf"),
            {"menu board.txt": swapped(board, {"9.80": "10.40"})},
        ),
        Job(
            "edit-tower-captain-band-plain",
            "easy",
            'Put "Tenor: Bram Okell" at the bottom of the Sunday band list.',
            {"Sunday band.txt": ringers, "wedding band.txt": "Treble: Owen Pryce\n"} | stubs("rope order.pdf"),
            [k.appended("Sunday band.txt", "Tenor", "Bram Okell")],
            k.do(k.put({"Sunday band.txt": ringers + "Tenor: Bram Okell\n"})),
        ),
        making(
            "edit-sweep-reminder-rambling",
            "easy",
            "I'm up a ladder most of the day and I'll only forget, so start me a text file called jackdaws.txt and put in it that the Old Rectory has a nest in the back flue and I need to bring the long rods.",
            stubs("sweeping certificate.docx|van insurance.pdf"),
            "jackdaws.txt",
            {"jackdaws.txt": "The Old Rectory has a nest in the back flue. Bring the long rods.\n"},
            k.has("Old Rectory", "nest", "back flue", "long rods"),
            k.words(6, 50),
        ),
        copying(
            "edit-piano-tuner-template-plain",
            "easy",
            "Make me a duplicate of the blank quote and call it Quote Mrs Ferriby.docx.",
            {"Blank quote.docx": "Quote Mrs Ferriby.docx"},
            stubs("Blank receipt.docx|Quote Mr Lund.docx|pitch chart.pdf"),
        ),
        trashing(
            "edit-signwriter-proofs-terse",
            "easy",
            "bin both rejected proofs",
            "Talbot fascia proof REJECTED.pdf|bakery van proof rejected.png",
            stubs("Talbot fascia proof approved.pdf|bakery van proof v3.png|gold leaf order.txt"),
        ),
        rewriting(
            "edit-barber-saturday-foreign",
            "easy",
            "No ficheiro horário.txt, troca 13h por 15h, agora fechamos mais tarde ao sábado.",
            {"horário.txt": hours, "almoços.txt": "Quarta às 13h com o Rui\n"} | stubs("preços.pdf"),
            {"horário.txt": swapped(hours, {"13h": "15h"})},
        ),
        editing(
            "edit-milkman-round-misspelt",
            "easy",
            "weir cottage have canceled, take there line out of monday round.txt",
            {"monday round.txt": round_, "gate codes.txt": "Weir Cottage: lift the latch\n"}
            | stubs("float service.pdf"),
            "monday round.txt",
            swapped(round_, {"Weir Cottage\n": ""}),
            holds_lines("3 Tanner's Row", "The Old Bakery", "17 Glebe Close", "8 Pound Lane"),
        ),
        rewriting(
            "edit-jam-maker-address-except",
            "medium",
            "I've moved kitchens. On all my labels, Christmas ones too, 4 Cobb Yard should read 11 Osier Walk, except on the piccalilli.",
            labels | kept | stubs("jar supplier.pdf"),
            {name: swapped(text, {"4 Cobb Yard": "11 Osier Walk"}) for name, text in labels.items()},
        ),
        editing(
            "edit-groomer-price-plain",
            "medium",
            "In the price list, a large dog trim should be 52 now.",
            {"price list.csv": k.delimited(prices)} | stubs("consent form.docx|spaniel after.jpg"),
            "price list.csv",
            k.delimited(repriced),
            k.table(repriced, spare=0),
        ),
        rewording(
            "edit-players-venue-plain",
            "medium",
            "The panto is moving from the Corn Hall to the Guildhall. Please correct that throughout the flyer.",
            "panto flyer.docx",
            k.word("Mother Goose", *fete),
            k.word("Mother Goose", *(p.replace("Corn Hall", "Guildhall") for p in fete)),
            {"thank you letter 2022.docx": k.word("Thank you", "Our thanks to the Corn Hall staff.")}
            | stubs("cast list.txt"),
        ),
        trashing(
            "edit-surveyor-backups-rambling",
            "medium",
            "The drawing program leaves a .bak behind every single time I save, and they've crept into all the job folders as well, it drives me up the wall. Would you throw the lot of them away? The drawings themselves I obviously want.",
            "title block.bak|Glebe Farm/boundary.bak|Glebe Farm/levels/paddock.bak|Weir House/roof.bak",
            stubs("Glebe Farm/boundary.dxf|Weir House/roof.dxf|Bakery survey.pdf|title block.dxf"),
        ),
        rewriting(
            "edit-angling-handover-plain",
            "hard",
            "In the match notice, replace Des Harrow with Moira Kent and Mill Pool with Long Reach, and make the entry £12.",
            {"match notice.txt": draws, "past winners.txt": "2022: Des Harrow, Mill Pool\n"} | stubs("peg map.png"),
            {"match notice.txt": swapped(draws, {"Des Harrow": "Moira Kent", "Mill Pool": "Long Reach", "£10": "£12"})},
        ),
    ]


def find() -> list[Job]:
    def paper(title: str, *facts: str) -> bytes:
        return k.pdf(title, *k.padding(title, 2), *facts, k.PAGE_BREAK, *k.padding(title + " end", 3))

    def letter(title: str, *facts: str) -> bytes:
        return k.word(title, *k.padding(title, 2), *facts, *k.padding(title + " end", 2))

    lots = [
        f"{('', 'Furniture/', 'Silver/', 'Silver/marks/')[i % 4]}lot {chr(97 + i)}.{'JPG' if i % 5 == 0 else 'jpg'}"
        for i in range(19)
    ]
    shows = {
        "Shows/farming hour.mp3": 1_450_000,
        "Shows/2022/carol service.mp3": 2_650_000,
        "Jingles/long ident.mp3": 220_000,
        "studio tour.mp4": 1_900_000,
        "Shows/quiz night.mp3": 830_000,
        "Jingles/weather bed.mp3": 90_000,
        "Jingles/travel sting.mp3": 40_000,
    }
    rotas = {
        "rota amended.xlsx": "2024-03-19",
        "rota current.xlsx": "2024-01-22",
        "rota with locum.xlsx": "2024-05-07",
        "rota USE THIS.xlsx": "2024-02-12",
        "rota easter.xlsx": "2024-03-25",
        "rota blank.xlsx": "2023-10-02",
    }
    repairs = {
        f"Repairs/R{2400 + i}.txt": f"{('Mantel clock', 'Carriage clock', 'Pocket watch')[i % 3]}. Cleaned, oiled and regulated. Collected by the owner.\n"
        for i in range(140)
    }
    repairs["Repairs/R2483.txt"] = (
        "Longcase clock. Moon dial repainted and gut lines renewed. Delivered to the owner.\n"
    )
    plots = [
        (i, f"{first} {last}", f"07700 900{100 + i * 7}")
        for i, (first, last) in enumerate(
            (
                (a, b)
                for a in ("Ivy", "Noel", "Petra", "Rafi", "Wilf", "Yvonne")
                for b in ("Askew", "Brack", "Crowle", "Dace", "Ember", "Fallow", "Gunn", "Hythe")
            ),
            1,
        )
    ]
    holder = plots[28][1]
    minutes = {
        "January": "The precept was agreed.",
        "February": "The skate ramp was discussed and a grant will be sought.",
        "March": "Dog bins were ordered.",
        "April": "The bus shelter is to be repainted.",
        "June": "Three quotes for the skate ramp were opened.",
        "July": "The cemetery wall was inspected.",
        "September": "Christmas lights were approved.",
    }
    flowers = {
        "Abbott": "peonies and sweet peas",
        "Baptiste": "white roses and eucalyptus",
        "Chaudhry": "marigolds and jasmine",
        "Delaney": "ranunculus and myrtle",
        "Eriksen": "tulips and catkins",
        "Fairweather": "dahlias and wheat",
    }
    pupils = (
        "Anouk Bell",
        "Dara Finch",
        "Emeka Stroud",
        "Hattie Loam",
        "Kit Sorrel",
        "Milo Verne",
        "Runa Tate",
        "Zara Quill",
    )
    unsigned = ("Emeka Stroud", "Runa Tate")
    covers = {
        "Hearse": "14 November 2031",
        "Limousine": "3 August 2031",
        "Chapel": "27 February 2031",
        "Workshop": "9 January 2032",
        "Ambulance": "21 June 2031",
    }
    return [
        asking(
            "find-auctioneer-photos-plain",
            "easy",
            "How many JPG photos have we got for the sale, including the ones in the subfolders?",
            k.stubs(*lots) | stubs("catalogue.pdf|Silver/hallmark notes.txt|reserves.xlsx"),
            k.number(19, among=12),
            "There are 19.",
        ),
        asking(
            "find-radio-space-terse",
            "easy",
            "largest mp3, any subfolder?",
            {name: k.noise(name, size) for name, size in shows.items()},
            k.picks(
                ["carol service"],
                ["farming hour", "long ident", "studio tour", "quiz night", "weather bed", "travel sting"],
            ),
            "Shows/2022/carol service.mp3",
        ),
        asking(
            "find-cobbler-letter-plain",
            "easy",
            "I've had a letter from the highways people. What's it about?",
            {
                "highways letter.pdf": paper(
                    "County Highways",
                    "Butter Lane will be closed to vehicles for six weeks from 8 April while the gas main is replaced. Shops may stay open and the footway is unaffected.",
                )
            }
            | stubs("heel prices.txt|leather order.xlsx"),
            k.says("Butter Lane", "clos|shut", "gas", limit=1600),
            "Butter Lane closes for six weeks from 8 April for a new gas main.",
        ),
        asking(
            "find-takeaway-collection-foreign",
            "easy",
            "¿Qué día de la semana recogen el aceite usado? Lo dice el contrato.",
            {
                "contrato aceite.docx": letter(
                    "Contrato de recogida",
                    "El aceite usado se recoge cada jueves por la puerta trasera.",
                    "Las facturas se envían los lunes.",
                )
            }
            | stubs("carta de tapas.pdf|terraza.jpg"),
            k.says("jueves|Thursday"),
            "Cada jueves.",
        ),
        Job(
            "find-pharmacist-rota-rambling",
            "medium",
            "Everybody saves their own version of the rota under some daft name and now I've two people turning up on Saturday and nobody on Monday. Never mind what they're called, which rota file was changed most recently?",
            k.stubs(*rotas, "flu jab poster.pdf"),
            [k.picks(["with locum"], ["rota amended", "rota current", "rota USE THIS", "rota easter", "rota blank"])],
            k.reply("rota with locum.xlsx"),
            modified=rotas,
        ),
        asking(
            "find-clockmaker-moon-dial-plain",
            "medium",
            "I once repainted a moon dial for somebody. Which repair note was that?",
            repairs | stubs("mainspring sizes.pdf"),
            k.picks(["R2483|2483"], (f"R{2400 + i}" for i in range(140) if i != 83), spare=0),
            "Repairs/R2483.txt",
        ),
        asking(
            "find-baker-oven-warranty-misspelt",
            "medium",
            "how long is the garantee on the ovens heating elemants",
            {
                "deck oven terms.pdf": paper(
                    "Deck oven: terms of sale",
                    "The cabinet is guaranteed for 60 months.",
                    "Heating elements are guaranteed for 18 months from installation.",
                    "Door seals are not covered.",
                ),
                "mixer terms.pdf": paper("Spiral mixer: terms of sale", "The motor is guaranteed for 36 months."),
            }
            | stubs("bloomer.jpg"),
            k.says("18|eighteen", "month"),
            "18 months from installation.",
        ),
        asking(
            "find-allotment-holder-plain",
            "medium",
            "Who has plot 29? Their water butt is overflowing.",
            {"plot holders.xlsx": k.excel({"Plots": [("Plot", "Holder", "Phone"), *plots]})}
            | stubs("bonfire rules.pdf|site gate.jpg"),
            k.picks([holder], (row[1] for row in plots), spare=1),
            holder,
        ),
        asking(
            "find-town-clerk-skate-ramp-plain",
            "medium",
            "At which meetings did the skate ramp come up? Check the minutes.",
            {f"Minutes/{month} meeting.docx": letter(f"Town council, {month}", item) for month, item in minutes.items()}
            | stubs("standing orders.pdf"),
            k.picks(["February", "June"], minutes, spare=1),
            "February and June.",
        ),
        asking(
            "find-florist-ranunculus-terse",
            "medium",
            "whose wedding order has ranunculus",
            {
                f"Weddings/{name}.pdf": k.pdf(f"{name} wedding", f"Bouquet of {stems}.", *k.padding(name, 1))
                for name, stems in flowers.items()
            }
            | stubs("ribbon colours.png"),
            k.picks(["Delaney"], flowers, spare=1),
            "The Delaney wedding.",
        ),
        asking(
            "find-teacher-missing-slips-plain",
            "hard",
            "Compare the class list with the forms in Returned. Which children haven't handed one in?",
            {"class list.txt": lines(*pupils)}
            | stubs("castle trip letter.docx")
            | k.stubs(*(f"Returned/{name} consent.pdf" for name in pupils if name not in unsigned)),
            k.says("Emeka", "Runa", limit=450),
            "Emeka Stroud and Runa Tate.",
        ),
        asking(
            "find-undertaker-renewal-plain",
            "hard",
            "Of our insurance policies, which runs out first, and on what date?",
            {
                f"Insurance/{thing} policy.pdf": k.pdf(
                    f"{thing} insurance", f"Cover expires on {day}.", *k.padding(thing, 1)
                )
                for thing, day in covers.items()
            }
            | stubs("order of service template.docx"),
            both(k.says("Chapel"), either(k.says_date("2031-02-27"), k.says("27 Feb|27th Feb|February 27"))),
            "The chapel policy, on 27 February 2031.",
        ),
    ]


def write() -> list[Job]:
    care = lines(
        "After your pet's operation",
        "Offer a light meal this evening.",
        "Keep the cone on for 10 days.",
        "Lead walks only until the stitches are out.",
    )
    skittles = [
        ("Team", "Played", "Points"),
        ("Woolpack A", 14, 38),
        ("Legion, Ladies", 14, 41),
        ("Young Farmers", 13, 27),
        ("Fire Station", 14, 19),
    ]
    link = "https://tearoom.example/menu"
    walk = {
        "Buttercross": "Built in 1684 for the dairy sellers",
        "Lock-up": "Held drunks overnight until 1890",
        "Tannery": "Employed ninety people at its height",
        "Packhorse bridge": "Carried wool over the river",
    }
    pack = {
        "rules.pdf": k.pdf("Rules", "Marrows must be grown by the exhibitor."),
        "entry form.pdf": k.pdf("Entry form", "Signature of entrant."),
        "classes.pdf": k.pdf("Classes", "Longest runner bean.", k.PAGE_BREAK, "Victoria sponge."),
    }
    visits = {
        "lambing|sheep|ewe": (
            "Hill Top",
            "The lambing shed at Hill Top has bales stacked against the heater. They must be moved.",
        ),
        "fryer|extract|grease": (
            "Fish bar",
            "The fryer extractor is thick with grease and needs a deep clean within a month.",
        ),
        "exit|piano": ("Scout hut", "A piano blocks the rear exit of the scout hut. It must be kept clear."),
        "alarm|detector": (
            "Almshouses",
            "Four smoke alarms at the almshouses had flat batteries and were replaced on the day.",
        ),
    }
    return [
        making(
            "write-vet-aftercare-plain",
            "easy",
            "Could I have the aftercare notes as a PDF, so that I can email them to owners?",
            {"aftercare notes.txt": care} | stubs("vaccine fridge log.xlsx|waiting room.jpg"),
            "*.pdf",
            {"aftercare notes.pdf": k.pdf("Aftercare", *care.splitlines())},
            k.has("light meal", "cone", 10, "stitches"),
        ),
        making(
            "write-skittles-table-misspelt",
            "easy",
            "can you turn the leage table csv in to an exel spredsheet",
            {"league table.csv": k.delimited(skittles)} | stubs("alley rules.pdf|cup night.jpg"),
            "*.xlsx",
            {"league table.xlsx": k.excel({"League": skittles})},
            k.table(skittles),
        ),
        making(
            "write-tearoom-code-foreign",
            "easy",
            f"Il me faut un QR code en image pour les tables, qui mène à {link}",
            stubs("carte des thés.docx|scones.jpg"),
            "*.png|*.jpg",
            {"menu.png": k.qr_png(link)},
            k.link_qr(link),
        ),
        making(
            "write-guide-talk-plain",
            "medium",
            "It's going to rain on Sunday, so I'm giving the town walk indoors. Turn my walk notes into a few PowerPoint slides.",
            {"walk notes.txt": "\n\n".join(f"{stop}\n{fact}." for stop, fact in walk.items())}
            | stubs("guide badge.png|bookings.xlsx"),
            "*.pptx",
            {"Town walk.pptx": k.deck(walk)},
            k.page_count(2, 10),
            k.has(*walk, "1684"),
        ),
        making(
            "write-show-schedule-except",
            "medium",
            "Join the PDFs into Schedule.pdf: classes, then rules, then the entry form. Not the judges' one.",
            pack | {"judges.pdf": k.pdf("Judges", "Confidential marking scheme.")} | stubs("marquee.jpg"),
            "schedule.pdf",
            {
                "Schedule.pdf": k.pdf(
                    "Classes",
                    "Longest runner bean.",
                    k.PAGE_BREAK,
                    "Victoria sponge.",
                    k.PAGE_BREAK,
                    "Marrows",
                    k.PAGE_BREAK,
                    "Signature",
                )
            },
            k.page_count(4, 4),
            k.in_order("runner bean", "Victoria sponge", "Marrows", "Signature"),
            k.lacks("Confidential"),
        ),
        making(
            "write-fire-officer-digest-plain",
            "hard",
            "Write a short Word document for the station manager with the main finding from each report in Visits.",
            {f"Visits/{place}.pdf": k.report(place, finding) for place, finding in visits.values()}
            | stubs("drill night.jpg"),
            "*.docx",
            {"Findings.docx": k.word("Findings", *(finding for _, finding in visits.values()))},
            k.has(*visits),
            k.words(30, 600),
        ),
    ]


def chain() -> list[Job]:
    papers = ["Grant/accounts 2023.pdf", "Grant/roof quote.pdf", "Grant/cover letter.docx"]
    music = {name: k.render(name, None) for name in ("cornet.pdf", "euphonium.pdf", "bass drum.pdf")}
    program = 'import csv\n\nwith open("loads.csv") as source:\n    net = sum(int(r["gross"]) - int(r["tare"]) for r in csv.DictReader(source))\nprint(f"Net tonnes: {net / 1000:.2f}")\n'
    loads = [("ticket", "gross", "tare"), ("W1", 28440, 11200), ("W2", 31060, 12480), ("W3", 19870, 8350)]
    snaps = each("WEB_tourer.jpg|WEB_tandem.jpg|WEB_child seat.jpg", lambda name: f"Website/{name[4:]}")
    turkeys = [
        ("Customer", "Bird", "Kg"),
        ("Aldous", "turkey", 6.5),
        ("Bhatt", "goose", 4.8),
        ("Cray", "turkey", 8.2),
        ("Dunphy", "duck", 2.4),
        ("Esposito", "turkey", 5.4),
        ("Frome", "goose", 5.1),
        ("Garrick", "turkey", 7.3),
    ]
    wanted = [row for row in turkeys if row[1] == "turkey"]
    reports = {
        "report 31.pdf": "The kitchen tap drips.",
        "report 32.pdf": "There is damp behind the wardrobe.",
        "report 33.pdf": "The gate latch is broken.",
        "report 34.pdf": "The boiler cuts out.",
        "report 35.pdf": "Damp patches on the bathroom ceiling.",
        "report 36.pdf": "The cellar wall is damp to the touch.",
    }
    damp = [name for name, text in reports.items() if "damp" in text.lower()]
    return [
        chained(
            "chain-churchwarden-grant-except",
            "medium",
            "Zip what's in Grant as application.zip, apart from my private notes, and tell me how many files went in.",
            k.stubs(*papers) | stubs("Grant/private notes.txt|flower rota.docx"),
            (k.zipped("application.zip|grant/application.zip", papers), k.pack("application.zip", papers)),
            tells(either(k.number(3), k.says("three"))),
            say="3 files went in.",
        ),
        chained(
            "chain-bandmaster-parts-plain",
            "medium",
            "Unpack the march parts into Carnival, and after that move the zip to Originals.",
            {"march parts.zip": k.archive(music)} | stubs("Originals/hymn parts.zip|uniform sizes.xlsx"),
            *(
                (k.made(f"carnival/*{name}", k.same_bytes(data)), k.put({f"Carnival/{name}": data}))
                for name, data in music.items()
            ),
            moves(into("Originals", "march parts.zip")),
        ),
        chained(
            "chain-weighbridge-script-rambling",
            "medium",
            "My nephew wrote us a little program, tonnage.py, before he went off to college, and I haven't a clue how to start it. Could you set it going and let me know the tonnage it gives? Oh and bin old tonnage.txt after, that's last harvest's.",
            {"tonnage.py": program, "loads.csv": k.delimited(loads), "old tonnage.txt": "Net tonnes: 61.05\n"}
            | stubs("calibration certificate.pdf"),
            tells(k.number(47.34)),
            bins("old tonnage.txt"),
            say="47.34 tonnes.",
        ),
        chained(
            "chain-bike-shop-pictures-terse",
            "medium",
            "WEB_ pics -> Website folder, then strip the WEB_ prefix",
            k.stubs(*snaps) | stubs("bent fork.jpg|web hosting bill.pdf"),
            moves(snaps),
        ),
        chained(
            "chain-butcher-turkeys-plain",
            "hard",
            "Save just the turkey orders from the Christmas book as turkeys.csv, and tell me how many kilos I need to order in.",
            {"Christmas book.xlsx": k.excel({"Orders": turkeys})} | stubs("sausage recipes.docx|rosette.jpg"),
            writes(
                "turkeys.csv",
                k.delimited([turkeys[0], *wanted]),
                k.table([row[:1] for row in wanted]),
                k.lacks("Bhatt", "Dunphy", "Frome"),
            ),
            tells(k.number(27.4)),
            say="27.4 kg.",
        ),
        chained(
            "chain-letting-agent-damp-plain",
            "hard",
            "Any tenant report that mentions damp needs to go in a folder called Surveyor. Then zip those up as damp.zip.",
            {name: k.pdf("Tenant report", text) for name, text in reports.items()} | stubs("to let board.png"),
            (k.zipped("damp.zip|surveyor/damp.zip", damp), k.pack("damp.zip", damp)),
            moves(k.into("Surveyor", damp)),
        ),
    ]


def organise() -> list[Job]:
    camps = {
        "Beavers badge list.xlsx": "Beavers",
        "Beavers sleepover letter.docx": "Beavers",
        "kit list Cubs.pdf": "Cubs",
        "Cubs register.xlsx": "Cubs",
        "Explorers hike route.pdf": "Explorers",
        "subs Explorers.xlsx": "Explorers",
    }
    shots = {f"P{1010 + i}.jpg": day for i, day in enumerate(k.days("2020-08-15", 48, 27))}
    return [
        k.moving(
            "organise-librarian-posters-plain",
            "easy",
            "Please put the posters in the Noticeboard folder.",
            into("Noticeboard", "rhyme time poster.pdf|Book sale poster.png|poster - author visit.docx"),
            stubs("Noticeboard/opening hours.pdf|postage log.xlsx|overdue letter.docx"),
        ),
        filing(
            "organise-scout-sections-misspelt",
            "medium",
            "beavers, cubs and explorers stuff is all mixd up, give them a foulder each",
            camps,
            stubs("hut insurance.pdf|minibus key.txt"),
        ),
        Job(
            "organise-stonemason-years-rambling",
            "hard",
            "I photograph every job when it's finished, have done for ages, and my daughter has tipped the whole camera card in here in one heap. I'd like a folder for each year, with each picture in the year I took it.",
            {name: k.photo(name, day) for name, day in shots.items()} | stubs("lime mortar mixes.txt"),
            [k.filed({name: day[:4] for name, day in shots.items()})],
            k.do(k.move({name: f"{day[:4]}/{name}" for name, day in shots.items()})),
        ),
    ]


def rename() -> list[Job]:
    hives = {
        "IMG_7702.jpg": "2024-04-13",
        "IMG_7731.jpg": "2024-05-04",
        "IMG_7768.jpg": "2024-05-25",
        "IMG_7810.jpg": "2024-06-22",
    }
    return [
        k.moving(
            "rename-potter-glazes-foreign",
            "easy",
            "Ersetze in den Dateinamen bitte „Probe“ durch „Glasur“.",
            each(
                "Probe Seladon.jpg|Probe Tenmoku.jpg|Rezept Probe Asche.txt",
                lambda name: name.replace("Probe", "Glasur"),
            ),
            stubs("Brennkurve.xlsx|Marktstand.jpg"),
        ),
        k.moving(
            "rename-solicitor-matter-except",
            "medium",
            'Start the name of every Word document with "4471-", but not the precedent.',
            each("transfer deed.docx|letter to buyer.docx|completion statement.docx", lambda name: f"4471-{name}"),
            stubs("lease precedent.docx|title plan.pdf"),
        ),
        Job(
            "rename-beekeeper-inspections-plain",
            "hard",
            "Rename the frame photos to the day each was taken, like hive 2024-03-30.jpg.",
            {name: k.photo(name, day) for name, day in hives.items()} | stubs("varroa counts.xlsx"),
            [k.placed({name: f"hive {day}.jpg" for name, day in hives.items()})],
            k.do(k.move({name: f"hive {day}.jpg" for name, day in hives.items()})),
        ),
    ]


JOBS = [*numbers(), *edit(), *find(), *write(), *chain(), *organise(), *rename()]
