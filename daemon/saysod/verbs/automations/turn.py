"""One turn of a rule: its steps rehearsed on the files that are its to take, and what is remembered of them."""

import re
from collections.abc import Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from saysod.automations import clock, survey
from saysod.automations.marks import Kind, Mark
from saysod.automations.matching import matching
from saysod.automations.rule import Rule
from saysod.automations.survey import Version
from saysod.errors import Cancelled, NoMatch, NoneFit, SaysoError
from saysod.gate.approvals import Ending
from saysod.gate.gate import Denied, Previewed
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.automations.drafting import selector_of
from saysod.verbs.files.placing import note_numbered
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.rider import Rider
from saysod.verbs.verb import Verb
from saysod.workspace.changes import Proposal
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry

_MOST_TRIES = 50


def always_asks(steps: Sequence[Verb]) -> bool:
    """Such steps cannot even be rehearsed without a card."""
    return any(step.acts_outside or step.group is Group.SHELL for step in steps)


class _NumberingStage(Stage):
    """A file that comes alone gets a number where its name is taken, as it would among others."""

    def move(self, entry: Entry, folder: Entry, name: str) -> Entry:
        if self.child(folder, name) not in (None, entry):
            note_numbered(self, [folder.path_of(name)])
            name = self.free_name(folder, name)
        return super().move(entry, folder, name)


class Turn(Rider):
    def __init__(self, rule: Rule, steps: Sequence[Verb], rehearsal: Rehearsal) -> None:
        self.rule = rule
        self.steps = steps
        self.faults: list[str] = []
        """Why files were left out."""
        self._rehearsal = rehearsal
        self._book = rehearsal.services.rule_book
        self._task_id = rehearsal.gate.task_id
        self._taken: dict[str, Version] = {}
        self._touched: set[str] = set()

    def files_on_offer(self, again: bool = False) -> dict[str, Version]:
        """Whatever is finished and unmarked now, for a turn that the user starts."""
        stage, marks = self._rehearsal.stage, self._book.marks
        files = survey.files_of(stage, self.rule)
        marks.heed_undos(self._rehearsal.services.history, self._book.rules())
        fresh = marks.unmarked(self.rule, files, again)
        partial = survey.downloading(files)
        return survey.closed({path: version for path, version in fresh.items() if path not in partial})

    def rehearse(self, offered: Mapping[str, Version]) -> Rehearsal:
        """On a stage of its own. A file that a step fails on is left out, so that it cannot hold up the others."""
        offered = dict(offered)
        for _ in range(_MOST_TRIES):
            try:
                return self._try(offered)
            except (Cancelled, Denied, Previewed):
                raise
            except (SaysoError, OSError) as error:
                culprits = [path for path in self._taken if _names(str(error), path)]
                if not culprits or always_asks(self.steps):
                    raise
                self.faults.append(str(error))
                for path in culprits:
                    del offered[path]
        raise SaysoError(f"It failed on {_MOST_TRIES} files or more, so nothing was changed. {self.faults[0]}")

    def adopt(self, own: Rehearsal) -> Files:
        """Makes what was rehearsed the task's proposal."""
        rehearsal, absolute = self._rehearsal, own.stage.scope.absolute
        own.stage.notes[:0] = rehearsal.stage.notes
        own.stage.notes += [f"Left out: {fault}" for fault in self.faults]
        rehearsal.stage.disk.close()
        rehearsal.stage, rehearsal.output = own.stage, own.output
        rehearsal.results, rehearsal.taken_over = own.results, own.taken_over
        origins = ((entry.copy_of or entry).origin for entry, _ in own.stage.log)
        self._touched = {absolute(origin) for origin in origins if origin}
        return Files(own.results[-1].files)

    def _try(self, offered: Mapping[str, Version]) -> Rehearsal:
        like = self._rehearsal.stage
        stage = _NumberingStage(like.scope, like.blobs, like.progress)
        own = replace(self._rehearsal, stage=stage, results=[Files([])], taken_over=set())
        own.from_words, self._taken = bool(self.rule.request), {}
        hits: list[bool] = []
        try:
            for position, step in enumerate(self.steps):
                takes_files = bool(selector_of(self.steps, position, bool(self.rule.schedule)))
                own.finder = partial(self._find, own, offered) if takes_files else None
                result: Result | None = None
                # That no file fits one step stops only those that follow from it.
                if takes_files or not hits or (hits[-1] if _follows(step) else any(hits)):
                    with suppress(NoMatch) if takes_files or _follows(step) else nullcontext():
                        result = step.rehearse(own)
                if takes_files or _follows(step):
                    hits.append(result is not None)
                own.results.append(result or Files([]))
        finally:
            stage.disk.close()
        return own

    def _find(self, own: Rehearsal, offered: Mapping[str, Version], selector: Selector, reach: Reach) -> list[Entry]:
        stage = own.stage

        def is_on_offer(entry: Entry) -> bool:
            if entry.origin is not None:
                version = offered.get(stage.scope.absolute(entry.origin))
                try:
                    if not version or version != survey.version_of(stage.status(entry)):
                        return False
                except FileNotFoundError:
                    return False
            return entry.is_folder or reach.suits(entry)

        found = matching(stage, own.facts, selector, is_on_offer)
        if not found:
            raise NoneFit("No file fits.")
        paths = (stage.scope.absolute(entry.origin) for entry in found if entry.origin and not entry.is_folder)
        self._taken |= {path: offered[path] for path in paths}
        return found

    def before_commit(self, proposal: Proposal) -> None:
        absolute, rules = self._rehearsal.stage.scope.absolute, [self.rule, *self._book.rules()]
        kept = {absolute(change.before) for change in proposal.changes if change.before}
        gone = {absolute(c.before) for c in proposal.changes if c.before and c.kind != "copy" and c.before != c.after}
        marks = self._marks(Kind.HANDLED, self._taken.keys() - gone) + self._marks(Kind.REFUSED, self._touched - kept)
        outputs = self._book.marks.after(proposal, self.rule.id, self._taken)
        marks += [mark for mark in outputs if any(rule.covers(mark.path) for rule in rules)]
        self._book.begin_run(self.rule.id, self._task_id)
        self._book.marks.put(marks, pending_task=self._task_id)

    def _marks(self, kind: Kind, paths: set[str] | Mapping[str, Version]) -> list[Mark]:
        return [Mark(self.rule.id, path, kind, self._taken[path]) for path in paths if path in self._taken]

    def ended(self, status: str, message: str, ending: Ending | None) -> None:
        book, rule = self._book, self.rule
        committed = bool(self._rehearsal.services.history.find(self._task_id))
        book.marks.settle(self._task_id, committed)
        if self._rehearsal.gate.dry_run or not book.find(rule.id):
            return
        # A card that nobody answered is no verdict on its files.
        said_no = status == "denied" and ending in (Ending.DENIED, Ending.REVISED)
        if said_no or (status == "done" and not committed):
            book.marks.put(self._marks(Kind.REFUSED if said_no else Kind.HANDLED, self._taken))
        if said_no or status not in ("denied", "cancelled", "refused"):
            book.update(rule.id, last_run=clock.local())
        is_idle = status == "done" and not committed and not self._rehearsal.gate.has_asked
        book.end_run(rule.id, "" if is_idle else self._task_id, status, message)


def _follows(step: Verb) -> bool:
    return isinstance(files := getattr(step, "files", None), Selector) and files.previous


def _names(message: str, path: str) -> bool:
    name = path.rpartition("/")[2]
    return name in message and bool(re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w-]|\.\w)", message))
