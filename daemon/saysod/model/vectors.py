"""Sentence vectors from MiniLM. This runs in the child process."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, chain, pairwise
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from saysod.catalogue.hardware import usable_cores
from saysod.progress import Progress
from saysod.wording import valid_unicode

_MOST_TOKENS = 160
_TEXTS_AT_ONCE = 32


def similarities(folder: Path, query: str, texts: list[str], progress: Progress) -> list[float]:
    vectors = encoder(folder).encode([query, *texts], progress)
    return [float(cosine) for cosine in vectors[1:] @ vectors[0]]


class Encoder:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = usable_cores()
        # Threads that spin while idle would take the cores from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def encode(self, texts: list[str], progress: Progress) -> NDArray[np.float32]:
        states = self._states([self._tokens(text)[:_MOST_TOKENS] for text in texts], progress)
        vectors = {index: own.sum(axis=0) for index, own in states}
        return unit(np.array([vectors[index] for index in range(len(texts))]))

    def encode_parts(self, texts: list[list[str]], progress: Progress) -> list[NDArray[np.float32]]:
        """For each text, given in parts: the vector of each part in its context."""
        first, last = self._tokens("")
        parts = [[self._tokens(part)[1:-1] for part in text] for text in texts]
        joined = [[first, *chain(*own), last][:_MOST_TOKENS] for own in parts]
        vectors = {}
        for index, states in self._states(joined, progress):
            spans = pairwise(accumulate(map(len, parts[index]), initial=1))
            vectors[index] = unit(np.array([states[start:end].sum(axis=0) for start, end in spans]))
        return [vectors[index] for index in range(len(texts))]

    def knows(self, word: str) -> bool:
        """As a whole. Most English words are one token, and a misspelt one is several."""
        return len(self._tokens(word)[1:-1]) <= 1

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(valid_unicode(text), padding=None, truncation=None).ids)

    def _states(self, texts: list[list[int]], progress: Progress) -> Iterator[tuple[int, NDArray[np.float32]]]:
        """Each text's position and a vector for each of its tokens. Texts of like length go together."""
        by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            if start:
                progress.report("Indexing", start, len(texts))
            batch = by_length[start : start + _TEXTS_AT_ONCE]
            ids = np.array(
                [texts[index] + [0] * (len(texts[batch[-1]]) - len(texts[index])) for index in batch], np.int64
            )
            inputs = {"input_ids": ids, "attention_mask": ids.clip(0, 1), "token_type_ids": np.zeros_like(ids)}
            for index, states in zip(batch, self._session.run(None, inputs)[0], strict=True):
                yield index, states[: len(texts[index])]


def unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    scaled: NDArray[np.float32] = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-6)
    return scaled


encoder = cache(Encoder)
