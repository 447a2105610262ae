"""Calls as the model writes them and a card shows them: move(kind="pdf", to="Archive"); trash(them)

A selector's conditions stand among the verb's own arguments, so the model can give each as the request mentions it.
"""

import ast
import json
from dataclasses import dataclass, field
from typing import Any

from saysod.selection.selector import Selector
from saysod.verbs.plans import Malformed, build_step
from saysod.verbs.registry import VERBS
from saysod.verbs.verb import Verb

_BARE_SUBJECTS = {"all": "all", "them": "previous"}


@dataclass(frozen=True)
class Call:
    verb: str
    arguments: dict[str, Any] = field(default_factory=dict)
    """With the subject under the selector's name for it."""

    def build(self, number: int = 1) -> Verb:
        call = {"verb": self.verb, **self.arguments}
        takes_files = self.verb in VERBS and "files" in VERBS[self.verb].model_fields
        if takes_files and (
            files := {name: call.pop(name) for name in self.arguments if name in Selector.model_fields}
        ):
            call["files"] = files
        return build_step(call, number)


def parse_calls(text: str) -> list[Call]:
    try:
        calls = [_call(statement) for statement in ast.parse(text.strip()).body]
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError) as error:
        raise Malformed(f"The model's reply is not a call ({error}), so nothing was done.") from error
    if not calls:
        raise Malformed("The model's reply is empty, so nothing was done.")
    return calls


def spellings(text: str) -> list[str]:
    """Each call of a valid reply, as it is written there."""
    return [ast.get_source_segment(text.strip(), statement) or "" for statement in ast.parse(text.strip()).body]


def _call(statement: ast.stmt) -> Call:
    match statement:
        case ast.Expr(ast.Call(ast.Name(verb), [] | [_] as subject, keywords)):
            arguments = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in keywords}
        case _:
            raise ValueError(ast.unparse(statement)[:80])
    if len(arguments) < len(keywords):
        raise ValueError("an argument is given twice")
    match subject:
        case [ast.Name(word)] if word in _BARE_SUBJECTS:
            return Call(verb, {_BARE_SUBJECTS[word]: True} | arguments)
        case [described]:
            return Call(verb, {"described": ast.literal_eval(described)} | arguments)
    return Call(verb, arguments)


def spell(value: object) -> str:
    if isinstance(value, list) and len(value) == 1:
        return spell(value[0])
    return str(value) if isinstance(value, bool) else json.dumps(value, ensure_ascii=False)


def show(step: Verb) -> str:
    arguments = step.model_dump(exclude_defaults=True, exclude={"request", "question"})
    files = arguments.pop("files", {})
    files.pop("at_hand", None)  # The card lists the very files.
    named = [*files.pop("paths", []), *files.pop("described", [])]
    subject = [spell(named)] if named else [word for word, name in _BARE_SUBJECTS.items() if files.pop(name, False)]
    keywords = [f"{name}={spell(value)}" for name, value in (files | arguments).items()]
    return f"{step.verb}({', '.join([*subject, *keywords])})"
