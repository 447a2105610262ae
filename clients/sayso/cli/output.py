"""Plain output: answers on stdout, everything else on stderr."""

import enum
import json
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

from sayso import escaping

_NARROWEST_LAST_COLUMN = 24


class ExitStatus(enum.IntEnum):
    DONE = 0
    FAILED = 1
    WRONG_USAGE = 2
    REFUSED = 3


def say(text: str) -> None:
    print(escaping.lines(text), flush=True)


def tell(text: str, end: str = "\n") -> None:
    print(escaping.lines(text), end=end, file=sys.stderr, flush=True)


def say_json(shape: object) -> None:
    """Pure ASCII, so that it is safe on a terminal and carries names that are not UTF-8."""
    print(json.dumps(shape, indent=2), flush=True)


def report(as_json: bool, shape: object, text: str) -> None:
    if as_json:
        say_json(shape)
    else:
        say(text)


def table(rows: Iterable[Sequence[str]], indent: str = "") -> str:
    """Aligned columns. The last one wraps on a terminal, and stays on its line for a pipe."""
    cells = [[escaping.one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)][:-1]
    margin = len(indent) + sum(widths) + 2 * len(widths)
    room = shutil.get_terminal_size().columns - margin
    wraps = sys.stdout.isatty() and room >= _NARROWEST_LAST_COLUMN
    lines = []
    for *first, last in cells:
        start = "".join(f"{cell:{width}}  " for cell, width in zip(first, widths, strict=True))
        rest = textwrap.wrap(last, room, break_on_hyphens=False) if wraps else [last]
        lines.append((indent + start + ("\n" + " " * margin).join(rest)).rstrip())
    return "\n".join(lines)
