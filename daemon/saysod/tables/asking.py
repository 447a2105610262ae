"""Has the model write the SQL for a question, and holds that SQL to what the question says."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from saysod.errors import Question
from saysod.model.interface import Message, Prompt, Reply
from saysod.tables.checking import STRING, check, with_notes
from saysod.tables.clues import Clues, Linker, find_clues
from saysod.tables.conditions import conditions_of
from saysod.tables.grammar import ANY_QUERY, grammar_for
from saysod.tables.model import BadQuery, Column, Kind, Outline, Rows, cited, literal, quoted

_INSTRUCTION = "Write one SQL query on the table t that answers the question."
_FORM = "Reply with one SELECT for DuckDB that ends in a semicolon, in the manner of the examples."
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


@dataclass(frozen=True)
class Finding:
    sql: str
    rows: Rows
    without: str = ""
    """A word that this leaves out, since it may not have been meant as a condition."""


def ask(
    outline: Outline,
    question: str,
    link: Linker,
    attempts: int,
    complete: Callable[[Prompt], Reply],
    run: Callable[[str], Rows],
) -> list[Finding]:
    """The result, and after it any figure about its rows. Raises Question rather than drop what was said."""
    clues = find_clues(outline, question, link)
    messages = (
        *_PREFIX,
        Message("user", f"Columns of t:\n{''.join(_described(clues))}Question: {question}"),
    )
    conditions = conditions_of(clues)
    form = " ".join([_FORM, *(f"It probably needs {' or '.join(ways)}." for ways in conditions)])
    prompt = Prompt(
        messages,
        _MOST_TOKENS,
        ANY_QUERY,
        stable_messages=len(_PREFIX),
        form=form,
        narrowed=grammar_for(clues, conditions),
    )
    empty: tuple[float, list[Finding]] | None = None
    faults: list[str] = []
    for _ in range(attempts):
        reply = complete(prompt)
        if reply.text in prompt.rejected or (empty and reply.log_probability < empty[0] - _NEARLY_AS_LIKELY):
            break
        prompt = replace(prompt, rejected=(*prompt.rejected, reply.text))
        try:
            check(reply, clues, outline)
            findings = [Finding(sql, with_notes(run(sql), reply, clues)) for sql in _statements(reply.text, clues)]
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
    as_typed = {piece.text for piece, _ in clues.links.words}
    for name, column in clues.columns.items():
        for match in (pick.match for pick in clues.picks if pick.column is column and not pick.match.is_whole):
            condition = f"{name} {'LIKE' if match.is_pattern else '='} {literal(match.value)}"
            if match.said in as_typed and condition in text:  # With a capital, it is a name.
                sql = _statements(text.replace(condition, "TRUE"), clues)[0]
                return [Finding(sql, rows, match.said)] if len((rows := run(sql)).rows) == 1 else []
    return []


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


def _statements(text: str, clues: Clues) -> list[str]:
    """The model's SQL with the columns' real names, and with the figure that rows were ranked by.

    Sums and counts for each group are followed by the one for all groups.
    """
    strings: list[str] = []

    def set_aside(string: str) -> str:
        strings.append(string)
        return f"§{len(strings) - 1}§"

    text = re.sub(STRING, lambda found: set_aside(found[0]), text).replace(" LIKE ", " ILIKE ")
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
