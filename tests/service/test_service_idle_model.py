from contextlib import suppress

import psutil

from harness import wait_for


def holds_model(daemon):
    for child in psutil.Process(daemon.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if any(mapping.path.endswith(".gguf") for mapping in child.memory_maps()):
                return True
    return False


def says_loaded(daemon):
    with daemon.client() as client:
        return client.status().model_loaded


def test_the_service_frees_an_idle_model_and_loads_it_again(real_daemon):
    assert real_daemon.sayso("config", "set", "idle_model_minutes", "0.05").returncode == 0
    try:
        assert real_daemon.do("Make a folder called Maps").returncode == 0
        wait_for(lambda: not says_loaded(real_daemon))
        assert not holds_model(real_daemon)
    finally:
        real_daemon.sayso("config", "unset", "idle_model_minutes")
    assert real_daemon.do("Make a folder called Tickets").returncode == 0
    assert says_loaded(real_daemon) and holds_model(real_daemon)
    assert real_daemon.snapshot().keys() == {"Maps", "Tickets"}
