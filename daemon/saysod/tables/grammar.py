"""The queries that the model may write for one question: real columns, matched values, and its own numbers."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, permutations

from saysod.selection.words import NO, YES, fold
from saysod.tables.clues import Clues
from saysod.tables.intents import Intents
from saysod.tables.model import Column, Kind, literal
from saysod.tables.periods import MONTH, MONTH_OF_YEAR, QUARTER, WEEK, YEAR

_YES_AND_NO = YES | NO - {""}
_MOST_SPELT_OUT = 12
_FOR_EACH = ("per", "by", "each", "every", "pro", "por", "par")
COMPARING = ("below", "under", "above", "over", "than", "least", "most")
_SIDES = {"below": "<", "under": "<", "above": ">", "over": ">"}
_BOUNDING = ("below", "under", "above", "than")
_TIME_WORDS = (
    "day",
    "daily",
    "week",
    "month",
    "quart",
    "year",
    "annual",
    "tag",
    "woche",
    "monat",
    "jahr",
    "mes",
    "mois",
    "maand",
    "jaar",
    "ano",
    "anne",
    "anno",
)
_GROUPED_PERIODS = (MONTH_OF_YEAR, YEAR, QUARTER, WEEK, "DAYNAME({})")

# Only terminals, so that the whole is one regular expression and no shorter word hides a longer one.
_RULES = """
start: QUERY
SHARE: "COUNT(*) * 100.0 / (SELECT COUNT(*) FROM t)"
GROUPS: (BY_ONE | KEY ", " KEY ", " FIGURE FROM " GROUP BY 1, 2") HAVING?
HAVING: " HAVING " (FIGURE COMPARE NUMBER | "COUNT(*) > 1")
ROWS: "DISTINCT "? ("*" | COLUMN (", " VALUE){0,4}) FROM
BY_FIGURE: " ORDER BY " FIGURE DIRECTION
BY_VALUE: " ORDER BY " VALUE DIRECTION
AMOUNT: (NUMERIC (SIGN NUMERIC){0,2}) & ~(/.*/ TWICE /( .*)?/)
SIGN: " * " | " - " | " + " | " / "
VALUE: COLUMN | AMOUNT
DIRECTION: " DESC" | " ASC"
COMPARE: " = " | " > " | " < " | " >= " | " <= "
FILTER: THRESHOLDS (" AND " CONDITION)? | CONDITION (" AND " THRESHOLDS)?
THRESHOLD: (AMOUNT | DATE_PART) COMPARE NUMBER
RANGE: (AMOUNT | DATE_PART) " BETWEEN " NUMBER " AND " NUMBER
"""
_SHAPES = {
    "one": 'FIGURES FROM ";"',
    "each": 'GROUPS BY_FIGURE? ";"',
    "top": '(GROUPS BY_FIGURE | ROWS BY_VALUE) LIMIT? ";"',
    "rows": 'ROWS BY_VALUE? SAID_LIMIT? ";" ALSO',
}
_FIGURES = {
    "sum": '"SUM(" AMOUNT ")"',
    "count": '"COUNT(*)" | "SUM(" AMOUNT ")"',  # "How many chairs" may be in a column of quantities.
    "average": '"AVG(" AMOUNT ")"',
    "median": '"MEDIAN(" AMOUNT ")"',
    "extreme": '("MIN(" | "MAX(") (AMOUNT | DATE) ")"',
    "weighted": '"WEIGHTED_AVG(" PAIR ")"',
    "spread": "SPREAD",
    "divided": '"SUM(" AMOUNT ") / " NUMBER',
    "different": '"COUNT(DISTINCT " COUNTABLE ")"',
}
_NOTHING = r"/[^\s\S]/"


def grammar_for(clues: Clues, intents: Intents, saves: bool) -> str:
    """With `saves`, rows may be followed by a figure about them."""
    dates = clues.of_kind(Kind.DATE)
    keys = _keys(clues)
    numbers = [*clues.numbers, *clues.spare_numbers]
    compared = set(clues.words) - {number for word, number in pairwise(["", *clues.words]) if word not in COMPARING}
    said_limits = [number for number in numbers if number.isdigit() and number not in ("0", *compared)]
    limits = [*said_limits]
    if not (limits and set(limits) <= set(clues.spare_numbers) and int(limits[0]) <= _MOST_SPELT_OUT):
        limits.append("1")  # But "the two best" are two.
    has_years = any(re.fullmatch(r"(19|20)\d\d", n) and n in c.common for n in numbers for c in clues.columns.values())
    parts = [YEAR] * (not has_years) + ["DAY({})"] * any(period.part == MONTH for period in clues.periods)
    needed = (*_needs(clues, intents.excluded), *_comparisons(clues))
    needs = ' " AND " '.join(dict.fromkeys(f"({_any(options)})" for options in needed))
    more = ' (" AND " THRESHOLD)?'  # No more of them than there are numbers.
    shapes = [shape for intent, shape in _SHAPES.items() if intent in intents.kinds]
    figures = [figure for intent, figure in _FIGURES.items() if intent in intents.kinds]
    after = dict(pairwise(clues.words))
    if after.get("many") in clues.of_kind(Kind.NUMBER) and after["many"].endswith("s") and "count" in intents.kinds:
        figures = [_FIGURES["sum"]]  # "How many words" are in the column of words.
    if clues.rate:
        figures = [_any([f"SUM({clues.rate.column} * {clues.rate.factor:.15g})"])]
    if "average" in intents.kinds and (each := clues.columns.get(after.get("per", ""))) and each.is_unique:
        shapes = [_SHAPES["one"]]  # Each episode is one row, so "the average per episode" is that of all rows.
    bounds = (number for word, number in pairwise(clues.words) if word in _BOUNDING and number in clues.numbers)
    if not (clues.of_kind(Kind.NUMBER) and figures):
        figures.append(_FIGURES["count"])
    countable = [name for name in sorted(clues.named) if not clues.columns[name].matches] or clues.of_kind(Kind.TEXT)
    rules = {
        "QUERY": f'("SELECT " ({" | ".join(shapes)}))' + "".join(f" & /.* {number}[ ;].*/" for number in bounds),
        "FIGURE": " | ".join(figures),
        "FIGURES": "SHARE" if "share" in intents.kinds else 'FIGURE (", " FIGURE){0,2}',
        "COLUMN": _any(clues.columns),
        "COUNTABLE": _any(countable),
        "NUMERIC": _any(clues.of_kind(Kind.NUMBER)),
        "TWICE": " | ".join(f"{_any([name])} SIGN {_any([name])}" for name in clues.of_kind(Kind.NUMBER)) or _NOTHING,
        "PAIR": _any(map(", ".join, permutations(clues.of_kind(Kind.NUMBER), 2))),
        "SPREAD": _any(f"MAX({name}) - MIN({name})" for name in clues.of_kind(Kind.NUMBER)),
        "DATE": _any(dates),
        "DATE_PART": _any(part.format(name) for name in dates for part in parts),
        "KEY": _any(keys),
        # A group needs no figure where it is ranked by one, or where repeats are looked for.
        "MEASURES": f'(", " FIGURE){{{int(intents.kinds.isdisjoint(("top", "count")))},2}} FROM " GROUP BY "',
        "BY_ONE": " | ".join(f"{_any([key])} MEASURES {_any([key])}" for key in keys),
        "NUMBER": _any(numbers),
        "LIMIT": _any(f" LIMIT {number}" for number in limits),
        "SAID_LIMIT": _any(f" LIMIT {number}" for number in said_limits),
        "CONDITION": _any(_conditions(clues)),
        "THRESHOLDS": f"THRESHOLD{more * (len(numbers) - 1)}"
        + f" | RANGE{more * (len(numbers) - 2)}" * (len(numbers) > 1),
        "EITHER": 'THRESHOLD " OR " THRESHOLD' if len(numbers) > 1 else _NOTHING,
        "FROM": f'" FROM t WHERE " {needs} (" AND " FILTER)?' if needs else '" FROM t" (" WHERE " (FILTER | EITHER))?',
        "ALSO": '(" SELECT " FIGURE ";")?' if saves else '""',
    }
    if "divided" in intents.kinds and len(numbers) == 1:  # Then that number is no threshold.
        rules["THRESHOLDS"] = _NOTHING
    return _RULES + "\n".join(f"{name}: {rule}" for name, rule in rules.items())


def _keys(clues: Clues) -> list[str]:
    """What rows may be grouped by: never an amount, and where the question names columns of text, only those."""
    amounts = [
        name for name in clues.of_kind(Kind.NUMBER) if re.search(r"\.0*[1-9]", " ".join(clues.columns[name].common))
    ]
    periods = [part.format(name) for name in clues.of_kind(Kind.DATE) for part in _GROUPED_PERIODS]
    compared = [name for name, c in clues.columns.items() if len({m.said for m in c.matches} & set(clues.required)) > 1]
    named = [name for name in clues.of_kind(Kind.TEXT) if name in clues.named and not clues.columns[name].matches]
    if (named or compared) and not any(word.startswith(_TIME_WORDS) for word in clues.words):
        return [
            name
            for name, column in clues.columns.items()
            if name not in amounts and (name in clues.named or column.matches)
            if name in compared or not (compared and column.kind is Kind.NUMBER)
        ]
    by_time = any(one in _FOR_EACH and other.startswith(_TIME_WORDS) for one, other in pairwise(clues.words))
    if by_time and periods and not (named or compared):
        return [
            *periods,
            *(name for name in clues.columns if name.startswith(_TIME_WORDS) or name in clues.of_kind(Kind.DATE)),
        ]
    return [*(name for name in clues.columns if name not in amounts), *periods]


def _any(texts: Iterable[str]) -> str:
    return " | ".join(json.dumps(text, ensure_ascii=False) for text in dict.fromkeys(texts)) or _NOTHING


def _needs(clues: Clues, excluded: frozenset[str]) -> Iterator[list[str]]:
    """For each value and period that the question names, the conditions of which one must be used."""
    for said in clues.required:
        holders = {name: c for name, c in clues.columns.items() if any(match.said == said for match in c.matches)}
        options = []
        for name, column in holders.items():
            fellows = {match.said for match in column.matches} & set(clues.required)
            options += _on_values(name, column, fellows)
            options += _on_values(name, column, {said}) * (len(holders) > 1)
        if excluded.intersection(said.split()):
            options = [option for option in options if re.match(r"\w+ (!=|NOT) ", option)] or options
        if options:
            yield options
    for part in dict.fromkeys(period.part for period in clues.periods):
        literals = list(dict.fromkeys(period.literal for period in clues.periods if period.part == part))
        if len(literals) == 1:
            fixed = [period.operator for period in clues.periods if period.part == part and period.operator]
            tests = [f"{operator} {literals[0]}" for operator in fixed or ("=", ">", "<", ">=", "<=", "!=")]
        else:
            tests = [f"IN ({', '.join(literals)})", f"BETWEEN {literals[0]} AND {literals[-1]}"]
        yield [f"{part.format(name)} {test}" for name in clues.of_kind(Kind.DATE) for test in tests]


def _comparisons(clues: Clues) -> Iterator[list[str]]:
    """In "under their target", the bound is another column."""
    numeric = clues.of_kind(Kind.NUMBER)
    signs = ("<", "<=", ">", ">=") if {"not", "t", "never", "without", "or"} & set(clues.words) else ()
    for word, owner, noun in zip(clues.words, clues.words[1:], clues.words[2:], strict=False):
        bounds = [name for name in numeric if noun in name.split("_")]
        if word in _SIDES and owner in ("their", "its") and len(bounds) == 1 and len(numeric) > 1:
            others = [name for name in numeric if name not in bounds]
            yield [f"{name} {sign} {bounds[0]}" for name in others for sign in signs or [_SIDES[word]]]


def _on_values(name: str, column: Column, said: set[str]) -> list[str]:
    matches = list({match.value: match for match in column.matches if match.said in said}.values())
    if any(match.is_pattern for match in matches):
        tests = [f"{name} LIKE {literal(match.value)}" for match in matches]
        if len(tests) == 1:
            return [tests[0], tests[0].replace(" LIKE ", " NOT LIKE ", 1)]
        return [" AND ".join(tests), f"({' OR '.join(tests)})"]
    values = ", ".join(literal(match.value) for match in matches)
    if len(matches) == 1:
        return [f"{name} = {values}", f"{name} != {values}"]
    return [f"{name} IN ({values})", f"{name} NOT IN ({values})"]


def _conditions(clues: Clues) -> Iterator[str]:
    """Those that a question may call for without naming a value. Few, since a small model uses what it is offered."""
    for name, column in clues.columns.items():
        for said in dict.fromkeys(match.said for match in column.matches if match.said not in clues.required):
            yield from _on_values(name, column, {said})
        if name in clues.named and column.has_gaps:
            yield from (f"{name} IS NULL", f"{name} IS NOT NULL")
        if (
            column.kind is Kind.NUMBER
            and column.stops_at_zero
            and not clues.numbers
            and set(name.split("_")) & set(clues.words)
        ):
            yield f"{name} = 0"
        elif column.kind is Kind.DATE and name in clues.named and name not in ("date", "day") and not clues.periods:
            yield from (f"{name} {operator} CURRENT_DATE" for operator in "<>")
        elif column.kind is Kind.TEXT and not any(match.said in clues.required for match in column.matches):
            yield from (f"{name} = {literal(value)}" for value in (*_answers(name, clues), *clues.strangers))
    for one, other in permutations(sorted(clues.named.intersection(clues.of_kind(Kind.NUMBER))), 2):
        if not (clues.required or clues.numbers):
            yield from (f"{one} {operator} {other}" for operator in "<>")


def _answers(name: str, clues: Clues) -> Sequence[str]:
    """A column of yes and no is asked about by its name. Offered other values, the model makes up conditions."""
    column = clues.columns[name]
    is_named = name in clues.named or any(name in word for word in clues.words)
    is_flag = column.distinct <= 4 and not _YES_AND_NO.isdisjoint(map(fold, column.common))
    return column.common if is_named and is_flag else ()
