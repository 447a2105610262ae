"""Model-written write jobs, for measuring only."""

from bench.jobs import kit as k
from bench.jobs.kit import Job


def cv() -> Job:
    lines = ["Pastry chef at Maison Verte since 2019.", "Speaks Tagalog and French."]
    return Job(
        "write-cv-pdf-terse",
        "easy",
        "cv -> pdf",
        {"CV.docx": k.word("Noémie Santos", *lines)} | k.stubs("cover letter.docx"),
        [k.made("*.pdf", k.has("Santos", "Maison Verte", "Tagalog"))],
        k.do(k.put({"CV.pdf": k.pdf("Noémie Santos", *lines)})),
    )


def books() -> Job:
    rows = [("Título", "Páginas"), ("Niebla", 256), ("Rayuela", 635), ("Pedro Páramo", 132)]
    return Job(
        "write-books-excel-foreign",
        "easy",
        "Pasa libros.csv a Excel, por favor.",
        {"libros.csv": k.delimited(rows, ";")} | k.stubs("reseña.txt"),
        [k.made("*.xlsx", k.table(rows))],
        k.do(k.put({"libros.xlsx": k.excel({"Libros": rows})})),
    )


def roster() -> Job:
    rows = [("Name", "Voice"), ("Åsa Berg", "Alto"), ("Li Wen", "Tenor"), ("Mary Doyle", "Soprano")]
    return Job(
        "write-choir-csv-rambling",
        "easy",
        (
            "The mailing website won't take my choir spreadsheet, it just keeps telling me it wants a CSV, "
            "whatever that is. Could you make me one of those from it? I still want the original."
        ),
        {"Choir.xlsx": k.excel({"Members": rows})} | k.stubs("Fauré.pdf"),
        [k.made("*.csv", k.table(rows))],
        k.do(k.put({"Choir.csv": k.delimited(rows)})),
    )


JOBS = [
    cv(),
    Job(
        "write-booking-qr-misspelt",
        "easy",
        "make a qr code png for https://example.org/yoga/book plese",
        k.stubs("class times.pdf"),
        [k.made("*.png", k.link_qr("https://example.org/yoga/book"))],
        k.do(k.put({"qr.png": k.qr_png("https://example.org/yoga/book")})),
    ),
    books(),
    roster(),
    Job(
        "write-door-sign-plain",
        "easy",
        "Make a PDF sign that says: Doorbell broken, please knock loudly",
        k.stubs("parcel label.pdf"),
        [k.made("*.pdf", k.has("Doorbell broken", "knock loudly"), k.page_count(1, 1))],
        k.do(k.put({"sign.pdf": k.pdf("Doorbell broken, please knock loudly")})),
    ),
    Job(
        "write-gym-cancellation-rambling",
        "medium",
        (
            "I haven't set foot in the gym since spring so it's time to admit defeat. Could you write me a "
            "short cancellation letter in Word? My name and membership number are in the membership note, "
            "do put both in."
        ),
        {"membership.txt": "Ironworks Gym\nMember: Callum Ferreira\nMembership number: IW-48213\n"}
        | k.stubs("stretches.pdf"),
        [k.made("*.docx", k.has("Callum Ferreira", "48213", "cancel|terminat"), k.words(20, 300))],
        k.do(
            k.put(
                {
                    "Cancellation.docx": k.word(
                        "Cancellation",
                        "Dear Ironworks Gym,",
                        (
                            "Please cancel my membership, number IW-48213, at the earliest possible date and confirm this "
                            "in writing."
                        ),
                        "Yours faithfully, Callum Ferreira",
                    )
                }
            )
        ),
    ),
    Job(
        "write-cabin-wifi-foreign",
        "medium",
        (
            "Crée un QR code pour que les locataires se connectent au wifi du gîte, les infos sont dans le "
            "livret d'accueil."
        ),
        {
            "Livret d'accueil.txt": (
                "Arrivée dès 16 h.\n\nWifi\nRéseau : Gite-Lavande\nMot de passe : cigale2087\n\nPoubelles le mardi.\n"
            )
        }
        | k.stubs("plan d'accès.pdf"),
        [k.made("*.png|*.jpg", k.wifi_qr("Gite-Lavande", "cigale2087"))],
        k.do(k.put({"wifi.png": k.qr_png("WIFI:T:WPA;S:Gite-Lavande;P:cigale2087;;")})),
    ),
]
