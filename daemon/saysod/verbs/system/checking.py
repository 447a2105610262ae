"""Running the scripts that a request edited or wrote, before they are proposed."""

import re
from collections.abc import Sequence
from contextlib import suppress

from saysod.errors import Question, Refusal
from saysod.gate.gate import Denied
from saysod.gate.policy import Governed
from saysod.sandbox.layer import TooLarge
from saysod.sandbox.running import require_shell
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.system.mending import Trial
from saysod.verbs.system.run import Run
from saysod.verbs.system.run_script import RunScript
from saysod.verbs.system.scripts import command_for, edited_files, interpreter, one_script
from saysod.workspace.tree import Entry

_EDITING_VERBS = ("append", "replace_text", "set_value", "remove_lines", "arrange_lines")
_MOST_CHECKED = 3
_LACKS_A_LIBRARY = re.compile(r"No module named|Cannot find module")


def approved_trial(rehearsal: Rehearsal, script: Entry) -> Trial:
    """It is run_script's permission that counts, and a yes to the run never covers the edit."""
    as_verb, command = RunScript(files=Selector(paths=[script.path])), command_for(rehearsal.stage, script)
    rehearsal.gate.check([as_verb])
    require_shell()
    rehearsal.gate.pass_command(as_verb, command)
    return Trial(rehearsal, script, command)


def check_edited_scripts(rehearsal: Rehearsal) -> None:
    """For the end of an editing step. It waits for the plan's last such step, since edits may belong together."""
    later = rehearsal.plan[len(rehearsal.results) + 1 :]
    if not rehearsal.from_words or any(step.verb in _EDITING_VERBS for step in later):
        return
    scripts = {
        entry: unedited
        for entry, unedited in edited_files(rehearsal.stage).items()
        if interpreter(rehearsal.stage, entry) and not _is_run_by(later, entry, rehearsal)
    }
    if len(scripts) > _MOST_CHECKED:
        rehearsal.note(f"The {len(scripts):,} edited scripts were not run: Sayso checks up to {_MOST_CHECKED}.")
        return
    for script, unedited in scripts.items():
        _check(rehearsal, script, unedited)


def check_new_script(rehearsal: Rehearsal, script: Entry) -> None:
    if not _is_run_by(rehearsal.plan[len(rehearsal.results) + 1 :], script, rehearsal):
        _check(rehearsal, script, None)


def _check(rehearsal: Rehearsal, script: Entry, unedited: str | None) -> None:
    unchecked = f"{'The edit of ' if unedited else ''}{script.path} could not be checked by running it."
    try:
        trial = approved_trial(rehearsal, script)
        fault = trial.fault()
    except Denied:
        rehearsal.note(f"{unchecked} The run was not approved.")
    except (Refusal, TooLarge):
        rehearsal.note(f"{unchecked} The shell is off for it: see `sayso doctor` and `sayso policy`.")
    else:
        if not fault:
            rehearsal.note(f"{'With the edit, ' if unedited else ''}{script.path} ran in the sandbox without an error.")
        elif fault.excuse:
            rehearsal.note(f"{unchecked} {fault.excuse}")
        elif _LACKS_A_LIBRARY.search(fault.message):
            rehearsal.note(f"{unchecked} It needs a library that the sandbox lacks ({fault.message}).")
        elif unedited and fault.is_like(trial.fault(unedited)):
            rehearsal.note(f"{unchecked} It fails, as it did before the edit ({fault.message or 'with no message'}).")
        else:
            trial.mend(fault, unedited)


def _is_run_by(steps: Sequence[Governed], script: Entry, rehearsal: Rehearsal) -> bool:
    for step in steps:
        if isinstance(step, Run) and script.name in step.command:
            return True
        if isinstance(step, RunScript):
            with suppress(Question):  # It may name a file that a step in between makes.
                if step is steps[0] if step.files.previous else one_script(rehearsal, step.files) is script:
                    return True
    return False
