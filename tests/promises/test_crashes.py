"""A commit is whole or absent, whatever stops it."""

import os
from pathlib import Path

import pytest

from driver import move, replace, write
from harness import snapshot, wait_for
from sayso_api.v1.tasks_pb2 import CancelTaskRequest
from saysod.errors import SaysoError
from saysod.ledger.ledger import Ledger
from saysod.progress import Progress
from saysod.workspace.apply import Applier
from saysod.workspace.changes import Proposal
from saysod.workspace.committer import Committer
from saysod.workspace.scope import Scope
from saysod.workspace.stage import Stage


def in_mid_commit(sayso):
    """Returns the task once some of its files have moved and many have not."""
    task = sayso.begin(replace("notes.md", "Monday", "Friday"), move("*.txt"), {"verb": "copy", "files": ["Done"]})
    sayso.answer(task.card())
    wait_for(lambda: (sayso.folder / "Done/5.txt").exists())
    return task


def many_files(sayso):
    sayso.write({f"{n}.txt": f"{n}" for n in range(1500)} | {"notes.md": "Monday"})


def test_a_commit_cut_short_by_kill_9_is_rolled_back_at_the_next_start(alone):
    alone.start()
    alone.done(write("earlier.md"))
    many_files(alone)
    with alone.unchanged():
        task = in_mid_commit(alone)
        alone.crash()
        assert (alone.folder / "notes.md").read_text() == "Friday"
        alone.start()
    assert [record["event"] for record in alone.records(task.id)][-3:] == ["committing", "rolled_back", "finished"]
    assert not alone.verdict().problems
    alone.take_back().expect("done", "earlier.md")


def test_cancelling_in_mid_commit_rolls_it_back(sayso):
    many_files(sayso)
    with sayso.unchanged():
        task = in_mid_commit(sayso)
        sayso.api.tasks.CancelTask(CancelTaskRequest(task_id=task.id))
        task.end().expect("cancelled", "Nothing was changed")
    assert sayso.facts(task.id, "rolled_back") == [{"remaining": 0}]


class Crash(BaseException):
    """Passes by the committer's own rollback, as a kill does."""


class Rehearsed:
    """A plan with every kind of reversible effect, on a committer that can be stopped at any of them."""

    def __init__(self, base, monkeypatch):
        self._base, self._monkeypatch, self.folder = base, monkeypatch, base / "work"
        (self.folder / "Old").mkdir(parents=True)
        for name in ("a", "b", "c", "Old/d"):
            (self.folder / name).write_text(name)
        (self.folder / "Old/link").symlink_to("d")
        self.before = snapshot(self.folder)

    def committer(self):
        return Committer(self._base / "undo", Ledger(self._base))

    def proposal(self):
        stage = Stage(Scope(str(self.folder), {}), self.committer().blobs, Progress())
        a, b, c, old = map(stage.find, ("a", "b", "c", "Old"))
        for entry, name in ((a, "spare"), (b, "a"), (a, "b")):
            stage.move(entry, stage.root, name)
        new = stage.ensure_folder("New")
        stage.move(stage.replace(c, stage.blobs.put(b"edited")), new, "c")
        stage.set_mode(stage.copy(a, new, "copy"), 0o600)
        stage.link(new, "link", "c")
        stage.new_document("c", b"another c")
        stage.remove(old)
        stage.move(new, stage.root, "Old")
        proposal = Proposal.of(stage, [])
        stage.disk.close()
        return proposal

    def stop(self, action, at, error, after=False):
        """The effect numbered `at` raises, before or after it reaches the disk."""
        apply, seen = Applier.apply, []

        def stopping(applier, effect):
            seen.append(effect)
            if len(seen) != at + 1 or after:
                apply(applier, effect)
            if len(seen) == at + 1:
                raise error

        with self._monkeypatch.context() as patch, pytest.raises((Crash, SaysoError)) as raised:
            patch.setattr(Applier, "apply", stopping)
            action()
        return str(raised.value)

    def commit(self):
        self.committer().commit("task", self.proposal(), None, Progress())


@pytest.fixture
def plan(tmp_path, monkeypatch):
    return Rehearsed(tmp_path, monkeypatch)


@pytest.mark.parametrize("after", [False, True])
def test_a_crash_at_any_effect_is_recovered(plan, after):
    for at in range(len(plan.proposal().effects)):
        plan.stop(plan.commit, at, Crash(), after)
        plan.committer().recover()
        assert snapshot(plan.folder) == plan.before, at


@pytest.mark.parametrize("after", [False, True])
def test_a_second_crash_during_recovery_is_recovered(plan, after):
    effects = len(plan.proposal().effects)
    for at in range(effects - 2):  # The two new files are taken back without `apply`.
        plan.stop(plan.commit, effects - 1, Crash(), after=True)
        plan.stop(plan.committer().recover, at, Crash(), after)
        plan.committer().recover()
        assert snapshot(plan.folder) == plan.before, at


