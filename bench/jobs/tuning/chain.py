"""Model-written chain jobs, for tuning."""

from bench.jobs import kit as k
from bench.jobs.kit import Job


def sheet_music() -> Job:
    songs = ["Ave Verum.pdf", "Cantique de Noël.pdf", "shenandoah_SATB.PDF"]
    moved = k.into("Choir", songs)
    return Job(
        "chain-sheet-music-plain",
        "easy",
        "Make a folder called Choir, move the three PDFs into it, and then put rehearsal-old.mp3 in the trash.",
        k.stubs(*songs, "rehearsal-old.mp3", "rehearsal-new.mp3", "lift share.txt"),
        [k.placed(moved), k.trashed("rehearsal-old.mp3")],
        k.do(k.move(moved), k.trash("rehearsal-old.mp3")),
    )


def wedding_guests() -> Job:
    head = ("Guest", "Meal", "Seats")
    rows = [
        ("Amélie Roux", "Vegetarian", 2),
        ("Tom Birch", "Beef", 3),
        ("Sunita Rao", "vegetarian", 4),
        ("Olu Bello", "Fish", 2),
        ("Hana Novak", "Vegetarian", 1),
    ]
    veg = [r for r in rows if r[1].lower() == "vegetarian"]
    return Job(
        "chain-caterer-plain",
        "hard",
        "Put the vegetarian rows of RSVPs.xlsx into a new file, caterer.csv, and tell me how many seats they add up to.",
        {"RSVPs.xlsx": k.excel({"Replies": [head, *rows]})} | k.stubs("venue contract.pdf", "first dance.mp3"),
        [k.made("caterer.csv", k.table([r[:1] for r in veg]), k.lacks("Birch", "Bello")), k.number(7)],
        k.do(k.put({"caterer.csv": k.delimited([head, *veg])}), say="They add up to 7 seats."),
    )


def voice_memos() -> Job:
    memos = ["Memo 014.mp3", "memo_015.MP3", "Idée refrain.mp3", "bass line.mp3", "Memo 021.mp3"]
    moved = k.into("Audio", memos)
    return Job(
        "chain-voice-memos-terse",
        "easy",
        "mp3s into Audio, tell me how many",
        k.stubs(*memos, "lyrics.docx", "gig clip.mp4"),
        [k.placed(moved), k.says("5|five")],
        k.do(k.move(moved), say="Moved 5 files."),
    )


def knitting() -> Job:
    inside = {
        "cardigan.pdf": k.pdf("Cardigan", "Cast on 96 stitches."),
        "yarn.txt": b"You will need 11 balls of merino DK.\n",
    }
    return Job(
        "chain-knitting-misspelt",
        "medium",
        "unzipp pattern_download.zip into a foldr called Cardigan and tell me how meny balls the yarn file says i need",
        {"pattern_download.zip": k.archive(inside)} | k.stubs("scarf.jpg", "dentist.txt"),
        [*(k.made(f"cardigan/*{n}", k.same_bytes(d)) for n, d in inside.items()), k.says("11|eleven")],
        k.do(k.put({f"Cardigan/{n}": d for n, d in inside.items()}), say="You need 11 balls."),
    )


def factures() -> Job:
    bills = {
        "doc_0412.pdf": ("Plomberie Garnier", 186.0),
        "doc_0413.pdf": ("Garage Lemoine", 420.0),
        "doc_0419.pdf": ("Plomberie Garnier", 94.8),
        "doc_0422.pdf": ("Jardins Morel", 150.0),
    }
    moved = k.into("Plombier", ["doc_0412.pdf", "doc_0419.pdf"])
    return Job(
        "chain-plombier-foreign",
        "hard",
        "Retrouve les factures de la Plomberie Garnier, range-les dans un dossier Plombier et dis-moi combien elles font au total.",
        {n: k.pdf(s, f"Facture {n[4:8]}", f"Total TTC : {t:.2f} EUR".replace(".", ",")) for n, (s, t) in bills.items()}
        | k.stubs("vacances été.jpg"),
        [k.placed(moved), k.number(280.8)],
        k.do(k.move(moved), say="Elles font 280,80 EUR au total."),
    )


