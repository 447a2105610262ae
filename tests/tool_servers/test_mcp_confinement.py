"""What a server on this machine can reach."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import psutil
import pytest

from driver import rejected
from sayso_api.locations import Locations
from tool_servers.kit import Host, Unruly, answer_in, call


@pytest.fixture
def at_home(tmp_path):
    """A daemon whose user has a home folder of the test's making."""
    host = Host(tmp_path)
    (tmp_path / "user/.ssh").mkdir(parents=True)
    host.environment |= {"HOME": str(tmp_path / "user"), "SAYSO_MODELS": str(Locations.from_environment().models)}
    host.start()
    yield host
    host.stop()


def test_mcp_stdio_server_reaches_neither_saysos_state_nor_its_socket_by_any_way_round(at_home, tmp_path):
    own, pid, server = at_home.locations, at_home.process.pid, Unruly(tmp_path / "box", "try")
    (server.folder / "deep/private").mkdir(parents=True)
    for name in ("plain.txt", "user/.bashrc", "user/.ssh/key", "box/deep/private/diary"):
        (tmp_path / name).write_text("as it was")
    (server.folder / "link").symlink_to(own.state)
    at_home.rule(server.folder / "deep/private", "blocked")
    # With this folder to work in, all of the above would be in sight.
    at_home.add("box", command=server.command, cwd=str(tmp_path))

    with ExitStack() as opened:
        buses = [str(server.folder / "bus"), f"\0sayso-test-{os.getpid()}"]
        for address in buses:
            opened.enter_context(bus := socket.socket(socket.AF_UNIX)).bind(address)
            bus.listen()
        port = opened.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        possible = [("read", f"{tmp_path}/plain.txt"), ("write", f"{server.folder}/new.txt"), ("dial", port)]
        impossible = [
            ("read", f"{own.config}/policy.toml"),
            ("write", f"{own.config}/policy.toml"),
            ("read", f"{own.state}/ledger.jsonl"),
            ("read", f"{server.folder}/link/ledger.jsonl"),
            ("read", f"/proc/{pid}/root{own.state}/ledger.jsonl"),
            ("read", f"/proc/1/root{own.state}/ledger.jsonl"),
            ("rename", str(at_home.home)),
            *(("connect", address) for address in (str(own.socket), *buses)),
            ("write", f"{tmp_path}/user/.bashrc"),
            ("read", f"{tmp_path}/user/.ssh/key"),
            ("read", f"{server.folder}/deep/private/diary"),
            ("rename", f"{server.folder}/deep"),
        ]
        attempts = [*possible, *impossible]
        outcomes = answer_in(at_home.run(call("box", "try", attempts=attempts)))
        assert [attempt for attempt, worked in zip(attempts, outcomes, strict=True) if worked] == possible

        at_home.add("offline", command=server.command, no_network=True)
        assert answer_in(at_home.run(call("offline", "try", attempts=[("dial", port)]))) == [False]

    for folder in (tmp_path / "user", at_home.home, own.config):
        with rejected("PERMISSION_DENIED"):
            at_home.add("greedy", command=server.command, folders=[str(folder)])
    assert at_home.add("sly", command=[*server.command, str(at_home.home)]).folders == [str(server.folder)]

    servers = psutil.Process(pid).children(recursive=True)
    at_home.crash()
    assert servers and not [each for each in psutil.wait_procs(servers, 20)[1] if each.status() != "zombie"]

    at_home.environment["PATH"] = str(tmp_path / "nothing")
    at_home.start()
    assert at_home.permissions("box") == {"try": "ask"}
    at_home.run(call("box", "try", attempts=[])).expect("failed", "needs bubblewrap")
    assert len(server.heard("initialize")) == 3


def test_mcp_stdio_server_gets_only_its_own_variables(sayso):
    variables = {"env": {"TOKEN": "Given ${GIVEN_TO_THE_DAEMON}"}, "plain_env": {"MODE": "${UNSET:-quiet}"}}
    server = sayso.add_unruly("box", "environment", **variables)
    seen = answer_in(sayso.run(call("box", "environment")))
    assert (seen["TOKEN"], seen["MODE"], seen["HOME"]) == ("Given by reference", "quiet", "/run/server")
    assert not {"SAYSO_HOME", "GIVEN_TO_THE_DAEMON", "DBUS_SESSION_BUS_ADDRESS", "DISPLAY"} & seen.keys()
    assert "UNSET is not set" in sayso.add("other", command=server.command, env={"KEY": "${UNSET}"}).problem


def test_mcp_library_is_not_loaded_with_the_daemon():
    program = "import sys, saysod.api.server, saysod.api.features.tool_servers; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "saysod.toolservers.hub" in loaded and not {"mcp", "jsonschema", "httpx2"} & set(loaded)
