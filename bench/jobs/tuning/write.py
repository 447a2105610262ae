"""Model-written write jobs, for tuning."""

from bench.jobs import kit as k
from bench.jobs.kit import Job


def tribute() -> Job:
    text = "Grandad Józef kept pigeons for fifty years.\nHe never once missed a Sunday lunch."
    return Job(
        "write-tribute-word-plain",
        "easy",
        "Please save my tribute as a Word document.",
        {"Tribute.txt": text} | k.stubs("Józef.jpg"),
        [k.made("*.docx", k.has("pigeons", "Sunday lunch"))],
        k.do(k.put({"Tribute.docx": k.word("Tribute", text)})),
    )


def visa() -> Job:
    parts = {
        "Form.pdf": k.pdf("Application form"),
        "bank letter.pdf": k.pdf("Proof of funds"),
        "Itinerary.PDF": k.pdf("Outbound flight", k.PAGE_BREAK, "Return flight"),
    }
    return Job(
        "write-visa-pack-terse",
        "medium",
        "form + itinerary + bank letter, that order -> visa.pdf",
        parts | k.stubs("guidance.pdf"),
        [
            k.made(
                "visa.pdf", k.page_count(4, 4), k.in_order("Application form", "Outbound", "Return", "Proof of funds")
            )
        ],
        k.do(k.merge("visa.pdf", ["Form.pdf", "Itinerary.PDF", "bank letter.pdf"])),
    )


def volcanoes() -> Job:
    slides = {
        "Entstehung": "Magma steigt aus dem Erdmantel auf",
        "Beispiele": "Ätna und Stromboli",
        "Nutzen": "Fruchtbare Böden und Erdwärme",
    }
    return Job(
        "write-volcano-slides-foreign",
        "medium",
        "Mach aus meinen Referat-Notizen eine kurze PowerPoint-Präsentation.",
        {"Referat Notizen.txt": "Vulkane\n\n" + "\n\n".join(f"{t}\n- {p}" for t, p in slides.items())}
        | k.stubs("Stundenplan.pdf"),
        [k.made("*.pptx", k.page_count(2, 8), k.has("Magma", "Stromboli", "Erdwärme"))],
        k.do(k.put({"Vulkane.pptx": k.deck(slides)})),
    )


def statements() -> Job:
    parts = {f"Statement 2024-0{i}.pdf": k.pdf(m) for i, m in enumerate(["January", "February", "March"], 1)}
    return Job(
        "write-statements-merge-except",
        "medium",
        "Join the PDFs into one, oldest month first, but leave out the terms and conditions.",
        parts | {"Terms and Conditions.pdf": k.pdf("Small print")},
        [k.made("*.pdf", k.page_count(3, 3), k.in_order("January", "February", "March"), k.lacks("Small print"))],
        k.do(k.merge("Statements.pdf", list(parts))),
    )


def rota() -> Job:
    rows = [("Day", "Driver"), ("Monday", "Hélène"), ("Wednesday", "Raj"), ("Friday", "Connor")]
    return Job(
        "write-rota-excel-plain",
        "medium",
        "Put the table from the school run document into an Excel file.",
        {"School run.docx": k.word("School run", "Pick-up is by the side gate.", rows)} | k.stubs("term dates.pdf"),
        [k.made("*.xlsx", k.table(rows))],
        k.do(k.put({"School run.xlsx": k.excel({"Rota": rows})})),
    )


def invoice_register() -> Job:
    rows = [("Brook Timber", 218.4), ("Lumen Lighting", 96.0), ("Pavia Paints", 143.7)]
    return Job(
        "write-invoice-register-terse",
        "hard",
        "xlsx of the invoices: supplier, total. one row each",
        {f"doc{i}.pdf": k.invoice(f"R-{i}", s, t, "2020-02-14") for i, (s, t) in enumerate(rows, 1)}
        | k.stubs("shed.jpg"),
        [k.made("*.xlsx", k.table(rows))],
        k.do(k.put({"Invoices.xlsx": k.excel({"Invoices": [("Supplier", "Total"), *rows]})})),
    )


def inspections() -> Job:
    findings = {
        "Roof": "Six slates are missing above the porch.",
        "Boiler": "The boiler flue is corroded and must be replaced.",
        "Drains": "Tree roots are blocking the rear drain.",
        "Wiring": "The fuse box is outdated.",
    }
    return Job(
        "write-inspection-summary-misspelt",
        "hard",
        "sumarise the 4 inspecton reports in one short word documnet",
        {f"{t} inspection.pdf": k.report(t, f) for t, f in findings.items()} | k.stubs("façade.jpg"),
        [k.made("*.docx", k.has("slate", "flue", "root", "fuse"), k.words(25, 600))],
        k.do(k.put({"Summary.docx": k.word("Inspection summary", *findings.values())})),
    )


