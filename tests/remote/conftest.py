from contextlib import ExitStack, closing

import pytest

from keyring_session import keyring_session
from remote.choosing import RemoteDriver
from remote.services import DIALECTS, Service


@pytest.fixture(scope="session")
def shared_remote_driver(tmp_path_factory):
    with keyring_session() as keyring:
        driver = RemoteDriver(tmp_path_factory.mktemp("remote"))
        driver.environment |= keyring
        driver.start()
        yield driver
        driver.stop()


@pytest.fixture
def sayso(shared_remote_driver, tmp_path):
    shared_remote_driver.move_to(tmp_path / "work")
    return shared_remote_driver


@pytest.fixture
def serve():
    with ExitStack() as running:
        yield lambda *arguments, **options: running.enter_context(closing(Service(*arguments, **options)))


@pytest.fixture
def server(sayso, serve):
    """A compatible server, chosen."""
    return sayso.use(serve("compatible"))


@pytest.fixture(scope="module", params=DIALECTS)
def provider(request):
    """Its scope keeps one provider's tests together, so that its library is loaded once."""
    return request.param


@pytest.fixture
def service(sayso, serve, provider):
    """Each provider in turn, chosen."""
    return sayso.use(serve(provider))
