"""The daemon as a process and as a gRPC server."""

import re
import stat
import subprocess
import sys
from pathlib import Path

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from driver import move, rejected, write
from harness import wait_for
from sayso_api import v1
from sayso_api.v1.tasks_pb2 import CancelTaskRequest, ListHistoryRequest


def test_only_its_owner_can_reach_the_socket_and_the_state(sayso):
    own = sayso.locations
    assert [stat.S_IMODE(path.stat().st_mode) for path in (own.socket, own.runtime, own.state)] == [0o600, 0o700, 0o700]


def test_a_second_daemon_gives_way(sayso):
    second = subprocess.run([sys.executable, "-m", "saysod"], env=sayso.environment, capture_output=True, timeout=120)
    assert second.returncode == 0 and b"running already" in second.stderr
    with sayso.client() as newcomer:
        assert newcomer.status().pid == sayso.process.pid


def test_every_service_can_be_found_by_reflection_and_is_healthy(sayso):
    with grpc.insecure_channel(f"unix:{sayso.locations.socket}") as channel:
        reflection, health = ProtoReflectionDescriptorDatabase(channel), health_pb2_grpc.HealthStub(channel)
        services = [name for name in reflection.get_services() if name.startswith("sayso_api.v1.")]
        protos = "".join(path.read_text() for path in Path(v1.__file__).parent.glob("*.proto"))
        assert sorted(services) == sorted(f"sayso_api.v1.{name}" for name in re.findall(r"(?m)^service (\w+)", protos))
        assert reflection.FindFileContainingSymbol("sayso_api.v1.TaskService").name == "sayso_api/v1/tasks.proto"
        for name in ("", *services):
            status = health.Check(health_pb2.HealthCheckRequest(service=name)).status
            assert status == health_pb2.HealthCheckResponse.SERVING


def test_waiting_tasks_and_streams_hold_up_no_answer_cancel_or_status(sayso):
    tasks = [sayso.begin(write(f"{n}.txt")) for n in range(40)]
    cards = [task.card() for task in tasks]
    for _ in range(10):
        sayso.watch()
    assert sum(bool(task.approval_id) for task in sayso.api.status().tasks) == 40
    sayso.api.tasks.CancelTask(CancelTaskRequest(task_id=tasks[0].id), timeout=60)
    tasks[0].end().expect("cancelled")
    sayso.answer(cards[-1])
    tasks[-1].end().expect("done")
    assert sayso.files() == {"39.txt": "new"}


def test_two_approved_tasks_cannot_both_have_one_file(sayso):
    sayso.write({"a.txt": "a"})
    tasks = [sayso.begin(move("a.txt", to=folder)) for folder in ("Left", "Right")]
    for card in [task.card() for task in tasks]:
        sayso.answer(card)
    assert sorted(task.end().status for task in tasks) == ["done", "needs_information"]
    assert len(sayso.snapshot()) == 2


@pytest.mark.parametrize("by_hanging_up", [False, True])
def test_a_task_can_be_cancelled_while_the_model_thinks(sayso, by_hanging_up):
    sayso.will_say({"hangs": True})
    task = sayso.begin(request="Tidy this folder")
    while task.next("progress").activity != "Thinking":
        pass
    sayso.hang_up() if by_hanging_up else sayso.api.tasks.CancelTask(CancelTaskRequest(task_id=task.id))
    assert wait_for(lambda: sayso.facts(task.id, "finished")) == [{"status": "cancelled"}]


def test_a_requester_that_hangs_up_takes_its_card_from_other_approvers(sayso):
    with sayso.client() as other:
        sayso.watch()
        api, sayso.api = sayso.api, other
        card = sayso.begin(write("a.txt"), approver=False).card()
        sayso.api = api
    wait_for(lambda: not sayso.api.status().tasks)
    with rejected("FAILED_PRECONDITION", "cancelled"):
        sayso.answer(card)
    assert not sayso.files()


def test_a_session_remembers_the_last_files_until_it_is_closed(sayso):
    sayso.write({"a.txt": "a", "b.pdf": "b"})
    with sayso.api.session(bytes(sayso.folder)) as session:
        sayso.done({"verb": "find", "files": ["*.pdf"]}, session_id=session.session_id)
        sayso.done({"verb": "trash", "files": {"previous": True}}, session_id=session.session_id)
    assert sayso.files() == {"a.txt": "a", "Trash/b.pdf": "b"}
    with rejected("NOT_FOUND"):
        sayso.run({"verb": "list"}, session_id=session.session_id)


def test_a_task_with_no_folder_uses_the_default_workspace(sayso):
    sayso.run(write("a.txt"), workspace=b"").expect("failed", "default_workspace")
    sayso.set("default_workspace", sayso.folder)
    sayso.done(write("a.txt"), workspace=b"")
    assert sayso.files() == {"a.txt": "new"}


def test_the_history_tells_what_can_still_be_undone(sayso):
    first, second, undo = sayso.done(write("a.txt")), sayso.done(move("a.txt")), sayso.take_back()
    listed = sayso.api.tasks.ListHistory(ListHistoryRequest(workspace=bytes(sayso.folder))).tasks
    assert [(task.task_id, task.undoable) for task in listed] == [(undo.id, True), (second.id, False), (first.id, True)]


def test_a_damaged_history_stops_changes_but_not_the_daemon(alone):
    history = alone.locations.state / "undo" / "history.sqlite"
    history.parent.mkdir(parents=True)
    history.write_text("not a database" * 100)
    alone.start()
    alone.run(write("a.txt")).expect("failed", str(history))
    assert not alone.files() and history.read_text() == "not a database" * 100
