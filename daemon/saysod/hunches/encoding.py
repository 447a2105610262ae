"""A vector for each piece of a text, from the MiniLM that tuning/ makes. This runs in the embedder's process."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path

import numpy as np

from saysod.hunches.convolution import Matrix
from saysod.hunches.glossary import Glossed
from saysod.hunches.request import Piece, Request
from saysod.model.vectors import Network, Vocabulary, unit, vocabulary
from saysod.progress import Progress

TUNED = Path(__file__).with_name("encoder.onnx")
MOST_TOKENS = 128
MOST_PIECES_BEFORE = 60

_TOKENS_AT_EACH_END = 3  # Of a long name or quotation.
_LAST_START = 500  # MiniLM knows 512 positions.


@dataclass
class Window:
    """As many of a text's pieces as the network reads at once."""

    tokens: list[int]
    marks: list[int] = field(default_factory=lambda: [0])
    """MiniLM knows no case, so a token is marked if its piece has a capital or is quoted."""
    starts: list[int] = field(default_factory=list)
    """Of the pieces, among the tokens."""

    def add(self, tokens: Sequence[int], is_marked: bool) -> None:
        self.starts.append(len(self.tokens))
        self.tokens += tokens
        self.marks += [int(is_marked)] * len(tokens)


class Windows:
    def __init__(self, known: Vocabulary) -> None:
        self._tokens = lru_cache(4096)(known.tokens)
        self._first, self._last = known.tokens("")

    def of(self, request: Request) -> list[Window]:
        windows = [Window([self._first])]
        for piece in request.visible:
            if len(windows[-1].tokens) + len(tokens := self._of_piece(piece.text)) >= MOST_TOKENS:
                windows.append(Window([self._first]))
            windows[-1].add(tokens, _is_marked(piece))
        return list(map(self._closed, windows))

    def followed_by(self, request: Glossed, pieces: Iterable[tuple[str, bool]]) -> Window:
        """The end of the request, and then as many further pieces as there is room for. Each may be marked."""
        kept = request.visible[-MOST_PIECES_BEFORE:]
        window = Window([self._first])
        for piece in kept:
            window.add(self._of_piece(piece.text), _is_marked(piece))
        window.add([self._last], False)
        for text, is_marked in takewhile(lambda _: len(window.tokens) < _LAST_START, pieces):
            english = (request.english_for(Piece(word, 0)) or word for word in text.split())
            window.add(self._of_piece(" ".join(english), _TOKENS_AT_EACH_END + 1), is_marked)
        return self._closed(window)

    def _of_piece(self, text: str, at_each_end: int = _TOKENS_AT_EACH_END) -> list[int]:
        tokens = self._tokens(text)[1:-1] or [self._last]
        del tokens[at_each_end:-at_each_end]
        return tokens

    def _closed(self, window: Window) -> Window:
        return Window([*window.tokens, self._last], [*window.marks, 0], window.starts)


def _is_marked(piece: Piece) -> bool:
    return piece.quoted or piece.text[0].isupper()


class PieceEncoder:
    def __init__(self, folder: Path) -> None:
        self._vocabulary = vocabulary(folder)
        self.windows = Windows(self._vocabulary)
        self.network = Network(TUNED)

    def encode(self, requests: Sequence[Request], progress: Progress) -> list[Matrix]:
        by_request = list(map(self.windows.of, requests))
        windows = [window for own in by_request for window in own]
        states = self.network.states([each.tokens for each in windows], progress, [each.marks for each in windows])
        vectors = {index: unit(np.add.reduceat(own[:-1], windows[index].starts)) for index, own in states}
        in_order = map(vectors.pop, range(len(windows)))
        return [np.vstack([next(in_order) for _ in own], dtype=np.float16) for own in by_request]

    def knows(self, word: str) -> bool:
        """As a whole. Most English words are one token, and a misspelt one is several."""
        return len(self._vocabulary.tokens(word)[1:-1]) <= 1


piece_encoder = cache(PieceEncoder)


@cache
def encoder_digest() -> str:
    with TUNED.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:8]
