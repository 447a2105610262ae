"""Model-written numbers jobs, for tuning."""

from bench.jobs import kit as k
from bench.jobs.kit import Job

JOBS = [
    Job(
        "numbers-sponsor-total-plain",
        "easy",
        "How much has been pledged in total on the sponsor sheet?",
        {"Sponsor sheet.csv": "Name,Pledge\nNan,25\nJosé,12.50\nMr Holt,40\nPriya,17.25\nSam,8\n"}
        | k.stubs("fun run.jpg"),
        [k.number(102.75)],
        k.reply("102.75"),
    ),
    Job(
        "numbers-rsvp-count-plain",
        "easy",
        "How many people said yes in the RSVP list?",
        {
            "RSVP.csv": k.delimited(
                [
                    ("Name", "Reply"),
                    *zip(
                        ["Ada", "Bo", "Cleo", "Dirk", "Éva", "Finn", "Gus", "Hana", "Ivo", "Jo", "Kit"],
                        ["Yes", "No", "Yes", "Yes", "Maybe", "Yes", "No", "Yes", "Yes", "No", "Yes"],
                        strict=True,
                    ),
                ]
            )
        }
        | k.stubs("invitation.png"),
        [k.number(7, among=8)],
        k.reply("7 said yes."),
    ),
    Job(
        "numbers-volunteer-hours-terse",
        "medium",
        "total hours per volunteer",
        {
            "Food bank shifts.tsv": (
                "Volunteer\tHours\nMaren\t3.5\nOsei\t4\nMaren\t2\nInès\t6\nOsei\t4.5\nInès\t1.25\nMaren\t5\n"
            )
        }
        | k.stubs("poster.png"),
        [k.pairs({"Maren": 10.5, "Osei": 8.5, "Inès": 7.25})],
        k.reply("Maren 10.5\nOsei 8.5\nInès 7.25"),
    ),
    Job(
        "numbers-march-fuel-misspelt",
        "medium",
        "how much did i spend on feul in march? its in the card statment",
        {
            "Card statement.csv": (
                "Date,Category,Amount\n2024-02-27,Fuel,$58.10\n2024-03-04,Fuel,$61.35\n2024-03-09,Food,$44.00\n"
                "2024-03-18,Fuel,$49.80\n2024-03-30,Fuel,$66.05\n2024-04-02,Fuel,$52.00\n"
            )
        }
        | k.stubs("parking permit.pdf"),
        [k.number(177.2)],
        k.reply("$177.20"),
    ),
    Job(
        "numbers-wine-value-foreign",
        "medium",
        "Combien vaut ma cave au total ? Le nombre de bouteilles et le prix unitaire sont dans le tableur.",
        {
            "Cave à vin.xlsx": k.excel(
                {
                    "Cave": [
                        ("Vin", "Bouteilles", "Prix unitaire"),
                        ("Chablis", 6, 18.5),
                        ("Morgon", 12, 11.9),
                        ("Crémant", 4, 9.75),
                        ("Cahors", 3, 14),
                    ]
                }
            )
        }
        | k.stubs("étiquette.jpg"),
        [k.number(334.8)],
        k.reply("334,80 €"),
    ),
    Job(
        "numbers-shop-orders-except",
        "medium",
        "What do the orders add up to? Don't count cancelled or refunded ones.",
        {
            "orders_export.csv": k.delimited(
                [
                    ("Order", "Status", "Total"),
                    ("A1", "Shipped", 42.5),
                    ("A2", "Cancelled", 80),
                    ("A3", "Delivered", 19.95),
                    ("A4", "Refunded", 33),
                    ("A5", "Shipped", 120.4),
                    ("A6", "Delivered", 27),
                ],
                encoding="utf-8-sig",
            )
        }
        | k.stubs("logo.png"),
        [k.number(209.85)],
        k.reply("209.85"),
    ),
    Job(
        "numbers-median-rent-terse",
        "medium",
        "median rent in flats.xlsx",
        {
            "flats.xlsx": k.excel(
                {
                    "Viewings": [
                        ("Street", "Rooms", "Rent"),
                        ("Ash", 2, 1150),
                        ("Bay", 1, 890),
                        ("Cross", 3, 1900),
                        ("Dale", 2, 1240),
                        ("East", 2, 1020),
                        ("Fen", 3, 1375),
                    ]
                }
            )
        }
        | k.stubs("references.docx"),
        [k.number(1195)],
        k.reply("1,195"),
    ),
    Job(
        "numbers-meter-usage-foreign",
        "hard",
        "Wie viele kWh haben wir laut den Zählerständen vom 1.1.2023 bis zum 1.1.2024 verbraucht?",
        {
            "Zählerstände.csv": k.delimited(
                [
                    ("Datum", "Zählerstand kWh"),
                    ("01.07.2022", 17020),
                    ("01.01.2023", 18435),
                    ("01.07.2023", 19810),
                    ("01.01.2024", 21372),
                    ("01.07.2024", 22690),
                ],
                ";",
                "cp1252",
            )
        }
        | k.stubs("Zähler.jpg"),
        [k.number(2937)],
        k.reply("2937 kWh"),
    ),
    Job(
        "numbers-market-takings-rambling",
        "hard",
        (
            "So I do the market stall most weekends and I've been putting the takings in a workbook, one "
            "tab for each month because that felt tidy at the time. Now I need to know what the candles "
            "alone brought in across all of the months together."
        ),
        {
            "Stall takings.xlsx": k.excel(
                {
                    m: [("Product", "Takings"), ("Candles", a), ("Soap", b), ("Candles", c), ("Cards", 22)]
                    for m, a, b, c in [("April", 84.5, 40, 61), ("May", 120, 55.5, 97.25), ("June", 73, 68, 110.5)]
                }
            )
        }
        | k.stubs("pitch licence.pdf"),
        [k.number(546.25)],
        k.reply("546.25"),
    ),
    Job(
        "numbers-budget-overrun-misspelt",
        "hard",
        "wich catagory went most over buget and by how much? compare budget.csv with spent.csv",
        {
            "budget.csv": "Category,Budget\nVenue,2000\nCatering,1500\nFlowers,300\nMusic,600\n",
            "spent.csv": (
                "Category,Amount\nVenue,2100\nCatering,900\nFlowers,260\nCatering,675\nFlowers,222.50\nMusic,550\n"
            ),
        }
        | k.stubs("thank you.docx"),
        [k.picks(["Flowers"], ["Venue", "Catering", "Music"]), k.number(182.5)],
        k.reply("Flowers, by 182.50."),
    ),
    Job(
        "numbers-billable-hours-except",
        "hard",
        "Total the hours across all the timesheets, except anything booked to Internal.",
        {
            "Timesheets/Week 14.csv": "Client,Hours\nOrtega,12.5\nInternal,4\nNordvik,18\n",
            "Timesheets/week 15.csv": "Client,Hours\nOrtega,20\nInternal,6.5\nNordvik,9.25\n",
            "Timesheets/Week_16.csv": "Client,Hours\nInternal,2\nNordvik,31\n",
        }
        | k.stubs("business card.png"),
        [k.number(90.75)],
        k.reply("90.75 hours"),
    ),
    Job(
        "numbers-quote-difference-plain",
        "hard",
        "Which of the three removal quotes is cheapest, and how much less is it than the dearest?",
        {
            "quote a.pdf": k.pdf(
                "Hartley Removals", [("Van and crew", "$900"), ("Packing", "$340"), ("Total", "$1,240")]
            ),
            "quote b.docx": k.word("Swiftmove", "Van and crew $980, packing $135.", "Total: $1,115"),
            "quote c.pdf": k.pdf(
                "Pelican Haulage", [("Van and crew", "$850"), ("Packing", "$640"), ("Total", "$1,490")]
            ),
        }
        | k.stubs("sofa.jpg"),
        [k.says("Swiftmove|quote b"), k.number(375)],
        k.reply("Swiftmove, by $375."),
    ),
    Job(
        "numbers-rainiest-month-foreign",
        "hard",
        "Em que mês choveu mais no total, e quantos milímetros foram?",
        {
            "Pluviómetro.csv": (
                "Data;Chuva (mm)\n14/01/2024;22,5\n27/01/2024;41,0\n03/02/2024;30,2\n15/02/2024;28,4\n"
                "24/02/2024;19,7\n19/03/2024;55,0\n28/03/2024;8,1\n"
            )
        }
        | k.stubs("horta.jpg"),
        [k.says("fev|feb|2024-02|02/2024"), k.number(78.3)],
        k.reply("Em fevereiro, 78,3 mm."),
    ),
    Job(
        "numbers-weighted-grade-misspelt",
        "hard",
        "whats my overal grade weighted by credits? 2 decimels please",
        {
            "Marks.xlsx": k.excel(
                {
                    "Year 2": [
                        ("Module", "Credits", "Grade"),
                        ("Statistics", 20, 68),
                        ("Ecology", 10, 74),
                        ("Fieldwork", 30, 61),
                        ("Genetics", 20, 79),
                    ]
                }
            )
        }
        | k.stubs("handbook.pdf"),
        [k.number(68.875, 0.011)],
        k.reply("68.88"),
    ),
]
