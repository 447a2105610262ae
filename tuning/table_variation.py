"""Tables that differ each time they are seen, so that the encoder goes by what columns mean, and not by their place."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from saysod.selection.words import NO, YES, fold
from saysod.tables.matching import matches_in
from saysod.tables.model import Column, Kind
from tuning.table_lessons import TableLesson

_SHARE_SHUFFLED = 0.6
_SHARE_DROPPED = 0.15
_SHARE_RESPELT = 0.3
_SHARE_WITHOUT_A_VALUE = 0.05
_SHARE_WITH_AN_ASIDE = 0.15
_LONGEST_WITHOUT_CHATTER = 80
_ANSWERS = (("yes", "no"), ("y", "n"), ("true", "false"))


def varied(lesson: TableLesson, asides: Sequence[str], random: Random) -> TableLesson:
    question, of_values, of_words = lesson.question, dict(lesson.of_values), [*lesson.of_words]
    columns = [c for c in lesson.columns if lesson.of_columns.get(c.name) or random.random() > _SHARE_DROPPED]
    columns = columns or [*lesson.columns]
    if random.random() < _SHARE_SHUFFLED:
        random.shuffle(columns)
    if len(question) < _LONGEST_WITHOUT_CHATTER and random.random() < _SHARE_WITH_AN_ASIDE:
        question = f"{random.choice(asides)} {question}"
    for position, column in enumerate(columns):
        if column.kind is not Kind.TEXT:
            continue
        values = random.sample(list(column.common), len(column.common))
        if _is_yes_or_no(column) and random.random() < _SHARE_RESPELT:
            answers = random.choice(_ANSWERS)
            respelt = {value: answers[fold(value) in NO] for value in values}
            of_values |= {(column.name, new): of_values.get((column.name, old), "") for old, new in respelt.items()}
            values = list(respelt.values())
        used = [value for value in values if of_values.get((column.name, value))]
        named = {match.value: match.said for match in matches_in(used, question)}
        of_words += [("names a value", said) for said in named.values()]
        if len(used) == len(named) == 1 < len(values) - 1 and random.random() < _SHARE_WITHOUT_A_VALUE:
            values.remove(used[0])  # People also ask for what a table does not have.
        matches = matches_in(values, question)
        if column.distinct > len(column.common):  # Few of many are shown, and those are mostly not the one asked for.
            values.sort(key=lambda value: (value in named) - (value in used and value not in named))
        columns[position] = replace(column, common=values, matches=matches)
    return replace(lesson, question=question, columns=columns, of_values=of_values, of_words=of_words)


def _is_yes_or_no(column: Column) -> bool:
    return len(column.common) == 2 and all(len(side & set(map(fold, column.common))) == 1 for side in (YES, NO))
