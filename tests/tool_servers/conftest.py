import threading

import pytest

from keyring_session import NO_KEYRING, keyring_session
from tool_servers.kit import Host
from tool_servers.web_server import Site


def _running(base, variables):
    host = Host(base)
    host.environment |= variables
    host.start()
    yield host
    host.stop()


def _afresh(host, tmp_path):
    host.move_to(tmp_path / "work")
    yield host
    host.hang_up()
    host.remove(*host.servers())


@pytest.fixture(scope="session")
def shared_host(tmp_path_factory):
    yield from _running(tmp_path_factory.mktemp("mcp"), NO_KEYRING | {"GIVEN_TO_THE_DAEMON": "by reference"})


@pytest.fixture(scope="session")
def shared_host_with_keyring(tmp_path_factory):
    with keyring_session() as variables:
        yield from _running(tmp_path_factory.mktemp("keyed"), variables)


@pytest.fixture
def sayso(shared_host, tmp_path):
    """It has no keyring."""
    yield from _afresh(shared_host, tmp_path)


@pytest.fixture
def keyed(shared_host_with_keyring, tmp_path):
    yield from _afresh(shared_host_with_keyring, tmp_path)


@pytest.fixture
def site():
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
