"""Money that a question gives for each unit of a column, as in "30p a page"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from saysod.selection.words import fold, holds_all, words_of
from saysod.tables.cells import one_number_in
from saysod.tables.model import Column, Kind

_RATE = re.compile(
    r"(?P<bound>(?:over|under|above|below|than|least|most) )?(?P<sign>[$€£])?(?P<amount>\d+(?:[.,]\d+)?) ?"
    r"(?:(?P<small>p|pence|c|cents?)|(?P<large>[$€£]|euros?|dollars?|pounds?|quid))?"
    r"(?: (?:an?|per|pro|par|por|for each|for every) | ?/ ?)(?P<unit>[a-z]+)(?P<open> or (?:more|less))?"
)


@dataclass(frozen=True)
class Rate:
    said: str
    column: str
    factor: float


def find_rate(question: str, columns: Mapping[str, Column]) -> Rate | None:
    """None where it may be a condition on the rows, or there are several."""
    rates = [own for own in _RATE.finditer(fold(question)) if own["sign"] or own["small"] or own["large"]]
    if len(rates) != 1 or (found := rates[0])["bound"] or found["open"]:
        return None
    numeric = {name: column for name, column in columns.items() if column.kind is Kind.NUMBER}
    counts = [name for name, column in numeric.items() if holds_all(words_of(column.name), [found["unit"]])]
    if len(counts) != 1 or re.search(r"(?i)/|\bper\b", numeric[counts[0]].name):
        return None
    amount = one_number_in(found["amount"])
    others = {one_number_in(value) for name in numeric.keys() - counts for value in numeric[name].common}
    if amount is None or amount in others:
        return None
    return Rate(found["amount"], counts[0], amount / (100 if found["small"] else 1))