def vet_letters() -> Job:
    letters = {
        "Scan_0031.pdf": "Patient: Biscuit. Booster vaccination given.",
        "Scan_0032.pdf": "Patient: Luna. Dental cleaning.",
        "Scan_0033.pdf": "Patient: Biscuit. Blood results are normal.",
        "Scan_0034.pdf": "Patient: Luna. Flea treatment.",
    }
    his = ["Scan_0031.pdf", "Scan_0033.pdf"]
    moved = k.into("Biscuit", his)
    return Job(
        "chain-vet-records-rambling",
        "hard",
        "The new vet wants Biscuit's history and of course I scanned both cats' paperwork in one go without naming anything. Could you see which scans are about Biscuit, join those into one PDF called Biscuit history.pdf right here, and then tuck those original scans away in a folder called Biscuit? Luna's can stay where they are.",
        {n: k.pdf("Riverside Vets", t) for n, t in letters.items()} | k.stubs("cats on sofa.jpg"),
        [
            k.made("biscuit history.pdf", k.page_count(2, 2), k.has("Booster", "Blood"), k.lacks("Luna")),
            k.placed(moved),
        ],
        k.do(k.merge("Biscuit history.pdf", his), k.move(moved)),
    )


def mileage() -> Job:
    script = 'import csv\n\nwith open("trips.csv") as source:\n    km = sum(int(row["km"]) for row in csv.DictReader(source))\nwith open("mileage.txt", "w") as out:\n    out.write(f"Distance: {km} km\\n")\n'
    return Job(
        "chain-mileage-terse",
        "medium",
        "run mileage.py, move the mileage.txt it makes to Expenses",
        {"mileage.py": script, "trips.csv": "to,km\nLeeds,118\nHull,204\nYork,65\n"}
        | k.stubs("Expenses/parking.pdf", "van.jpg"),
        [k.made("expenses/mileage.txt", k.has(387))],
        k.do(k.python("mileage.py"), k.move({"mileage.txt": "Expenses/mileage.txt"})),
    )


def payslips() -> Job:
    old = ["Payslip_2022-11.pdf", "payslip 2022-12.pdf"]
    new = k.into("Payslips", ["Payslip_2023-01.pdf", "Payslip_2023-02.pdf"])
    return Job(
        "chain-payslips-misspelt",
        "hard",
        "zip the 2022 payslipps as pay2022.zip, trash those orignals after, and move the 2023 payslips into a Payslips foldar",
        k.stubs(*old, *new, "Pension statement 2022.pdf", "holiday 2023.jpg"),
        [k.zipped("pay2022.zip", old), k.trashed(*old), k.placed(new)],
        k.do(k.pack("pay2022.zip", old), k.trash(*old), k.move(new)),
    )


def recetas() -> Job:
    moved = {"nuevo documento.txt": "Recetas/tortilla.txt"}
    return Job(
        "chain-tortilla-foreign",
        "easy",
        "Cambia el nombre de nuevo documento.txt a tortilla.txt, muévelo a Recetas y tira captura.png a la papelera.",
        {"nuevo documento.txt": "Tortilla: 6 huevos, 4 patatas, 1 cebolla\n"}
        | k.stubs("Recetas/gazpacho.txt", "captura.png", "cumpleaños.png"),
        [k.placed(moved), k.trashed("captura.png")],
        k.do(k.move(moved), k.trash("captura.png")),
    )


