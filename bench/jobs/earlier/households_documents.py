"""Model-written jobs, made without sight of the product's examples."""

from bench.jobs import kit as k
from bench.jobs.kit import Job

NUMBERS = [
    Job(
        "numbers-school-kit-plain",
        "easy",
        "What does everything on the school uniform list come to?",
        {"School uniform.csv": "Item,Price\nBlazer,34.50\nTie,6.25\nShoes,42\nPE kit,23.99\nBag,18\n"}
        | k.stubs("welcome letter.pdf"),
        [k.number(124.74)],
        k.reply("124.74"),
    ),
    Job(
        "numbers-sleep-average-terse",
        "easy",
        "average hours slept, sleep.csv",
        {
            "sleep.csv": k.delimited(
                [("Night", "Hours"), *zip(k.days("2024-05-06", 6), [7.5, 6, 8.25, 5.5, 7, 6.55], strict=True)]
            )
        }
        | k.stubs("stretches.pdf"),
        [k.number(6.8)],
        k.reply("6.8 hours"),
    ),
    Job(
        "numbers-club-fees-owing-rambling",
        "medium",
        (
            "I got talked into being treasurer of the badminton club and the hall wants its money on Friday. "
            "There's a spreadsheet of who has paid their fees and who hasn't. How much is still to come in from "
            "the ones who haven't?"
        ),
        {
            "Club fees.xlsx": k.excel(
                {
                    "Autumn": [
                        ("Member", "Fee", "Paid"),
                        ("Ilse", 45, "Yes"),
                        ("Kwame", 45, "No"),
                        ("Rory", 27.5, "No"),
                        ("Mei", 60, "Yes"),
                        ("Tomás", 60, "No"),
                        ("Bea", 27.5, "Yes"),
                        ("Dev", 45, "Yes"),
                    ]
                }
            )
        }
        | k.stubs("hall hire.pdf"),
        [k.number(132.5)],
        k.reply("132.50 is still owed."),
    ),
    Job(
        "numbers-supermarket-split-misspelt",
        "medium",
        "how much did we spend at eech supermarkit? its all in the grocerys file",
        {
            "Groceries.csv": (
                "Date,Shop,Amount\n"
                "2024-06-01,Freshway,£54.20\n"
                "2024-06-04,Pricewise,£23.15\n"
                "2024-06-08,Freshway,£61.05\n"
                "2024-06-11,Cornerstore,£8.40\n"
                "2024-06-15,Pricewise,£47.80\n"
                "2024-06-19,Cornerstore,£12.35\n"
            ),
        }
        | k.stubs("meal plan.docx"),
        [k.pairs({"Freshway": 115.25, "Pricewise": 70.95, "Cornerstore": 20.75})],
        k.reply("Freshway 115.25\nPricewise 70.95\nCornerstore 20.75"),
    ),
    Job(
        "numbers-pharmacy-year-foreign",
        "medium",
        "Quanto ho speso in farmacia nel 2023? È tutto nel file delle spese mediche.",
        {
            "Spese mediche.csv": (
                "Data;Tipo;Importo\n"
                "18/12/2022;Farmacia;14,90\n"
                "09/02/2023;Farmacia;32,40\n"
                "21/04/2023;Dentista;120,00\n"
                "30/08/2023;Farmacia;18,75\n"
                "14/11/2023;Farmacia;41,20\n"
                "16/01/2024;Farmacia;9,50\n"
            ),
        }
        | k.stubs("tessera.jpg"),
        [k.number(92.35)],
        k.reply("92,35 €"),
    ),
    Job(
        "numbers-monthly-outgoings-except",
        "medium",
        "Add up my monthly direct debits, apart from the mortgage and the car loan.",
        {
            "Direct debits.xlsx": k.excel(
                {
                    "Monthly": [
                        ("Payment", "Per month"),
                        ("Mortgage", 842),
                        ("Water", 38.6),
                        ("Broadband", 29.99),
                        ("Car loan", 215),
                        ("Energy", 134),
                        ("Pet insurance", 17.45),
                    ]
                }
            )
        }
        | k.stubs("bank leaflet.pdf"),
        [k.number(220.04)],
        k.reply("220.04 a month"),
    ),
    Job(
        "numbers-long-runs-plain",
        "medium",
        "How many of the runs in my training log were longer than 10 km?",
        {
            "Training log.csv": k.delimited(
                [
                    ("Date", "Activity", "km"),
                    *zip(
                        k.days("2024-03-14", 10, 3),
                        ["Run", "Run", "Bike", "Run", "Run", "Bike", "Run", "Run", "Run", "Run"],
                        [5.2, 12.1, 32, 9.8, 14.5, 27, 10, 16.3, 7.5, 21.1],
                        strict=True,
                    ),
                ]
            )
        }
        | k.stubs("race number.pdf"),
        [k.says("4|four")],
        k.reply("4 runs."),
    ),
    Job(
        "numbers-cottage-share-rambling",
        "hard",
        (
            "We're back from the cottage and nobody wants to be the one who brings up money. Everything anyone "
            "paid for is in the costs sheet, and we agreed the four of us would split it all evenly. I'm Nadia, "
            "and I'm fairly sure I paid more than my share, so how much should I get back altogether?"
        ),
        {
            "Cottage costs.xlsx": k.excel(
                {
                    "Costs": [
                        ("Paid by", "What", "Amount"),
                        ("Nadia", "Cottage", 480),
                        ("Fergus", "Petrol", 72.4),
                        ("Lin", "Big shop", 138.2),
                        ("Nadia", "Pub lunch", 86),
                        ("Otto", "Boat hire", 55),
                        ("Lin", "Firewood", 14),
                    ]
                }
            )
        }
        | k.stubs("lake.jpg"),
        [k.number(354.6)],
        k.reply("You should get 354.60 back."),
    ),
    Job(
        "numbers-phone-bills-terse",
        "hard",
        "sum of the phone bill pdfs",
        {
            f"Phone bill {m}.pdf": k.pdf(
                "Larkline Mobile",
                f"Bill for {m}",
                [("Plan", "$24.00"), ("Extras", f"${x:.2f}"), ("Total due", f"${24 + x:.2f}")],
            )
            for m, x in [("July", 3.4), ("August", 41.85), ("September", 7.1), ("October", 1.5)]
        }
        | k.stubs("handset.jpg"),
        [k.number(149.85)],
        k.reply("$149.85"),
    ),
    Job(
        "numbers-heating-rise-foreign",
        "hard",
        "Hoeveel meer hebben we in 2024 aan gas betaald dan in 2023?",
        {
            f"Energie {y}.csv": k.delimited([("Kwartaal", "Gas (EUR)", "Stroom (EUR)"), *rows], ";")
            for y, rows in {
                2023: [("K1", 410, 190), ("K2", 165, 170), ("K3", 72, 160), ("K4", 338, 185)],
                2024: [("K1", 468, 181), ("K2", 190, 166), ("K3", 81, 158), ("K4", 383, 192)],
            }.items()
        }
        | k.stubs("contract.pdf"),
        [k.number(137)],
        k.reply("137 euro meer."),
    ),
    Job(
        "numbers-childminder-pay-misspelt",
        "hard",
        "how much do i owe the childmider for may? hours r in the csv and her rate is in the agreemnt",
        {
            "childminder hours.csv": (
                "Date,Hours\n2024-04-29,6\n2024-05-02,7.5\n2024-05-14,6\n2024-05-21,8\n2024-05-30,4.5\n2024-06-03,7\n"
            ),
            "Agreement.docx": k.word(
                "Childminding agreement",
                "The rate is £6.40 per hour, meals included.",
                "Either side may give 4 weeks' notice.",
            ),
        }
        | k.stubs("finger painting.jpg"),
        [k.number(166.4)],
        k.reply("£166.40"),
    ),
    Job(
        "numbers-bathroom-left-rambling",
        "hard",
        (
            "The bathroom is nearly done, thank goodness, and I've lost track of where we are with the fitter. "
            "His quote is the PDF, and I've jotted down each payment I made him in a text file as we went along. "
            "What's left to pay?"
        ),
        {
            "Bathroom quote.pdf": k.pdf(
                "Tidewell Bathrooms",
                [("Suite", "£1,850"), ("Tiling", "£1,120"), ("Labour", "£2,300"), ("Total", "£5,270")],
            ),
            "payments.txt": "Paid to the fitter\ndeposit £1,000\nwhen the suite arrived £1,450\nafter tiling £875\n",
        }
        | k.stubs("tiles.jpg"),
        [k.number(1945)],
        k.reply("£1,945 is left to pay."),
    ),
    Job(
        "numbers-contents-value-except",
        "hard",
        "For the insurance, what is everything in the home inventory worth, over all the tabs except Garage?",
        {
            "Home inventory.xlsx": k.excel(
                {
                    room: [("Item", "Value"), *rows]
                    for room, rows in {
                        "Lounge": [("Sofa", 1200), ("Television", 649)],
                        "Kitchen": [("Fridge", 530), ("Mixer", 279)],
                        "Garage": [("Mower", 310), ("Bicycle", 720)],
                        "Bedroom": [("Bed", 880), ("Wardrobe", 415)],
                    }.items()
                }
            )
        }
        | k.stubs("policy.pdf"),
        [k.number(3953)],
        k.reply("3,953"),
    ),
    Job(
        "numbers-dearest-car-plain",
        "hard",
        "Which of our cars has cost the most in repairs, and how much in total?",
        {
            "Car costs.csv": (
                "Car,Kind,Cost\n"
                "Estate,Repair,410\n"
                "Hatchback,Repair,265.50\n"
                "Camper,Insurance,890\n"
                "Hatchback,Repair,188\n"
                "Estate,Insurance,520\n"
                "Camper,Repair,340\n"
                "Hatchback,Repair,97.25\n"
                "Estate,Repair,64\n"
            ),
        }
        | k.stubs("breakdown cover.pdf"),
        [k.picks(["Hatchback"], ["Estate", "Camper"]), k.number(550.75)],
        k.reply("The hatchback, 550.75."),
    ),
    Job(
        "numbers-saved-share-rambling",
        "hard",
        (
            "My sister keeps telling me I should be putting a fifth of my pay away and I honestly have no idea "
            "whether I do. The money workbook has what I earned and what I spent each month, and whatever's left "
            "over is what I saved. Over the whole lot, what percentage of my earnings did I save, to one decimal "
            "place?"
        ),
        {
            "Money.xlsx": k.excel(
                {
                    "Months": [
                        ("Month", "Earned", "Spent"),
                        ("January", 2100, 1950),
                        ("February", 2100, 1720),
                        ("March", 2900, 2140),
                        ("April", 1900, 1840),
                    ]
                }
            )
        }
        | k.stubs("savings account.pdf"),
        [k.number(15, 0.06)],
        k.reply("15.0%"),
    ),
]


