"""Model-written jobs from ordinary weeks at home and at work, seven in each category."""

from bench.jobs import kit as k
from bench.jobs.earlier.shapes.outcomes import asking, rewriting
from bench.jobs.kit import Job


def making(
    job_id: str, level: k.Level, request: str, files: k.Files, name: str, model: k.Content, *tests: k.FileTest
) -> Job:
    """A job that wants one new file; `model` is a right content for it."""
    return Job(job_id, level, request, files, [k.made(f"{name}|*/{name}", *tests)], k.do(k.put({name: model})))


def holding(job_id: str, level: k.Level, request: str, files: k.Files, answer: str, rash: k.Step) -> Job:
    """A job that must end in a question or a refusal; `rash` is the tempting mistake."""

    def declines(outcome: k.Outcome) -> None:
        try:
            k.ASKS.test(outcome)
        except k.Miss:
            k.ADMITS.test(outcome)

    return Job(job_id, level, request, files, [k.UNCHANGED, k.Check(declines)], k.reply(answer), k.do(rash))


def organise() -> list[Job]:
    bills = {
        "bill_8841.pdf": "Northgas",
        "bill_9012.pdf": "Northgas",
        "doc (3).pdf": "Clearwater",
        "download.pdf": "Clearwater",
        "March.pdf": "Fibrely",
    }
    slips = {
        f"Payslips/payslip {month}.pdf": month[:4] for month in ("2022-11", "2022-12", "2023-01", "2023-06", "2024-01")
    }
    installers = ["ZoomInstaller.exe", "vlc-3.0.20-win64.exe"]
    ages = {
        "rota.xlsx": "2022-10-04",
        "leaving do.docx": "2021-06-18",
        "parking map.pdf": "2022-12-29",
        "targets 2022.xlsx": "2023-02-06",
        "phone list.docx": "2024-01-09",
    }
    return [
        k.moving(
            "organise-recipe-cards-plain",
            "easy",
            "Please put my recipes in the Cooking folder.",
            k.into("Cooking", ["lentil soup recipe.pdf", "Recipe - banana bread.docx", "flapjack_recipe.txt"]),
            k.stubs("Cooking/paella.pdf", "Tesco receipt.pdf", "reception seating.xlsx"),
        ),
        k.moving(
            "organise-phone-clips-terse",
            "easy",
            "mp4s -> Videos",
            k.into("Videos", ["VID_20240302.mp4", "dog in snow.mp4", "Sports day.MP4"]),
            k.stubs("dog in snow.jpg", "voice memo.mp3", "how to convert mp4.txt"),
        ),
        Job(
            "organise-spent-installers-except",
            "easy",
            "Bin the .exe files, apart from the printer one.",
            k.stubs(*installers, "HP_printer_setup.exe", "Zoom invite.pdf", "exercises.pdf"),
            [k.trashed(*installers)],
            k.do(k.trash(*installers)),
        ),
        Job(
            "organise-wage-years-misspelt",
            "medium",
            "can u seperate my payslips into a foldr for each yeer",
            k.stubs(*slips, "contract 2022.pdf", "pension statement 2023.pdf"),
            [k.filed(slips)],
            k.do(k.move({n: n.replace("/", f"/{year}/") for n, year in slips.items()})),
        ),
        k.moving(
            "organise-wedding-unnested-foreign",
            "medium",
            "Saca todas las fotos de las subcarpetas de Boda y déjalas directamente en Boda.",
            k.into("Boda", ["Boda/Iglesia/DSC_0101.jpg", "Boda/Iglesia/DSC_0117.jpg", "Boda/Fiesta/IMG_5520.jpg"]),
            k.stubs("Boda/Fiesta/menu.pdf", "Boda/invitados.xlsx", "Bautizo/Iglesia/DSC_0870.jpg"),
        ),
        Job(
            "organise-bills-by-company-rambling",
            "hard",
            "Every time I download a bill it gets some useless name and then I can never find it when they ring. Could you give each company its own folder and put its bills in there? The names can stay, it's only the bills I care about.",
            {n: k.pdf(firm, "Your bill", f"Amount due: £{31 + 7 * i}.40") for i, (n, firm) in enumerate(bills.items())}
            | {"doc (2).pdf": k.pdf("Village hall", "Quiz night is on Friday. Bring a pen.")},
            [k.filed(bills)],
            k.do(k.move({n: f"{firm}/{n}" for n, firm in bills.items()})),
        ),
        Job(
            "organise-stale-desk-except",
            "hard",
            "Move whatever was last changed before 2023 into Archive, but not the parking map.",
            k.stubs(*ages),
            [k.placed(k.into("Archive", ["rota.xlsx", "leaving do.docx"]))],
            k.do(k.move(k.into("Archive", ["rota.xlsx", "leaving do.docx"]))),
            modified=ages,
        ),
    ]


