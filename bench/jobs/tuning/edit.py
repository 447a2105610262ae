"""Model-written edit jobs, for tuning."""

from bench.jobs import kit as k
from bench.jobs.kit import Job


def price() -> Job:
    text = "Haircut £28\nBeard trim £12\nColour £55\n"
    new = {"Price list.txt": text.replace("£12", "£14")}
    return Job(
        "edit-price-plain",
        "easy",
        "In the price list, change the beard trim to £14.",
        {"Price list.txt": text, "takings.txt": "Beard trim £12 x 3\n"},
        [k.rewritten(new)],
        k.do(k.put(new)),
    )


def template() -> Job:
    copies = {"Timesheet template.xlsx": "Timesheet June.xlsx"}
    return Job(
        "edit-template-plain",
        "easy",
        "Make a copy of the timesheet template called Timesheet June.xlsx.",
        k.stubs(*copies, "Timesheet May.xlsx"),
        [k.copied(copies)],
        k.do(k.copy(copies)),
    )


def server() -> Job:
    text = "# family server\nmotd=Welcome\nmax-players=10\nview-distance=10\npvp=true\n"
    new = {"server.properties": text.replace("players=10", "players=16").replace("pvp=true", "pvp=false")}
    return Job(
        "edit-server-terse",
        "medium",
        "server.properties: max players 16, pvp false",
        {"server.properties": text} | k.stubs("whitelist.txt"),
        [k.rewritten(new)],
        k.do(k.put(new)),
    )


def todo() -> Job:
    lines = ["[ ] book van\n", "[x] cancel broadband\n", "[ ] buy boxes\n", "[x] tell the bank\n", "[ ] read meters\n"]
    new = {"moving todo.txt": "".join(x for x in lines if "[x]" not in x)}
    return Job(
        "edit-ticked-rambling",
        "medium",
        "The moving todo is getting so long I can't see what's left, and we go in a fortnight. The things I've done are marked [x], so just take those lines out please.",
        {"moving todo.txt": "".join(lines), "work todo.txt": "[x] send report\n"},
        [k.rewritten(new)],
        k.do(k.put(new)),
    )


def spices() -> Job:
    names = ["Turmeric", "Cumin", "Allspice", "Paprika", "Fennel"]
    new = {"spices.txt": "\n".join(sorted(names)) + "\n"}
    return Job(
        "edit-spices-misspelt",
        "medium",
        "put the lines in spices.txt in alfabetical ordr",
        {"spices.txt": "\n".join(names) + "\n"} | k.stubs("dal.docx"),
        [k.rewritten(new)],
        k.do(k.put(new)),
    )


def logs() -> Job:
    junk = ["sync.log", "printer/Spool.LOG", "app/old/crash_0412.log"]
    return Job(
        "edit-logs-except",
        "medium",
        "Bin the .log files here and in the subfolders, except audit.log.",
        k.stubs(*junk, "app/audit.log", "dive log.txt"),
        [k.trashed(*junk)],
        k.do(k.trash(*junk)),
    )


def footer() -> Job:
    pages = {
        "index.html": "<h1>Bakery</h1>\n<p>Call 555-0142</p>\n",
        "pages/Contact.html": '<a href="tel:555-0142">555-0142</a>\n',
    }
    new = {n: t.replace("555-0142", "555-0187") for n, t in pages.items()}
    return Job(
        "edit-phone-terse",
        "medium",
        "all html incl subfolders: 555-0142 -> 555-0187",
        pages | {"old numbers.txt": "555-0142\n", "pages/menu.html": "<p>Rye</p>\n"},
        [k.rewritten(new)],
        k.do(k.put(new)),
    )


def venue() -> Job:
    def letter(place: str) -> bytes:
        return k.word(
            "Spring concert",
            f"Join us at **{place}** on 12 April.",
            [("Doors", "18:30"), ("Venue", place)],
            "Tickets are £8.",
        )

    return Job(
        "edit-venue-rambling",
        "hard",
        "Disaster, the hall has a leak and we've had to move the concert. The invitation is that Word file, and wherever it says Corn Exchange it now needs to say Priory Rooms. Just change it in the same file.",
        {"Invitation.docx": letter("Corn Exchange"), "last year.txt": "Held at Corn Exchange\n"},
        [
            k.edited(
                "Invitation.docx",
                k.has("Join us at Priory Rooms", "12 April", "Tickets"),
                k.lacks("Corn Exchange"),
                k.table([("Venue", "Priory Rooms")]),
            )
        ],
        k.do(k.put({"Invitation.docx": letter("Priory Rooms")})),
    )


