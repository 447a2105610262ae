import shlex
from typing import Annotated, ClassVar

from pydantic import AfterValidator

from saysod.decoding import decode
from saysod.gate.policy import Group
from saysod.sandbox.running import Sandbox, require_shell
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.system.commands import answer_from, in_bash
from saysod.verbs.system.faults import Fault
from saysod.verbs.system.mending import Trial
from saysod.verbs.system.scripts import command_for, edited_files, one_script
from saysod.verbs.verb import Verb
from saysod.workspace.tree import Entry

_MOST_QUOTED = 3
_LONGEST_QUOTED = 400


def _splittable(arguments: str) -> str:
    if "\0" in arguments:
        raise ValueError("cannot hold a NUL character")
    shlex.split(arguments)
    return arguments


class RunScript(Verb):
    """Run a script in a sandbox, and propose what it changed."""

    verb = "run_script"
    group: ClassVar[Group | None] = Group.SHELL
    changes_files = True

    files: Selector
    arguments: Annotated[str, AfterValidator(_splittable)] = ""

    def check(self, rehearsal: Rehearsal) -> None:
        super().check(rehearsal)
        require_shell()

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage, script = rehearsal.stage, one_script(rehearsal, self.files)
        command = command_for(stage, script, shlex.split(self.arguments))
        rehearsal.gate.pass_command(self, command)
        rehearsal.progress.report(f"Running {script.name}")
        unedited, before = edited_files(stage).get(script), len(stage.log)
        run = Sandbox(stage).rehearse(in_bash(command))
        # This run stands in for the check that an edit earlier in the plan would have had.
        if not run.ok and rehearsal.from_words and unedited and (fault := Fault.of(run, script.name)):
            Trial(rehearsal, script, command).mend(fault, unedited)
            before = len(stage.log)
            run = Sandbox(stage).rehearse(in_bash(command))
        answer = answer_from(rehearsal, run, script.path)
        _quote(rehearsal, list(dict.fromkeys(entry for entry, _ in stage.log[before:] if entry.blob)))
        return Text(answer, [script])

    examples = """
Run backup.sh
  run_script("backup.sh")
run analyse.py
  run_script("analyse.py")
Execute the cleanup script
  run_script("cleanup script")
Run resize.py with --width 800
  run_script("resize.py", arguments="--width 800")
Can you run hello.js and tell me what it prints?
  run_script("hello.js")
Launch stats.py on scores.csv
  run_script("stats.py", arguments="scores.csv")
kick off the nightly report script
  run_script("nightly report script")
run it again
  run_script(them)
Run build.sh in the tools folder
  run_script("build.sh", inside="tools")
Start primes.py, passing 100 as the argument
  run_script("primes.py", arguments="100")
What output do I get if you run dice.py?
  run_script("dice.py")
Run the newest py file
  run_script(newest=1, kind="py")
give migrate.py a go with the arguments "--dry-run -v"
  run_script("migrate.py", arguments="--dry-run -v")
See if plot.py runs
  run_script("plot.py")
Starte das Skript auswertung.py
  run_script("auswertung.py")
Lance le script tri.sh
  run_script("tri.sh")
"""


def _quote(rehearsal: Rehearsal, written: list[Entry]) -> None:
    """A script's result is as often in a short file as in its output."""
    for file in written if len(written) <= _MOST_QUOTED else ():
        if file.gone or rehearsal.stage.size(file) > _LONGEST_QUOTED:
            continue
        if text := str(decode(rehearsal.stage.read(file, _LONGEST_QUOTED)) or "").strip():
            rehearsal.note(f"The script wrote in {file.path}: {' / '.join(text.splitlines())}")
