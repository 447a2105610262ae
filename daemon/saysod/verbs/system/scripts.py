"""Which files are scripts, and the command that runs one."""

import os
import shlex
from collections.abc import Sequence

from saysod.errors import Question, Refusal, SaysoError
from saysod.selection.finder import Reach
from saysod.selection.kinds import extension_of
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.wording import listed
from saysod.workspace.effects import Replace
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry, Shape

INTERPRETERS = {
    "py": "python3",
    "sh": "bash",
    "bash": "bash",
    "js": "node",
    "mjs": "node",
    "cjs": "node",
    "rb": "ruby",
    "pl": "perl",
    "php": "php",
    "lua": "lua",
    "r": "Rscript",
}
_LONGEST_FIRST_LINE = 256


def interpreter(stage: Stage, entry: Entry) -> list[str]:
    """From the #! line, or else the extension. Empty if the file is not a script."""
    if entry.shape not in (Shape.FILE, Shape.LINK):
        return []
    with stage.open(entry) as file:
        first = file.readline(_LONGEST_FIRST_LINE).decode("utf-8-sig", "replace")
    words = first[2:].split() if first.startswith("#!") and "\0" not in first else []
    # By name alone, since the path may be one that the sandbox does not show.
    while words and os.path.basename(words[0]) in ("env", "-S"):
        del words[0]
    if words:
        name = os.path.basename(words[0])
        return ["python3" if name == "python" else name, *words[1:]]
    return INTERPRETERS.get(extension_of(entry), "").split()


def one_script(rehearsal: Rehearsal, selector: Selector) -> Entry:
    stage = rehearsal.stage

    def suits(entry: Entry) -> bool:
        extension = extension_of(entry)
        return extension in INTERPRETERS or bool(
            not extension and entry.shape is Shape.FILE and stage.mode(entry) & 0o100
        )

    found = rehearsal.select(selector, Reach(suits=suits))
    scripts = [entry for entry in found if interpreter(stage, entry)]
    if not scripts:
        raise SaysoError(
            f"{found[0].path} is not a script: it has no #! line, and its extension is none of "
            f"{listed(list(INTERPRETERS), len(INTERPRETERS))}. Nothing was run."
        )
    if len(scripts) > 1:
        raise Question(f"Which script do you mean: {listed([entry.path for entry in scripts], last='or')}?")
    return stage.follow(scripts[0]) or scripts[0]


def command_for(stage: Stage, script: Entry, arguments: Sequence[str] = ()) -> str:
    """It runs in its own folder, where its data tends to be. Arguments, though, name files from the top."""
    if os.path.isabs(script.path):
        raise Refusal(f"{script.path} is outside the workspace, which is all that a command can see.")
    folder, name = ("", script.path) if arguments else os.path.split(script.path)
    command = shlex.join([*interpreter(stage, script), _not_an_option(name), *arguments])
    return f"cd {shlex.quote(_not_an_option(folder))} && {command}" if folder else command


def _not_an_option(path: str) -> str:
    return f"./{path}" if path.startswith(("-", "+")) else path


def edited_files(stage: Stage) -> dict[Entry, str]:
    """Those whose content the plan has changed so far, each with the digest of what it held before."""
    before = {entry: effect.before for entry, effect in reversed(stage.log) if isinstance(effect, Replace)}
    return {entry: digest for entry, digest in before.items() if not entry.gone and entry.blob != digest}
