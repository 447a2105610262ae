"""SIGKILL, for the daemon and for its model."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from driver import Driver, move
from harness import Daemon, require_program, wait_for


def test_a_daemon_killed_in_a_commit_an_undo_or_a_recovery_leaves_the_task_whole_or_absent():
    require_program("bwrap")
    command = [sys.executable, "-m", "bench.crashes", "--points", "6"]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=600)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert all(what in ran.stdout for what in ("kills in a commit", "kills in an undo", "kills in a recovery"))


def test_a_model_process_that_dies_ends_its_task_with_the_cause_and_no_change(installed_model, tmp_path):
    def model_process():
        for child in psutil.Process(sayso.process.pid).children():
            with suppress(psutil.Error):
                if any(mapped.path.endswith(".gguf") for mapped in child.memory_maps()):
                    return child
        return None

    sayso = Driver(tmp_path)
    sayso._program = ["-m", "saysod"]
    Daemon.start(sayso)
    sayso.api = sayso.client()
    try:
        sayso.write({"a.txt": "a"})
        with sayso.unchanged():
            task = sayso.begin(move("a.txt"), {"verb": "write", "about": "a long story", "path": "story.md"})
            wait_for(model_process).kill()
            task.end().expect("failed", "The model", "crashed", "Nothing was changed")
        sayso.done(move("a.txt"))
    finally:
        sayso.stop()
