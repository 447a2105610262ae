"""How many questions about tables the model gets right. SQLite works out what is expected.

Any arguments choose the tables to ask about.
"""

import csv
import io
import json
import random
import re
import sqlite3
import statistics
import sys
from collections import Counter
from datetime import date, timedelta
from itertools import cycle

from bench.rig import daemon
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.tasks_pb2 import RunTaskRequest

_pick = random.Random(5)


def _day(index: int, step: int) -> str:
    return str(date(2023, 1, 3) + timedelta(index * step))


def _money(low: int, high: int) -> float:
    return _pick.randint(low * 100, high * 100) / 100


_PLANTS = {"Fern": 6.5, "Olive tree": 48.0, "Lavender": 4.25, "Orchid": 19.9, "Cactus": 3.75}
_FOLK = ("Ada Quill", "Bram Voss", "Cleo Marsh", "Dario Penn", "Edda Holt", "Finn Roe", "Gita Lal", "Hugo Brandt")
_SHOPS = (("CORNER MART 114", "Food"), ("CORNER MART 209", "Food"), ("PUMP & GO", "Fuel"), ("RIALTO CINEMA", "Fun"))
_TABLES: dict[str, list[tuple[object, ...]]] = {
    "orders": [("Order", "Date", "Customer", "Town", "Plant", "Quantity", "Unit price", "Status")]
    + [
        (
            *(1000 + n, _day(n, 5), _pick.choice(_FOLK), _pick.choice(("Leeds", "York", "Hull"))),
            *(plant := _pick.choice(list(_PLANTS)), _pick.randint(1, 30), _PLANTS[plant]),
            _pick.choice(("shipped", "shipped", "pending", "cancelled")),
        )
        for n in range(120)
    ],
    "card": [("Posted", "Description", "Category", "Amount")]
    + [(_day(n, 3), *_pick.choice(_SHOPS), _money(2, 140)) for n in range(90)],
    "staff": [("Name", "Department", "Salary", "Age", "Started", "Remote")]
    + [
        (name, ("Sales", "Design", "Support")[n % 3], _pick.randint(30, 80) * 750, 23 + n * 7 % 38, _day(n, 97), remote)
        for n, (name, remote) in enumerate(zip(_FOLK, cycle(("yes", "no", "no"))))
    ],
    "weather": [("day", "station", "temp_max", "rain_mm")]
    + [(_day(n, 4), _pick.choice(("Pier", "Ridge", "Marsh")), _money(-4, 33), _money(0, 20)) for n in range(80)],
    "pantry": [
        ("Item", "In stock", "Minimum", "Supplier"),
        ("Flour", 4, 10, "Millers"),
        ("Yeast", 0, 5, "Millers"),
        ("Salt", 22, 5, "Brine Co"),
        ("Honey", 17, 20, "Hive"),
    ],
    "fahrten": [("Datum", "Fahrer", "Ziel", "Kilometer")]
    + [
        (_day(n, 6), _pick.choice(("Jonas", "Mirja")), _pick.choice(("Köln", "Bonn", "Trier")), _money(8, 300))
        for n in range(40)
    ],
}
# By table: a question, and the SQL of what the answer must hold. None means that it must ask.
_QUESTIONS: dict[str, dict[str, str | None]] = {
    "orders": {
        "how many orders are there": "count(*) FROM t",
        "What's our total revenue?": 'sum(Quantity * "Unit price") FROM t',
        "Which plant sold the most units?": "Plant, sum(Quantity) FROM t GROUP BY 1 ORDER BY 2 DESC LIMIT 1",
        "top 3 customers by spend": 'Customer, sum(Quantity * "Unit price") FROM t GROUP BY 1 ORDER BY 2 DESC LIMIT 3',
        "How many orchids did we sell?": "sum(Quantity) FROM t WHERE Plant = 'Orchid'",
        "number of cancelled orders in York": "count(*) FROM t WHERE Status = 'cancelled' AND Town = 'York'",
        "How many different customers do we have?": "count(DISTINCT Customer) FROM t",
        "count the orders by status": "Status, count(*) FROM t GROUP BY 1",
        "How many orders did Cleo place in 2024?": "count(*) FROM t WHERE Customer LIKE 'Cleo%' AND Date > '2024'",
        "Compare the quantity for Leeds and Hull": "Town, sum(Quantity) FROM t WHERE Town != 'York' GROUP BY 1",
        "How many orders came from Bristol?": None,
        "what percentage of orders are pending": "100.0 * sum(Status = 'pending') / count(*) FROM t",
    },
    "card": {
        "add up card.csv for me": "sum(Amount) FROM t",
        "how much went on fuel in March?": "sum(Amount) FROM t WHERE Category = 'Fuel' AND Posted LIKE '%-03-%'",
        "what did I spend at corner mart": "sum(Amount) FROM t WHERE Category = 'Food'",
        "What was my biggest purchase?": "max(Amount) FROM t",
        "Which month cost most?": "substr(Posted, 1, 7), sum(Amount) FROM t GROUP BY 1 ORDER BY 2 DESC LIMIT 1",
        "how many payments were over $100": "count(*) FROM t WHERE Amount > 100",
        "break it down by category and save as summary.xlsx": "Category, sum(Amount) FROM t GROUP BY 1",
        "total spending except food": "sum(Amount) FROM t WHERE Category != 'Food'",
        "How much have I spent since 1 July 2023?": "sum(Amount) FROM t WHERE Posted >= '2023-07-01'",
    },
    "staff": {
        "average salary in Design": "avg(Salary) FROM t WHERE Department = 'Design'",
        "Who earns the most?": "Name FROM t ORDER BY Salary DESC LIMIT 1",
        "who is the youngest": "Name FROM t ORDER BY Age LIMIT 1",
        "How many people work in each department?": "Department, count(*) FROM t GROUP BY 1",
        "List everyone who isn't remote": "Name FROM t WHERE Remote = 'no'",
        "What is Gita's salary?": "Salary FROM t WHERE Name = 'Gita Lal'",
        "export remote people to home.csv, tell me their combined pay": "sum(Salary) FROM t WHERE Remote = 'yes'",
        "how many staff are between 30 and 45 years old": "count(*) FROM t WHERE Age BETWEEN 30 AND 45",
    },
    "weather": {
        "When was the hottest day?": "day FROM t ORDER BY temp_max DESC LIMIT 1",
        "total rainfall per station": "station, sum(rain_mm) FROM t GROUP BY 1",
        "lowest temperature at Ridge": "min(temp_max) FROM t WHERE station = 'Ridge'",
        "mean temp in Q2, to 2 decimals": "avg(temp_max) FROM t WHERE day BETWEEN '2023-04' AND '2023-07'",
    },
    "pantry": {
        "what are we out of?": 'Item FROM t WHERE "In stock" = 0',
        "Which items are below their minimum?": 'Item FROM t WHERE "In stock" < Minimum',
        "put whatever has less than 5 in stock into shopping.txt": 'Item FROM t WHERE "In stock" < 5',
    },
    "fahrten": {
        "Wie viele Kilometer ist Mirja insgesamt gefahren?": "sum(Kilometer) FROM t WHERE Fahrer = 'Mirja'",
        "Wie viele Fahrten gingen nach Köln?": "count(*) FROM t WHERE Ziel = 'Köln'",
        "Durchschnittliche Strecke im Februar?": "avg(Kilometer) FROM t WHERE Datum LIKE '%-02-%'",
        "Kilometer pro Fahrer": "Fahrer, sum(Kilometer) FROM t GROUP BY 1",
    },
}


