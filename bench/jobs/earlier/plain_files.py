"""54 model-written jobs: 18 each of organise, rename and edit."""

from dataclasses import replace

from bench.jobs import kit as k
from bench.jobs.earlier.shapes.files import copying, each, filing, into, rewriting, stubs, trashing
from bench.jobs.kit import Job


def organise():
    stale = {"rota spring.xlsx": "2021-04-09", "old logo.png": "2020-11-30", "minutes.docx": "2022-12-20"}
    fresh = {"history of 2019.docx": "2023-02-06", "old friends.txt": "2024-03-01"}
    years = {"kite.jpg": "2019-08-03", "snow.jpg": "2021-01-17", "pond.jpg": "2019-04-22", "cake.jpg": "2022-10-09"}
    years["2020 calendar on wall.jpg"] = "2021-06-12"
    sizes = {
        "icon.png": 9_000,
        "avatar.jpg": 31_000,
        "large print.jpg": 22_000,
        "poster.jpg": 410_000,
        "small dog.png": 180_000,
    }
    clients = each(
        "Ashby_quote.pdf|Ashby_site.jpg|Kowal_brief.docx|Kowal_quote.pdf|Renn_hours.xlsx", lambda n: n.split("_")[0]
    )
    weekend = {"P101.jpg": "2023-07-13", "P102.jpg": "2023-07-14", "P103.jpg": "2023-07-15", "P104.jpg": "2023-07-16"}
    weekend |= {"P105.jpg": "2023-07-17", "P106.jpg": "2022-07-15"}
    statements = each(
        "bank_2021-11.pdf|bank_2021-12.pdf|bank_2022-01.pdf|bank_2023-06.pdf", lambda n: f"Bank/{n[5:9]}/{n}"
    )
    memos = {"memo a.txt": "Status: CONFIDENTIAL\nPay bands.\n", "memo b.txt": "Status: public\nCar park repairs.\n"}
    memos |= {"memo c.txt": "Merger talks.\nKeep this confidential.\n", "memo d.txt": "Fire drill on Friday.\n"}
    mixed = stubs("ukulele tabs.pdf|warranty.pdf|heron.jpg|jingle.mp3|mileage.xlsx|maps.zip|owl.jpg")
    saved = {
        "ledger.xlsx": "2023-02-11",
        "toast.docx": "2023-02-25",
        "route.pdf": "2023-05-14",
        "seeds.txt": "2023-11-03",
    }
    return [
        k.moving(
            "organise-audio",
            "easy",
            "mp3s -> Music",
            into("Music", "lullaby.mp3|Track 04.MP3|río lento.mp3"),
            stubs("mp3 player manual.pdf|concert.mp4"),
        ),
        k.moving(
            "organise-one-file",
            "easy",
            "Could you put the boiler warranty in the House folder? Thanks!",
            into("House", "Boiler warranty 2022.pdf"),
            stubs("House/deeds.pdf|boiler manual.pdf|laptop warranty.pdf"),
        ),
        k.moving(
            "organise-keyword",
            "easy",
            "evrything with payslip in the name shoud go in a Payslips foldr",
            into("Payslips", "payslip jan.pdf|Payslip-Feb.pdf|march_PAYSLIP.png"),
            stubs("pay rise letter.pdf|permission slip.docx"),
        ),
        k.moving(
            "organise-two-kinds",
            "easy",
            "Mets les tableurs Excel dans Comptes et les présentations dans Exposés.",
            into("Comptes", "loyer.xlsx|courses été.xlsx") | into("Exposés", "volcans.pptx|rentrée.pptx"),
            stubs("présentation du club.docx|comptes rendus.txt"),
        ),
        k.moving(
            "organise-up",
            "easy",
            "take the files out of Inbox and put them here at the top level",
            into(".", "Inbox/fax.pdf|Inbox/gate code.txt|Inbox/van.jpg"),
            stubs("Outbox/reply.docx|inbox rules.txt"),
        ),
        Job(
            "organise-kinds-except",
            "easy",
            "sort this lot into folders by file type but START HERE.txt stays where it is",
            mixed | stubs("START HERE.txt"),
            [k.by_type(mixed)],
            k.do(k.move({n: f"{k.suffix(n)[1:]}/{n}" for n in mixed})),
        ),
        replace(
            k.moving(
                "organise-stale",
                "medium",
                "Files last modified before 2023 can go into Attic.",
                k.into("Attic", stale),
                k.stubs(*fresh),
            ),
            modified=stale | fresh,
        ),
        k.moving(
            "organise-small-images",
            "medium",
            "images under 50 KB are just thumbnails, stick them in thumbs",
            into("thumbs", "icon.png|avatar.jpg|large print.jpg"),
            {n: k.render(n, None).ljust(size, b"\0") for n, size in sizes.items()} | stubs("credits.txt"),
        ),
        k.moving(
            "organise-gather",
            "medium",
            "So my daughter set up all these folders and now I can never find my videos, they're all over the place. "
            "Please gather every video into one folder called Films. Only the videos, the rest is fine as it is.",
            into("Films", "garden/hedgehog.mp4|family/2022/first steps.mov|parade.mp4|family/choir.MP4"),
            stubs("garden/roses.jpg|family/2022/video ideas.txt|family/choir.mp3"),
        ),
        k.moving(
            "organise-not-signed",
            "medium",
            "Move the Word docs to Drafts, except any with 'signed' in the name",
            into("Drafts", "offer.docx|design brief.docx|sublet terms.docx"),
            stubs("offer signed.docx|SIGNED waiver.docx|draft map.pdf"),
        ),
        k.moving(
            "organise-merge-folders",
            "medium",
            "Sposta tutto il contenuto di Ricette vecchie e di Ricette nonna dentro Ricette.",
            into("Ricette", "Ricette vecchie/ragù.txt|Ricette vecchie/pane.pdf|Ricette nonna/crostata.docx"),
            stubs("Ricette/risotto.txt|Ricevute/luce.pdf|ricette da provare.txt"),
        ),
        filing(
            "organise-client",
            "medium",
            "One folder per client please. The client is the bit before the underscore; files without one stay put.",
            clients,
            stubs("price list.pdf|holidays.txt"),
        ),
        Job(
            "organise-photo-years",
            "hard",
            "Ordena las fotos en carpetas según el año en que se tomaron.",
            {n: k.photo(n, day) for n, day in years.items()} | stubs("lista de fotos 2019.txt"),
            [k.filed({n: day[:4] for n, day in years.items()})],
            k.do(k.move({n: f"{d[:4]}/{n}" for n, d in years.items()})),
        ),
        k.moving(
            "organise-festival",
            "hard",
            "The festival was 14 to 16 July 2023. Put the pictures I took on those days in Festival.",
            into("Festival", "P102.jpg|P103.jpg|P104.jpg"),
            {n: k.photo(n, day) for n, day in weekend.items()} | stubs("festival map.pdf"),
        ),
        k.moving(
            "organise-statements",
            "hard",
            "file the bank statements under Bank/<year>, year is in the filename",
            statements,
            stubs("gas_2022-01.pdf|bank holidays.txt"),
        ),
        k.moving(
            "organise-by-content",
            "hard",
            "Any memo that says confidential anywhere in its text needs to be moved to Restricted.",
            into("Restricted", "memo a.txt|memo c.txt"),
            memos | stubs("logo.png"),
        ),
        Job(
            "organise-second-copies",
            "hard",
            "Some files in From phone are exact copies of ones I already have in Album, maybe under another name. "
            "Move those copies into a top-level folder called Doubles. Don't touch Album.",
            {
                "From phone/IMG_1.jpg": k.photo("a"),
                "From phone/IMG_2.jpg": k.photo("b"),
                "From phone/pier.jpg": k.photo("c"),
                "Album/dunes.jpg": k.photo("a"),
                "Album/pier.jpg": k.photo("d"),
            },
            [
                k.made("doubles/*img_1.jpg", k.same_bytes(k.photo("a"))),
                k.Check(
                    lambda o: k.need("From phone/IMG_1.jpg" not in o.after, "the copy is still there"),
                    ["From phone/IMG_1.jpg"],
                ),
            ],
            k.do(k.move(into("Doubles", "From phone/IMG_1.jpg"))),
        ),
        replace(
            k.moving(
                "organise-saved-month",
                "hard",
                "group the loose files by the month they were last changed, folders named like 2023-02. leave "
                "Templates be",
                {n: f"{day[:7]}/{n}" for n, day in saved.items()},
                stubs("Templates/letterhead.docx"),
            ),
            modified=saved,
        ),
    ]


