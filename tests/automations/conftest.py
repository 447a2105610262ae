import pytest

from automations.clocked import Clocked


@pytest.fixture(scope="session")
def shared_clocked(tmp_path_factory):
    driver = Clocked(tmp_path_factory.mktemp("clocked"))
    driver.start()
    yield driver
    driver.stop()


@pytest.fixture
def sayso(shared_clocked, tmp_path):
    shared_clocked.move_to(tmp_path / "work")
    return shared_clocked


@pytest.fixture
def alone(tmp_path_factory):
    """Not started yet."""
    driver = Clocked(tmp_path_factory.mktemp("alone"))
    yield driver
    if driver.process and driver.process.poll() is None:
        driver.stop()