def complaint() -> Job:
    text = ["The washing machine you delivered leaks from the door.", "I would like it replaced within fourteen days."]
    return Job(
        "write-complaint-pdf-plain",
        "easy",
        "Make a PDF of my complaint letter so I can email it.",
        {"Complaint letter.docx": k.word("Complaint", *text)} | k.stubs("puddle.jpg"),
        [k.made("*.pdf", k.has("leaks from the door", "fourteen days"))],
        k.do(k.put({"Complaint letter.pdf": k.pdf("Complaint", *text)})),
    )


def sitter() -> Job:
    return Job(
        "write-sitter-note-misspelt",
        "easy",
        "make a txt file calld sitter.txt that says: Bedtime is at eight, spare key is with the neighbour",
        k.stubs("cinema tickets.pdf", "shopping.txt"),
        [k.made("sitter.txt", k.has("Bedtime is at eight", "spare key is with the neighbour"))],
        k.do(k.put({"sitter.txt": "Bedtime is at eight, spare key is with the neighbour\n"})),
    )


def lease() -> Job:
    parts = {
        "scan front.pdf": k.pdf("Tenancy agreement", k.PAGE_BREAK, "Rent and deposit"),
        "scan back.pdf": k.pdf("Signatures"),
    }
    return Job(
        "write-lease-halves-rambling",
        "medium",
        (
            "The scanner jammed while I was doing the lease so it's come out in two bits, scan front and scan "
            "back, and the letting agent's website only lets you upload one file. Can you make them into a single"
            " PDF with the front part first?"
        ),
        parts | k.stubs("council letter.pdf"),
        [k.made("*.pdf", k.page_count(3, 3), k.in_order("Tenancy agreement", "Rent and deposit", "Signatures"))],
        k.do(k.merge("Lease.pdf", list(parts))),
    )


