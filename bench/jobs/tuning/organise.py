"""Model-written organise jobs, for tuning."""

from bench.jobs import kit as k
from bench.jobs.kit import Job


def sheet_music() -> Job:
    return k.moving(
        "organise-sheet-music-plain",
        "easy",
        "Please put the PDFs in a folder called Sheet music.",
        k.into("Sheet music", ["Clair de lune.pdf", "Gymnopédie_1.PDF", "scales-grade4.pdf"]),
        k.stubs("practice log.txt", "recital.mp3"),
    )


def deck_back() -> Job:
    return k.moving(
        "organise-wrong-folder-plain",
        "easy",
        "I filed the vet bill under Car by mistake. Move it to Pets.",
        {"Car/Vet_bill_March.pdf": "Pets/Vet_bill_March.pdf"},
        k.stubs("Car/garage bill.pdf", "Car/MOT.pdf", "Pets/vaccination card.jpg"),
    )


def courses() -> Job:
    groups = {
        n: n[:6].upper()
        for n in [
            "BIO101 lab 1.docx",
            "BIO101_syllabus.pdf",
            "HIS210 essay.docx",
            "HIS210-sources.txt",
            "MAT150 problem set.pdf",
            "MAT150 formulas.png",
        ]
    }
    return Job(
        "organise-course-codes-terse",
        "medium",
        "one folder per course code, timetable stays put",
        k.stubs(*groups, "timetable.pdf"),
        [k.filed(groups)],
        k.do(k.move({n: f"{g}/{n}" for n, g in groups.items()})),
    )


def stale() -> Job:
    when = {
        "flyer.pdf": "2021-04-09",
        "Price list.xlsx": "2022-12-20",
        "menú viejo.docx": "2020-08-01",
        "rota 2022.txt": "2023-02-11",
        "suppliers.csv": "2024-01-08",
    }
    old = k.into("Old", [n for n, d in when.items() if d < "2023"])
    return Job(
        "organise-untouched-rambling",
        "medium",
        "I keep tripping over stuff I haven't touched in ages. I don't want to lose it, mind, so just take whatever was last modified before 2023 and put it in a folder named Old.",
        k.stubs(*when),
        [k.placed(old)],
        k.do(k.move(old)),
        modified=when,
    )


def payslips() -> Job:
    years = {
        "Payslip_2022-11.pdf": "2022",
        "Payslip_2022-12.pdf": "2022",
        "payslip 2023-01.pdf": "2023",
        "Payslip_2023-07.pdf": "2023",
        "Payslip March 2024.pdf": "2024",
    }
    return Job(
        "organise-payslips-misspelt",
        "medium",
        "sort my payslps into foldres by the year in there name",
        k.stubs(*years, "contract 2021.pdf"),
        [k.filed(years)],
        k.do(k.move({n: f"{y}/{n}" for n, y in years.items()})),
    )


def patterns() -> Job:
    return k.moving(
        "organise-patterns-except",
        "medium",
        "Gather the PDFs from all the subfolders into Patterns, but don't touch anything in On the needles.",
        k.into("Patterns", ["hats/Beret.pdf", "socks/toe-up.pdf", "socks/kids/Små sokker.PDF"]),
        k.stubs("On the needles/cardigan.pdf", "hats/beret done.jpg", "yarn.csv"),
    )


def raw() -> Job:
    return k.moving(
        "organise-raw-terse",
        "medium",
        "NEF into RAW, jpg into Previews, xmp go with the NEFs",
        k.into("RAW", ["_DSC101.NEF", "_DSC102.NEF", "_DSC101.xmp"])
        | k.into("Previews", ["_DSC101.JPG", "_DSC102.jpg"]),
        k.stubs("shot list.txt"),
    )


def tenants() -> Job:
    homes = {
        "scan_001.pdf": "Alder Road",
        "scan_002.pdf": "Quay Street",
        "scan_003.pdf": "Quay Street",
        "scan_004.pdf": "Alder Road",
        "scan_005.pdf": "Alder Road",
    }
    topics = ["Gas safety record", "Roof repair quote", "Council tax bill", "Inventory", "Water bill"]
    files = {n: k.pdf(t, f"Property: 14 {h}") for (n, h), t in zip(homes.items(), topics, strict=True)}
    return Job(
        "organise-properties-rambling",
        "hard",
        "I scanned the paperwork for both rental flats in one go, which was silly, as now they're all just scan-something. Each says inside which property it's about. Could you sort them into an Alder Road folder and a Quay Street folder? The names can stay.",
        files | k.stubs("plumber number.txt"),
        [k.filed(homes)],
        k.do(k.move({n: f"{h}/{n}" for n, h in homes.items()})),
    )


