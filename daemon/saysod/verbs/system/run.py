from typing import ClassVar

from pydantic import Field

from saysod.gate import never
from saysod.gate.policy import Group
from saysod.sandbox.running import Sandbox, require_shell
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.system.commands import answer_from, in_bash
from saysod.verbs.verb import Verb

_LONGEST_COMMAND = 30_000  # In UTF-8, that still fits into one argument of a program.


class Run(Verb):
    """Run a shell command in a sandbox, and propose what it changed."""

    verb = "run"
    group: ClassVar[Group | None] = Group.SHELL
    changes_files = True

    command: str = Field(max_length=_LONGEST_COMMAND, pattern=r"^\s*[^\s\x00][^\x00]*$")

    def check(self, rehearsal: Rehearsal) -> None:
        never.must_ask(self.command, rehearsal.gate.policy.relaxed, rehearsal.stage.scope.workspace)
        require_shell()

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage, before = rehearsal.stage, len(rehearsal.stage.log)
        rehearsal.gate.pass_command(self, self.command)
        rehearsal.progress.report("Running the command")
        answer = answer_from(rehearsal, Sandbox(stage).rehearse(in_bash(self.command)), "The command")
        touched = dict.fromkeys(entry for entry, _ in stage.log[before:])
        return Text(answer, [entry for entry in touched if not entry.gone and not entry.is_folder])
