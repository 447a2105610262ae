"""Model-written rename jobs, for measuring only."""

from bench.jobs import kit as k
from bench.jobs.kit import Job


def markdown() -> Job:
    return k.moving(
        "rename-markdown-terse",
        "easy",
        "ext .markdown -> .md",
        {f"{n}.markdown": f"{n}.md" for n in ("Install", "faq", "año-nuevo")},
        k.stubs("index.md", "markdown cheatsheet.pdf"),
    )


def copy_of() -> Job:
    return k.moving(
        "rename-copy-of-rambling",
        "easy",
        "So I pulled these down from the shared drive and for some reason a bunch came out with 'Copy of ' at the start of the name, which looks awful. Can you take that bit off?",
        {f"Copy of {n}": n for n in ("Rota.xlsx", "Fête poster.png", "minutes_May.docx")},
        k.stubs("hard copy order.txt"),
    )


def typo() -> Job:
    return k.moving(
        "rename-surname-misspelt",
        "easy",
        "chnage Jonson to Johnson in teh file names",
        {n: n.replace("Jonson", "Johnson") for n in ("Jonson quote.pdf", "letter_Jonson_2.docx", "kitchen-Jonson.jpg")},
        k.stubs("Johnson deposit.pdf", "Jones quote.pdf"),
    )


def entwurf() -> Job:
    return k.moving(
        "rename-entwurf-foreign",
        "easy",
        "Häng bei allen Word-Dateien _Entwurf an den Namen an, vor der Endung.",
        {f"{n}.docx": f"{n}_Entwurf.docx" for n in ("Kündigung", "Satzung 2024", "Einladung")},
        k.stubs("Beiträge.xlsx", "Satzung alt.pdf"),
    )


def sold() -> Job:
    return k.moving(
        "rename-sold-except",
        "easy",
        "Put SOLD- in front of every photo's name except the lamp.",
        {n: f"SOLD-{n}" for n in ("oak table.jpg", "Bike.JPG", "mirror_2.png")},
        k.stubs("Lamp.jpg", "prices.txt"),
    )


def tildes() -> Job:
    return k.moving(
        "rename-tildes-foreign",
        "medium",
        "Quita las tildes de los nombres de los archivos y deja lo demás igual.",
        {
            "Nómina enero.pdf": "Nomina enero.pdf",
            "canción_final.mp3": "cancion_final.mp3",
            "Álbum Cádiz.zip": "Album Cadiz.zip",
        },
        k.stubs("Recibo luz.pdf"),
    )


def swap() -> Job:
    people = [("Amara", "Okafor"), ("José", "Ruiz"), ("Mei", "Tanaka"), ("Finn", "O'Neill")]
    return k.moving(
        "rename-surname-first-plain",
        "medium",
        "The CVs are named Firstname Lastname.pdf. Change them to Lastname, Firstname.pdf.",
        {f"{a} {b}.pdf": f"{b}, {a}.pdf" for a, b in people},
        k.stubs("job advert.docx"),
    )


JOBS = [markdown(), copy_of(), typo(), entwurf(), sold(), tildes(), swap()]
