"""The conditions that a question calls for, each as the ways in which the model may write it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, permutations, product
from statistics import mean

from saysod.errors import Question
from saysod.tables.clues import Clues
from saysod.tables.labels import COMPARISONS
from saysod.tables.links import LIKELY, SURE, rivals
from saysod.tables.model import Column, Kind, Match, literal
from saysod.tables.numbers import Number
from saysod.tables.periods import YEAR, Period, operator_after, round_from

_STATES = {
    "zero": ("= 0", [Kind.NUMBER]),
    "positive": ("> 0", [Kind.NUMBER]),
    "negative": ("< 0", [Kind.NUMBER]),
    "past": ("< CURRENT_DATE", [Kind.DATE]),
    "future": ("> CURRENT_DATE", [Kind.DATE]),
    "empty": ("IS NULL", list(Kind)),
    "filled": ("IS NOT NULL", list(Kind)),
}
_SIDES = {"below": "<", "under": "<", "above": ">", "over": ">"}
_DENIALS = {"not", "t", "never", "without", "or"}
_OF_A_BOUND = {*_SIDES, "more", "less", "fewer", "before", "after", "later", "earlier", "not"}
_PERHAPS = 0.34
_YEAR = re.compile(r"(19|20)\d\d")


def conditions_of(clues: Clues) -> list[list[str]]:
    found = (*_on_values(clues), *_on_dates(clues), *_on_numbers(clues), *_on_states(clues), *_on_two_columns(clues))
    conditions = [ways for ways in found if ways]
    is_either = any(word == "or" and after not in _OF_A_BOUND for word, after in pairwise(clues.words))
    if is_either and len(conditions) == 2 and not any(" IN (" in ways[0] for ways in conditions):
        return [[way for a, b in product(*conditions) for way in (f"{a} AND {b}", f"({a} OR {b})")]]
    return conditions


def signs_of(number: Number) -> list[str]:
    return rivals({sign: number.roles[sign] for sign in COMPARISONS})


def _on_values(clues: Clues) -> Iterator[list[str]]:
    for name, column in clues.columns.items():
        picks = [pick for pick in clues.picks if pick.column is column]
        if wanted := [pick.match for pick in picks if pick.is_wanted]:
            instead = picks[0].rivals if len(picks) == 1 else ()
            yield [way for matches in (wanted, *([match] for match in instead)) for way in _having(name, matches)]
        if unwanted := [pick.match for pick in picks if not pick.is_wanted]:
            yield [_lacking(name, column, unwanted)]


def _having(name: str, matches: Sequence[Match]) -> list[str]:
    if not any(match.is_pattern for match in matches):
        values = ", ".join(literal(match.value) for match in matches)
        return [f"{name} IN ({values})" if matches[1:] else f"{name} = {values}"]
    tests = [f"{name} LIKE {literal(match.value)}" for match in matches]
    return [" AND ".join(tests), f"({' OR '.join(tests)})"] if tests[1:] else tests


def _lacking(name: str, column: Column, matches: Sequence[Match]) -> str:
    cell = f"COALESCE({name}, '')" if column.has_gaps else name
    return " AND ".join(f"{cell} {'NOT LIKE' if own.is_pattern else '!='} {literal(own.value)}" for own in matches)


def _on_dates(clues: Clues) -> Iterator[list[str]]:
    dates = rivals(clues.playing("dated", Kind.DATE))
    years = [number.literal for number in clues.numbers_for("when") if _YEAR.fullmatch(number.literal)]
    in_years = [Period(year, YEAR, year, operator_after(clues.word_before(year))) for year in years]
    if dates:
        yield from _in_periods(dates, [*clues.periods, *in_years])
    else:  # The years are then in a column of numbers.
        names = [name for name, column in clues.columns.items() if all(map(_YEAR.fullmatch, column.common))]
        yield from _in_periods(names, [replace(period, part="{}") for period in in_years])


def _in_periods(names: Sequence[str], periods: Sequence[Period]) -> Iterator[list[str]]:
    for part in dict.fromkeys(period.part for period in periods):
        operators = {period.literal: period.operator for period in periods if period.part == part}
        first, *others = operators
        if operators[first] == "!=":
            tests = [[f"NOT IN ({', '.join(operators)})"]]
        elif all(operators.values()):
            tests = [[f"{sign} {value}"] for value, sign in operators.items()]
        elif not others:
            tests = [[f"{sign} {first}" for sign in ("=", ">", "<", ">=", "<=", "!=")]]
        else:
            between = round_from(first, others[-1], part)
            span = f"IN ({', '.join(between)})" if between else f"BETWEEN {first} AND {others[-1]}"
            if "%m-%d" in part and first > others[-1]:
                raise Question("In which years do those days lie? Write them as 2024-12-15.")
            tests = [[f"IN ({', '.join(operators)})", span]]
        yield from ([f"{part.format(name)} {test}" for name in names for test in ways] for ways in tests)


def _on_numbers(clues: Clues) -> Iterator[list[str]]:
    bounded, bounds = clues.playing("bounded", Kind.NUMBER), clues.numbers_for("bound")
    sure = [name for name, likelihood in bounded.items() if likelihood > LIKELY]
    names = sure if sure and bounds[1:] else rivals(bounded)
    equals = [number.literal for number in bounds if signs_of(number)[0] == "="]
    if equals[1:] and not names[1:]:
        yield [f"{name} IN ({', '.join(equals)})" for name in names]
        bounds = [number for number in bounds if number.literal not in equals]
    for number in bounds:
        yield [f"{name} {sign} {value}" for name in names for sign in signs_of(number) for value in number.readings]


def _on_states(clues: Clues) -> Iterator[list[str]]:
    for name, column in clues.columns.items():
        states = {
            f"{name} {test}": clues.links.of_column(column, state)
            for state, (test, kinds) in _STATES.items()
            if column.kind in kinds
        }
        is_settled = any(pick.column is column for pick in clues.picks)
        if max(states.values(), default=0) > _PERHAPS and not is_settled:
            yield rivals(states)


def _on_two_columns(clues: Clues) -> Iterator[list[str]]:
    if said := _against_a_named_bound(clues):
        yield said
        return
    for kind in (Kind.NUMBER, Kind.DATE):
        greater, lesser = clues.playing("greater", kind), clues.playing("lesser", kind)
        pairs = {(a, b): mean([greater[a], lesser[b]]) for a, b in permutations(greater, 2)}
        compared = sorted(greater[name] + lesser[name] for name in greater)[-2:]
        if pairs and mean(compared) > LIKELY:
            likeliest = max(pairs.values())
            signs = (">", ">=") if {"least", "most", *_DENIALS}.intersection(clues.words) else (">",)
            yield [f"{a} {sign} {b}" for (a, b), own in pairs.items() if own > SURE * likeliest for sign in signs]


def _against_a_named_bound(clues: Clues) -> list[str]:
    """In "under their target", the bound is another column. The encoder is often unsure which side is which."""
    greater, lesser = (clues.playing(role, Kind.NUMBER) for role in ("greater", "lesser"))
    signs = ("<", "<=", ">", ">=") if _DENIALS.intersection(clues.words) else ()
    for word, owner, noun in zip(clues.words, clues.words[1:], clues.words[2:], strict=False):
        bounds = [name for name in greater if noun in name.split("_")]
        if word in _SIDES and owner in ("their", "its") and len(bounds) == 1:
            others = rivals({name: greater[name] + lesser[name] for name in greater if name not in bounds})
            return [f"{name} {sign} {bounds[0]}" for name in others for sign in signs or [_SIDES[word]]]
    return []
