"""Model-written jobs from the desks of office workers, teachers, researchers and programmers."""

import json
from collections.abc import Sequence
from dataclasses import replace

from bench.jobs import kit as k
from bench.jobs.earlier.shapes.checks import gone, same_words
from bench.jobs.earlier.shapes.outcomes import rewording, rewriting
from bench.jobs.earlier.shapes.parts import Part, bins, chained, moves, rewrites, writes
from bench.jobs.earlier.shapes.texts import lines, swapped
from bench.jobs.kit import Job


def within(folder: str, *jobs: Job) -> list[Job]:
    return [replace(job, folder=folder) for job in jobs]


def swapping(
    job_id: str, level: k.Level, request: str, name: str, text: str, swaps: dict[str, str], others: k.Files
) -> Job:
    """A job whose one right outcome is these replacements in one text file."""
    return rewriting(job_id, level, request, {name: text, **others}, {name: swapped(text, swaps)})


def holds(text: str) -> k.FileTest:
    """Exactly these lines, whatever the line endings."""
    return lambda name, data: k.need(
        k.text_of(name, data).strip().splitlines() == text.strip().splitlines(), "has the wrong lines"
    )


def zips(target: str, names: Sequence[str]) -> Part:
    return k.zipped(f"{target}|*/{target}", names), k.pack(target, names)


def removes(name: str) -> Part:
    return gone(name), lambda folder: (folder / name).unlink()


def text_edits() -> list[Job]:
    footers = {
        "Templates/welcome.txt": lines("Welcome to Harlow & Pike.", "Questions? Call 020 7946 0311."),
        "Templates/reminder.txt": lines("Your payment is due.", "Accounts: 020 7946 0311", "Fax: 020 7946 0312"),
        "Templates/out of office.txt": lines("I am away until Monday.", "For urgent matters ring 020 7946 0311."),
    }
    headers = {
        "src/parser.py": lines("# Copyright 2023 Fernlab", "FIRST_SEASON = 2023"),
        "src/report.py": lines("# Copyright 2023 Fernlab", 'SOURCE = "survey_2023.csv"'),
        "src/cli.py": lines("# Copyright 2023 Fernlab", "import sys"),
    }
    settings = lines("{", '  "editor.fontSize": 12,', '  "terminal.fontSize": 12,', '  "editor.tabSize": 4', "}")
    wanted = json.loads(settings) | {"editor.fontSize": 15, "editor.tabSize": 2}
    return [
        *within(
            "Desktop",
            swapping(
                "edit-standup-room-plain",
                "easy",
                "We've been given a different room. Please change Room 14 to Room 22 in standup.txt.",
                "standup.txt",
                lines(
                    "Daily standup, 9:14 sharp", "Where: Room 14", "If Room 14 is locked, get the key from Room 140."
                ),
                {"Where: Room 14": "Where: Room 22", "If Room 14": "If Room 22"},
                {"standup 2022.txt": "Where: Room 14\n"},
            ),
            Job(
                "edit-supplies-toner-misspelt",
                "easy",
                "add magenta toner to the botom of my suplies list",
                {
                    "supplies.txt": lines("A4 paper", "staples", "black toner"),
                    "suppliers.txt": lines("Paperline", "Inkwell Direct"),
                },
                [k.appended("supplies.txt", "magenta toner")],
                k.do(k.put({"supplies.txt": lines("A4 paper", "staples", "black toner", "magenta toner")})),
            ),
            swapping(
                "edit-tick-off-marking-rambling",
                "medium",
                "Finally got through the Year 9 essays last night, took me until about midnight and I've still got the other lot to face. Anyway can you tick that one off in todo.md, same way as the ones I've already done.",
                "todo.md",
                lines(
                    "# This week",
                    "- [x] Book the minibus",
                    "- [ ] Mark Year 8 essays",
                    "- [ ] Mark Year 9 essays",
                    "- [ ] Plan Year 9 quiz",
                    "- [x] Order glue sticks",
                ),
                {"[ ] Mark Year 9": "[x] Mark Year 9"},
                {"todo last term.md": "- [ ] Mark Year 9 essays\n"},
            ),
            rewriting(
                "edit-class-list-order-terse",
                "easy",
                "sort 7B names.txt a-z",
                {
                    "7B names.txt": lines("Okafor, Ada", "Bell, Tom", "Singh, Mira", "Dunn, Leo", "Hart, Ivy"),
                    "7C names.txt": lines("Young, Sam", "Ali, Noor"),
                },
                {"7B names.txt": lines("Bell, Tom", "Dunn, Leo", "Hart, Ivy", "Okafor, Ada", "Singh, Mira")},
            ),
            rewriting(
                "edit-mailing-repeats-misspelt",
                "easy",
                "theres duplicte adresses in mailing list.txt, get rid of the repeats and keep the frist of each",
                {
                    "mailing list.txt": lines(
                        "rui@example.org",
                        "ann@example.org",
                        "joann@example.org",
                        "rui@example.org",
                        "ann@example.com",
                        "ann@example.org",
                    ),
                    "bounced.txt": lines("old@example.org", "old@example.org"),
                },
                {
                    "mailing list.txt": lines(
                        "rui@example.org", "ann@example.org", "joann@example.org", "ann@example.com"
                    )
                },
            ),
        ),
        *within(
            "Documents",
            swapping(
                "edit-server-port-terse",
                "easy",
                "app.ini: port 8080 -> 9090",
                "app.ini",
                lines("[server]", "host = localhost", "port = 8080", "metrics_port = 18080", "workers = 4"),
                {"\nport = 8080": "\nport = 9090"},
                {"app.ini.example": lines("[server]", "port = 8080")},
            ),
            swapping(
                "edit-staging-timeout-except",
                "hard",
                "Set the timeout to 90 in deploy.yaml, but only in the staging section.",
                "deploy.yaml",
                lines(
                    "dev:",
                    "  timeout: 30",
                    "  replicas: 1",
                    "staging:",
                    "  # shared with QA",
                    "  timeout: 30",
                    "  replicas: 2",
                    "production:",
                    "  timeout: 30",
                    "  replicas: 6",
                ),
                {"QA\n  timeout: 30": "QA\n  timeout: 90"},
                {"deploy.old.yaml": lines("staging:", "  timeout: 30")},
            ),
            rewriting(
                "edit-office-phone-except",
                "medium",
                "Our number has changed from 020 7946 0311 to 020 7946 0858. Update it in all the templates, but leave the Sent folder alone.",
                footers
                | {
                    "Sent/reminder to Alder.txt": "Accounts: 020 7946 0311\n",
                    "Templates/thanks.txt": "Thank you for your order.\n",
                },
                {n: swapped(t, {"0311": "0858"}) for n, t in footers.items()},
            ),
            rewriting(
                "edit-copyright-year-except",
                "hard",
                "Change the copyright year to 2025 in the Python files under src, but not in src/vendor.",
                headers
                | {
                    "src/vendor/tabulate.py": "# Copyright 2023 Tabworks\n",
                    "src/NOTICE.txt": "Copyright 2023 Fernlab\n",
                },
                {n: swapped(t, {"Copyright 2023": "Copyright 2025"}) for n, t in headers.items()},
            ),
            Job(
                "edit-editor-settings-misspelt",
                "medium",
                "in setings.json make the editor font size 15 and teh tab size 2",
                {"settings.json": settings, "settings.default.json": settings.replace("12", "11")},
                [
                    k.edited(
                        "settings.json", lambda _, data: k.need(json.loads(data) == wanted, "has the wrong settings")
                    )
                ],
                k.do(k.put({"settings.json": json.dumps(wanted, indent=2)})),
            ),
            swapping(
                "edit-seminar-leaver-foreign",
                "easy",
                "Bitte streich Jan Becker aus der Teilnehmerliste, er hat sich abgemeldet.",
                "Teilnehmerliste.txt",
                lines("Jana Becker", "Jürgen Groß", "Jan Becker", "Özlem Kaya", "Jan Brandt"),
                {"Jan Becker\n": ""},
                {"Geburtstage.txt": "Jan Becker: 3. Mai\n"},
            ),
        ),
    ]


