"""Model-written rename jobs, for tuning."""

from bench.jobs import kit as k
from bench.jobs.kit import Job


def untitled() -> Job:
    return k.moving(
        "rename-untitled-plain",
        "easy",
        "Rename the untitled document to Wedding speech.",
        {"Untitled document.docx": "Wedding speech.docx"},
        k.stubs("Guest list.xlsx", "venue.pdf"),
    )


def folder() -> Job:
    return k.moving(
        "rename-folder-plain",
        "easy",
        "Please rename the folder 'New folder (2)' to Allotment.",
        {f"New folder (2)/{n}": f"Allotment/{n}" for n in ("plot map.png", "Rules.pdf")},
        k.stubs("New folder/misc.txt", "seeds.csv"),
    )


def pad() -> Job:
    return k.moving(
        "rename-pad-terse",
        "medium",
        "zero-pad lesson numbers, 2 digits",
        {f"Lesson {i}.mp3": f"Lesson {i:02}.mp3" for i in range(1, 10)},
        k.stubs("Lesson 10.mp3", "Lesson 11.mp3", "vocab.txt"),
    )


def brackets() -> Job:
    songs = {"Für Elise": "a8Xk2LmQ0pw", "Morning Mood": "Zt7_bN41cYe", "The Swan (live)": "Qq3-Hh9sVd0"}
    return k.moving(
        "rename-brackets-rambling",
        "medium",
        "My car stereo scrolls the whole file name and these all end in some gibberish in square brackets, it takes forever. Get rid of the square bracket part, and the space before it, would you?",
        {f"{n} [{c}].mp3": f"{n}.mp3" for n, c in songs.items()},
        k.stubs("Bolero.mp3", "cover.jpg"),
    )


def slugs() -> Job:
    return k.moving(
        "rename-web-images-misspelt",
        "medium",
        "make the image names all lowercse with hyphins insted of spaces",
        {n: n.lower().replace(" ", "-") for n in ("Shop Front.jpg", "Our Team 2024.png", "Blue Mug Large.jpg")},
        k.stubs("Site Copy.docx", "logo.png"),
    )


def season() -> Job:
    return k.moving(
        "rename-new-year-except",
        "medium",
        "Change 2024 to 2025 in the file names, subfolders too, but not in Submitted.",
        {
            n: n.replace("2024", "2025")
            for n in ("Budget 2024.xlsx", "forms/leave_2024.docx", "forms/staff/2024-rota.csv")
        },
        k.stubs("Submitted/Return 2024.pdf", "Budget 2023.xlsx"),
    )


def doubled() -> Job:
    return k.moving(
        "rename-doubled-terse",
        "medium",
        "fix the doubled extensions",
        {
            "Passport.pdf.pdf": "Passport.pdf",
            "visa photo.jpg.jpg": "visa photo.jpg",
            "itinéraire.docx.docx": "itinéraire.docx",
        },
        k.stubs("backup.tar.gz", "form.v2.pdf"),
    )


def dates() -> Job:
    days = [("28", "01", "2023"), ("04", "03", "2023"), ("15", "11", "2022"), ("09", "02", "2024")]
    return k.moving(
        "rename-date-order-rambling",
        "hard",
        "The choir minutes never sort properly because our secretary writes the dates day first with dots. Could you turn the dates in the names into YYYY-MM-DD? Everything else about the names is fine as it is.",
        {f"Minutes {d}.{m}.{y}.docx": f"Minutes {y}-{m}-{d}.docx" for d, m, y in days},
        k.stubs("Members 2023.xlsx"),
    )


def orders() -> Job:
    refs = {"download.pdf": "PO-5521", "download (1).pdf": "PO-5487", "download (2).pdf": "PO-5630"}
    return k.moving(
        "rename-orders-misspelt",
        "hard",
        "renmae each pdf to the order numbr thats inside it, like PO-1234.pdf",
        {n: f"{r}.pdf" for n, r in refs.items()},
        {n: k.pdf("Purchase order", f"Order number: {r}", "Customer account: 8812") for n, r in refs.items()}
        | k.stubs("suppliers.txt"),
    )


def poemas() -> Job:
    titles = {"texto1.txt": "Maré baixa", "texto2.txt": "O farol", "sem título.txt": "Canção de inverno"}
    return k.moving(
        "rename-poemas-foreign",
        "hard",
        "Renomeia cada .txt com o título que está na primeira linha, mantendo a extensão.",
        {n: f"{t}.txt" for n, t in titles.items()},
        {n: f"{t}\n\nO vento passa devagar\nsobre a cidade.\n" for n, t in titles.items()} | k.stubs("capa.png"),
    )


def memos() -> Job:
    when = {"site visit.mp3": "2023-05-17", "Idée.mp3": "2023-08-02", "call_Ravi.mp3": "2024-01-09"}
    names = {n: f"{d}_{n}" for n, d in when.items()}
    return Job(
        "rename-recordings-except",
        "hard",
        "Prefix each mp3 with its last-modified date, as in 2022-01-31_name.mp3. Skip the one that already has a date.",
        k.stubs(*when, "2023-02-20_kickoff.mp3", "notes.txt"),
        [k.placed(names)],
        k.do(k.move(names)),
        modified=when | {"2023-02-20_kickoff.mp3": "2023-02-20"},
    )


def catalogue() -> Job:
    codes = {"IMG_7701.jpg": "MUG-BLU", "IMG_7704.jpg": "BOWL-L", "IMG_7709.jpg": "VASE-02"}
    return k.moving(
        "rename-catalogue-plain",
        "hard",
        "products.csv says which photo shows which product. Rename those photos to their SKU, keeping .jpg.",
        {n: f"{c}.jpg" for n, c in codes.items()},
        {"products.csv": k.delimited([("Photo", "SKU"), *codes.items()])} | k.stubs("IMG_7712.jpg"),
    )


def months() -> Job:
    names = {"January": "01", "February": "02", "April": "04", "September": "09", "December": "12"}
    return k.moving(
        "rename-months-terse",
        "hard",
        "statements: 'Statement March 2023.pdf' style -> '2023-03 Statement.pdf'",
        {f"Statement {m} 2023.pdf": f"2023-{n} Statement.pdf" for m, n in names.items()}
        | {"Statement January 2024.pdf": "2024-01 Statement.pdf"},
        k.stubs("Card terms 2023.pdf"),
    )


def diary() -> Job:
    numbers = [8, 9, 10, 14, 21]
    return k.moving(
        "rename-diary-pages-rambling",
        "hard",
        "I scanned Grandad's diary and binned the bad scans, so now the numbers are all over the place. Keeping the order of the scan numbers, could you call them Diary p1.png, Diary p2.png and so on with no gaps? The cover keeps its name.",
        {f"scan{n}.png": f"Diary p{i}.png" for i, n in enumerate(numbers, 1)},
        k.stubs("cover.png", "transcript.docx"),
    )


JOBS = [
    untitled(),
    folder(),
    pad(),
    brackets(),
    slugs(),
    season(),
    doubled(),
    dates(),
    orders(),
    poemas(),
    memos(),
    catalogue(),
    months(),
    diary(),
]
