"""Which files a rule is to leave alone, so that nothing is done twice and no file goes round in a circle."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from saysod.automations.database import Database
from saysod.automations.rule import Rule
from saysod.automations.survey import Version, version_of
from saysod.workspace import effects as fx
from saysod.workspace.changes import ChangeKind, Proposal
from saysod.workspace.history import History

_SETTLED = ""
_COMMITS_LOOKED_AT = 500
_PUT = "INSERT OR REPLACE INTO marks VALUES (?,?,?,?,?,?)"


class Kind(StrEnum):
    HANDLED = "handled"
    REFUSED = "refused"
    """The user said no to it, or an undo brought it back."""
    MADE = "made"
    """It came out of this rule, perhaps by way of others. That stays so however it is edited."""


class Mark(NamedTuple):
    rule_id: str
    path: str
    """Absolute."""
    kind: Kind
    version: Version | None = None
    """The mark lapses when the file changes. None is for any version, or one that a commit has yet to make."""

    def holds_for(self, version: Version | None) -> bool:
        return self.version in (None, version)


class Marks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, rule_id: str | None = None) -> list[Mark]:
        """With those of commits under way."""
        with self._database.transaction() as connection:
            return list(map(_mark, connection.execute("SELECT * FROM marks WHERE ?1 IS NULL OR rule = ?1", (rule_id,))))

    def refused(self, rule_id: str) -> int:
        return sum(mark.kind is Kind.REFUSED for mark in self.of(rule_id))

    def unmarked(self, rule: Rule, files: Mapping[str, Version], again: bool = False) -> dict[str, Version]:
        """`files` are all that the rule's folders hold. The marks of those that have left are dropped."""
        marks = self.of(rule.id)
        # An empty folder may be a drive that is not mounted.
        if files and (left := [m for m in marks if m.path not in files and rule.covers(m.path) and _is_gone(m.path)]):
            with self._database.transaction() as connection:
                paths = [(os.fsencode(mark.path), _SETTLED) for mark in left]
                rules = [row[0] for row in connection.execute("SELECT id FROM rules")]
                rows = [(rule_id, *path) for rule_id in rules for path in paths]
                connection.executemany("DELETE FROM marks WHERE rule = ? AND path = ? AND task = ?", rows)
        ignoring = [Kind.REFUSED] * again + [Kind.HANDLED] * rule.gathers
        marked = {mark.path for mark in marks if mark.kind not in ignoring and mark.holds_for(files.get(mark.path))}
        return {path: version for path, version in files.items() if path not in marked}

    def put(self, marks: Iterable[Mark], pending_task: str = _SETTLED) -> None:
        """The marks of a task that is about to commit count at once, and stay only if `settle` finds that it did."""
        with self._database.transaction() as connection:
            if pending_task:
                connection.execute("DELETE FROM marks WHERE task = ?", (pending_task,))
            connection.executemany(_PUT, (_row(mark, pending_task) for mark in marks))

    def settle(self, task_id: str, committed: bool) -> None:
        with self._database.transaction() as connection:
            marks = list(map(_mark, connection.execute("SELECT * FROM marks WHERE task = ?", (task_id,))))
            connection.execute("DELETE FROM marks WHERE task = ?", (task_id,))
            for mark in marks if committed else ():
                with suppress(OSError):
                    version = mark.version or (None if mark.kind is Kind.MADE else version_of(os.lstat(mark.path)))
                    connection.execute(_PUT, _row(mark._replace(version=version), _SETTLED))

    def after(self, proposal: Proposal, rule_id: str, taken: Mapping[str, Version]) -> list[Mark]:
        """The marks of what a run puts out. They carry on those of the files that went in, for every rule."""
        on_inputs: dict[str, dict[str, Kind]] = {}
        for mark in self.of():
            if mark.path in taken and mark.holds_for(taken[mark.path]):
                on_inputs.setdefault(mark.path, {})[mark.rule_id] = mark.kind
        makers = {rule: Kind.MADE for own in on_inputs.values() for rule in own if own[rule] is not Kind.REFUSED}
        marks = []
        for change in proposal.changes:
            if change.after and change.kind is not ChangeKind.MAKE_FOLDER:
                before, after = (os.path.join(proposal.workspace, path or "") for path in (change.before, change.after))
                kinds = on_inputs.get(before, {}) if change.before else makers
                own = Kind.HANDLED if before == after else Kind.MADE
                marks += [Mark(rule, after, kind) for rule, kind in (kinds | {rule_id: own}).items()]
        return marks

    def heed_undos(self, history: History, rules: Sequence[Rule]) -> None:
        """What an undo puts back has not arrived. The history tells, so this holds across a restart."""
        undos = {
            commit.task_id: commit.workspace for commit in history.newest(None, _COMMITS_LOOKED_AT) if commit.is_undo
        }
        watching = [rule for rule in rules if not rule.schedule]
        with self._database.transaction() as connection:
            heeded = {row[0] for row in connection.execute("SELECT task FROM undos")}
            for task_id in undos.keys() - heeded:
                for path in _put_in_place(undos[task_id], history.effects(task_id)) if watching else ():
                    with suppress(OSError):
                        version = version_of(os.lstat(path))
                        marks = (Mark(rule.id, path, Kind.REFUSED, version) for rule in watching if rule.covers(path))
                        connection.executemany(_PUT, (_row(mark, _SETTLED) for mark in marks))
                connection.execute("INSERT OR IGNORE INTO undos VALUES (?)", (task_id,))
            for task_id in heeded - undos.keys():
                connection.execute("DELETE FROM undos WHERE task = ?", (task_id,))


def _put_in_place(workspace: str, effects: Sequence[fx.ItemEffect]) -> list[str]:
    paths = []
    for _, effect in effects:
        if isinstance(effect, fx.Move | fx.Create | fx.Replace):
            path = os.path.join(workspace, effect.target if isinstance(effect, fx.Move) else effect.path)
            paths += [path, *(os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names)]
    return paths


def _is_gone(path: str) -> bool:
    """A commit may have put it there since the folder was listed."""
    return not os.path.lexists(path)


def _row(mark: Mark, task_id: str) -> tuple[object, ...]:
    size, mtime_ns = mark.version or (None, None)
    # As text, since a time past the year 2262 does not fit an integer column.
    return mark.rule_id, os.fsencode(mark.path), mark.kind, size, str(mtime_ns), task_id


def _mark(row: tuple[str, bytes, str, int | None, str, str]) -> Mark:
    rule_id, path, kind, size, mtime_ns, _ = row
    return Mark(rule_id, os.fsdecode(path), Kind(kind), None if size is None else (size, int(mtime_ns)))
