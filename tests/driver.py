"""A daemon that tests drive through the Python client, which is far quicker than a process for each command."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import grpc
import pytest

from harness import Daemon, require_program, wait_for
from sayso import launcher
from sayso.feed import Feed
from sayso_api.v1 import policy_pb2
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest, WatchApprovalsRequest
from sayso_api.v1.common_pb2 import Change, TaskResult
from sayso_api.v1.daemon_pb2 import UpdateSettingRequest
from sayso_api.v1.ledger_pb2 import VerifyLedgerRequest
from sayso_api.v1.tasks_pb2 import RunTaskRequest

_SCRIPTED = [sys.executable, "-P", str(Path(__file__).with_name("scripted_daemon.py"))]
_PATIENCE_SECONDS = 120


class Ended:
    """A task's result, its status in words, and the cards that it showed."""

    def __init__(self, result, cards):
        self.result, self.cards, self.message, self.id = result, cards, result.message, result.task_id
        self.status = TaskResult.Status.Name(result.status).removeprefix("STATUS_").lower()

    def expect(self, status, *words):
        assert self.status == status, self.message
        assert all(word in self.message for word in words), self.message
        assert "has a fault" not in self.message
        return self


class Running:
    def __init__(self, driver, feed):
        self._driver, self.feed, self._cards = driver, feed, []
        self.id = feed.take().started.task_id

    def next(self, *kinds):
        while (kind := (event := self.feed.take()).WhichOneof("event")) not in kinds:
            assert kind != "result", event.result.message
        if kind == "opened":
            self._cards.append(event.opened)
        return getattr(event, kind)

    def card(self):
        return self.next("opened")

    def end(self, answer=None):
        """Gives `answer` to every further card, and expects none without it."""
        while not isinstance(event := self.next("opened", "result"), TaskResult):
            assert answer, f"an unexpected card: {event.plan.summary}"
            self._driver.answer(event, answer)
        return Ended(event, self._cards)


class Driver(Daemon):
    def __init__(self, base):
        super().__init__(base)
        self._open = ExitStack()

    def start(self, *wrapper):
        self.process = subprocess.Popen([*map(str, wrapper), *_SCRIPTED], env=self.environment)
        wait_for(lambda: launcher.is_listening(self.locations) or self.process.poll() is not None)
        assert self.process.poll() is None, "the daemon did not start"
        self.api = self.client()

    def start_with_small_drive(self, path, size):
        """The daemon has no special rights, and `path` is a drive of its own. Returns the way to it from here."""
        require_program("bwrap")
        self.start("bwrap", "--dev-bind", "/", "/", "--cap-drop", "ALL", "--size", size, "--tmpfs", path)
        return Path(f"/proc/{self.api.status().pid}/root{path}")

    def stop(self):
        self.hang_up()
        with self.api:
            self.api.stop_daemon()
        self.process.wait()

    def crash(self):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        """Closes every stream."""
        self._open.close()

    def move_to(self, folder):
        """A new workspace and default settings, for the next test."""
        self.hang_up()
        wait_for(lambda: not ((status := self.api.status()).tasks or status.approvers))
        shutil.rmtree(self.locations.config)
        self.locations.config.mkdir()
        (self.home / "prompts.jsonl").unlink(missing_ok=True)
        folder.mkdir()
        self.folder = folder

    def begin(self, *calls, approver=True, **fields):
        if calls:
            fields["plan_json"] = json.dumps(calls)
        fields.setdefault("workspace", os.fsencode(self.folder))
        request = RunTaskRequest(approver=approver, client="test", **fields)
        return Running(self, self._open.enter_context(Feed(self.api.tasks.RunTask(request, timeout=_PATIENCE_SECONDS))))

    def run(self, *calls, **fields):
        return self.begin(*calls, **fields).end("approve")

    def done(self, *calls, **fields):
        return self.run(*calls, **fields).expect("done")

    def ask(self, request, *replies, **fields):
        self.will_say(*replies)
        asked_before = len(self.prompts())
        ended = self.run(request=request, **fields)
        assert len(self.prompts()) > asked_before, ended.message
        return ended

    def take_back(self, task_id=""):
        return self.run(undo=RunTaskRequest.Undo(task_id=task_id))

    def answer(self, card, answer="approve", **fields):
        verdict = AnswerApprovalRequest.Answer.Value(f"ANSWER_{answer.upper()}")
        fields = {"digest": card.digest, "client": "test"} | fields
        self.api.approvals.AnswerApproval(AnswerApprovalRequest(id=card.id, answer=verdict, **fields), timeout=60)

    def drop(self, card, *paths):
        positions = [index for index, (_, *places) in enumerate(self.changes(card)) if {*paths} & {*places}]
        self.answer(card, "drop_items", dropped=positions)

    def changes(self, card):
        """Each as (kind, before, after)."""
        return [
            (
                Change.Kind.Name(change.kind).removeprefix("KIND_").lower(),
                *(os.fsdecode(path.relative) or None for path in (change.before, change.after)),
            )
            for change in self.api.changes(card.plan)
        ]

    def watch(self, name="watcher"):
        """An approver of every task. Cancelling the stream that comes with its feed disconnects it."""
        stream = self.api.approvals.WatchApprovals(WatchApprovalsRequest(client=name), timeout=_PATIENCE_SECONDS)
        feed = self._open.enter_context(Feed(stream))
        assert feed.take().HasField("ready")
        return feed, stream

    def update_policy(self, **update):
        self.api.policy.UpdatePolicy(policy_pb2.UpdatePolicyRequest(workspace=os.fsencode(self.folder), **update))

    def permit(self, verb, permission):
        self.update_policy(verb={"verb": verb, "permission": f"PERMISSION_{permission.upper()}"})

    def switch(self, group, enabled):
        self.update_policy(group={"name": group, "enabled": enabled})

    def rule(self, path, access):
        self.update_policy(path={"path": os.fsencode(self.folder / path), "access": f"ACCESS_{access.upper()}"})

    def set(self, name, value):
        self.api.daemon.UpdateSetting(UpdateSettingRequest(name=name, value=str(value)))

    def records(self, task_id):
        return [json.loads(record.json) for record in self.api.records(task_id)]

    def facts(self, task_id, event):
        return [record["facts"] for record in self.records(task_id) if record["event"] == event]

    def verdict(self):
        return self.api.ledger.VerifyLedger(VerifyLedgerRequest())

    @contextmanager
    def unchanged(self):
        before = self.snapshot()
        yield
        assert self.snapshot() == before


@contextmanager
def rejected(code, words=""):
    with pytest.raises(grpc.RpcError) as raised:
        yield
    assert (raised.value.code().name, words in raised.value.details()) == (code, True), raised.value.details()


def move(*files, to="Done"):
    return {"verb": "move", "files": files, "to": to}


def replace(file, old, new):
    return {"verb": "replace_text", "files": [file], "old": old, "new": new}


def write(path, text="new"):
    return {"verb": "write", "path": path, "text": text}


@pytest.fixture(scope="session")
def shared_driver(tmp_path_factory):
    driver = Driver(tmp_path_factory.mktemp("shared"))
    driver.start()
    yield driver
    driver.stop()


@pytest.fixture
def sayso(shared_driver, tmp_path):
    """One daemon serves many tests, each in a workspace of its own."""
    shared_driver.move_to(tmp_path / "work")
    return shared_driver


@pytest.fixture
def alone(tmp_path_factory):
    """A daemon that is not started yet, for a test that stops it or damages its files."""
    driver = Driver(tmp_path_factory.mktemp("alone"))
    yield driver
    if driver.process and driver.process.poll() is None:
        driver.stop()
