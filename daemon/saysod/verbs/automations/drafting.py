"""From a plan's steps to a rule. What was said loosely is settled here, once, so that every run reads it alike."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress

from saysod.automations import clock
from saysod.automations.rule import Bounds, Rule
from saysod.automations.schedule import Schedule
from saysod.errors import NoMatch, Question, SaysoError
from saysod.selection.described import is_file_name, meant_by
from saysod.selection.names import is_put_away
from saysod.selection.selector import Selector
from saysod.selection.words import fold, telling_words
from saysod.verbs.automations import wording
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.verb import Verb
from saysod.workspace.tree import TRASH, Entry

_UNREPEATABLE = ("undo", "restore", "fix_script")
_TAKE_FOLDERS_WHOLE = ("copy", "zip")
_PUT_INTO_A_FOLDER = ("move", "copy", "unzip")
_GLOB = re.compile(r"[*?]")


def selector_of(steps: Sequence[Verb], position: int, scheduled: bool) -> Selector | None:
    """By which the step takes the rule's files. None if it works on others, such as a script or a log."""
    step = steps[position]
    selector = getattr(step, "files", None)
    if not isinstance(selector, Selector) or selector.previous or step.verb == "run_script":
        return None
    if step.verb == "append" and (scheduled or position):
        return None
    # A report is of all the files, new or not.
    is_a_report = scheduled and not step.changes_files and step.verb != "find"
    return None if is_a_report else selector


def pinned(steps: Sequence[Verb], scheduled: bool, rehearsal: Rehearsal) -> list[Verb]:
    """With each selector's folder spelt out. Pinning twice changes nothing."""
    steps = list(steps)
    for position, step in enumerate(steps):
        if step.leads or step.verb in _UNREPEATABLE:
            raise SaysoError(f"An automation cannot have the step {step.verb}, so none was added.")
        step.check(rehearsal)
        if position == 0 and isinstance(first := getattr(step, "files", None), Selector) and first.previous:
            if not first.filters.keys() - {"deep", "inside", "skip"}:
                raise Question("Which files should the automation take? Say it as one request, with the files in it.")
            steps[0] = step = step.model_copy(update={"files": Selector.model_validate(first.filters)})
        if selector := selector_of(steps, position, scheduled):
            steps[position] = step.model_copy(update={"files": _pinned(selector, step, scheduled, rehearsal)})
    return steps


def draft(steps: Sequence[Verb], schedule: Schedule | None, request: str, rehearsal: Rehearsal) -> Rule:
    """`steps` are pinned."""
    selectors = [each for position in range(len(steps)) if (each := selector_of(steps, position, bool(schedule)))]
    if not any(step.changes() or step.acts_outside for step in steps):
        raise Question("That would change nothing, so no automation was added. What should it do with what it finds?")
    if not schedule and not selectors:
        raise Question("Which files should set it off? Or say when it should run, such as every Friday.")
    if not schedule and any("folder" in selector.kind for selector in selectors):
        raise Question("Only files can set an automation off. When should it look at the folders, such as every day?")
    now, workspace = clock.local(), rehearsal.stage.scope.workspace
    return Rule(
        id=rehearsal.gate.task_id,
        workspace=workspace,
        request=request,
        schedule=schedule,
        steps=[{"verb": step.verb, **step.model_dump(exclude_defaults=True)} for step in steps],
        selectors=selectors,
        when=str(schedule) if schedule else wording.arrival(selectors, workspace),
        what=wording.steps(steps, with_folders=bool(schedule) or len({each.inside for each in selectors}) > 1),
        bounds=Bounds(folders=list(dict.fromkeys(_destination(step) for step in steps if step.changes()))),
        created=now,
        last_run=now,
    )


def _destination(step: Verb) -> str:
    given = getattr(step, "to" if step.verb in _PUT_INTO_A_FOLDER else "into", None)
    return TRASH if step.verb == "trash" else os.path.expanduser(given or ".")


def _pinned(selector: Selector, step: Verb, scheduled: bool, rehearsal: Rehearsal) -> Selector:
    folder = _folder(selector.inside, rehearsal)
    paths, topics = _spelt_out(selector, folder, _destination(step), rehearsal)
    takes_it_whole = scheduled and step.verb in _TAKE_FOLDERS_WHOLE and not selector.filters.keys() - {"inside", "deep"}
    only = rehearsal.stage.find(paths[0]) if len(paths) == 1 and not _GLOB.search(paths[0]) else None
    if only and only.is_folder and not (takes_it_whole and only.parent):
        folder, paths = only.path, []
    if paths:
        above, *others = {os.path.dirname(os.path.normpath(path)) for path in paths}
        if others or _GLOB.search(plain := above.removesuffix("**")):
            raise Question("One step of an automation takes files from one folder. Which should it be?")
        folder, is_deep = _folder(plain, rehearsal), plain != above
    else:
        brings_up = step.verb == "move" and _destination(step) == "." and not folder
        zips_it_all = step.verb == "zip" and scheduled and not selector.narrows
        is_deep = brings_up or zips_it_all or getattr(step, "nested", False)
    values = selector.filters | {
        "paths": [os.path.basename(os.path.normpath(path)) for path in paths],
        "named": [*selector.named, *topics],
        "inside": folder or None,
        "deep": (is_deep or None) if selector.deep is None else selector.deep,
    }
    says_which = any(value for name, value in values.items() if name not in ("inside", "deep", "skip"))
    return Selector.model_validate(values | {"all": not says_which})


def _spelt_out(selector: Selector, folder: str, destination: str, rehearsal: Rehearsal) -> tuple[list[str], list[str]]:
    """Paths, and the words that name none. "The invoices" is a topic even while only one file has it."""
    stage = rehearsal.stage
    paths, topics = [os.path.join(folder, path) for path in selector.paths], []
    entries = _visible(rehearsal, stage.find(folder or ".") or stage.root) if selector.described else []
    for said in selector.described:
        path = os.path.join(folder, said)
        alike = [path] if stage.find(path) else [entry.path for entry in entries if fold(entry.name) == fold(said)]
        if len(alike) == 1 and fold(alike[0]) != fold(destination):
            paths += alike
        elif _GLOB.search(said) or is_file_name(said):
            paths.append(path)
        else:
            topics.append(said)
    if topics and (paths or selector.named):
        raise NoMatch(f'I could not find "{topics[0]}" here, so no automation was added. What is it called?')
    return paths, topics


def _folder(said: str | None, rehearsal: Rehearsal) -> str:
    stage = rehearsal.stage
    if not said:
        return ""
    if (exact := stage.find(said)) and (folder := stage.follow(exact)) and folder.is_folder:
        return folder.path
    if telling_words(said) == telling_words(os.path.basename(stage.scope.workspace)):
        return ""
    with suppress(NoMatch):
        return meant_by(said, [e for e in _visible(rehearsal, stage.root) if e.is_folder], rehearsal.facts)[0].path
    raise NoMatch(f'There is no folder "{said}" in {stage.scope.workspace}, so no automation was added.')


def _visible(rehearsal: Rehearsal, folder: Entry) -> list[Entry]:
    return rehearsal.stage.walk(folder, skip=is_put_away)
