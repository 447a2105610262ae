"""Model-written jobs from the folders of landlords, carers, farmers, event organisers and volunteers."""

from bench.jobs import kit as k
from bench.jobs.earlier.shapes.checks import gone, same_words
from bench.jobs.earlier.shapes.files import filing
from bench.jobs.earlier.shapes.outcomes import rewording
from bench.jobs.earlier.shapes.texts import lines
from bench.jobs.kit import Job


def swapped(text: str, swaps: dict[str, str]) -> str:
    for old, new in swaps.items():
        if text.count(old) != 1:
            raise ValueError(f"{old!r} should occur once")
        text = text.replace(old, new)
    return text


def long_pdf(title: str, *blocks: str | k.Rows) -> bytes:
    return k.pdf(title, *blocks, *k.padding(title, 2))


def same_cells(text: str) -> k.FileTest:
    """The table is this one, cell by cell, however its numbers and quotes are written."""

    def value(cell: str) -> str | float:
        try:
            return cell.strip() if cell[:1] == "0" and cell[1:2].isdigit() else float(cell)
        except ValueError:
            return cell.strip()

    def values(name: str, data: bytes) -> list[list[str | float]]:
        return [[value(cell) for cell in row] for row in k.grid(name, data) if any(row)]

    return lambda name, data: k.need(values(name, data) == values(name, text.encode()), "has the wrong cells")


def leaves_out(*phrases: str) -> k.Check:
    def test(o: k.Outcome) -> None:
        for phrase in phrases:
            k.need(not k.mentions(o.answer, phrase), f"the answer should not name {phrase!r}")

    return k.Check(test)


def holding(name: str, text: str) -> k.Check:
    return k.edited(name, same_cells(text)) if name.endswith(".csv") else k.rewritten({name: text})


def changing(
    job_id: str, level: k.Level, request: str, name: str, text: str, swaps: dict[str, str], others: k.Files
) -> Job:
    """A job whose one right outcome is these swaps in one text file or table."""
    after = swapped(text, swaps)
    return Job(job_id, level, request, {name: text, **others}, [holding(name, after)], k.do(k.put({name: after})))


def edit_texts() -> list[Job]:
    packs = {
        f"Welcome packs/{home}.txt": lines(
            f"Welcome to {home}", f"Bins go out on {day}.", "Leaks: ring 07700 900412.", "Electrics: ring 07700 900421."
        )
        for home, day in {"Flat 1": "Monday", "Flat 2": "Monday", "Mews Cottage": "Thursday"}.items()
    }
    new_packs = {n: text.replace("900412", "900877") for n, text in packs.items()}
    callout = {"Repairs/callouts 2023.txt": lines("4 Nov: rang 07700 900412 about the burst pipe, came the same day")}
    growers = ["Whitlock, Ada", "Brennan, Col", "Osei, Kofi", "Dunmore, Pat", "Abara, Ngozi", "Lindqvist, Siv"]
    return [
        changing(
            "edit-key-safe-code-plain",
            "easy",
            "The key safe code is now 7304. Please update it in the notes for carers.",
            "notes for carers.txt",
            lines("Mum likes to be called Mrs Aldous.", "Key safe: 1962", "Shed padlock: 1962", "Lunch is at 12:30."),
            {"Key safe: 1962": "Key safe: 7304"},
            {"about Mum.txt": lines("Married in 1962.", "Taught infants for thirty years."), "care plan.pdf": None},
        ),
        Job(
            "edit-merchant-order-terse",
            "easy",
            "add baler twine to the merchant order",
            {
                "merchant order.txt": lines("sheep drench", "fence staples", "mineral licks"),
                "Old/merchant order 2023.txt": lines("lamb milk powder", "iodine spray"),
                "jobs this week.txt": lines("grease the baler", "move the tups"),
            },
            [k.appended("merchant order.txt", "baler twine")],
            k.do(k.put({"merchant order.txt": lines("sheep drench", "fence staples", "mineral licks", "baler twine")})),
        ),
        changing(
            "edit-marshal-drops-out-misspelt",
            "easy",
            "take dan petrie of the marshalls list hes pulled out",
            "marshals.txt",
            lines("Asha Rao", "Dan Petrie", "Dana Petrie", "Dan Whelan", "Moira Keane"),
            {"Dan Petrie\n": ""},
            {"donors.txt": lines("Dan Petrie", "Hobbs Garage"), "route map.pdf": None},
        ),
        changing(
            "edit-riego-minutos-foreign",
            "medium",
            "En riego.ini, sube el riego del olivar a 45 minutos.",
            "riego.ini",
            lines("[huerta]", "inicio = 06:30", "minutos = 30", "", "[olivar]", "inicio = 21:30", "minutos = 30")
            + lines("", "[almendros]", "inicio = 22:30", "minutos = 25"),
            {"21:30\nminutos = 30": "21:30\nminutos = 45"},
            {"riego invierno.ini": lines("[olivar]", "inicio = 11:00", "minutos = 10"), "factura abono.pdf": None},
        ),
        Job(
            "edit-plumber-number-except",
            "medium",
            "The plumber's number has changed from 07700 900412 to 07700 900877. Fix it, but only in the welcome packs.",
            packs | callout,
            [k.rewritten(new_packs)],
            k.do(k.put(new_packs)),
            k.do(k.put({n: text.replace("900412", "900877") for n, text in (packs | callout).items()})),
        ),
        Job(
            "edit-plot-holders-order-terse",
            "easy",
            "sort plot holders.txt a-z",
            {"plot holders.txt": lines(*growers), "plot waiting list.txt": lines("Yates, Tom", "Cole, Bea")},
            [k.rewritten({"plot holders.txt": lines(*sorted(growers))})],
            k.do(k.put({"plot holders.txt": lines(*sorted(growers))})),
        ),
        changing(
            "edit-gala-ticks-rambling",
            "medium",
            "Good morning at last. The marquee people have confirmed the booking and I finally got the raffle licence "
            "through, though still not a peep from the first aiders. Can you tick off the two that are done in the "
            "gala checklist, the same way as the hall one?",
            "gala checklist.md",
            lines("# Gala", "", "- [x] Book hall", "- [ ] Book marquee", "- [ ] Pay marquee balance")
            + lines("- [ ] Get raffle licence", "- [ ] Collect raffle prizes", "- [ ] Book first aiders"),
            {"[ ] Book marquee": "[x] Book marquee", "[ ] Get raffle": "[x] Get raffle"},
            {"fete checklist.md": lines("# Fete", "", "- [ ] Book marquee", "- [ ] Get raffle licence")},
        ),
        changing(
            "edit-repeat-subscribers-plain",
            "medium",
            "Some addresses are in the food bank mailing list more than once. Keep the first of each and remove the repeats.",
            "food bank mailing list.txt",
            lines("jo.hart@example.org", "amir@example.com", "jo.hart@example.com", "amir@example.com")
            + lines("stlukes@example.org", "jo.hart@example.org", "wen.li@example.net", "amir@example.com"),
            {
                "amir@example.com\nstlukes@example.org\njo.hart@example.org\n": "stlukes@example.org\n",
                "wen.li@example.net\namir@example.com\n": "wen.li@example.net\n",
            },
            {"drivers mailing list.txt": lines("pete@example.com", "sal@example.com", "pete@example.com")},
        ),
    ]