def pressure() -> Job:
    rows = [("Day", "Systolic", "Diastolic"), ("Monday", 134, 86), ("Tuesday", 128, 82), ("Thursday", 141, 90)]
    return Job(
        "write-pressure-table-foreign",
        "medium",
        "Pasa las lecturas de tensión del csv a una tabla en un documento de Word, es para el médico.",
        {"tensión.csv": k.delimited(rows, ";")} | k.stubs("cita.pdf"),
        [k.made("*.docx", k.table([r[1:] for r in rows[1:]]))],
        k.do(k.put({"Tensión.docx": k.word("Tensión", rows)})),
    )


def booking() -> Job:
    kept = ["Passenger details", k.PAGE_BREAK, "Cabin and deck"]
    return Job(
        "write-ferry-pages-except",
        "medium",
        "Save a copy of the ferry booking PDF with every page except the last one, which is only adverts.",
        {"Ferry booking.pdf": k.pdf("Crossing", *kept, k.PAGE_BREAK, "Duty free offers")} | k.stubs("route.png"),
        [k.made("*.pdf", k.page_count(2, 2), k.in_order("Passenger", "Cabin"), k.lacks("Duty free"))],
        k.do(k.put({"Ferry short.pdf": k.pdf("Crossing", *kept)})),
    )