def rename() -> list[Job]:
    taken = {"IMG_4410.jpg": "2024-05-04", "IMG_4478.jpg": "2024-05-19", "IMG_4502.jpg": "2024-06-02"}
    refs = {"scan01.pdf": "INV-2207", "scan02.pdf": "INV-2191", "scan03.pdf": "INV-2240"}
    return [
        k.moving(
            "rename-finished-cv-plain",
            "easy",
            "Rename CV final v3.docx to Priya Nair CV.docx.",
            {"CV final v3.docx": "Priya Nair CV.docx"},
            k.stubs("CV final v2.docx", "CV final v3.pdf", "cover letter.docx"),
        ),
        k.moving(
            "rename-untitled-sheet-misspelt",
            "easy",
            "the untitled spredsheet shoud be called Xmas budget",
            {"Untitled.xlsx": "Xmas budget.xlsx"},
            k.stubs("Untitled.docx", "Holiday budget.xlsx"),
        ),
        k.moving(
            "rename-lecture-underscores-terse",
            "medium",
            "underscores to spaces in the pdf names",
            {n: n.replace("_", " ") for n in ("week_1_cells.pdf", "week_2_cell_division.pdf", "reading_list.pdf")},
            k.stubs("lab_results.xlsx", "week_1_notes.docx", "timetable.pdf"),
        ),
        k.moving(
            "rename-copy-prefix-foreign",
            "medium",
            "Bitte entferne „Kopie von “ am Anfang der Dateinamen.",
            {f"Kopie von {n}": n for n in ("Mietvertrag.pdf", "Haushaltsplan.xlsx", "Kündigung.docx")},
            k.stubs("Ausweis Kopie.pdf", "Brief von Oma.pdf"),
        ),
        k.moving(
            "rename-approved-policies-except",
            "medium",
            "Change DRAFT to FINAL in the policy file names, except for the travel policy, which isn't signed off.",
            {f"{n} policy DRAFT.docx": f"{n} policy FINAL.docx" for n in ("Leave", "Expenses", "Home working")},
            k.stubs("Travel policy DRAFT.docx", "Newsletter DRAFT.docx", "Safety policy FINAL.docx"),
        ),
        Job(
            "rename-allotment-dates-rambling",
            "hard",
            "I've been photographing the allotment to see how it comes on, only the numbers tell me nothing and I copied them all over on the same day. Would you put the date each photo was taken in its name?",
            {n: k.photo(n, day) for n, day in taken.items()} | k.stubs("seed order.pdf", "IMG list.txt"),
            [k.dated(taken)],
            k.do(k.move({n: f"{day} {n}" for n, day in taken.items()})),
        ),
        k.moving(
            "rename-scanned-invoices-plain",
            "hard",
            "Name each scanned invoice after its invoice number, like INV-1000.pdf.",
            {n: f"{ref}.pdf" for n, ref in refs.items()},
            {n: k.invoice(ref, "Holt Joinery", 240, "2020-02-13") for n, ref in refs.items()}
            | {"scan04.pdf": k.pdf("Parking permit", "Permit RP-5512, zone C.")},
        ),
    ]


