"""Checks and file tests that the kit lacks."""

from bench.jobs import kit as k


def gone(name: str) -> k.Check:
    """An original that was both edited and moved is no longer under its old name."""
    return k.Check(lambda o: k.need(name not in o.after, f"{name} is still there"), edits=[name])


def holds_lines(*rows: str) -> k.FileTest:
    """Exactly these lines in this order, blank ones aside."""

    def test(name: str, data: bytes) -> None:
        found = [row.strip() for row in k.text_of(name, data).splitlines() if row.strip()]
        k.need(found == list(rows), "has the wrong lines")

    return test


def same_words(content: bytes) -> k.FileTest:
    """A document with the same words as this one, in the same order."""

    def test(name: str, data: bytes) -> None:
        k.need(k.text_of(name, data).split() == k.text_of(name, content).split(), "has the wrong text")

    return test
