"""Whether a sentence that the model wrote says only what its source says."""

import re
from collections.abc import Sequence

from saysod.passages.words import COMMON, stem, stems_in, words_in
from saysod.selection.words import fold

_NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve"
_QUANTITY_WORDS = """
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
    hundred thousand million billion half halved third quarter twice double doubled triple tripled dozen
"""
_FIGURES = {word: str(number) for number, word in enumerate(_NUMBER_WORDS.split(), 2)} | {
    word: word for word in _QUANTITY_WORDS.split()
}
_TOKEN = re.compile(r"[-−]?(?<!\w-)[$€£¥]?\d+(?:[.,:/]\d+)*%?|[^\W\d_]+")
_DENIALS = frozenset({"no", "not", "never", "none", "nor", "without", "cannot", "t", "nicht", "kein", "keine", "pas"})
# Common as they are, these change what a figure or a duty means.
_QUALIFIERS = frozenset({"after", "before", "more", "most", "must", "may", "only", "over", "under", "up", "will"})
_LEAST_SHARE = 0.75
_LEAST_STEMS_FROM_A_SECOND = 2


def figures_in(text: str) -> set[str]:
    return {figure for figure, _ in _figures_after_their_words(text)}


def names_in(text: str) -> set[str]:
    """Folded. A sentence's first word counts too, since it may well be a name."""
    return {word for word in words_in(" ".join(re.findall(r"\b[^\W\da-zß-ÿ_]\w+", text))) if word not in COMMON}


def keeps_facts(text: str, original: str) -> bool:
    """Whether every figure and name of the original is still there."""
    inner_names = names_in(original.partition(" ")[2])
    return figures_in(original) <= figures_in(text) and inner_names <= set(words_in(text))


def origins_of(sentence: str, originals: Sequence[str]) -> list[int]:
    """The one or two originals that it draws on, the main one first."""
    wanted = stems_in(sentence)
    held = [stems_in(original) & wanted for original in originals]
    main = max(range(len(held)), key=lambda index: len(held[index]))
    second = max(range(len(held)), key=lambda index: len(held[index] - held[main]))
    return [main, second] if len(held[second] - held[main]) >= _LEAST_STEMS_FROM_A_SECOND else [main]


def is_supported(sentence: str, original: str, context: str = "") -> bool:
    """`context`, such as a title, may lend words and names, but no figures."""
    own, theirs = set(words_in(sentence)), set(words_in(original))
    stems, known = stems_in(sentence), stems_in(f"{original} {context}")
    if not stems or not names_in(sentence) <= theirs.union(words_in(context)):
        return False
    if bool(own & _DENIALS) != bool(theirs & _DENIALS):
        return False
    figures, true_figures = _figures_after_their_words(sentence), _figures_after_their_words(original)
    if not figures:
        return len(stems & known) >= _LEAST_SHARE * len(stems)
    # Beside a figure one new word is too many, and a figure must follow words that lead to it in the source.
    return (
        stems <= known
        and own & _QUALIFIERS <= theirs
        and all(
            any(figure == true and (lead & true_lead or not lead | true_lead) for true, true_lead in true_figures)
            for figure, lead in figures
        )
    )


def suits_as_title(title: str, original: str) -> bool:
    """A title states nothing, so half of its words may be new, as long as they are no figure and no name."""
    stems, known = stems_in(title), stems_in(original)
    names = set() if title.istitle() else names_in(title.partition(" ")[2])
    is_new = figures_in(title) - figures_in(original) or names - set(words_in(original))
    return not is_new and 2 * len(stems & known) >= len(stems) > 0


def _figures_after_their_words(text: str) -> list[tuple[str, set[str]]]:
    """Each figure, with the stems between it and the one before."""
    found, lead = [], set[str]()
    for token in _TOKEN.findall(fold(text)):
        if not token.isalpha() or token in _FIGURES:
            found.append((_FIGURES.get(token, token), lead))
            lead = set()
        elif token not in COMMON:
            lead.add(stem(token))
    return found