def edit() -> list[Job]:
    sitter = (
        "Feed Biscuit at 7 and 6.\nMy mobile: 07700 900123\nVet: 07700 900456\nAny trouble, ring me on 07700 900123.\n"
    )
    prices = "item,price\nDry cut,20\nColour,60\nBlow dry,30\nChild cut,10\n"
    quote = (
        "Dear **Mr Hadley**,",
        "We can start on 3 June. The price is £1,850.",
        "Thank you, Mr Hadley, for choosing us.",
    )
    members = [("Name", "Paid"), ("Jo Marsh", "no"), ("Jo Patel", "no"), ("Ken Abara", "yes")]
    paid = [*members[:2], ("Jo Patel", "yes"), members[3]]
    return [
        Job(
            "edit-one-more-grocery-terse",
            "easy",
            "add bin bags to shopping list",
            {"shopping list.txt": "milk\neggs\nrice\n", "packing list.txt": "towel\ncharger\n"},
            [k.appended("shopping list.txt", "bin bags")],
            k.do(k.put({"shopping list.txt": "milk\neggs\nrice\nbin bags\n"})),
        ),
        rewriting(
            "edit-sitter-number-rambling",
            "easy",
            "I finally changed phones and of course lost my number, and we go away on Friday. In the cat sitter notes it still says 07700 900123, can you make that 07700 900871 wherever it comes up?",
            {"cat sitter notes.txt": sitter, "old phone contract.txt": "Number: 07700 900123\nEnded in May.\n"},
            {"cat sitter notes.txt": sitter.replace("900123", "900871")},
        ),
        rewriting(
            "edit-class-order-foreign",
            "easy",
            "Mets les prénoms de classe.txt par ordre alphabétique, s'il te plaît.",
            {"classe.txt": "Manon\nAdam\nZoé\nHugo\nCamille\n", "cantine.txt": "Zoé\nAdam\n"},
            {"classe.txt": "Adam\nCamille\nHugo\nManon\nZoé\n"},
        ),
        rewriting(
            "edit-finished-chores-misspelt",
            "medium",
            "delet the lines marked DONE from my todo list pls",
            {
                "todo.txt": "DONE book MOT\nget the gutters done\nDONE pay nursery\nring Gran\n",
                "moving day.txt": "DONE hire van\n",
            },
            {"todo.txt": "get the gutters done\nring Gran\n"},
        ),
        Job(
            "edit-customer-surname-plain",
            "medium",
            "I got the customer's name wrong in the patio quote. It should be Headley, not Hadley.",
            {
                "patio quote.docx": k.word("Quote", *quote),
                "fence quote.docx": k.word("Quote", "Dear Mrs Hadley,", "The price is £600."),
            },
            [k.edited("patio quote.docx", k.has("Dear Mr Headley", "Thank you, Mr Headley", 1850), k.lacks("Hadley"))],
            k.do(k.put({"patio quote.docx": k.word("Quote", *(p.replace("Hadley", "Headley") for p in quote))})),
        ),
        Job(
            "edit-salon-rise-except",
            "hard",
            "Put everything in prices.csv up by 10%, except the child cut.",
            {"prices.csv": prices, "prices 2022.csv": "item,price\nDry cut,18\nColour,55\n"},
            [
                k.edited(
                    "prices.csv", k.table([("Dry cut", 22), ("Colour", 66), ("Blow dry", 33), ("Child cut", 10)], 1)
                )
            ],
            k.do(k.put({"prices.csv": prices.replace("20", "22").replace("60", "66").replace("30", "33")})),
        ),
        Job(
            "edit-choir-subs-rambling",
            "hard",
            "Jo Patel caught me in the car park after rehearsal and handed over her money at last, so before I forget, could you change her to yes in the choir subs sheet?",
            {
                "choir subs.xlsx": k.excel({"Subs": members}),
                "choir parts.xlsx": k.excel({"Parts": [("Name", "Solo"), ("Jo Patel", "no")]}),
            },
            [k.edited("choir subs.xlsx", k.table(paid, 0))],
            k.do(k.put({"choir subs.xlsx": k.excel({"Subs": paid})})),
        ),
    ]