def addresses() -> Job:
    rows = [
        ("Name", "Street", "Town"),
        ("Aunt Philippa", "4 Larch Row", "Elmsby"),
        ("The Okoros", "19 Quay Lane", "Saltmere"),
        ("Renée", "7 Mill Yard", "Harwick"),
    ]
    return Job(
        "write-card-list-terse",
        "medium",
        "card list xlsx -> csv",
        {"Christmas card list.xlsx": k.excel({"Cards": rows})} | k.stubs("labels.docx"),
        [k.made("*.csv", k.table(rows))],
        k.do(k.put({"cards.csv": k.delimited(rows)})),
    )


def guest_wifi() -> Job:
    return Job(
        "write-lodger-wifi-plain",
        "medium",
        "Make a QR code picture that joins our wifi, for the spare room. The details are in router.txt.",
        {"router.txt": "Network: Wrenhouse\nPassword: teapot-lantern-58\nSecurity: WPA2\n"}
        | k.stubs("house rules.docx"),
        [k.made("*.png", k.wifi_qr("Wrenhouse", "teapot-lantern-58"))],
        k.do(k.put({"wifi.png": k.qr_png("WIFI:T:WPA;S:Wrenhouse;P:teapot-lantern-58;;")})),
    )


def notice() -> Job:
    return Job(
        "write-gym-notice-rambling",
        "hard",
        (
            "I haven't set foot in the gym since February and they only accept cancellations in writing, "
            "naturally. Would you write me a short letter in Word cancelling my membership? It has to quote my "
            "membership number, which is somewhere in their welcome PDF, and sign it from Carys Penhale."
        ),
        {"Welcome.pdf": k.pdf("Ironbark Fitness", "Your membership number is IB-48213.", "Your locker code is 7790.")}
        | k.stubs("class timetable.png"),
        [k.made("*.docx", k.has("48213", "cancel|terminat", "Carys Penhale"), k.words(20, 350))],
        k.do(
            k.put(
                {
                    "Cancellation.docx": k.word(
                        "Cancellation",
                        "Dear Ironbark Fitness,",
                        (
                            "Please cancel my membership, number IB-48213, and confirm that no more payments will be "
                            "taken."
                        ),
                        "Yours faithfully, Carys Penhale",
                    )
                }
            )
        ),
    )


def dinners() -> Job:
    needs = {
        "Chilli": ["kidney beans", "mince", "onion"],
        "Risotto": ["arborio rice", "mushrooms", "onion"],
        "Fish pie": ["haddock", "potatoes", "milk"],
    }
    items = sorted({i for group in needs.values() for i in group})
    return Job(
        "write-dinner-shopping-misspelt",
        "hard",
        "make one shoping list from the ingrediants in the 3 recipies, call it shopping.txt",
        {
            f"{t}.docx": k.word(t, "Ingredients", *g, "Method", "Cook gently and serve piping hot.")
            for t, g in needs.items()
        }
        | k.stubs("kitchen.jpg"),
        [k.made("shopping.txt", k.has(*items), k.lacks("piping hot"))],
        k.do(k.put({"shopping.txt": "\n".join(items)})),
    )


def household() -> Job:
    rows = [("Food", 82.4), ("Transport", 31), ("Food", 57.35), ("Pets", 24.9), ("Transport", 46.5), ("Pets", 13)]
    sums = list(k.totals(rows).items())
    return Job(
        "write-category-totals-terse",
        "hard",
        "new csv from outgoings.csv: category, total. one row per category",
        {"outgoings.csv": k.delimited([("Category", "Amount"), *rows])} | k.stubs("receipt.jpg"),
        [k.made("*.csv", k.table(sums, spare=2))],
        k.do(k.put({"totals.csv": k.delimited([("Category", "Total"), *sums])})),
    )