def _expected(table: str, sql: str) -> list[object]:
    header, *rows = _TABLES[table]
    with sqlite3.connect(":memory:") as database:
        database.execute(f"CREATE TABLE t ({', '.join(map(repr, header))})")
        database.executemany(f"INSERT INTO t VALUES ({', '.join('?' * len(header))})", rows)
        return [cell for row in database.execute(f"SELECT {sql}") for cell in row]


def _verdict(result: TaskResult, table: str, sql: str | None) -> str:
    if result.status != TaskResult.STATUS_DONE:
        return "asked" if sql else "right"
    answer = result.message.partition("\nFrom ")[0]
    numbers = [float(number.replace(",", "")) for number in re.findall(r"-?\d[\d,]*(?:\.\d+)?", answer)]
    expected = _expected(table, sql) if sql else []
    holds_all = all(
        any(abs(number - cell) < 0.006 for number in numbers) if isinstance(cell, int | float) else str(cell) in answer
        for cell in expected
    )
    return "right" if expected and holds_all and answer.count("\n") <= len(expected) + 3 else "WRONG"


def main() -> None:
    verdicts: Counter[str] = Counter()
    seconds = []
    with daemon() as rig:
        for table in sys.argv[1:] or _QUESTIONS:
            csv.writer(text := io.StringIO()).writerows(_TABLES[table])
            rig.write({f"{table}.csv": text.getvalue()})
            for question, sql in _QUESTIONS[table].items():
                plan = [{"verb": "query", "files": [f"{table}.csv"], "question": question}]
                run = rig._run(RunTaskRequest(plan_json=json.dumps(plan)), approve=True)
                verdicts[verdict := _verdict(run.result, table, sql)] += 1
                seconds.append(run.to_result)
                print(f"{verdict} {question}\n      {run.result.message.rpartition('.csv: ')[2]}", flush=True)
    print(f"{dict(verdicts)}, median {statistics.median(seconds):.1f} s")


if __name__ == "__main__":
    main()
