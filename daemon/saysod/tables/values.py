"""The values by which a question picks rows, or leaves them out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from saysod.selection.words import holds_all, words_of
from saysod.tables.links import LIKELY, NOT_RULED_OUT, SURE, Links, rivals
from saysod.tables.model import Column, Match
from saysod.tables.showing import is_like

_IMPLIED = 1.1  # The likelihoods of the column and of the value, together.
# For part of a cell. A name is seldom there by chance, and with any other word the user is given both readings.
_A_NAME, _A_WORD = 0.05, 0.3


@dataclass(frozen=True)
class Pick:
    column: Column
    match: Match
    is_wanted: bool
    is_said: bool
    likelihood: float
    rivals: Sequence[Match] = ()
    """Other values that the question may imply instead."""


def picks_in(links: Links) -> list[Pick]:
    """A value that stands in the question needs less likelihood than one that is only implied."""
    possible = sorted(_possible(links), key=lambda each: each.likelihood, reverse=True)
    asked = [word for piece, _ in links.words for word in words_of(piece.text)]
    names = {piece.text.lower() for piece, _ in links.words[1:] if piece.text.istitle()}
    picks: list[Pick] = []
    for pick in possible:
        fellows = [other for other in picks if other.column is pick.column]
        is_elsewhere = any(other.match.said == pick.match.said for other in picks if other not in fellows)
        if pick.match.said:
            alone = NOT_RULED_OUT if pick.match.is_whole else _A_NAME if pick.match.said in names else _A_WORD
            least = SURE if is_elsewhere else LIKELY if fellows else alone
            picks += [pick] * (pick.likelihood > least)
        elif fellows:
            # Beside "Room 2", which was said, "Room 3" only looks alike.
            is_misspelt = holds_all(asked, words_of(pick.match.value), is_like)
            may_join = is_misspelt or not any(other.match.said for other in fellows)
            picks += [pick] * (may_join and pick.likelihood > SURE and len(fellows) + 1 < pick.column.distinct)
        elif links.of_column(pick.column, "picked") + pick.likelihood > _IMPLIED:
            others = {other.match: other.likelihood for other in possible if other.column is pick.column}
            picks.append(replace(pick, rivals=rivals(others)[1:]))
    return picks


def _possible(links: Links) -> Iterator[Pick]:
    for own, roles in links.shown:
        if match := own.value:
            named = links.of_words(match.said, "names a value") * match.is_whole
            likelihood = max(roles["wanted"] + roles["unwanted"], named / 2)
            is_wanted = roles["unwanted"] < max(roles["wanted"], NOT_RULED_OUT)
            yield Pick(own.column, match, is_wanted, own.is_said, likelihood)