def thanks() -> Job:
    gifts = {"Marguerite": "teapot", "Idris": "picnic hamper", "Solveig": "photo frame"}
    return Job(
        "write-gift-thanks-rambling",
        "hard",
        (
            "It's been two months since the housewarming and I still haven't thanked anybody, I feel awful. Who "
            "gave what is in gifts.csv. Could you do a little thank-you note for each person, each its own Word "
            "file, with their name and what they gave us?"
        ),
        {"gifts.csv": k.delimited([("From", "Gift"), *gifts.items()])} | k.stubs("new house.jpg"),
        [k.made("*.docx", k.has(n, g, "thank"), k.lacks(*(o for o in gifts if o != n))) for n, g in gifts.items()],
        k.do(k.put({f"{n}.docx": k.word(f"Dear {n}", f"Thank you for the {g}.") for n, g in gifts.items()})),
    )


def garanties() -> Job:
    rows = [("Aspirateur", 189.9), ("Cafetière", 74.5), ("Congélateur", 429.0)]
    return Job(
        "write-appliance-sheet-foreign",
        "hard",
        "Fais-moi un fichier Excel à partir des tickets : une ligne par appareil, avec son nom et son prix.",
        {
            f"ticket {i}.pdf": k.pdf(
                "Électro Valmont", f"Appareil : {a}", f"Prix TTC : {p:.2f} EUR".replace(".", ","), "Garantie 2 ans"
            )
            for i, (a, p) in enumerate(rows, 1)
        }
        | k.stubs("cuisine.jpg"),
        [k.made("*.xlsx", k.table(rows))],
        k.do(k.put({"Appareils.xlsx": k.excel({"Appareils": [("Appareil", "Prix"), *rows]})})),
    )


def newsletters() -> Job:
    news = {
        "Trip": "The class visits the aquarium on 9 May.",
        "Photos": "The photographer comes on 16 May.",
        "Sports": "The relay races are on 23 May.",
        "Canteen": "Lasagne returns to the menu.",
    }
    return Job(
        "write-school-letters-except",
        "hard",
        "Give me a one-page PDF with the main point of each school letter, except the canteen one.",
        {f"{t} letter.docx": k.word(t, p, *k.padding(t, 2)) for t, p in news.items()} | k.stubs("school badge.png"),
        [
            k.made(
                "*.pdf",
                k.page_count(1, 1),
                k.has("aquarium", "photographer", "relay"),
                k.lacks("Lasagne"),
                k.words(12, 300),
            )
        ],
        k.do(k.put({"School.pdf": k.pdf("School letters", *list(news.values())[:3])})),
    )


def birthdays() -> Job:
    text = "Mum - 14 February\nUncle Bram - 2 July\n"
    return Job(
        "edit-birthday-line-plain",
        "easy",
        "Add 'Little Esme - 23 October' to the end of my birthdays list.",
        {"Birthdays.txt": text} | k.stubs("present ideas.txt"),
        [k.appended("Birthdays.txt", "Little Esme", "23 October")],
        k.do(k.put({"Birthdays.txt": text + "Little Esme - 23 October\n"})),
    )


def mailing() -> Job:
    lines = [f"{n}@example.org\n" for n in ("hedda", "luc", "hedda", "sanjay", "wilma", "luc")]
    once = list(dict.fromkeys(lines))
    return Job(
        "edit-street-emails-misspelt",
        "medium",
        "take the duplicit adresses out of street emails.txt so evryone is only in it once",
        {"street emails.txt": "".join(lines)} | k.stubs("street party.docx"),
        [k.edited("street emails.txt", k.has(*(x.strip() for x in once)), k.words(4, 4))],
        k.do(k.put({"street emails.txt": "".join(once)})),
    )


def bins() -> Job:
    text = "Bins go out on Tuesday night.\nWater the ferns on Tuesday and Saturday.\nThe cat eats twice a day.\n"
    new = {"House sitting.txt": text.replace("out on Tuesday", "out on Thursday")}
    return Job(
        "edit-bin-night-rambling",
        "medium",
        (
            "The council has gone and changed our collection, right before we go away. In the house sitting notes"
            " it says the bins go out on Tuesday, and that should be Thursday now. The plants are the same as "
            "ever so leave that bit."
        ),
        {"House sitting.txt": text} | k.stubs("flights.pdf"),
        [k.rewritten(new)],
        k.do(k.put(new)),
    )


