"""Sentence vectors from MiniLM. This runs in the child process."""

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


class Encoder:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = usable_cores()
        # Threads that spin while idle would take the cores from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def encode(self, texts: list[str], progress: Progress) -> NDArray[np.float32]:
        encoded = [self._tokenizer.encode(valid_unicode(text), padding=None, truncation=None) for text in texts]
        tokens = [list(encoding.ids)[:_MOST_TOKENS] for encoding in encoded]
        by_length = sorted(range(len(texts)), key=lambda index: len(tokens[index]))
        vectors: dict[int, NDArray[np.float32]] = {}
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            if start:
                progress.report("Indexing", start, len(texts))
            batch = by_length[start : start + _TEXTS_AT_ONCE]
            vectors.update(zip(batch, self._pooled([tokens[index] for index in batch]), strict=True))
        return np.array([vectors[index] for index in range(len(texts))], np.float32)

    def _pooled(self, batch: list[list[int]]) -> NDArray[np.float32]:
        ids = np.array([row + [0] * (len(batch[-1]) - len(row)) for row in batch], np.int64)
        mask = (ids != 0).astype(np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        sums = (self._session.run(None, inputs)[0] * mask[:, :, None]).sum(axis=1)
        unit: NDArray[np.float32] = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        return unit


encoder = cache(Encoder)
