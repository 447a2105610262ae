"""The amounts in a request, in the unit that an argument asks for. A small model copies a number and converts none."""

import re
from dataclasses import dataclass
from math import isclose

from saysod.planner.tool_schema import Shape
from saysod.selection.measures import SIZE_UNITS
from saysod.selection.words import words_of

_COUNTS = """
    zero one two three four five six seven eight nine ten eleven twelve
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen
"""
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_IN_WORDS: dict[str, float] = {
    **{word: count for words in (_COUNTS, _ORDINALS) for count, word in enumerate(words.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)},
    "single": 1,
    "once": 1,
    "twice": 2,
    "double": 2,
    "half": 0.5,
    "dozen": 12,
    "hundred": 100,
    "annually": 1,
    "quarterly": 4,
    "monthly": 12,
}
_MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SUFFIXES = {"k": 1e3, "M": 1e6, "bn": 1e9}
_DAY = 86400
# Each unit's size under all its names. Two units are converted by the first table that has both.
_TABLES: tuple[dict[str, float], ...] = (
    {"month": 1, "year": 12, "decade": 120},
    {"millisecond ms": 0.001, "second sec": 1, "minute min": 60, "hour hr": 3600}
    | {"day": _DAY, "week": 7 * _DAY, "fortnight": 14 * _DAY, "month": 30 * _DAY, "year": 365 * _DAY},
    {"millimeter millimetre mm": 0.001, "centimeter centimetre cm": 0.01, "meter metre": 1}
    | {"kilometer kilometre km": 1000, "inch inches": 0.0254, "foot feet ft": 0.3048, "mile": 1609.344},
    {"gram": 1, "kilogram kilo kg": 1000, "pound lb": 453.59237},
    {"byte": 1, "kilobyte kb": SIZE_UNITS["KB"], "megabyte mb": SIZE_UNITS["MB"], "gigabyte gb": SIZE_UNITS["GB"]},
)
_SIZES = [
    {name + ending: size for names, size in table.items() for name in names.split() for ending in ("", "s")}
    for table in _TABLES
]
_PERCENT = "%"
_AMOUNT = re.compile(
    rf"""(?: (?P<digits>\d{{1,30}}(?:,\d{{3}}\b)*(?:\.\d+)?(?:e[+-]?\d\d?)?) (?-i:(?P<suffix>{"|".join(_SUFFIXES)})\b)?
           | \b(?P<word>{"|".join(_IN_WORDS)})\b
           | \b(?:an?|next|past|last|coming|upcoming)(?=\s(?:minute|hour|day|week|fortnight|month|year|decade)\b) )
         (?:\s(?P<multiple>{"|".join(_MULTIPLES)})\b)?
         (?:[\s-]?(?P<unit>%|per\s?cent|(?:{"|".join(name for sizes in _SIZES for name in sizes)})\b(?!/|\sper\b)))?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# In "miles per hour", "square feet" and "the second date", no word is the argument's unit.
_NO_UNIT = re.compile(r"\w+(?:/| per )\w+|(?:square|cubic|light) \w+|\b(?:second|min)\b")
_AS_A_FRACTION = re.compile(r"decimal|fraction|0 (and|to) 1\b|\b0\.\d")


@dataclass(frozen=True)
class Amount:
    written: float
    multiple: float = 1
    unit: str = ""

    def may_be(self, value: float, name: str, shape: Shape) -> bool:
        whole = self.written * self.multiple
        readings = self.written, whole, whole / 100 if self.unit == _PERCENT else whole, self.asked_for(name, shape)
        return any(reading is not None and isclose(reading, value) for reading in readings)

    def asked_for(self, name: str, shape: Shape) -> float | None:
        """None where the argument's name and description leave it open."""
        about, whole = f"{' '.join(words_of(name))}: {shape.description.lower()}", self.written * self.multiple
        if self.unit == _PERCENT:
            if shape.kind == "number" and _AS_A_FRACTION.search(about):
                return whole / 100
            return whole if shape.kind == "integer" or re.search("percent|%", about) else None
        words = words_of(_NO_UNIT.sub(" ", about))
        if any(word.removesuffix("s") in _MULTIPLES for word in words):
            return None
        for sizes in _SIZES:
            if self.unit in sizes and len(wanted := {sizes[word] for word in words if word in sizes}) == 1:
                return whole * sizes[self.unit] / wanted.pop()
        return whole


def amounts_in(text: str) -> list[Amount]:
    return [
        Amount(
            float(found["digits"].replace(",", "")) if found["digits"] else _IN_WORDS.get(_lower(found, "word"), 1),
            _SUFFIXES.get(found["suffix"], 1) * _MULTIPLES.get(_lower(found, "multiple"), 1),
            _PERCENT if _lower(found, "unit").startswith("per") else _lower(found, "unit"),
        )
        for found in _AMOUNT.finditer(text)
    ]


def _lower(found: re.Match[str], group: str) -> str:
    return (found[group] or "").lower()
