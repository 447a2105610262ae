"""Fixtures for testing clients against the daemon of protocols/stand_in_daemon.py."""

import sys
from pathlib import Path

import pytest

from driver import Driver

_PROGRAM = Path(__file__).parent / "protocols" / "stand_in_daemon.py"


def start_stand_in(driver, *flags):
    # The driver appends the scripted daemon's own command, which is then only a list of unused arguments.
    driver.start(sys.executable, "-P", _PROGRAM, *flags)


@pytest.fixture(scope="session")
def stand_in(tmp_path_factory):
    driver = Driver(tmp_path_factory.mktemp("stand-in"))
    start_stand_in(driver)
    yield driver
    driver.stop()


@pytest.fixture
def sayso(stand_in, tmp_path):
    stand_in.move_to(tmp_path / "work")
    return stand_in