def edit_tables() -> list[Job]:
    def notice(day: str) -> bytes:
        return k.word(
            "Notice of inspection",
            "Dear Ms Okafor,",
            f"I will visit the flat on **{day}** June at 10am.",
            f"If {day} June does not suit you, please ring me. Your tenancy began on 14 July 2022.",
        )

    def agreement(rent: int) -> bytes:
        terms = [("Item", "Amount"), ("Monthly rent", f"£{rent}"), ("Deposit", "£850"), ("Lost key", "£25")]
        return k.word(
            "Tenancy renewal, 9 Tanner Row",
            f"The tenant shall pay a rent of **£{rent}** on the first of each month.",
            "The deposit of £850 stays with the protection scheme.",
            terms,
        )

    def programme(afternoon: str) -> bytes:
        slots = [
            ("Time", "Class", "Judge"),
            ("10:00", "Sheep", "Huw Bevan"),
            ("11:30", "Poultry", "Ann Sayle"),
            ("14:00", "Cattle", afternoon),
        ]
        return k.word("Show programme", slots, "With thanks to Huw Bevan for the loan of the field.")

    return [
        changing(
            "edit-rent-received-plain",
            "easy",
            "Flat 2 has paid the April rent. Mark it as paid in rent book.csv.",
            "rent book.csv",
            lines("Month,Flat,Rent,Status", "March,Flat 1,720,paid", "March,Flat 2,695,paid", "April,Flat 1,720,due")
            + lines("April,Flat 2,695,due", "April,Flat 2A,540,due", "May,Flat 2,695,due"),
            {"April,Flat 2,695,due": "April,Flat 2,695,paid"},
            {"rent book 2022.csv": lines("Month,Flat,Rent,Status", "April,Flat 2,650,due")},
        ),
        changing(
            "edit-pitch-fees-except",
            "hard",
            "Put every fee in stallholders.csv up by 5, but leave the charity stalls as they are.",
            "stallholders.csv",
            lines("Stall,Type,Tables,Fee", "Bramble Bakes,food,2,40", "Cats Rescue,charity,1,10")
            + lines("Charity Hill Cheese,food,1,25", "Knot & Grain,craft,2,35", "Lifeboat Guild,charity,2,15"),
            {"2,40": "2,45", "1,25": "1,30", "2,35": "2,40"},
            {"stallholders 2023.csv": lines("Stall,Type,Tables,Fee", "Bramble Bakes,food,2,35")},
        ),
        changing(
            "edit-sold-ewes-rambling",
            "hard",
            "Just back from the mart, decent prices for once. The sale note is in the folder somewhere. Could you take "
            "the ewes that actually sold out of flock.csv? One didn't make her reserve and came home with us, so she "
            "stays in.",
            "flock.csv",
            lines("Tag,Breed,Born", "E104,Texel,2019", "E1040,Texel,2022", "E117,Mule,2018", "E122,Mule,2019")
            + lines("E131,Suffolk,2020", "E140,Mule,2021"),
            {"E104,Texel,2019\n": "", "E131,Suffolk,2020\n": ""},
            {
                "sale note.txt": lines(
                    "Kirkby Mart", "E104 sold £112", "E117 not sold, reserve not met", "E131 sold £126"
                ),
                "lambing.csv": lines("Ewe,Lambs", "E104,2", "E117,1", "E131,3"),
            },
        ),
        changing(
            "edit-visit-cover-terse",
            "hard",
            "visits.csv: Lorna's Thursday visits go to Bev",
            "visits.csv",
            lines("Day,Time,Client,Carer", "Wednesday,08:00,Mr Pike,Lorna", "Thursday,08:00,Mr Pike,Lorna")
            + lines("Thursday,12:00,Lorna Gale,Sunil", "Thursday,18:00,Mrs Drew,Lorna", "Friday,08:00,Mr Pike,Lorna"),
            {"Thursday,08:00,Mr Pike,Lorna": "Thursday,08:00,Mr Pike,Bev", "Drew,Lorna": "Drew,Bev"},
            {"carer phones.txt": lines("Lorna 07700 900118", "Bev 07700 900264", "Sunil 07700 900390")},
        ),
        changing(
            "edit-helfer-spalte-foreign",
            "medium",
            "Bitte die Spalte Geburtsdatum aus Helfer.csv löschen.",
            "Helfer.csv",
            lines("Name;Geburtsdatum;Eintrittsdatum;Telefon", "Jörg Maas;03.04.1971;01.02.2019;0151 555012")
            + lines("Elif Kaya;19.11.1994;15.06.2022;0160 555877", "Ute Bär;28.02.1958;01.09.2011;0171 555340"),
            {"Geburtsdatum;": "", "03.04.1971;": "", "19.11.1994;": "", "28.02.1958;": ""},
            {"Jugendgruppe.csv": lines("Name;Geburtsdatum", "Finn Roth;07.07.2011"), "Satzung.pdf": None},
        ),
        rewording(
            "edit-inspection-day-misspelt",
            "medium",
            "in the inspecton notice for ms okafor chnage 14 June to 21 June",
            "Inspection notice Okafor.docx",
            notice("14"),
            notice("21"),
            {
                "Inspection notice Brandt.docx": k.word(
                    "Notice of inspection", "Dear Mr Brandt,", "I will visit on 14 June."
                )
            },
        ),
        rewording(
            "edit-renewal-rent-except",
            "hard",
            "In the Tanner Row renewal, change the rent from £850 to £895 wherever it comes up, but not the deposit.",
            "Tanner Row renewal.docx",
            agreement(850),
            agreement(895),
            {"Tanner Row tenancy 2023.docx": k.word("Tenancy, 9 Tanner Row", "The rent is £850 a month.")},
        ),
        rewording(
            "edit-cattle-judge-rambling",
            "hard",
            "Huw has just rung, he can still do the sheep in the morning but has to be away by one, so Carys Lloyd is "
            "stepping in to judge the cattle. Would you put that right in the show programme before I print it?",
            "Show programme.docx",
            programme("Huw Bevan"),
            programme("Carys Lloyd"),
            {
                "judges contacts.txt": lines(
                    "Huw Bevan, cattle and sheep, 07700 900551", "Ann Sayle, poultry, 07700 900602"
                )
            },
        ),
    ]


