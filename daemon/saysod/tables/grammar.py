"""The queries that the model may write for one question."""

import json
from collections.abc import Iterable, Iterator

from saysod.tables.clues import Clues
from saysod.tables.conditions import signs_of
from saysod.tables.figures import COUNT, amounts_of, figures_of, keys_of
from saysod.tables.labels import ENDS, FIGURES, SHAPES
from saysod.tables.links import LIKELY, NOT_RULED_OUT
from saysod.tables.model import Kind

ANY_QUERY = r"start: /SELECT [^;]+;( SELECT [^;]+;)?/"

_DIRECTIONS = {"highest": "DESC", "lowest": "ASC"}


def grammar_for(clues: Clues, conditions: Iterable[Iterable[str]]) -> str:
    """Only terminals, so that the whole is one regular expression and no shorter word hides a longer one."""
    where = ' " AND " '.join(_any(ways) for ways in conditions)
    queries = {shape: list(_queries(shape, clues)) for shape in SHAPES}
    shapes = ("each", "top") if clues.numbers_for("having") else SHAPES
    likeliest = clues.links.likeliest(shape for shape in shapes if queries[shape])
    if clues.is_saved and where and likeliest == ["one"]:  # The file may be for the rows, and the figure for the eye.
        likeliest.append("rows")
    rules = {
        "start": "QUERY",
        "QUERY": f'"SELECT " ({" | ".join(query for shape in likeliest for query in queries[shape])}) ";"',
        "FROM": f'" FROM t WHERE " {where}' if where else '" FROM t"',
        "COLUMN": _any(clues.columns),
    }
    return "\n".join(f"{name}: {rule}" for name, rule in rules.items())


def _queries(shape: str, clues: Clues) -> Iterator[str]:
    if shape == "one":
        yield f"{_any(map(', '.join, figures_of(clues)))} FROM"
    elif shape == "rows":
        order = '(" ORDER BY " COLUMN)?' * (clues.links.traits["ranked"] > NOT_RULED_OUT)
        is_also_asked = max(clues.links.traits[figure] for figure in FIGURES) > LIKELY
        also = _any(f"; SELECT {figures[0]}" for figures in figures_of(clues)) * is_also_asked
        yield f'"DISTINCT "? ("*" | COLUMN (", " COLUMN){{0,4}}) FROM {order} {_limit(clues)} {also}'
    elif shape == "value":
        picked = [name for name, column in clues.columns.items() if any(pick.column is column for pick in clues.picks)]
        for amounts in amounts_of(clues, Kind.NUMBER, Kind.DATE):
            yield f"{_any(['DISTINCT ' + ', '.join([*picked, *amounts])])} FROM"
    elif shape == "ranked":
        for amounts in amounts_of(clues, Kind.NUMBER, Kind.DATE):
            yield f'"*" FROM {_ranking(amounts[0], clues)}'
    else:
        yield from _of_groups(clues, is_ranked=shape == "top")


def _of_groups(clues: Clues, is_ranked: bool) -> Iterator[str]:
    for keys in keys_of(clues):
        for figures in figures_of(clues, keys):
            grouped = _any([f" GROUP BY {'1, 2' if keys[1:] else keys[0]}"])
            ranking = f"({' | '.join(_ranking(figure, clues) for figure in figures)})" * is_ranked
            yield f"{_any([', '.join([*keys, *figures])])} FROM {grouped} {_having(figures[0], clues)} {ranking}"


def _having(figure: str, clues: Clues) -> str:
    bounds = [f" HAVING {figure} {sign} {n.literal}" for n in clues.numbers_for("having") for sign in signs_of(n)]
    bounds = bounds or [f" HAVING {COUNT} > 1"] * (clues.links.traits["repeats"] > LIKELY)
    return _any(bounds) if bounds else ""


def _ranking(rank: str, clues: Clues) -> str:
    order = _any(f" ORDER BY {rank} {_DIRECTIONS[end]}" for end in clues.links.likeliest(ENDS))
    return f"{order} {_limit(clues) or _any([' LIMIT 1']) + '?'}"


def _limit(clues: Clues) -> str:
    limits = [f" LIMIT {number.literal}" for number in clues.numbers_for("limit") if number.literal.isdigit()]
    return _any(limits) if limits else ""


def _any(texts: Iterable[str]) -> str:
    return f"({' | '.join(json.dumps(text, ensure_ascii=False) for text in dict.fromkeys(texts))})"
