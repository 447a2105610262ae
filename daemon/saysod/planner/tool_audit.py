"""Holds a tool's arguments to the request. A small model fills in whatever it is offered."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import isclose
from typing import Any

from saysod.passages.words import COMMON, stem, stems_in
from saysod.planner.tool_arguments import is_a_date
from saysod.planner.tool_schema import Shape
from saysod.selection import measures
from saysod.selection.words import words_of

_NUMBER = re.compile(r"\d+(?:\.\d+)?(?:e[+-]?\d+)?")
_PERCENTAGE = re.compile(r"(\d+(?:\.\d+)?) ?(?:%|per ?cent)")
_COUNTS = "zero one two three four five six seven eight nine ten eleven twelve"
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth"
_IN_WORDS = (
    {word: float(count) for words in (_COUNTS, _ORDINALS) for count, word in enumerate(words.split())}
    | {"single": 1, "once": 1, "annually": 1, "twice": 2, "double": 2, "half": 0.5, "quarterly": 4, "monthly": 12}
    | {"week": 7, "dozen": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "fifty": 50, "hundred": 100}
)
# "5k", "2 hours" for a number of minutes, and the like.
_SCALES = (1, 0.01, 100, 0.001, 1e3, 1e6, 1e9, 60, 3600, 24, 12, 7)
_DAYS = "today tonight tomorrow yesterday monday tuesday wednesday thursday friday saturday sunday week weekend month"
_DATE_WORDS = {*_DAYS.split(), *map(str.lower, measures.MONTHS)}
_LONGEST_CODE = 5


@dataclass
class Audit:
    arguments: dict[str, Any] = field(default_factory=dict)
    """Without the optional ones that nothing in the request supports."""
    invented: list[str] = field(default_factory=list)
    """Required texts that nothing in it supports."""
    is_literal: bool = True
    """Every value stands in the request as it is."""


def audit(given: Mapping[str, Any], shape: Shape, request: str, purpose: str) -> Audit:
    """`purpose` is the tool's description."""
    found, said = Audit(), _Said(request, purpose)
    kept = {}
    for name, member in sorted(shape.members.items(), key=lambda pair: not pair[1].required):
        value = said.in_its_unit(_without_nulls(given.get(name), member), name, member)
        if value in (None, "", [], {}) and not member.required:
            continue
        is_supported = said.supports(value, name, member)
        if is_supported or member.required:
            kept[name] = value
            found.is_literal &= is_supported and said.holds(value)
        if member.required and not is_supported and _is_a_text(value, member):
            found.invented.append(name)
    found.arguments = {name: kept[name] for name in shape.members if name in kept}
    return found


def _without_nulls(value: Any, shape: Shape) -> Any:
    if isinstance(value, list) and shape.item:
        return [_without_nulls(each, shape.item) for each in value]
    if isinstance(value, dict) and shape.members:
        known = ((name, each) for name, each in value.items() if name in shape.members and each is not None)
        return {name: _without_nulls(each, shape.members[name]) for name, each in known}
    return value


def _is_a_text(value: Any, shape: Shape) -> bool:
    """Rather than a choice that the tool offers, or a code such as a currency's, which the model may know."""
    if not isinstance(value, str) or not value:
        return value in (None, "")
    is_offered = bool(shape.choices) or (value.isalpha() and value.lower() in words_of(shape.description))
    return not is_offered and not (value.isalpha() and value.isupper() and len(value) <= _LONGEST_CODE)


class _Said:
    """The request's words and numbers. An optional argument cannot rest on those that another has used."""

    def __init__(self, request: str, purpose: str) -> None:
        self._text = request
        self._words = words_of(request)
        self._purpose = stems_in(purpose)
        self._stems = Counter(map(stem, self._words))
        digits = _NUMBER.findall(re.sub(r"(?<=\d),(?=\d{3}\b)", "", request.lower()))
        self._numbers = [*map(float, digits), *(_IN_WORDS[word] for word in self._words if word in _IN_WORDS)]

    def holds(self, value: Any) -> bool:
        if isinstance(value, list | dict):
            return all(map(self.holds, value.values() if isinstance(value, dict) else value))
        return isinstance(value, bool) or str(value).removesuffix(".0").casefold() in self._text.casefold()

    def in_its_unit(self, value: Any, name: str, shape: Shape) -> Any:
        """Whether 5% is 5 or 0.05 is for the description to say, and the model seldom listens."""
        if shape.kind != "number" or not isinstance(value, int | float):
            return value
        about = " ".join([*words_of(name), shape.description.lower()])
        for percent in map(float, _PERCENTAGE.findall(self._text)):
            if isclose(value, percent) or isclose(value, percent / 100):
                if re.search(r"decimal|fraction|0 (and|to) 1\b|\b0\.\d", about):
                    return round(percent / 100, 12)
                if re.search(r"percent|%", about):
                    return percent
        return value

    def supports(self, value: Any, name: str, shape: Shape) -> bool:
        match value:
            case bool():
                about = stems_in(" ".join(words_of(name))) | (stems_in(shape.description) - self._purpose)
                return any(each in self._stems for each in about)
            case int() | float():
                return self._take_number(abs(value))
            case str():
                is_a_day = is_a_date(name, shape) and bool(_DATE_WORDS.intersection(self._words))
                return self._take_words(value, shape) or is_a_day or self._abbreviates(value)
            case list():
                return any([self.supports(each, name, shape.item or Shape()) for each in value])  # noqa: C419
            case dict():
                return any([self.supports(v, k, shape.members.get(k, Shape())) for k, v in value.items()])  # noqa: C419
        return False

    def _take_number(self, value: float) -> bool:
        for scale in _SCALES:
            for number in self._numbers:
                if isclose(number * scale, value):
                    self._numbers.remove(number)
                    return True
        return False

    def _take_words(self, value: str, shape: Shape) -> bool:
        words = words_of(value)
        stems = [stem(word) for word in words if word not in COMMON] or list(map(stem, words))
        found = [each for each in stems if self._stems[each] > 0 or (shape.required and each in self._stems)]
        self._stems.subtract(found)
        if not stems:
            return bool(value) and self.holds(value)
        return bool(found) if shape.required else 2 * len(found) >= len(stems)

    def _abbreviates(self, value: str) -> bool:
        """As "fr" does French, "mi" 3 miles, or "UK" the United Kingdom."""
        if not (value.isalpha() and 1 < len(value) <= _LONGEST_CODE):
            return False
        names = re.findall(r"(?<=\s)[A-Z]\w+(?: [A-Z]\w+)*", self._text)
        is_a_unit = re.search(rf"\d ?{value}", self._text, re.IGNORECASE)
        return bool(is_a_unit) or any(re.match(".*".join(value), name, re.IGNORECASE) for name in names)
