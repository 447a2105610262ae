"""Plan files: a JSON list of calls."""

import json
from collections.abc import Mapping, Sequence

from pydantic import ValidationError

from saysod.errors import SaysoError
from saysod.storage import explain
from saysod.verbs.registry import VERBS
from saysod.verbs.verb import Verb

Plan = Sequence[Verb]


class Malformed(SaysoError):
    """A call that no verb accepts."""


def parse_plan(text: str, most_steps: int) -> Plan:
    try:
        calls = json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise Malformed(f"The plan is not valid JSON ({error}), so nothing was done.") from error
    if not isinstance(calls, list) or not calls:
        raise Malformed('A plan is a list of one or more calls, such as [{"verb": "trash", "files": ["old.txt"]}].')
    if len(calls) > most_steps:
        raise Malformed(f"The plan has {len(calls):,} steps, and the limit (the setting max_steps) is {most_steps:,}.")
    return [build_step(call, number) for number, call in enumerate(calls, 1)]


def build_step(call: object, number: int) -> Verb:
    if not isinstance(call, Mapping) or not isinstance(name := call.get("verb"), str):
        raise Malformed(f'Step {number} is not an object with a "verb", so nothing was done.')
    if name not in VERBS:
        raise Malformed(f"Step {number} calls {name!r}, which is not a verb. `sayso verbs` lists them.")
    try:
        return VERBS[name].model_validate({key: value for key, value in call.items() if key != "verb"})
    except ValidationError as error:
        raise Malformed(f"Step {number} ({name}) is not valid, so nothing was done. {explain(error)}.") from error


def as_calls(plan: Plan) -> list[dict[str, object]]:
    return [{"verb": step.verb, **step.model_dump(exclude_defaults=True)} for step in plan]


def schema_of(verb: type[Verb]) -> dict[str, object]:
    schema = verb.model_json_schema()
    if files := schema["properties"].get("files"):
        schema["properties"]["files"] = {"anyOf": [files, {"type": "array", "items": {"type": "string"}}]}
    schema["properties"] = {"verb": {"const": verb.verb}} | schema["properties"]
    return schema | {"required": ["verb", *schema.get("required", [])]}


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(members := dict(pairs)) < len(pairs):
        raise ValueError("an object has the same key twice")
    return members
