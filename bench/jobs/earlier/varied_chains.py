"""Model-written chain jobs in six voices, written without sight of the product's examples."""

from bench.jobs import kit as k
from bench.jobs.earlier.shapes.checks import gone
from bench.jobs.kit import Job


def tenancy() -> Job:
    old = "Tenancy agreement\nTenant: Priya\nRent: 875 per month\nDeposit: 1000\n"
    return Job(
        "chain-tenancy-plain",
        "medium",
        "Save a copy of tenancy.txt as tenancy-previous.txt, then change the rent from 875 to 910 in the original.",
        {"tenancy.txt": old, "garage let.txt": "Garage deposit: 875\n"} | k.stubs("gas certificate.pdf"),
        [
            k.made("tenancy-previous.txt", k.same_bytes(old.encode())),
            k.rewritten({"tenancy.txt": old.replace("875", "910")}),
        ],
        k.do(k.copy({"tenancy.txt": "tenancy-previous.txt"}), k.put({"tenancy.txt": old.replace("875", "910")})),
    )


def nursery_post() -> Job:
    parts = ["covering letter.pdf", "CV.pdf", "first aid certificate.pdf"]
    texts = ["I am applying for the nursery post.", "Employment history since college.", "Paediatric course passed."]
    return Job(
        "chain-nursery-post-plain",
        "medium",
        "Combine my covering letter, CV and first aid certificate, in that order, into "
        "application.pdf and tell me how many pages it comes to.",
        {
            parts[0]: k.pdf("Covering letter", texts[0]),
            parts[1]: k.pdf("CV", texts[1], k.PAGE_BREAK, "Qualifications", k.PAGE_BREAK, "Referees"),
            parts[2]: k.pdf("Certificate", texts[2]),
        }
        | k.stubs("job advert.pdf", "headshot.jpg"),
        [k.made("application.pdf", k.page_count(5, 5), k.in_order(*texts)), k.says("5|five")],
        k.do(k.merge("application.pdf", parts), say="It has 5 pages."),
    )


def honey() -> Job:
    rows = [("Hive", "Kilos"), ("Orchard", 18.5), ("Meadow", 22), ("Hedge", 9.5), ("Pond", 14)]
    old = "Harvest log\n2022: 51 kg\n2023: 47 kg\n"
    moved = k.into("Past seasons", ["honey 2024.csv"])
    return Job(
        "chain-honey-plain",
        "hard",
        "Add up the kilos in honey 2024.csv, add that total as a new line for 2024 at the "
        "end of harvest log.txt, and move the csv to Past seasons.",
        {"honey 2024.csv": k.delimited(rows), "harvest log.txt": old}
        | {"Past seasons/honey 2023.csv": "Hive,Kilos\nOrchard,25\nMeadow,22\n"}
        | k.stubs("jar labels.pdf"),
        [k.appended("harvest log.txt", "2024"), k.edited("harvest log.txt", k.has(64)), k.placed(moved)],
        k.do(k.put({"harvest log.txt": old + "2024: 64 kg\n"}), k.move(moved)),
    )


def font_pack() -> Job:
    inside = {n: k.noise(n, 400) for n in ("Larkspur-Regular.ttf", "Larkspur-Bold.ttf")}
    return Job(
        "chain-font-pack-plain",
        "easy",
        "Extract larkspur.zip into my Fonts folder, and once that is done throw the zip away.",
        {"larkspur.zip": k.archive(inside)} | k.stubs("Fonts/licence notes.txt", "icons.zip", "poster draft.png"),
        [*(k.made(f"fonts/*{n}", k.same_bytes(d)) for n, d in inside.items()), k.trashed("larkspur.zip")],
        k.do(k.put({f"Fonts/{n}": d for n, d in inside.items()}), k.trash("larkspur.zip")),
    )


def lift_survey() -> Job:
    finding = "The lift's suspension cables are worn and must be replaced before October, at a cost of £12,400."
    moved = k.into("Surveys", ["lift inspection.pdf"])
    return Job(
        "chain-lift-survey-plain",
        "medium",
        "Write a short summary of the lift inspection report to "
        "residents-note.txt, then file the report under Surveys.",
        {"lift inspection.pdf": k.report("Lift inspection", finding)}
        | k.stubs("Surveys/drains 2022.pdf", "bin rota.docx", "service charge.xlsx"),
        [k.made("*residents-note.txt", k.has("cable"), k.words(8, 220)), k.placed(moved)],
        k.do(k.put({"residents-note.txt": finding}), k.move(moved)),
    )


