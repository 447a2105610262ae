"""Bytes to text, the same way for reading, editing and diffs."""

from charset_normalizer import CharsetMatch, from_bytes

# Offered every code page, the detector takes Western files with a few accents for rarer ones.
_USUAL_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251"]


def decode(data: bytes, any_encoding: bool = False) -> CharsetMatch | None:
    """None for binary data. What is valid UTF-8 is UTF-8, though the detector may rank a code page higher."""
    matches = from_bytes(data, cp_isolation=None if any_encoding else _USUAL_ENCODINGS)
    texts = [match for match in matches if "\0" not in str(match)]
    return min(texts, key=_doubt, default=None)


def _doubt(match: CharsetMatch) -> tuple[bool, float, bool]:
    return "utf_8" not in match.could_be_from_charset, match.chaos - match.coherence, match.encoding != "cp1252"
