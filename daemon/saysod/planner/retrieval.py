from saysod.catalogue.library import Library


class Retriever:
    def __init__(self, library: Library) -> None:
        self._library = library
