import pytest

from memory.remembering import Remembering


@pytest.fixture(scope="session")
def shared_remembering(tmp_path_factory):
    driver = Remembering(tmp_path_factory.mktemp("memory"))
    driver.start()
    yield driver
    driver.stop()


@pytest.fixture
def sayso(shared_remembering, tmp_path):
    shared_remembering.move_to(tmp_path / "work")
    shared_remembering.forget(all=True)
    return shared_remembering


@pytest.fixture
def alone(tmp_path_factory):
    driver = Remembering(tmp_path_factory.mktemp("alone"))
    driver.start()
    yield driver
    driver.stop()
