"""Some pages of a PDF, as a verb's argument."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from saysod.forms import Form

_SPAN = re.compile(r" *([1-9][0-9]{0,5}) *(?:([-–]) *(?:([1-9][0-9]{0,5})|last)?)? *")


def spans_of(pages: str) -> list[tuple[int | None, int | None]]:
    """None stands for the last page."""
    spans: list[tuple[int | None, int | None]] = []
    for piece in pages.split(","):
        if piece.strip() == "last":
            spans.append((None, None))
            continue
        if not (span := _SPAN.fullmatch(piece)) or int(span[3] or span[1]) < int(span[1]):
            raise ValueError('must count upwards from 1, such as "2-4", "1,3" or "5-" for the rest')
        spans.append((int(span[1]), None if span[2] and not span[3] else int(span[3] or span[1])))
    return spans


def _checked(pages: str | None) -> str | None:
    if pages is not None:
        spans_of(pages)
    return pages


Pages = Annotated[
    str | None, Form.PAGES, AfterValidator(_checked), Field(description='Such as "2-4", "1,3", "5-" or "last"')
]
