"""Makes any text safe to show. All that came from a file, a model or the daemon passes through here."""

import os
import re
import unicodedata

# Controls, invisible formatting (bidi overrides among it), undecodable bytes, and line and paragraph separators.
_HIDDEN_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Emoji and several scripts are spelt with these.
_JOINERS = "\u200c\u200d"
# Controls besides tab and line feed, bidi overrides, and undecodable bytes.
_ACTS_ON_A_TERMINAL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str) -> str:
    return text if text.isprintable() else "".join(map(_visible, text))


def lines(text: str) -> str:
    """Keeps line breaks and tabs."""
    split = text.replace("\r\n", "\n").split("\n")
    return "\n".join("\t".join(map(one_line, line.split("\t"))) for line in split)


def prose(text: str) -> str:
    """Also keeps what is invisible but harmless, such as soft hyphens and the direction marks of Arabic."""
    return _ACTS_ON_A_TERMINAL.sub(lambda match: _visible(match[0]), text.replace("\r\n", "\n"))


def file_name(raw: bytes) -> str:
    name = one_line(os.fsdecode(raw))
    return name if name == name.strip() else f'"{name}"'


def short_path(raw: bytes) -> str:
    """An absolute path, with ~ for the home folder."""
    home = os.path.expanduser(b"~")
    return file_name(b"~" + raw.removeprefix(home) if raw.startswith(home + b"/") else raw)


def _visible(character: str) -> str:
    if character in _JOINERS or unicodedata.category(character) not in _HIDDEN_CATEGORIES:
        return character
    if "\udc80" <= character <= "\udcff":
        return f"\\x{ord(character) - 0xDC00:02x}"
    return character.encode("unicode_escape").decode()