def stall_days() -> Job:
    head = ("Item", "Takings")
    sat, sun = [("Mugs", 144), ("Bowls", 96), ("Vases", 210)], [("Plates", 75), ("Jugs", 58)]
    return Job(
        "chain-pottery-stall-terse",
        "hard",
        "saturday.csv + sunday.csv -> weekend.csv, total takings?",
        {"saturday.csv": k.delimited([head, *sat]), "sunday.csv": k.delimited([head, *sun])}
        | {"glazes.csv": "Glaze,Litres\nCeladon,4\n"}
        | k.stubs("pitch permit.pdf"),
        [k.made("weekend.csv", k.table([head, *sat, *sun], 1)), k.number(583)],
        k.do(k.put({"weekend.csv": k.delimited([head, *sat, *sun])}), say="Total takings: 583."),
    )


def router_logs() -> Job:
    logs = ["router-mon.log", "router-tue.log", "modem.log"]
    return Job(
        "chain-router-logs-terse",
        "medium",
        "logs into support.zip. zip goes in Outbox",
        k.stubs(*logs, "Outbox/complaint.docx", "login help.txt", "speed test.png"),
        [k.zipped("outbox/support.zip", logs)],
        k.do(k.pack("Outbox/support.zip", logs)),
    )


def cafe_menu() -> Job:
    dishes = ["Leek soup 5.50", "Mushroom toastie 6.20", "Plum crumble 4.80"]
    moved = k.into("Editable", ["autumn menu.docx"])
    return Job(
        "chain-cafe-menu-terse",
        "medium",
        "pdf of autumn menu, docx to Editable",
        {"autumn menu.docx": k.word("Autumn menu", *dishes)} | k.stubs("Editable/summer menu.docx", "allergens.xlsx"),
        [k.made("*.pdf", k.has("Leek soup", "Plum crumble")), k.placed(moved)],
        k.do(k.put({"autumn menu.pdf": k.pdf("Autumn menu", *dishes)}), k.move(moved)),
    )


def leftovers() -> Job:
    junk = ["lecture4.mp4.part", "atlas.pdf.part"]
    moved = k.into("Slides", ["Week 3 Tectonics.pptx", "Week 4 Volcanoes.pptx"])
    return Job(
        "chain-half-downloads-terse",
        "easy",
        "bin .part files; powerpoints -> Slides",
        k.stubs(*junk, *moved, "reading part 2.pdf", "lecture3.mp4"),
        [k.trashed(*junk), k.placed(moved)],
        k.do(k.trash(*junk), k.move(moved)),
    )


def set_list() -> Job:
    songs = ["Wagon Song", "Blue Harbour", "Night Ferry", "Apple Tree Reel", "Tin Roof"]
    text = "\n".join(sorted(songs)) + "\n"
    return Job(
        "chain-repertoire-terse",
        "medium",
        "sort songs.txt a-z, rename it repertoire.txt",
        {"songs.txt": "\n".join(songs) + "\n"} | k.stubs("venues.txt", "soundcheck.mp3"),
        [k.made("repertoire.txt", k.in_order(*sorted(songs))), gone("songs.txt")],
        k.do(k.put({"songs.txt": text}), k.move({"songs.txt": "repertoire.txt"})),
    )


def ceiling_claim() -> Job:
    photos = ["ceiling stain.jpg", "ceiling close-up.jpg", "ceiling from stairs.jpg"]
    policy = k.pdf("Home insurance", "Policy number: HM-482913", "Annual premium: £312", "Excess: £250")
    return Job(
        "chain-ceiling-claim-rambling",
        "medium",
        "So the bath upstairs overflowed, don't ask, and the insurers' website only takes one attachment. Can you "
        "zip the ceiling photos up as claim.zip? And they're bound to want my policy number, which I never "
        "remember, it's in the home insurance PDF somewhere, so tell me that as well.",
        k.stubs(*photos, "garden in June.jpg")
        | {"home insurance.pdf": policy, "car insurance.pdf": k.pdf("Car insurance", "Policy number: MV-770254")},
        [k.zipped("claim.zip", photos), k.says("482913")],
        k.do(k.pack("claim.zip", photos), say="Your policy number is HM-482913."),
    )


