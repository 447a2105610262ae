"""A tool's JSON schema, cut down to what a prompt can show and a grammar can hold. Any JSON is safe to give it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from saysod.wording import valid_unicode

_DEEPEST = 6
_MOST_PARTS = 300
_MOST_CHOICES = 300
_SCALARS = {
    "string": r'/"([^"\\\x00-\x1f]|\\["\\nt])*"/',
    "date": r'/"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"/',
    "integer": "/-?(0|[1-9][0-9]{0,19})/",
    "number": r"/-?(0|[1-9][0-9]{0,19})(\.[0-9]{1,20})?([eE][+-]?[0-9]{1,2})?/",
    "boolean": "/true|false/",
}


@dataclass(frozen=True)
class Shape:
    kind: str = "any"
    """One of `_SCALARS`, or "array", "object" or "any"."""
    description: str = ""
    choices: tuple[Any, ...] = ()
    default: Any = None
    required: bool = True
    item: "Shape | None" = None
    members: Mapping[str, "Shape"] = field(default_factory=dict)


def shape_of(schema: Mapping[str, Any]) -> Shape:
    parts = iter(range(_MOST_PARTS))  # A few $refs can unfold into millions.

    def read(given: object, depth: int) -> Shape:
        if not isinstance(given, dict) or depth > _DEEPEST or next(parts, None) is None:
            return Shape()
        description = _typed(given, "description", str)
        if inner := _referred_to(given, schema):
            shape = read(inner, depth + 1)
            return replace(shape, description=description or shape.description, default=given.get("default"))
        kind, choices = _kind(given), [given["const"]] if "const" in given else _typed(given, "enum", list)
        required = _typed(given, "required", list)
        return Shape(
            kind,
            description,
            tuple(choice for choice in choices[:_MOST_CHOICES] if choice is not None),
            given.get("default"),
            item=read(given.get("items"), depth + 1) if kind == "array" else None,
            members={
                name: replace(read(member, depth + 1), required=name in required)
                for name, member in _typed(given, "properties", dict).items()
            },
        )

    return read(schema, 0)


def grammar_of(shape: Shape) -> str:
    """Every member comes up in its turn, and an optional one may be null. Left to itself, a small model skips some."""
    rules: list[str] = []

    def value(shape: Shape) -> str:
        if shape.choices:
            return f"({' | '.join(_literal(spelt(choice)) for choice in shape.choices)})"
        if shape.members:
            return " ".join(members(shape))
        if shape.item:
            item = value(shape.item)
            rules.append(f"{(name := f'item_{len(rules)}')}: {item}")
            return f'"[" ({name} (", " {name})*)? "]"'
        return {"object": "object", "any": "any"}.get(shape.kind, shape.kind.upper())

    def members(shape: Shape) -> Iterator[str]:
        for position, (name, member) in enumerate(shape.members.items()):
            yield _literal(f"{', ' if position else '{'}{spelt(name)}: ")
            yield value(member) if member.required else f'({value(member)} | "null")'
        yield '"}"'

    return "\n".join(
        [
            f"start: {value(shape)}",
            *rules,
            'any: STRING | NUMBER | BOOLEAN | object | "[" (any (", " any)*)? "]"',
            'object: "{" (STRING ": " any (", " STRING ": " any)*)? "}"',
            *(f"{kind.upper()}: {pattern}" for kind, pattern in _SCALARS.items()),
        ]
    )


def spelt(value: object) -> str:
    return valid_unicode(json.dumps(value, ensure_ascii=False))


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _typed(schema: Mapping[str, Any], key: str, kind: type) -> Any:
    return schema[key] if isinstance(schema.get(key), kind) else kind()


def _kind(schema: Mapping[str, Any]) -> str:
    named = [kind for kind in _typed(schema, "type", list) or [schema.get("type")] if kind != "null"]
    kind = next((kind for kind in named if kind in (*_SCALARS, "array", "object")), "any")
    return "date" if kind == "string" and schema.get("format") == "date" else str(kind)


def _referred_to(schema: Mapping[str, Any], root: Mapping[str, Any]) -> object:
    """What stands in for a $ref, or for several alternatives: the first that is not null."""
    if (reference := _typed(schema, "$ref", str)).startswith("#"):
        found: Any = root
        for step in reference.split("/")[1:]:
            found = found.get(step) if isinstance(found, dict) else None
        return found
    if "properties" in schema or "type" in schema:
        return None
    options = [option for key in ("anyOf", "oneOf", "allOf") for option in _typed(schema, key, list)]
    options = [option for option in options if isinstance(option, dict) and option.get("type") != "null"]
    if options and all("const" in option for option in options):
        return {"enum": [option["const"] for option in options]}
    return next(iter(options), None)
