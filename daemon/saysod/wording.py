"""Small pieces of the sentences that users read."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], most: int = 5, last: str = "and") -> str:
    """Such as "a, b and c", or "a, b and 7 more"."""
    shown = list(items) if len(items) <= most else [*items[:most], f"{len(items) - most:,} more"]
    return f" {last} ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def one_line(text: str) -> str:
    """A line break in a file's name must not start a line of its own in a message."""
    return text.replace("\n", "\\n")


def size_in_words(size: int) -> str:
    for unit, scale in (("TB", 10**12), ("GB", 10**9), ("MB", 10**6), ("kB", 10**3)):
        if size >= scale:
            return f"{size / scale:.1f} {unit}"
    return counted(size, "byte")


def valid_unicode(text: str) -> str:
    """Spell out the bytes of a file name that are not UTF-8, which no message or protocol can carry."""
    try:
        return text.encode(errors="surrogateescape").decode(errors="backslashreplace")
    except UnicodeEncodeError:
        return text.encode(errors="backslashreplace").decode()
