"""The passages' vectors, a byte to a dimension. This runs in the embedder's process, and keeps nothing in memory."""

from pathlib import Path

import numpy as np

from saysod.memory.database import VECTOR_BYTES, VECTORS_IN_A_BLOCK, Among, put_vector, transaction
from saysod.model.vectors import encoder
from saysod.progress import Progress

# Hardly any dimension of a unit vector is beyond 127 / 400.
_SCALE = 400


def embed(folder: Path, path: Path, passages: dict[int, str], progress: Progress) -> None:
    vectors = encoder(folder).encode(list(passages.values()), progress)
    with transaction(path) as database:
        for passage, vector in zip(passages, (vectors * _SCALE).round().clip(-127, 127).astype(np.int8), strict=True):
            # One that was forgotten meanwhile must leave no vector.
            if database.execute("UPDATE passages SET has_vector = 1 WHERE id = ?", [passage]).rowcount:
                put_vector(database, passage, vector.tobytes())


def nearness(
    folder: Path, path: Path, question: str, among: Among, most: int, also: list[int], progress: Progress
) -> dict[int, float]:
    """The cosines of the nearest passages, and of those in `also`."""
    wanted = encoder(folder).encode([question], progress)[0] / _SCALE
    with transaction(path) as database:
        database.execute("BEGIN")
        last = max([database.execute("SELECT max(id) FROM passages").fetchone()[0] or 0, *also])
        cosines = np.zeros((last // VECTORS_IN_A_BLOCK + 1, VECTORS_IN_A_BLOCK), np.float32)
        allowed = np.arange(cosines.size)
        if narrowed := among.passages():
            allowed = np.fromiter((passage for (passage,) in database.execute(*narrowed)), np.int64)
        for block in np.unique(allowed // VECTORS_IN_A_BLOCK).tolist():
            for (stored,) in database.execute("SELECT bytes FROM vectors WHERE block = ?", [block]):
                cosines[block] = np.frombuffer(stored, np.int8).reshape(-1, VECTOR_BYTES).astype(np.float32) @ wanted
    flat = cosines.ravel()
    nearest = allowed[np.argsort(flat[allowed], kind="stable")[-most:]]
    return {passage: float(flat[passage]) for passage in [*nearest.tolist(), *also]}
