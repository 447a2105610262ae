"""Model-written numbers, rename and write jobs in six voices, made without sight of the planner."""

from bench.jobs import kit as k
from bench.jobs.kit import Job

NUMBERS = [
    Job(
        "numbers-hive-honey-plain",
        "easy",
        "How many kilos of honey did we take off the hives altogether?",
        {
            "Honey harvest.csv": "Hive,Frames,Honey (kg)\nWillow,9,14.2\nGate,6,8.9\nOrchard,11,19.6\nSwarm,4,5.1\n",
            "Jar order.csv": "Item,Quantity\nJars,144\nLids,150\n",
        }
        | k.stubs("queen marked.jpg"),
        [k.number(47.8)],
        k.reply("47.8 kg"),
    ),
    Job(
        "numbers-library-loans-plain",
        "medium",
        "How many different people have borrowed something from the tool library?",
        {
            "Tool loans.csv": k.delimited(
                [
                    ("Borrower", "Tool"),
                    *zip(
                        [
                            "Wren",
                            "Tobias",
                            "Alma",
                            "Wren",
                            "Idris",
                            "Noemi",
                            "Alma",
                            "Pavel",
                            "Suki",
                            "Wren",
                            "Tobias",
                            "Orla",
                            "Caspar",
                            "Suki",
                        ],
                        ["Drill", "Ladder", "Sander", "Jigsaw", "Strimmer", "Drill", "Ladder"] * 2,
                        strict=True,
                    ),
                ]
            )
        }
        | k.stubs("Opening hours.docx", "shelves.jpg"),
        [k.number(9, among=12)],
        k.reply("9 different people."),
        k.reply("14 people."),
    ),
    Job(
        "numbers-pottery-balance-plain",
        "hard",
        "Going by the fees sheet and the payments sheet, how much is the pottery class still owed in all?",
        {
            "Fees.csv": "Student,Fee\nAnouk,180\nBram,180\nCelia,95\nDev,240\n",
            "Payments.csv": "Student,Paid\nAnouk,90\nDev,100\nCelia,95\nAnouk,45\nBram,62.50\n",
        }
        | k.stubs("Glaze recipes.docx", "kiln.jpg"),
        [k.number(302.5)],
        k.reply("302.50 is still owed."),
        k.reply("695"),
    ),
    Job(
        "numbers-sleep-average-terse",
        "easy",
        "avg hours slept",
        {
            "sleep log.csv": k.delimited(
                [
                    ("Night", "Hours slept", "Coffees"),
                    *zip(k.days("2024-05-06", 6), [6.5, 7.25, 5.75, 8, 6, 7.9], [2, 1, 4, 0, 3, 1], strict=True),
                ]
            )
        }
        | k.stubs("mattress warranty.pdf"),
        [k.number(6.9)],
        k.reply("6.9 hours"),
    ),
    Job(
        "numbers-vet-costs-terse",
        "medium",
        "vet costs by pet, 2024 only",
        {
            "Vet visits.xlsx": k.excel(
                {
                    "Visits": [
                        ("Date", "Pet", "Reason", "Cost"),
                        ("2023-11-20", "Biscuit", "Booster", 58),
                        ("2024-01-09", "Mochi", "Dental", 212.4),
                        ("2024-03-15", "Biscuit", "Cut paw", 87.5),
                        ("2024-06-02", "Mochi", "Booster", 61),
                        ("2024-07-22", "Pickle", "Claws", 19),
                        ("2024-10-30", "Biscuit", "Ear drops", 43.25),
                        ("2024-12-11", "Pickle", "Check-up", 37.5),
                        ("2025-01-17", "Pickle", "X-ray", 140),
                    ]
                }
            )
        }
        | k.stubs("pet insurance.pdf", "basket.jpg"),
        [k.pairs({"Biscuit": 130.75, "Mochi": 273.4, "Pickle": 56.5})],
        k.reply("Biscuit 130.75\nMochi 273.40\nPickle 56.50"),
        k.reply("Biscuit 188.75\nMochi 273.40\nPickle 196.50"),
    ),
    Job(
        "numbers-driving-passes-terse",
        "hard",
        "pass rate in %, test results.csv",
        {
            "test results.csv": k.delimited(
                [
                    ("Pupil", "Centre", "Result"),
                    *zip(
                        ["Asha", "Ben", "Carys", "Dom", "Effie", "Farid", "Gwen", "Hugo"],
                        ["North", "Quay"] * 4,
                        ["Pass", "Fail", "Pass", "Pass", "Fail", "Pass", "Fail", "Pass"],
                        strict=True,
                    ),
                ]
            )
        }
        | k.stubs("Lesson prices.docx", "car.jpg"),
        [k.number(62.5, 0.51)],
        k.reply("62.5%"),
        k.reply("37.5%"),
    ),
    Job(
        "numbers-late-trains-rambling",
        "medium",
        (
            "The train company says I can claim for any journey that got in 15 minutes late or worse, and "
            "being the sort of person I am I've written down every single delay since September. Before I "
            "face their awful website, how many of my journeys actually qualify?"
        ),
        {
            "Commute delays.csv": k.delimited(
                [
                    ("Date", "Minutes late"),
                    *zip(k.days("2024-09-02", 13, 7), [3, 22, 15, 0, 41, 14, 9, 18, 2, 63, 11, 27, 4], strict=True),
                ]
            )
        }
        | k.stubs("season ticket.pdf"),
        [k.number(6, among=16)],
        k.reply("6 journeys qualify."),
        k.reply("5 journeys qualify."),
    ),
    Job(
        "numbers-cottage-split-rambling",
        "hard",
        (
            "We're just back from the cottage, lovely week apart from the rain, and everybody paid for bits "
            "and pieces as we went along. It's all in the spreadsheet. There were five of us and we said "
            "we'd share the lot equally, so what does it come to a head?"
        ),
        {
            "Cottage costs.xlsx": k.excel(
                {
                    "Costs": [
                        ("What", "Paid by", "Amount"),
                        ("Cottage", "Lotte", 840),
                        ("Big shop", "Marek", 163.2),
                        ("Boat trip", "Lotte", 95),
                        ("Firewood", "Yara", 18.5),
                        ("Pub dinner", "Marek", 141.3),
                    ]
                }
            )
        }
        | k.stubs("directions.pdf", "loch.jpg"),
        [k.number(251.6)],
        k.reply("251.60 each."),
        k.reply("1,258 in all, so 419.33 each."),
    ),
    Job(
        "numbers-boiler-repairs-rambling",
        "hard",
        (
            "I'm starting to think it would have been cheaper to buy a new boiler than to keep having the man "
            "out. His bills are all in the Boiler folder, I never throw anything away. Go on, tell me the "
            "worst, what have they come to between them?"
        ),
        {
            f"Boiler/{name}.pdf": k.invoice(ref, "Emberline Heating", total, "2020-02-12")
            for name, ref, total in [("pump", "E-31", 318), ("valve", "E-47", 142.8), ("leak again", "E-58", 205.2)]
        }
        | {"Window cleaning.pdf": k.invoice("W-9", "Clearpane", 54, "2020-02-12")}
        | k.stubs("Boiler/pressure gauge.jpg"),
        [k.number(666)],
        k.reply("$666.00"),
        k.reply("$720.00"),
    ),
    Job(
        "numbers-pages-read-misspelt",
        "easy",
        "how meny pages have i red in totel acording to my book list",
        {
            "Books finished.csv": (
                "Title,Pages,Stars\nThe Salt Road,312,4\nNight Ferry,198,3\nA Year of Moths,447,5\nSmall Hours,264,2\n"
            )
        }
        | k.stubs("library card.png", "wishlist.docx"),
        [k.number(1221)],
        k.reply("1,221 pages"),
    ),
    Job(
        "numbers-top-scorer-misspelt",
        "medium",
        "who scord the most gaols this seeson and how meny",
        {
            "Match goals.csv": (
                "Opponent,Player,Goals\nRovers,Tamsin,4\nRovers,Zuri,2\nAthletic,Zuri,3\nAthletic,Bea,1\n"
                "Wanderers,Zuri,3\nWanderers,Tamsin,1\nTown,Bea,2\nTown,Zuri,3\nHarriers,Tamsin,2\n"
            )
        }
        | k.stubs("team photo.jpg", "Kit order.docx"),
        [k.picks(["Zuri"], ["Tamsin", "Bea"]), k.number(11)],
        k.reply("Zuri, with 11 goals."),
        k.reply("Tamsin, with 4 goals."),
    ),
    Job(
        "numbers-subscriptions-year-misspelt",
        "hard",
        "wat do my subscripshuns cost per yeer all together? sum are monthy and sum are yearly",
        {
            "Subscriptions.csv": (
                "Service,Price,Billed\nFilms,10.99,monthly\nGym,27.50,monthly\nCloud storage,24,yearly\n"
                "Newspaper,8,monthly\nBreakdown cover,79,yearly\n"
            )
        }
        | k.stubs("gym contract.pdf"),
        [k.number(660.88)],
        k.reply("660.88 a year"),
        k.reply("149.49"),
    ),
    Job(
        "numbers-bike-distance-foreign",
        "medium",
        "Hoeveel kilometer heb ik in juni gefietst?",
        {
            "Fietsritten.csv": (
                "Datum;Route;Afstand (km)\n26-05-2024;Duinen;38,2\n02-06-2024;Polder;54,6\n15-06-2024;Heide;71,3\n"
                "23-06-2024;Duinen;40,5\n06-07-2024;Dijk;62,0\n"
            )
        }
        | k.stubs("fietsverzekering.pdf", "molen.jpg"),
        [k.number(166.4)],
        k.reply("166,4 km"),
        k.reply("266,6 km"),
    ),
    Job(
        "numbers-olive-growth-foreign",
        "hard",
        "¿Cuántos kilos de aceituna más recogimos en 2024 que en 2023?",
        {
            "Cosecha de aceituna.xlsx": k.excel(
                {
                    year: [("Finca", "Kilos"), *zip(["La Loma", "El Pozo", "Barranco"], kilos, strict=True)]
                    for year, kilos in [("2023", [1840, 920, 615]), ("2024", [2210, 875, 1032])]
                }
            )
        }
        | k.stubs("almazara.pdf", "olivos.jpg"),
        [k.number(742)],
        k.reply("742 kilos más."),
        k.reply("4117 kilos."),
    ),
    Job(
        "numbers-guest-nights-foreign",
        "medium",
        "In media quante notti si fermano gli ospiti della camera Glicine?",
        {
            "Prenotazioni.csv": (
                "Ospite;Camera;Notti\nLivia;Glicine;2\nEttore;Ulivo;7\nMarta;Glicine;5\nNico;Glicine;3\n"
                "Sveva;Ulivo;1\nDario;Glicine;4\nGaia;Ulivo;9\n"
            )
        }
        | k.stubs("Menù colazione.docx", "terrazza.jpg"),
        [k.number(3.5)],
        k.reply("3,5 notti"),
        k.reply("4,43 notti"),
    ),
    Job(
        "numbers-rucksack-weight-except",
        "medium",
        "What does my hiking gear weigh in grams, leaving out the things marked as worn?",
        {
            "Gear.csv": (
                "Item,Grams,Carried\nTent,1180,packed\nBoots,960,worn\nQuilt,645,packed\nStove,88,packed\n"
                "Fleece,310,worn\nRucksack,870,packed\nMat,415,packed\n"
            )
        }
        | k.stubs("ridge route.pdf"),
        [k.number(3198)],
        k.reply("3,198 g"),
        k.reply("4,468 g"),
    ),
    Job(
        "numbers-dearest-expense-except",
        "medium",
        "Apart from the rent, which kind of expense cost the salon the most, and how much was it?",
        {
            "Salon outgoings.csv": (
                "Kind,Amount\nRent,950\nColour,186.40\nLaundry,62\nElectricity,274\nColour,158.90\n"
                "Rent,950\nLaundry,71.50\nMagazines,18\n"
            )
        }
        | k.stubs("Price list.docx", "shopfront.jpg"),
        [k.says("Colour|Color"), k.number(345.3)],
        k.reply("Colour, at 345.30."),
        k.reply("Electricity, at 274."),
    ),
    Job(
        "numbers-school-lunches-except",
        "hard",
        "Add up the lunches ordered in the class sheets, but not the staff sheet, and not Friday as we're closed.",
        {
            f"Lunch orders/{name}.csv": k.delimited(
                [("Day", "Lunches"), *zip(["Wednesday", "Thursday", "Friday"], counts, strict=True)]
            )
            for name, counts in {
                "Class Acorn": [18, 21, 26],
                "Class Birch": [24, 19, 28],
                "Class Cedar": [16, 25, 22],
                "Staff": [7, 5, 9],
            }.items()
        }
        | k.stubs("Autumn menu.pdf"),
        [k.number(123)],
        k.reply("123 lunches"),
        k.reply("135 lunches"),
    ),
]


