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

    examples = """
Run ls -la
  run(command="ls -la")
run `wc -l notes.txt`
  run(command="wc -l notes.txt")
Execute "du -sh *"
  run(command="du -sh *")
Run the command pwd
  run(command="pwd")
grep -rn TODO src
  run(command="grep -rn TODO src")
Can you run make test for me?
  run(command="make test")
run npm run build
  run(command="npm run build")
In the terminal, do python3 --version
  run(command="python3 --version")
$ head -n 5 access.log
  run(command="head -n 5 access.log")
Run this: sort names.txt | uniq -c
  run(command="sort names.txt | uniq -c")
What does `uname -a` print?
  run(command="uname -a")
shell: echo hello > hi.txt
  run(command="echo hello > hi.txt")
Please execute sha256sum image.iso
  run(command="sha256sum image.iso")
run pytest -q and show me the output
  run(command="pytest -q")
Type whoami into the shell
  run(command="whoami")
chmod +x deploy.sh
  run(command="chmod +x deploy.sh")
Try running cargo check
  run(command="cargo check")
Run the shell command tree -L 2
  run(command="tree -L 2")
run diff old.txt new.txt please
  run(command="diff old.txt new.txt")
Use bash to run tail -20 error.log
  run(command="tail -20 error.log")
Führe den Befehl df -h aus
  run(command="df -h")
Ejecuta el comando cat lista.txt
  run(command="cat lista.txt")
"""
