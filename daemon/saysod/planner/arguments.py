"""What the model may write for each verb, derived from the verbs' declarations."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, get_args, get_origin

from pydantic import BaseModel

from saysod.forms import Form
from saysod.selection.selector import RANKS, Selector
from saysod.selection.templates import placeholders_in
from saysod.verbs.registry import VERBS

CORRECTION = "instead"
"""Not a verb: its arguments change the calls of the request before."""
ONLY_TALK = ("ask", "cannot", "help")
SEPARATORS = " _-./"
SIGNS = ("+", "-", "*", "/", "**")


@dataclass(frozen=True)
class Argument:
    name: str
    form: Form | type[bool] | type[int] | tuple[str, ...]
    """A tuple lists its choices."""
    several: bool
    required: bool
    selects: bool
    """It belongs to the verb's selector."""

    @property
    def role(self) -> str:
        """Arguments that a request words alike have the same."""
        return {"described": "named", "into": "to", "among": "to", "listed": "using", "unlisted": "using"}.get(
            self.name, self.name
        )

    @property
    def is_chosen(self) -> bool:
        return isinstance(self.form, tuple) or self.form is Form.KIND

    @property
    def is_copied(self) -> bool:
        return self.form in (Form.WORDS, Form.TEXT, Form.PIECE, Form.FOLDER, Form.TEMPLATE)

    def choices_in(self, value: object) -> list[object]:
        """What the request decides about a value, beyond the words and figures that are copied."""
        if self.form is Form.ARITHMETIC:
            return [sign for sign in str(value).split() if sign in SIGNS]
        return [value] if self.is_chosen or (self.name in RANKS and value == 1) else []

    def placeholders_in(self, value: object) -> list[str]:
        return placeholders_in(str(value)) if self.form is Form.TEMPLATE else []

    def literals_in(self, value: object) -> list[str]:
        """The parts of a value that must stand in the request."""
        if self.placeholders_in(value):
            parts = [part.strip(SEPARATORS) for part in re.split(r"\{[^{}]*\}", str(value))]
        else:
            parts = [str(value)] if self.is_copied else []
        return [part for part in parts if part.strip(SEPARATORS)]


@cache
def arguments_of(verb: str) -> Mapping[str, Argument]:
    if verb == CORRECTION:
        changeable = (
            argument for name in ("organise", "rename", "convert", "move") for argument in arguments_of(name).values()
        )
        return {argument.name: replace(argument, required=False) for argument in changeable}
    if verb not in VERBS:
        return {}
    arguments = list(_declared(VERBS[verb], selects=False))
    if "files" in VERBS[verb].model_fields:
        arguments += _declared(Selector, selects=True)
    planned = (argument for argument in arguments if argument.form not in (Form.REQUEST, Form.UNPLANNED))
    return {argument.name: argument for argument in planned if argument.name not in ("files", "paths")}


@cache
def takers_of_the_request(verb: str) -> list[Argument]:
    return (
        [argument for argument in _declared(VERBS[verb], False) if argument.form is Form.REQUEST]
        if verb in VERBS
        else []
    )


def takes_a_question(verb: str) -> bool:
    return bool(takers_of_the_request(verb)) and not VERBS[verb].changes_files


def needs_files(verb: str) -> bool:
    return verb in VERBS and "files" in VERBS[verb].model_fields and VERBS[verb].model_fields["files"].is_required()


def _declared(model: type[BaseModel], selects: bool) -> Iterator[Argument]:
    for name, field in model.model_fields.items():
        parts = [*field.metadata, *_parts(field.annotation)]
        forms: list[Form | type[bool] | type[int] | tuple[str, ...]] = [
            *(part for part in parts if isinstance(part, Form)),
            *(get_args(part) for part in parts if get_origin(part) is Literal),
            *(part for part in parts if part in (bool, int)),
            Form.WORDS,
        ]
        several = any(get_origin(part) is list for part in parts)
        yield Argument(name, forms[0], several, field.is_required(), selects)


def _parts(annotation: object) -> Iterator[object]:
    yield annotation
    for part in get_args(annotation):
        yield from _parts(part)