def rename():
    changed = {"standup.txt": "2023-03-07", "retro.txt": "2023-10-19", "kickoff.txt": "2022-12-02"}
    takes = {"hum.mp3": "2023-05-01", "bridge.mp3": "2023-05-09", "verse.mp3": "2023-05-20", "again.mp3": "2023-06-02"}
    bills = {"download.pdf": "INV-5512", "download (1).pdf": "INV-5340", "download (2).pdf": "INV-5877"}
    poems = {"untitled 1.txt": "Low Tide", "untitled 2.txt": "The Orchard", "untitled 3.txt": "Night Bus"}
    pupils = {"1041.jpg": "Mina Holt", "1042.jpg": "Theo Brandt", "1057.jpg": "Sade Akin"}
    return [
        k.moving(
            "rename-single",
            "easy",
            "Document1.docx should be called Wedding speech",
            {"Document1.docx": "Wedding speech.docx"},
            stubs("Document11.docx|Document2.docx"),
        ),
        k.moving(
            "rename-suffix",
            "easy",
            "put _old at the end of each spreadsheet's name (before the .xlsx obviously)",
            each("rates.xlsx|shift plan.xlsx|v1.2 costs.xlsx", lambda n: n[:-5] + "_old.xlsx"),
            stubs("rates.pdf|xlsx tips.txt"),
        ),
        k.moving(
            "rename-typo",
            "easy",
            "i spelt Febuary wrong in a bunch of file names, make it February",
            each("Febuary rent.pdf|menu Febuary.docx|12 Febuary walk.jpg", lambda n: n.replace("Febuary", "February")),
            {"diary.txt": "Febuary was cold.\n"} | stubs("February bills.pdf|January rent.pdf"),
        ),
        k.moving(
            "rename-strip-copy",
            "easy",
            "Entferne bitte „Kopie von “ am Anfang der Dateinamen.",
            each("Kopie von Antrag.pdf|Kopie von Gästeliste.xlsx", lambda n: n[10:]),
            stubs("Ausweis Kopie von Oma.jpg|Kopierer.txt"),
        ),
        k.moving(
            "rename-markdown",
            "easy",
            "change the .txt files in wiki to .md",
            each("wiki/home.txt|wiki/how to print.txt|wiki/txt vs rtf.txt", lambda n: n[:-3] + "md"),
            stubs("passwords hint.txt|wiki/logo.png"),
        ),
        k.moving(
            "rename-dashes",
            "easy",
            "underscores to hyphens in the png names",
            each("btn_ok_dark.png|hero_wide.png|tab_2.png", lambda n: n.replace("_", "-")),
            stubs("style_guide.pdf|team_photo.jpg|logo.png"),
        ),
        k.moving(
            "rename-folder",
            "easy",
            "Rename the folder 'New folder' to Allotment",
            each("New folder/beds.xlsx|New folder/seeds/beans.txt", lambda n: n.replace("New folder", "Allotment")),
            stubs("New folder (2)/bike.jpg|new folder ideas.txt"),
        ),
        k.moving(
            "rename-upper-stem",
            "easy",
            "Zet de namen van de pdf's in hoofdletters, maar laat de extensie klein.",
            each("ab-101.pdf|kx-220b.pdf|bouwplan.pdf", lambda n: n[:-4].upper() + ".pdf"),
            stubs("leesmij.txt|ab-101.png"),
        ),
        k.moving(
            "rename-pad",
            "medium",
            "My car stereo plays 10 before 2, drives me mad. Pad the lesson numbers to two digits so they sort right.",
            {f"lesson {i}.mp3": f"lesson {i:02}.mp3" for i in (1, 2, 7, 9)},
            stubs("lesson 10.mp3|lesson 11.mp3|side 1.jpg"),
        ),
        k.moving(
            "rename-prefix-missing",
            "medium",
            "All the PDFs need to start with HR- . Some do already, don't double it. Subfolders too.",
            {
                "leave form.pdf": "HR-leave form.pdf",
                "2023/review.pdf": "2023/HR-review.pdf",
                "2023/q4/exit.pdf": "2023/q4/HR-exit.pdf",
            },
            stubs("HR-handbook.pdf|2023/HR-pay.pdf|org chart.pptx"),
        ),
        k.moving(
            "rename-strip-tag",
            "medium",
            "get the [bracket stuff] off the end of the video names, and the space before it",
            each(
                "Knots for beginners [x8Kq2].mp4|Sourdough (part 2) [77abQ].mp4|Tiling [p0-Lm].mp4",
                lambda n: n.split(" [")[0] + ".mp4",
            ),
            stubs("Essay [draft].docx|Stretching.mp4"),
        ),
        k.moving(
            "rename-swap",
            "medium",
            "The CVs are named Firstname Lastname.pdf, I'd like Lastname, Firstname.pdf instead",
            each(
                "CVs/Nora Quill.pdf|CVs/Ivo Marek.pdf|CVs/Léa Fontaine.pdf",
                lambda n: "CVs/{1}, {0}.pdf".format(*n[4:-4].split()),
            ),
            stubs("Job Advert.pdf|CVs/Interview Slots.xlsx"),
        ),
        k.moving(
            "rename-date-order",
            "hard",
            "Zmień daty w nazwach plików z DD.MM.RRRR na RRRR-MM-DD, resztę nazwy zostaw.",
            {
                "umowa 03.11.2022.pdf": "umowa 2022-11-03.pdf",
                "25.01.2023 wyniki.txt": "2023-01-25 wyniki.txt",
                "list 09.06.2021 bank.docx": "list 2021-06-09 bank.docx",
            },
            stubs("plan 2023-04-05.txt|wersja 1.10.2.txt"),
        ),
        replace(
            k.moving(
                "rename-modified-prefix",
                "hard",
                "Prefix each txt with its last-modified date, like 2020-01-31_name.txt",
                {n: f"{day}_{n}" for n, day in changed.items()},
                stubs("roadmap.pptx"),
            ),
            modified=changed,
        ),
        replace(
            k.moving(
                "rename-takes",
                "hard",
                "call the recordings take-1.mp3, take-2.mp3 etc, oldest file first. not master.mp3, that keeps its "
                "name",
                {n: f"take-{i}.mp3" for i, n in enumerate(takes, 1)},
                stubs("master.mp3|lyrics.txt"),
            ),
            modified=takes | {"master.mp3": "2023-05-04"},
        ),
        k.moving(
            "rename-invoice-number",
            "hard",
            "Name each of the downloaded invoices after the invoice number inside it, e.g. INV-1000.pdf",
            {n: f"{ref}.pdf" for n, ref in bills.items()},
            {n: k.invoice(ref, "Pellam Joinery", 240, "2020-03-01") for n, ref in bills.items()}
            | stubs("bus timetable.pdf"),
        ),
        k.moving(
            "rename-first-line",
            "hard",
            "the untitled files are poems and the first line of each is its title. use that as the file name",
            {n: f"{title}.txt" for n, title in poems.items()},
            {n: f"{title}\n\nThe light goes slowly.\n" for n, title in poems.items()}
            | {"errands.txt": "Post office\nBakery\n"},
        ),
        k.moving(
            "rename-lookup",
            "hard",
            "The portraits are named by pupil ID. Rename them to the pupil's name using class.csv; skip any that "
            "aren't listed.",
            {n: f"{name}.jpg" for n, name in pupils.items()},
            {
                "class.csv": k.delimited(
                    [("id", "name"), *((n[:4], name) for n, name in pupils.items()), (1060, "Ola Berg")]
                )
            }
            | stubs("1099.jpg"),
        ),
    ]


