from saysod.model.embedding import Embedder


class Retriever:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
