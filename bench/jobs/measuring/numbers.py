"""Model-written numbers jobs, for measuring only."""

from bench.jobs import kit as k
from bench.jobs.kit import Job

JOBS = [
    Job(
        "numbers-sleep-average-terse",
        "easy",
        "avg hours, sleep.csv",
        {"sleep.csv": "night,hours\nMon,7.5\nTue,6\nWed,8.25\nThu,6.75\nFri,7.5\n"} | k.stubs("dreams.txt"),
        [k.number(7.2)],
        k.reply("7.2 hours"),
    ),
    Job(
        "numbers-cycling-distance-misspelt",
        "easy",
        "how meny km did i ride altogther in the rides spredsheet",
        {
            "Rides.xlsx": k.excel(
                {
                    "Log": [
                        ("Route", "Km", "Minutes"),
                        ("Canal", 23.4, 61),
                        ("Hills", 48.1, 150),
                        ("Commute", 11.2, 32),
                        ("Coast", 65.8, 190),
                    ]
                }
            )
        }
        | k.stubs("route.png"),
        [k.number(148.5)],
        k.reply("148.5 km"),
    ),
    Job(
        "numbers-groceries-total-foreign",
        "easy",
        "Hoeveel heb ik in totaal uitgegeven volgens boodschappen.csv?",
        {"boodschappen.csv": "Winkel;Bedrag\nBakker;6,45\nMarkt;18,20\nSupermarkt;54,95\nSlager;12,30\n"}
        | k.stubs("ideeën.txt"),
        [k.number(91.9)],
        k.reply("€ 91,90"),
    ),
    Job(
        "numbers-priciest-repair-rambling",
        "easy",
        (
            "I'm wondering whether the old car is worth keeping, it seems to be in the garage every other "
            "month. I keep a list of the repairs in here. Which one cost me the most, and how much was it?"
        ),
        {"Car repairs.csv": "Repair,Cost\nBrakes,289.00\nClutch,1045.50\nExhaust,310.20\nBattery,96.00\n"}
        | k.stubs("Citroën.jpg"),
        [k.picks(["Clutch"], ["Brakes", "Exhaust", "Battery"]), k.number(1045.5)],
        k.reply("The clutch, at 1,045.50."),
    ),
    Job(
        "numbers-monthly-outgoings-except",
        "easy",
        "Add up my monthly outgoings, apart from the rent.",
        {"Monthly outgoings.csv": "Item,Amount\nRent,950\nPower,74.50\nPhone,19.99\nBus pass,62\nWater,28.40\n"}
        | k.stubs("tenancy.pdf"),
        [k.number(184.89)],
        k.reply("184.89"),
    ),
    Job(
        "numbers-builder-bills-rambling",
        "medium",
        (
            "The bathroom is finally finished, thank goodness, and my partner keeps asking what the whole "
            "thing cost us. All the tradespeople's invoices are in this folder. What's the grand total with "
            "the tax in?"
        ),
        {
            "Tiler.pdf": k.invoice("T-18", "Moreau Tiling", 1536.0, "2020-02-10"),
            "plumber final.PDF": k.invoice("884", "Quick Pipes", 2214.6, "2020-02-20"),
            "Électricien.pdf": k.invoice("E-7", "Volta", 489.3, "2020-03-01"),
        }
        | k.stubs("after.jpg"),
        [k.number(4239.9, among=40)],
        k.reply("$4,239.90"),
    ),
    Job(
        "numbers-top-scorers-plain",
        "medium",
        "Who are our two top scorers over the season, and how many goals does each have?",
        {
            "Season goals.csv": (
                "Opponent,Player,Goals\nRovers,Núria,2\nRovers,Tess,1\nCity,Abby,4\nCity,Núria,3\n"
                "United,Tess,3\nUnited,Wren,1\nAthletic,Núria,2\nAthletic,Tess,2\n"
            )
        }
        | k.stubs("team.jpg"),
        [k.picks(["Núria", "Tess"], ["Abby", "Wren"], spare=1), k.pairs({"Núria": 7, "Tess": 6})],
        k.reply("Núria 7, Tess 6"),
    ),
]
