"""Bytes to text, the same way for reading, editing and diffs."""

from charset_normalizer import CharsetMatch, from_bytes

# Offered every code page, the detector takes Western files with a few accents for rarer ones.
_USUAL_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251"]


def decode(data: bytes, any_encoding: bool = False) -> CharsetMatch | None:
    """None for binary data."""
    match = from_bytes(data, cp_isolation=None if any_encoding else _USUAL_ENCODINGS).best()
    return None if match is None or "\0" in str(match) else match