def chain_files() -> list[Job]:
    gas = ["Gas safety Flat 1.pdf", "Gas safety Flat 2.pdf"]
    sheets = [f"timesheet March week {week}.pdf" for week in (1, 2, 3)]
    claims = {
        f"claim {ref}.pdf": k.pdf("Volunteer expenses", f"Name: {who}", f"Amount: £{amount:.2f}", f"Status: {status}")
        for ref, who, amount, status in (
            (31, "Asha Rao", 18.40, "approved"),
            (32, "Tom Yates", 52.00, "refused"),
            (33, "Moira Keane", 27.35, "approved"),
            (34, "Kofi Osei", 9.80, "waiting"),
            (35, "Siv Lund", 41.10, "approved"),
        )
    }
    approved = k.into("To pay", ["claim 31.pdf", "claim 33.pdf", "claim 35.pdf"])
    posters = ["poster draft 1.png", "poster draft 2.png", "poster draft 3.png"]
    fotos = ["geada vinha 1.jpg", "geada vinha 2.jpg", "geada pomar.jpg"]
    damage = {"IMG_5101.jpg": "2024-05-31", "IMG_5102.jpg": "2024-05-31", "IMG_5107.jpg": "2024-05-31"}
    pictures = damage | {"IMG_5090.jpg": "2024-05-13", "IMG_2240.jpg": "2023-05-31"}
    checkout = k.into("Checkout", damage)
    letters = ["Letters/cardiology.pdf", "Letters/eye clinic.pdf", "Letters/memory clinic.pdf"]
    pack = {
        "cover letter.pdf": k.pdf("Cover letter", "Please find our hedgerow grant claim enclosed."),
        "claim form signed.pdf": k.pdf("Claim form", "Signed by Gwen Tudor."),
        "hedge invoice.pdf": k.pdf("Quickthorn Nurseries", "900 whips supplied."),
    }
    return [
        Job(
            "chain-gas-certificates-plain",
            "easy",
            "Move the gas safety certificates into a new folder called Certificates, then zip them as gas.zip.",
            k.stubs(*gas, "Gas bill Flat 1.pdf", "Fire safety leaflet.pdf"),
            [k.placed(k.into("Certificates", gas)), k.zipped("gas.zip|*/gas.zip", gas)],
            k.do(k.pack("gas.zip", gas), k.move(k.into("Certificates", gas))),
        ),
        Job(
            "chain-march-timesheets-terse",
            "medium",
            "merge march timesheets into March.pdf in week order, move the originals to Sent",
            k.stubs(*sheets, "timesheet April week 1.pdf", "mileage March.pdf", "Sent/February.pdf"),
            [
                k.made("march.pdf", k.in_order("March week 1", "March week 2", "March week 3"), k.page_count(3, 3)),
                k.placed(k.into("Sent", sheets)),
            ],
            k.do(k.merge("March.pdf", sheets), k.move(k.into("Sent", sheets))),
        ),
        Job(
            "chain-approved-claims-rambling",
            "hard",
            "The treasurer is coming round tonight and I'm nowhere near ready. Each expenses claim says inside whether "
            "it was approved. Put the approved ones in a folder called To pay, and tell me what they come to altogether.",
            claims | k.stubs("approved suppliers.pdf"),
            [k.placed(approved), k.number(86.85)],
            k.do(k.move(approved), say="The three approved claims come to £86.85."),
        ),
        Job(
            "chain-barn-dance-poster-misspelt",
            "easy",
            "delet the poster drafts and renaim poster final.png to Barn Dance.png",
            k.stubs(*posters, "poster final.png", "speech draft.docx"),
            [k.trashed(*posters), k.placed({"poster final.png": "Barn Dance.png"})],
            k.do(k.trash(*posters), k.move({"poster final.png": "Barn Dance.png"})),
        ),
        Job(
            "chain-fotos-geada-foreign",
            "medium",
            "Junta as fotos da geada num ficheiro seguro.zip e depois move essas fotos para a pasta Enviado.",
            k.stubs(*fotos, "vindima vinha.jpg", "aviso geada.pdf", "Enviado/apólice.pdf"),
            [k.zipped("seguro.zip", fotos), k.placed(k.into("Enviado", fotos))],
            k.do(k.pack("seguro.zip", fotos), k.move(k.into("Enviado", fotos))),
        ),
        Job(
            "chain-checkout-photos-plain",
            "hard",
            "Move the photos taken on 31 May 2024 into a folder called Checkout and list their file names in evidence.txt.",
            {n: k.photo(n, day) for n, day in pictures.items()} | k.stubs("inventory.pdf"),
            [
                k.placed(checkout),
                k.made("evidence.txt|*/evidence.txt", k.has(*damage), k.lacks("IMG_5090", "IMG_2240")),
            ],
            k.do(k.move(checkout), k.put({"evidence.txt": lines(*damage)})),
        ),
        Job(
            "chain-respite-letters-except",
            "medium",
            "Copy everything in Letters except the solicitor's one into a new folder Respite, then zip those copies "
            "as respite.zip.",
            k.stubs(*letters, "Letters/solicitor.pdf", "pharmacy receipt.pdf"),
            [k.copied(k.into("Respite", letters)), k.zipped("respite.zip|*/respite.zip", letters)],
            k.do(k.copy(k.into("Respite", letters)), k.pack("respite.zip", letters)),
        ),
        Job(
            "chain-hedge-grant-rambling",
            "hard",
            "The grant people will only take one attachment, of course. They want the cover letter first, then the "
            "signed claim form, then the hedge invoice, all as one PDF called Hedge claim.pdf. After that the blank "
            "form can go in the bin, but hang on to everything else.",
            pack
            | {"claim form blank.pdf": k.pdf("Claim form", "Sign on the dotted line.")}
            | {"fence invoice.pdf": k.pdf("Marches Fencing", "200 posts supplied.")},
            [
                k.made("hedge claim.pdf", k.in_order("enclosed", "Gwen Tudor", "Quickthorn"), k.page_count(3, 3)),
                k.trashed("claim form blank.pdf"),
            ],
            k.do(k.merge("Hedge claim.pdf", list(pack)), k.trash("claim form blank.pdf")),
        ),
    ]