def baby() -> Job:
    shots = {f"IMG_{5100 + i * 7}.JPG": d for i, d in enumerate(k.days("2020-09-12", 11, 97))}
    return Job(
        "organise-photo-years-misspelt",
        "hard",
        "put the babby photos in a seperate folder for each year they where taken",
        {n: k.photo(n, d) for n, d in shots.items()} | k.stubs("first words.txt"),
        [k.filed({n: d[:4] for n, d in shots.items()})],
        k.do(k.move({n: f"{d[:4]}/{n}" for n, d in shots.items()})),
    )


def devis() -> Job:
    states = {
        "devis_41.txt": "accepté",
        "devis_42.txt": "refusé",
        "Devis 43.txt": "en attente",
        "devis_44.txt": "accepté",
    }
    files = {n: f"Devis {n[6:8]}\nTravaux de peinture\nStatut : {s}\n" for n, s in states.items()}
    return k.moving(
        "organise-devis-foreign",
        "hard",
        "Range dans un dossier Chantiers les devis dont le statut, écrit dans le fichier, est « accepté ».",
        k.into("Chantiers", ["devis_41.txt", "devis_44.txt"]),
        files | k.stubs("logo.png"),
    )


def clients() -> Job:
    groups = {
        "Novak_brief.docx": "Novak",
        "Novak_logo.png": "Novak",
        "Ibáñez_quote.pdf": "Ibáñez",
        "Ibáñez_notes.txt": "Ibáñez",
        "Tran_menu.pdf": "Tran",
        "Tran_photo.jpg": "Tran",
    }
    return Job(
        "organise-clients-except",
        "hard",
        "File names start with the client's name. Give each client a folder and move their files in, apart from Whitlock, whose files should stay where they are.",
        k.stubs(*groups, "Whitlock_draft.docx", "Whitlock_quote.pdf"),
        [k.filed(groups)],
        k.do(k.move({n: f"{g}/{n}" for n, g in groups.items()})),
    )


def picks() -> Job:
    chosen = ["W_014.jpg", "W_017.jpg", "W_021.jpg"]
    return k.moving(
        "organise-picks-plain",
        "hard",
        "Move the photos listed in picks.txt into a folder called To print.",
        k.into("To print", chosen),
        k.stubs(*(f"W_{i:03}.jpg" for i in range(12, 24))) | {"picks.txt": "\n".join(chosen) + "\n"},
    )


def seasons() -> Job:
    names = {f"Harbour.Lights.S{s:02}E{e:02}.{x}": s for s in (1, 2, 3) for e in (1, 2, 3) for x in ("mp4", "srt")}
    return k.moving(
        "organise-seasons-terse",
        "hard",
        "episodes + their subs into Season 1, Season 2 etc",
        {n: f"Season {s}/{n}" for n, s in names.items()},
        k.stubs("poster.jpg"),
    )


def essays() -> Job:
    groups = {
        "Aisha Bello.docx": "Oak",
        "Jörg Maier.docx": "Elm",
        "Li Wen.docx": "Oak",
        "Tom Reyes.docx": "Ash",
        "Nora Quinn.docx": "Elm",
    }
    roster = k.delimited([("Pupil", "Class"), *((n[:-5], g) for n, g in groups.items())])
    return Job(
        "organise-essays-except",
        "hard",
        "Sort the essays into a folder per class using roster.csv. Leave out Nora's, I'm still marking it, and leave the roster where it is.",
        k.stubs(*groups) | {"roster.csv": roster},
        [k.filed({n: g for n, g in groups.items() if "Nora" not in n})],
        k.do(k.move({n: f"{g}/{n}" for n, g in groups.items() if "Nora" not in n})),
    )


JOBS = [
    sheet_music(),
    deck_back(),
    courses(),
    stale(),
    payslips(),
    patterns(),
    raw(),
    tenants(),
    baby(),
    devis(),
    clients(),
    picks(),
    seasons(),
    essays(),
]
