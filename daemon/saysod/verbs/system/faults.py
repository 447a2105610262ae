"""Reading from a script's output what went wrong, and where."""

import re
from dataclasses import dataclass

from saysod.sandbox.bubblewrap import Run
from saysod.verbs.system.commands import obstacle

_LOOKED_AT = 8000
_LONGEST_MESSAGE = 300
_NAMES_AN_ERROR = re.compile(r"^[\w.]*(Error|Exception)\b|: line \d+: (?!`)|: \d+: |\berror\b|\(\w+Error\)$")
_WANTS_ARGUMENTS = re.compile(r"^usage:|argv\[[1-9]\].*\n(.*\n)?IndexError|\$?\d: (unbound|parameter)", re.I | re.M)
_LACKS_A_PROGRAM = re.compile(r"\Abash: line 1: .*: command not found$")


@dataclass(frozen=True)
class Fault:
    run: Run
    message: str
    line: int | None
    """Of the script, from 1."""

    @classmethod
    def of(cls, run: Run, script_name: str) -> "Fault | None":
        output, name = run.output[-_LOOKED_AT:], re.escape(script_name)
        # A shell carries on after an error, and may well end with status 0.
        by_shell = re.search(rf"^(?:\./)?{name}: (?:line )?(\d+): .*", output, re.M)
        if by_shell:
            return cls(run, by_shell[0][:_LONGEST_MESSAGE], int(by_shell[1]))
        if run.ok:
            return None
        lines = [line.strip() for line in output.splitlines() if line.strip()]
        message = next((line for line in reversed(lines) if _NAMES_AN_ERROR.search(line)), lines[-1] if lines else "")
        # Python names the innermost place last, and the others name it first.
        places = re.findall(rf'\b{name}", line (\d+)', output)[::-1]
        places += re.findall(rf"\b{name}(?::| line | on line )(\d+)", output)
        return cls(run, message[:_LONGEST_MESSAGE], int(places[0]) if places else None)

    def is_like(self, other: "Fault | None") -> bool:
        """Line numbers aside, since an edit shifts them."""
        return other is not None and re.sub(r"\d+", "", self.message) == re.sub(r"\d+", "", other.message)

    @property
    def excuse(self) -> str:
        """Why the run says nothing about the script itself, if that is so."""
        output = self.run.output[-_LOOKED_AT:]
        if self.run.stopped:
            return f"It {self.run.stopped}."
        if _WANTS_ARGUMENTS.search(output):
            return "It needs arguments."
        if _LACKS_A_PROGRAM.search(output):
            return "Its interpreter is not installed under /usr."
        return obstacle(self.run)