def test_a_failure_at_any_effect_is_rolled_back(plan):
    for at in range(len(plan.proposal().effects)):
        message = plan.stop(plan.commit, at, OSError(5, "Input/output error"))
        assert message.endswith("Input/output error. Nothing was changed.")
        assert snapshot(plan.folder) == plan.before, at


def test_effects_that_a_power_cut_lost_after_the_journal_had_them_are_not_taken_back(plan, monkeypatch):
    """Whatever was not synced is lost here, so files that trade names show whether enough was."""
    apply, sync, unsynced = Applier.apply, Applier.sync, []

    def lose_power():
        with monkeypatch.context() as patch:
            patch.setattr(Applier, "apply", apply)
            while unsynced:
                applier, effect = unsynced.pop()
                applier.take_back(effect)
                applier.disk.close()

    monkeypatch.setattr(Applier, "apply", lambda *call: (apply(*call), unsynced.append(call)))
    monkeypatch.setattr(Applier, "sync", lambda applier: (sync(applier), unsynced.clear()))
    for at in range(len(plan.proposal().effects)):
        plan.stop(plan.commit, at, Crash(), after=True)
        lose_power()
        plan.committer().recover()
        assert snapshot(plan.folder) == plan.before and not plan.committer().history.find("task"), at


def test_recovery_keeps_work_done_since_the_crash_and_the_bytes_it_could_not_put_back(plan):
    edit = [type(effect).__name__ for _, effect in plan.proposal().effects].index("Replace")
    plan.stop(plan.commit, edit, Crash(), after=True)
    (plan.folder / "c").write_text("edited by hand")
    committer = plan.committer()
    committer.recover()
    assert snapshot(plan.folder) == plan.before | {"c": (plan.before["c"][0], b"edited by hand")}
    [(_, kept)] = committer.history.effects("task")
    with committer.blobs.open(kept.before) as old:
        assert old.read() == b"c"


def test_what_recovery_could_not_put_back_is_still_known_after_a_second_crash(plan):
    edit = [type(effect).__name__ for _, effect in plan.proposal().effects].index("Replace")
    plan.stop(plan.commit, edit, Crash(), after=True)
    (plan.folder / "c").write_text("edited by hand")
    plan.stop(plan.committer().recover, 2, Crash())
    plan.committer().recover()
    assert [effect.path for _, effect in plan.committer().history.effects("task")] == ["c"]


def test_a_full_workspace_drive_gives_a_message_and_loses_nothing(alone):
    workspace = alone.folder
    alone.folder = alone.start_with_small_drive(workspace, 1_000_000)
    alone.write({"a.txt": "a" * 200_000, "b.txt": "b" * 400_000, "c.txt": "c"})
    with alone.unchanged():
        for growth in ({"verb": "copy", "files": ["*.txt"], "to": "Backup"}, replace("b.txt", "b", "bb")):
            alone.run(move("c.txt"), growth, workspace=bytes(workspace)).expect("failed", "No space", "Nothing was")
    alone.done(move("*.txt"), workspace=bytes(workspace))


def fill_up(drive, leaving):
    filler = Path(drive, "filler")
    filler.unlink(missing_ok=True)
    room = os.statvfs(drive)
    filler.write_bytes(bytes(max(room.f_bavail * room.f_frsize - leaving, 0)))


def test_however_little_room_saysos_own_drive_has_a_task_is_whole_or_absent(alone):
    home = alone.start_with_small_drive(alone.locations.state / "undo", 2_000_000)
    alone.write({"a.txt": "Monday " * 2000, "big.bin": bytes(500_000)})
    alone.done(write("earlier.txt"))
    plan = [{"verb": "copy", "files": ["big.bin"]}, replace("a.txt", "Monday", "Friday"), move("*.txt")]
    before, statuses = alone.snapshot(), set()
    for room in range(0, 120_000, 8192):
        fill_up(home, room)
        ended = alone.run(*plan)
        statuses.add(ended.status)
        fill_up(home, 2_000_000)
        if ended.status == "done":
            alone.take_back().expect("done")
        else:
            assert "No space left" in ended.message or "disk is full" in ended.message
        assert alone.snapshot() == before
    assert statuses == {"done", "failed"} and not alone.verdict().problems


def test_a_copy_is_rolled_back_though_the_undo_store_has_no_room_for_it(alone):
    alone.start_with_small_drive(alone.locations.state / "undo", 300_000)
    alone.write({"big.bin": bytes(500_000), "Locked/a.txt": "a"})
    (alone.folder / "Locked").chmod(0o555)
    with alone.unchanged():
        ended = alone.run({"verb": "copy", "files": ["big.bin"]}, move("Locked/a.txt"))
    ended.expect("failed", "Locked/a.txt", "Permission denied. Nothing was changed.")
