"""36 model-written jobs, many beyond what a verb can say: 12 each of organise, rename and edit."""

from dataclasses import replace

from bench.jobs import kit as k
from bench.jobs.earlier.shapes.files import copying, each, filing, into, rewriting, stubs, trashing
from bench.jobs.kit import Job


def organise():
    pile = stubs(
        "tide table.pdf|mooring fees.xlsx|crew.docx|harbour.jpg|sunset.jpg|foghorn.mp3|charts.zip|insurance.pdf"
    )
    weights = {"atlas.pdf": 2_900_000, "leaflet.pdf": 3_400_000, "heavy goods.pdf": 600_000, "tour.mp4": 3_100_000}
    touched = {"risk log.xlsx": "2024-03-04", "site diary.docx": "2024-03-28"}
    untouched = {"March plan.docx": "2024-02-19", "snag list.txt": "2024-04-03", "survey.pdf": "2023-03-15"}
    courses = each(
        "BIO110 cells.pdf|BIO110 lab 2.docx|notes CHE205.txt|CHE205 exam.pdf|essay HIS340 final.docx",
        lambda n: next(c for c in ("BIO110", "CHE205", "HIS340") if c in n),
    )
    outings = {
        "a41.jpg": "2023-09-08 09:10:00",
        "a42.jpg": "2023-09-08 18:45:00",
        "b07.jpg": "2023-09-09",
        "c13.jpg": "2023-09-21",
    }
    orders = {
        "order 71.pdf": "DELIVERED",
        "order 72.pdf": "CANCELLED",
        "order 73.pdf": "IN TRANSIT",
        "order 74.pdf": "CANCELLED",
    }
    return [
        k.moving(
            "organise-ebooks",
            "easy",
            "my epubs belong in Books, can u move em",
            into("Books", "The Salt Road.epub|winter stories.epub|Étoiles.EPUB"),
            stubs("Books/atlas.pdf|books to buy.txt|epub reader.zip"),
        ),
        k.moving(
            "organise-named-pair",
            "easy",
            "Lege den Impfpass und die Tierarztrechnung in einen neuen Ordner Katze.",
            into("Katze", "Impfpass.pdf|Tierarztrechnung Mai.pdf"),
            stubs("Reisepass.pdf|Zahnarztrechnung.pdf|katze im garten.jpg"),
        ),
        k.moving(
            "organise-starts-with",
            "easy",
            "Files whose names begin with WIP: into Unfinished.",
            into("Unfinished", "WIP quilt.jpg|WIP_pattern.pdf|WIP-costs.xlsx"),
            stubs("swipe file.txt|about the WIP limit.docx"),
        ),
        Job(
            "organise-extensions",
            "easy",
            "I can't see the wood for the trees here. A folder for each extension would help a lot.",
            pile | stubs(".view-options"),
            [k.by_type(pile)],
            k.do(k.move({n: f"{k.suffix(n)[1:]}/{n}" for n in pile})),
        ),
        k.moving(
            "organise-heavy-pdfs",
            "medium",
            "Our mail server rejects PDFs bigger than 2 MB. Set those aside in To compress.",
            into("To compress", "atlas.pdf|leaflet.pdf"),
            {n: k.render(n, None).ljust(size, b" ") for n, size in weights.items()},
        ),
        replace(
            k.moving(
                "organise-changed-march",
                "medium",
                "whatever i modifed in march 2024 goes in Handover",
                k.into("Handover", touched),
                k.stubs(*untouched),
            ),
            modified=touched | untouched,
        ),
        k.moving(
            "organise-sweep-pictures",
            "medium",
            "Right, the newsletter is done at last. Sweep all the pictures, jpg and png, out of the issue folders "
            "into a single "
            "top-level Artwork folder. The ones in Branding have to stay there or the template breaks.",
            into("Artwork", "issue 4/fair.jpg|issue 4/extras/map.png|issue 5/mayor.JPG"),
            stubs("Branding/crest.png|issue 4/text.docx|issue 5/picture credits.txt"),
        ),
        k.moving(
            "organise-nest-folder",
            "medium",
            "Mova a pasta Obras inteira para dentro de Casa.",
            each("Obras/telhado.pdf|Obras/fotos/antes.jpg", lambda n: f"Casa/{n}"),
            stubs("Casa/escritura.pdf|Obras de arte/quadro.jpg|obras lidas.txt"),
        ),
        filing(
            "organise-course-code",
            "hard",
            "make a folder for each course code and file my stuff accordingly, anything with no code can stay out",
            courses,
            stubs("timetable 2024.pdf|biography.docx"),
        ),
        Job(
            "organise-photo-days",
            "hard",
            "Split these shots up by the day they were taken, one folder a day with the full date as its name.",
            {n: k.photo(n, when) for n, when in outings.items()} | stubs("trail notes.txt"),
            [k.filed({n: when[:10] for n, when in outings.items()}, k.has_date)],
            k.do(k.move({n: f"{w[:10]}/{n}" for n, w in outings.items()})),
        ),
        k.moving(
            "organise-cancelled",
            "hard",
            "Check inside the order PDFs. Those with the status cancelled should end up in Void.",
            into("Void", "order 72.pdf|order 74.pdf"),
            {n: k.pdf(n[:-4].title(), f"Status: {s}") for n, s in orders.items()}
            | {"cancelled trains.txt": "The 8:10 is cancelled.\n"},
        ),
        k.moving(
            "organise-from-list",
            "hard",
            "picks.txt has the photos the client chose. Move just those to Selected.",
            into("Selected", "shot 2.jpg|shot 11.jpg|shot 14.jpg"),
            stubs("shot 1.jpg|shot 4.jpg|shot 12.jpg|shot 21.jpg")
            | {"picks.txt": "shot 2.jpg\nshot 11.jpg\nshot 14.jpg\n"},
        ),
    ]


