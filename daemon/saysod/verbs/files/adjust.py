import re
from decimal import Decimal
from typing import Literal

from saysod.errors import Question
from saysod.selection.words import fold
from saysod.tables.cells import one_number_in
from saysod.verbs.files.partial_edit import PartialEdit
from saysod.verbs.files.table_editing import TABLES, edit_tables
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name

_PERCENT = re.compile(r"%|(pe?r|pre|pro|por|pour) ?[cz]i?e?nt|pct")
_MULTIPLES = {
    "doubl|dobl|dobr|dupli|doppe?l|doppi|dubbel": "2",
    "tripl|trebl|dreifa": "3",
    "hal[fvb]|mitad|moiti": "0.5",
}


class Adjust(PartialEdit):
    """Raise, lower or multiply the numbers in a column of CSV files and workbooks."""

    verb = "adjust"

    column: Name | None = None
    key: Name | None = None
    amount: Name
    how: Literal["up", "down", "times"]

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        sought = (f'a column "{self.column}"' if self.column else "numbers") + f' for "{self.key}"' * bool(self.key)
        (entries, within), change = self.select(rehearsal, TABLES), self._factor_and_addend()
        return edit_tables(rehearsal, entries, sought, "adjust", self.column, self.key, *change, within)

    def _factor_and_addend(self) -> tuple[Decimal, Decimal]:
        said = fold(self.amount)
        if multiple := next((factor for words, factor in _MULTIPLES.items() if re.search(words, said)), None):
            return Decimal(multiple), Decimal(0)
        if (number := one_number_in(said)) is None:
            raise Question(f'How much is "{self.amount}"? Say it like 10% or 2.50.', self.amount)
        amount = Decimal(repr(abs(number))) / (100 if (is_a_share := _PERCENT.search(said)) else 1)
        if self.how == "times":
            return amount, Decimal(0)
        change = amount if self.how == "up" else -amount
        return (1 + change, Decimal(0)) if is_a_share else (Decimal(1), change)

    examples = """
Put the rates in hire.csv up by 4%
  adjust("hire.csv", column="rates", amount="4%", how="up")
take 6 off the count for hinges in the parts sheet
  adjust("parts sheet", amount="6", column="count", key="hinges", how="down")
double the grams in dough.xlsx
  adjust("dough.xlsx", amount="double", column="grams", how="times")
"""