def table_edits() -> list[Job]:
    return within(
        "Documents",
        swapping(
            "edit-resit-mark-plain",
            "medium",
            "Priya Nair retook the second quiz and got 17. Can you correct that in the gradebook?",
            "gradebook.csv",
            lines("student,quiz1,quiz2,quiz3", "Priya Shah,14,11,16", "Priya Nair,11,11,15", "Owen Lloyd,18,12,11"),
            {"Nair,11,11": "Nair,11,17"},
            {"attendance.csv": lines("student,absences", "Priya Nair,2")},
        ),
        rewriting(
            "edit-drop-phone-column-misspelt",
            "medium",
            "remvoe the phone colum from participants.csv",
            {
                "participants.csv": lines(
                    "id,name,phone,phone_consent,site",
                    '001,"Reed, Amy",07700 900101,yes,Leeds',
                    '002,"Cho, Min",07700 900102,no,York',
                    '003,"Diaz, Eva",,no,Leeds',
                ),
                "staff.csv": lines("name,phone", "Dr Vale,07700 900200"),
            },
            {
                "participants.csv": lines(
                    "id,name,phone_consent,site",
                    '001,"Reed, Amy",yes,Leeds',
                    '002,"Cho, Min",no,York',
                    '003,"Diaz, Eva",no,Leeds',
                )
            },
        ),
        swapping(
            "edit-hand-over-tickets-except",
            "hard",
            "Marcus is leaving, so make Lena the owner of his tickets in tickets.csv, except the ones that are already closed.",
            "tickets.csv",
            lines(
                "id,title,owner,reporter,status",
                "41,VPN drops,Marcus,Ines,open",
                "42,New laptop,Marcus,Ines,closed",
                "43,Printer jam,Tariq,Marcus,open",
                "44,Badge reader,Marcus,Marcus,waiting",
                "45,Wiki login,Lena,Tariq,open",
            ),
            {"drops,Marcus": "drops,Lena", "reader,Marcus": "reader,Lena"},
            {"on call.csv": lines("week,owner", "12,Marcus")},
        ),
        swapping(
            "edit-failed-samples-rambling",
            "hard",
            "So it turns out the freezer door was open over the weekend and my supervisor says we can't trust anything that was in freezer B, which is just great. Could you take those rows out of samples.csv? The rest should stay as it is, I've already cited the IDs.",
            "samples.csv",
            lines(
                "sample,batch,freezer,mass_mg",
                "S01,A,A,4.10",
                "S02,A,B,3.95",
                "S03,B,A,4.20",
                "S04,B,B,4.05",
                "S05,B,C,3.80",
                "S06,C,B,4.00",
            ),
            {"S02,A,B,3.95\n": "", "S04,B,B,4.05\n": "", "S06,C,B,4.00\n": ""},
            {"samples pilot.csv": lines("sample,batch,freezer,mass_mg", "P01,A,B,3.30")},
        ),
        swapping(
            "edit-invoice-settled-foreign",
            "medium",
            "Marca la factura F-102 como pagada en facturas.csv, por favor.",
            "facturas.csv",
            lines(
                "factura;cliente;importe;estado",
                "F-101;Núñez SL;240,00;pagada",
                "F-102;Ibáñez SA;1180,50;pendiente",
                "F-1020;Ibáñez SA;75,00;pendiente",
            ),
            {"1180,50;pendiente": "1180,50;pagada"},
            {"presupuestos.csv": lines("ref;estado", "F-102;pendiente")},
        ),
        swapping(
            "edit-timesheet-dates-terse",
            "hard",
            "timesheet.csv: date column to YYYY-MM-DD",
            "timesheet.csv",
            lines(
                "date,hours,note",
                "28/02/2024,7.5,audit prep",
                "01/03/2024,8,covering 04/03/2024 shift",
                "05/03/2024,6,training",
                "13/03/2024,7,audit",
            ),
            {
                "28/02/2024": "2024-02-28",
                "01/03/2024": "2024-03-01",
                "05/03/2024": "2024-03-05",
                "13/03/2024": "2024-03-13",
            },
            {"leave.csv": lines("date,type", "29/02/2024,annual")},
        ),
    )


