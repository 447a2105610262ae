"""Editors render what they are sent as Markdown. Through these, a file's text can show no image, link or HTML."""

import re

from sayso import escaping

_MARKUP = re.compile(r"[\\`*_\[\]<&|~#]")


def prose(text: str) -> str:
    """Works on any piece of a text as it does on the whole."""
    return _MARKUP.sub(r"\\\g<0>", escaping.prose(text)).replace("\n", "  \n")


def code(text: str) -> str:
    ticks = _ticks(text, 1)
    return f"{ticks} {escaping.one_line(text)} {ticks}"


def block(text: str, language: str = "text") -> str:
    ticks = _ticks(text, 3)
    return f"{ticks}{language}\n{escaping.lines(text)}\n{ticks}"


def message(text: str) -> str:
    """What is laid out with spaces keeps its layout."""
    return block(text) if "  " in text or "\t" in text else prose(text)


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