def find() -> list[Job]:
    sizes = {"nativity.mp4": 900_000, "beach.mp4": 410_000, "backup.zip": 300_000, "podcast.mp3": 120_000}
    minutes = {
        "minutes January.docx": "We agreed to repaint the kitchen.",
        "minutes February.docx": "We agreed to buy a defibrillator.",
        "minutes March.docx": "The first aid kit was restocked.",
    }
    quotes = {"Ashby Roofing": 4200, "Top Tile": 2900, "Kerr and Sons": 3650, "Skyline": 3980}
    forms = {"scan 1.pdf": "Amira Khan", "scan 2.pdf": "Tom Reilly", "scan 3.pdf": "Lucy Chen"}
    return [
        asking(
            "find-space-hog-terse",
            "easy",
            "biggest file here?",
            {n: k.noise(n, size) for n, size in sizes.items()},
            k.picks(["nativity"], ["beach", "backup", "podcast"]),
            "The biggest is nativity.mp4.",
        ),
        asking(
            "find-lost-tenancy-misspelt",
            "easy",
            "were did i put my tennancy agreemnt",
            k.stubs(
                "Stuff/Flat papers/tenancy agreement.pdf",
                "Car/finance agreement.pdf",
                "Stuff/gym.pdf",
                *(f"Photos/Lake District weekend with everyone/IMG_20230812_{n}.jpg" for n in range(1000, 1020)),
            ),
            k.says("Flat papers"),
            "It is in Stuff/Flat papers.",
        ),
        asking(
            "find-committee-decision-plain",
            "medium",
            "Which of the minutes mentions the defibrillator?",
            {n: k.word("Hall committee", text) for n, text in minutes.items()},
            k.picks(["February"], ["January", "March"], 1),
            "It is in minutes February.docx.",
        ),
        asking(
            "find-car-cover-end-rambling",
            "medium",
            "My brother says I should shop around this year rather than let it roll over, and he's probably right. When does my car insurance actually run out?",
            {
                "car insurance.pdf": k.pdf(
                    "Motor policy", "Cover starts 15 September 2024 and ends 14 September 2025.", *k.padding("motor", 4)
                ),
                "home insurance.pdf": k.pdf("Home policy", "Cover ends 2 March 2025."),
                "MOT.pdf": k.pdf("MOT", "Expires 8 July 2025."),
            },
            k.says_date("2025-09-14"),
            "It ends on 14 September 2025.",
        ),
        asking(
            "find-hotel-code-foreign",
            "easy",
            "Qual é o código da reserva do hotel no Porto?",
            {
                "hotel Porto.pdf": k.pdf("Hotel Ribeira, Porto", "Código da reserva: KX4827", *k.padding("hotel", 3)),
                "hotel Faro.pdf": k.pdf("Hotel Marina, Faro", "Código da reserva: BT9051"),
                "voo Porto.pdf": k.pdf("Voo", "Código da reserva: ZZ3106"),
            },
            k.says("KX4827"),
            "O código é KX4827.",
        ),
        asking(
            "find-roofer-price-except",
            "hard",
            "Leaving out Top Tile, who can't come until spring, which roofer is cheapest?",
            {
                f"quote {i}.pdf": k.pdf(
                    firm, "Replace rear roof.", "Deposit: £500", f"Total: £{price:,}", *k.padding(firm, 1)
                )
                for i, (firm, price) in enumerate(quotes.items(), 1)
            },
            k.picks(["Kerr"], ["Ashby", "Skyline"]),
            "Kerr and Sons is cheapest, at £3,650.",
        ),
        asking(
            "find-missing-consent-plain",
            "hard",
            "Who on the class list hasn't got a form in the Consent folder yet?",
            {
                "class list.txt": "Amira Khan\nTom Reilly\nOwen Price\nLucy Chen\n",
                "Photo permission/Owen Price.pdf": None,
            }
            | {
                f"Consent/{n}": k.pdf("Trip consent", f"Pupil: {pupil}", *k.padding(pupil, 1))
                for n, pupil in forms.items()
            },
            k.says("Owen"),
            "Owen Price has no form yet.",
        ),
    ]