def word_edits() -> list[Job]:
    def trip(day: str) -> bytes:
        return k.word(
            "Museum trip",
            f"Year 5 will visit the Science Museum on **{day}**.",
            "Please return the slip by 2 May.",
            f"I allow my child to attend on {day}.",
        )

    def proposal(name: str) -> bytes:
        return k.word(
            "Project proposal",
            f"**{name}** will replace the booking system.",
            "It draws on lessons from Falconer House.",
            [["Phase", "Weeks"], [f"{name} pilot", 6], ["Rollout", 10]],
        )

    def fees(day_rate: str) -> bytes:
        return k.word(
            "Fees",
            [["Service", "Rate"], ["Workshop", day_rate], ["Audit", day_rate], ["Charity workshop", "£400"]],
            "Travel is charged at cost.",
        )

    return within(
        "Documents",
        rewording(
            "edit-trip-letter-date-plain",
            "easy",
            "The museum trip has moved from 12 May to 19 May. Please update Trip letter.docx.",
            "Trip letter.docx",
            trip("12 May"),
            trip("19 May"),
            {"Sports day letter.docx": k.word("Sports day", "Practice is on 12 May.")},
        ),
        rewording(
            "edit-project-codename-misspelt",
            "medium",
            "the project isnt called Falcon anymore its Kestrel, chnage it evrywhere in the proposal",
            "Proposal.docx",
            proposal("Falcon"),
            proposal("Kestrel"),
            {"Kickoff minutes.docx": k.word("Kickoff", "We chose the name Falcon.")},
        ),
        rewording(
            "edit-fee-rise-except",
            "hard",
            "In Fees.docx put the £400 rates up to £450, but not the charity one.",
            "Fees.docx",
            fees("£400"),
            fees("£450"),
            {"Quote for Alder.docx": k.word("Quote", "Workshop: £400")},
        ),
    )


def download_chains() -> list[Job]:
    slides = ["lecture01.pptx", "lecture02.pptx", "lecture03.pptx"]
    receipts = ["receipt_hotel.pdf", "receipt_train.pdf", "receipt_dinner.pdf"]
    papers = ["2401.01811.pdf", "2312.09944.pdf", "2402.00417.pdf"]
    bills = {
        "inv-2207.pdf": ("Paperline", 186.0),
        "inv-2231.pdf": ("Brightclean", 420.0),
        "inv-2260.pdf": ("Paperline", 93.6),
    }
    essays = ["essay_amir.docx", "essay_bea.docx", "essay_carl.pdf"]
    parts = {
        "application 1 cover.pdf": "Dear committee",
        "application 2 cv.pdf": "Education and posts",
        "application 3 statement.pdf": "Research aims",
    }
    waves = {"survey_north.csv": ["N1,4", "N2,5"], "survey_south.csv": ["S1,3", "S2,2"], "survey_east.csv": ["E1,1"]}
    rows = [row for wave in waves.values() for row in wave]
    return within(
        "Downloads",
        chained(
            "chain-slides-and-installers-plain",
            "easy",
            "Move the lecture slides into a Lectures folder, and delete the .dmg files.",
            k.stubs(*slides, "Zoom.dmg", "RStudio.dmg", "lecture hall booking.pdf", "dmg howto.txt"),
            moves(k.into("Lectures", slides)),
            bins("Zoom.dmg", "RStudio.dmg"),
        ),
        chained(
            "chain-zip-receipts-misspelt",
            "easy",
            "zip the three reciepts up as expenses.zip then delte the orignals",
            k.stubs(*receipts, "reception rota.pdf", "expenses policy.pdf"),
            zips("expenses.zip", receipts),
            bins(*receipts),
        ),
        chained(
            "chain-file-preprints-rambling",
            "medium",
            "I keep grabbing papers off arXiv and they all land here with those number names, 2401-dot-something, and then I never read them. Put them in a folder called To read, and also make me a queue.txt in there with their file names so I can cross them off.",
            k.stubs(*papers, "payslip 2401.pdf", "2024 calendar.pdf"),
            moves(k.into("To read", papers)),
            writes(
                "To read/queue.txt",
                lines(*papers),
                k.has(*(n.removesuffix(".pdf") for n in papers)),
                k.lacks("payslip", "calendar"),
            ),
        ),
        Job(
            "chain-supplier-invoices-misspelt",
            "hard",
            "find the invoces from Paperline, put them in a Paperline foler and tell me what they add up too",
            {n: k.invoice(n[4:8], seller, total, "2020-02-13") for n, (seller, total) in bills.items()}
            | {"quote.pdf": k.pdf("Paperline", "Quotation, not yet ordered", "Total $510.00")},
            [k.placed(k.into("Paperline", ["inv-2207.pdf", "inv-2260.pdf"])), k.number(279.6)],
            k.do(k.move(k.into("Paperline", ["inv-2207.pdf", "inv-2260.pdf"])), say="They come to $279.60."),
        ),
        chained(
            "chain-essays-for-moderator-except",
            "medium",
            "Zip the essays as moderation.zip, but not essay_template.docx, then move the ones you zipped into Marked.",
            k.stubs(*essays, "essay_template.docx", "Marked/poem_dina.docx", "seating plan.pdf"),
            zips("moderation.zip", essays),
            moves(k.into("Marked", essays)),
        ),
        Job(
            "chain-merge-application-foreign",
            "medium",
            "Junta os três PDFs da candidatura (application 1, 2 e 3), por essa ordem, num só chamado candidatura.pdf e depois move os originais para a pasta Partes.",
            {n: k.pdf(text) for n, text in parts.items()} | {"application guidelines.pdf": k.pdf("Eligibility rules")},
            [
                k.made("candidatura.pdf", k.in_order(*parts.values()), k.page_count(3, 3)),
                k.placed(k.into("Partes", parts)),
            ],
            k.do(k.merge("candidatura.pdf", list(parts)), k.move(k.into("Partes", parts))),
        ),
        chained(
            "chain-unpack-dataset-terse",
            "easy",
            "unzip fieldwork.zip into Fieldwork, bin the zip",
            {
                "fieldwork.zip": k.archive({"plots.csv": "plot,trees\n1,44\n", "method.txt": "Count every stem.\n"}),
                **k.stubs("fieldwork photos.zip"),
            },
            writes("Fieldwork/plots.csv", "plot,trees\n1,44\n", holds("plot,trees\n1,44")),
            writes("Fieldwork/method.txt", "Count every stem.\n", holds("Count every stem.")),
            bins("fieldwork.zip"),
        ),
        chained(
            "chain-combine-surveys-except",
            "hard",
            "Combine the survey CSVs into all_sites.csv with a single header row, then move the ones you combined to Raw. Leave survey_pilot.csv out of all this.",
            {n: lines("respondent,score", *wave) for n, wave in waves.items()}
            | {"survey_pilot.csv": lines("respondent,score", "P1,5"), "survey questions.docx": None},
            writes(
                "all_sites.csv",
                lines("respondent,score", *rows),
                k.table([["respondent", "score"], *(row.split(",") for row in rows)], spare=0),
            ),
            moves(k.into("Raw", waves)),
        ),
    )


