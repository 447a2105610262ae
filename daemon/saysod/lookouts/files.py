"""A rule as a file to keep or share. It holds neither a folder nor an Allow."""

import json
import textwrap
import tomllib
from typing import Any

import tomli_w
from pydantic import Field, ValidationError

from saysod.automations.rule import Rule
from saysod.errors import SaysoError
from saysod.storage import StoredDocument, explain
from saysod.wording import valid_unicode


class _RuleFile(StoredDocument):
    request: str = ""
    every: dict[str, Any] | None = None
    """Without it, the rule watches."""
    steps: list[dict[str, Any]] = Field(min_length=1)


def exported(rule: Rule) -> str:
    every = {"every": rule.schedule.model_dump(exclude_defaults=True)} if rule.schedule else {}
    text = tomli_w.dumps({"version": 1, "request": rule.request, **every, "steps": rule.steps})
    if valid_unicode(text) != text:
        raise SaysoError("This automation holds a name that is not UTF-8, which the file could not.")
    comment = "".join(letter if letter.isprintable() else " " for letter in rule.sentence)
    lines = textwrap.wrap(f"A Sayso automation: {comment}", 100)
    return "".join(f"# {line}\n" for line in lines) + text


def as_plan(content: bytes) -> str:
    """The plan that proposes the rule, with its card."""
    try:
        file = _RuleFile.model_validate(tomllib.loads(content.decode("utf-8-sig")))
        trigger = {**(file.every or {}), "verb": "whenever" if file.every is None else "every", "request": file.request}
        return json.dumps([trigger, *file.steps], default=str)
    except (ValueError, RecursionError) as error:
        cause = explain(error) if isinstance(error, ValidationError) else error
        raise SaysoError(f"That is not an automation file that this Sayso can read ({cause}).") from error