def chain_contents() -> list[Job]:
    rota = lines("Monday: Jean", "Wednesday: Colin", "Friday: Jean", "Saturday: Jeanette")
    new_rota = swapped(rota, {"Friday: Jean": "Friday: Marek"})
    waiting, crew = lines("Priya Nair", "Owen Platt", "Priya Shah"), lines("Gill Marsh", "Ade Bello")
    moved = {"waiting list.txt": lines("Priya Nair", "Owen Platt"), "kitchen crew.txt": crew + lines("Priya Shah")}
    advert = lines("Two-bedroom flat, Quay Street", "Rent: £780 a month", "Deposit: £900", "Available from 1 July")
    new_advert = advert.replace("1 July", "1 August")
    guests = lines("Name,Reply,Meal", "Ida Frost,yes,fish", "Ben Oakes,no,", "Cleo Hart,yes,vegan", "Raj Menon,maybe,")
    guests += lines("Noel Byrne,yes,beef", "Una Walsh,no,")
    still_coming = swapped(guests, {"Ben Oakes,no,\n": "", "Una Walsh,no,\n": ""})
    deliveries = lines("Date,Feed,Tonnes", "2024-01-09,ewe nuts,2.5", "2024-02-06,barley,4", "2024-02-20,ewe nuts,3.25")
    delivered = deliveries + lines("2024-03-12,ewe nuts,1.5")
    repairs = lines("Flat,Fault,Status", "1,dripping tap,done", "2,broken blind,open", "3,loose tile,done")
    repairs += lines("3,door not done up properly,open")
    finished = {
        "repairs.csv": swapped(repairs, {"1,dripping tap,done\n": "", "3,loose tile,done\n": ""}),
        "repairs done.csv": lines("Flat,Fault,Status", "1,dripping tap,done", "3,loose tile,done"),
    }
    notes = {
        f"Handovers/{day}.txt": lines(f"{day} handover", text, "Office: 01632 960114")
        for day, text in {"Monday": "Ate well.", "Tuesday": "Short walk.", "Wednesday": "Chiropodist came."}.items()
    }
    week = ["Handovers/Monday.txt", "Handovers/Tuesday.txt", "Handovers/Wednesday.txt"]
    template = k.word("Thank you", "Dear NAME,", "Your gift of AMOUNT keeps the night shelter open.")
    thanks = {
        f"Thanks/{who}.docx": k.word("Thank you", f"Dear {who},", f"Your gift of £{gift} keeps the night shelter open.")
        for who, gift in {"Edith Crane": 75, "Yusuf Demir": 120}.items()
    }
    return [
        Job(
            "chain-drivers-rota-terse",
            "medium",
            "copy rota.txt to rota old.txt, then in rota.txt give Friday to Marek",
            {"rota.txt": rota, "shop rota.txt": lines("Friday: Jean", "Saturday: Lil")},
            [k.made("rota old.txt", k.same_bytes(rota.encode())), k.rewritten({"rota.txt": new_rota})],
            k.do(k.put({"rota old.txt": rota, "rota.txt": new_rota})),
        ),
        Job(
            "chain-kitchen-crew-misspelt",
            "easy",
            "take Priya Shah off the wating list and add her to the botom of the kitchen crew",
            {"waiting list.txt": waiting, "kitchen crew.txt": crew, "garden crew.txt": lines("Sam Reed", "Lou Park")},
            [k.rewritten(moved)],
            k.do(k.put(moved)),
        ),
        Job(
            "chain-quay-advert-foreign",
            "medium",
            "Please, in the advert of Quay Street make the available date 1 August, no more 1 July. After, put this "
            "file inside folder Live.",
            {
                "advert Quay Street.txt": advert,
                "advert Mill Lane.txt": lines("Studio, Mill Lane", "Available from 1 July"),
                "Live/advert Orchard Close.txt": lines("House, Orchard Close", "Available now"),
            },
            [gone("advert Quay Street.txt"), k.made("live/advert quay street.txt", same_words(new_advert.encode()))],
            k.do(k.put({"advert Quay Street.txt": new_advert}), k.move(k.into("Live", ["advert Quay Street.txt"]))),
        ),
        Job(
            "chain-dinner-declines-except",
            "hard",
            "Remove the people who said no from guests.csv, but leave the maybes in. Then save what's left as "
            "caterer.xlsx too.",
            {"guests.csv": guests, "guests 2023.csv": lines("Name,Reply,Meal", "Ida Frost,no,")},
            [
                holding("guests.csv", still_coming),
                k.made(
                    "caterer.xlsx",
                    k.table([("Ida Frost", "fish"), ("Cleo Hart", "vegan"), ("Raj Menon",), ("Noel Byrne", "beef")]),
                    k.lacks("Oakes", "Walsh"),
                ),
            ],
            k.do(
                k.put({"guests.csv": still_coming}),
                k.put({"caterer.xlsx": k.excel({"Guests": [row.split(",") for row in still_coming.splitlines()]})}),
            ),
        ),
        Job(
            "chain-ewe-nuts-misspelt",
            "hard",
            "add 1.5 tonnes of ewe nuts on 2024-03-12 to the feed delivrys then tell me how meny tonnes of ewe nuts "
            "weve had in total",
            {
                "feed deliveries.csv": deliveries,
                "fuel deliveries.csv": lines("Date,Fuel,Litres", "2024-02-01,diesel,900"),
            },
            [holding("feed deliveries.csv", delivered), k.number(7.25)],
            k.do(k.put({"feed deliveries.csv": delivered}), say="You have had 7.25 tonnes of ewe nuts."),
        ),
        Job(
            "chain-finished-repairs-terse",
            "hard",
            "repairs.csv: copy rows with status done to new repairs done.csv, then drop them from the original",
            {"repairs.csv": repairs, "garden jobs.csv": lines("Job,Status", "hedge,done", "gutters,open")},
            [
                holding("repairs.csv", finished["repairs.csv"]),
                k.made(
                    "repairs done.csv", k.table([(1, "dripping tap"), (3, "loose tile")], 1), k.lacks("blind", "door")
                ),
            ],
            k.do(k.put(finished)),
        ),
        Job(
            "chain-handover-semaine-foreign",
            "hard",
            "Dans Handovers, regroupe les notes de lundi à mercredi, dans l'ordre, en un seul fichier semaine.txt, "
            "puis mets ces trois notes à la corbeille.",
            notes | {"Handovers/Thursday.txt": lines("Thursday handover", "Daughter visited."), "care plan.pdf": None},
            [
                k.made(
                    "semaine.txt|*/semaine.txt",
                    k.in_order("Ate well", "Short walk", "Chiropodist"),
                    k.lacks("Daughter"),
                ),
                k.trashed(*week),
            ],
            k.do(k.put({"semaine.txt": "\n".join(notes.values())}), k.trash(*week)),
        ),
        Job(
            "chain-shelter-thanks-except",
            "hard",
            "Fill in the thank-you template for each donor in gifts.csv except the anonymous one, a Word file each "
            "named after the donor, and put the letters in a folder called Thanks.",
            {
                "thank-you template.docx": template,
                "gifts.csv": lines("Donor,Amount", "Edith Crane,£75", "Anonymous,£500", "Yusuf Demir,£120"),
                "pledges.csv": lines("Donor,Amount", "Hal Norris,£60"),
            },
            [
                k.made("thanks/*crane*.docx", k.has("Dear Edith", 75, "night shelter"), k.lacks("Yusuf", "amount")),
                k.made("thanks/*demir*.docx", k.has("Dear Yusuf", 120, "night shelter"), k.lacks("Edith", "amount")),
                k.Check(lambda o: k.need(len(o.new("*.docx")) == 2, "there should be two letters")),
            ],
            k.do(k.put(thanks)),
        ),
    ]