def tenancy() -> Job:
    return k.moving(
        "rename-tenancy-scan-plain",
        "easy",
        "The PDF that starts with SKM is my tenancy agreement. Please call it Tenancy agreement.",
        {"SKM_C258240311.pdf": "Tenancy agreement.pdf"},
        k.stubs("Inventory.pdf", "Deposit receipt.pdf", "damp patch.jpg"),
    )


def manuals() -> Job:
    models = {"41822_en.pdf": "Dishwasher", "um-77b.pdf": "Cordless drill", "dl_0093.pdf": "Bread maker"}
    return k.moving(
        "rename-appliance-manuals-plain",
        "hard",
        "Each of these PDF manuals has the appliance as its heading. Use that heading as the file name.",
        {n: f"{m}.pdf" for n, m in models.items()},
        {n: k.pdf(m, "Read all instructions before first use.", "Keep away from children.") for n, m in models.items()}
        | k.stubs("fuse box.jpg"),
    )


def sold() -> Job:
    return k.moving(
        "rename-sold-paintings-terse",
        "medium",
        "harbour jpgs: put 'SOLD ' in front",
        {n: f"SOLD {n}" for n in ("Harbour at dusk.jpg", "Harbour wall.jpg", "Old harbour steps.jpg")},
        k.stubs("Poppy field.jpg", "Harbour gallery contract.pdf", "Birches.jpg"),
    )


