"""Sentence vectors from MiniLM. This runs in the child process."""

import ctypes
from collections.abc import Iterator, Sequence
from functools import cache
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


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def tokens(self, text: str) -> list[int]:
        """The first and the last are the same for every text."""
        return list(self._tokenizer.encode(valid_unicode(text), padding=None, truncation=None).ids)


class Network:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = usable_cores()
        # Threads that spin while idle would take the cores from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.add_session_config_entry("session.disable_prepacking", "1")  # It keeps the weights twice.
        options.enable_mem_pattern = False  # Each batch has another shape.
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        ctypes.CDLL(None).malloc_trim(0)  # Gives back what parsing the file took.

    def states(
        self, texts: Sequence[list[int]], progress: Progress, types: Sequence[list[int]] = ()
    ) -> Iterator[tuple[int, NDArray[np.float32]]]:
        """Each text's position and a vector for each of its tokens. Texts of like length go together."""
        by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            if start:
                progress.report("Indexing", start, len(texts))
            batch = by_length[start : start + _TEXTS_AT_ONCE]
            ids = _padded([texts[index] for index in batch])
            type_ids = _padded([types[index] for index in batch]) if types else np.zeros_like(ids)
            inputs = {"input_ids": ids, "attention_mask": ids.clip(0, 1), "token_type_ids": type_ids}
            for index, states in zip(batch, self._session.run(None, inputs)[0], strict=True):
                yield index, states[: len(texts[index])]


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder / "model.onnx")
        self._vocabulary = vocabulary(folder)

    def encode(self, texts: list[str], progress: Progress) -> NDArray[np.float32]:
        states = self._network.states([self._vocabulary.tokens(text)[:_MOST_TOKENS] for text in texts], progress)
        vectors = {index: own.sum(axis=0) for index, own in states}
        return unit(np.array([vectors[index] for index in range(len(texts))]))


def _padded(rows: Sequence[list[int]]) -> NDArray[np.int64]:
    return np.array([row + [0] * (len(rows[-1]) - len(row)) for row in rows], np.int64)


def unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    scaled: NDArray[np.float32] = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-6)
    return scaled


vocabulary = cache(Vocabulary)
encoder = cache(Encoder)
