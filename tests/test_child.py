import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from saysod.child import Child, ChildFailed, Limits
from saysod.documents.parsers.formats import Flaw
from saysod.errors import Cancelled
from saysod.progress import Progress

ROOMY = Limits(seconds=60, megabytes=500)


@pytest.fixture
def child():
    child = Child()
    yield child
    child.close()


def call(child, function, *arguments, limits=ROOMY, progress=None):
    return child.call(function, *arguments, limits=limits, progress=progress or Progress(), activity="Adding up")


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("The condition never held")


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_threads_share_one_process_and_get_their_own_answers(child):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda n: call(child, "operator:neg", n), range(40))) == [-n for n in range(40)]
        (pid,) = set(pool.map(lambda _: call(child, "os:getpid"), range(8)))
    assert call(child, "os:getpid") == pid != os.getpid()


def test_open_files_are_handed_over_even_when_their_names_are_gone(child, tmp_path):
    (tmp_path / "in").write_bytes(b"figures")
    with (tmp_path / "in").open("rb") as source, (tmp_path / "out").open("wb") as target:
        (tmp_path / "in").unlink()
        call(child, "shutil:copyfileobj", source, target)
    assert (tmp_path / "out").read_bytes() == b"figures"


def test_a_sayso_error_arrives_as_itself(child):
    with pytest.raises(Flaw, match="more than 5,000,000 cells"):
        call(child, "saysod.documents.parsers.formats:check_cell_count", 10**9)


@pytest.mark.parametrize(
    ("function", "arguments", "limits", "cause"),
    [
        ("signal:raise_signal", [int(signal.SIGKILL)], ROOMY, "crashed"),
        ("time:sleep", [600], Limits(0.3, 500), "took longer than the limit of 0.3 seconds"),
        ("os:urandom", [10**9], Limits(60, 80), "needed more than the limit of 80 MB"),
        ("operator:truediv", [1, 0], ROOMY, r"failed \(ZeroDivisionError"),
    ],
)
def test_a_failure_is_explained_and_the_next_call_gets_a_fresh_process(child, function, arguments, limits, cause):
    before = call(child, "os:getpid")
    with pytest.raises(ChildFailed, match=f"Adding up {cause}"):
        call(child, function, *arguments, limits=limits)
    assert has_ended(before)
    assert call(child, "os:getpid") != before


def test_cancelling_ends_the_work_and_the_programs_it_started(child):
    process = psutil.Process(call(child, "os:getpid"))
    progress = Progress()
    with ThreadPoolExecutor(1) as pool:
        work = pool.submit(call, child, "subprocess:call", ["sleep", "600"], progress=progress)
        wait_until(process.children)
        (program,) = process.children()
        progress.cancel()
        with pytest.raises(Cancelled):
            work.result()
    wait_until(lambda: has_ended(program.pid))


def test_a_caller_waiting_its_turn_can_be_cancelled_alone(child):
    process = psutil.Process(call(child, "os:getpid"))
    running, waiting = Progress(), Progress()
    with ThreadPoolExecutor(1) as pool:
        work = pool.submit(call, child, "subprocess:call", ["sleep", "600"], progress=running)
        wait_until(process.children)
        threading.Timer(0.1, waiting.cancel).start()
        with pytest.raises(Cancelled):
            call(child, "os:getpid", progress=waiting)
        assert not work.done()
        running.cancel()


def test_an_idle_child_exits_and_is_started_again():
    child = Child(idle_seconds=0.1)
    first = call(child, "os:getpid")
    wait_until(lambda: has_ended(first))
    assert call(child, "operator:add", 1, 2) == 3
    child.close()


def test_a_busy_child_dies_with_its_daemon():
    script = (
        "from saysod.child import *\n"
        "Child().call('subprocess:call', ['sleep', '600'], limits=Limits(600, 500), progress=Progress())"
    )
    with subprocess.Popen([sys.executable, "-c", script]) as daemon:
        family = psutil.Process(daemon.pid)
        wait_until(lambda: len(family.children(recursive=True)) == 2)
        descendants = family.children(recursive=True)
        daemon.kill()
    wait_until(lambda: all(has_ended(process.pid) for process in descendants))