def rename():
    plants = {"fern.jpg": "2022-05-17", "moss.jpg": "2023-01-29", "ivy.jpg": "2023-08-06"}
    sizes = {"north.mp4": 310_000, "east.mp4": 120_000, "west.mp4": 45_000, "south.mp4": 6_000}
    letters = {"out1.docx": "Hana Voss", "out2.docx": "Omar Reyes", "out3.docx": "Petra Lund"}
    return [
        k.moving(
            "rename-in-subfolder",
            "easy",
            "in Car, rename scan0031.pdf to MOT certificate.pdf",
            {"Car/scan0031.pdf": "Car/MOT certificate.pdf"},
            stubs("scan0031.pdf|Car/scan0013.pdf"),
        ),
        k.moving(
            "rename-codename",
            "easy",
            "Project Heron is Project Kestrel now - fix the file names (names only)",
            each("Heron budget.xlsx|kickoff Heron.pptx|2024_Heron_risks.txt", lambda n: n.replace("Heron", "Kestrel")),
            {"team.txt": "Heron team: Jo, Lev\n"} | stubs("Osprey budget.xlsx"),
        ),
        k.moving(
            "rename-year-suffix",
            "easy",
            "Aggiungi -2024 alla fine del nome di ogni foto, prima dell'estensione.",
            each("lago.jpg|città alta.jpg|nonno.jpeg", lambda n: n.replace(".", "-2024.")),
            stubs("elenco foto.txt|biglietti.pdf"),
        ),
        k.moving(
            "rename-htm",
            "easy",
            "the .htm ones shud be .html",
            each("contact.htm|faq.htm|old.htm.page.htm", lambda n: n + "l"),
            stubs("index.html|style.css"),
        ),
        k.moving(
            "rename-drop-camera",
            "easy",
            "lose the IMG_ from the start of the names",
            each("IMG_2201.jpg|IMG_2202.jpg|IMG_porch.png", lambda n: n[4:]),
            stubs("edited_IMG_2190.jpg|VID_2203.mp4"),
        ),
        k.moving(
            "rename-double-extension",
            "medium",
            "Some app saved things as .pdf.pdf or .jpg.jpg. One extension is enough, fix them everywhere in here.",
            each("permit.pdf.pdf|yard/fence.jpg.jpg|yard/quotes/gate.pdf.pdf", lambda n: n[:-4]),
            stubs("backup.tar.gz|letter.docx.pdf|yard/shed.jpg"),
        ),
        k.moving(
            "rename-web-safe",
            "medium",
            "I'm uploading the pictures to my shop and the site is ever so fussy, it wants names all in lowercase "
            "with hyphens "
            "where the spaces are. Could you do that for the pictures? The other files aren't going up.",
            each("Blue Mug Large.jpg|Tea Towel.PNG|egg cup 2.jpg", lambda n: n.lower().replace(" ", "-")),
            stubs("Price List.xlsx|Shop Notes.txt|vase.jpg"),
        ),
        k.moving(
            "rename-title-case",
            "medium",
            "Pon en mayúscula la primera letra de cada palabra en los nombres de los mp3. La extensión se queda igual.",
            each("luna llena.mp3|viento norte.mp3|último tren nocturno.mp3", lambda n: n[:-4].title() + ".mp3"),
            stubs("portada disco.jpg|Mar Abierto.mp3"),
        ),
        k.moving(
            "rename-folder-prefix",
            "hard",
            "Each flat has a folder. Put the folder's name in front of every file in it, like Flat A - lease.pdf",
            each(
                "Flat A/lease.pdf|Flat A/meter.jpg|Flat B/lease.pdf|Flat C/keys.txt",
                lambda n: n.replace("/", f"/{n[:6]} - "),
            ),
            stubs("landlord cover.pdf"),
        ),
        k.moving(
            "rename-taken-suffix",
            "hard",
            "keep the photo names but tack on the date taken, so oak.jpg would become oak_20200131.jpg",
            {n: f"{n[:-4]}_{day.replace('-', '')}.jpg" for n, day in plants.items()},
            {n: k.photo(n, day) for n, day in plants.items()} | stubs("watering.txt"),
        ),
        k.moving(
            "rename-by-size",
            "hard",
            "Rename the videos to clip_001.mp4, clip_002.mp4 ... going from the largest file to the smallest.",
            {n: f"clip_{i:03}.mp4" for i, n in enumerate(sizes, 1)},
            {n: k.noise(n, size) for n, size in (sizes | {"wind.mp3": 200_000}).items()},
        ),
        k.moving(
            "rename-addressee",
            "hard",
            "The mail merge gave me out1, out2 and out3. Name each after the person it's addressed to, just Firstname "
            "Lastname.docx",
            {n: f"{who}.docx" for n, who in letters.items()},
            {
                n: k.word("Invitation", f"Dear {who},", "Do join us in June.", "Yours, Colm Avery")
                for n, who in letters.items()
            }
            | stubs("outline.docx"),
        ),
    ]