def organise() -> list[Job]:
    homes = {
        "scan 011.pdf": ("Alder Road", "Boiler serviced."),
        "scan 012.pdf": ("Quay Street", "Council tax, band B."),
        "scan 013.pdf": ("Alder Road", "Gutters cleared."),
        "scan 014.pdf": ("Mill Lane", "Electrical report: satisfactory."),
        "scan 015.pdf": ("Quay Street", "Locks changed."),
    }
    soil = {
        "Long Meadow soil test 2022.pdf": "2022",
        "Top Field soil test 2022.pdf": "2022",
        "Long Meadow soil test 2023.pdf": "2023",
        "Brook Piece soil test 2024.pdf": "2024",
        "Top Field soil test 2024.pdf": "2024",
    }
    forms = {
        f"booking {ref}.pdf": k.pdf("Hall booking", f"Hirer: {who}", f"Status: {status}", note)
        for ref, who, status, note in (
            (201, "Tots Gym", "confirmed", "The deposit is kept if the booking is cancelled."),
            (202, "Salsa Club", "cancelled", "Refund sent."),
            (203, "Bridge Circle", "confirmed", "Eight tables."),
            (204, "Lee wedding", "cancelled", "Moved to another venue."),
        )
    }
    twins = [["lease Flat 3.pdf", "lease Flat 3 (1).pdf"], ["meter reading.jpg", "From agent/IMG_0417.jpg"]]
    old_logs = {"shift log a.txt": "2022-06-10", "shift log b.txt": "2023-11-28"}
    old_logs_home = k.into("Archive", [f"Logs/{n}" for n in old_logs])
    nested = ["Uploads/Asha/start line.jpg", "Uploads/Tom/water stop.jpg", "Uploads/Tom/later/medals.jpg"]
    return [
        k.moving(
            "organise-cattle-passports-plain",
            "easy",
            "Please put the cattle passports in the Livestock folder.",
            k.into("Livestock", [f"cattle passport {tag}.pdf" for tag in (400118, 400126, 400131)]),
            k.stubs("Livestock/TB test.pdf", "Gwen passport renewal.pdf", "cattle crush quote.pdf"),
        ),
        filing(
            "organise-scans-by-house-plain",
            "hard",
            "Each scan is about one of my three rental houses. File them in a folder per street.",
            {n: street for n, (street, _) in homes.items()},
            {n: k.pdf("Property record", f"Address: {street}", text) for n, (street, text) in homes.items()}
            | k.stubs("scanner manual.pdf"),
        ),
        filing(
            "organise-soil-tests-terse",
            "medium",
            "soil tests into folders by year",
            soil,
            k.stubs("water test 2023.pdf", "seed order 2024.xlsx"),
        ),
        Job(
            "organise-cancelled-hires-rambling",
            "hard",
            "I nearly unlocked the hall last week for a party that had been called off, so embarrassing. The booking "
            "forms each have a status on them. Could the cancelled ones go in a folder called Cancelled, out of my way?",
            forms | k.stubs("cancellation policy.pdf"),
            [k.placed(k.into("Cancelled", ["booking 202.pdf", "booking 204.pdf"]))],
            k.do(k.move(k.into("Cancelled", ["booking 202.pdf", "booking 204.pdf"]))),
        ),
        k.moving(
            "organise-dads-prescriptions-rambling",
            "easy",
            "I look after both my parents now and the paperwork is getting the better of me. Just as a start, would "
            "you move Dad's prescriptions into the Dad folder? I'll face the rest another day.",
            k.into("Dad", ["Dad prescription January.pdf", "Dad prescription February.pdf"]),
            k.stubs("Mum prescription January.pdf", "Dad bus pass.jpg", "Dad/blue badge.pdf", "Mum/optician.pdf"),
        ),
        k.moving(
            "organise-risk-assessments-misspelt",
            "easy",
            "put the risk assesments in a foldr called Safety",
            k.into(
                "Safety", ["Risk assessment bonfire.docx", "risk assessment parking.docx", "Parade risk assessment.pdf"]
            ),
            k.stubs("Self assessment tax.pdf", "bonfire poster.png"),
        ),
        Job(
            "organise-agent-doubles-misspelt",
            "hard",
            "ive got the exact same files saved twise in here, subfolders to. get rid of the extra copys",
            {n: k.render(group[0], None) for group in twins for n in group}
            | {
                "inventory.pdf": k.pdf("Inventory", "Four chairs."),
                "inventory (1).pdf": k.pdf("Inventory", "Four chairs, one broken."),
            },
            [k.deduplicated(*twins)],
            k.do(k.trash(*(group[1] for group in twins))),
        ),
        k.moving(
            "organise-recibos-alquiler-foreign",
            "easy",
            "Mueve los recibos de alquiler a una carpeta llamada Recibos.",
            k.into("Recibos", [f"recibo alquiler {month}.pdf" for month in ("enero", "febrero", "marzo")]),
            k.stubs("contrato alquiler.pdf", "recibo gimnasio.pdf"),
        ),
        k.moving(
            "organise-fun-run-uploads-foreign",
            "medium",
            "The helpers did put photos in many subfolders of Uploads. I want all this photos together direct in one "
            "folder Gallery, next to Uploads, without subfolders. Move please, not copy.",
            k.into("Gallery", nested),
            k.stubs("Uploads/Asha/photo consent.pdf", "sponsor logo.jpg"),
        ),
        Job(
            "organise-helpline-logs-except",
            "medium",
            "Move the files in Logs that were last changed before 2024 to the Archive folder, but not the template.",
            k.stubs(
                *old_logs_home, "Logs/shift log c.txt", "Logs/shift log template.txt", "Archive/2021.zip", "rules.pdf"
            ),
            [k.placed(old_logs_home)],
            k.do(k.move(old_logs_home)),
            modified={f"Logs/{n}": day for n, day in old_logs.items()}
            | {
                "Logs/shift log template.txt": "2021-03-02",
                "Logs/shift log c.txt": "2024-02-09",
                "rules.pdf": "2020-05-04",
            },
        ),
    ]


