"""Values that stand after a label, as in "Policy number: 4471"."""

import re
from collections.abc import Callable, Iterator, Sequence

from saysod.documents.model import Document, Table, block_text, cell_text
from saysod.selection.words import holds_all, nearly_same_word, telling_words, words_of

_LABELLED = re.compile(r"^\W*([^\W\d][^:\n]{0,39}?)(?: ?: +|  +|\t+)(\S.*)$", re.MULTILINE)
_ALSO_LABELLED = {"person": "name", "amount": "total", "amount paid": "total"}


def labelled_values(document: Document) -> Iterator[tuple[str, str]]:
    """From lines, and from rows of two cells."""
    for block in document.blocks:
        if isinstance(block, Table):
            rows = ([text for value in row if (text := cell_text(value))] for row in block.rows)
            yield from ((row[0].rstrip(":"), row[1]) for row in rows if len(row) == 2)
        else:
            yield from _LABELLED.findall(block_text(block))


def value_of(said: str, document: Document) -> str | None:
    pairs = list(labelled_values(document))
    labels = [label for label, _ in pairs]
    found = labels_like(said, labels) or labels_like(_ALSO_LABELLED.get(said.lower(), said), labels)
    return pairs[found[0]][1].strip() if found else None


def labels_like(said: str, labels: Sequence[str], strictly: bool = False) -> list[int]:
    """The positions of those that fit best: "phone numbers" may be "Phone", and "order number" "Order no.".

    With `strictly`, a label must hold every word that was said.
    """
    wanted = telling_words(said)
    tests: list[Callable[[Sequence[str]], bool]] = [
        lambda own: own == words_of(said),
        lambda own: len(own) == len(wanted) and holds_all(own, wanted, nearly_same_word),
        lambda own: holds_all(own, wanted, nearly_same_word),
        lambda own: holds_all(wanted, own, nearly_same_word),
        lambda own: len(own) == len(wanted) > 1 and own[-1] in ("no", "nr", "id") and own[:-1] == wanted[:-1],
        lambda own: (
            len(own) == 1 and any(_is_short_for(own[0], word) or _is_short_for(word, own[0]) for word in wanted)
        ),
    ]
    tests = tests[:3] if strictly else tests
    fitting = ([place for place, label in enumerate(labels) if test(words_of(label))] for test in tests)
    return next(filter(None, fitting), [])


def _is_short_for(short: str, word: str) -> bool:
    """As "qty" is for "quantity"."""
    return len(short) > 2 and (word.startswith(short) or bool(re.fullmatch(".*".join(map(re.escape, short)), word)))