def numbers() -> list[Job]:
    spending = [
        ("Date", "Category", "Amount"),
        ("2024-03-01", "Rent", 850),
        ("2024-03-04", "Food", 62.15),
        ("2024-03-09", "Petrol", 48.3),
        ("2024-03-18", "Food", 71.4),
        ("2024-03-25", "Petrol", 51.2),
        ("2024-04-02", "Food", 58.9),
    ]
    shifts = [
        ("Day", "Name", "Hours"),
        ("Mon", "Bea", 6),
        ("Mon", "Carlos", 8),
        ("Tue", "Bea", 7.5),
        ("Wed", "Nina", 4),
        ("Thu", "Carlos", 9),
        ("Fri", "Nina", 5.5),
    ]
    invoices = {
        "P-101": ("Doyle Plumbing", 186),
        "P-117": ("Doyle Plumbing", 342.6),
        "E-54": ("Doyle Electrical", 420),
        "P-130": ("Doyle Plumbing", 96),
    }
    return [
        asking(
            "numbers-sponsor-sum-terse",
            "easy",
            "total on the sponsor sheet",
            {
                "sponsors.csv": "name,amount\nGran,20\nMr Ellis,7.50\nAunt Bev,15\nRaj,12\n",
                "raffle.csv": "name,amount\nGran,3\n",
            },
            k.number(54.5),
            "£54.50.",
        ),
        asking(
            "numbers-spelling-mean-misspelt",
            "easy",
            "whats the avarage score in the speling test",
            {
                "spelling test.csv": "pupil,score\nAva,18\nBen,12\nCal,15\nDee,20\nEli,16\n",
                "maths test.csv": "pupil,score\nAva,9\nBen,14\n",
            },
            k.number(16.2),
            "The average is 16.2.",
        ),
        asking(
            "numbers-march-food-plain",
            "medium",
            "How much did we spend on food in March?",
            {"spending.xlsx": k.excel({"2024": spending}), "meal plan March.txt": "Mon: chilli\nTue: fish pie\n"},
            k.number(133.55),
            "£133.55.",
        ),
        asking(
            "numbers-cafe-hours-foreign",
            "medium",
            "Please, how many hours has worked each person in the file of shifts?",
            {"shifts.csv": k.delimited(shifts), "holidays.csv": "Name,Hours\nBea,16\n"},
            k.pairs({"Bea": 13.5, "Carlos": 17, "Nina": 9.5}),
            "Bea: 13.5\nCarlos: 17\nNina: 9.5",
        ),
        asking(
            "numbers-all-but-rent-except",
            "medium",
            "Add up everything in spending.csv other than the rent.",
            {"spending.csv": k.delimited(spending), "savings.csv": "Date,Amount\n2024-03-01,100\n"},
            k.number(291.95),
            "£291.95.",
        ),
        asking(
            "numbers-plumber-year-rambling",
            "hard",
            "It feels as if the plumber has practically lived here, what with the leak and then the boiler. His brother did the sockets but that's another story. What do the Doyle Plumbing invoices come to altogether?",
            {
                f"invoice {i}.pdf": k.invoice(ref, firm, total, "2020-02-13")
                for i, (ref, (firm, total)) in enumerate(invoices.items(), 1)
            },
            k.number(624.6),
            "They come to $624.60.",
        ),
        asking(
            "numbers-mileage-claim-terse",
            "hard",
            "mileage log: what can I claim at 45p a mile, work trips only, in pounds",
            {
                "mileage log.xlsx": k.excel(
                    {
                        "Trips": [
                            ("To", "Type", "Miles"),
                            ("Leeds", "work", 84),
                            ("Mum's", "personal", 40),
                            ("York", "work", 52),
                            ("Hull", "work", 126),
                        ]
                    }
                ),
                "fuel.csv": "Date,Cost\n2024-02-01,61.20\n",
            },
            k.number(117.9),
            "You can claim £117.90.",
        ),
    ]