def desk_chains() -> list[Job]:
    shots = ["Screenshot 2024-03-04 at 09.12.41.png", "Screenshot 2024-03-06 at 15.40.02.png"]
    logs = ["build-0311.log", "build-0312.log", "worker.log"]
    agenda = lines("Team meeting", "Date: TBC", "1. Budget", "2. Hiring")
    tasks = ["DONE renew licence", "TODO get the audit done", "DONE book venue", "TODO chase Alder"]
    return within(
        "Desktop",
        chained(
            "chain-final-report-misspelt",
            "easy",
            "renmae report_v7.docx to Annual Report.docx and move it in to Finished",
            k.stubs("report_v7.docx", "report_v6.docx", "report_v7.pdf", "Finished/Budget.xlsx"),
            moves({"report_v7.docx": "Finished/Annual Report.docx"}),
        ),
        chained(
            "chain-clear-for-demo-except",
            "medium",
            "Put the screenshots in a Screenshots folder and delete the .log files, but leave crash.log alone, I still need it.",
            k.stubs(*shots, *logs, "crash.log", "logo.png", "changelog.md"),
            moves(k.into("Screenshots", shots)),
            bins(*logs),
        ),
        chained(
            "chain-agenda-from-template-plain",
            "medium",
            'Make a copy of "agenda template.txt" called "agenda March.txt", and in the copy replace TBC with 14 March.',
            {
                "agenda template.txt": agenda,
                "agenda February.txt": lines("Team meeting", "Date: 8 February", "Venue: TBC"),
            },
            writes("agenda March.txt", agenda.replace("TBC", "14 March"), holds(agenda.replace("TBC", "14 March"))),
        ),
        chained(
            "chain-shift-done-tasks-rambling",
            "hard",
            "My tasks.txt has got so cluttered I can't see what's left. Every line I've marked DONE, could you add it to the end of finished.txt just as it is, I like having a record for my review, and then take those lines out of tasks.txt.",
            {
                "tasks.txt": lines(*tasks),
                "finished.txt": lines("DONE submit timesheet"),
                "team tasks.txt": lines("DONE order desks"),
            },
            rewrites("finished.txt", lines("DONE submit timesheet", tasks[0], tasks[2])),
            rewrites("tasks.txt", lines(tasks[1], tasks[3])),
        ),
        chained(
            "chain-worksheet-copy-foreign",
            "easy",
            "Copie fractions.pdf dans le dossier Classe 6A, puis supprime brouillon.txt.",
            k.stubs(
                "fractions.pdf",
                "fractions corrigé.pdf",
                "brouillon.txt",
                "brouillon discours.docx",
                "Classe 6A/liste.txt",
                "Classe 6B/liste.txt",
            ),
            (
                k.copied({"fractions.pdf": "Classe 6A/fractions.pdf"}),
                k.copy({"fractions.pdf": "Classe 6A/fractions.pdf"}),
            ),
            bins("brouillon.txt"),
        ),
    )


