"""How near each tool is to a request. This runs in the embedder's process, which keeps the tools' vectors."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from saysod.model.vectors import encoder
from saysod.progress import Progress

_vectors: dict[str, NDArray[np.float32]] = {}
_MOST_KEPT = 20_000


def nearness(folder: Path, request: str, texts: list[str], progress: Progress) -> list[float]:
    if len(_vectors) > _MOST_KEPT:
        _vectors.clear()
    new = list(set(texts) - _vectors.keys())
    asked, *vectors = encoder(folder).encode([request, *new], progress)
    _vectors.update(zip(new, vectors, strict=True))
    return [float(_vectors[text] @ asked) for text in texts]