def edit():
    runs = "2024-02-03 5 km\n2024-02-10 8 km"
    stock = [("Item", "Count"), ("Hinges", 40), ("Brass hooks", 12), ("Steel hooks", 12)]
    counted = [*stock[:2], ("Brass hooks", 75), stock[3]]
    drafts = {
        "bid a.docx": "2023-08-01",
        "bid b.docx": "2023-10-12",
        "bid final.docx": "2023-09-03",
        "bidding rules.pdf": "2023-01-09",
    }
    return [
        rewriting(
            "edit-room",
            "easy",
            "notice.txt says Room 4 but we've been moved to Room 9, please correct it",
            {"notice.txt": "Chess meets in Room 4 at 4 pm.\nRoom 4 is upstairs.\n"},
            lambda t: t.replace("Room 4", "Room 9"),
            {"yoga.txt": "Yoga is in Room 4.\n"},
        ),
        Job(
            "edit-log-run",
            "easy",
            "new line in the running log: 2024-02-17 12 km",
            {"running log.txt": runs, "cycling log.txt": "2024-02-04 30 km\n"},
            [k.appended("running log.txt", "2024-02-17", "12 km")],
            k.do(k.put({"running log.txt": runs + "\n2024-02-17 12 km\n"})),
        ),
        Job(
            "edit-note-in-folder",
            "easy",
            "Maak in de map Fiets een bestand slot.txt met de tekst: reservesleutel ligt bij buurvrouw Els",
            stubs("Fiets/bon.pdf|slotwoord.txt"),
            [k.made("fiets/slot.txt", k.has("reservesleutel ligt bij buurvrouw Els"), k.words(5, 15))],
            k.do(k.put({"Fiets/slot.txt": "reservesleutel ligt bij buurvrouw Els\n"})),
        ),
        copying(
            "edit-copy-to-existing",
            "easy",
            "I need the floor plan in For builder as well as here",
            into("For builder", "floor plan.pdf"),
            stubs("For builder/access.txt|meal plan.pdf|floor tiles.jpg"),
        ),
        trashing(
            "edit-partials",
            "easy",
            "thow away the unfinished downloads (.part and .crdownload)",
            "lecture.mp4.part|atlas.zip.crdownload|song.mp3.part",
            stubs("part 2.pdf|spare.parts.xlsx|lecture 1.mp4"),
        ),
        rewriting(
            "edit-blank-lines",
            "easy",
            "remove the empty lines from addresses.txt",
            {"addresses.txt": "4 Mill Lane\n\n\n18 Quay Street\n\n2 Elm Court\n"},
            lambda t: "".join(f"{x}\n" for x in t.splitlines() if x),
            {"poem.txt": "First verse\n\nSecond verse\n"},
        ),
        rewriting(
            "edit-done-items",
            "medium",
            "Dans taches.md, supprime les lignes déjà cochées et garde le reste tel quel.",
            {"taches.md": "# Semaine\n- [x] banque\n- [ ] taxi pour Max\n- [x] poste\n- [ ] vitres\n"},
            lambda t: "".join(x for x in t.splitlines(True) if "[x]" not in x),
            {"valise.md": "- [x] passeport\n"},
        ),
        rewriting(
            "edit-address-templates",
            "medium",
            "We're shutting the info@example.org mailbox, it gets nothing but spam. Wherever it appears in the "
            "templates folder, "
            "at any depth, put hello@example.org. The sent letters are a record so they mustn't change.",
            {
                "templates/welcome.txt": "Write to info@example.org or billing@example.org.\n",
                "templates/fr/merci.md": "Contact : info@example.org\n",
            },
            lambda t: t.replace("info@", "hello@"),
            {"sent/0412.txt": "Write to info@example.org.\n", "templates/hours.txt": "More info at the desk.\n"},
        ),
        trashing(
            "edit-backups-except",
            "medium",
            "Clear out the .bak files all the way down, but keep ledger.bak",
            "menu.bak|kitchen/rota.bak|kitchen/old/orders.bak",
            stubs("kitchen/ledger.bak|bakery.txt|kitchen/rota.xlsx"),
        ),
        rewriting(
            "edit-insert-step",
            "medium",
            "In closing.txt add a line 'Empty the till' right after the one about the lights.",
            {"closing.txt": "Wipe the tables\nSwitch off the lights\nLock the door\n"},
            lambda t: t.replace("lights\n", "lights\nEmpty the till\n"),
            {"opening.txt": "Switch on the lights\nFill the urn\n"},
        ),
        Job(
            "edit-workbook-count",
            "hard",
            "recounted the brass hooks, there's 75. update the inventory workbook",
            {"inventory.xlsx": k.excel({"Stock": stock}), "wishlist.xlsx": k.excel({"Wanted": [("Brass hooks", 30)]})},
            [k.edited("inventory.xlsx", k.table(counted, spare=0))],
            k.do(k.put({"inventory.xlsx": k.excel({"Stock": counted})})),
        ),
        replace(
            trashing(
                "edit-keep-latest",
                "hard",
                "Of the three bid documents in Word, keep only the one saved most recently and bin the other two.",
                "bid a.docx|bid final.docx",
                stubs("bid b.docx|bidding rules.pdf"),
            ),
            modified=drafts,
        ),
    ]


JOBS = [*organise(), *rename(), *edit()]
