"""Sums of money in any spelling. This runs in the child process."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from babel.numbers import get_currency_precision

from saysod.fields.currencies import SIGN
from saysod.fields.lines import Line, Spot, cells_of

_AMOUNT = re.compile(
    rf"""
    (?P<open>\()? (?P<minus>(?<![\w-])[-–])?
    (?: (?P<before>{SIGN.pattern}) \ ?[$€£]?\ ? (?P<inner>[-–]\ ?)?
      | (?(minus) | (?<![A-Za-z\d.,/\#-])) )                              # Not the tail of a code.
    (?P<whole> \d{{1,3}} (?P<group>[ .,'’]) \d{{3}} (?:(?P=group)\d{{3}}){{0,4}}
             | \d\d? (?:,\d\d){{1,4}} ,\d{{3}}                            # Lakhs.
             | \d{{1,15}} )
    (?: (?P<mark>[.,]) (?P<fraction>\d{{1,4}}) )?
    (?! \d | /(?!-) | [.,:-]\d | \ ?% )
    (?: [.,:][-–]+ | /- )?                                                # No cents, as in 12.–
    (?: \ ?(?P<after>{SIGN.pattern})(?!\ ?\d) | (?![A-Za-z]{{2}}) )
    (?P<trailing> (?<=[.,]\d\d)-(?![\w-]) | \ ?CR\b )? (?P<close>\))?
    """,
    re.ASCII | re.VERBOSE,
)
_ONLY_A_LABEL = re.compile(r".*: ?|\D*")
_MOST_BARE_DIGITS = 9


@dataclass(frozen=True)
class Amount:
    value: Decimal
    sign: str
    """Of its currency, as written."""
    has_cents: bool

    @property
    def is_money(self) -> bool:
        return bool(self.sign) or self.has_cents


def amounts_in(lines: Sequence[Line]) -> list[Spot[Amount]]:
    matches = [(row, column, match) for row, column, cell in cells_of(lines) for match in _AMOUNT.finditer(cell)]
    marks = Counter(match["mark"] for *_, match in matches if len(match["fraction"] or "") == 2)
    decimal_mark = max(marks, key=marks.__getitem__, default="")
    spots = []
    for row, column, match in matches:
        beside = filter(SIGN.fullmatch, lines[row].cells[max(0, column - 1) : column + 2])
        amount = _amount(match, (match["before"] or match["after"] or next(beside, "")).rstrip("."), decimal_mark)
        # A bare whole number within words is a count, a postcode or the like.
        stands_alone = _ONLY_A_LABEL.fullmatch(match.string[: match.start()]) and match.end() == len(match.string)
        if amount.is_money or (stands_alone and len(match["whole"]) <= _MOST_BARE_DIGITS):
            spots.append(Spot(amount, row, column, *match.span()))
    return spots


def _amount(match: re.Match[str], sign: str, decimal_mark: str) -> Amount:
    whole, fraction = match["whole"], match["fraction"] or ""
    # In 1.234 the dot groups thousands, unless the currency or the document's other amounts say otherwise.
    if (mark := match["group"]) and not fraction and whole.count(mark) == 1 and mark in ".,":
        has_mills = mark == "." and get_currency_precision(sign) == 3
        if has_mills or whole.startswith("0") or (mark == decimal_mark and not sign):
            whole, fraction = whole.split(mark)
    size = Decimal(f"{re.sub('[^0-9]', '', whole)}.{fraction or 0}")
    is_negative = match["minus"] or match["inner"] or match["trailing"] or (match["open"] and match["close"])
    return Amount(-size if is_negative else size, sign, bool(fraction))