def episodes() -> Job:
    parts = [(1, 2, "The Auction"), (1, 11, "Low Tide"), (2, 3, "New Neighbours")]
    return k.moving(
        "rename-episode-codes-terse",
        "hard",
        "'Season 1 Episode 4 - Title.mp4' => 'S01E04 - Title.mp4', all of them",
        {f"Season {s} Episode {e} - {t}.mp4": f"S{s:02}E{e:02} - {t}.mp4" for s, e, t in parts},
        k.stubs("Trailer.mp4", "cast list.txt"),
    )


def bakery() -> Job:
    names = ("Crumbs price list.xlsx", "Allergens - Crumbs.docx", "Crumbs logo.png", "Flyer Crumbs spring.pdf")
    return k.moving(
        "rename-bakery-name-rambling",
        "medium",
        (
            "It turns out there's already a bakery called Crumbs two towns over and they've sent quite a stiff "
            "letter, so from Monday we're Proof. I'll see to what's inside the documents myself, but wherever "
            "a file's name says Crumbs it needs to say Proof instead."
        ),
        {n: n.replace("Crumbs", "Proof") for n in names},
        k.stubs("Solicitor letter.pdf", "Flour orders.csv"),
    )


def swapped() -> Job:
    files = {"Front garden.jpg": k.photo("shed and lawn"), "Back garden.jpg": k.photo("gate and hedge")}
    names = {"Front garden.jpg": "Back garden.jpg", "Back garden.jpg": "Front garden.jpg"}
    return Job(
        "rename-garden-mixup-rambling",
        "hard",
        (
            "The estate agent just rang, and apparently I've labelled two of the photos the wrong way round, "
            "trust me. The one called Front garden is really the back garden and vice versa. Can you give each "
            "of them the other's name?"
        ),
        files | k.stubs("Kitchen.jpg", "Floor plan.pdf"),
        [k.placed(names)],
        k.do(k.put({names[n]: data for n, data in files.items()})),
        k.do(k.move(names)),
    )


