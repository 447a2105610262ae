"""How near texts are in meaning. The embedder has a child process of its own, so it never waits for the model."""

from collections.abc import Sequence

from saysod.catalogue.library import Library
from saysod.child import Child, Limits
from saysod.progress import Progress

_UNLOAD_AFTER_SECONDS = 30 * 60


class Embedder:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._child = Child(_UNLOAD_AFTER_SECONDS, keeps_state=True)

    def similarities(self, query: str, texts: Sequence[str], progress: Progress, keep: bool = False) -> list[float]:
        """Cosines. With `keep`, the texts' vectors are stored beside the embedder, so it is not for users' text."""
        arguments = self._library.embedder(), query, list(texts), keep, progress
        found: list[float] = self._child.call(
            "saysod.model.vectors:similarities", *arguments, limits=Limits(), progress=progress, activity="The embedder"
        )
        return found