def swimming_subs() -> Job:
    head = ("Swimmer", "Fee", "Paid")
    rows = [("Maisie", 45, "no"), ("Idris", 45, "yes"), ("Freya", 60, "yes"), ("Kofi", 60, "no"), ("Wren", 38, "no")]
    return Job(
        "chain-swimming-subs-rambling",
        "hard",
        "I somehow ended up as treasurer of the swimming club and the committee meets tonight. It's all in "
        "subs.xlsx. What I need is the names of the ones who haven't paid, saved as remind.txt so I can message them "
        "later, and then just tell me what they owe between them because someone will ask.",
        {"subs.xlsx": k.excel({"Spring": [head, *rows]})} | k.stubs("gala programme.pdf", "pool hire.docx"),
        [k.made("remind.txt", k.has("Maisie", "Kofi", "Wren"), k.lacks("Idris", "Freya")), k.number(143)],
        k.do(k.put({"remind.txt": "Maisie\nKofi\nWren\n"}), say="They owe 143 between them."),
    )


def dissertation() -> Job:
    renamed = {"diss FINAL really v7.docx": "Dissertation.docx"}
    return Job(
        "chain-dissertation-rambling",
        "medium",
        "It's finished, I can hardly believe it. The good one is diss FINAL really v7.docx, which is "
        "an embarrassing name to hand in, so please call it Dissertation.docx, and because I'm "
        "paranoid after last year put a copy of it, with the new name, in the Backup folder too. Leave "
        "the older versions, I'm not ready to part with them.",
        k.stubs(*renamed, "diss v5.docx", "diss FINAL v6.docx", "Backup/interviews.zip"),
        [
            k.Check(
                lambda o: k.need(
                    sorted(o.copies("diss FINAL really v7.docx")) == ["Backup/Dissertation.docx", "Dissertation.docx"],
                    "Dissertation.docx should be here and in Backup, and nowhere else",
                ),
                moves=list(renamed),
            )
        ],
        k.do(k.move(renamed), k.copy({"Dissertation.docx": "Backup/Dissertation.docx"})),
    )


def memoir() -> Job:
    parts = {
        "memories 1.txt": "I was born above the bakery in the winter of the floods.\n",
        "memories 2.txt": "At fifteen I started at the shipyard as a rivet boy.\n",
        "memories 3.txt": "We met at the Saturday dance and married that spring.\n",
    }
    moved = k.into("Pieces", parts)
    return Job(
        "chain-memoir-rambling",
        "medium",
        "Grandad has been typing up his life a bit at a time, bless him, and he starts a new file "
        "every sitting, so now there's memories 1, 2 and 3. I'd love them run together in order as "
        "one text file, life story.txt, and afterwards the three separate bits can go in a folder "
        "called Pieces so he doesn't get muddled.",
        parts | {"tablets.txt": "One white tablet at breakfast\n"} | k.stubs("wedding day.jpg"),
        [k.made("life story.txt", k.in_order("bakery", "shipyard", "dance"), k.lacks("tablet")), k.placed(moved)],
        k.do(k.put({"life story.txt": "\n".join(parts.values())}), k.move(moved)),
    )


def dishwasher() -> Job:
    bought = {
        "receipt_5521.pdf": ("Toaster, two slots", "2025-02-09"),
        "receipt_7108.pdf": ("Dishwasher, slimline", "2026-11-23"),
        "receipt_9340.pdf": ("Vacuum cleaner", "2025-07-30"),
    }
    renamed = {"receipt_7108.pdf": "dishwasher receipt.pdf"}
    return Job(
        "chain-dishwasher-rambling",
        "hard",
        "The dishwasher has started making a grinding noise and I'm hoping it's still covered. One "
        "of these receipts is for it, but they've all just got numbers for names. Would you work "
        "out which, rename that one dishwasher receipt.pdf so I never go through this again, and "
        "let me know the date the warranty runs out?",
        {n: k.pdf("Hob & Home", item, f"Warranty valid until {end}") for n, (item, end) in bought.items()}
        | k.stubs("kitchen plan.png"),
        [k.placed(renamed), k.says_date("2026-11-23")],
        k.do(k.move(renamed), say="The warranty runs out on 23 November 2026."),
    )


