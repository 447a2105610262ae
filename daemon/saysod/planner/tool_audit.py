"""Holds a tool's arguments to the request. A small model fills in whatever it is offered."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import copysign
from typing import Any

from saysod.passages.words import COMMON, stem, stems_in
from saysod.planner.tool_amounts import amounts_in
from saysod.planner.tool_arguments import is_a_date
from saysod.planner.tool_schema import Shape
from saysod.selection import measures
from saysod.selection.words import words_of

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
        self._amounts = amounts_in(request)

    def holds(self, value: Any) -> bool:
        if isinstance(value, list | dict):
            return all(map(self.holds, value.values() if isinstance(value, dict) else value))
        return isinstance(value, bool) or str(value).removesuffix(".0").casefold() in self._text.casefold()

    def in_its_unit(self, value: Any, name: str, shape: Shape) -> Any:
        """Whether 5% is 5 or 0.05, and 2 hours 2 or 120, is for the description to say. The model seldom listens."""
        if isinstance(value, bool) or not isinstance(value, int | float) or shape.choices:
            return value
        meant = {amount.asked_for(name, shape) for amount in self._amounts if amount.may_be(abs(value), name, shape)}
        if len(meant) != 1 or (wanted := meant.pop()) is None:
            return value
        wanted = copysign(float(f"{wanted:.12g}"), value)
        if wanted == value or (shape.kind == "integer" and not wanted.is_integer()):
            return value
        return int(wanted) if wanted.is_integer() else wanted

    def supports(self, value: Any, name: str, shape: Shape) -> bool:
        match value:
            case bool():
                about = stems_in(" ".join(words_of(name))) | (stems_in(shape.description) - self._purpose)
                return any(each in self._stems for each in about)
            case int() | float():
                return self._take_number(abs(value), name, shape)
            case str() if not shape.required and value == self._text:
                return False
            case str():
                is_a_day = is_a_date(name, shape) and bool(_DATE_WORDS.intersection(self._words))
                return self._take_words(value, shape) or is_a_day or self._abbreviates(value)
            case list():
                supported = sum(self.supports(each, name, shape.item or Shape()) for each in value)
                return 2 * supported >= len(value) > 0
            case dict():
                return any([self.supports(v, k, shape.members.get(k, Shape())) for k, v in value.items()])  # noqa: C419
        return False

    def _take_number(self, value: float, name: str, shape: Shape) -> bool:
        if found := next((amount for amount in self._amounts if amount.may_be(value, name, shape)), None):
            self._amounts.remove(found)
        return bool(found)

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