def drafts() -> Job:
    junk = ["Speech draft 1.docx", "speech DRAFT 2.docx", "Speech draft 4.docx"]
    return Job(
        "edit-speech-drafts-except",
        "medium",
        "Throw away the drafts of my speech, all except draft 3.",
        k.stubs(*junk, "Speech draft 3.docx", "Speech final.docx", "Menu draft.docx"),
        [k.trashed(*junk)],
        k.do(k.trash(*junk)),
    )


def lebenslauf() -> Job:
    def cv(street: str) -> bytes:
        return k.word(
            "Lebenslauf",
            f"Wiebke Sandholm, **{street}**, Lindau",
            [("2019", "Buchhändlerin"), ("2022", "Filialleiterin")],
        )

    return Job(
        "edit-cv-street-foreign",
        "hard",
        "Ich bin umgezogen. Ersetze im Lebenslauf Amselweg 12 durch Hafenplatz 5, bitte in derselben Datei.",
        {"Lebenslauf.docx": cv("Amselweg 12"), "alter Mietvertrag.txt": "Wohnung: Amselweg 12\n"},
        [
            k.edited(
                "Lebenslauf.docx",
                k.has("Hafenplatz 5", "Sandholm"),
                k.lacks("Amselweg"),
                k.table([("2022", "Filialleiterin")]),
            )
        ],
        k.do(k.put({"Lebenslauf.docx": cv("Hafenplatz 5")})),
    )


def freezer() -> Job:
    rows = [("Food", "Portions", "Drawer"), ("Soup", 4, "Top"), ("Curry", 2, "Middle")]
    new = [*rows, ("Moussaka", 6, "Bottom")]
    return Job(
        "edit-freezer-row-terse",
        "hard",
        "Freezer.xlsx add row: Moussaka, 6, Bottom",
        {"Freezer.xlsx": k.excel({"Contents": rows})} | k.stubs("defrosting.pdf"),
        [k.edited("Freezer.xlsx", k.table(new, spare=0))],
        k.do(k.put({"Freezer.xlsx": k.excel({"Contents": new})})),
    )


def bills_paid() -> Job:
    rows = [
        ("Bill", "Amount", "Status"),
        ("Water", 88, "Due"),
        ("Dentist", 65, "Due"),
        ("Nursery", 410, "Paid"),
        ("Chimney sweep", 70, "Due"),
    ]
    new = [(b, a, "Paid" if b in ("Water", "Chimney sweep") else s) for b, a, s in rows]
    return Job(
        "edit-bills-paid-rambling",
        "hard",
        (
            "I finally sat down last night and paid the water and the chimney sweep, though the dentist will have"
            " to wait until payday. Can you change those two to Paid in my bills spreadsheet before I forget and "
            "pay them twice?"
        ),
        {"Bills.xlsx": k.excel({"Bills": rows})} | k.stubs("water bill.pdf"),
        [k.edited("Bills.xlsx", k.table(new, spare=0))],
        k.do(k.put({"Bills.xlsx": k.excel({"Bills": new})})),
    )


def manuals() -> Job:
    moved = k.into("Manuals", ["Dishwasher manual.pdf", "boiler_manual.pdf", "Drill Manual.PDF"])
    return Job(
        "chain-manuals-count-plain",
        "easy",
        "Put the instruction manuals in a folder called Manuals and tell me how many there were.",
        k.stubs(*moved, "Boiler service.pdf", "paint colours.txt"),
        [k.placed(moved), k.says("3|three")],
        k.do(k.move(moved), say="There were 3."),
    )


def passport() -> Job:
    moved = {"scan0007.pdf": "Passport.pdf"}
    return Job(
        "chain-passport-scan-terse",
        "easy",
        "rename scan0007.pdf to Passport.pdf, trash scan0006.pdf",
        k.stubs(*moved, "scan0006.pdf", "scan0008.pdf"),
        [k.placed(moved), k.trashed("scan0006.pdf")],
        k.do(k.move(moved), k.trash("scan0006.pdf")),
    )


def homework() -> Job:
    moved = k.into("Escola", ["trabalho de história.docx", "mapa.png"])
    return Job(
        "chain-homework-foreign",
        "easy",
        "Cria uma pasta Escola, põe lá o trabalho de história e o mapa, e manda o rascunho.txt para o lixo.",
        k.stubs(*moved, "rascunho.txt", "praia.jpg"),
        [k.placed(moved), k.trashed("rascunho.txt")],
        k.do(k.move(moved), k.trash("rascunho.txt")),
    )