def patterns() -> Job:
    names = {"4471_Aran jumper.pdf": "Aran jumper.pdf", "902_Baby bootees.pdf": "Baby bootees.pdf"}
    return k.moving(
        "rename-knitting-patterns-misspelt",
        "medium",
        "take the numbers and undescore off the begining of my kniting patern names",
        names | {"15830_Socks 4 ply.pdf": "Socks 4 ply.pdf"},
        k.stubs("Tea cosy.pdf", "yarn_stash.csv"),
    )


def chapters() -> Job:
    titles = {3: "Methods", 4: "Results", 5: "Discussion"}
    return k.moving(
        "rename-thesis-chapters-misspelt",
        "hard",
        "i droped chapter 2 so chapters 3 4 and 5 need there number in the file name lowerd by one, same titels",
        {f"Chapter {i} {t}.docx": f"Chapter {i - 1} {t}.docx" for i, t in titles.items()},
        k.stubs("Chapter 1 Introduction.docx", "Figure 3.png", "Bibliography.docx"),
    )


def umlauts() -> Job:
    return k.moving(
        "rename-umlaut-upload-foreign",
        "medium",
        "Das Bewerbungsportal nimmt keine Umlaute an. Bitte in den Dateinamen ä, ö und ü durch ae, oe und ue ersetzen.",
        {
            "Führerschein.jpg": "Fuehrerschein.jpg",
            "Zeugnis Universität Köln.pdf": "Zeugnis Universitaet Koeln.pdf",
            "Prüfungsbestätigung.pdf": "Pruefungsbestaetigung.pdf",
        },
        k.stubs("Lebenslauf.docx", "Anschreiben.docx"),
    )


