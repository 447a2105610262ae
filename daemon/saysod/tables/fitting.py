"""How well a table suits a question, so that one of several can be chosen."""

from saysod.selection.words import nearly_same_word, same_word, words_of
from saysod.tables.matching import COMMON_WORDS
from saysod.tables.model import Outline


def fit(outline: Outline, question: str) -> float:
    """How much of the question a table accounts for."""
    places = [word for origin in outline.origins for word in words_of(origin.file.rpartition(".")[0])]
    sheets = [word for origin in outline.origins for word in words_of(origin.sheet or "")]
    headers = [word for column in outline.columns for word in words_of(column.name)]
    values = [word for c in outline.columns for match in c.matches if match.is_whole for word in match.said.split()]
    is_numbered = f"table {outline.origins[0].part}" in question.lower()
    return is_numbered + sum(
        weight
        for said in set(words_of(question)) - COMMON_WORDS
        for weight, words in ((3, places), (3, sheets), (2, headers), (1, values), (1, words_of(outline.title)))
        if any(nearly_same_word(said, word) for word in words)
    )


def name_fit(path: str, question: str) -> bool:
    return any(same_word(said, word) for said in set(words_of(question)) - COMMON_WORDS for word in words_of(path))