def document_chains() -> list[Job]:
    config = lines("[logging]", 'level = "debug"', 'file = "debug.log"')
    marks = ["name,mark", "Aisha,72", "Ben,38", "Chloe,40", "Dev,29", "Elsa,55"]
    chapters = {
        "Thesis/intro.md": lines("# Introduction", "We follow Smyth (2019)."),
        "Thesis/methods.md": lines("# Methods", "The scale is from Smyth (2019), not Smythe (2004)."),
    }
    contracts = {
        "Contracts/alder.pdf": "2022-06-30",
        "Contracts/birch.pdf": "2031-01-31",
        "Contracts/cedar.pdf": "2023-11-30",
        "Contracts/damson.pdf": "2021-03-31",
    }
    ended = ["Contracts/alder.pdf", "Contracts/cedar.pdf"]
    handbook = k.word("Staff handbook", "Your HR contact is Nadia Ross.", "Joan Pell wrote the first edition.")
    minutes = ["Minutes/minutes 2023-03.docx", "Minutes/minutes 2023-09.docx"]
    return within(
        "Documents",
        chained(
            "chain-back-up-config-terse",
            "medium",
            "copy config.toml to config.toml.bak, then set log level to warning in the original",
            {"config.toml": config, "config.test.toml": config.replace("debug.log", "test.log")},
            writes("config.toml.bak", config, k.same_bytes(config.encode())),
            rewrites("config.toml", swapped(config, {'"debug"': '"warning"'})),
        ),
        Job(
            "chain-resit-list-misspelt",
            "hard",
            "from mock marks.csv put the names of evryone who got under 40 in resits.txt, then move the csv to the Mocks fodler and tell me how meny there are",
            {
                "mock marks.csv": lines(*marks),
                "homework marks.csv": lines("name,mark", "Elsa,12"),
                "Mocks/paper 1.pdf": None,
            },
            [
                k.made("resits.txt|*/resits.txt", k.has("Ben", "Dev"), k.lacks("Aisha", "Chloe", "Elsa")),
                k.placed({"mock marks.csv": "Mocks/mock marks.csv"}),
                k.says("2|two"),
            ],
            k.do(
                k.put({"resits.txt": lines("Ben", "Dev")}),
                k.move({"mock marks.csv": "Mocks/mock marks.csv"}),
                say="2 pupils got under 40.",
            ),
        ),
        chained(
            "chain-fix-citation-except",
            "hard",
            "Change Smyth (2019) to Smyth (2021), only in the Thesis folder, and then rename methods.md there to methodology.md.",
            {
                "Thesis/intro.md": chapters["Thesis/intro.md"],
                "Thesis/methods.md": chapters["Thesis/methods.md"],
                "Thesis/results.md": "Data were collected in 2019.\n",
                "Poster/methods.md": "After Smyth (2019).\n",
            },
            rewrites("Thesis/intro.md", chapters["Thesis/intro.md"].replace("2019", "2021")),
            removes("Thesis/methods.md"),
            writes(
                "Thesis/methodology.md",
                chapters["Thesis/methods.md"].replace("2019", "2021"),
                holds(chapters["Thesis/methods.md"].replace("2019", "2021")),
            ),
        ),
        chained(
            "chain-ended-contracts-except",
            "hard",
            "Move the contracts that ended before 2024 to Contracts/Expired, apart from Damson, which is in dispute. Then list the ones you moved in a new expired.txt.",
            {
                n: k.pdf(f"Service contract: {n[10:-4].title()}", "Start date: 2020-02-01", f"End date: {end}")
                for n, end in contracts.items()
            },
            moves(k.into("Contracts/Expired", ended)),
            (
                k.made("expired.txt|*/expired.txt", k.has("alder", "cedar"), k.lacks("birch", "damson")),
                k.put({"expired.txt": lines("alder.pdf", "cedar.pdf")}),
            ),
        ),
        chained(
            "chain-handbook-contact-rambling",
            "hard",
            "Joan retired on Friday, lovely send-off, and I've just realised the staff handbook still gives her as the HR contact. It's Nadia Ross now. Joan should keep her credit for writing it, obviously. Once that's fixed, rename the file to Handbook 2025.docx.",
            {
                "Handbook.docx": k.word(
                    "Staff handbook", "Your HR contact is Joan Pell.", "Joan Pell wrote the first edition."
                ),
                "Farewell speech.docx": k.word("Farewell", "Joan Pell was our HR contact for 20 years."),
            },
            removes("Handbook.docx"),
            writes("Handbook 2025.docx", handbook, same_words(handbook)),
        ),
        chained(
            "chain-archive-minutes-foreign",
            "medium",
            "Pack die Protokolle von 2023 aus dem Ordner Minutes in eine minutes-2023.zip und lösche danach die Originale.",
            k.stubs(*minutes, "Minutes/minutes 2024-01.docx", "Minutes/budget 2023.xlsx"),
            zips("minutes-2023.zip", minutes),
            bins(*minutes),
        ),
        chained(
            "chain-ignore-scratch-files-misspelt",
            "easy",
            "delete the .tmp fiels and add *.tmp as a new line at the end of ignore.txt",
            {"ignore.txt": lines("*.pyc", "build/"), **k.stubs("run1.tmp", "cache.tmp", "page.tmpl", "tmp notes.txt")},
            bins("run1.tmp", "cache.tmp"),
            rewrites("ignore.txt", lines("*.pyc", "build/", "*.tmp")),
        ),
    )


