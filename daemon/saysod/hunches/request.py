"""A request as the pieces that a call may copy from it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from saysod.selection.words import fold

_QUOTED = re.compile(
    r"""(?<![\w=])(?:"([^"]+)"|'(.+?)'|‘(.+?)’|“([^”]+)”|„([^“”]+)[“”]|«\s*([^»]+?)\s*»|`([^`]+)`)(?!\w)""", re.DOTALL
)
# A path or a file name is one piece, so that "../Private" can never be taken for "Private".
_WORD = re.compile(
    r"""((?:\((?=\S*[^\s)]{3})|[^\W\d_]{1,4}['’](?=\w{3}))?)(\S+?)((?:['’]s|(?<=s)['’])?(?:(?<![(\d])\)|(?<=\S{4})\))?[.,;:!?…]*)(?=\s|$)"""
)
_ARROW = re.compile(r"(→|[-=]>)")
_EQUALS = re.compile(r"(→|[-=]>|(?<=\w)=(?=\w))")
_FILE_NAME = re.compile(
    r"(?:[^\s.]{2}|[^\s.](?=\.\w\w))\.([^\W\d]\w{0,4}|3mf|3gp|7z|crdownload|download|torrent|backup|numbers|sqlite|appimage)$",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"(?<=\w\w)[,.;?!] +| (?:and then|and|then) ")
_SHORTEST_CLAUSE = 3
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


@dataclass(frozen=True)
class Piece:
    text: str
    start: int
    quoted: bool = False

    @property
    def is_word(self) -> bool:
        return self.quoted or any(letter.isalnum() for letter in self.text)

    @property
    def extension(self) -> str:
        return found[1].lower() if (found := _FILE_NAME.search(self.text)) else ""

    @property
    def is_an_address(self) -> bool:
        return self.text.lower().startswith(("http://", "https://", "www."))

    @property
    def is_specific(self) -> bool:
        """A quotation, a file name, a path or a number. These are never idle talk."""
        return self.quoted or bool(self.extension) or self.text[0].isdigit() or self.text.startswith(("/", "../", "~/"))

    @property
    def term(self) -> str:
        """What it has in common with pieces of other requests."""
        if self.is_an_address:
            return "<address>"
        if self.extension:
            return f"<file.{self.extension}>"
        if self.quoted:
            return "<quoted>"
        return re.sub(r"\d+", lambda digits: "<year>" if len(digits[0]) == 4 else "0", fold(self.text))


@dataclass(frozen=True)
class Request:
    text: str

    @cached_property
    def pieces(self) -> list[Piece]:
        """They join up to the whole text."""
        pieces: list[Piece] = []
        position = 0
        for quoted in _QUOTED.finditer(self.text):
            start, end = quoted.span(quoted.lastindex or 0)
            pieces += self._unquoted(position, quoted.start())
            pieces += [
                Piece(self.text[quoted.start() : start], quoted.start()),
                Piece(self.text[start:end], start, True),
            ]
            pieces.append(Piece(self.text[end : quoted.end()], end))
            position = quoted.end()
        return [*pieces, *self._unquoted(position, len(self.text))]

    @cached_property
    def words(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.is_word]

    @cached_property
    def visible(self) -> list[Piece]:
        """Words and punctuation."""
        return [piece for piece in self.pieces if piece.is_word or piece.text.strip()]

    @cached_property
    def numbers(self) -> list[str]:
        return list(dict.fromkeys(_NUMBER.findall(self.text)))

    def without_clauses_of(self, literals: Iterable[str]) -> str:
        """Only what was said once tells a clause. The whole text, if too little would be left."""
        telling = [literal for literal in literals if self.text.count(literal) == 1]
        parts = ["", *re.split(f"({_CLAUSE_END.pattern})", self.text)]
        kept = [
            (joint, clause)
            for joint, clause in zip(parts[::2], parts[1::2], strict=True)
            if not any(literal in clause for literal in telling)
        ]
        rest = "".join([part for pair in kept for part in pair][1:])
        return rest if len(rest.split()) > _SHORTEST_CLAUSE else self.text

    def is_a_name(self, word: Piece) -> bool:
        """It has a capital, and not just because it starts a sentence."""
        return (
            len(word.text) > 1 and word.text[0].isupper() and not re.search(r"(^|[.!?])\W*$", self.text[: word.start])
        )

    def covered_by(self, literals: Iterable[str]) -> set[int]:
        """The positions in the text that the literals could have been copied from."""
        found = (match for literal in literals for match in re.finditer(rf"(?<!\w){re.escape(literal)}", self.text))
        return {position for match in found for position in range(*match.span())}

    def places_of(self, literal: str) -> list[list[Piece]]:
        """For each place that it could have been copied from, the words there."""
        found = re.finditer(rf"(?<!\w){re.escape(literal)}", self.text)
        return [[word for word in self.words if match.start() <= word.start < match.end()] for match in found]

    def _unquoted(self, start: int, end: int) -> Iterator[Piece]:
        for word in _WORD.finditer(self.text[:end], start):
            if word.start() > start:
                yield Piece(self.text[start : word.start()], start)
            is_dots = not word[0].strip(".") or word[0].endswith("/..")
            for part in (0,) if is_dots else (1, 2, 3):
                for piece in _cut_at_a_bracket(Piece(word[part], word.start(part))):
                    yield from _cut_at_arrows(piece)
            start = word.end()
        if start < end:
            yield Piece(self.text[start:end], start)


def _cut_at_a_bracket(piece: Piece) -> Iterator[Piece]:
    """One that closes what an earlier word opened, as in "(was 340)", so that a copy can end before it or after it."""
    return _placed([piece.text] if "(" in piece.text else re.split(r"(\))(?=\W*$)", piece.text), piece.start)


def _cut_at_arrows(piece: Piece) -> Iterator[Piece]:
    """As in "8080->8443" and "port=8443". A path may have an equals sign."""
    signs = _ARROW if "/" in piece.text else _EQUALS
    return _placed([piece.text] if piece.is_an_address else signs.split(piece.text), piece.start)


def _placed(texts: Iterable[str], start: int) -> Iterator[Piece]:
    for text in filter(None, texts):
        yield Piece(text, start)
        start += len(text)