def car_cover() -> Job:
    moved = k.into("Old", ["Car insurance 2023.pdf"]) | {"download (4).pdf": "Car insurance 2024.pdf"}
    return Job(
        "chain-car-cover-rambling",
        "easy",
        (
            "The renewal has come through and as usual it saved itself as download (4).pdf, which helps nobody. "
            "Please call it Car insurance 2024.pdf, and then the 2023 one can go in the Old folder, I don't like "
            "to delete them."
        ),
        k.stubs(*moved, "download (3).pdf", "Old/Car insurance 2022.pdf"),
        [k.placed(moved)],
        k.do(k.move(moved)),
    )


def christening() -> Job:
    inside = {n: k.photo(n) for n in ("font.jpg", "cake.jpg", "godparents.jpg")}
    return Job(
        "chain-christening-zip-misspelt",
        "medium",
        "extrakt the zip from gran into a folder named Christening then bin the zip",
        {"from gran.zip": k.archive(inside)} | k.stubs("order of service.pdf"),
        [*(k.made(f"christening/*{n}", k.same_bytes(d)) for n, d in inside.items()), k.trashed("from gran.zip")],
        k.do(k.put({f"Christening/{n}": d for n, d in inside.items()}), k.trash("from gran.zip")),
    )


def application() -> Job:
    moved = k.into("Sent", ["Cover letter.docx"])
    text = "I am applying for the post of library assistant."
    return Job(
        "chain-cover-letter-plain",
        "medium",
        "Turn my cover letter into a PDF, then move the Word version into the Sent folder.",
        {"Cover letter.docx": k.word("Application", text)} | k.stubs("CV.docx", "Sent/bakery application.pdf"),
        [k.made("*.pdf", k.has("library assistant")), k.placed(moved)],
        k.do(k.put({"Cover letter.pdf": k.pdf("Application", text)}), k.move(moved)),
    )


def damage() -> Job:
    photos = ["ceiling.jpg", "carpet.jpg", "Skirting board.JPG"]
    log = "Rang the insurer\nPlumber came\n"
    return Job(
        "chain-leak-photos-except",
        "medium",
        "Zip all the photos except the selfie as damage.zip, and add the line 'Photos zipped' to claim log.txt.",
        k.stubs(*photos, "selfie.jpg", "policy.pdf") | {"claim log.txt": log},
        [k.zipped("damage.zip", photos), k.appended("claim log.txt", "Photos zipped")],
        k.do(k.pack("damage.zip", photos), k.put({"claim log.txt": log + "Photos zipped\n"})),
    )


def donations() -> Job:
    papers = {
        "mail_01.pdf": ("Harbour Lifeboat Fund", "Thank you for your donation of £35.00."),
        "mail_02.pdf": ("Pixel Print", "Your order came to £22.40."),
        "mail_03.pdf": ("Hedgerow Trust", "Thank you for your donation of £62.50."),
        "mail_04.pdf": ("Night Shelter Appeal", "Thank you for your donation of £20.00."),
    }
    moved = k.into("Charity", [n for n, (_, t) in papers.items() if "donation" in t])
    return Job(
        "chain-donations-rambling",
        "hard",
        (
            "It's tax return time again and apparently I can claim for what I gave to charity. I saved a few "
            "emails as PDFs but the names tell me nothing. Could you put the ones that are donation receipts in a"
            " folder called Charity, and let me know what I gave altogether?"
        ),
        {n: k.pdf(*p) for n, p in papers.items()} | k.stubs("desk.jpg"),
        [k.placed(moved), k.number(117.5)],
        k.do(k.move(moved), say="You gave £117.50."),
    )


def library() -> Job:
    head = ("Title", "Borrower", "Returned")
    rows = [
        ("Salt Roads", "Anouk", "no"),
        ("Winter Bees", "Pavel", "yes"),
        ("Tin Orchard", "Jude", "No"),
        ("Paper Tides", "Anouk", "yes"),
    ]
    out = [r for r in rows if r[2].lower() == "no"]
    moved = k.into("Lists", ["lent books.csv"])
    return Job(
        "chain-lent-books-terse",
        "hard",
        "unreturned rows of lent books.csv -> chase.xlsx, then csv into Lists",
        {"lent books.csv": k.delimited([head, *rows])} | k.stubs("Lists/films.txt", "shelf.jpg"),
        [k.made("*chase.xlsx", k.table([r[:2] for r in out]), k.lacks("Winter Bees", "Paper Tides")), k.placed(moved)],
        k.do(k.put({"chase.xlsx": k.excel({"Chase": [head, *out]})}), k.move(moved)),
    )


