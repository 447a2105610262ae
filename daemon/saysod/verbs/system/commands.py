"""What the verbs that run something share: the way into the sandbox, and the words for how it went."""

import re
from collections.abc import Sequence

from saysod.errors import SaysoError
from saysod.sandbox.bubblewrap import Run
from saysod.verbs.rehearsal import Rehearsal

_LONGEST_QUOTED = 4000
# What a program prints when it is the sandbox that stands in its way.
_OBSTACLES = {
    r"EOFError|/dev/tty|[Nn]ot a (tty|terminal)": "Commands get no terminal and no input.",
    r"Network is unreachable|Could not resolve|name resolution|EAI_AGAIN|ENETUNREACH": "Commands get no network.",
    r"Read-only file system|EROFS": "Commands can change nothing outside the workspace.",
    r"No space left on device": "The space in /tmp is limited.",
}


def in_bash(command: str) -> Sequence[str]:
    return ["bash", "--norc", "-c", command]


def obstacle(run: Run) -> str:
    return next((reason for sign, reason in _OBSTACLES.items() if re.search(sign, run.output[-_LONGEST_QUOTED:])), "")


def failed(run: Run, subject: str, advice: str = "") -> SaysoError:
    output = run.output if len(run.output) <= _LONGEST_QUOTED else f"…{run.output[-_LONGEST_QUOTED:]}"
    if run.stopped:
        ending = f"{run.stopped}, so it was stopped and nothing was changed."
    else:
        ending = f"failed{f' with exit status {run.status}' if run.status else ''}, so nothing was changed."
        advice = advice or obstacle(run) or ("" if output.strip() else "It printed nothing, and it gets no input.")
    return SaysoError(f"{output.rstrip()}\n{subject} {ending} {advice}".strip())


def answer_from(rehearsal: Rehearsal, run: Run, subject: str) -> str:
    """The output of a command that succeeded, which also goes on the card."""
    if not run.ok:
        raise failed(run, subject)
    rehearsal.output += run.output
    return run.output.rstrip("\n") or ("" if rehearsal.stage.log else f"{subject} succeeded, and printed nothing.")