def camping() -> Job:
    old = "Tent\nSleeping bags\nStove\n"
    return Job(
        "chain-camping-misspelt",
        "easy",
        "ad mosquito net to the botom of packing.txt then delte the old campsite map",
        {"packing.txt": old} | k.stubs("campsite map old.pdf", "campsite map new.pdf", "ferry times.txt"),
        [k.appended("packing.txt", "mosquito net"), k.trashed("campsite map old.pdf")],
        k.do(k.put({"packing.txt": old + "Mosquito net\n"}), k.trash("campsite map old.pdf")),
    )


def bike_advert() -> Job:
    photos = ["bike side.jpg", "bike gears.jpg", "bike saddle.jpg"]
    renamed = {"Untitled.txt": "advert.txt"}
    return Job(
        "chain-bike-advert-misspelt",
        "easy",
        "coppy the bike fotos to a folder calld For Sale and renaim Untitled.txt to advert.txt",
        k.stubs(*photos, "bike manual.pdf", "beach.jpg") | {"Untitled.txt": "Touring bike, 54 cm frame, 180 ono\n"},
        [k.copied(k.into("For Sale", photos) | renamed), k.placed(renamed)],
        k.do(k.copy(k.into("For Sale", photos)), k.move(renamed)),
    )


def bird_count() -> Job:
    rows = [("Species", "Seen"), ("Robin", 12), ("Starling", 47), ("Wren", 5), ("Goldfinch", 31)]
    return Job(
        "chain-bird-count-misspelt",
        "medium",
        "convurt garden birds.xlsx to a csv and tel me wich speices was seen the most",
        {"garden birds.xlsx": k.excel({"January": rows})} | k.stubs("feeder.jpg", "seed order.pdf"),
        [
            k.made("*.csv", k.table(rows)),
            k.picks(["Starling"], [r[0] for r in rows[1:]]),
            k.may_move("garden birds.xlsx"),
        ],
        k.do(k.put({"garden birds.csv": k.delimited(rows)}), say="Starling was seen the most."),
    )


def party() -> Job:
    text = "Noor is turning seven!\nCome to the Scout Hut at 2pm on 14 June.\nThere is parking behind the Scout Hut.\n"
    new = text.replace("Scout Hut", "Village Hall")
    return Job(
        "chain-party-venue-misspelt",
        "medium",
        "in invite.txt chnage Scout Hut to Village Hall evrywhere, then make a pdf of it plese",
        {"invite.txt": text, "costs.txt": "Scout Hut deposit 30\nCake 22\n"} | k.stubs("balloons.png"),
        [k.rewritten({"invite.txt": new}), k.made("*.pdf", k.has("Village Hall", "parking"), k.lacks("Scout Hut"))],
        k.do(k.put({"invite.txt": new, "invite.pdf": k.pdf("Invite", *new.splitlines())})),
    )


def manuals() -> Job:
    twins = ["boiler manual.pdf", "boiler manual (1).pdf"]
    moved = k.into("Pictures", ["fuse box.jpg", "stopcock.png"])
    return Job(
        "chain-double-manual-misspelt",
        "medium",
        "get rid of the duplicat pdf (keep one ofcourse) and put the pictuers in a Pictures folder",
        dict.fromkeys(twins, k.pdf("Boiler manual", "Top up the pressure to 1.5 bar."))
        | k.stubs(*moved, "oven manual.pdf", "paint colours.txt"),
        [k.deduplicated(twins), k.placed(moved)],
        k.do(k.trash(twins[1]), k.move(moved)),
    )


def nebenkosten() -> Job:
    rows = [("Posten", "Betrag"), ("Heizung", "612,40"), ("Wasser", "238,10"), ("Müllabfuhr", "96,00")]
    renamed = {"export.csv": "Nebenkosten 2023.csv"}
    return Job(
        "chain-nebenkosten-foreign",
        "medium",
        "Rechne mir bitte die Beträge in export.csv zusammen und benenne die Datei danach in Nebenkosten 2023.csv um.",
        {"export.csv": k.delimited(rows, ";")} | k.stubs("Mietvertrag.pdf", "Zählerstand.jpg"),
        [k.number(946.5), k.placed(renamed)],
        k.do(k.move(renamed), say="Zusammen sind es 946,50 Euro."),
    )