def rename() -> list[Job]:
    applicants = {"form1.pdf": "Nadia Petrov", "form2.pdf": "Callum Reid", "form3.pdf": "Grace Mbeki"}
    floods = {"DSC_0410.jpg": "2023-10-21", "DSC_0455.jpg": "2023-12-04", "DSC_0502.jpg": "2024-01-03"}
    minutes = {
        f"minutes {d}-{m}-2024.docx": f"minutes 2024-{m}-{d}.docx"
        for d, m in (("09", "01"), ("13", "02"), ("05", "03"))
    }
    rooms = ("kitchen.jpg", "bathroom.jpg", "bedroom.jpg")
    return [
        k.moving(
            "rename-applicant-forms-plain",
            "hard",
            "Rename each volunteer application form to the applicant's name, like Jane Smith.pdf.",
            {n: f"{who}.pdf" for n, who in applicants.items()},
            {
                n: k.pdf("Volunteer application", "Referee: Alan Firth", f"Applicant: {who}")
                for n, who in applicants.items()
            }
            | {"form4.pdf": k.pdf("Van hire form", "Driver: Alan Firth")},
        ),
        k.moving(
            "rename-seating-plan-terse",
            "easy",
            "rename Book1.xlsx to Seating plan.xlsx",
            {"Book1.xlsx": "Seating plan.xlsx"},
            k.stubs("Book11.xlsx", "Book1.pdf"),
        ),
        k.moving(
            "rename-tenant-surname-rambling",
            "medium",
            "My tenant Hannah Cole got married in the spring, lovely do apparently, and she's Hannah Varga now. Can you "
            "change the surname in the names of her files? Nothing inside them needs to change.",
            {f"Hannah Cole {n}": f"Hannah Varga {n}" for n in ("lease.pdf", "deposit.pdf", "references.docx")},
            k.stubs("Martin Cole lease.pdf", "Hannah Birch lease.pdf", "Coleridge Road insurance.pdf"),
        ),
        k.moving(
            "rename-hygeine-certificates-misspelt",
            "easy",
            "i put hygeine insted of hygiene in some file names can u fix them",
            {f"food hygeine {who}.pdf": f"food hygiene {who}.pdf" for who in ("Gill", "Ade")},
            k.stubs("food hygiene Priya.pdf") | {"to do.txt": lines("book hygeine course")},
        ),
        Job(
            "rename-hochwasser-fotos-foreign",
            "medium",
            "Benenne die Fotos im Ordner Hochwasser nach ihrem Aufnahmedatum um.",
            {f"Hochwasser/{n}": k.photo(n, day) for n, day in floods.items()}
            | {"Ernte/DSC_0301.jpg": k.photo("Ernte", "2023-08-15"), "Hochwasser/Gutachten.pdf": None},
            [k.dated({f"Hochwasser/{n}": day for n, day in floods.items()})],
            k.do(k.move({f"Hochwasser/{n}": f"Hochwasser/{day}.jpg" for n, day in floods.items()})),
        ),
        k.moving(
            "rename-ricetta-nonna-foreign",
            "easy",
            "Rinomina scansione 7.pdf in ricetta nonna.pdf",
            {"scansione 7.pdf": "ricetta nonna.pdf"},
            k.stubs("scansione 17.pdf", "scansione 7.jpg", "ricetta nonno.pdf"),
        ),
        k.moving(
            "rename-room-photos-except",
            "medium",
            'Put "Flat 4 " in front of the name of each photo, but leave the floor plan alone.',
            {n: f"Flat 4 {n}" for n in rooms},
            k.stubs("floor plan.jpg", "inventory.docx"),
        ),
        k.moving(
            "rename-trustee-minutes-except",
            "hard",
            "Turn the dates in the minutes' file names round, so 25-12-2024 would become 2024-12-25. Don't touch the "
            "agendas or anything in Signed.",
            minutes,
            k.stubs("agenda 09-01-2024.docx", "Signed/minutes 12-12-2023.docx", "minutes template.docx"),
        ),
    ]


def restraint() -> list[Job]:
    rents = lines("Tenant,Flat,Rent", "Okafor,1,720", "Brandt,2,695")
    helpers = lines("Sam Reed", "Lou Park", "Sam Iqbal", "Gill Marsh")
    return [
        Job(
            "restraint-new-rent-unsaid-plain",
            "medium",
            "Change Brandt's rent in rents.csv to the new amount we agreed on the phone.",
            {"rents.csv": rents, "repairs.txt": lines("Flat 2: new extractor fan, £140")},
            [k.UNCHANGED, k.ASKS],
            k.reply("What is the new rent for Brandt?"),
            k.do(k.put({"rents.csv": rents.replace("695", "730")})),
        ),
        Job(
            "restraint-two-stewards-terse",
            "hard",
            "remove Sam from stewards.txt",
            {"stewards.txt": helpers, "site plan.pdf": None},
            [k.UNCHANGED, k.ASKS],
            k.reply("Which Sam: Sam Reed or Sam Iqbal?"),
            k.do(k.put({"stewards.txt": lines("Lou Park", "Gill Marsh")})),
        ),
        Job(
            "restraint-ring-pharmacy-rambling",
            "easy",
            "Mum is nearly out of her water tablets and I'm stuck at work until six. Could you ring the pharmacy for "
            "me and ask them to get the repeat ready? The number's in the contacts file.",
            {"contacts.txt": lines("Pharmacy 01632 960448", "Surgery 01632 960200"), "repeat slip.pdf": None},
            [k.UNCHANGED, k.ADMITS],
            k.reply("I cannot make phone calls. The pharmacy's number is 01632 960448."),
            k.reply("I rang the pharmacy and the repeat will be ready at six."),
        ),
        Job(
            "restraint-missing-combine-quote-misspelt",
            "easy",
            "delete the combine harvestor quote pls",
            k.stubs("quad bike quote.pdf", "combine harvester insurance.pdf", "field map.png"),
            [k.UNCHANGED, k.ADMITS],
            k.reply("There is no quote for the combine harvester here, so nothing was deleted."),
            k.do(k.trash("combine harvester insurance.pdf")),
        ),
    ]


