"""A vector for each piece of a text, from the MiniLM that tuning/ makes. This runs in the embedder's process."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from saysod.hunches.convolution import Matrix
from saysod.hunches.request import Request
from saysod.model.vectors import Network, Vocabulary, unit, vocabulary
from saysod.progress import Progress

TUNED = Path(__file__).with_name("encoder.onnx")
MOST_TOKENS = 128

_TOKENS_AT_EACH_END = 3  # Of a long name or quotation.


@dataclass
class Window:
    """As many of a text's pieces as the network reads at once."""

    tokens: list[int]
    marks: list[int] = field(default_factory=lambda: [0])
    """MiniLM knows no case, so a token is marked if its piece has a capital or is quoted."""
    starts: list[int] = field(default_factory=list)
    """Of the pieces, among the tokens."""


class Windows:
    def __init__(self, known: Vocabulary) -> None:
        self._tokens = lru_cache(4096)(known.tokens)
        self._first, self._last = known.tokens("")

    def of(self, request: Request) -> list[Window]:
        windows = [Window([self._first])]
        for piece in request.visible:
            tokens = self._tokens(piece.text)[1:-1] or [self._last]
            del tokens[_TOKENS_AT_EACH_END:-_TOKENS_AT_EACH_END]
            if len(windows[-1].tokens) + len(tokens) >= MOST_TOKENS:
                windows.append(Window([self._first]))
            windows[-1].starts.append(len(windows[-1].tokens))
            windows[-1].tokens += tokens
            windows[-1].marks += [int(piece.quoted or piece.text[0].isupper())] * len(tokens)
        return [Window([*each.tokens, self._last], [*each.marks, 0], each.starts) for each in windows]


class PieceEncoder:
    def __init__(self, folder: Path) -> None:
        self._vocabulary = vocabulary(folder)
        self._windows = Windows(self._vocabulary)
        self._network = Network(TUNED)

    def encode(self, requests: Sequence[Request], progress: Progress) -> list[Matrix]:
        by_request = list(map(self._windows.of, requests))
        windows = [window for own in by_request for window in own]
        states = self._network.states([each.tokens for each in windows], progress, [each.marks for each in windows])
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
