"""Checking the chain."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from saysod.ledger.records import GENESIS, Event, Record, chain_hash, digest, fragment_digest


@dataclass
class Verdict:
    records: int = 0
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def verify(lines: Iterable[tuple[bytes, Record | None]], head_sequence: int, head_hash: str) -> Verdict:
    verdict = Verdict()
    sequence, previous = 0, GENESIS
    unexplained: dict[int, str] = {}
    blanked: dict[str, int] = {}
    for number, (line, record) in enumerate(lines, 1):
        if not record:
            unexplained[number] = fragment_digest(line)
            continue
        verdict.records += 1
        if chain_hash(record) != record["hash"] or (
            "text" in record and digest(record["text"]) != record["text_digest"]
        ):
            verdict.problems.append(f"Line {number} was edited.")
        if (record["sequence"], record["previous"]) != (sequence + 1, previous):
            verdict.problems.append(f"Line {number} does not follow the one before: records were removed or reordered.")
        sequence, previous = record["sequence"], record["hash"]
        if "text" not in record:
            blanked.setdefault(str(record["task"]), number)
        if record["event"] == Event.FORGOT:
            blanked.pop(str(record["facts"].get("task")), None)
        elif record["event"] == Event.HEAD_LOST:
            verdict.problems.append(f"The ledger's head was lost before line {number}, so a cut there would not show.")
        elif record["event"] == Event.FRAGMENT:
            for at in [at for at, fragment in unexplained.items() if fragment in str(record["facts"].get("digests"))]:
                del unexplained[at]
                verdict.notes.append(f"Line {at} was cut short while it was being written, and is kept as it is.")
    verdict.problems += [f"Line {number} is not a record." for number in unexplained]
    verdict.problems += [
        f"The text of line {number} was erased, but not by `sayso log forget`." for number in blanked.values()
    ]
    if (sequence, previous) != (head_sequence, head_hash):
        verdict.problems.append(
            f"The ledger ends at record {sequence}, which is not its recorded head ({head_sequence})."
        )
    return verdict
