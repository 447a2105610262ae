import os
import signal

os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"

import pytest

from harness import Daemon, require
from sayso_api.locations import Locations
from saysod.catalogue.library import Library


def pytest_configure():
    # A run in the background ignores Ctrl-C, and so would the programs that the tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "installed_model" in item.fixturenames:
            item.add_marker("real_model")


@pytest.fixture
def daemon(tmp_path):
    """Everything is real but the model."""
    running = Daemon(tmp_path)
    running.start()
    yield running
    running.stop()


@pytest.fixture(scope="session")
def installed_model():
    require(Library(Locations.from_environment().models).installed(), "A model (`make model`)")


@pytest.fixture(scope="session")
def daemon_with_model(installed_model, tmp_path_factory):
    running = Daemon(tmp_path_factory.mktemp("real"), scripted=False)
    running.start()
    yield running
    running.stop()


@pytest.fixture
def real_daemon(daemon_with_model, tmp_path):
    """The model is loaded once for all tests, and each has a workspace of its own."""
    daemon_with_model.folder = tmp_path / "work"
    daemon_with_model.folder.mkdir()
    return daemon_with_model
