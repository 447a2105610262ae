"""Model-written chain jobs, for measuring only."""

from bench.jobs import kit as k
from bench.jobs.kit import Job


def boiler_manual() -> Job:
    return k.moving(
        "chain-boiler-manual-terse",
        "easy",
        "rename 6720813_EN.pdf to Boiler manual.pdf, then move to House",
        {"6720813_EN.pdf": "House/Boiler manual.pdf"},
        k.stubs("House/Floor plan.png", "bus times.pdf", "Zoë party.jpg"),
    )


def packing_list() -> Job:
    return Job(
        "chain-packing-list-misspelt",
        "easy",
        "add hed torch to the end of packing.txt (spell it properley) then coppy the file into the Camping folder",
        {"packing.txt": "tent\nsleeping bags\nstove\n"} | k.stubs("Camping/pitch booking.pdf", "MOT reminder.pdf"),
        [k.appended("packing.txt", "head torch"), k.made("camping/packing.txt", k.has("tent", "stove", "head torch"))],
        k.do(k.put(dict.fromkeys(["packing.txt", "Camping/packing.txt"], "tent\nsleeping bags\nstove\nhead torch\n"))),
    )


def bewerbung() -> Job:
    parts = {
        "Anschreiben.pdf": k.pdf("Anschreiben", "Sehr geehrte Frau Vogt"),
        "Lebenslauf.pdf": k.pdf("Lebenslauf", "Ausbildung in Kassel"),
        "Zeugnis_Müller-GmbH.pdf": k.pdf("Zeugnis", "Stets zur vollsten Zufriedenheit"),
    }
    moved = k.into("Einzelteile", parts)
    return Job(
        "chain-bewerbung-foreign",
        "medium",
        "Füge Anschreiben, Lebenslauf und Zeugnis in dieser Reihenfolge zu Bewerbung.pdf zusammen und verschiebe die drei Originale danach in den Ordner Einzelteile.",
        parts | k.stubs("Stromrechnung.pdf", "Passfoto.jpg"),
        [k.made("bewerbung.pdf", k.page_count(3, 3), k.in_order("Vogt", "Kassel", "Zufriedenheit")), k.placed(moved)],
        k.do(k.merge("Bewerbung.pdf", list(parts)), k.move(moved)),
    )


def lectures() -> Job:
    done = ["Week 1 - Cells.pptx", "week2_enzymes.pptx", "Week 3 - Genetics.pptx"]
    return Job(
        "chain-lectures-except",
        "medium",
        "Zip all the slide decks except Week 4 into biology.zip, then trash the decks you zipped.",
        k.stubs(*done, "Week 4 - Evolution.pptx", "reading list.docx", "timetable.png"),
        [k.zipped("biology.zip", done), k.trashed(*done)],
        k.do(k.pack("biology.zip", done), k.trash(*done)),
    )


def allotment() -> Job:
    old = "Allotment rota\nMonday: Gareth\nWednesday: Inès\nFriday: Gareth\nSunday: Tomasz\n"
    new = old.replace("Gareth", "Priya")
    return Job(
        "chain-watering-rota-rambling",
        "medium",
        "So Gareth has moved to Cardiff and Priya is taking over his watering days, bless her. Before you touch anything save a copy of rota.txt as rota-spring.txt, I like to keep the old ones, and then swap his name for hers everywhere in rota.txt.",
        {"rota.txt": old} | k.stubs("seed order.xlsx", "Gareth leaving card.png"),
        [k.made("rota-spring.txt", k.same_bytes(old.encode())), k.rewritten({"rota.txt": new})],
        k.do(k.copy({"rota.txt": "rota-spring.txt"}), k.put({"rota.txt": new})),
    )


def listing_photos() -> Job:
    shots = ["Kitchen.JPG", "living room.jpg", "garden_view.jpg"]
    return Job(
        "chain-letting-agent-except",
        "medium",
        "Copy all the photos apart from the damp one into a folder called Listing, then zip those copies as listing.zip.",
        k.stubs(*shots, "damp behind wardrobe.jpg", "EPC certificate.pdf"),
        [k.copied(k.into("Listing", shots)), k.zipped("*listing.zip", shots)],
        k.do(k.copy(k.into("Listing", shots)), k.pack("listing.zip", shots)),
    )


def notice() -> Job:
    text = "The lift will be out of service on Tuesday. Please use the east stairs."
    moved = {"Lift notice.docx": "Drafts/Lift notice.docx"}
    return Job(
        "chain-lift-notice-plain",
        "easy",
        "Convert Lift notice.docx to a PDF, then move the Word file into Drafts.",
        {"Lift notice.docx": k.word("Notice to residents", text)}
        | k.stubs("Drafts/Bins notice.docx", "service charge.xlsx"),
        [k.made("*.pdf", k.has("Tuesday", "east stairs")), k.placed(moved)],
        k.do(k.put({"Lift notice.pdf": k.pdf("Notice to residents", text)}), k.move(moved)),
    )


JOBS = [boiler_manual(), packing_list(), bewerbung(), lectures(), allotment(), listing_photos(), notice()]