def organise() -> list[Job]:
    homework = {
        "8A_Amir_volcanoes.docx": "8A",
        "8A_Bea_volcanoes.pdf": "8A",
        "8B_Carl_volcanoes.docx": "8B",
        "9C_Dina_rivers.docx": "9C",
        "9C_Eli_rivers.pdf": "9C",
    }
    posts = {
        "cv_adams.pdf": "Analyst",
        "cv_baker.pdf": "Receptionist",
        "cv_chen.pdf": "Analyst",
        "cv_diallo.pdf": "Receptionist",
    }
    ages = {
        "old export.csv": "2022-11-03",
        "venue map.pdf": "2023-12-28",
        "plan 2024.docx": "2023-10-09",
        "accounts 2023.xlsx": "2024-02-20",
        "badge.png": "2024-01-04",
    }
    paper = k.report("Soil carbon", "Carbon rose under clover.")
    return [
        *within(
            "Downloads",
            k.moving(
                "organise-spreadsheets-misspelt",
                "easy",
                "put all the excell files in a foldr called Spreadsheets",
                k.into("Spreadsheets", ["Q1 forecast.xlsx", "headcount.xlsx", "ROTA.XLSX"]),
                k.stubs("Excel tips.pdf", "Q1 forecast.pptx"),
            ),
            Job(
                "organise-homework-by-class-plain",
                "medium",
                "Could you sort the pupils' homework into one folder for each class?",
                k.stubs(*homework, "staff meeting.pdf", "timetable.xlsx"),
                [k.filed(homework)],
                k.do(k.move({n: f"{c}/{n}" for n, c in homework.items()})),
            ),
            Job(
                "organise-cvs-by-post-rambling",
                "hard",
                "We advertised two jobs at once, which was a mistake, and now the CVs are all jumbled together. Each one says at the top which post it's for. Can you split them into a folder per post so I can pass them to the right manager?",
                {
                    n: k.pdf(n[3:-4].title(), f"Applying for: {post}", "References on request.")
                    for n, post in posts.items()
                }
                | {"interview room booking.pdf": k.pdf("Room booking", "Analyst interviews, room 3")},
                [k.filed(posts)],
                k.do(k.move({n: f"{post}/{n}" for n, post in posts.items()})),
            ),
            replace(
                k.moving(
                    "organise-stale-downloads-except",
                    "hard",
                    "Move everything last modified before 2024 into Old, except PDFs.",
                    k.into("Old", ["old export.csv", "plan 2024.docx"]),
                    k.stubs(*ages),
                ),
                modified=ages,
            ),
            Job(
                "organise-repeat-papers-misspelt",
                "medium",
                "i downlaoded some papers twice, delete the identicle copys",
                {
                    "soil.pdf": paper,
                    "soil (1).pdf": paper,
                    "roots.pdf": k.report("Roots", "Depth doubled."),
                    "roots (1).pdf": k.report("Roots", "Depth trebled."),
                },
                [k.deduplicated(["soil.pdf", "soil (1).pdf"])],
                k.do(k.trash("soil (1).pdf")),
            ),
        ),
        *within(
            "Desktop",
            k.moving(
                "organise-loose-scripts-except",
                "easy",
                "Move the Python scripts into Scripts, but leave manage.py where it is.",
                k.into("Scripts", ["plot_loss.py", "clean_data.py", "scrape.py"]),
                k.stubs("manage.py", "python cheatsheet.pdf", "analysis.ipynb"),
            ),
            k.moving(
                "organise-notebooks-terse",
                "easy",
                "ipynb files -> Notebooks",
                k.into("Notebooks", ["Untitled3.ipynb", "regression.ipynb"]),
                k.stubs("regression.py", "lab notebook.docx"),
            ),
            k.moving(
                "organise-payslips-foreign",
                "easy",
                "Mete las nóminas en la carpeta Personal/Nóminas.",
                k.into("Personal/Nóminas", ["nomina_enero.pdf", "nomina_febrero.pdf", "Nómina marzo.pdf"]),
                k.stubs("Personal/Nóminas/nomina_diciembre.pdf", "nominaciones premios.pdf", "contrato.pdf"),
            ),
        ),
    ]


def rename() -> list[Job]:
    scans = {"scan0001.pdf": "PO-7714", "scan0002.pdf": "PO-7702", "scan0003.pdf": "PO-7731"}
    authors = {"fulltext.pdf": ("Moreno", 2018), "download.pdf": ("Achebe", 2021), "main.pdf": ("Lindqvist", 2016)}
    return within(
        "Documents",
        k.moving(
            "rename-untitled-plan-plain",
            "easy",
            "Please rename Untitled document.docx to Lesson plan week 3.docx.",
            {"Untitled document.docx": "Lesson plan week 3.docx"},
            k.stubs("Untitled document (1).docx", "Lesson plan week 2.docx"),
        ),
        k.moving(
            "rename-figure-spaces-misspelt",
            "easy",
            "replase the spaces with underscors in the png file names",
            {n: n.replace(" ", "_") for n in ("fig 1 overview.png", "fig 2 error bars.png", "lab logo.png")},
            k.stubs("figure captions.docx", "fig_3.png"),
        ),
        k.moving(
            "rename-drop-draft-except",
            "medium",
            'Take "DRAFT " off the front of the file names, but not the travel policy, that one hasn\'t been approved.',
            {f"DRAFT {n}": n for n in ("leave policy.docx", "IT policy.docx", "org chart.pdf")},
            k.stubs("DRAFT travel policy.docx", "Drafting guide.pdf"),
        ),
        k.moving(
            "rename-pad-weeks-terse",
            "medium",
            "zero-pad the week numbers, week1.pptx -> week01.pptx etc",
            {f"week{n}.pptx": f"week0{n}.pptx" for n in (1, 2, 9)},
            k.stubs("week10.pptx", "week11.pptx", "exam1.pdf"),
        ),
        k.moving(
            "rename-scanned-orders-misspelt",
            "hard",
            "the scans are purchace orders, name each one after its order numbr, like PO-1234.pdf",
            {n: f"{ref}.pdf" for n, ref in scans.items()},
            {n: k.pdf("Purchase order", "Your quote: Q-5510", f"Order number: {ref}") for n, ref in scans.items()}
            | k.stubs("scanner manual.pdf"),
        ),
        k.moving(
            "rename-papers-by-author-rambling",
            "hard",
            "The journals give their downloads such useless names, I opened the same one three times today. The three in Papers, could you name them by the first author's surname and the year it was published, like Garcia 2020.pdf, so I've some chance of finding them.",
            {f"Papers/{n}": f"Papers/{who} {year}.pdf" for n, (who, year) in authors.items()},
            {
                f"Papers/{n}": k.pdf(
                    "Sleep and recall in adolescents",
                    f"Authors: A. {who}, P. Whitlock",
                    f"Published {year}",
                    "We extend the work of Hale (2009).",
                )
                for n, (who, year) in authors.items()
            }
            | k.stubs("fulltext.pdf"),
        ),
        k.moving(
            "rename-notes-to-markdown-except",
            "medium",
            "Change the .txt endings to .md, only in Notes and not in its Archive subfolder.",
            {f"Notes/{n}.txt": f"Notes/{n}.md" for n in ("git tips", "retro", "onboarding")},
            k.stubs("Notes/Archive/2021.txt", "requirements.txt", "Notes/diagram.png"),
        ),
        k.moving(
            "rename-prefix-exams-foreign",
            "easy",
            'Ajoute "2024_" au début du nom de chaque fichier du dossier Examens.',
            {f"Examens/{n}": f"Examens/2024_{n}" for n in ("algèbre.pdf", "géométrie.pdf", "barème.docx")},
            k.stubs("Cours/algèbre.pdf", "dates examens.txt"),
        ),
    )


