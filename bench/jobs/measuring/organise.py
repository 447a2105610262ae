"""Model-written organise jobs, for measuring only."""

from bench.jobs import kit as k
from bench.jobs.kit import Job


def subtitles() -> Job:
    return k.moving(
        "organise-subtitles-terse",
        "easy",
        "srt files -> Subs",
        k.into("Subs", ["Amélie.en.srt", "the_kid_1921.srt", "Metropolis.SRT"]),
        k.stubs("Amélie.mp4", "watchlist.txt"),
    )


def boiler() -> Job:
    return k.moving(
        "organise-boiler-rambling",
        "easy",
        "The engineer is coming on Friday and last time I stood there scrolling like a fool, so could you take everything with boiler in its name and stick it in the House folder, the one that's already there. Thanks!",
        k.into("House", ["Boiler warranty.pdf", "boiler_service_2023.pdf", "old-boiler-label.jpg"]),
        k.stubs("House/deeds.pdf", "fridge warranty.pdf"),
    )


def sheets() -> Job:
    return k.moving(
        "organise-spreadsheets-misspelt",
        "easy",
        "mvoe the excell and csv fiels into a folder caled Data",
        k.into("Data", ["Rota.xlsx", "till_export.csv", "Café orders.xlsx"]),
        k.stubs("Rota notes.docx", "logo.png"),
    )


def ricette() -> Job:
    return k.moving(
        "organise-ricette-foreign",
        "easy",
        "Sposta tutti i documenti Word in una cartella chiamata Ricette.",
        k.into("Ricette", ["tiramisù.docx", "Ragù della nonna.docx", "pesto_v2.docx"]),
        k.stubs("spesa.txt", "torta.jpg"),
    )


def audio() -> Job:
    return k.moving(
        "organise-audio-except",
        "easy",
        "Move the mp3s to Music, except the voicemail.",
        k.into("Music", ["01 - Águas de Março.mp3", "blue_train.mp3", "So What.MP3"]),
        k.stubs("Voicemail from Gran.mp3", "cover.jpg"),
    )


def vakantie() -> Job:
    return k.moving(
        "organise-vakantie-foreign",
        "medium",
        "Zet de foto's in de map Fotos en de filmpjes in de map Filmpjes.",
        k.into("Fotos", ["strand.jpg", "IMG_2201.JPG", "België kaart.png"])
        | k.into("Filmpjes", ["VID_0031.mp4", "zwembad.MOV"]),
        k.stubs("paklijst.txt", "camping.pdf"),
    )


def merge_folders() -> Job:
    return k.moving(
        "organise-merge-plain",
        "medium",
        "Move all the files in Garden stuff into Garden. I don't need two folders for the same thing.",
        k.into("Garden", ["Garden stuff/seed order.pdf", "Garden stuff/Bed_plan.png", "Garden stuff/pruning.txt"]),
        k.stubs("Garden/shed quote.pdf", "Garage/shelves.txt"),
    )


JOBS = [subtitles(), boiler(), sheets(), ricette(), audio(), vakantie(), merge_folders()]
