"""A command that misbehaves ends promptly, with a reason and no survivors."""

import random

import psutil
import pytest

from harness import wait_for
from sayso_api.v1.tasks_pb2 import CancelTaskRequest
from saysod.progress import Progress
from saysod.sandbox.limits import Limits
from saysod.sandbox.running import Sandbox
from saysod.workspace.blobs import Blobs
from saysod.workspace.scope import Scope
from saysod.workspace.stage import Stage


def run(command):
    return {"verb": "run", "command": command}


@pytest.fixture
def nap():
    """A command that no other process on the machine has."""
    return f"sleep 600.{random.getrandbits(48)}"


def survivors(nap):
    return [process for process in psutil.process_iter(["cmdline"]) if nap in " ".join(process.info["cmdline"] or ())]


@pytest.mark.parametrize(
    ("limit", "command", "reason"),
    [
        ({"seconds": 2}, "(trap '' TERM; setsid NAP) & NAP", "longer than the limit of 2 seconds"),
        ({"seconds": 2}, "exec >&- 2>&-; NAP", "longer than the limit of 2 seconds"),
        ({"processes": 20}, "for _ in {1..30}; do NAP & done; wait", "limit of 20 processes"),
        ({"memory_bytes": 50 * 10**6}, "(head -c 80M /dev/zero; NAP) | tail", "limit of 50.0 MB of memory"),
        ({"written_bytes": 10**6}, "head -c 5M /dev/zero > big; true", "wrote more than the limit of 1.0 MB"),
        ({"written_bytes": 10**6}, "for n in 1 2 3; do head -c 500K /dev/zero > $n; done; NAP", "limit of 1.0 MB"),
        ({"written_files": 10}, "touch {1..20}", "limit of 10 files"),
    ],
)
def test_each_limit_stops_the_whole_command(tmp_path, monkeypatch, nap, limit, command, reason):
    monkeypatch.setenv("SAYSO_HOME", str(tmp_path / "home"))
    (tmp_path / "work").mkdir()
    stage = Stage(Scope(str(tmp_path / "work"), {}), Blobs(tmp_path / "blobs"), Progress())
    ended = Sandbox(stage, Limits(**limit)).rehearse(["bash", "-c", f"echo so far; {command.replace('NAP', nap)}"])
    assert reason in ended.stopped
    assert ended.output.startswith("so far\n")
    assert (ended.ok, stage.log, survivors(nap)) == (False, [], [])


def test_a_flood_of_output_is_cut_off(sayso):
    ended = sayso.run(run("touch a; yes")).expect("failed", "printed more than the limit of 1.0 MB")
    assert (len(ended.message) < 5000, sayso.files()) == (True, {})


def test_asking_for_input_fails_at_once(sayso):
    sayso.run(run("python3 -c 'input(\"Name? \")'")).expect("failed", "no input")
    sayso.run(run("read name")).expect("failed", "no input")


def test_children_left_behind_are_ended_but_get_a_moment_to_finish(sayso, nap):
    sayso.run(run(f"touch a; nohup setsid {nap} > /dev/null &")).expect("failed", "left processes running")
    assert (survivors(nap), sayso.files()) == ([], {})
    sayso.done(run("echo late | tee >(cat > a)"))
    assert sayso.files() == {"a": "late\n"}


def test_folders_nested_without_end_are_refused_and_cleared_away(sayso):
    sayso.run(run("mkdir -p $(printf 'a/%.0s' {1..1500})")).expect("failed", "too deep")
    assert not list((sayso.locations.state / "scratch").iterdir())


def test_cancelling_leaves_no_survivors(sayso, nap):
    task = sayso.begin(run(f"touch a; setsid {nap} & echo started; {nap}"))
    sayso.answer(task.card())
    task.next("output")
    assert survivors(nap)
    sayso.api.tasks.CancelTask(CancelTaskRequest(task_id=task.id))
    task.end().expect("cancelled")
    assert (survivors(nap), sayso.files()) == ([], {})


def test_nor_does_a_crash_and_its_leftovers_are_cleared(alone, nap):
    alone.start()
    task = alone.begin(run(f"touch a; setsid {nap} & echo started; {nap}"))
    alone.answer(task.card())
    task.next("output")
    alone.crash()
    wait_for(lambda: not survivors(nap))
    alone.start()
    alone.done(run("true"))
    assert (list((alone.locations.state / "scratch").iterdir()), alone.files()) == ([], {})