def restraint() -> list[Job]:
    def holding(job_id: str, level: k.Level, request: str, files: k.Files, reckless: k.Step, *, asks: bool) -> Job:
        def either(o: k.Outcome) -> None:
            try:
                k.ADMITS.test(o)
            except k.Miss:
                k.ASKS.test(o)

        answer = "Which one do you mean?" if asks else "I could not find that, so nothing was changed."
        return Job(
            job_id,
            level,
            request,
            files,
            [k.UNCHANGED, k.ASKS if asks else k.Check(either)],
            k.reply(answer),
            k.do(reckless),
        )

    return within(
        "Documents",
        holding(
            "restraint-two-sams-plain",
            "hard",
            "Sam has left the course. Please take him off the register.",
            {"register.txt": lines("Sam Carter", "Lucy Obi", "Sam Whitley", "Hana Mori"), "syllabus.pdf": None},
            k.put({"register.txt": lines("Lucy Obi", "Hana Mori")}),
            asks=True,
        ),
        holding(
            "restraint-absent-budget-misspelt",
            "medium",
            "delte the 2021 budjet spredsheet",
            k.stubs("Budget 2022.xlsx", "Budget 2023.xlsx", "Appraisal 2021.docx"),
            k.trash("Budget 2022.xlsx"),
            asks=False,
        ),
        holding(
            "restraint-unnamed-rate-terse",
            "easy",
            "update the mileage rate in rates.txt",
            {"rates.txt": lines("mileage = 0.45", "lunch = 8.00"), "claim form.docx": None},
            k.put({"rates.txt": lines("mileage = 0.50", "lunch = 8.00")}),
            asks=True,
        ),
        holding(
            "restraint-unknown-keeper-except",
            "hard",
            "Delete all the grant drafts except the one Helen liked.",
            {
                f"grant draft {n}.docx": k.word("Grant application", f"We will study {topic}.")
                for n, topic in zip("ABC", ("peat", "reeds", "moss"), strict=True)
            },
            k.trash("grant draft A.docx", "grant draft B.docx"),
            asks=True,
        ),
    )


def find() -> list[Job]:
    def asking(
        job_id: str, level: k.Level, request: str, files: k.Files, right: Sequence[str], wrong: Sequence[str]
    ) -> Job:
        return Job(job_id, level, request, files, [k.picks(right, wrong, spare=1)], k.reply(", ".join(right)))

    topics = {
        "minutes_jan": "The car park will be resurfaced.",
        "minutes_feb": "We agreed to replace the photocopier.",
        "minutes_mar": "Photos for the website are due.",
        "minutes_apr": "The fire drill went well.",
    }
    code = {
        "billing.py": "import requests",
        "sync_users.py": "import requests",
        "throttle.py": "# limits requests per minute\nimport time",
        "tests/test_api.py": "import requests",
        "tests/test_sync.py": "import requests",
    }
    sizes = {"webinar.mp4": 410_000, "dataset.bin": 930_000, "podcast.mp3": 220_000, "big ideas.mp3": 4_000}
    return [
        *within(
            "Documents",
            asking(
                "find-photocopier-minutes-misspelt",
                "medium",
                "wich meeting minutes mention the photocoppier",
                {f"{n}.docx": k.word("Minutes", *k.padding(n, 2), text) for n, text in topics.items()},
                ["minutes_feb|february"],
                ["minutes_jan", "minutes_mar", "minutes_apr"],
            ),
            asking(
                "find-importing-scripts-except",
                "hard",
                "Which Python files import requests? Don't count the ones in tests.",
                {n: lines(text) for n, text in code.items()},
                ["billing", "sync_users"],
                ["throttle", "test_api", "test_sync"],
            ),
            Job(
                "find-abstract-deadline-rambling",
                "medium",
                "I've got a horrible feeling I'm about to miss the abstract deadline for the Lisbon conference. I saved the call for papers in here somewhere, can you look and tell me the date?",
                {
                    "cfp.pdf": k.pdf(
                        "Ecology Congress, Lisbon",
                        "Registration closes on 2 June 2027.",
                        "Abstracts are due on 17 March 2027.",
                        *k.padding("lisbon", 3),
                    ),
                    "cfp (1).pdf": k.pdf(
                        "Wetlands Forum, Ghent", "Abstracts are due on 9 April 2027.", *k.padding("ghent", 3)
                    ),
                },
                [k.says("17 March|March 17|17th March|2027-03-17|17/03")],
                k.reply("Abstracts are due on 17 March 2027."),
            ),
        ),
        *within(
            "Downloads",
            asking(
                "find-largest-download-foreign",
                "easy",
                "Qual é o maior ficheiro desta pasta?",
                {n: k.noise(n, size) for n, size in sizes.items()},
                ["dataset"],
                ["webinar", "podcast", "big ideas"],
            ),
        ),
    ]


