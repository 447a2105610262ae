import os
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from driver import Driver, alone
from harness import require_program, wait_for

__all__ = ["alone"]


class Faulty(Driver):
    """A daemon with no special rights. Its state is on a small drive, and its workspace may have drives of its own."""

    def __init__(self, base):
        super().__init__(base)
        self.base = base

    def start_on_its_drives(self):
        require_program("bwrap")
        for name in ("small", "protected", "mounted", "twice/Again"):
            (self.base / name).mkdir(parents=True)
        (self.base / "protected/a.txt").write_text("a")
        self.start(
            *("bwrap", "--dev-bind", "/", "/", "--cap-drop", "ALL"),
            *("--size", 4_000_000, "--tmpfs", self.locations.state),
            *("--size", 1_000_000, "--tmpfs", self.base / "small"),
            *("--ro-bind", self.base / "protected", self.base / "protected"),
            *("--bind", self.base / "mounted", self.base / "twice/Again"),
            *(sys.executable, "-P", Path(__file__).with_name("faulty_daemon.py")),
        )
        self._root = f"/proc/{self.api.status().pid}/root"
        self.state = self.inside(self.locations.state)

    def stop(self):
        self.hang_up()
        with self.api:
            os.kill(self.api.status().pid, 15)
        self.process.wait()

    def inside(self, path):
        """The way from here to what the daemon sees at `path`."""
        return Path(f"{self._root}{path}")

    def work_in(self, name):
        self.folder = self.inside(self.base / name)

    def begin(self, *calls, **fields):
        return super().begin(*calls, workspace=bytes(self.folder).removeprefix(self._root.encode()), **fields)

    @contextmanager
    def held_at(self, path, *calls):
        """The task is approved, and its commit waits just before the first effect on `path` until the block ends."""
        (self.home / "hold-at").write_text(path)
        task = self.begin(*calls)
        self.answer(task.card())
        wait_for((self.home / "held").exists)
        try:
            yield task
        finally:
            (self.home / "held").unlink()

    @contextmanager
    def full(self, drive, leaving=0):
        room, filler = os.statvfs(drive), drive / "filler"
        filler.write_bytes(bytes(max(room.f_bavail * room.f_frsize - leaving, 0)))
        try:
            yield
        finally:
            filler.unlink()

    @contextmanager
    def lacking(self, *switches):
        for switch in switches:
            (self.home / switch).touch()
        try:
            yield
        finally:
            for switch in switches:
                (self.home / switch).unlink()


@pytest.fixture(scope="session")
def shared_faulty(tmp_path_factory):
    driver = Faulty(tmp_path_factory.mktemp("faulty"))
    driver.start_on_its_drives()
    yield driver
    driver.stop()


@pytest.fixture
def sayso(shared_faulty, tmp_path):
    shared_faulty.move_to(tmp_path / "work")
    yield shared_faulty
    assert not shared_faulty.verdict().problems
