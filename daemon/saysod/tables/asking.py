"""Has the model write the SQL for a question, and holds that SQL to what the question says."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from saysod.errors import Question
from saysod.model.interface import Message, Prompt, Reply
from saysod.selection.words import fold
from saysod.tables.clues import FILE_NAME, Clues, find_clues
from saysod.tables.grammar import COMPARING, grammar_for
from saysod.tables.intents import Intents
from saysod.tables.model import BadQuery, Column, Kind, Outline, Rows, cited, literal, quoted
from saysod.wording import listed

_INSTRUCTION = "Write one SQL query on the table t that answers the question."
_LOANS = """Columns of t:
reader: 'Ines', 'Tom'
genre: 'crime', 'poetry'
lent: '2021-05-03'
days: 14
fee: 2.5
returned: 'yes', 'no'
"""
_PARTS = """Columns of t:
part: 'bolt', 'hinge'
maker: 'Acme', 'Dorn'
state: 'new', 'used'
quantity: 4
price: 12.9
"""
_EXAMPLES = (
    (_LOANS, "mean days for each genre", "SELECT genre, AVG(days) FROM t GROUP BY genre;"),
    ("", "number of crime loans over 20 days", "SELECT COUNT(*) FROM t WHERE genre = 'crime' AND days > 20;"),
    ("", "tally the loans by reader", "SELECT reader, COUNT(*) FROM t GROUP BY reader;"),
    ("", "When was the longest loan?", "SELECT * FROM t ORDER BY days DESC LIMIT 1;"),
    (
        "",
        "Write the loans not returned to open.csv, and say what their fees come to",
        "SELECT * FROM t WHERE returned = 'no'; SELECT SUM(fee);",
    ),
    ("", "fees by month", "SELECT STRFTIME(lent, '%Y-%m'), SUM(fee) FROM t GROUP BY STRFTIME(lent, '%Y-%m');"),
    ("", "What did Tom pay in July?", "SELECT SUM(fee) FROM t WHERE reader = 'Tom' AND MONTH(lent) = 7;"),
    (_PARTS, "Which part is the cheapest?", "SELECT * FROM t ORDER BY price ASC LIMIT 1;"),
    ("", "How many hinges did we buy?", "SELECT SUM(quantity) FROM t WHERE part = 'hinge';"),
    (
        "",
        "Which maker sent the most pieces?",
        "SELECT maker, SUM(quantity) FROM t GROUP BY maker ORDER BY SUM(quantity) DESC LIMIT 1;",
    ),
    ("", "highest price at Dorn", "SELECT MAX(price) FROM t WHERE maker = 'Dorn';"),
    ("", "mean price weighted by quantity", "SELECT WEIGHTED_AVG(price, quantity) FROM t;"),
    ("", "How much money does it all come to?", "SELECT SUM(quantity * price) FROM t;"),
)
_PREFIX = (
    Message("system", _INSTRUCTION),
    *(
        message
        for columns, question, sql in _EXAMPLES
        for message in (Message("user", f"{columns}Question: {question}"), Message("assistant", sql))
    ),
)
_MOST_TOKENS = 160
_LONGEST_SAMPLE = 30
# No rows may be the true answer, so only a query that was nearly as likely takes its place.
_NEARLY_AS_LIKELY = 1.0
_STRING = r"'(?:[^']|'')*'"


@dataclass(frozen=True)
class Finding:
    sql: str
    rows: Rows
    without: str = ""
    """A word that this leaves out, since it may not have been meant as a condition."""


def ask(
    outline: Outline,
    question: str,
    intents: Intents,
    attempts: int,
    complete: Callable[[Prompt], Reply],
    run: Callable[[str], Rows],
) -> list[Finding]:
    """The result, and after it any figure about its rows. Raises Question rather than drop a condition."""
    clues = find_clues(outline, question, adds_up="sum" in intents.kinds)
    messages = (
        *_PREFIX,
        Message("user", f"Columns of t:\n{''.join(_described(clues))}Question: {_glossed(question, clues)}"),
    )
    grammar = grammar_for(clues, intents, saves=bool(FILE_NAME.search(question)))
    prompt = Prompt(messages, _MOST_TOKENS, grammar, stable_messages=len(_PREFIX))
    empty: tuple[float, list[Finding]] | None = None
    faults: list[str] = []
    for _ in range(attempts):
        reply = complete(prompt)
        if reply.text in prompt.rejected or (empty and reply.log_probability < empty[0] - _NEARLY_AS_LIKELY):
            break
        prompt = replace(prompt, rejected=(*prompt.rejected, reply.text))
        try:
            _check(reply, clues, outline)
            findings = [Finding(sql, run(sql)) for sql in _statements(reply.text, clues)]
        except BadQuery as fault:
            faults.append(str(fault))
            continue
        if len(findings[0].rows.rows) == 1 and not findings[0].rows.is_empty:
            return findings + _by_group(reply.text, clues, run) + _unfiltered(reply.text, clues, run)
        if not findings[0].rows.is_empty:
            return findings
        empty = empty or (reply.log_probability, findings)
    if empty:
        return empty[1]
    raise Question(f"I could not turn that into a query on {cited(outline.origins)}. {faults[0]}")


def _by_group(text: str, clues: Clues, run: Callable[[str], Rows]) -> list[Finding]:
    """The average "of the boys and of the girls" may be one figure or two. The user is given both readings."""
    if not (found := re.fullmatch(r"SELECT (AVG\(\w+\)) (FROM t WHERE (\w+) IN \([^()]*\));", text.strip())):
        return []
    sql = _statements(f"SELECT {found[3]}, {found[1]} {found[2]} GROUP BY {found[3]}", clues)[0]
    return [Finding(sql, run(sql))]


def _unfiltered(text: str, clues: Clues, run: Callable[[str], Rows]) -> list[Finding]:
    """In "who bought the most goods", some cells may hold "goods" by chance. The user is given both readings."""
    for name, column in clues.columns.items():
        for match in column.matches:
            condition = f"{name} {'LIKE' if match.is_pattern else '='} {literal(match.value)}"
            if match.said not in clues.required and condition in text:
                sql = _statements(text.replace(condition, "TRUE"), clues)[0]
                return [Finding(sql, rows, match.said)] if len((rows := run(sql)).rows) == 1 else []
    return []


def _glossed(question: str, clues: Clues) -> str:
    """Such as "rainfall (rain_mm)": a small model overlooks a column whose name is only like a word."""

    def gloss(word: re.Match[str]) -> str:
        alike = [
            name
            for name in clues.of_kind(Kind.NUMBER)
            if any(len(part) > 3 and fold(word[0]).startswith(part) for part in name.split("_"))
        ]
        return f"{word[0]} ({alike[0]})" if len(alike) == 1 and alike[0] not in clues.named else word[0]

    return re.sub(r"\w+", gloss, question)


def _described(clues: Clues) -> Iterator[str]:
    for name, column in clues.columns.items():
        yield f"{name}: {', '.join(_samples(column))}\n"


def _samples(column: Column) -> list[str]:
    if column.kind is not Kind.TEXT:
        return [value[:8] if column.kind is Kind.NUMBER else literal(value[:10]) for value in column.common[:1]]
    values = dict.fromkeys([*(match.value for match in column.matches if match.is_whole), *column.common])
    shown = list(values)[: 3 if column.distinct <= 3 else 2]
    shown = shown[:1] if sum(map(len, shown)) > _LONGEST_SAMPLE else shown
    return [literal(" ".join(value.split())[:_LONGEST_SAMPLE]) for value in shown]


def _check(reply: Reply, clues: Clues, outline: Outline) -> None:
    """The grammar sees to values and periods, but not every model is held to it."""
    advice = f"Say it with the names of the columns: {listed([column.name for column in outline.columns], 20)}."
    if not reply.finished:
        raise BadQuery(f"It grew too long. {advice}")
    for name, word in re.findall(r"(\w+) = '(\w+)'", reply.text):
        if word in clues.strangers and (column := clues.columns.get(name)):
            values = listed([*column.common, *[""] * (column.distinct - len(column.common))], len(column.common))
            raise Question(f'I found no "{word}" in the table. {column.name} has {values}. What do you mean?')
    for word, number in pairwise(clues.words):
        is_a_bound = word in COMPARING and word != "over" and number in clues.numbers  # "Over 12 months" may divide.
        if is_a_bound and re.search(rf"[*/] {number}\b", reply.text):
            raise BadQuery(f"I cannot tell what is to be {word} {number}. {advice}")
    used = {*re.findall(_STRING, reply.text), *re.findall(r"(?<![\w.])-?[\d.]+", re.sub(_STRING, "", reply.text))}
    matches = [match for column in clues.columns.values() for match in column.matches]
    used |= {match.said for match in matches if literal(match.value) in used}
    used |= {period.said for period in clues.periods if period.literal in reply.text}
    wanted = (*clues.required, *clues.numbers, *(period.said for period in clues.periods))
    if unused := [f'"{said}"' for said in wanted if said not in used]:
        raise BadQuery(f"I cannot tell what {listed(unused)} refers to. {advice}")


def _statements(text: str, clues: Clues) -> list[str]:
    """The model's SQL with the columns' real names, and with the figure that rows were ranked by.

    Sums and counts for each group are followed by the one for all groups.
    """
    strings: list[str] = []

    def set_aside(string: str) -> str:
        strings.append(string)
        return f"§{len(strings) - 1}§"

    text = re.sub(_STRING, lambda found: set_aside(found[0]), text).replace(" LIKE ", " ILIKE ")
    first, *more = (statement.strip() for statement in text.strip().removesuffix(";").split(";"))
    statements = [first]
    if parts := re.fullmatch(r"SELECT (.*) (FROM t(?!\)).*?)(?: ORDER BY (.+) (ASC|DESC))?( LIMIT \d+)?", first):
        items, source, rank, direction, limit = parts.groups("")
        if rank and rank not in items.split(", ") and not (items.endswith("*") and rank in clues.columns):
            items += f", {rank}"
        if rank and limit == " LIMIT 1":
            ending = f" QUALIFY RANK() OVER (ORDER BY {rank} {direction}) = 1"  # Keeps those that tie.
        else:
            ending = f" ORDER BY {rank} {direction}" if rank else " ORDER BY ALL" * (" GROUP BY " in source)
            ending += limit
        statements = [f"SELECT {items} {source}{ending}"]
        total = re.fullmatch(r".*, (SUM\([^,]*\)|COUNT\(\*\))", items)
        if total and " GROUP BY " in source and " HAVING " not in source and not limit:
            statements.append(f"SELECT {total[1]} {source.partition(' GROUP BY ')[0]}")
        statements += [f"{figure} FROM ({statements[0].replace(items, '*', 1)})" for figure in more[:1]]

    def restore(found: re.Match[str]) -> str:
        column = clues.columns.get(found[0])
        return strings[int(found[1])] if found[1] else quoted(column.name) if column else found[0]

    return [re.sub(r"§(\d+)§|\w+", restore, statement) for statement in statements]