def essays() -> Job:
    moved = k.into("Marked", ["Okafor_essay.docx", "Lindqvist essay.docx", "DUBOIS-essay.docx"])
    return Job(
        "chain-essays-except",
        "hard",
        "Move every essay except Hartley's into Marked, list the file names you moved in Marked/returned.txt, and add the line 'Chase Hartley' to todo.txt.",
        k.stubs(*moved, "Hartley_essay.docx", "seating plan.docx") | {"todo.txt": "Book minibus\nPrint quizzes\n"},
        [
            k.placed(moved),
            k.made("marked/returned.txt", k.has("Okafor", "Lindqvist", "Dubois"), k.lacks("Hartley", "seating")),
            k.appended("todo.txt", "Chase Hartley"),
        ],
        k.do(
            k.move(moved),
            k.put(
                {"Marked/returned.txt": "\n".join(moved), "todo.txt": "Book minibus\nPrint quizzes\nChase Hartley\n"}
            ),
        ),
    )


def tickets() -> Job:
    moved = k.into("Lisbon", ["boarding pass.pdf", "Hotel São Bento.pdf"])
    return Job(
        "chain-trip-papers-rambling",
        "easy",
        "We fly on Saturday and I can never find anything at the airport, so would you make a Lisbon folder and put the boarding pass and the hotel PDF in there, oh and then bin setup_old.zip, no idea why I still have that.",
        k.stubs(*moved, "setup_old.zip", "council tax.pdf", "notes.txt"),
        [k.placed(moved), k.trashed("setup_old.zip")],
        k.do(k.move(moved), k.trash("setup_old.zip")),
    )


def roof_quotes() -> Job:
    quotes = {"Ashby Roofing.pdf": 4380, "Kestrel_quote.pdf": 3915, "McNair & Sons.pdf": 4720}
    moved = k.into("Declined", ["Ashby Roofing.pdf", "McNair & Sons.pdf"])
    return Job(
        "chain-roof-quotes-plain",
        "hard",
        "Check the three roof quotes, tell me the price of the cheapest, and move the other two into a folder called Declined.",
        {n: k.pdf(n[:-4], "Quote for re-tiling the roof", f"Total including VAT: £{t:,}.00") for n, t in quotes.items()}
        | k.stubs("loft leak.jpg"),
        [k.placed(moved), k.number(3915)],
        k.do(k.move(moved), say="Kestrel is cheapest at £3,915."),
    )


def kantine() -> Job:
    head = ("Artikel", "Aantal")
    rows = [("Koffie", 14), ("Thee", 9), ("Stroopwafels", 26)]
    moved = {"bestelling.csv": "Archief/bestelling.csv"}
    return Job(
        "chain-bestelling-foreign",
        "medium",
        "Maak van bestelling.csv een Excel-bestand en verplaats de csv daarna naar de map Archief.",
        {"bestelling.csv": k.delimited([head, *rows], ";")} | k.stubs("Archief/rooster.pdf", "sleutellijst.docx"),
        [k.made("*.xlsx", k.table([head, *rows])), k.placed(moved)],
        k.do(k.put({"bestelling.xlsx": k.excel({"Bestelling": [head, *rows]})}), k.move(moved)),
    )


def match_photos() -> Job:
    moved = {f"WhatsApp Image {n}.jpg": f"Match/{n}.jpg" for n in ("kickoff", "penalty", "Team huddle")}
    return Job(
        "chain-match-photos-except",
        "hard",
        "Take 'WhatsApp Image ' off the front of the photo names and move those photos to Match, all except the blurry one, which goes in the trash.",
        k.stubs(*moved, "WhatsApp Image blurry.jpg", "fixtures.pdf", "WhatsApp Chat with Coach.txt"),
        [k.placed(moved), k.trashed("WhatsApp Image blurry.jpg")],
        k.do(k.move(moved), k.trash("WhatsApp Image blurry.jpg")),
    )


JOBS = [
    sheet_music(),
    wedding_guests(),
    voice_memos(),
    knitting(),
    factures(),
    vet_letters(),
    mileage(),
    payslips(),
    recetas(),
    essays(),
    tickets(),
    roof_quotes(),
    kantine(),
    match_photos(),
]
