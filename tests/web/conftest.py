import pytest

from driver import Driver
from keyring_session import keyring_session
from web.internet import Internet


@pytest.fixture(scope="session")
def shared_internet(tmp_path_factory):
    internet = Internet(tmp_path_factory.mktemp("internet"))
    yield internet
    internet.close()


@pytest.fixture
def internet(shared_internet):
    shared_internet.reset()
    return shared_internet


@pytest.fixture(scope="session")
def shared_web_driver(shared_internet, tmp_path_factory):
    with keyring_session() as keyring:
        driver = Driver(tmp_path_factory.mktemp("web"))
        driver.environment |= shared_internet.variables | keyring | {"BRAVE_API_KEY": "", "TAVILY_API_KEY": "tvly-env"}
        driver.start(*shared_internet.wrapper)
        yield driver
        driver.stop()


@pytest.fixture
def sayso(shared_web_driver, internet, tmp_path):
    """With the web group on, and only the tests' own servers in reach."""
    shared_web_driver.move_to(tmp_path / "work")
    shared_web_driver.switch("web", True)
    return shared_web_driver