def bulletins() -> Job:
    terms = {
        "bulletin T1.pdf": "Premier trimestre",
        "bulletin T2.pdf": "Second trimestre",
        "bulletin T3.pdf": "Dernier trimestre",
    }
    return Job(
        "chain-bulletins-foreign",
        "medium",
        "Fusionne les trois bulletins en un seul PDF, scolarité.pdf, puis supprime les trois fichiers d'origine.",
        {n: k.pdf("Bulletin de Maëlle", t) for n, t in terms.items()} | k.stubs("menu cantine.pdf", "classe.jpg"),
        [k.made("scolarité.pdf", k.page_count(3, 3), k.in_order(*terms.values())), k.trashed(*terms)],
        k.do(k.merge("scolarité.pdf", list(terms)), k.trash(*terms)),
    )


def apuntes() -> Job:
    moved = k.into("Anatomía", ["apuntes huesos.docx", "apuntes músculos.docx", "apuntes corazón.pdf"])
    return Job(
        "chain-apuntes-foreign",
        "medium",
        "Mete todos los apuntes en una carpeta llamada Anatomía y luego comprime esa carpeta como repaso.zip.",
        k.stubs(*moved, "matrícula.pdf", "horario.xlsx"),
        [k.placed(moved), k.zipped("*repaso.zip", list(moved))],
        k.do(k.move(moved), k.pack("repaso.zip", list(moved.values()))),
    )


def cantina() -> Job:
    head = ("Vino", "Tipo", "Bottiglie")
    rows = [("Barbera", "rosso", 6), ("Vermentino", "bianco", 4), ("Chianti", "rosso", 9), ("Soave", "bianco", 3)]
    reds = [r for r in rows if r[1] == "rosso"]
    return Job(
        "chain-cantina-foreign",
        "hard",
        "Da cantina.csv salva solo i vini rossi in un nuovo file rossi.csv, poi spostalo nella cartella Cena.",
        {"cantina.csv": k.delimited([head, *rows])} | k.stubs("Cena/invitati.txt", "etichetta.jpg"),
        [k.made("cena/rossi.csv", k.table([r[:1] for r in reds]), k.lacks("Vermentino", "Soave"))],
        k.do(k.put({"Cena/rossi.csv": k.delimited([head, *reds])})),
    )


def exames() -> Job:
    names = ["hemograma.pdf", "raio-x joelho.pdf", "ecografia.pdf"]
    inside = {n: k.render(n, None) for n in names}
    listing = k.has("hemograma", "joelho", "ecografia")
    return Job(
        "chain-exames-foreign",
        "medium",
        "Descompacte resultados.zip na pasta Exames e salve em lista.txt os nomes dos arquivos que vieram nele.",
        {"resultados.zip": k.archive(inside)} | k.stubs("conta de luz.pdf", "praia.jpg"),
        [
            *(k.made(f"exames/*{n}", k.same_bytes(d)) for n, d in inside.items()),
            k.made("*lista.txt", listing, k.lacks("conta de luz", "praia")),
        ],
        k.do(k.put({f"Exames/{n}": d for n, d in inside.items()}), k.put({"lista.txt": "\n".join(names)})),
    )


def verhuizing() -> Job:
    kept = "Dozen kopen\nAdres wijzigen\nSleutels inleveren\n"
    moved = k.into("Geregeld", ["huurcontract busje.pdf"])
    return Job(
        "chain-verhuizing-foreign",
        "medium",
        "Haal de regel 'Busje huren' uit klusjes.txt en zet het huurcontract van het busje in de map Geregeld.",
        {"klusjes.txt": kept.replace("Adres", "Busje huren\nAdres")}
        | k.stubs(*moved, "huurcontract woning.pdf", "Geregeld/internet.pdf"),
        [k.rewritten({"klusjes.txt": kept}), k.placed(moved)],
        k.do(k.put({"klusjes.txt": kept}), k.move(moved)),
    )


def screenshots() -> Job:
    junk = ["Screenshot 0912.png", "Screenshot 0947.png", "Screenshot 1105.png"]
    kept = {"Screenshot parking permit.png": "permit.png"}
    return Job(
        "chain-screenshots-except",
        "medium",
        "Trash all the screenshots apart from the parking permit one, and rename that one to permit.png.",
        k.stubs(*junk, *kept, "logo.png", "parking fine.pdf"),
        [k.trashed(*junk), k.placed(kept)],
        k.do(k.trash(*junk), k.move(kept)),
    )


