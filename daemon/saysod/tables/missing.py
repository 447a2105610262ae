"""Names that a question asks for and the table lacks."""

import re
from collections.abc import Sequence
from datetime import date

from saysod.errors import Question
from saysod.hunches.glossary import Glossed
from saysod.hunches.request import Piece
from saysod.selection.words import NO, YES, fold, words_of
from saysod.tables.links import NOT_RULED_OUT, SURE, Likelihoods, Links
from saysod.tables.matching import COMMON_WORDS
from saysod.tables.model import Kind
from saysod.tables.periods import find_periods
from saysod.tables.showing import is_like
from saysod.tables.values import Pick
from saysod.wording import listed

_OF_A_NAME = 0.01
_MOST_LISTED = 6


def check_none_is_missing(question: str, links: Links, picks: Sequence[Pick], places: Sequence[str]) -> None:
    """Without this, "orders from Bristol" would count all orders in a table that has none from there."""
    asked = Glossed(question)
    known = [*places, *(word for own, _ in links.shown for word in words_of(own.text))]
    known += [word for own, _ in links.shown for match in own.column.matches for word in match.said.split()]
    missing = [
        piece.text
        for piece, roles in links.words
        if _names_a_value(piece, roles, asked)
        and any(
            said not in COMMON_WORDS and not any(is_like(said, word) for word in known) for said in words_of(piece.text)
        )
    ]
    if any(pick.likelihood > SURE and not pick.is_said for pick in picks):
        missing = [word for word in missing if word[0].isupper()]  # Another word may be what implies that value.
    if not missing:
        return
    texts = [own.column for own, _ in links.shown if own.column.kind is Kind.TEXT]
    others = [column for column in texts if not set(map(fold, column.common)) <= YES | NO]
    column = max(others, key=lambda own: links.of_column(own, "picked"), default=None)
    shown = [*column.common, *[""] * (column.distinct - len(column.common))] if column else []
    has = f" {column.name} has {listed(shown, _MOST_LISTED)}." if column else ""
    raise Question(f'I found no "{" ".join(missing)}" in the table.{has} What do you mean?')


def _names_a_value(piece: Piece, roles: Likelihoods, asked: Glossed) -> bool:
    """A capital is evidence too, but not in a story, nor in German, which gives one to every noun."""
    before, after = asked.text[: piece.start], asked.text[piece.start :]
    if roles["when"] > NOT_RULED_OUT or find_periods(piece.text, date.today()):
        return False
    if not asked.is_a_name(piece) or asked.language == "german" or re.search(r"[.!?] ", after):
        return roles["names a value"] > SURE
    return roles["names a value"] > _OF_A_NAME or before.endswith((" by ", " at ", " did "))
