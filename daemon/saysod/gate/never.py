"""The never-do list. It spares the user a card for what they would regret; what confines a command is the sandbox."""

import os
import re
import shlex
import tomllib
import unicodedata
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files

from saysod.errors import Refusal
from saysod.workspace.scope import within

_SEPARATORS = ";|&()`\n"
_SHELLS = {"sh", "bash", "dash", "zsh"}
# Words that come before the program: wrappers, the shell's keywords, their options and variables.
_PRELUDE = re.compile(r"sudo|doas|env|exec|command|nohup|nice|time|timeout|xargs|if|then|else|do|[{!]|-.*|\d+|\w+=.*")


@dataclass(frozen=True)
class NeverRule:
    name: str
    description: str
    commands: list[str]
    names: list[str]


_STORED = tomllib.loads(files("saysod.gate").joinpath("never.toml").read_text())
NEVER = {name: NeverRule(name, **rule) for name, rule in _STORED.items() if name != "version"}


def must_ask(command: str, relaxed: Container[str], workspace: str | None = None) -> bool:
    """Whether the command is on the list under a relaxed entry. Under any other, it is refused."""
    actions = list(_actions(command, workspace))
    listed = [
        rule
        for rule in NEVER.values()
        if any(re.match(pattern, action, re.I) for pattern in rule.commands for action in actions)
    ]
    return _judge(listed, relaxed, "the command was not run")


def must_ask_for(name: str, relaxed: Container[str], consequence: str) -> bool:
    """The same for an action known by its name, such as a tool's or a button's. `consequence` words the refusal."""
    return _judge(rules_for(name), relaxed, consequence)


def rules_for(name: str) -> list[NeverRule]:
    words = _as_words(name)
    return [rule for rule in NEVER.values() if any(re.search(rf"\b(?:{each})\b", words) for each in rule.names)]


def _judge(listed: list[NeverRule], relaxed: Container[str], consequence: str) -> bool:
    for rule in listed:
        if rule.name not in relaxed:
            raise Refusal(
                f"{rule.description} is on the never-do list, so {consequence}. "
                f"`sayso policy relax {rule.name}` has Sayso ask instead."
            )
    return bool(listed)


def _as_words(name: str) -> str:
    """So that createPayment, create_payment and "Create payment…" are all the same."""
    letters = (each for each in unicodedata.normalize("NFKD", name) if unicodedata.category(each) not in ("Mn", "Cf"))
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", "".join(letters))
    return " ".join(re.findall(r"[^\W_]+", apart.casefold()))


def _actions(command: str, workspace: str | None) -> Iterator[str]:
    """Each program that the command starts, by its bare name, with its arguments."""
    for words in _simple_commands(command):
        while words and _PRELUDE.fullmatch(words[0]):
            del words[0]
        if not words:
            continue
        program, *arguments = os.path.basename(words[0]), *words[1:]
        if program in _SHELLS and "-c" in arguments[:-1]:
            yield from _actions(arguments[arguments.index("-c") + 1], workspace)
        yield " ".join([program, *(_plainly(argument, workspace) for argument in arguments)])


def _simple_commands(command: str) -> list[list[str]]:
    lexer = shlex.shlex(command, posix=True, punctuation_chars=f"{_SEPARATORS}<>")
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = " \t\r", True, ""
    commands: list[list[str]] = [[]]
    with suppress(ValueError):  # At an open quote, the shell stops too.
        for word in lexer:
            if word and not word.strip(_SEPARATORS):
                commands.append([])
            else:
                commands[-1].append(word)
    return commands


def _plainly(argument: str, workspace: str | None) -> str:
    """As one word, and relative if it is a path in the workspace."""
    if workspace and within(path := os.path.normpath(argument), workspace):
        argument = os.path.relpath(path, workspace)
    return re.sub(r"\s", "_", argument)