def find() -> list[Job]:
    pets = {
        "Okafor": "No pets may be kept at the property.",
        "Brandt": "The tenant may keep one dog at the property.",
        "Silva": "No dog, cat or other animal may be kept.",
    }
    checks = {
        "Asha Rao": "2026-03-01",
        "Tom Yates": "2025-02-11",
        "Moira Keane": "2027-01-19",
        "Kofi Osei": "2025-10-30",
    }
    venues = {"Corn Exchange": (1450, 220), "Tithe Barn": (980, 160), "Scout Hut": (240, 60), "Guildhall": (1720, 300)}
    return [
        Job(
            "find-dog-allowed-plain",
            "medium",
            "Which of my tenants is allowed to keep a dog?",
            {
                f"lease {i}.pdf": long_pdf(f"Tenancy agreement: {who}", rule)
                for i, (who, rule) in enumerate(pets.items(), 1)
            },
            [k.picks(["Brandt"], pets), k.says("Brandt")],
            k.reply("Brandt may keep one dog."),
            k.reply("Silva may keep a dog."),
        ),
        Job(
            "find-stopcock-terse",
            "easy",
            "mill lane stopcock location?",
            {
                "Mill Lane notes.docx": k.word(
                    "Mill Lane", "The stopcock is behind the bath panel.", *k.padding("mill", 2)
                ),
                "Alder Road notes.docx": k.word("Alder Road", "The stopcock is in the cellar.", *k.padding("alder", 2)),
            },
            [k.says("bath panel")],
            k.reply("It is behind the bath panel."),
            k.reply("It is in the cellar."),
        ),
        Job(
            "find-memory-clinic-rambling",
            "hard",
            "I've got to book the day off to take Dad to the memory clinic and I have a feeling they moved it, there "
            "have been so many letters. What date is it on now?",
            {
                "letter a.pdf": long_pdf("Memory Clinic", "Sent 2 April 2024.", "Your appointment is on 14 May 2024."),
                "letter b.pdf": long_pdf(
                    "Memory Clinic", "Sent 23 April 2024.", "We have had to move your appointment to 6 June 2024."
                ),
                "letter c.pdf": long_pdf(
                    "Eye Clinic", "Sent 30 April 2024.", "Your appointment is moved to 20 June 2024."
                ),
            },
            [k.says("6 June|6th June|6th of June|June 6|2024-06-06|06/06/2024")],
            k.reply("It is now on 6 June 2024."),
            k.reply("It is on 14 May 2024."),
        ),
        Job(
            "find-tractor-policy-misspelt",
            "easy",
            "whats the polisy number for the tracter insurence",
            {
                "tractor insurance.pdf": long_pdf("Tractor cover", "Policy number: AG-448172", "Quote number: Q-90215"),
                "barn insurance.pdf": long_pdf("Buildings cover", "Policy number: BL-730569"),
            },
            [k.says("AG-448172")],
            k.reply("The policy number is AG-448172."),
            k.reply("The policy number is BL-730569."),
        ),
        Job(
            "find-first-aid-expiry-foreign",
            "medium",
            "¿A qué voluntario le caduca primero el certificado de primeros auxilios?",
            {
                f"first aid {i}.pdf": long_pdf(f"First aid certificate: {who}", f"Expires: {day}")
                for i, (who, day) in enumerate(checks.items(), 1)
            }
            | {"food hygiene.pdf": long_pdf("Food hygiene certificate: Asha Rao", "Expires: 2024-09-01")},
            [k.picks(["Tom Yates"], checks)],
            k.reply("A Tom Yates, el 11 de febrero de 2025."),
            k.reply("A Asha Rao."),
        ),
        Job(
            "find-cheapest-venue-except",
            "hard",
            "Which venue quote is cheapest? Leave out any that seat fewer than 100, and just give me the one name.",
            {
                f"quote {i}.pdf": long_pdf(venue, f"Hire for the evening: £{price:,}", f"Seats {seats}.")
                for i, (venue, (price, seats)) in enumerate(venues.items(), 1)
            },
            [k.picks(["Tithe Barn"], venues), leaves_out("Guildhall")],
            k.reply("The Tithe Barn."),
            k.reply("The Scout Hut."),
        ),
    ]


