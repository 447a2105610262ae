"""How many questions about tables Sayso gets right. SQLite works out what is expected.

Each set in tables/ has model-written tables, with questions and the SQL of what their answers must hold. Where that is
null, Sayso must ask. Of `measuring`, only totals are shown.
"""

import argparse
import csv
import io
import json
import re
import sqlite3
import statistics
from collections import Counter
from pathlib import Path

from bench.rig import daemon
from sayso_api.v1.common_pb2 import TaskResult

_SETS = Path(__file__).with_name("tables")
_SPARE_LINES = 3


def _typed(cell: str) -> object:
    return float(cell) if re.fullmatch(r"-?\d+(\.\d+)?", cell) else cell or None


def _expected(table: str, sql: str) -> list[object]:
    header, *rows = csv.reader(io.StringIO(table))
    with sqlite3.connect(":memory:") as database:
        database.execute(f"CREATE TABLE t ({', '.join(json.dumps(name, ensure_ascii=False) for name in header)})")
        database.executemany(
            f"INSERT INTO t VALUES ({', '.join('?' * len(header))})", [[*map(_typed, r)] for r in rows]
        )
        return [cell for row in database.execute(sql) for cell in row]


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
    return "right" if expected and holds_all and answer.count("\n") <= len(expected) + _SPARE_LINES else "WRONG"


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.table_questions", description=__doc__)
    parser.add_argument("set", nargs="?", default="measuring", choices=[path.stem for path in _SETS.glob("*.json")])
    name = parser.parse_args().set
    verdicts: Counter[str] = Counter()
    seconds = []
    with daemon() as rig:
        for table in json.loads((_SETS / f"{name}.json").read_bytes()):
            rig.write({table["name"]: table["csv"]})
            for question, sql in table["questions"].items():
                run = rig.propose({"verb": "query", "files": [table["name"]], "question": question})
                verdicts[verdict := _verdict(run.result, table["csv"], sql)] += 1
                seconds.append(run.to_result)
                if name != "measuring":
                    print(f"{verdict} {question}\n      {run.result.message.rpartition('.csv: ')[2]}", flush=True)
    print(f"{dict(verdicts)}, median {statistics.median(seconds):.1f} s")


if __name__ == "__main__":
    main()
