"""What the names in the folder tell about the words of a request. The model is never shown them."""

import re
from collections.abc import Collection, Mapping, Sequence

from saysod.hunches.request import Piece, Request
from saysod.planner.grammar import OTHER_EXTENSIONS
from saysod.selection.kinds import is_known_extension
from saysod.selection.words import FILLER, singulars

# How much likelier a word is to stand in some name if it has the role than if it has none.
_TELLING_ROLES = {"named": 8, "skip": 4, "inside": 4}
_BEFORE_FILES = r"\w+((,| and| or| [+&]) \w+)* files\b"


def with_names_quoted(text: str, names: Collection[str]) -> str:
    """So that the file called "party list.txt" is never read as a party and list.txt."""
    said = [
        name for name in names if {" ", "="} & {*name} and name in text and '"' not in name and Piece(name, 0).extension
    ]
    for name in sorted(said, key=len, reverse=True):
        starts = {word.start for word in Request(text).words if not word.quoted}
        for found in reversed(list(re.finditer(rf"(?<!\S){re.escape(name)}(?=[.,;:!?)]*(?!\S))", text))):
            opens_with_a_verb = not found.start() and name.partition(" ")[2] in names  # "Copy notes.txt to Old"
            ends_a_path = re.search(r"/\S* $", text[: found.start()])
            if found.start() in starts and not (opens_with_a_verb or ends_a_path):
                text = f'{text[: found.start()]}"{name}"{text[found.end() :]}'
    return text


def with_types_marked(text: str, names: Collection[str]) -> str:
    """A rare extension, as in "the kml files", gets a dot if some file has it."""
    rare = {own for name in names if (own := Piece(name, 0).extension) and not is_known_extension(own)}
    rare -= {*OTHER_EXTENSIONS} | _words_in(names)
    marked = (
        word
        for word in reversed(Request(text).words)
        if word.text.lower() in rare and not word.quoted and re.match(_BEFORE_FILES, text[word.start :])
    )
    for word in marked:
        text = f"{text[: word.start]}.{text[word.start :]}"
    return text


def grounded(
    roles: Sequence[Mapping[str, float]], request: Request, names: Collection[str]
) -> list[Mapping[str, float]]:
    """A word that some name has is likelier to pick files. One that none has may still be meant to, so it stays."""
    in_names = _words_in(names)

    def weighed(word: Piece, own: Mapping[str, float]) -> Mapping[str, float]:
        if not (stems := singulars(word.text) - FILLER) or not stems <= in_names:
            return own
        # Only at the cost of its having no role at all: a folder that is a destination has a name too.
        picking = {role: own[role] * weight for role, weight in _TELLING_ROLES.items() if role in own}
        other = sum(chance for role, chance in own.items() if role not in picking)
        idle = max(0, 1 - sum(own.values()))
        scale = max(0, 1 - other) / (sum(picking.values()) + idle) if picking else 0
        return {**own, **{role: max(own[role], weight * scale) for role, weight in picking.items()}}

    return _spread(list(map(weighed, request.words, roles)), request, names)


def _words_in(names: Collection[str]) -> set[str]:
    return {word for name in names for word in singulars(name.rpartition(".")[0] or name)}


def _spread(roles: list[Mapping[str, float]], request: Request, names: Collection[str]) -> list[Mapping[str, float]]:
    """The words of a folder's name share their role."""
    for name in (name for name in names if " " in name and name in request.text):
        for words in request.places_of(name):
            places = [request.words.index(word) for word in words]
            shared = max((roles[at] for at in places), key=lambda own: sum(own.values()), default={})
            roles = [shared if at in places else own for at, own in enumerate(roles)]
    return roles