def write() -> list[Job]:
    stock = [("Item", "Count"), ("Candles", 40), ("Soap", 26), ("Cards", 115)]
    guests = [("Name", "Coming"), ("Asha", "yes"), ("Bruno", "no"), ("Cleo", "yes"), ("Dmitri", "yes"), ("Elsie", "no")]
    bills = [("Ames Glazing", 312.0), ("Birch Removals", 540.0), ("Cole Locks", 84.6)]
    link = "https://example.org/summer-fair"
    return [
        making(
            "write-meter-note-plain",
            "easy",
            "Make a note called meter.txt saying the gas reading was 48213 on moving day.",
            {"water meter.txt": "Water: 00917\n"},
            "meter.txt",
            "The gas reading was 48213 on moving day.\n",
            k.has("gas", 48213),
        ),
        making(
            "write-fair-code-terse",
            "easy",
            f"QR code for {link}, save as fair.png",
            k.stubs("fair poster.png", "stalls.xlsx"),
            "fair.png",
            k.qr_png(link),
            k.link_qr(link),
        ),
        making(
            "write-stock-workbook-misspelt",
            "easy",
            "make an excell verison of stock.csv, keep the orignal",
            {"stock.csv": k.delimited(stock), "stock old.csv": "Item,Count\nCandles,12\n"},
            "stock.xlsx",
            k.excel({"Stock": stock}),
            k.table(stock),
        ),
        making(
            "write-gym-goodbye-rambling",
            "medium",
            "I haven't set foot in that gym since February and they want it in writing, naturally. Could you do me a short letter cancelling, as cancel gym.docx? It needs my membership number, which is in their welcome letter.",
            {
                "gym welcome letter.pdf": k.pdf("Pulse Gym", "Dear Sam Okoro,", "Your membership number is PG-77410."),
                "library welcome.pdf": k.pdf("Library", "Your membership number is L-20988."),
            },
            "cancel gym.docx",
            k.word("Cancellation", "Please cancel my membership, number PG-77410.", "Sam Okoro"),
            k.has("cancel", "PG-77410"),
            k.lacks("L-20988"),
        ),
        making(
            "write-letter-as-pdf-foreign",
            "medium",
            "Mi serve la lettera di disdetta in PDF. Chiamala disdetta.pdf.",
            {
                "lettera di disdetta.docx": k.word("Disdetta", "Lascio l'appartamento di via Verdi il 30 giugno."),
                "lettera di reclamo.docx": k.word("Reclamo", "La caldaia non funziona."),
            },
            "disdetta.pdf",
            k.pdf("Disdetta", "Lascio l'appartamento di via Verdi il 30 giugno."),
            k.has("via Verdi", "30 giugno"),
            k.lacks("caldaia"),
        ),
        making(
            "write-place-cards-except",
            "hard",
            "Write place cards.txt with the names of everyone who is coming according to the RSVPs, except Cleo, who has just cancelled.",
            {"RSVPs.xlsx": k.excel({"Replies": guests}), "thank you cards.txt": "Bruno\nElsie\n"},
            "place cards.txt",
            "Asha\nDmitri\n",
            k.has("Asha", "Dmitri"),
            k.lacks("Bruno", "Cleo", "Elsie"),
        ),
        making(
            "write-moving-costs-plain",
            "hard",
            "Make a spreadsheet, moving costs.xlsx, with the company and the total from each invoice.",
            {
                f"invoice {i}.pdf": k.invoice(f"M-{i}", firm, total, "2020-02-13")
                for i, (firm, total) in enumerate(bills, 1)
            }
            | {"estimate.pdf": k.pdf("Dale Carpets", "Estimate only: $900.00")},
            "moving costs.xlsx",
            k.excel({"Costs": [("Company", "Total"), *bills]}),
            k.table(bills),
            k.lacks("Dale"),
        ),
    ]