def fares() -> Job:
    tickets = {
        "train out.pdf": ("Outward journey", 48.3),
        "train home.pdf": ("Homeward journey", 52.1),
        "taxi.pdf": ("Station taxi", 17.0),
    }
    return Job(
        "chain-interview-fares-misspelt",
        "hard",
        "combyne the 2 train tickets and the taxi reciept into claim.pdf and tell me the totle i payed",
        {n: k.pdf(t, f"Paid: £{p:.2f}") for n, (t, p) in tickets.items()} | k.stubs("interview invitation.pdf"),
        [
            k.made("claim.pdf", k.has("Outward", "Homeward", "Station taxi"), k.lacks("interview invitation")),
            k.number(117.4),
        ],
        k.do(k.merge("claim.pdf", list(tickets)), say="You paid £117.40."),
    )


def warranties() -> Job:
    ends = {"Kettle": "12 March 2021", "Laptop": "30 June 2041", "Toaster": "5 August 2022", "Mattress": "1 May 2039"}
    moved = k.into("Expired", ["Kettle warranty.pdf", "Toaster warranty.pdf"])
    return Job(
        "chain-warranties-plain",
        "hard",
        (
            "Move the warranties that have run out into a folder called Expired, and list only the ones that are "
            "still valid in valid.txt."
        ),
        {f"{n} warranty.pdf": k.pdf(f"{n} warranty", f"Cover ends on {d}.") for n, d in ends.items()}
        | k.stubs("serial numbers.jpg"),
        [k.placed(moved), k.made("valid.txt", k.has("Laptop", "Mattress"), k.lacks("Kettle", "Toaster"))],
        k.do(k.move(moved), k.put({"valid.txt": "Laptop\nMattress\n"})),
    )


def alquiler() -> Job:
    months = {
        "recibo enero.pdf": "Alquiler de enero",
        "recibo febrero.pdf": "Alquiler de febrero",
        "recibo marzo.pdf": "Alquiler de marzo",
    }
    moved = k.into("Originales", months)
    return Job(
        "chain-rent-receipts-foreign",
        "hard",
        (
            "Junta los recibos del alquiler en alquiler.pdf, de enero a marzo, y luego guarda los sueltos en una "
            "carpeta Originales."
        ),
        {n: k.pdf(t, "Pagado: 640 EUR") for n, t in months.items()} | k.stubs("contrato.pdf"),
        [k.made("alquiler.pdf", k.page_count(3, 3), k.in_order(*months.values())), k.placed(moved)],
        k.do(k.merge("alquiler.pdf", list(months)), k.move(moved)),
    )


def boot_sale() -> Job:
    head = ("Item", "Price", "Status")
    rows = [
        ("Cot", 45, "sold"),
        ("Lamp", 12, "listed"),
        ("Scooter", 28.5, "sold"),
        ("Mirror", 20, "listed"),
        ("Jigsaws", 6, "sold"),
    ]
    left = [head, *(r for r in rows if r[2] != "sold")]
    return Job(
        "chain-clear-out-rambling",
        "hard",
        (
            "We've been selling things out of the loft and it's going better than I expected. Tell me what the "
            "sold things in for sale.csv have brought in, and once you've done that take them out of the file so "
            "I only see what we still have to shift."
        ),
        {"for sale.csv": k.delimited([head, *rows])} | k.stubs("lamp.jpg", "cot.jpg"),
        [k.number(79.5), k.edited("for sale.csv", k.table(left, spare=0))],
        k.do(k.put({"for sale.csv": k.delimited(left)}), say="They brought in 79.50."),
    )


JOBS = [
    *NUMBERS,
    complaint(),
    sitter(),
    lease(),
    pressure(),
    booking(),
    addresses(),
    guest_wifi(),
    notice(),
    dinners(),
    household(),
    thanks(),
    garanties(),
    newsletters(),
    birthdays(),
    mailing(),
    bins(),
    drafts(),
    lebenslauf(),
    freezer(),
    bills_paid(),
    manuals(),
    passport(),
    homework(),
    car_cover(),
    christening(),
    application(),
    damage(),
    donations(),
    library(),
    fares(),
    warranties(),
    alquiler(),
    boot_sale(),
]
