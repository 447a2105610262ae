from pathlib import Path

import pytest

from desktop.windows import open_window, window  # noqa: F401
from desktop_session import desktop, tray  # noqa: F401
from driver import Driver, alone  # noqa: F401
from harness import Daemon


@pytest.fixture(scope="session")
def driver_with_every_card(tmp_path_factory):
    driver = Driver(tmp_path_factory.mktemp("cards"))
    driver._program = [str(Path(__file__).parents[1] / "editor" / "daemon_with_every_card.py")]
    Daemon.start(driver)
    driver.api = driver.client()
    yield driver
    driver.stop()


@pytest.fixture
def sayso(driver_with_every_card, tmp_path):
    driver_with_every_card.move_to(tmp_path / "work")
    return driver_with_every_card
