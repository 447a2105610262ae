"""Sayso's verbs as JSON tools, short enough for them all to fit a small model's context."""

from typing import Any

from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.selection.templates import PLACEHOLDERS
from saysod.verbs.registry import VERBS
from saysod.verbs.verb import Verb

_GROUPS = (Group.FILES, Group.DOCUMENTS, Group.QR_CODES, Group.SHELL)
_OFFERED = {name: verb for name, verb in VERBS.items() if verb.group in _GROUPS and not verb.leads}
# A selector's schema in each tool would overflow the context. The model is shown the files, and can name them.
_FILES = {"type": "array", "description": "Paths or globs"}
_TEMPLATES = {("rename", "to"), ("organise", "by")}


def tools() -> list[dict[str, Any]]:
    return [{"type": "function", "function": _function(verb)} for verb in _OFFERED.values()]


def as_step(name: str, arguments: dict[str, Any], request: str) -> dict[str, Any]:
    """A step of a plan. As under the planner, the model need not copy the request into a verb that takes it."""
    filled = dict.fromkeys(_taking_the_request(_OFFERED[name]), request) if name in _OFFERED else {}
    return filled | {key: value for key, value in arguments.items() if value not in (None, [])} | {"verb": name}


def _function(verb: type[Verb]) -> dict[str, Any]:
    schema, filled = verb.model_json_schema(), _taking_the_request(verb)
    properties = {name: _compact(verb, name, own) for name, own in schema["properties"].items() if name not in filled}
    parameters = {"type": "object", "properties": properties}
    if required := [name for name in schema.get("required", []) if name in properties]:
        parameters["required"] = required
    return {"name": verb.verb, "description": verb.description(), "parameters": parameters}


def _compact(verb: type[Verb], name: str, schema: dict[str, Any]) -> dict[str, Any]:
    if name == "files":
        return _FILES
    whole = schema.get("anyOf", [{}])[0] | schema
    if (verb.verb, name) in _TEMPLATES:
        placeholders = " ".join(f"{{{each}}}" for each in PLACEHOLDERS)
        whole["description"] = f"{whole.get('description', 'A template')}. May hold {placeholders}"
    return {key: whole[key] for key in ("enum" if "enum" in whole else "type", "description") if key in whole}


def _taking_the_request(verb: type[Verb]) -> list[str]:
    return [name for name, field in verb.model_fields.items() if Form.REQUEST in field.metadata]
