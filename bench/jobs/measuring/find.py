"""Model-written find jobs, for measuring only."""

from bench.jobs import kit as k
from bench.jobs.kit import Job

JOBS = [
    Job(
        "find-song-count-terse",
        "easy",
        "mp3 count, incl subfolders",
        k.stubs(
            "Intro.mp3",
            "Björk/Jóga.mp3",
            "Björk/Hunter.MP3",
            "Live/Encore.mp3",
            "Live/Oslo/Opener.mp3",
            "Live/Oslo/Ballad.mp3",
            "demo.mp3",
            "Björk/cover.jpg",
            "mp3 player manual.pdf",
        ),
        [k.number(7, among=10)],
        k.reply("7 MP3 files."),
        folder="Music",
    ),
    Job(
        "find-bike-lock-misspelt",
        "easy",
        "whats the combinaton for my bike lok, i wrote it down somwhere",
        {
            "odds and ends.txt": "Gym locker 212\nBike lock combination: 5083\nBins go out Monday\n",
            "groceries.txt": "rice\nlimes\n",
        }
        | k.stubs("bike.jpg")
        | {"work notes.txt": "\n\n".join(k.padding("bike-lock", 5))},
        [k.says("5083")],
        k.reply("5083, in odds and ends.txt."),
    ),
    Job(
        "find-oven-temperature-foreign",
        "easy",
        "Bei wie viel Grad muss der Zwetschgenkuchen in den Ofen?",
        {
            "Zwetschgenkuchen.docx": k.word(
                "Zwetschgenkuchen", "500 g Mehl, 1 kg Zwetschgen, 80 g Zucker.", "Bei 185 Grad etwa 40 Minuten backen."
            ),
            "Käsespätzle.txt": "Bei 220 Grad kurz überbacken.\n",
        }
        | {"Vereinsprotokoll.txt": "\n\n".join(k.padding("oven-temp", 5))},
        [k.says("185")],
        k.reply("Bei 185 Grad."),
        folder="Rezepte",
    ),
    Job(
        "find-vet-phone-rambling",
        "easy",
        (
            "The cat has been limping since this morning and I'd rather get her seen today. I know I made a "
            "sheet for the house sitter with all the useful numbers on it, could you tell me the one for "
            "the vet?"
        ),
        {
            "House sitter.docx": k.word(
                "Useful numbers",
                [("Who", "Phone"), ("Plumber", "555-0117"), ("Vet (Dr Okafor)", "555-0164"), ("Neighbour", "555-0139")],
            )
        }
        | k.stubs("Mimì asleep.JPG")
        | {"committee minutes.txt": "\n\n".join(k.padding("vet-phone", 5))},
        [k.says("555 0164")],
        k.reply("Dr Okafor: 555-0164."),
    ),
    Job(
        "find-picture-count-except",
        "easy",
        "How many jpg pictures are in here and in the subfolders, not counting the Rejects folder?",
        k.stubs(
            "heron.jpg",
            "Otter.JPG",
            "Lake/dawn.jpg",
            "Lake/jetty.jpg",
            "Lake/reeds.jpg",
            "Wood/fox.jpg",
            "Rejects/blur.jpg",
            "Rejects/thumb.jpg",
            "Rejects/dark.jpg",
            "shot list.txt",
        ),
        [k.number(6, among=10)],
        k.reply("6 pictures."),
    ),
    Job(
        "find-wedding-table-rambling",
        "medium",
        (
            "My aunt just rang in a flap because she wants to know where she's sitting on Saturday, and I "
            "can't face opening the seating spreadsheet again. Her name is Rosalind Achterberg, which table "
            "is she on?"
        ),
        {
            "Seating plan.xlsx": k.excel(
                {
                    "Guests": [
                        ("Guest", "Table"),
                        ("Piet Achterberg", "Willow"),
                        ("Rosa Marín", "Cedar"),
                        ("Rosalind Achterberg", "Juniper"),
                        ("Tom Ng", "Cedar"),
                    ]
                }
            )
        }
        | k.stubs("Menu.pdf"),
        [k.picks(["Juniper"], ["Willow", "Cedar"], spare=1)],
        k.reply("Juniper."),
    ),
    Job(
        "find-empty-downloads-plain",
        "medium",
        "Some of these downloads failed. Which files are completely empty?",
        {"timetable.pdf": b"", "Maps/Tromsø.png": b"", "memo.txt": "ok\n"} | k.stubs("brochure.pdf", "Maps/Bergen.png"),
        [k.picks(["timetable", "Troms"], ["memo", "brochure", "Bergen"], spare=0)],
        k.reply("timetable.pdf and Maps/Tromsø.png."),
        folder="Downloads",
    ),
]
