"""How long a summary should be."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self


class Unit(StrEnum):
    PAGES = "pages"
    PARAGRAPHS = "paragraphs"
    SENTENCES = "sentences"
    BULLETS = "bullets"
    WORDS = "words"


_MOST = {Unit.PAGES: 10, Unit.PARAGRAPHS: 40, Unit.SENTENCES: 100, Unit.BULLETS: 100, Unit.WORDS: 5000}
_FEWEST_WORDS = 10
_SPELLING = re.compile(r"\s*(\d{1,9})[\s-]*([a-z]+?)s?(?: points?)?\s*")


@dataclass(frozen=True)
class Length:
    amount: int
    unit: Unit

    @classmethod
    def parse(cls, text: str) -> Self:
        found = _SPELLING.fullmatch(text.lower())
        if not found or (unit := f"{found[2]}s") not in _MOST:
            raise ValueError(f'{text!r} is not a length such as "1 page", "100 words", "3 sentences" or "5 bullets"')
        length = cls(int(found[1]), Unit(unit))
        least, most = _FEWEST_WORDS if length.unit is Unit.WORDS else 1, _MOST[length.unit]
        if not least <= length.amount <= most:
            raise ValueError(f"must be from {least} to {most:,} {unit}")
        return length

    def __str__(self) -> str:
        return f"{self.amount:,} {self.unit if self.amount > 1 else self.unit.removesuffix('s')}"
