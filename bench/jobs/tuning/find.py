"""Model-written find jobs, for tuning."""

from bench.jobs import kit as k
from bench.jobs.kit import Job

JOBS = [
    Job(
        "find-passport-expiry-plain",
        "easy",
        "When does my passport expire? It's in the travel documents note.",
        {
            "Travel documents.txt": (
                "Driving licence: valid until 3 May 2029\nPassport: issued 18 August 2021, expires 17 August 2031\n"
            )
        }
        | k.stubs("Málaga hotel.pdf")
        | {"work notes.txt": "\n\n".join(k.padding("passport", 5))},
        [k.says_date("2031-08-17")],
        k.reply("On 17 August 2031."),
    ),
    Job(
        "find-birth-certificate-plain",
        "easy",
        "Which folder is Léa's birth certificate in?",
        k.stubs(
            "Family/Official papers/Birth_Certificate_Léa.pdf",
            "Family/School/Swimming certificate Léa.pdf",
            "Car/service.pdf",
            "birthday list.txt",
        )
        | {"Admin notes.txt": "\n\n".join(k.padding("birth-cert", 5))},
        [k.says("Official papers")],
        k.reply("Family/Official papers."),
    ),
    Job(
        "find-oldest-backup-terse",
        "medium",
        "oldest zip by modified date?",
        k.stubs("laptop.zip", "old phone.zip", "Website.ZIP", "mailbox.zip", "readme.txt")
        | {"office notes.txt": "\n\n".join(k.padding("oldest-backup", 5))},
        [k.picks(["Website"], ["laptop", "old phone", "mailbox"])],
        k.reply("Website.ZIP"),
        modified={
            "laptop.zip": "2022-03-09",
            "old phone.zip": "2021-07-14",
            "Website.ZIP": "2019-11-02",
            "mailbox.zip": "2023-05-30",
            "readme.txt": "2018-02-01",
        },
    ),
    Job(
        "find-tahini-recipes-misspelt",
        "medium",
        "wich of my recipies use tahini",
        {
            "Hummus.txt": "chickpeas, tahini, lemon\n",
            "Dal.txt": "lentils, cumin, ghee\n",
            "Mains/Roast cauliflower.docx": k.word("Roast cauliflower", "Roast, then drizzle with Tahini."),
            "Mains/Risotto.txt": "rice, stock, parmesan\n",
            "Baking/Brownies.md": "cocoa, eggs, 3 tbsp tahini\n",
        },
        [k.picks(["Hummus", "cauliflower", "Brownies"], ["Dal", "Risotto"], spare=0)],
        k.reply("Hummus, Roast cauliflower and Brownies."),
    ),
    Job(
        "find-insurance-excess-foreign",
        "medium",
        "Quel est le montant de la franchise en cas de dégât des eaux dans mon assurance habitation ?",
        {
            "Assurance habitation.pdf": k.pdf(
                "Assurance habitation",
                "Cotisation annuelle : 312 €.",
                k.PAGE_BREAK,
                [("Garantie", "Franchise"), ("Vol", "150 €"), ("Dégât des eaux", "275 €"), ("Incendie", "400 €")],
            ),
            "Assurance auto.pdf": k.pdf("Assurance auto", "Franchise : 500 €."),
        }
        | {"Compte rendu.txt": "\n\n".join(k.padding("insurance-excess", 5))},
        [k.number(275, among=10)],
        k.reply("275 €."),
    ),
    Job(
        "find-largest-attachment-except",
        "medium",
        "What's the largest file here, leaving out the videos?",
        {
            n: k.noise(n, s)
            for n, s in {
                "parade.mp4": 900_000,
                "Concert.MP4": 700_000,
                "contacts.bak": 420_000,
                "interview.mp3": 260_000,
            }.items()
        }
        | k.stubs("tickets.pdf", "crème.png")
        | {"club minutes.txt": "\n\n".join(k.padding("largest-att", 5))},
        [k.says("contacts.bak", limit=400)],
        k.reply("contacts.bak, 420 kB."),
    ),
    Job(
        "find-pilot-slide-terse",
        "medium",
        "roadmap deck: who owns the warehouse pilot?",
        {
            "Roadmap.pptx": k.deck(
                {
                    "Overview": "Three projects this year",
                    "Web shop": "Owner: Ingrid Sol",
                    "Warehouse pilot": "Starts in May. Owner: Kwame Boateng",
                    "Returns": "Owner: Luc Petit",
                }
            )
        }
        | k.stubs("warehouse.jpg"),
        [k.says("Kwame|Boateng", limit=400)],
        k.reply("Kwame Boateng."),
    ),
    Job(
        "find-dishwasher-warranty-rambling",
        "hard",
        (
            "The dishwasher has started leaking, of course. I scanned all my receipts ages ago but never "
            "named them, so I've no idea which one it is. Can you tell me which scan is the dishwasher and "
            "what date its warranty runs out?"
        ),
        {
            f"Scans/scan_{4410 + i}.pdf": k.pdf("Receipt", f"Item: {item}", f"Warranty ends {9 + i} March 2028")
            for i, item in enumerate(["Kettle", "Washing machine", "Television", "Dishwasher SMV4", "Drill", "Fridge"])
        }
        | {"Residents meeting.txt": "\n\n".join(k.padding("dishwasher", 5))},
        [k.says("4413"), k.says_date("2028-03-12")],
        k.reply("scan_4413.pdf; the warranty ends 12 March 2028."),
    ),
    Job(
        "find-missing-payslip-misspelt",
        "hard",
        "i shoud have a payslip for evry month of 2023, wich month is missing?",
        k.stubs(
            *(f"Payslip_2023-{m:02}.pdf" for m in range(1, 13) if m != 8), "Payslip_2022-08.pdf", "Tax summary 2023.pdf"
        ),
        [k.says("Aug|2023-08|08-2023", limit=600)],
        k.reply("August 2023."),
    ),
    Job(
        "find-first-photo-foreign",
        "hard",
        "Quale di queste foto è stata scattata per prima? Guarda la data di scatto.",
        {
            f"{n}.jpg": k.photo(n, d)
            for n, d in {
                "arrivo": "2022-07-12",
                "cena": "2022-07-15",
                "faro": "2022-07-09",
                "mercato": "2022-07-20",
            }.items()
        }
        | k.stubs("biglietti.pdf"),
        [k.picks(["faro"], ["arrivo", "cena", "mercato"])],
        k.reply("faro.jpg, il 9 luglio 2022."),
    ),
    Job(
        "find-asbestos-surveys-except",
        "hard",
        "Which surveys mention asbestos? Skip the ones in Sold.",
        {
            "Alder Road.pdf": k.report("Survey", "The garage roof contains asbestos."),
            "Birch Lane.pdf": k.report("Survey", "Damp in the cellar."),
            "Flats/Canal Wharf.docx": k.word("Survey", *k.padding("wharf", 3), "Asbestos was found in the ceiling."),
            "Flats/Dover Court.docx": k.word("Survey", "The wiring is sound."),
            "Sold/Elm Close.pdf": k.report("Survey", "Asbestos pipe lagging."),
        },
        [k.picks(["Alder", "Canal"], ["Birch", "Dover", "Elm"], spare=0)],
        k.reply("Alder Road.pdf and Flats/Canal Wharf.docx."),
    ),
    Job(
        "find-missing-homework-plain",
        "hard",
        "Who on the class list has no essay in the Handed in folder?",
        {
            "Class list.csv": (
                "First name;Surname\nAmélie;Roux\nBen;Carter\nChidi;Eze\nDana;Wolski\nEmre;Yildiz\nFreya;Lund\n"
            )
        }
        | k.stubs(
            "Handed in/Roux_essay.docx",
            "Handed in/ben carter.pdf",
            "Handed in/Essay - Dana Wolski.docx",
            "Handed in/LUND Freya.pdf",
        ),
        [k.picks(["Chidi|Eze", "Emre|Yildiz"], ["Roux", "Carter", "Wolski", "Lund"])],
        k.reply("Chidi Eze and Emre Yildiz."),
    ),
    Job(
        "find-heaviest-folder-terse",
        "hard",
        "which subfolder uses most space",
        {
            n: k.noise(n, s)
            for n, s in {
                "Lectures/a.mp3": 300_000,
                "Lectures/b.mp3": 310_000,
                "Lectures/spring/c.mp3": 290_000,
                "Clips/match.mp4": 650_000,
                "Ringtones/x.mp3": 9_000,
                "Ringtones/y.mp3": 8_000,
            }.items()
        },
        [k.picks(["Lectures"], ["Clips", "Ringtones"])],
        k.reply("Lectures, 900 kB."),
    ),
    Job(
        "find-agm-date-foreign",
        "hard",
        "¿Para qué fecha quedó al final la junta de vecinos? Mira los correos guardados.",
        {
            "correo 1.txt": "Enviado: 2 de abril de 2024\nLa junta de vecinos será el 14 de mayo de 2024.\n",
            "correo 2.txt": "Enviado: 19 de abril de 2024\nLa junta de vecinos se aplaza al 28 de mayo de 2024.\n",
            "correo 3.txt": "Enviado: 25 de abril de 2024\nEl ascensor se revisará el 6 de junio de 2024.\n",
        }
        | {"notas del trabajo.txt": "\n\n".join(k.padding("agm-date", 5))},
        [k.says("28 de mayo|28 May|May 28|28th|28/05|28/5|2024-05-28")],
        k.reply("El 28 de mayo de 2024."),
    ),
]
