"""A daemon in a process of its own, a workspace, and the command line that drives them."""

import json
import os
import shutil
import stat
import subprocess
import sys
import time
from pathlib import Path
from unittest import mock

import pytest

from sayso import launcher
from sayso.client import Client
from sayso_api.locations import Locations

SAYSO = str(Path(sys.executable).with_name("sayso"))
SAMPLES = Path(__file__).parents[2] / "shared" / "samples"


def require(present, what):
    """On a developer's machine a missing system package skips the test. In CI it fails it."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")


def require_program(name):
    require(shutil.which(name), name)


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


class Daemon:
    def __init__(self, base, scripted=True):
        self.home, self.folder = base / "home", base / "work"
        self.home.mkdir()
        self.folder.mkdir()
        self.environment = os.environ | {"SAYSO_HOME": str(self.home)}
        with mock.patch.dict(os.environ, self.environment):
            self.locations = Locations.from_environment()
        self._program = [str(Path(__file__).with_name("scripted_daemon.py"))] if scripted else ["-m", "saysod"]
        self.process = None

    def start(self):
        self.process = subprocess.Popen([sys.executable, "-P", *self._program], env=self.environment)
        wait_for(lambda: launcher.is_listening(self.locations) or self.process.poll() is not None)
        assert self.process.poll() is None, "the daemon did not start"

    def stop(self):
        self.process.terminate()
        self.process.wait()
        if launcher.is_listening(self.locations):  # One that the command line started.
            with self.client() as client:
                client.stop_daemon()

    def client(self):
        return Client(self.locations)

    def will_say(self, *replies):
        """Each is a text, {"text": ..., "finished": False}, {"hangs": True}, or {"to": {request: text}}."""
        replies = [{"text": reply} if isinstance(reply, str) else reply for reply in replies]
        (self.home / "replies.json").write_text(json.dumps(replies))

    def prompts(self):
        log = self.home / "prompts.jsonl"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    def sayso(self, *arguments):
        """Runs in the workspace, with no terminal."""
        return subprocess.run(
            [SAYSO, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="surrogateescape",
            timeout=600,
        )

    def do(self, request, *replies):
        if replies:
            self.will_say(*replies)
        return self.sayso("do", "--yes", request)

    def apply(self, *calls, flags=("--yes",)):
        plan = self.home / "plan.json"
        plan.write_text(json.dumps(calls))
        return self.sayso("apply", *flags, plan)

    def undo(self, *task):
        return self.sayso("undo", "--yes", *task)

    def write(self, files):
        """`files` maps paths to text or bytes."""
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def files(self):
        """Each regular file's text, by path."""
        paths = (path for path in sorted(self.folder.rglob("*")) if path.is_file() and not path.is_symlink())
        return {
            str(path.relative_to(self.folder)): path.read_bytes().decode(errors="surrogateescape") for path in paths
        }

    def snapshot(self):
        return snapshot(self.folder)

    def ledger(self):
        with self.client() as client:
            return [json.loads(record.json) for record in client.records()]


def snapshot(folder):
    """All that an undo must restore: names, modes, bytes and the targets of links."""

    def content(path):
        return os.readlink(path) if path.is_symlink() else path.read_bytes() if path.is_file() else None

    return {
        str(path.relative_to(folder)): (stat.filemode(path.lstat().st_mode), content(path))
        for path in folder.rglob("*")
    }
