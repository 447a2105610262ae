"""Whether a query accounts for its question, and what the user should know where it may not."""

import re
from collections.abc import Iterable
from dataclasses import replace

from saysod.model.interface import Reply
from saysod.tables.clues import Clues
from saysod.tables.labels import CONDITIONS
from saysod.tables.links import SURE
from saysod.tables.model import BadQuery, Outline, Rows, literal
from saysod.wording import listed

STRING = r"'(?:[^']|'')*'"

_WORTH_A_WORD = 0.3


def check(reply: Reply, clues: Clues, outline: Outline) -> None:
    """The grammar sees to values and periods, but not every model is held to it."""
    advice = f"Say it with the names of the columns: {listed([column.name for column in outline.columns], 20)}."
    if not reply.finished:
        raise BadQuery(f"It grew too long. {advice}")
    wanted = (
        *dict.fromkeys(pick.match.said for pick in clues.picks if pick.match.said),
        *(number.literal for number in clues.numbers if number.likelihood > SURE),
        *(period.said for period in clues.periods),
    )
    if unused := _unused(wanted, reply, clues):
        raise BadQuery(f"I cannot tell what {listed(unused)} refers to. {advice}")


def with_notes(rows: Rows, reply: Reply, clues: Clues) -> Rows:
    notes, conditions = [*rows.notes], re.findall(r"\w+", reply.text.partition(" WHERE ")[2])
    if unused := _unused(clues.others, reply, clues):
        notes.append(f"I made no use of {listed(unused)} in the question.")
    if doubted := [
        column.name
        for name, column in clues.columns.items()
        if name not in conditions and sum(clues.links.of_column(column, role) for role in CONDITIONS) > _WORTH_A_WORD
    ]:
        notes.append(f"I picked no rows by {listed(doubted, last='or')}. If you meant me to, say which.")
    return replace(rows, notes=notes)


def _unused(said: Iterable[str], reply: Reply, clues: Clues) -> list[str]:
    """Each in quotes."""
    used = {*re.findall(STRING, reply.text), *re.findall(r"(?<![\w.])-?[\d.]+", re.sub(STRING, "", reply.text))}
    used |= {pick.match.said for pick in clues.picks if literal(pick.match.value) in used}
    used |= {period.said for period in clues.periods if period.literal in reply.text}
    used |= {number.literal for number in clues.numbers if number.rate in used}
    return [f'"{words}"' for words in said if words not in used]
