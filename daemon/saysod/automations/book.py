"""The stored rules, their runs, and which of them are at work."""

import json
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sayso_api.locations import Locations
from saysod.automations import clock
from saysod.automations.database import Database
from saysod.automations.marks import Marks
from saysod.automations.rule import Rule
from saysod.automations.survey import Version
from saysod.errors import SaysoError
from saysod.ledger.ledger import Event, Ledger
from saysod.progress import Progress
from saysod.storage import Unreadable
from saysod.wording import valid_unicode
from saysod.workspace.history import History

_RUNS_KEPT = 200


@dataclass
class Claim:
    """A rule is run by one task at a time."""

    task_id: str
    progress: Progress
    files: Mapping[str, Version] | None = None
    """Those that it is offered, which other rules leave to it. None if the user started the run."""


@dataclass(frozen=True)
class Run:
    task_id: str
    """Empty if there was nothing to do."""
    time: datetime
    status: str
    summary: str


class RuleBook:
    def __init__(self, locations: Locations, ledger: Ledger) -> None:
        self._database = Database(locations.state / "automations.sqlite")
        self._ledger = ledger
        self._lock = threading.RLock()
        self._rules: dict[str, Rule] | None = None
        self.marks = Marks(self._database)
        self.claims: dict[str, Claim] = {}
        self.on_change: Callable[[], None] = lambda: None

    def rules(self) -> list[Rule]:
        """The oldest first."""
        with self._lock:
            return list(self._loaded().values())

    def find(self, rule_id: str) -> Rule | None:
        with self._lock:
            return self._loaded().get(rule_id)

    def add(self, rule: Rule) -> None:
        self._ledger.append(rule.id, Event.POLICY_CHANGED, {}, {"summary": f"automation added: {rule.sentence}"})
        self._store(rule)

    def update(self, rule_id: str, **changes: Any) -> None:
        with self._lock:
            if rule := self.find(rule_id):
                self._store(rule.model_copy(update=changes))

    def record(self, rule_id: str, change: str, by: str) -> None:
        """For the ledger, before the change is made."""
        self._ledger.append("", Event.POLICY_CHANGED, {"by": by}, {"summary": f"automation {rule_id}: {change}"})

    def remove(self, rule_id: str) -> None:
        with self._lock, self._database.transaction() as connection:
            for statement in ("rules WHERE id", "runs WHERE rule", "marks WHERE rule"):
                connection.execute(f"DELETE FROM {statement} = ?", (rule_id,))
            self._loaded().pop(rule_id, None)
        self.interrupt(rule_id)
        self.on_change()

    def claim(self, rule_id: str, claim: Claim) -> Claim:
        """The claim that stands, which may be an earlier one."""
        return self.claims.setdefault(rule_id, claim)

    def release(self, rule_id: str, task_id: str) -> None:
        with self._lock:
            if (claim := self.claims.get(rule_id)) and claim.task_id == task_id:
                del self.claims[rule_id]
        self.on_change()

    def interrupt(self, rule_id: str) -> None:
        if claim := self.claims.get(rule_id):
            claim.progress.cancel()

    def begin_run(self, rule_id: str, task_id: str) -> None:
        """Before a commit, so that `recover` can close it."""
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM runs WHERE task = ?", (task_id,))
            connection.execute("INSERT INTO runs VALUES (?,?,?,NULL,NULL)", (rule_id, task_id, str(clock.local())))

    def end_run(self, rule_id: str, task_id: str, status: str, message: str) -> None:
        """Of the runs with nothing to do, only the last is kept."""
        row = (rule_id, task_id, str(clock.local()), status, valid_unicode(message.partition("\n")[0]))
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM runs WHERE rule = ? AND task = ?", (rule_id, task_id))
            connection.execute("INSERT INTO runs VALUES (?,?,?,?,?)", row)
            connection.execute(
                "DELETE FROM runs WHERE rowid IN "
                "(SELECT rowid FROM runs WHERE rule = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (rule_id, _RUNS_KEPT),
            )

    def runs(self, rule_id: str) -> list[Run]:
        """The newest first."""
        with self._database.transaction() as connection:
            rows = connection.execute(
                "SELECT task, time, status, summary FROM runs WHERE rule = ? AND status NOT NULL ORDER BY rowid DESC",
                (rule_id,),
            )
            return [Run(task, datetime.fromisoformat(time), status, summary) for task, time, status, summary in rows]

    def recover(self, history: History) -> None:
        """Closes the runs that a crash cut short. One that was rolled back is offered again."""
        if not self.rules():
            return
        with self._database.transaction() as connection:
            unfinished = connection.execute("SELECT rule, task, time FROM runs WHERE status IS NULL").fetchall()
        for rule_id, task_id, time in unfinished:
            commit = history.find(task_id)
            self.marks.settle(task_id, committed=bool(commit))
            if commit:
                self.update(rule_id, last_run=datetime.fromisoformat(time))
            outcome = (
                ("done", f"{commit.summary}.") if commit else ("failed", "The daemon stopped. Nothing was changed.")
            )
            self.end_run(rule_id, task_id, *outcome)

    def _loaded(self) -> dict[str, Rule]:
        if self._rules is None:
            rows = []
            if self._database.path.exists():
                with self._database.transaction() as connection:
                    rows = connection.execute("SELECT id, rule FROM rules ORDER BY rowid").fetchall()
            try:
                self._rules = {rule_id: Rule.model_validate(json.loads(stored)) for rule_id, stored in rows}
            except (ValueError, SaysoError) as error:
                raise Unreadable(f"A rule in {self._database.path} is damaged, so no automation runs.") from error
        return self._rules

    def _store(self, rule: Rule) -> None:
        stored = json.dumps(rule.model_dump(exclude_defaults=True), default=str)
        with self._lock:
            rules = self._loaded()
            with self._database.transaction() as connection:
                connection.execute(
                    "INSERT INTO rules VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET rule = ?2", (rule.id, stored)
                )
            rules[rule.id] = rule
        self.on_change()