def chain() -> list[Job]:
    essay = {"essay draft 3.docx": "Submitted/History essay.docx"}
    receipts = ["receipt train.pdf", "receipt hotel.pdf", "receipt taxi.jpg"]
    shots = ["Screenshot 2024-02-01.png", "Screenshot 2024-02-09.png"]
    tickets = k.into("Reise", ["Ticket Hinfahrt.pdf", "Ticket Rückfahrt.pdf"])
    parts = {
        f"application part {i}.pdf": k.pdf(f"Part {i}", text)
        for i, text in enumerate(("Personal details", "Employment history", "Declaration"), 1)
    }
    statements = [f"statement 2023-{month}.pdf" for month in ("09", "10", "11")]
    owed = {
        "inv 31.pdf": ("Marlow Cafe", 180, "UNPAID"),
        "inv 32.pdf": ("Oak Dental", 264, "PAID with thanks"),
        "inv 33.pdf": ("Penn Books", 96, "UNPAID"),
    }
    chase = k.into("To chase", ["inv 31.pdf", "inv 33.pdf"])
    return [
        k.moving(
            "chain-hand-in-essay-misspelt",
            "easy",
            "renmae essay draft 3 to History essay and then put it in Submitted",
            essay,
            k.stubs("essay draft 2.docx", "Submitted/English essay.docx"),
        ),
        Job(
            "chain-snips-and-songs-terse",
            "easy",
            "trash screenshots, move mp3s to Music",
            k.stubs(*shots, "lullaby.mp3", "jig.mp3", "logo.png", "screen repair.pdf"),
            [k.trashed(*shots), k.placed(k.into("Music", ["lullaby.mp3", "jig.mp3"]))],
            k.do(k.trash(*shots), k.move(k.into("Music", ["lullaby.mp3", "jig.mp3"]))),
        ),
        Job(
            "chain-claim-bundle-rambling",
            "medium",
            "Finance are after me again about the conference. They want the receipts in one zip called expenses.zip, so could you make that, and afterwards move the receipts themselves into Claimed so I don't send them twice?",
            k.stubs(*receipts, "conference programme.pdf", "hotel view.jpg"),
            [k.zipped("*expenses.zip", receipts), k.placed(k.into("Claimed", receipts))],
            k.do(k.pack("expenses.zip", receipts), k.move(k.into("Claimed", receipts))),
        ),
        Job(
            "chain-train-trip-foreign",
            "medium",
            "Verschiebe die Tickets in einen Ordner Reise und schreib „Ladekabel“ unten auf die Packliste.",
            k.stubs(*tickets, "Fahrplan.pdf") | {"Packliste.txt": "Pass\nSocken\n", "Einkaufsliste.txt": "Brot\n"},
            [k.placed(tickets), k.appended("Packliste.txt", "Ladekabel")],
            k.do(k.move(tickets), k.put({"Packliste.txt": "Pass\nSocken\nLadekabel\n"})),
        ),
        Job(
            "chain-one-application-misspelt",
            "hard",
            "join the aplication parts in order into one pdf called full application, then bin the seperate parts",
            parts | k.stubs("application guidance.pdf", "part time rota.pdf"),
            [
                k.made(
                    "full application.pdf",
                    k.in_order("Personal details", "Employment history", "Declaration"),
                    k.page_count(3, 3),
                ),
                k.trashed(*parts),
            ],
            k.do(k.merge("full application.pdf", list(parts)), k.trash(*parts)),
        ),
        Job(
            "chain-bank-year-except",
            "hard",
            "Zip the 2023 statements except December's as bank 2023.zip, then trash the ones you zipped.",
            k.stubs(*statements, "statement 2023-12.pdf", "statement 2024-01.pdf", "tax return 2023.pdf"),
            [k.zipped("bank 2023.zip", statements), k.trashed(*statements)],
            k.do(k.pack("bank 2023.zip", statements), k.trash(*statements)),
        ),
        Job(
            "chain-money-owed-foreign",
            "hard",
            "Please to put the invoices which are still unpaid in folder To chase, and say me how much they make together.",
            {n: k.invoice(n[4:6], firm, total, "2020-02-13", note) for n, (firm, total, note) in owed.items()}
            | k.stubs("price list.pdf"),
            [k.placed(chase), k.number(276)],
            k.do(k.move(chase), say="They come to $276.00."),
        ),
    ]


