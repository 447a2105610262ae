"""The words of which a request makes an exception, whatever the hunch makes of them."""

import re
from collections.abc import Iterator

from saysod.hunches.glossary import Glossed
from saysod.hunches.request import Piece, Request
from saysod.selection.words import FILLER, holds_all, nearly_same_word, telling_words, words_of

_EXCEPTING = re.compile(
    r"(?i)\b(?:e[xc]+[ei]?pt\w*|exclud\w+|apart|aside|other than|but (?:not|leave|keep|skip)|leav(?:e|ing) out"
    r"|(?:do ?n['’o]?t|never) (?:t[ou]+ch|include)|leave(?= [^,.;]{1,40} (?:alone|out|as |be\b|where)))\b"
    r"((?: (?!and then\b|then\b)\S*[^\s,.;:!?]){1,8})"
)
_OF_ALL_THE_REST = {"other", "others", "rest", "else", "everything"}
_SAY_NOTHING = {
    *FILLER,
    *("not", "as", "it", "they", "alone", "out", "where", "when", "which", "who", "already"),
    *("is", "are", "was", "has", "have", "been", "says"),
}


def excepted(request: Request) -> Iterator[Piece]:
    """The words that stand nowhere else in the request."""
    english = Glossed(request.text).pieces
    text, starts = "", []
    for piece in english:
        starts.append(len(text))
        text += "x" * len(piece.text) if piece.quoted else piece.text
    for found in _EXCEPTING.finditer(text):
        places = [at for at, start in enumerate(starts) if start in range(*found.span(1)) and english[at].is_word]
        if _OF_ALL_THE_REST.isdisjoint(words_of(found[1])):
            clause = [request.pieces[at] for at in places if english[at].text.lower() not in _SAY_NOTHING]
            others = " ".join(word.text for word in request.words if word not in clause)
            yield from (word for word in clause if len(word.text) > 2 and not has_word(others, word))


def has_word(text: str, word: Piece) -> bool:
    return holds_all(words_of(text), telling_words(word.text), nearly_same_word)
