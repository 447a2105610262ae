"""What a question wants worked out, and for which groups, as the ways in which the model may write it."""

import re
from collections.abc import Sequence
from itertools import permutations

from saysod.tables.clues import Clues
from saysod.tables.labels import FIGURES, OPERATORS, PERIODS
from saysod.tables.links import LIKELY, SURE, rivals
from saysod.tables.model import Kind
from saysod.tables.periods import MONTH_OF_YEAR, QUARTER, WEEK, WEEKDAY, YEAR

COUNT = "COUNT(*)"

_EVEN = 0.5
_ALSO_ASKED = 0.75
_PERHAPS = 0.36
_OF_A_SECOND = 0.5
_PARTS = dict(zip(PERIODS, (MONTH_OF_YEAR, YEAR, QUARTER, WEEK, WEEKDAY), strict=True))
_OF_AN_AMOUNT = {"sum": "SUM({})", "avg": "AVG({})", "median": "MEDIAN({})", "min": "MIN({})", "max": "MAX({})"}


def figures_of(clues: Clues, keys: Sequence[str] = ()) -> list[list[str]]:
    """Each way has one figure, or all of those that are asked for together."""
    traits = clues.links.traits
    ways = {figure: _ways_of(figure, clues) for figure in FIGURES}
    if ways["distinct"] == [[f"COUNT(DISTINCT {key})"] for key in keys]:  # Each group would have just one.
        ways["distinct"] = [[COUNT]]
    possible = [figure for figure in FIGURES if ways[figure]]
    if len(sure := [figure for figure in possible if traits[figure] > _EVEN]) > 1:
        each = [ways[figure][0] for figure in sure]
        if [len(own) for own in each] == [2, 2]:  # "The total weight and the average price" has an amount for each.
            return [[each[0][0], each[1][1]], [each[0][1], each[1][0]]]
        return [[figure for own in each for figure in own]]
    likelihoods = {figure: traits[figure] for figure in possible}
    if "sum" in likelihoods:  # "How many" may be either, and a sum needs a column that suits it.
        suits = max(clues.playing("amount", Kind.NUMBER).values())
        share = (2 * traits["sum"] + suits * (traits["sum"] + traits["count"])) / 3
        likelihoods |= {"sum": share, "count": traits["sum"] + traits["count"] - share}
    return [way for figure in rivals(likelihoods) for way in ways[figure]]


def amounts_of(clues: Clues, *kinds: Kind) -> list[list[str]]:
    """Each way has one amount, or all of those that are asked for together."""
    traits, amounts = clues.links.traits, clues.playing("amount", *kinds)
    sure = [name for name, likelihood in amounts.items() if likelihood > _ALSO_ASKED]
    if traits["rate"] > LIKELY and (factors := clues.numbers_for("factor")):
        return [[f"{name} * {factors[0].rate}"] for name in rivals(clues.playing("amount", Kind.NUMBER))]
    alone = [sure] if sure[1:] else [[name] for name in rivals(amounts)]
    operator = clues.links.likeliest(OPERATORS)[0]
    pairs = [sure] if operator == "+" and sure[2:] else _pairs(clues, is_ordered=operator in "-/")
    combined = [[f" {operator} ".join(names)] for names in pairs]
    # Two columns that both seem needed are mostly needed for one amount.
    likelihood = traits[operator] + _OF_A_SECOND * sorted([0, 0, *amounts.values()])[-2]
    if not combined or likelihood < _PERHAPS:
        return alone
    return combined if traits[operator] > SURE else [*combined, *([name] for name in rivals(amounts)), *alone]


def keys_of(clues: Clues) -> list[list[str]]:
    """Each way has one key, or the two that are asked for together."""
    period = clues.links.likeliest(PERIODS)[0]
    part = _PARTS[period] if clues.links.traits[period] > LIKELY else "{}"
    keys = {
        part.format(name) if clues.columns[name].kind is Kind.DATE else name: likelihood
        for name, likelihood in clues.playing("key", *Kind).items()
    }
    sure = [key for key, likelihood in keys.items() if likelihood > _EVEN]
    alone = [[_most_readable(key, clues)] for key in rivals(keys)]
    if len(sure) != 2:
        return alone
    return [sure] if min(map(keys.__getitem__, sure)) > _ALSO_ASKED else [sure, *alone]


def _most_readable(key: str, clues: Clues) -> str:
    """Where "Country code" and "Country name" both tell the rows apart, the answer should have the names."""
    own = {name: column for name, column in clues.columns.items() if column.is_unique and column.kind is Kind.TEXT}
    twins = [name for name in own if key in own and name.split("_")[0] == key.split("_")[0]]
    return max(twins, key=lambda name: len(re.findall(r"[^\W\d]", "".join(own[name].common))), default=key)


def _ways_of(figure: str, clues: Clues) -> list[list[str]]:
    if figure in _OF_AN_AMOUNT:
        kinds = [Kind.NUMBER, *[Kind.DATE] * (figure in ("min", "max"))]
        return [list(map(_OF_AN_AMOUNT[figure].format, way)) for way in amounts_of(clues, *kinds)]
    amounts = [way[0] for way in amounts_of(clues, Kind.NUMBER)]
    ways = {
        "count": [COUNT],
        "share": [f"{COUNT} * 100.0 / (SELECT {COUNT} FROM t)"],
        "distinct": [f"COUNT(DISTINCT {name})" for name in rivals(clues.playing("counted", *Kind))],
        "weighted": [f"WEIGHTED_AVG({one}, {other})" for one, other in _pairs(clues, is_ordered=True)],
        "spread": [f"MAX({amount}) - MIN({amount})" for amount in amounts],
        "split": [f"SUM({amount}) / {number.literal}" for amount in amounts for number in clues.numbers_for("factor")],
    }
    return [[way] for way in ways[figure]]


def _pairs(clues: Clues, is_ordered: bool) -> list[list[str]]:
    first, second = (clues.playing(role, Kind.NUMBER) for role in ("amount", "second" if is_ordered else "amount"))
    places = list(first)
    pairs = {
        (one, other): (first[one] * second[other]) ** 0.5
        for one, other in permutations(first, 2)
        if is_ordered or places.index(one) < places.index(other)
    }
    return [list(pair) for pair in rivals(pairs)]