def proofread() -> Job:
    return k.moving(
        "rename-proofread-articles-foreign",
        "medium",
        "Ajoute « _relu » à la fin du nom de chaque document Word, juste avant l'extension.",
        {f"{n}.docx": f"{n}_relu.docx" for n in ("Éditorial", "Fête du village", "Mot du trésorier")},
        k.stubs("Maquette.pdf", "Abonnés.xlsx", "clocher.jpg"),
    )


def policies() -> Job:
    return k.moving(
        "rename-approved-policies-except",
        "medium",
        "Remove 'DRAFT ' from the names of the policies, other than Safeguarding, which isn't approved yet.",
        {f"DRAFT {n} policy.docx": f"{n} policy.docx" for n in ("Complaints", "Hall hire", "Privacy")},
        k.stubs("DRAFT Safeguarding policy.docx", "Trustees.xlsx"),
    )


def notice() -> Job:
    text = "The lift will be out of service on 12 March.\nParcels can be left with the caretaker."
    return Job(
        "write-lift-notice-plain",
        "easy",
        "I need the notice about the lift as a PDF so that I can print it.",
        {"Lift notice.txt": text, "Bin days.txt": "Recycling is collected on Tuesdays."} | k.stubs("lobby.jpg"),
        [k.made("*.pdf", k.has("out of service", "caretaker"), k.lacks("Recycling"))],
        k.do(k.put({"Lift notice.pdf": k.pdf("Notice", text)})),
    )


def reorder() -> Job:
    low = [("Brake pads", 2), ("Chain oil", 0), ("Bar tape", 4)]
    enough = [("Inner tubes", 38), ("Bells", 5), ("Spokes", 120)]
    rows = [row for pair in zip(low, enough, strict=True) for row in pair]
    return Job(
        "write-reorder-sheet-plain",
        "hard",
        "Make a new spreadsheet called Reorder.xlsx of the parts with fewer than 5 in stock, and how many are left.",
        {"Workshop stock.csv": k.delimited([("Part", "In stock"), *rows])} | k.stubs("Supplier terms.pdf"),
        [k.made("Reorder.xlsx", k.table(low), k.lacks(*(part for part, _ in enough)))],
        k.do(k.put({"Reorder.xlsx": k.excel({"Reorder": [("Part", "In stock"), *low]})})),
        k.do(k.put({"Reorder.xlsx": k.excel({"Reorder": [("Part", "In stock"), *rows]})})),
    )


