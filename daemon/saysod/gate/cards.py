"""What a card can ask, apart from a plan's changes to files."""

import hashlib
import json
import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum

from saysod.errors import SaysoError

FieldValue = str | float | bool | list[str]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


@dataclass(frozen=True)
class Command:
    text: str

    @property
    def digest(self) -> str:
        return _digest(self.text)


@dataclass(frozen=True)
class Action:
    """Something beyond the files, which cannot be undone."""

    summary: str
    details: tuple[tuple[str, str], ...] = ()
    """Labels and texts: all that would be sent, typed or clicked."""
    picture_png: bytes = b""

    @property
    def digest(self) -> str:
        return _digest(json.dumps([self.summary, self.details]))


class FieldKind(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    INTEGER = "integer"
    BOOLEAN = "boolean"
    CHOICE = "choice"
    CHOICES = "choices"


@dataclass(frozen=True)
class FormField:
    name: str
    title: str
    kind: FieldKind = FieldKind.TEXT
    description: str = ""
    choices: tuple[str, ...] = ()
    required: bool = False
    default: str = ""

    def value(self, typed: str) -> FieldValue:
        """Raises ValueError."""
        match self.kind:
            case FieldKind.TEXT:
                return typed
            case FieldKind.INTEGER:
                return int(typed)
            case FieldKind.NUMBER if math.isfinite(number := float(typed)):
                return number
            case FieldKind.BOOLEAN if typed in ("true", "false"):
                return typed == "true"
            case FieldKind.CHOICE if typed in self.choices:
                return typed
            case FieldKind.CHOICES if set(typed.splitlines()) <= set(self.choices):
                return typed.splitlines()
        raise ValueError(typed)

    @property
    def wanted(self) -> str:
        choices = ", ".join(self.choices)
        return {
            FieldKind.INTEGER: "a whole number",
            FieldKind.NUMBER: "a number",
            FieldKind.BOOLEAN: "true or false",
            FieldKind.CHOICE: f"one of {choices}",
            FieldKind.CHOICES: f"some of {choices}",
        }.get(self.kind, "some text")


@dataclass(frozen=True)
class Enquiry:
    """A question for the user from something other than Sayso."""

    asker: str
    question: str
    fields: tuple[FormField, ...] = ()

    @property
    def digest(self) -> str:
        return _digest(json.dumps(asdict(self)))

    def values(self, typed: Mapping[str, str]) -> dict[str, FieldValue]:
        values = {}
        for field in self.fields:
            if text := typed.get(field.name, field.default):
                try:
                    values[field.name] = field.value(text)
                except ValueError:
                    raise SaysoError(f"{field.title} must be {field.wanted}.") from None
            elif field.required:
                raise SaysoError(f"{field.title} is needed.")
        return values