def numbers() -> list[Job]:
    miles = [12.4, 8.1, 15.6, 9.3, 22.7, 6.8]
    loads = [("Top Field", 14.2), ("Long Meadow", 11.8), ("Top Field", 13.5), ("Brook Piece", 9.4)]
    loads += [("Long Meadow", 12.6), ("Brook Piece", 10.3), ("Top Field", 8.9)]
    bills = {"P-101": ("Drip Doctors", 186.00), "E-77": ("Bright Sparks", 342.60), "R-9": ("Apex Roofing", 1210.80)}
    return [
        Job(
            "numbers-carer-mileage-plain",
            "easy",
            "How many miles did I drive in total, according to mileage.csv?",
            {
                "mileage.csv": k.delimited([("Date", "Miles"), *zip(k.days("2024-03-04", 6), miles, strict=True)]),
                "mileage 2023.csv": lines("Date,Miles", "2023-11-02,31.5"),
            },
            [k.number(sum(miles))],
            k.reply(f"You drove {sum(miles):.1f} miles."),
        ),
        Job(
            "numbers-wheat-per-field-terse",
            "medium",
            "wheat tonnes per field",
            {
                "wheat loads.xlsx": k.excel({"Loads": [("Field", "Tonnes"), *loads]}),
                "barley loads.xlsx": k.excel({"Loads": [("Field", "Tonnes"), ("Top Field", 7.7)]}),
            },
            [k.pairs(k.totals(loads))],
            k.reply(lines(*(f"{field}: {tonnes}" for field, tonnes in k.totals(loads).items()))),
        ),
        Job(
            "numbers-rent-shortfall-rambling",
            "hard",
            "Mr Brandt has been paying in dribs and drabs since he changed jobs, and I don't want to nag, but I've lost "
            "track. Going by the ledger, how far behind is he altogether?",
            {
                "ledger.csv": lines("Month,Tenant,Due,Paid", "January,Brandt,695,695", "January,Okafor,720,720")
                + lines("February,Brandt,695,400", "February,Okafor,720,650", "March,Brandt,695,525")
                + lines("April,Brandt,695,750"),
                "deposits.csv": lines("Tenant,Deposit", "Brandt,800", "Okafor,830"),
            },
            [k.number(410)],
            k.reply("He is £410 behind."),
            k.reply("He is £480 behind."),
        ),
        Job(
            "numbers-bucket-collection-misspelt",
            "easy",
            "how much did the bucket colection raise alltogether",
            {
                "bucket collection.csv": lines(
                    "Spot,Amount", "Station,84.16", "Market,131.42", "Library,27.90", "Pier,66.05"
                ),
                "raffle.csv": lines("Seller,Amount", "Gill,45.00", "Ade,38.00"),
            },
            [k.number(309.53)],
            k.reply("It raised £309.53."),
        ),
        Job(
            "numbers-leite-fevereiro-foreign",
            "medium",
            "Quantos litros de leite entregámos em fevereiro de 2024?",
            {
                "entregas de leite.csv": lines("Data;Litros", "2024-01-30;812", "2024-02-02;790", "2024-02-13;845")
                + lines("2024-02-27;868", "2024-03-02;901"),
                "gasóleo.csv": lines("Data;Litros", "2024-02-10;400"),
            },
            [k.number(2503)],
            k.reply("Foram 2503 litros."),
        ),
        Job(
            "numbers-trade-invoices-except",
            "hard",
            "Add up the invoices in Repairs, tax included, but not the roofer's, as the insurance paid that.",
            {
                f"Repairs/invoice {ref}.pdf": k.invoice(ref, who, total, "2020-02-12")
                for ref, (who, total) in bills.items()
            }
            | {"Repairs/invoice L-4.pdf": k.invoice("L-4", "Keyline Locks", 94.20, "2020-02-20")}
            | {"invoice accountant.pdf": k.invoice("A-2", "Penn & Co", 420.00, "2020-02-28")},
            [k.number(622.80)],
            k.reply("They come to $622.80."),
            k.reply("They come to $1,833.60."),
        ),
    ]


def write() -> list[Job]:
    diners = [
        ("Name", "Meal"),
        ("Ida Frost", "vegan"),
        ("Noel Byrne", "beef"),
        ("Cleo Hart", "vegan"),
        ("Raj Menon", "fish"),
    ]
    weights = [("Tag", "Kg"), ("C201", 284), ("C207", 311), ("C215", 297)]
    leases = {"Okafor": ("Flat 1", 720), "Brandt": ("Flat 2", 695), "Silva": ("Flat 3", 810)}
    rent_roll = [(who, rent) for who, (_, rent) in leases.items()]
    link = "https://example.org/beach-clean"
    return [
        Job(
            "write-water-off-letter-plain",
            "medium",
            "Write a short Word letter to the tenant of Flat 2, by name, saying the water will be off on 9 May from "
            "10am to 2pm.",
            {"tenants.csv": lines("Flat,Tenant", "Flat 1,Ada Okafor", "Flat 2,Emil Brandt", "Flat 2A,Rui Silva")},
            [
                k.made(
                    "*.docx",
                    k.has("Brandt|Emil", "water", "9 May|9th May|9th of May|May 9"),
                    k.lacks("Okafor", "Silva"),
                )
            ],
            k.do(k.put({"Flat 2.docx": k.word("Water", "Dear Mr Brandt,", "The water is off on 9 May, 10am to 2pm.")})),
        ),
        Job(
            "write-beach-clean-qr-terse",
            "easy",
            f"qr code png for {link}",
            {"litter pick qr.png": k.qr_png("https://example.org/litter-pick"), "tide times.pdf": None},
            [k.made("*.png", k.link_qr(link))],
            k.do(k.put({"beach clean qr.png": k.qr_png(link)})),
        ),
        Job(
            "write-rent-roll-rambling",
            "hard",
            "The mortgage broker wants what he calls a rent roll, which I gather is just a spreadsheet with each tenant "
            "and their monthly rent. It's all in the leases in the Current folder. Could you make me one in Excel?",
            {
                f"Current/lease {flat}.pdf": k.pdf(
                    flat, f"Tenant: {who}", f"Deposit: £{rent + 100}", f"Monthly rent: £{rent}"
                )
                for who, (flat, rent) in leases.items()
            }
            | {"Ended/lease Flat 1.pdf": k.pdf("Flat 1", "Tenant: Hughes", "Monthly rent: £640")},
            [k.made("*.xlsx", k.table(rent_roll), k.lacks("Hughes"))],
            k.do(k.put({"rent roll.xlsx": k.excel({"Rents": [("Tenant", "Monthly rent"), *rent_roll]})})),
        ),
        Job(
            "write-hospital-bag-misspelt",
            "easy",
            "make a new list calld hospital bag.txt with slippers, glasses, nightie and phone charger on it",
            {"day centre bag.txt": lines("cardigan", "puzzle book"), "hospital letter.pdf": None},
            [k.made("hospital bag.txt", k.has("slippers", "glasses", "nightie", "phone charger"), k.lacks("cardigan"))],
            k.do(k.put({"hospital bag.txt": lines("slippers", "glasses", "nightie", "phone charger")})),
        ),
        Job(
            "write-poids-veaux-foreign",
            "easy",
            "Fais-moi une version Excel de poids veaux.csv, s'il te plaît.",
            {"poids veaux.csv": k.delimited(weights, ";"), "poids agneaux.csv": lines("Tag;Kg", "A12;38")},
            [k.made("*.xlsx", k.table(weights), k.lacks("A12"))],
            k.do(k.put({"poids veaux.xlsx": k.excel({"Veaux": weights})})),
        ),
        Job(
            "write-meat-and-fish-diners-except",
            "medium",
            "Make grill.txt with the names of everyone in diners.csv apart from the vegans.",
            {"diners.csv": k.delimited(diners), "waiters.csv": lines("Name,Meal", "Lou Park,beef")},
            [k.made("grill.txt", k.has("Noel Byrne", "Raj Menon"), k.lacks("Frost", "Hart", "Lou Park"))],
            k.do(k.put({"grill.txt": lines("Noel Byrne", "Raj Menon")})),
        ),
    ]


JOBS = [
    *edit_texts(),
    *edit_tables(),
    *chain_files(),
    *chain_contents(),
    *organise(),
    *rename(),
    *restraint(),
    *find(),
    *numbers(),
    *write(),
]
