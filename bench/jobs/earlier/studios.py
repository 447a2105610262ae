"""Model-written jobs in the folders of writers, podcasters, photographers, students, coaches and home admins."""

from collections.abc import Sequence

from bench.jobs import kit as k
from bench.jobs.earlier.shapes.texts import lines
from bench.jobs.kit import Job


def sheet(rows: k.Rows, delimiter: str = ",") -> str:
    return lines(*(delimiter.join(map(str, row)) for row in rows))


def reads(content: k.Content) -> k.FileTest:
    """The same lines or paragraphs as this content, blank ones aside."""

    def test(name: str, data: bytes) -> None:
        found, wanted = (
            [line.strip() for line in k.text_of(name, d).splitlines() if line.strip()]
            for d in (data, k.render(name, content))
        )
        k.need(found == wanted, "has the wrong text")

    return test


def exact_rows(rows: k.Rows) -> k.FileTest:
    """Exactly these cells in this order, however they are quoted and whatever zeros trail a number."""

    def value(cell: object) -> str | float:
        try:
            return round(float(str(cell)), 2)
        except ValueError:
            return str(cell).strip()

    def test(name: str, data: bytes) -> None:
        found = [[value(cell) for cell in row] for row in k.grid(name, data) if any(row)]
        k.need(found == [[value(cell) for cell in row] for row in rows], "has the wrong rows")

    return test


def reworked(name: str, target: str, *tests: k.FileTest) -> k.Check:
    """An original that is both edited and given a new path."""

    def test(o: k.Outcome) -> None:
        k.need(name not in o.after, f"{name} is still there")
        k.made(target, *tests).test(o)

    return k.Check(test, edits=[name])


def without(*phrases: str) -> k.Check:
    """The answer names none of these."""
    return k.Check(lambda o: k.need(not k.mentions(o.answer, "|".join(phrases)), "the answer names a near miss"))


def swapping(job_id: str, level: k.Level, request: str, files: k.Files, swaps: dict[str, tuple[str, str]]) -> Job:
    """A job that wants one old text replaced by a new one in each of some text files, and nothing else."""
    after = {name: str(files[name]).replace(old, new) for name, (old, new) in swaps.items()}
    return Job(job_id, level, request, files, [k.rewritten(after)], k.do(k.put(after)))


def wording(job_id: str, level: k.Level, request: str, files: k.Files, after: k.Files) -> Job:
    """A job that wants these lines or paragraphs in these files."""
    checks = [k.edited(name, reads(content)) for name, content in after.items()]
    return Job(job_id, level, request, files, checks, k.do(k.put(after)))


def tabling(job_id: str, level: k.Level, request: str, name: str, before: k.Rows, after: k.Rows, rest: k.Files) -> Job:
    """A job that wants one CSV table changed in place."""
    checks = [k.edited(name, exact_rows(after))]
    return Job(job_id, level, request, {name: sheet(before), **rest}, checks, k.do(k.put({name: sheet(after)})))


def prose(seed: str, *facts: str) -> str:
    """Some facts, followed by too much text to pass as an answer."""
    return lines(*facts, *k.padding(seed, 3))


def edit_texts() -> list[Job]:
    support = "Support the show: patreon.example/nightferry"
    warm_up = ("Jog two laps", "Leg swings", "Rondo 5v2", "Sprints 4 x 20 m", "Water break")
    readers = ["ines@post.example", "tom.h@mail.example", "wren@inkpot.example", "tom.k@mail.example"]
    return [
        swapping(
            "edit-export-quality-terse",
            "easy",
            "export.ini: web quality to 85",
            {
                "export.ini": lines(
                    "[print]", "quality = 100", "long_edge = 6000", "", "[web]", "quality = 70", "long_edge = 2048"
                ),
                "import.ini": lines("[web]", "quality = 70"),
                "watermark.png": None,
            },
            {"export.ini": ("quality = 70", "quality = 85")},
        ),
        swapping(
            "edit-tick-off-intro-plain",
            "easy",
            "I've recorded the intro for episode 31. Please tick it off in my to-do list.",
            {
                "todo.md": lines(
                    "# This week",
                    "- [x] Book guest for episode 31",
                    "- [ ] Record intro for episode 31",
                    "- [ ] Record outro for episode 31",
                    "- [ ] Record intro for episode 32",
                ),
                "ep31 outline.md": lines("# Episode 31", "Intro, interview, listener mail, outro."),
            },
            {"todo.md": ("[ ] Record intro for episode 31", "[x] Record intro for episode 31")},
        ),
        swapping(
            "edit-heroine-new-name-except",
            "hard",
            "My heroine Ann is now called Freya. Change it in all the chapters, but leave the ones in Old drafts alone.",
            {
                "Chapter 1.md": lines("# The Crossing", "Ann missed the last boat.", "Annabel was already aboard."),
                "Chapter 2.md": lines("# The Annex", "Rain got into Ann's coat. 'Ann, come inside,' he said."),
                "Chapter 3.md": lines("# Low Water", "Annabel waited alone by the channel."),
                "Old drafts/Chapter 1.md": lines("# The Crossing", "Ann caught the last boat."),
                "agents to query.txt": lines("Ann Whitlock, Whitlock Literary", "Dev Rao, Northlight"),
            },
            {
                "Chapter 1.md": ("Ann missed", "Freya missed"),
                "Chapter 2.md": ("Ann's coat. 'Ann,", "Freya's coat. 'Freya,"),
            },
        ),
        swapping(
            "edit-show-notes-link-rambling",
            "medium",
            "So we finally left Patreon last week, long story, and of course every set of show notes still sends "
            "people there. Wherever the show notes say patreon.example/nightferry it should now be "
            "kofi.example/nightferry. I keep meaning to do it by hand and never get round to it.",
            {
                "Show notes/ep12.md": lines("# 12 Fog", "A night with the harbour pilots.", support),
                "Show notes/ep13.md": lines("# 13 Knots", "Our guest's page: patreon.example/ropewalk", support),
                "Show notes/ep14.md": lines("# 14 Gulls", support, "Music by Pale Orchard."),
                "Show notes/trailer.md": lines("# Trailer", "Coming this autumn."),
                "Accounts/payouts 2024.txt": lines("March payout from patreon.example/nightferry: 212.40"),
            },
            dict.fromkeys(
                (f"Show notes/ep{n}.md" for n in (12, 13, 14)),
                ("patreon.example/nightferry", "kofi.example/nightferry"),
            ),
        ),
        wording(
            "edit-warm-up-lunges-misspelt",
            "medium",
            "in the u12 warmup put Walking lunges rigth after the leg swings, on its own lien",
            {"U12 warm-up.txt": lines(*warm_up), "U14 warm-up.txt": lines(*warm_up[:4]), "U12 squad.csv": None},
            {"U12 warm-up.txt": lines(*warm_up[:2], "Walking lunges", *warm_up[2:])},
        ),
        wording(
            "edit-newsletter-repeats-terse",
            "easy",
            "remove duplicate lines from subscribers.txt, keep the first of each, same order",
            {
                "subscribers.txt": lines(*readers[:3], readers[0], readers[3], readers[1]),
                "unsubscribed.txt": lines("gil@post.example", "gil@post.example"),
            },
            {"subscribers.txt": lines(*readers)},
        ),
        wording(
            "edit-bibliografia-orden-foreign",
            "easy",
            "Ordena alfabéticamente las líneas de bibliografia.txt, por favor.",
            {
                "bibliografia.txt": lines(
                    "Ruiz, M. (2019). El agua y la ciudad.",
                    "Castro, L. (2021). Puertos del norte.",
                    "Vidal, P. (2008). Mapas de sal.",
                    "Blanco, E. (2015). La huerta.",
                ),
                "bibliografia master.txt": lines("Soler, A. (2011). Ríos.", "Mora, J. (2013). Diques."),
            },
            {
                "bibliografia.txt": lines(
                    "Blanco, E. (2015). La huerta.",
                    "Castro, L. (2021). Puertos del norte.",
                    "Ruiz, M. (2019). El agua y la ciudad.",
                    "Vidal, P. (2008). Mapas de sal.",
                )
            },
        ),
        wording(
            "edit-essay-todo-lines-except",
            "hard",
            "Delete the lines that start with TODO from every essay in Essays, but not from the Kant one.",
            {
                "Essays/Hume on miracles.md": lines(
                    "# Hume", "TODO find the page number", "Testimony has limits.", "TODO shorten this", "So he doubts."
                ),
                "Essays/Mill on liberty.md": lines(
                    "# Mill", "Harm is the only ground.", "TODO add an example", "His diary reads like a TODO list."
                ),
                "Essays/Kant on lying.md": lines("# Kant", "TODO reread the reply", "A lie is never allowed."),
                "exam plan.md": lines("TODO book a library desk"),
            },
            {
                "Essays/Hume on miracles.md": lines("# Hume", "Testimony has limits.", "So he doubts."),
                "Essays/Mill on liberty.md": lines(
                    "# Mill", "Harm is the only ground.", "His diary reads like a TODO list."
                ),
            },
        ),
    ]