def sowing() -> Job:
    indoors = [("Crop", "Month"), ("Chilli", "February"), ("Tomato", "March"), ("Squash", "April")]
    outdoors = [("Crop", "Month"), ("Parsnip", "April"), ("Runner bean", "May")]
    return Job(
        "write-sowing-tab-terse",
        "medium",
        "sowing plan, Outdoors tab only -> csv",
        {"Sowing plan.xlsx": k.excel({"Indoors": indoors, "Outdoors": outdoors})} | k.stubs("beds.png"),
        [k.made("*.csv", k.table(outdoors[1:]), k.lacks("Chilli", "Tomato", "Squash"))],
        k.do(k.put({"Outdoors.csv": k.delimited(outdoors)})),
        k.do(k.put({"Outdoors.csv": k.delimited(indoors)})),
    )


def tracks() -> Job:
    songs = ("Paper Lanterns", "Last Bus Home", "Static", "Northbound")
    return Job(
        "write-demo-tracklist-terse",
        "medium",
        "tracklist.txt: names of the mp3s in Demo, one per line",
        k.stubs(*(f"Demo/{s}.mp3" for s in songs), "Demo/sleeve.png", "Soundcheck.mp3", "Gig dates.csv"),
        [k.made("*tracklist.txt", k.has(*songs), k.lacks("sleeve", "Soundcheck"))],
        k.do(k.put({"tracklist.txt": "\n".join(songs)})),
    )


def complaint() -> Job:
    notes = "Sofa from Nestwell, order 58214\nDelivered 3 May\nLeft armrest torn\nI want a replacement, not a voucher\n"
    letter = (
        "Dear Nestwell, the sofa from my order 58214 was delivered on 3 May with its left armrest torn. "
        "I would like a replacement rather than a voucher. Please let me know when you can bring it. Yours faithfully"
    )
    return Job(
        "write-sofa-complaint-rambling",
        "hard",
        (
            "I've been on hold to the sofa people three times now and I give up, I'm going to write to them. "
            "I jotted down what happened in the sofa notes but I'm too cross to be polite. Could you turn that "
            "into a proper letter in Word, with the order number and what I want done about it?"
        ),
        {"sofa notes.txt": notes} | k.stubs("living room.jpg", "Car insurance.pdf"),
        [k.made("*.docx", k.has("58214", "armrest|arm rest", "replace", "Dear|To whom|Hello"), k.words(30, 500))],
        k.do(k.put({"Complaint.docx": k.word("Complaint", letter)})),
        k.do(k.put({"Complaint.docx": k.word("sofa notes", notes)})),
    )


def handout() -> Job:
    slides = {
        "Burns": "Cool under running water for twenty minutes",
        "Choking": "Give five sharp back blows",
        "Nosebleeds": "Lean forward and pinch the soft part",
    }
    return Job(
        "write-first-aid-handout-rambling",
        "medium",
        (
            "I'm doing the first aid talk for the scouts tonight and I've only now heard that the hut's projector "
            "is broken. Never mind, they can have it on paper. Would you get the wording off my slides and into "
            "a Word document I can hand round?"
        ),
        {"First aid talk.pptx": k.deck(slides)} | k.stubs("Camp consent form.pdf", "badge.png"),
        [k.made("*.docx", k.in_order("running water", "back blows", "pinch"))],
        k.do(k.put({"Handout.docx": k.word("First aid", *(f"{t}: {p}" for t, p in slides.items()))})),
    )


def menu() -> Job:
    link = "https://harbourcafe.example/menu"
    return Job(
        "write-cafe-menu-code-misspelt",
        "easy",
        f"can u make a qr cod pictur for {link} to stick on the tabels",
        k.stubs("Menu.pdf", "logo.png", "Staff rota.xlsx"),
        [k.made("*.png", k.link_qr(link))],
        k.do(k.put({"Menu QR.png": k.qr_png(link)})),
    )


