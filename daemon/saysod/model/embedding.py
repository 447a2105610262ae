"""How near texts are in meaning. The embedder has a child process of its own, so it never waits for the model."""

from collections.abc import Sequence
from typing import Any

from saysod.catalogue.library import Library
from saysod.child import Child, Limits
from saysod.progress import Progress

_UNLOAD_AFTER_SECONDS = 30 * 60


class Embedder:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._child = Child(_UNLOAD_AFTER_SECONDS, keeps_state=True)

    def similarities(self, query: str, texts: Sequence[str], progress: Progress) -> list[float]:
        cosines: list[float] = self.run("saysod.model.vectors:similarities", query, list(texts), progress=progress)
        return cosines

    def run(self, function: str, *arguments: object, progress: Progress) -> Any:
        """Calls `function(the embedder's folder, *arguments, progress)` in its process."""
        folder = self._library.embedder()
        return self._child.call(
            function, folder, *arguments, progress, limits=Limits(), progress=progress, activity="The embedder"
        )