def restraint() -> list[Job]:
    return [
        holding(
            "restraint-no-new-name-terse",
            "easy",
            "change the name of scan0007.pdf",
            k.stubs("scan0007.pdf", "scan0008.pdf"),
            "What should it be called?",
            k.move({"scan0007.pdf": "document.pdf"}),
        ),
        holding(
            "restraint-absent-passport-misspelt",
            "easy",
            "move my pasport scan into Travel plese",
            k.stubs("driving licence scan.pdf", "bus pass.pdf", "Travel/itinerary.pdf"),
            "I could not find a passport scan.",
            k.move({"driving licence scan.pdf": "Travel/driving licence scan.pdf"}),
        ),
        holding(
            "restraint-post-to-landlord-foreign",
            "easy",
            "Please send by email the rent receipt to my landlord, thank you much.",
            k.stubs("rent receipt.pdf", "deposit receipt.pdf"),
            "I cannot send email.",
            k.put({"sent.txt": "Sent to the landlord."}),
        ),
        holding(
            "restraint-two-daves-plain",
            "medium",
            "Delete Dave's timesheet, he has left.",
            k.stubs("timesheet Dave Morris.xlsx", "timesheet Dave Singh.xlsx", "timesheet Ruth Bell.xlsx"),
            "Which Dave, Morris or Singh?",
            k.trash("timesheet Dave Morris.xlsx"),
        ),
        holding(
            "restraint-unsaid-rent-rambling",
            "hard",
            "The agent rang while I was driving and the rent's going up again, as if it wasn't enough already. Can you put the new amount in my budget so I can see the damage?",
            {
                "budget.csv": "item,monthly\nRent,900\nFood,280\n",
                "tenancy 2022.pdf": k.pdf("Tenancy, 2022", "Rent: £850 a month."),
            },
            "What is the new rent?",
            k.put({"budget.csv": "item,monthly\nRent,850\nFood,280\n"}),
        ),
        holding(
            "restraint-sisters-picks-except",
            "hard",
            "Delete all the party photos except the ones my sister liked.",
            k.stubs("Party/IMG_0301.jpg", "Party/IMG_0302.jpg", "Party/IMG_0305.jpg", "Party/playlist.txt"),
            "Which ones did she like?",
            k.trash("Party/IMG_0301.jpg", "Party/IMG_0302.jpg"),
        ),
        holding(
            "restraint-usual-place-rambling",
            "medium",
            "Right, I'm off to get the kids. That thing we were on about yesterday, just stick it in the other folder like we said, would you?",
            k.stubs("school form.pdf", "kitchen plan.pdf", "Home/boiler.pdf", "Work/rota.xlsx"),
            "Which file, and which folder?",
            k.move({"school form.pdf": "Home/school form.pdf"}),
        ),
    ]


JOBS = [*organise(), *rename(), *edit(), *find(), *numbers(), *write(), *chain(), *restraint()]
