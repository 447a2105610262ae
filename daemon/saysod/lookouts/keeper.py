"""The one thread that looks after every rule. Each run gets a thread of its own."""

import json
import logging
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from saysod.automations import clock, survey
from saysod.automations.book import Claim
from saysod.automations.matching import matching
from saysod.automations.rule import Rule
from saysod.errors import Cancelled, SaysoError
from saysod.lookouts.lookout import RETRY_SECONDS, Files, Lookout, State
from saysod.lookouts.watching import Watches
from saysod.progress import Progress
from saysod.tasks.core import Core
from saysod.tasks.outcome import Outcome, Status
from saysod.tasks.task import Order, Task
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry

TICK_SECONDS = 1.0

logger = logging.getLogger(__name__)


class Keeper:
    def __init__(self, core: Core, run: Callable[[Task], Outcome]) -> None:
        self._core = core
        self._run = run
        self._book = core.services.rule_book
        self._lookouts: dict[str, Lookout] = {}
        self._watches = Watches()
        self._wake = threading.Event()
        self._stopping = False
        self._stirs = 0
        self._sorting: set[str] = set()
        """Workspaces where a rule is picking its files. The younger rules wait for what it leaves."""
        self._thread = threading.Thread(target=self._keep, name="automations", daemon=True)

    def start(self) -> None:
        with suppress(SaysoError):  # Whoever asks about automations is told.
            self._book.recover(self._core.committer.history)
        self._book.on_change = self._stir
        self._thread.start()

    def stop(self) -> None:
        """The runs under way are cancelled, and so are offered again after a restart."""
        self._stopping = True
        self._wake.set()
        self._thread.join()
        self._watches.close()
        for rule_id in list(self._book.claims):
            self._book.interrupt(rule_id)

    def state_of(self, rule: Rule) -> tuple[State, str, int]:
        """With the reason, if something is amiss, and the number of files that wait for an answer."""
        lookout = self._lookouts.get(rule.id) or Lookout()
        if rule.id in self._book.claims:
            return State.RUNNING, "", 0
        if rule.paused:
            return State.PAUSED, rule.paused, 0
        is_idle = rule.next_run and rule.next_run > clock.local()
        return (State.IDLE, "", 0) if is_idle else (lookout.state, lookout.problem, len(lookout.waiting))

    def _stir(self) -> None:
        self._stirs += 1
        self._wake.set()

    def _keep(self) -> None:
        while not self._stopping:
            self._wake.clear()
            try:
                self._tick()
            except SaysoError:
                self._wake.wait(RETRY_SECONDS)
            except Exception:
                logger.exception("Automations could not be looked after")
                self._wake.wait(RETRY_SECONDS)
            else:
                self._wake.wait(TICK_SECONDS if self._lookouts else None)

    def _tick(self) -> None:
        rules = [rule for rule in self._book.rules() if not rule.paused]
        self._lookouts = {rule.id: self._lookouts.get(rule.id) or Lookout() for rule in rules}
        self._watches.keep({source for rule in rules if not rule.schedule for source in rule.sources})
        local, now = clock.local(), clock.steady()
        # Read before any folder is listed, so that what happens meanwhile prompts another look.
        signs = {rule.id: self._signs(rule) for rule in rules}
        sorting = set(self._sorting)
        busy = dict(self._book.claims)
        stages: dict[str, Stage] = {}
        for rule in rules:
            lookout = self._lookouts[rule.id]
            if rule.id in busy or rule.workspace in sorting:
                continue
            if rule.schedule and not self._is_due(rule, local):
                if lookout.signs is not None:
                    lookout.rest()
            elif signs[rule.id] != lookout.signs or now >= lookout.next_look:
                lookout.signs = signs[rule.id]
                try:
                    self._look(rule, lookout, stages, busy, now)
                except (SaysoError, OSError) as error:
                    _stall(lookout, error)
        for stage in stages.values():
            stage.disk.close()

    def _signs(self, rule: Rule) -> object:
        changes = [] if rule.schedule else [self._watches[source].changes for source in rule.sources]
        # Approvers and other rules matter only while there is work in hand.
        has_work = self._lookouts[rule.id].state is not State.IDLE
        return changes, has_work and (self._core.approvals.arrivals, self._stirs)

    def _is_due(self, rule: Rule, local: datetime) -> bool:
        if rule.schedule and rule.schedule.is_far_ahead(rule.last_run, local, rule.created):
            self._book.update(rule.id, last_run=local)
        return bool(rule.next_run and rule.next_run <= local)

    def _stage(self, rule: Rule, progress: Progress) -> Stage:
        core = self._core
        if not os.path.isdir(rule.workspace):
            raise SaysoError(f"The folder {rule.workspace} is missing.")
        if core.workspace(rule.workspace) != rule.workspace:
            raise SaysoError(f"{rule.workspace} has become a link to another folder.")
        scope = core.scope(rule.workspace, core.policy.load(), core.settings.load())
        return Stage(scope, core.committer.blobs, progress)

    def _look(self, rule: Rule, lookout: Lookout, stages: dict[str, Stage], busy: dict[str, Claim], now: float) -> None:
        core, book = self._core, self._book
        if rule.workspace not in stages:
            stages[rule.workspace] = self._stage(rule, Progress())
        files = survey.files_of(stages[rule.workspace], rule)
        book.marks.heed_undos(core.committer.history, book.rules())
        claimed = {path for claim in busy.values() for path in claim.files or ()}
        approvers = core.approvals.arrivals
        work = lookout.work(rule, files, book.marks.unmarked(rule, files), claimed, approvers, now)
        lookout.problem = ""
        for watch in () if rule.schedule else (self._watches[source] for source in rule.sources):
            if watch.fault:
                lookout.problem = f"The folder cannot be watched ({watch.fault}), so it is checked twice a minute."
                lookout.next_look = min(lookout.next_look, now + RETRY_SECONDS)
                watch.start()
        if work is not None and book.find(rule.id) is rule:
            plan = json.dumps([{"verb": "run_automation", "automation": rule.id}])
            order = Order(rule.workspace, "automation", plan_json=plan, label=f"Automation: {rule.sentence}")
            task = Task(core, order, Progress())
            claim = busy[rule.id] = Claim(task.id, task.progress, work)
            if book.claim(rule.id, claim) is claim:
                self._sorting.add(rule.workspace)
                arguments = rule, lookout, task, claim, approvers
                threading.Thread(target=self._attend, args=arguments, name=f"task {task.id}", daemon=True).start()

    def _attend(self, rule: Rule, lookout: Lookout, task: Task, claim: Claim, approvers: int) -> None:
        try:
            self._offer(rule, lookout, task, claim, approvers)
            lookout.signs = ()
        except Cancelled:
            pass
        except Exception as error:
            if not isinstance(error, SaysoError | OSError):
                logger.exception("Automation %s failed", rule.id)
            lookout.wait(dict(claim.files or {}), approvers, clock.steady())
            _stall(lookout, error)
        finally:
            self._book.release(rule.id, task.id)

    def _offer(self, rule: Rule, lookout: Lookout, task: Task, claim: Claim, approvers: int) -> None:
        """Only files that fit, and an approver to show them to, make a task and so a record in the ledger."""
        book, offered = self._book, dict(claim.files or {})
        try:
            claim.files = fitting = self._fitting(rule, offered, task.progress)
        finally:
            self._sorting.discard(rule.workspace)
        lookout.pass_over({path: version for path, version in offered.items() if path not in fitting})
        self._stir()
        if rule.selectors and not fitting:
            if rule.schedule:
                book.update(rule.id, last_run=clock.local())
                book.end_run(rule.id, "", Status.DONE, "Nothing needed changing.")
                lookout.rest()
            return
        outcome = self._run(task) if self._core.approvals.approvers() else None
        if not outcome or outcome.status in (Status.DENIED, Status.CANCELLED):
            lookout.wait(fitting, approvers, clock.steady())  # Those that got a no are marked, and so drop out.
        elif outcome.status is Status.REFUSED:
            book.record(rule.id, "paused by a refusal", by="automation")
            book.update(rule.id, paused=outcome.message)
        elif not outcome.plan:
            raise SaysoError(outcome.message)  # The fault is not the rule's, as when the ledger cannot be written.
        elif rule.schedule:
            lookout.rest()
        else:
            lookout.pass_over(fitting, failed=True)

    def _fitting(self, rule: Rule, offered: Files, progress: Progress) -> Files:
        stage = self._stage(rule, progress)
        facts, absolute = self._core.services.facts(stage, self._core.settings.load()), stage.scope.absolute

        def is_on_offer(entry: Entry) -> bool:
            return absolute(entry.path) in offered

        try:
            found = [entry for selector in rule.selectors for entry in matching(stage, facts, selector, is_on_offer)]
        finally:
            stage.disk.close()
        return {path: offered[path] for entry in found if (path := absolute(entry.path))}


def _stall(lookout: Lookout, error: Exception) -> None:
    lookout.state, lookout.problem = State.STALLED, f"{error} It goes on by itself once that is mended."
    lookout.next_look = clock.steady() + RETRY_SECONDS