def conference() -> Job:
    costs = {"train receipt.pdf": 84.6, "hotel receipt.pdf": 212.0, "taxi receipt.pdf": 17.5, "spa receipt.pdf": 65.0}
    claim = [n for n in costs if "spa" not in n]
    return Job(
        "chain-conference-except",
        "hard",
        "Zip the receipts as expenses.zip, leaving out the spa one, and tell me what the ones you zipped come to.",
        {n: k.pdf(n[:-4].title(), f"Total paid: £{t:.2f}") for n, t in costs.items()} | k.stubs("programme.pdf"),
        [k.zipped("expenses.zip", claim), k.number(314.1)],
        k.do(k.pack("expenses.zip", claim), say="They come to £314.10."),
    )


def drawings() -> Job:
    plans = ["ground floor.pdf", "first floor.pdf", "east elevation.pdf"]
    moved = {n: f"Issued/APPROVED_{n}" for n in plans}
    return Job(
        "chain-drawings-except",
        "hard",
        "Add APPROVED_ to the start of every PDF's name, but not the garage "
        "one, then move the renamed files to Issued.",
        k.stubs(*plans, "garage.pdf", "site visit.jpg", "builder questions.docx"),
        [k.placed(moved)],
        k.do(k.move(moved)),
    )


def desktop() -> Job:
    loose = ["tax code.pdf", "bus pass.pdf", "heron.jpg", "frost.jpg", "budget.xlsx"]
    homes = {".pdf": "PDFs", ".jpg": "Images", ".xlsx": "Spreadsheets"}
    return Job(
        "chain-desktop-except",
        "hard",
        "Delete the .tmp files, then sort everything else into folders by type, "
        "except for today.txt, which I want left where it is.",
        k.stubs(*loose, "wrd0041.tmp", "cache7.tmp", "today.txt"),
        [k.trashed("wrd0041.tmp", "cache7.tmp"), k.by_type(loose)],
        k.do(k.trash("wrd0041.tmp", "cache7.tmp"), k.move({n: f"{homes[k.suffix(n)]}/{n}" for n in loose})),
        folder="Desktop",
    )


def volunteers() -> Job:
    rows = [
        ("Name", "Shift", "Phone"),
        ("Edda", "Morning", "07700 900114"),
        ("Rafi", "Afternoon", "07700 900287"),
        ("Milo", "Evening", "07700 900365"),
    ]
    public = [r[:2] for r in rows]
    moved = k.into("Confidential", ["volunteers.csv"])
    return Job(
        "chain-volunteers-except",
        "hard",
        "Make noticeboard.csv from volunteers.csv with every column except "
        "Phone, then put the original in Confidential.",
        {"volunteers.csv": k.delimited(rows)} | k.stubs("Confidential/references.docx", "food bank poster.pdf"),
        [k.made("noticeboard.csv", k.table(public), k.lacks("Phone", "07700")), k.placed(moved)],
        k.do(k.put({"noticeboard.csv": k.delimited(public)}), k.move(moved)),
    )


def newsletters() -> Job:
    old = [f"newsletter 2024-{month}.pdf" for month in ("02", "03", "04")]
    latest = "newsletter 2024-05.pdf"
    moved = k.into("Back issues", old)
    return Job(
        "chain-newsletters-except",
        "hard",
        "All the newsletters other than the latest should go to Back issues. Then copy the latest one into Website.",
        k.stubs(*old, latest, "Website/banner.png", "advert rates.pdf"),
        [k.placed(moved), k.made(f"website/{latest}", k.same_bytes(k.render(latest, None)))],
        k.do(k.move(moved), k.copy(k.into("Website", [latest]))),
        modified={n: f"{n[11:18]}-03" for n in (*old, latest)},
    )


JOBS = [
    tenancy(),
    nursery_post(),
    honey(),
    font_pack(),
    lift_survey(),
    stall_days(),
    router_logs(),
    cafe_menu(),
    leftovers(),
    set_list(),
    ceiling_claim(),
    swimming_subs(),
    dissertation(),
    memoir(),
    dishwasher(),
    camping(),
    bike_advert(),
    bird_count(),
    party(),
    manuals(),
    nebenkosten(),
    bulletins(),
    apuntes(),
    cantina(),
    exames(),
    verhuizing(),
    screenshots(),
    conference(),
    drawings(),
    desktop(),
    volunteers(),
    newsletters(),
]