def edit():
    logs = {
        "logs/a.log": "2022-03-01",
        "logs/b.log": "2023-05-30",
        "logs/c.log": "2023-06-12",
        "logs/setup.txt": "2021-01-01",
    }
    packing = "tent\nstove\nhead torch\n"
    menu = ("Supper club", "Tickets cost **£25** each.", "Bring £25 in cash and a bottle.")
    return [
        rewriting(
            "edit-phone",
            "easy",
            "My number changed. In signature.txt swap 555-0142 for 555-0199.",
            {"signature.txt": "Rae Dunmore\nTel 555-0142\nFax 555-0143\n"},
            lambda t: t.replace("0142", "0199"),
            {"old card.txt": "Tel 555-0142\n"},
        ),
        rewriting(
            "edit-setting",
            "easy",
            "set port to 9090 in server.ini",
            {"server.ini": "[web]\nport = 8080\nadmin_port = 8081\nmax_clients = 8080\n"},
            lambda t: t.replace("port = 8080", "port = 9090"),
            {"client.ini": "port = 8080\n"},
        ),
        rewriting(
            "edit-drop-line",
            "easy",
            "take Gareth off the guest list, he cant come",
            {"guest list.txt": "Amira\nGareth\nMargareth\nPiet\n"},
            lambda t: t.replace("Gareth\n", ""),
            {"thank you cards.txt": "Gareth\nPiet\n"},
        ),
        Job(
            "edit-two-lines",
            "easy",
            "Ajoute « réchaud à gaz » et « boussole » à la fin de camping.txt, chacun sur sa ligne.",
            {"camping.txt": packing, "camping 2022.txt": "tarp\n"},
            [k.appended("camping.txt", "réchaud à gaz", "boussole", lines=2)],
            k.do(k.put({"camping.txt": packing + "réchaud à gaz\nboussole\n"})),
        ),
        Job(
            "edit-new-note",
            "easy",
            "jot down in a new file bins.txt: green bin goes out Mondays, glass every second Friday",
            stubs("cabins.txt|council letter.pdf"),
            [k.made("bins.txt", k.has("green bin", "Monday", "glass", "Friday"), k.words(8, 25))],
            k.do(k.put({"bins.txt": "green bin goes out Mondays, glass every second Friday\n"})),
        ),
        copying(
            "edit-duplicate",
            "easy",
            "duplicate the timesheet template and call the new one timesheet May.xlsx",
            {"timesheet template.xlsx": "timesheet May.xlsx"},
            stubs("timesheet April.xlsx|invoice template.xlsx"),
        ),
        trashing(
            "edit-bin-one",
            "easy",
            "Apaga o orçamento de 2021, já não preciso dele.",
            "orçamento 2021.xlsx",
            stubs("orçamento 2022.xlsx|férias 2021.jpg"),
        ),
        trashing(
            "edit-installers",
            "easy",
            "delte the .exe and .msi installers",
            "viewer-setup.exe|Driver_3.1.EXE|fonts.msi",
            stubs("installer notes.txt|exec summary.pdf"),
        ),
        rewriting(
            "edit-top-line",
            "easy",
            "Put the line DO NOT CIRCULATE at the very top of proposal.txt",
            {"proposal.txt": "Bike shed proposal\nTwelve racks by the gate.\n"},
            lambda t: "DO NOT CIRCULATE\n" + t,
            stubs("proposal.pdf|counter proposal.txt"),
        ),
        rewriting(
            "edit-sort-lines",
            "easy",
            "alphabetise the lines in birds.txt",
            {"birds.txt": "wren\navocet\nrobin\ncurlew\njay\n"},
            lambda t: "".join(sorted(t.splitlines(True))),
            {"trees.txt": "oak\nash\n"},
        ),
        rewriting(
            "edit-footer-year",
            "medium",
            "In all the html pages (there are some in subfolders) change © 2023 to © 2024. Other mentions of 2023 "
            "must stay.",
            {
                "index.html": "<h1>Best of 2023</h1>\n<p>© 2023 Fernway</p>\n",
                "shop/mugs.html": "<h1>Mugs</h1>\n<p>© 2023 Fernway</p>\n",
            },
            lambda t: t.replace("© 2023", "© 2024"),
            {"shop/blank.html": "<p>Opened in 2023</p>\n", "LICENCE.txt": "© 2023 Fernway\n"},
        ),
        rewriting(
            "edit-whole-word",
            "medium",
            "I've decided the boy in my story isn't a Tom after all, he's a Felix. Can you change his name in both "
            "chapters? "
            "Not in the outline though, I like keeping that as it was.",
            {
                "chapter 1.txt": "Tom ran. Tomorrow was too late.\n",
                "chapter 2.txt": "Tomatoes fell on Tom's head. Poor Tom!\n",
            },
            lambda t: t.replace("Tom ", "Felix ").replace("Tom'", "Felix'").replace("Tom!", "Felix!"),
            {"outline.txt": "Tom leaves home.\n"},
        ),
        rewriting(
            "edit-repeats",
            "medium",
            "Quita las líneas repetidas de correos.txt, sin cambiar el orden.",
            {"correos.txt": "pia@example.org\nleo@example.org\npia@example.org\nana@example.org\nleo@example.org\n"},
            lambda t: "".join(dict.fromkeys(t.splitlines(True))),
            {"asistencia.txt": "sí\nsí\nno\n"},
        ),
        replace(
            trashing(
                "edit-old-logs",
                "medium",
                "bin the .log files in logs that were last modified before June 2023",
                "logs/a.log|logs/b.log",
                stubs("logs/c.log|logs/setup.txt"),
            ),
            modified=logs,
        ),
        copying(
            "edit-copy-scores",
            "medium",
            "Copy the PDFs from Choir into a new top-level folder USB, all but the solo one. I still want the "
            "originals where they are.",
            into("USB", "Choir/evening hymn.pdf|Choir/sea shanty.pdf"),
            stubs("Choir/solo - aria.pdf|Choir/warmup.mp3|parking.pdf"),
        ),
        rewriting(
            "edit-csv-cell",
            "medium",
            "prices.csv: the large candle is 14.50 now",
            {"prices.csv": "item,price\nsmall candle,6.00\nlarge candle,12.00\nlarge vase,12.00\n"},
            lambda t: t.replace("candle,12.00", "candle,14.50"),
            {"prices 2022.csv": "item,price\nlarge candle,11.00\n"},
        ),
        Job(
            "edit-word-price",
            "hard",
            "The supper club flyer says £25, it should be £30 throughout.",
            {"supper club flyer.docx": k.word(*menu), "quiz flyer.docx": k.word("Quiz", "Teams pay £25.")},
            [
                k.edited(
                    "supper club flyer.docx", k.has("cost £30 each", "Bring £30 in cash and a bottle"), k.lacks("25")
                )
            ],
            k.do(k.put({"supper club flyer.docx": k.word(*(p.replace("25", "30") for p in menu))})),
        ),
        trashing(
            "edit-exported",
            "hard",
            "Trash each Word file that has a PDF of the same name next to it. Keep the PDFs, and the Word files I "
            "haven't exported.",
            "syllabus.docx|week 1 quiz.docx",
            stubs("syllabus.pdf|week 1 quiz.pdf|week 2 quiz.docx|syllabus notes.docx|campus map.pdf"),
        ),
    ]


JOBS = [*organise(), *rename(), *edit()]