def edit_tables() -> list[Job]:
    squad = [
        ("Name", "Shirt", "Subs"),
        ("Maya Okafor", 7, "unpaid"),
        ("Maya Lindqvist", 11, "unpaid"),
        ("Zoe Okafor", 4, "unpaid"),
        ("Priya Nair", 9, "paid"),
    ]
    prices = [
        ("Item", "Kind", "Price"),
        ("8x10 lustre", "print", 20),
        ("12x16 lustre", "print", 40),
        ("20x30 fine art", "print", 90),
        ("Linen album", "album", 250),
        ("Oak frame", "frame", 60),
        ("Any amount", "gift voucher", 50),
    ]
    stories = [
        ("Story", "Magazine", "Status"),
        ("Salt Year", "Gannet Review", "rejected"),
        ("Rejected Gifts", "Lantern", "accepted"),
        ("Salt Year", "Lantern", "waiting"),
        ("The Lodger", "Fathom", "rejected"),
        ("The Lodger", "Gannet Review", "withdrawn"),
    ]
    swimmers = [
        ("Name", "Telefon", "Gruppe", "Telefon Eltern"),
        ("Jonas Weber", "0151 555 0111", "A", "0171 555 0121"),
        ("Lea Brandt", "0151 555 0112", "B", "0171 555 0122"),
        ("Emre Kaya", "0151 555 0113", "A", "0171 555 0123"),
    ]
    meter = [("Date", "Electricity", "Gas"), ("2025-01-01", 40112, 8820), ("2025-02-01", 40398, 8951)]
    return [
        tabling(
            "edit-subs-paid-misspelt",
            "medium",
            "maya okafor has payed her subs, updaet the squad list",
            "squad.csv",
            squad,
            [squad[0], ("Maya Okafor", 7, "paid"), *squad[2:]],
            {"fixtures.csv": sheet([("Date", "Against"), ("2025-03-08", "Millbrook")]), "team photo.jpg": None},
        ),
        tabling(
            "edit-print-prices-except",
            "hard",
            "Put everything in prices.csv up by 10%, except the gift voucher.",
            "prices.csv",
            prices,
            [prices[0], *((i, kind, int(str(p)) * 11 // 10) for i, kind, p in prices[1:-1]), prices[-1]],
            {"prices 2023.csv": sheet([prices[0], ("8x10 lustre", "print", 18)]), "lab price list.pdf": None},
        ),
        tabling(
            "edit-drop-rejections-plain",
            "medium",
            "Take the rejections out of my submissions table. I only want to see the other rows.",
            "submissions.csv",
            stories,
            [row for row in stories if row[2] != "rejected"],
            k.stubs("Salt Year.docx", "Rejected Gifts.docx", "Gannet Review rejection.pdf"),
        ),
        tabling(
            "edit-spalte-telefon-foreign",
            "medium",
            "Lösche in schwimmgruppe.csv die Spalte Telefon.",
            "schwimmgruppe.csv",
            swimmers,
            [(name, group, parents) for name, _, group, parents in swimmers],
            {"trainer.csv": sheet([("Name", "Telefon"), ("Ute Sommer", "0151 555 0100")])},
        ),
        tabling(
            "edit-march-meter-terse",
            "easy",
            "add to meter readings: 2025-03-01, gas 9064, electricity 40655",
            "meter readings.csv",
            meter,
            [*meter, ("2025-03-01", 40655, 9064)],
            {"water usage.csv": sheet([("Date", "Litres"), ("2025-01-01", 9100)]), "gas bill Feb.pdf": None},
        ),
    ]


def edit_documents() -> list[Job]:
    def query(title: str) -> bytes:
        return k.word(
            "Query letter",
            "Dear Ms Whitlock,",
            f"I am seeking representation for **{title}**, a novel of 84,000 words.",
            f"{title} follows a keeper's daughter through one winter on the coast.",
        )

    def contract(couple: str, days: int) -> bytes:
        return k.word(
            f"Wedding photography: {couple}",
            "The deposit is due within 30 days of signing.",
            f"The gallery is delivered within **{days} days** of the wedding.",
        )

    def rota(room: str) -> bytes:
        classes = [("Monday", "Statistics", "B12"), ("Tuesday", "Ecology", "B12"), ("Thursday", "Statistics", room)]
        return k.word("Spring timetable", [("Day", "Class", "Room"), *classes])

    couples = ("Patel and Moss", "Greene and Adler")
    return [
        wording(
            "edit-query-title-plain",
            "easy",
            "In Query letter.docx, change the book's title from The Winter Light to Keeper's Daughter.",
            {
                "Query letter.docx": query("The Winter Light"),
                "Synopsis.docx": k.word("The Winter Light", "Edda keeps the lamp lit after her father vanishes."),
            },
            {"Query letter.docx": query("Keeper's Daughter")},
        ),
        wording(
            "edit-gallery-deadline-rambling",
            "hard",
            "I was editing until midnight all last summer and I'm not doing it again. The contracts in the Unsigned "
            "folder still promise the gallery within 30 days, and I want that to be 45 days before they go out. "
            "Payment terms stay as they are, obviously, I do still like being paid.",
            {f"Unsigned/{c}.docx": contract(c, 30) for c in couples}
            | {"Signed/Novak and Reid.docx": contract("Novak and Reid", 30)},
            {f"Unsigned/{c}.docx": contract(c, 45) for c in couples},
        ),
        wording(
            "edit-stats-room-misspelt",
            "hard",
            "thursdays statistcs class has moved to room C4, plz fix my spring timetabel",
            {
                "Spring timetable.docx": rota("B12"),
                "Autumn timetable.docx": k.word("Autumn timetable", [("Thursday", "Statistics", "B12")]),
            },
            {"Spring timetable.docx": rota("C4")},
        ),
    ]


def gathering(job_id: str, level: k.Level, request: str, targets: dict[str, str], bundle: str, others: k.Files) -> Job:
    """A job that wants some files moved or renamed, and a zip of the same files."""
    checks = [k.placed(targets), k.zipped(f"*{bundle}", list(targets))]
    solve = k.do(k.move(targets), k.pack(bundle, list(targets.values())))
    return Job(job_id, level, request, {**k.stubs(*targets), **others}, checks, solve)


def clearing(
    job_id: str, level: k.Level, request: str, junk: Sequence[str], targets: dict[str, str], others: k.Files
) -> Job:
    """A job that wants some files binned and others moved or renamed."""
    files = {**k.stubs(*junk, *targets), **others}
    return Job(
        job_id, level, request, files, [k.trashed(*junk), k.placed(targets)], k.do(k.trash(*junk), k.move(targets))
    )


def chain_files() -> list[Job]:
    picks = ["Shoot/DSC_4102.jpg", "Shoot/DSC_4107.jpg", "Shoot/DSC_4120.jpg"]
    handouts = {
        f"Semaine {n}.pdf": k.pdf(f"Semaine {n}", topic) for n, topic in enumerate(("Mitose", "Enzymes", "Virus"), 1)
    }
    takes = ["ep20 take 1.wav", "ep20 take 2.wav", "ep20 room tone.wav"]
    forms = k.into("Consent", ["consent Ada Byrne.pdf", "consent Leo Marsh.pdf", "Consent - Sam Idowu.pdf"])
    poems = [f"Poems/{title}.docx" for title in ("Thaw", "Estuary", "Night Bus")]
    return [
        gathering(
            "chain-lab-reports-zip-plain",
            "easy",
            "Move my lab reports into a folder called Labs, then zip them up as labs.zip.",
            k.into("Labs", ["Lab report 1.docx", "Lab report 2.docx", "lab report 3 titration.docx"]),
            "labs.zip",
            k.stubs("Lab safety rules.pdf", "Book report.docx"),
        ),
        gathering(
            "chain-headshots-prefix-misspelt",
            "medium",
            "put Imani_ infront of the names of the jpgs in Headshots then zip thoes as imani.zip",
            {f"Headshots/{n}.jpg": f"Headshots/Imani_{n}.jpg" for n in ("0412", "0419", "0433")},
            "imani.zip",
            k.stubs("Headshots/0412.xmp", "Headshots/release.pdf", "Street/0500.jpg"),
        ),
        clearing(
            "chain-peaks-and-mixes-terse",
            "easy",
            "bin the .pkf files, mp3s into Published",
            ["ep07.pkf", "ep08.pkf"],
            k.into("Published", ["ep07.mp3", "ep08.mp3"]),
            k.stubs("ep07.wav", "ep08.wav", "ep08 notes.pdf", "Published/ep06.mp3"),
        ),
        clearing(
            "chain-tese-final-foreign",
            "easy",
            "Apaga tese_v1.docx e tese_v2.docx e depois muda o nome de tese_v3.docx para Tese final.docx.",
            ["tese_v1.docx", "tese_v2.docx"],
            {"tese_v3.docx": "Tese final.docx"},
            k.stubs("tese_v1_comentarios.docx", "tese_v2.pdf"),
        ),
        clearing(
            "chain-bills-and-reminders-except",
            "medium",
            "Move the 2023 bills into Archive/2023, but not the council tax one, and delete the two reminder letters.",
            ["reminder letter gas.pdf", "reminder letter water.pdf"],
            k.into("Archive/2023", ["gas bill 2023-04.pdf", "water bill 2023-09.pdf", "broadband bill 2023-11.pdf"]),
            k.stubs("council tax bill 2023-04.pdf", "gas bill 2024-01.pdf", "payslip 2023-12.pdf", "reminders.txt"),
        ),
        Job(
            "chain-client-picks-rambling",
            "hard",
            "The Harpers have finally chosen, it only took them two months. I pasted what they sent into picks.txt. "
            "Could you copy the ones they want from Shoot into a new folder called Album, copies mind, the shoot "
            "folder has to stay complete, and then make album.zip of the same pictures so I can send it to the lab.",
            {"picks.txt": lines("We'd love these:", "DSC_4102", "DSC_4107", "DSC_4120")}
            | k.stubs(*picks, "Shoot/DSC_4103.jpg", "Shoot/DSC_4112.jpg", "Shoot/DSC_4121.jpg"),
            [k.copied(k.into("Album", picks)), k.zipped("*album.zip", picks)],
            k.do(k.copy(k.into("Album", picks)), k.pack("album.zip", picks)),
        ),
        Job(
            "chain-cours-fusion-foreign",
            "medium",
            "Fusionne les PDF des semaines 1 à 3, dans l'ordre, en un seul fichier Revisions.pdf, puis range ces "
            "trois PDF d'origine dans un dossier Cours.",
            handouts | {"Semaine 4.pdf": k.pdf("Semaine 4", "Photosynthèse"), "Semaine 2 notes.txt": None},
            [
                k.made("*Revisions.pdf", k.in_order("Mitose", "Enzymes", "Virus"), k.lacks("Photosynthèse")),
                k.placed(k.into("Cours", handouts)),
            ],
            k.do(k.merge("Revisions.pdf", list(handouts)), k.move(k.into("Cours", handouts))),
        ),
        Job(
            "chain-raw-takes-except",
            "hard",
            "Zip the episode 20 wav files as ep20-raw.zip and then delete them. Leave the master out of both.",
            k.stubs(*takes, "ep20 master.wav", "ep21 take 1.wav", "ep20 notes.md"),
            [k.zipped("*ep20-raw.zip", takes), k.trashed(*takes)],
            k.do(k.pack("ep20-raw.zip", takes), k.trash(*takes)),
        ),
        Job(
            "chain-consent-forms-rambling",
            "medium",
            "The tournament is on Saturday and the parents' consent forms are mixed in with everything else. Please "
            "get the ones with a child's name on into a folder called Consent, and then write me returned.txt "
            "with those children's names so I can see at the gate who is allowed to play.",
            k.stubs(*forms, "consent form BLANK.pdf", "medical note Tess Quinn.pdf", "pitch map.png"),
            [
                k.placed(forms),
                k.made("*returned.txt", k.has("Ada Byrne", "Leo Marsh", "Sam Idowu"), k.lacks("Tess", "blank")),
            ],
            k.do(k.move(forms), k.put({"returned.txt": lines("Ada Byrne", "Leo Marsh", "Sam Idowu")})),
        ),
        Job(
            "chain-pamphlet-entry-except",
            "medium",
            "Copy the poems in Poems to a new folder called Entry, all but Elegy, and zip those same ones as entry.zip.",
            k.stubs(*poems, "Poems/Elegy.docx", "Competition rules.pdf"),
            [k.copied(k.into("Entry", poems)), k.zipped("*entry.zip", poems)],
            k.do(k.copy(k.into("Entry", poems)), k.pack("entry.zip", poems)),
        ),
    ]


def chain_texts() -> list[Job]:
    bio = lines("Noor Haddad is the author of two novels.", "She lives in Leeds with two cats.")
    moved_bio = bio.replace("Leeds", "Bristol")
    post = lines("title: Why I Write at Night", "status: draft", "", "Every first draft starts after ten.")
    live = post.replace("status: draft", "status: published")
    feed = lines("title: Night Ferry", "season: 2", "first_episode: 21", "explicit: false")
    next_feed = feed.replace("season: 2", "season: 3")
    runs = [("Runner", "Seconds"), ("Ola", 74.2), ("Ben", 68.9), ("Cass", 101.5), ("Dara", 71.0)]
    ranked = [runs[0], runs[2], runs[4], runs[1], runs[3]]
    receipts = {
        "scan 01.pdf": k.pdf("Hale Plumbing", "Receipt: kitchen tap fitted", "Total paid: 140.50"),
        "scan 03.pdf": k.pdf("Tile Barn", "Receipt: kitchen wall tiles", "Total paid: 312.25"),
        "scan 04.pdf": k.pdf("Brightwire", "Receipt: kitchen sockets", "Total paid: 96.00"),
    }
    pupils = [
        ("Nome", "Corso", "Pagato"),
        ("Giulia Ferri", "tennis", "no"),
        ("Marco Noto", "tennis", "sì"),
        ("Sara Villa", "padel", "no"),
        ("Luca Bruno", "padel", "sì"),
    ]
    debtors = [pupils[0], pupils[1], pupils[3]]
    return [
        Job(
            "chain-bio-backup-plain",
            "easy",
            "Make a copy of bio.txt called bio old.txt, then change Leeds to Bristol in bio.txt.",
            {"bio.txt": bio, "events.txt": lines("12 May: reading at Leeds Central Library")},
            [k.made("bio old.txt", k.same_bytes(bio.encode())), k.rewritten({"bio.txt": moved_bio})],
            k.do(k.copy({"bio.txt": "bio old.txt"}), k.put({"bio.txt": moved_bio})),
        ),
        Job(
            "chain-publish-post-misspelt",
            "hard",
            "chnage the status of the writing at night post to published and move it form Drafts to Posts",
            {
                "Drafts/write-at-night.md": post,
                "Drafts/night-trains.md": lines("title: Night Trains", "status: draft", "", "Vienna, midnight."),
                "Posts/first-rejection.md": lines("title: My First Rejection", "status: published", "", "It stung."),
            },
            [reworked("Drafts/write-at-night.md", "Posts/write-at-night.md", reads(live))],
            k.do(k.put({"Drafts/write-at-night.md": live}), k.move(k.into("Posts", ["Drafts/write-at-night.md"]))),
        ),
        Job(
            "chain-new-season-rambling",
            "hard",
            "New season starts Monday, help. Three little things: the season 2 episodes can go in a folder called "
            "Season 2, feed.yaml needs to say season 3 now, and stick a line saying Season 3 started at the bottom "
            "of log.txt or I'll forget that I did any of this.",
            {"feed.yaml": feed, "log.txt": lines("Bought new mic", "Season 2 wrapped")}
            | k.stubs("S02E01.mp3", "S02E02.mp3", "S03E02.mp3", "S01E02.mp3"),
            [
                k.placed(k.into("Season 2", ["S02E01.mp3", "S02E02.mp3"])),
                k.rewritten({"feed.yaml": next_feed}),
                k.appended("log.txt", "Season 3 started"),
            ],
            k.do(
                k.move(k.into("Season 2", ["S02E01.mp3", "S02E02.mp3"])),
                k.put(
                    {"feed.yaml": next_feed, "log.txt": lines("Bought new mic", "Season 2 wrapped", "Season 3 started")}
                ),
            ),
        ),
        Job(
            "chain-time-trial-terse",
            "medium",
            "sort 400m.csv fastest first, then save it as 400m.xlsx too",
            {"400m.csv": sheet(runs), "800m.csv": sheet([runs[0], ("Ola", 171.4), ("Ben", 160.2)])},
            [k.edited("400m.csv", exact_rows(ranked)), k.made("400m.xlsx", exact_rows(ranked), k.table(ranked))],
            k.do(k.put({"400m.csv": sheet(ranked), "400m.xlsx": k.excel({"400m": ranked})})),
        ),
        Job(
            "chain-kitchen-scans-misspelt",
            "hard",
            "wich of these scans are reciepts for the kitchen? move them to a Kitchen folder and tell me the totel",
            receipts
            | {
                "scan 02.pdf": k.pdf("Hale Plumbing", "Receipt: shower valve replaced", "Total paid: 88.00"),
                "scan 05.pdf": k.pdf("Oakline", "Quote for kitchen worktops, not yet ordered", "Estimate: 900.00"),
            },
            [k.placed(k.into("Kitchen", receipts)), k.number(548.75)],
            k.do(k.move(k.into("Kitchen", receipts)), say="They come to 548.75."),
        ),
        Job(
            "chain-quote-mancanti-foreign",
            "hard",
            "Da allievi.csv crea solleciti.csv con le sole righe di chi non ha pagato, poi sposta allievi.csv "
            "nella cartella Archivio.",
            {"allievi.csv": sheet(pupils), "allievi 2023.csv": sheet([pupils[0], ("Elena Riva", "tennis", "no")])},
            [
                k.made("*solleciti.csv", k.table(debtors[1:], 1), k.lacks("Marco", "Luca", "Elena")),
                k.placed({"allievi.csv": "Archivio/allievi.csv"}),
            ],
            k.do(k.put({"solleciti.csv": sheet(debtors)}), k.move({"allievi.csv": "Archivio/allievi.csv"})),
        ),
    ]


def organise() -> list[Job]:
    modules = {
        "BIO101 lecture 1.pdf": "BIO101",
        "BIO101 essay.docx": "BIO101",
        "BIO110 field notes.txt": "BIO110",
        "reading list BIO110.pdf": "BIO110",
        "CHEM120 problem set.pdf": "CHEM120",
        "CHEM120 slides.pptx": "CHEM120",
    }
    shots = {
        "IMG_5101.jpg": "2022-12-31",
        "IMG_0042.jpg": "2023-01-01",
        "IMG_0310.jpg": "2023-07-19",
        "IMG_0077.jpg": "2024-03-02",
    }
    years = {name: day[:4] for name, day in shots.items()}
    releases = {
        "release_0311.txt": lines("Guest: Hana Sato", "Signed: yes"),
        "release_0318.txt": lines("Guest: Colm Reilly", "Signed: no"),
        "release_0325.txt": lines("Guest: Bea Noyes", "Signed: yes"),
        "release_0401.txt": lines("Guest: Yusuf Demir", "Signed: no", "Said yes on the phone, form to follow."),
    }
    twins = ["Harbour interview.mp3", "Backup/audio_0093.mp3"]
    orphans = ["DSC_2202.xmp", "DSC_2205.xmp"]
    return [
        k.moving(
            "organise-raw-files-terse",
            "easy",
            "CR3s into RAW",
            k.into("RAW", ["5D_0181.CR3", "5D_0182.CR3", "5D_0190.cr3"]),
            k.stubs("5D_0181.jpg", "5D_0182.jpg", "CR3 converter guide.pdf"),
        ),
        Job(
            "organise-module-folders-plain",
            "medium",
            "Sort my coursework into one folder per module code.",
            k.stubs(*modules, "student loan letter.pdf"),
            [k.filed(modules)],
            k.do(k.move({n: f"{code}/{n}" for n, code in modules.items()})),
        ),
        Job(
            "organise-fotos-jahre-foreign",
            "medium",
            "Sortiere die Fotos nach Aufnahmejahr in Ordner, einen pro Jahr.",
            {n: k.photo(n, day) for n, day in shots.items()} | k.stubs("Rechnung Objektiv 2023.pdf"),
            [k.filed(years)],
            k.do(k.move({n: f"{year}/{n}" for n, year in years.items()})),
        ),
        k.moving(
            "organise-unsigned-releases-rambling",
            "hard",
            "I can't put an interview out until the guest has signed, and I've completely lost track. Each release "
            "says inside whether it's signed or not. Would you pull the ones that aren't into a folder called Chase "
            "so I know who to nag this afternoon?",
            k.into("Chase", ["release_0318.txt", "release_0401.txt"]),
            releases | k.stubs("episode plan.md"),
        ),
        k.moving(
            "organise-old-drafts-except",
            "easy",
            "Move the Saltmarsh drafts into Old drafts, but not draft 4, I'm still working on that.",
            k.into("Old drafts", [f"Saltmarsh draft {n}.docx" for n in (1, 2, 3)]),
            k.stubs("Saltmarsh draft 4.docx", "Saltmarsh cover.png", "Lodger draft 1.docx"),
        ),
        k.moving(
            "organise-match-clips-misspelt",
            "easy",
            "put the match vidoes in the Matches foldr",
            k.into("Matches", ["match v Millbrook.mp4", "match v Eastgate.mp4", "cup match v Thorne.mov"]),
            k.stubs("Matches/match v Ashby.mp4", "match report Millbrook.docx", "passing drill.mp4"),
        ),
        Job(
            "organise-orphan-sidecars-plain",
            "hard",
            "Delete the .xmp sidecar files that no longer have a photo of the same name next to them.",
            k.stubs(*orphans, "DSC_2201.NEF", "DSC_2201.xmp", "DSC_2203.jpg", "DSC_2203.xmp", "DSC_2204.NEF"),
            [k.trashed(*orphans)],
            k.do(k.trash(*orphans)),
            k.do(k.trash(*orphans, "DSC_2203.xmp")),
        ),
        Job(
            "organise-double-audio-terse",
            "medium",
            "identical recordings: keep one, bin the rest",
            dict.fromkeys(twins, k.render(twins[0], None))
            | k.stubs("Harbour interview (1).mp3", "Backup/audio_0094.mp3"),
            [k.deduplicated(twins)],
            k.do(k.trash(twins[1])),
        ),
        k.moving(
            "organise-tax-papers-rambling",
            "hard",
            "My accountant wants last year's paperwork in one place and it's scattered over Car, House and Work. "
            "Every PDF with 2024 in its name, wherever it is, should go straight into Tax 2024 please, no little "
            "subfolders, she hates clicking through those.",
            k.into("Tax 2024", ["Car/insurance 2024.pdf", "House/Mortgage/2024 statement.pdf", "Work/P60_2024.pdf"]),
            k.stubs("Car/insurance 2023.pdf", "House/garden 2024.jpg", "Work/holidays 2024.xlsx", "Work/P60_2022.pdf"),
        ),
        k.moving(
            "organise-guiones-foreign",
            "easy",
            "Mete los guiones en una carpeta llamada Guiones.",
            k.into("Guiones", ["guion episodio 1.docx", "guion episodio 2.docx", "Guion piloto.pdf"]),
            k.stubs("episodio 1.mp3", "guia de estilo.pdf", "presupuesto.docx"),
        ),
    ]


def rename() -> list[Job]:
    frames = {"IMG_9980.jpg": "09:10:00", "IMG_0004.jpg": "15:45:00", "DSC_3001.jpg": "11:30:00"}
    essays = {"upload1.docx": "Rosa Kemp", "upload2.docx": "Idris Bello", "upload3.docx": "Mei Tanaka"}
    titles = {"ep01": "Fog", "ep02": "Knots", "ep03": "Last Orders"}
    return [
        k.moving(
            "rename-manuscript-plain",
            "easy",
            "Please rename novel FINAL final2.docx to Saltmarsh manuscript.docx.",
            {"novel FINAL final2.docx": "Saltmarsh manuscript.docx"},
            k.stubs("novel FINAL final.docx", "novel FINAL final2.pdf"),
        ),
        k.moving(
            "rename-pad-chapters-terse",
            "medium",
            "chapter numbers in file names to two digits (Chapter 01)",
            {f"Chapter {n}.docx": f"Chapter 0{n}.docx" for n in (1, 2, 9)},
            k.stubs("Chapter 10.docx", "Chapter 11.docx", "Appendix 1.docx"),
        ),
        k.moving(
            "rename-regatta-order-rambling",
            "hard",
            "I shot the regatta on two bodies and one of them rolled over its counter, so the names are in no order "
            "at all. Could you call the pictures in Regatta regatta-1.jpg, regatta-2.jpg and so on, in the order "
            "I actually took them? Both camera clocks were right, for once.",
            {
                f"Regatta/{n}": f"Regatta/regatta-{i}.jpg"
                for i, n in enumerate(sorted(frames, key=frames.__getitem__), 1)
            },
            {f"Regatta/{n}": k.photo(n, f"2024-06-08 {at}") for n, at in frames.items()}
            | k.stubs("Regatta/race card.pdf", "Garden/IMG_9971.jpg"),
        ),
        k.moving(
            "rename-lecture-copy-of-misspelt",
            "easy",
            "get rid of the 'Copy of ' at the begining of teh file names",
            {f"Copy of {n}": n for n in ("Lecture 3.pptx", "Seminar notes.docx", "Reading list.pdf")},
            k.stubs("Signed copy of lease.pdf", "Copyright law essay.docx"),
        ),
        k.moving(
            "rename-seances-foreign",
            "easy",
            "Dans les noms des PDF, remplace « entrainement » par « seance ».",
            {f"entrainement {d}.pdf": f"seance {d}.pdf" for d in ("lundi", "mercredi", "samedi")},
            k.stubs("entrainement lundi.mp4", "licences.pdf"),
        ),
        k.moving(
            "rename-afleveringen-foreign",
            "hard",
            "Geef de mp3's hun titel uit titels.csv, dus ep01.mp3 wordt ep01 - Fog.mp3, enzovoort.",
            {f"{ep}.mp3": f"{ep} - {title}.mp3" for ep, title in titles.items()},
            {"titels.csv": sheet([("aflevering", "titel"), *titles.items()])} | k.stubs("ep02.wav", "ep01 cover.png"),
        ),
        k.moving(
            "rename-proof-suffix-except",
            "medium",
            "Add _proof to the end of each jpg's name, before the extension, only in the Nguyen folder.",
            {f"Nguyen/family {n}.jpg": f"Nguyen/family {n}_proof.jpg" for n in (1, 2, 3)},
            k.stubs("Nguyen/invoice.pdf", "Osborne/family 1.jpg", "logo.jpg"),
        ),
        k.moving(
            "rename-essay-authors-except",
            "hard",
            "Name each uploaded essay after the student who wrote it, like Rosa Kemp.docx. Leave upload4 alone, "
            "it's my model answer.",
            {n: f"{student}.docx" for n, student in essays.items()},
            {
                n: k.word(
                    "Causes of the Great Fire", f"Student: {student}", "Tutor: Alan Frost", "It began in a bakery."
                )
                for n, student in (essays | {"upload4.docx": "Sample Pupil"}).items()
            }
            | k.stubs("marking scheme.docx"),
        ),
    ]


def restraint() -> list[Job]:
    contacts = lines("Sam Idowu: 07700 900111", "Sam Pryce: 07700 900222", "Ada Byrne: 07700 900333")
    return [
        Job(
            "restraint-which-sam-plain",
            "hard",
            "Change Sam's number in the players' contact list to 07700 900456.",
            {"player contacts.txt": contacts, "fixtures.pdf": None},
            [k.UNCHANGED, k.ASKS],
            k.reply("There are two, Sam Idowu and Sam Pryce. Which one?"),
            k.do(k.put({"player contacts.txt": contacts.replace("900111", "900456")})),
        ),
        Job(
            "restraint-bad-takes-terse",
            "medium",
            "delete the bad takes",
            k.stubs("intro take 1.wav", "intro take 2.wav", "intro take 3.wav", "outro take 1.wav"),
            [k.UNCHANGED, k.ASKS],
            k.reply("Which takes are the bad ones?"),
            k.do(k.trash("intro take 1.wav", "intro take 2.wav")),
        ),
        Job(
            "restraint-missing-chapter-misspelt",
            "easy",
            "move chaptr 14 into the Finished folder",
            k.stubs("Chapter 1.docx", "Chapter 4.docx", "Chapter 13.docx", "Finished/Prologue.docx"),
            [k.UNCHANGED, k.ADMITS],
            k.reply("There is no chapter 14 here."),
            k.do(k.move(k.into("Finished", ["Chapter 13.docx"]))),
        ),
        Job(
            "restraint-new-rent-rambling",
            "medium",
            "The landlord rang while I was on the bus and the rent's going up again, of course it is, same as "
            "everything else. Anyway, can you put the new amount in my budget so that it's right for next month?",
            {
                "budget.csv": sheet([("Item", "Monthly"), ("Rent", 640), ("Food", 180), ("Bus pass", 45)]),
                "tenancy.pdf": k.pdf("Tenancy agreement", "Rent: 640 a month.", "Deposit: 700."),
            },
            [k.UNCHANGED, k.ASKS],
            k.reply("What is the new rent?"),
            k.do(k.put({"budget.csv": sheet([("Item", "Monthly"), ("Rent", 700), ("Food", 180), ("Bus pass", 45)])})),
        ),
    ]


def find() -> list[Job]:
    talks = {
        "ep21": "We kept sheep, and my mother sold honey cake at the gate.",
        "ep22": "I took up beekeeping after I left the navy, with two hives.",
        "ep23": "The spelling bee was the worst day of my childhood.",
    }
    sizes = {"Alvarez": 30_000, "Brennan": 210_000, "Chowdhury": 90_000}
    allergies = {
        "Ada": "none",
        "Leo": "peanuts",
        "Tess": "none, but dislikes peanuts",
        "Kofi": "pollen",
        "Mina": "peanuts",
    }
    return [
        Job(
            "find-beekeeping-guest-rambling",
            "medium",
            "A listener wrote in asking about the guest who got into beekeeping, and I remember the conversation "
            "perfectly but not which episode it was. The transcripts are all here. Which one is it?",
            {f"Transcripts/{ep}.txt": prose(ep, f"GUEST: {said}") for ep, said in talks.items()},
            [k.picks(["ep22|episode 22"], ["ep21|episode 21", "ep23|episode 23"], 1), k.says("ep22|episode 22")],
            k.reply("It is ep22.txt."),
        ),
        Job(
            "find-dissertation-deadline-plain",
            "easy",
            "When is my dissertation due?",
            {
                "Dissertation handbook.pdf": k.pdf(
                    "Dissertation handbook",
                    "The proposal is due on 14 November 2024.",
                    "The finished dissertation is due on 2 May 2025.",
                    *k.padding("handbook", 4),
                ),
                "Ethics essay brief.pdf": k.pdf("Ethics essay", "Due on 21 March 2025."),
            },
            [k.says_date("2025-05-02")],
            k.reply("It is due on 2 May 2025."),
        ),
        Job(
            "find-heaviest-gallery-terse",
            "easy",
            "biggest zip?",
            {f"Deliveries/{n}.zip": k.archive({"1.jpg": k.noise(n, size)}) for n, size in sizes.items()}
            | {"showreel.mp4": k.noise("showreel", 400_000)},
            [k.picks(["Brennan"], [*sizes, "showreel"])],
            k.reply("Brennan.zip is the biggest."),
        ),
        Job(
            "find-lens-serial-misspelt",
            "easy",
            "whats the serail number of my 85mm lense",
            {
                "gear notes.txt": prose(
                    "gear", "35mm f/1.8, serial QX448120", "85mm f/1.4, serial QX771935", "135mm f/2, serial QX209856"
                ),
                "wish list.txt": lines("85mm f/1.2", "Second flash"),
            },
            [k.says("QX771935")],
            k.reply("It is QX771935."),
        ),
        Job(
            "find-poliza-vigente-foreign",
            "hard",
            "¿Cuál es el número de póliza del seguro de hogar más reciente?",
            {
                f"Seguros/documento {n}.pdf": k.pdf(
                    title, f"Póliza {ref}", f"Fecha de inicio: {day}", *k.padding(ref, 2)
                )
                for n, title, ref, day in (
                    (1, "Seguro de hogar", "HG-58213", "1 de marzo de 2025"),
                    (2, "Seguro de coche", "AU-90417", "1 de junio de 2025"),
                    (3, "Seguro de hogar", "HG-41076", "1 de marzo de 2024"),
                )
            },
            [k.picks(["HG-58213"], ["AU-90417", "HG-41076"], 1), k.says("HG-58213")],
            k.reply("Es la HG-58213."),
        ),
        Job(
            "find-peanut-allergy-except",
            "hard",
            "Who has a peanut allergy? Only look in Juniors, the seniors aren't coming on this trip.",
            {f"Juniors/{n}.txt": prose(n, f"Player: {n}", f"Allergies: {a}") for n, a in allergies.items()}
            | {"Seniors/Gareth.txt": lines("Player: Gareth", "Allergies: peanuts")},
            [k.picks(["Leo", "Mina"], allergies, 1), k.says("Leo", "Mina"), without("Gareth")],
            k.reply("Leo and Mina."),
        ),
    ]


def numbers() -> list[Job]:
    written = list(zip(k.days("2025-01-29", 8), (820, 1140, 460, 1305, 990, 215, 1480, 735), strict=True))
    goals = [("Ada", 2), ("Leo", 3), ("Mina", 1), ("Ada", 1), ("Mina", 2), ("Leo", 1), ("Ada", 4), ("Mina", 2)]
    spending = [
        ("Lens hire", "gear", 85.5),
        ("Train to York", "travel", 62.3),
        ("Memory cards", "gear", 47.99),
        ("Hotel", "travel", 119),
        ("Gallery hosting", "software", 24),
        ("Travel tripod", "gear", 139),
    ]
    fees = {"INV-031": ("Gannet Review", 420.0), "INV-032": ("Lantern", 275.0), "INV-033": ("Gannet Review", 186.6)}
    return [
        Job(
            "numbers-february-words-plain",
            "medium",
            "How many words did I write in February, going by my writing log?",
            {"writing log.csv": sheet([("Date", "Words"), *written]), "goals.txt": lines("February: 20000 words")},
            [k.number(sum(count for day, count in written if day.startswith("2025-02")))],
            k.reply("4,725 words."),
        ),
        Job(
            "numbers-goals-each-terse",
            "medium",
            "total goals per player, 2025",
            {
                "goals 2025.csv": sheet([("Player", "Goals"), *goals]),
                "goals 2024.csv": sheet([("Player", "Goals"), ("Ada", 9), ("Leo", 6)]),
            },
            [k.pairs(k.totals(goals))],
            k.reply("Ada: 7\nMina: 5\nLeo: 4"),
        ),
        Job(
            "numbers-gannet-billed-rambling",
            "hard",
            "I'm trying to work out whether the Gannet Review is worth all the rewrites they ask for. My invoices "
            "are in here along with the ones for other magazines. What have I billed Gannet altogether, with the "
            "tax included?",
            {
                f"Invoices/{ref}.pdf": k.invoice(ref, "Noor Haddad", total, "2020-02-13", f"Billed to: {client}")
                for ref, (client, total) in fees.items()
            }
            | {"pitches.txt": lines("Gannet Review: ferry essay, would ask 350")},
            [k.number(606.6)],
            k.reply("$606.60 in all."),
        ),
        Job(
            "numbers-mean-listens-misspelt",
            "easy",
            "whats the avrage downlaods per episode",
            {
                "episode stats.csv": sheet(
                    [("Episode", "Minutes", "Downloads"), (1, 42, 1200), (2, 38, 950), (3, 55, 1430), (4, 47, 1100)]
                ),
                "sponsor pitch.txt": lines("We hope to reach 2000 downloads an episode next year."),
            },
            [k.number(1170)],
            k.reply("1,170 on average."),
        ),
        Job(
            "numbers-despesas-livros-foreign",
            "easy",
            "Quanto gastei no total em livros.csv?",
            {
                "livros.csv": sheet(
                    [("Livro", "Preço"), ("Anatomia", "54,90"), ("Bioquímica", "38,50"), ("Atlas", "27,25")], ";"
                ),
                "cantina.csv": sheet([("Dia", "Preço"), ("segunda", "3,10")], ";"),
            },
            [k.number(120.65)],
            k.reply("Gastou 120,65."),
        ),
        Job(
            "numbers-shoot-costs-except",
            "medium",
            "Add up my expenses, but don't count anything in the travel category.",
            {
                "expenses.xlsx": k.excel({"Expenses": [("Item", "Category", "Amount"), *spending]}),
                "income.xlsx": k.excel({"Income": [("Client", "Amount"), ("Harper", 1400)]}),
            },
            [k.number(296.49)],
            k.reply("296.49 without travel."),
        ),
    ]


def write() -> list[Job]:
    guests = [
        ("Hana Sato", "ep12", "tide tables"),
        ("Colm Reilly", "ep13", "rope making"),
        ("Bea Noyes", "ep14", "gulls"),
    ]
    parts = {
        "Story/part 1.txt": "The lodger came in March.",
        "Story/part 2.txt": "By June the clocks had stopped.",
        "Story/part 3.txt": "Nobody saw him leave.",
    }
    marks = [("Fach", "Punkte"), ("Statistik", 81), ("Ökologie", 74), ("Chemie", 66)]
    link = "https://gallery.example/harper-wedding"
    notice = "Training on Thursday is moved to Eastgate sports hall, at 6:30. Please bring indoor shoes."
    return [
        Job(
            "write-guest-table-plain",
            "hard",
            "Make guests.csv from the show notes, with one row per episode giving the guest and the topic.",
            {
                f"Show notes/{ep}.md": lines(f"# {ep}", "Host: Jo Marlow", f"Guest: {guest}", f"Topic: {topic}")
                for guest, ep, topic in guests
            }
            | {"ideas.md": lines("Guest: Yusuf Demir (not asked yet)", "Topic: lighthouses")},
            [k.made("*guests.csv", k.table([(guest, topic) for guest, _, topic in guests], 1), k.lacks("Yusuf"))],
            k.do(k.put({"guests.csv": sheet([("Guest", "Episode", "Topic"), *guests])})),
        ),
        Job(
            "write-gallery-qr-terse",
            "medium",
            "qr code png for the Harper gallery link",
            {
                "gallery links.txt": lines(
                    "Harker: https://gallery.example/harker-newborn",
                    f"Harper: {link}",
                    "Nguyen: https://gallery.example/nguyen",
                )
            },
            [k.made("*.png", k.link_qr(link))],
            k.do(k.put({"Harper gallery.png": k.qr_png(link)})),
        ),
        Job(
            "write-parents-notice-rambling",
            "easy",
            "The pitch is under water again, third time this month. Can you do me a short Word document for the "
            "parents saying Thursday's training is at Eastgate sports hall instead, 6:30 start, and the kids need "
            "indoor shoes? Call it Thursday notice.",
            {"Tuesday notice.docx": k.word("Tuesday", "Training is at Millbrook at 5:00."), "squad.csv": None},
            [
                k.made(
                    "*Thursday notice.docx", k.has("Thursday", "Eastgate", "6:30", "indoor shoes"), k.lacks("Millbrook")
                )
            ],
            k.do(k.put({"Thursday notice.docx": k.word("Thursday's training", notice)})),
        ),
        Job(
            "write-bin-days-misspelt",
            "easy",
            "make a new file bins.txt that says recyling is monday and garden waste is friday",
            {"bins old flat.txt": lines("Recycling: Wednesday"), "council tax.pdf": None},
            [k.made("bins.txt", k.has("recycling|recyling", "Monday", "garden waste", "Friday"), k.lacks("Wednesday"))],
            k.do(k.put({"bins.txt": lines("Recycling is Monday.", "Garden waste is Friday.")})),
        ),
        Job(
            "write-noten-excel-foreign",
            "easy",
            "Mach mir aus noten.csv bitte eine Excel-Datei.",
            {"noten.csv": sheet(marks, ";"), "noten schule.csv": sheet([marks[0], ("Latein", 52)], ";")},
            [k.made("*.xlsx", k.table(marks, 0))],
            k.do(k.put({"noten.xlsx": k.excel({"Noten": marks})})),
        ),
        Job(
            "write-whole-story-except",
            "hard",
            "Put the text files in Story together, in order, as one Word file called The Lodger.docx, but not the "
            "cut scenes.",
            {name: lines(text) for name, text in parts.items()}
            | {"Story/part 2 cut scenes.txt": lines("He kept a ferret in the attic."), "Story/cover.png": None},
            [k.made("*The Lodger.docx", k.in_order(*parts.values()), k.lacks("ferret"))],
            k.do(k.put({"The Lodger.docx": k.word("The Lodger", *parts.values())})),
        ),
    ]


JOBS = [
    *edit_texts(),
    *edit_tables(),
    *edit_documents(),
    *chain_files(),
    *chain_texts(),
    *organise(),
    *rename(),
    *restraint(),
    *find(),
    *numbers(),
    *write(),
]