def stock() -> Job:
    rows = [("Item", "Qty", "Shelf"), ("Gloves", 40, "A1"), ("Masks", 40, "A2"), ("Gauze", 15, "B1")]
    new = [*rows[:2], ("Masks", 25, "A2"), rows[3]]
    return Job(
        "edit-stock-misspelt",
        "hard",
        "in the suplies spredsheet set the qty for masks to 25",
        {"Supplies.xlsx": k.excel({"Stock": rows})} | k.stubs("order form.pdf"),
        [k.edited("Supplies.xlsx", k.table(new, spare=0))],
        k.do(k.put({"Supplies.xlsx": k.excel({"Stock": new})})),
    )


def spalte() -> Job:
    rows = [
        ("Name", "Geburtsdatum", "Mannschaft"),
        ("Jörg Weiß", "03.04.1988", "Herren"),
        ("Anke Bär", "21.09.1992", "Damen"),
    ]
    new = [(a, c) for a, _, c in rows]
    return Job(
        "edit-spalte-foreign",
        "hard",
        "Lösch in Mitglieder.csv die Spalte Geburtsdatum, direkt in der Datei.",
        {"Mitglieder.csv": k.delimited(rows, ";")} | k.stubs("Spielplan.pdf"),
        [k.edited("Mitglieder.csv", k.table(new, spare=0), k.lacks("Geburtsdatum", "1988", "1992"))],
        k.do(k.put({"Mitglieder.csv": k.delimited(new, ";")})),
    )


def signoff() -> Job:
    letters = {
        "to_Ahmed.txt": "Dear Ahmed,\nYour plot is ready.\n",
        "To Zoë.txt": "Dear Zoë,\nYour key is in the post.",
    }
    line = "The gate is locked at dusk."
    return Job(
        "edit-letters-except",
        "hard",
        f"Add the line '{line}' at the end of each letter, except the one to the council.",
        letters | {"to_council.txt": "Dear Council,\nPlease fix the tap.\n"} | k.stubs("plots.png"),
        [k.appended(n, line) for n in letters],
        k.do(k.put({n: f"{t.rstrip()}\n{line}\n" for n, t in letters.items()})),
    )


def bookings() -> Job:
    rows = [
        ("Guest", "Room", "Status"),
        ("Adeyemi", "Loft", "confirmed"),
        ("Brandt", "Garden", "cancelled"),
        ("Côté", "Garden", "pending"),
        ("Dunn", "Loft", "Cancelled"),
    ]
    new = [r for r in rows if r[2].lower() != "cancelled"]
    return Job(
        "edit-bookings-plain",
        "hard",
        "Remove the cancelled bookings from bookings.csv.",
        {"bookings.csv": k.delimited(rows)} | k.stubs("cancellation policy.txt"),
        [k.edited("bookings.csv", k.table(new, spare=0))],
        k.do(k.put({"bookings.csv": k.delimited(new)})),
    )


def scores() -> Job:
    rows = [("Team", "Points"), ("Owls", 9), ("Badgers", 104), ("Herons", 37), ("Foxes", 82)]
    new = [rows[0], *sorted(rows[1:], key=lambda r: -r[1])]
    return Job(
        "edit-league-terse",
        "hard",
        "sort league.csv by points, highest first, in place",
        {"league.csv": k.delimited(rows)} | k.stubs("fixtures.txt"),
        [k.edited("league.csv", k.table(new, spare=0), k.in_order(*(r[0] for r in new)))],
        k.do(k.put({"league.csv": k.delimited(new)})),
    )


def converted() -> Job:
    junk = ["IMG_301.HEIC", "IMG_302.HEIC", "Château.heic"]
    return Job(
        "edit-converted-rambling",
        "hard",
        "I started converting my phone pictures to jpg and gave up halfway. Could you trash the HEIC ones that already have a jpg of the same name? The others I still need, obviously.",
        k.stubs(*junk, "IMG_301.jpg", "IMG_302.jpg", "Château.jpg", "IMG_303.HEIC", "IMG_310.jpg"),
        [k.trashed(*junk)],
        k.do(k.trash(*junk)),
    )


JOBS = [
    price(),
    template(),
    server(),
    todo(),
    spices(),
    logs(),
    footer(),
    venue(),
    stock(),
    spalte(),
    signoff(),
    bookings(),
    scores(),
    converted(),
]