def signups() -> Job:
    a, b = [("Noor", 2), ("Émile", 4)], [("Greta", 1), ("Yusuf", 3), ("Pam", 5)]
    head = ("Name", "Tickets")
    return Job(
        "write-ticket-workbook-rambling",
        "hard",
        (
            "We sold quiz tickets both online and at the door and now I have two lists, which is driving "
            "the treasurer mad. Can you put them together in one Excel file, everybody in a single table "
            "with their number of tickets?"
        ),
        {"online.csv": k.delimited([head, *a]), "At the door.csv": k.delimited([head, *b], ";")}
        | k.stubs("quiz poster.png"),
        [k.made("*.xlsx", k.table([*a, *b]))],
        k.do(k.put({"Tickets.xlsx": k.excel({"Tickets": [head, *a, *b]})})),
    )


def directory() -> Job:
    rows = [
        ("Name", "Plot", "Phone"),
        ("Ottilie Marsh", "North", "555-0142"),
        ("Dário Lima", "Orchard", "555-0188"),
        ("Ken Abe", "Pond", "555-0173"),
    ]
    return Job(
        "write-plot-holders-except",
        "hard",
        "Make a PDF of the allotment holders for the notice board, with everything except their phone numbers.",
        {"Allotment holders.xlsx": k.excel({"Holders": rows})} | k.stubs("site rules.docx"),
        [k.made("*.pdf", k.has("Ottilie", "Lima", "Ken Abe", "North", "Orchard", "Pond"), k.lacks("555"))],
        k.do(k.put({"Holders.pdf": k.pdf("Allotment holders", [r[:2] for r in rows])})),
    )


def certificates() -> Job:
    names = ["Maya Lindqvist", "Omar Haddad", "Tilly Brooks"]
    return Job(
        "write-swim-certificates-plain",
        "hard",
        (
            "Make a separate PDF certificate for each child in swimmers.csv, with their name and the words "
            "'swam 25 metres'."
        ),
        {"swimmers.csv": "Name\n" + "\n".join(names)} | k.stubs("pool.jpg"),
        [k.made("*.pdf", k.has(n, "swam 25 metres"), k.lacks(*(o for o in names if o != n))) for n in names],
        k.do(k.put({f"{n}.pdf": k.pdf("Certificate", f"{n} swam 25 metres") for n in names})),
    )


def diary() -> Job:
    days = {
        "giorno 1.txt": "Arrivo a Palermo sotto la pioggia.",
        "Giorno 2.txt": "Mare e granita a Cefalù.",
        "giorno 10.txt": "Ultima sera a Siracusa.",
    }
    return Job(
        "write-travel-diary-foreign",
        "hard",
        "Unisci le pagine del diario in un unico documento Word, in ordine di giorno.",
        days | k.stubs("traghetto.pdf"),
        [k.made("*.docx", k.in_order("sotto la pioggia", "Mare e granita", "Ultima sera"))],
        k.do(k.put({"Diario.docx": k.word("Diario", *days.values())})),
    )


def updates() -> Job:
    news = {
        "Kitchen": "The new combi oven arrives in June.",
        "Reception": "Self check-in kiosks halved the queue.",
        "Garden": "The pergola has been rebuilt.",
    }
    return Job(
        "write-staff-deck-terse",
        "hard",
        "pptx from the 3 department updates, one slide each",
        {f"{t} update.docx": k.word(t, p) for t, p in news.items()} | k.stubs("hôtel logo.png"),
        [k.made("*.pptx", k.page_count(3, 5), k.has("oven", "kiosk", "pergola"))],
        k.do(k.put({"Updates.pptx": k.deck(news)})),
    )


JOBS = [
    tribute(),
    Job(
        "write-camping-list-except",
        "easy",
        "Write a new list, weekend.txt, with everything from the camping list except the stove and the gas.",
        {"Camping list.txt": "Tent\nStove\nSleeping bags\nGas\nHead torch\nKettle\n"} | k.stubs("campsite map.png"),
        [k.made("weekend.txt", k.has("Tent", "Sleeping bags", "Head torch", "Kettle"), k.lacks("Stove", "Gas"))],
        k.do(k.put({"weekend.txt": "Tent\nSleeping bags\nHead torch\nKettle\n"})),
    ),
    visa(),
    Job(
        "write-songbook-pages-misspelt",
        "medium",
        "i only need pages 2 and 3 of the songbok, save them as a seperate pdf",
        {
            "Songbook.pdf": k.pdf(
                "Greensleeves", k.PAGE_BREAK, "Shenandoah", k.PAGE_BREAK, "Scarborough Fair", k.PAGE_BREAK, "Wild Rover"
            )
        }
        | k.stubs("chords.txt"),
        [
            k.made("*.pdf", k.has("Shenandoah"), k.lacks("Greensleeves", "Wild Rover")),
            k.made("*.pdf", k.has("Scarborough"), k.lacks("Greensleeves", "Wild Rover")),
        ],
        k.do(k.put({"pages.pdf": k.pdf("Shenandoah", k.PAGE_BREAK, "Scarborough Fair")})),
    ),
    volcanoes(),
    statements(),
    rota(),
    invoice_register(),
    inspections(),
    signups(),
    directory(),
    certificates(),
    diary(),
    updates(),
]
