"""The examples of docs/library.md, run as they stand."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from driver import move, write
from harness import wait_for

PAGE = Path(__file__).parents[2] / "docs" / "library.md"
TASK, PLAN, APPROVER = re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)


@pytest.fixture
def start(sayso, tmp_path):
    sayso.move_to(tmp_path / "Downloads")
    sayso.write({"a.pdf": "a", "b.txt": "b"})
    environment = sayso.environment | {"HOME": str(tmp_path)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return lambda example: subprocess.Popen([sys.executable, "-c", example], env=environment, **pipes)


def test_running_a_task(sayso, start):
    sayso.will_say('move(kind="pdf", to="Archive")')
    shown = start(TASK).communicate("n\n")[0]
    assert "[y/N] denied" in shown
    assert "a.pdf → Archive/a.pdf" in shown and set(sayso.files()) == {"a.pdf", "b.txt"}
    assert "[y/N] done" in start(TASK).communicate("y\n")[0] and set(sayso.files()) == {"Archive/a.pdf", "b.txt"}


def test_proposing_a_plan(sayso, start):
    with sayso.unchanged():
        shown = start(PLAN).communicate()[0]
    assert "move a.pdf Archive/a.pdf" in shown and "Undone" in shown


def test_being_an_approver(sayso, start):
    with start(APPROVER) as program:
        try:
            wait_for(lambda: sayso.api.status().approvers == ["only moves"])
            for call, status in ((write("c.txt"), "denied"), (move("a.pdf"), "done")):
                task = sayso.begin(call, approver=False)
                task.card()
                task.end().expect(status)
            assert "moved 1 file" in program.stdout.readline()
        finally:
            program.kill()
    assert set(sayso.files()) == {"Done/a.pdf", "b.txt"}
