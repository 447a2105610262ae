"""Where an argument's value may come from when the model writes it. A plan file is not bound by these."""

from enum import Enum, auto
from typing import Annotated, TypeVar

from pydantic import BeforeValidator

Item = TypeVar("Item")


class Form(Enum):
    WORDS = auto()
    """A run of the request's own words. Any string without a form has this one."""
    TEXT = auto()
    """Words, or nothing."""
    PIECE = auto()
    """Of a name: words, a separator, or nothing."""
    FOLDER = auto()
    """Words, or "." for the top of the workspace."""
    TEMPLATE = auto()
    """Words mixed with placeholders."""
    KIND = auto()
    EXTENSION = auto()
    PARTNER = auto()
    """An extension, or a kind of media."""
    SIZE = auto()
    AGE = auto()
    PERIOD = auto()
    LENGTH = auto()
    """Such as "2 pages"."""
    PAGES = auto()
    ARITHMETIC = auto()
    REQUEST = auto()
    """The whole request, which the planner fills in."""
    UNPLANNED = auto()
    """For plan files only."""


Several = Annotated[list[Item], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
"""A list, which may be written as its one item."""