def babysitting() -> Job:
    rows = [("Okafor", 24), ("Lind", 31.5), ("Okafor", 18), ("Ferro", 40), ("Lind", 27), ("Ferro", 12.5)]
    sums = list(k.totals(rows).items())
    return Job(
        "write-babysitting-totals-misspelt",
        "hard",
        "make an excell file showing how much i ernt from each famly in totel, one line per famly",
        {"babysitting.csv": k.delimited([("Family", "Earned"), *rows])} | k.stubs("first aid certificate.pdf"),
        [k.made("*.xlsx", k.table(sums, spare=10))],
        k.do(k.put({"Earnings.xlsx": k.excel({"Totals": [("Family", "Earned"), *sums]})})),
        k.do(k.put({"Earnings.xlsx": k.excel({"Totals": [("Family", "Earned"), *rows]})})),
    )


def recipes() -> Job:
    dishes = {
        "Caldo verde": "Cortar a couve em tiras muito finas.",
        "Arroz doce": "Polvilhar com canela antes de servir.",
        "Pataniscas": "Desfiar o bacalhau e envolver no polme.",
    }
    return Job(
        "write-family-cookbook-foreign",
        "hard",
        "Junta as receitas da pasta Receitas da avó num só PDF, para eu oferecer à família.",
        {f"Receitas da avó/{t}.docx": k.word(t, p) for t, p in dishes.items()}
        | {"Lista de compras.docx": k.word("Compras", "Detergente e pilhas.")},
        [k.made("*.pdf", k.has("couve", "canela", "bacalhau"), k.lacks("Detergente"))],
        k.do(k.put({"Receitas.pdf": k.pdf("Receitas da avó", *(f"{t}: {p}" for t, p in dishes.items()))})),
    )


def worksheet() -> Job:
    kept = ("Fractions warm-up", k.PAGE_BREAK, "Sharing pizzas", k.PAGE_BREAK, "Challenge questions")
    return Job(
        "write-pupil-worksheet-except",
        "medium",
        "Save a pupils' copy of the fractions worksheet with every page except the last, which has the answers.",
        {"Fractions worksheet.pdf": k.pdf(*kept, k.PAGE_BREAK, "Answer key")} | k.stubs("Spelling list.pdf"),
        [k.made("*.pdf", k.page_count(3, 3), k.in_order("warm-up", "pizzas", "Challenge"), k.lacks("Answer key"))],
        k.do(k.put({"Fractions for pupils.pdf": k.pdf(*kept)})),
        k.do(k.copy({"Fractions worksheet.pdf": "Fractions for pupils.pdf"})),
    )


def mailing() -> Job:
    unsubscribed = {"ilse": "no", "kofi": "yes", "mina": "no", "piet": "no", "rosa": "yes", "theo": "no"}
    rows = [(n.title(), f"{n}@post.example", gone) for n, gone in unsubscribed.items()]
    kept = [address for _, address, gone in rows if gone == "no"]
    dropped = [address for _, address, gone in rows if gone == "yes"]
    return Job(
        "write-film-club-addresses-except",
        "hard",
        "Put the film club's email addresses in a text file for me, except for people who have unsubscribed.",
        {"Film club.xlsx": k.excel({"Members": [("Name", "Email", "Unsubscribed"), *rows]})}
        | k.stubs("Spring programme.pdf"),
        [k.made("*.txt", k.has(*kept), k.lacks(*dropped))],
        k.do(k.put({"Addresses.txt": "\n".join(kept)})),
        k.do(k.put({"Addresses.txt": "\n".join(kept + dropped)})),
    )


RENAME = [tenancy, manuals, sold, episodes, bakery, swapped, patterns, chapters, umlauts, proofread, policies]
WRITE = [notice, reorder, sowing, tracks, complaint, handout, menu, babysitting, recipes, worksheet, mailing]

JOBS = [*NUMBERS, *(job() for job in (*RENAME, *WRITE))]
