"""A server's request for values, as a question card."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from saysod.gate.cards import Enquiry, FieldKind, FieldValue, FormField

Enquire = Callable[[Enquiry], dict[str, FieldValue]]

_MOST_FIELDS = 30
_MOST_CHOICES = 200
_LONGEST_QUESTION = 2000
_LONGEST_LABEL = 200
_KINDS = {"number": FieldKind.NUMBER, "integer": FieldKind.INTEGER, "boolean": FieldKind.BOOLEAN}
_BOUNDS = {"minimum": "at least {}", "maximum": "at most {}", "format": "{}"}


class Form:
    """Raises ValueError if no card could show it."""

    def __init__(self, server: str, question: str, schema: Mapping[str, Any]) -> None:
        try:
            properties, required = dict(schema.get("properties", {})), list(schema.get("required", []))
            self._values = {name: _choices(each.get("items", each)) for name, each in properties.items()}
            fields = tuple(self._field(name, each, name in required) for name, each in properties.items())
        except (AttributeError, KeyError, TypeError) as error:
            raise ValueError("The form's schema is malformed") from error
        if len(fields) > _MOST_FIELDS or any(len(field.choices) > _MOST_CHOICES for field in fields):
            raise ValueError("The form is too large")
        self._enquiry = Enquiry(server, question[:_LONGEST_QUESTION], fields)

    def fill(self, enquire: Enquire) -> dict[str, Any]:
        """The user picks a choice by its title, and the server gets its value."""
        content: dict[str, Any] = {}
        for name, given in enquire(self._enquiry).items():
            values = self._values[name]
            content[name] = [values[each] for each in given] if isinstance(given, list) else values.get(given, given)
        return content

    def _field(self, name: str, schema: Mapping[str, Any], required: bool) -> FormField:
        values, kind = self._values[name], _KINDS.get(schema.get("type", ""), FieldKind.TEXT)
        if values:
            kind = FieldKind.CHOICES if "items" in schema else FieldKind.CHOICE
        bounds = (wording.format(schema[key]) for key, wording in _BOUNDS.items() if key in schema)
        hint = "; ".join(filter(None, [schema.get("description"), *bounds]))
        field = FormField(name, _label(schema.get("title") or name), kind, _label(hint), tuple(values), required)
        titles = {str(value): title for title, value in values.items()}
        given = schema.get("default")
        defaults = [] if given is None else given if isinstance(given, list) else [given]
        spelt = (str(each).lower() if isinstance(each, bool) else str(each) for each in defaults)
        default = "\n".join(titles.get(each, each) for each in spelt)
        with suppress(ValueError):  # A default that does not fit would be an answer that the user cannot leave out.
            field.value(default)
            return replace(field, default=default)
        return field


def _choices(schema: Mapping[str, Any]) -> dict[Any, Any]:
    """Values, by their titles."""
    options = schema.get("oneOf") or schema.get("anyOf") or []
    values = schema.get("enum") or [option["const"] for option in options]
    titles = schema.get("enumNames") or [option.get("title", option["const"]) for option in options] or values
    by_title = dict(zip(map(_label, titles), values, strict=True))
    return by_title if len(by_title) == len(values) else {_label(value): value for value in values}


def _label(text: object) -> str:
    return " ".join(str(text).split())[:_LONGEST_LABEL]