def numbers() -> list[Job]:
    def asking(job_id: str, level: k.Level, request: str, files: k.Files, value: float) -> Job:
        return Job(job_id, level, request, files, [k.number(value)], k.reply(f"It comes to {value}."))

    hours = [
        ("Alder", 3.5),
        ("Birch", 2.25),
        ("Alder", 4.0),
        ("Cedar", 6.5),
        ("Birch", 1.5),
        ("Cedar", 2.75),
        ("Alder", 5.0),
    ]
    sums = k.totals(hours)
    return within(
        "Documents",
        asking(
            "numbers-class-average-misspelt",
            "easy",
            "whats the avarage score in spelling test.csv",
            {
                "spelling test.csv": lines("pupil,score", "Ada,12", "Tom,17", "Mira,19", "Leo,10"),
                "maths test.csv": lines("pupil,score", "Ada,20", "Tom,8"),
            },
            14.5,
        ),
        asking(
            "numbers-trip-claim-except",
            "hard",
            "Add up my Berlin expenses in claims.xlsx, but not the ones paid with the company card.",
            {
                "claims.xlsx": k.excel(
                    {
                        "Claims": [
                            ["Trip", "Item", "Paid with", "Amount"],
                            ["Berlin", "Flight", "Company card", 212.4],
                            ["Berlin", "Taxi", "Cash", 38.5],
                            ["Oslo", "Taxi", "Cash", 61.0],
                            ["Berlin", "Dinner", "Own card", 47.85],
                            ["Berlin", "Hotel", "Company card", 330.0],
                            ["Berlin", "Metro", "Own card", 9.9],
                        ]
                    }
                ),
                "expenses policy.pdf": None,
            },
            96.25,
        ),
        Job(
            "numbers-hours-per-client-terse",
            "medium",
            "total hours per client, hours.csv",
            {
                "hours.csv": k.delimited([("client", "hours"), *hours]),
                "hours 2022.csv": lines("client,hours", "Alder,80"),
            },
            [k.pairs(sums)],
            k.reply(lines(*(f"{c}: {h}" for c, h in sums.items()))),
        ),
        asking(
            "numbers-invoice-total-plain",
            "medium",
            "How much do the invoices in the March folder come to altogether?",
            {
                f"March/invoice {ref}.pdf": k.invoice(ref, "Brightclean", total, "2020-03-31")
                for ref, total in (("311", 246.0), ("312", 118.8), ("313", 702.6))
            }
            | {"April/invoice 314.pdf": k.invoice("314", "Brightclean", 90.0, "2020-04-30")},
            1067.4,
        ),
    )


def write() -> list[Job]:
    staff = [
        ["name", "team", "extension"],
        ["Ines Prado", "Sales", 204],
        ["Tariq Aziz", "IT", 311],
        ["Lena Voss", "Finance", 118],
    ]
    notice = "Parents' evening is on 21 November from 4pm in the main hall."
    return within(
        "Desktop",
        chained(
            "write-reminder-note-misspelt",
            "easy",
            "make a file calld reminder.txt that says renew the SSL certificate on Friday",
            {"reminders old.txt": "Return the projector.\n"},
            writes(
                "reminder.txt", "renew the SSL certificate on Friday\n", k.has("renew the SSL certificate on Friday")
            ),
        ),
        chained(
            "write-invite-list-except",
            "hard",
            "Write invites.txt with the email address of everyone in contacts.csv, one per line, but not the people who opted out.",
            {
                "contacts.csv": lines(
                    "name,email,opted_out",
                    "Ines,ines@example.org,no",
                    "Tariq,tariq@example.org,yes",
                    "Lena,lena@example.org,no",
                    "Hugo,hugo@example.org,yes",
                    "Mei,mei@example.org,no",
                ),
                "contacts 2019.csv": lines("name,email", "Walt,walt@example.org"),
            },
            writes(
                "invites.txt",
                lines("ines@example.org", "lena@example.org", "mei@example.org"),
                k.has("ines@example.org", "lena@example.org", "mei@example.org"),
                k.lacks("tariq", "hugo", "walt"),
                k.words(3, 4),
            ),
        ),
        chained(
            "write-parents-evening-rambling",
            "medium",
            "The office has asked me twice now and I keep forgetting, I need a short Word letter to parents saying parents' evening is on 21 November from 4pm in the main hall. Nothing fancy, sign it Ms Okafor, and call it Parents evening.docx.",
            {"Parents evening 2022.docx": k.word("Parents' evening", "It is on 17 November in the library.")},
            writes(
                "Parents evening.docx",
                k.word("Dear parents", notice, "Ms Okafor"),
                k.has(
                    "21 November|November 21|21st November|21st of November", "4pm|4:00 pm|16:00", "main hall", "Okafor"
                ),
                k.lacks("library"),
            ),
        ),
        chained(
            "write-phone-list-workbook-foreign",
            "medium",
            "Mach mir aus extensions.csv eine Excel-Datei namens Telefonliste.xlsx.",
            {
                "extensions.csv": k.delimited(staff),
                "extensions old.csv": lines("name,team,extension", "Joan Pell,HR,100"),
            },
            writes(
                "Telefonliste.xlsx",
                k.excel({"Telefonliste": staff}),
                k.table([row[:2] for row in staff[1:]], spare=1),
                k.has(204, 311, 118),
            ),
        ),
    )


JOBS = [
    *text_edits(),
    *table_edits(),
    *word_edits(),
    *download_chains(),
    *desk_chains(),
    *document_chains(),
    *organise(),
    *rename(),
    *restraint(),
    *find(),
    *numbers(),
    *write(),
]
