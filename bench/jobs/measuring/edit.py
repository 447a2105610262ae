"""Model-written edit jobs, for measuring only."""

from bench.jobs import kit as k
from bench.jobs.kit import Job


def packing() -> Job:
    text = "tent\nstove\nhead torch"
    return Job(
        "edit-packing-terse",
        "easy",
        "camping.txt += insect repellent",
        {"camping.txt": text} | k.stubs("campsite map.pdf"),
        [k.appended("camping.txt", "insect repellent")],
        k.do(k.put({"camping.txt": text + "\ninsect repellent\n"})),
    )


def locker() -> Job:
    return Job(
        "edit-paint-note-rambling",
        "easy",
        "I just know I'll forget this by the time the hall needs redoing, so make me a little file called paint.txt saying the hall is Sage Mist, eggshell finish.",
        k.stubs("hall before.jpg"),
        [k.made("paint.txt", k.has("hall", "Sage Mist", "eggshell"), k.words(3, 30))],
        k.do(k.put({"paint.txt": "The hall is Sage Mist, eggshell finish.\n"})),
    )


def installers() -> Job:
    junk = ["ZoomInstaller.exe", "vlc-3.0.20-win64.exe", "SETUP.EXE"]
    return Job(
        "edit-installers-misspelt",
        "easy",
        "delet the exe fiels plz",
        k.stubs(*junk, "executor letter.pdf", "setup notes.txt"),
        [k.trashed(*junk)],
        k.do(k.trash(*junk)),
    )


def invites() -> Job:
    text = "Camille\nBenoît\nHélène\nYanis\n"
    new = {"invités.txt": text.replace("Benoît\n", "")}
    return Job(
        "edit-invites-foreign",
        "easy",
        "Enlève Benoît de la liste des invités.",
        {"invités.txt": text, "anniversaires.txt": "Benoît : 3 mai\n"},
        [k.rewritten(new)],
        k.do(k.put(new)),
    )


def usb() -> Job:
    copies = k.into("USB", ["Intro.pptx", "week_2.pptx"])
    return Job(
        "edit-copy-decks-except",
        "easy",
        "Copy the PowerPoints into a folder called USB, all but the one with the answers.",
        k.stubs(*copies, "Quiz answers.pptx", "register.csv"),
        [k.copied(copies)],
        k.do(k.copy(copies)),
    )


def correos() -> Job:
    lines = ["ana@example.com", "luis@example.org", "ana@example.com", "pilar@example.net", "luis@example.org"]
    new = {"correos.txt": "\n".join(dict.fromkeys(lines)) + "\n"}
    return Job(
        "edit-correos-foreign",
        "medium",
        "Quita las líneas repetidas de correos.txt; deja la primera de cada una y no cambies el orden.",
        {"correos.txt": "\n".join(lines) + "\n"} | k.stubs("boletín.docx"),
        [k.rewritten(new)],
        k.do(k.put(new)),
    )


def mileage() -> Job:
    text = "date,destination,km\n2024-03-04,Leeds,62\n2024-03-11,York,48\n"
    return Job(
        "edit-mileage-plain",
        "medium",
        "Add a trip to the mileage log: 2024-03-18, Harrogate, 37 km.",
        {"Mileage_log.csv": text} | k.stubs("fuel receipt.jpg"),
        [
            k.appended("Mileage_log.csv", "Harrogate"),
            k.edited("Mileage_log.csv", k.table([("2024-03-18", "Harrogate", 37)])),
        ],
        k.do(k.put({"Mileage_log.csv": text + "2024-03-18,Harrogate,37\n"})),
    )


JOBS = [packing(), locker(), installers(), invites(), usb(), correos(), mileage()]
