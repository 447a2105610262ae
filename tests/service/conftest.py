"""A real systemd, as the first process of namespaces of its own. Outside its folder it can only read."""

import json
import os
import subprocess
from pathlib import Path

import psutil
import pytest

from driver import Driver
from harness import SAYSO, require_program, wait_for

SYSTEM_UNITS = {
    "default.target": "[Unit]\nWants=user@0.service systemd-journald.service\n",
    "systemd-journald.service": """
        [Unit]
        DefaultDependencies=no
        [Service]
        Type=notify
        ExecStart=/lib/systemd/systemd-journald
        StandardOutput=null
        """,
    # The user's manager has no privileges. It gets a whole /proc back, without which bubblewrap cannot mount another.
    "user@0.service": """
        [Unit]
        DefaultDependencies=no
        After=systemd-journald.service
        [Service]
        Type=notify
        Delegate=yes
        KillMode=mixed
        Slice=user-0.slice
        RuntimeDirectory=user
        PassEnvironment=HOME TMPDIR XDG_RUNTIME_DIR
        ExecStart=unshare --mount-proc unshare --map-user=1000 --map-group=1000 /lib/systemd/systemd --user
        """,
}


class Session(Driver):
    """A user who is logged in there. The daemon is the real one, with no model."""

    def __init__(self, base):
        super().__init__(base)
        self.base, self.api = base, self.client()
        (base / "tmp").mkdir()
        self.login = {"HOME": str(base / "100% mine"), "TMPDIR": str(base / "tmp"), "XDG_RUNTIME_DIR": "/run/user"}
        self.environment = self.login | {"PATH": os.defpath, "SAYSO_HOME": str(self.home)}

    def boot(self, cgroup):
        units = self.base / "units"
        units.mkdir()
        for name, text in SYSTEM_UNITS.items():
            (units / name).write_text(text)
        command = [
            *("sh", "-c", 'echo $$ > "$0/cgroup.procs" && exec "$@"', cgroup),
            *("bwrap", "--unshare-all", "--unshare-user", "--uid", "0", "--gid", "0", "--cap-add", "ALL"),
            *("--as-pid-1", "--die-with-parent", "--ro-bind", "/", "/", "--dev", "/dev", "--tmpfs", "/run"),
            # As it boots, systemd would raise limits of the whole machine.
            *("--proc", "/proc", "--ro-bind", "/proc/sys", "/proc/sys"),
            *("--bind", self.base, self.base, "--bind", cgroup, "/sys/fs/cgroup", "/lib/systemd/systemd"),
        ]
        environment = self.login | {"PATH": os.defpath, "container": "bwrap", "SYSTEMD_UNIT_PATH": str(units)}
        self.process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL)
        [self.first] = wait_for(psutil.Process(self.process.pid).children)
        wait_for(lambda: self.first.name() == "systemd")
        wait_for(lambda: self.inside("systemctl", "is-active", "user@0.service").returncode == 0)

    def inside(self, *command, **variables):
        return subprocess.run(
            ["nsenter", "--target", str(self.first.pid), "--all", "--preserve-credentials", *map(str, command)],
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def sayso(self, *arguments, **variables):
        return self.inside(SAYSO, *arguments, **variables)

    def service(self, command="status"):
        run = self.sayso("service", command, "--json")
        assert run.returncode == 0, run.stderr + self.journal()
        return json.loads(run.stdout)

    def systemctl(self, *arguments):
        run = self.inside("systemctl", "--user", *arguments)
        assert run.returncode == 0, run.stderr + self.journal()
        return run.stdout.strip()

    def unit(self, name):
        return self.systemctl("show", "--value", "--property", name, "saysod")

    def journal(self, *options):
        return self.inside("journalctl", "--user-unit=saysod", "--output=cat", *options).stdout

    def daemon_pid(self):
        """Over a new connection, since the daemon may be another by now."""
        self.api = self.client()
        return self.api.status().pid


@pytest.fixture(scope="module")
def cgroup():
    """An empty one for systemd to manage, below that of the tests."""
    mounts = [each.mountpoint for each in psutil.disk_partitions(all=True) if each.fstype == "cgroup2"]
    own = Path("/proc/self/cgroup").read_text().rpartition("0::/")[2].strip()
    if not mounts or not os.access(Path(mounts[0], own), os.W_OK):
        pytest.skip("systemd needs a cgroup that this user may write to")
    folder = Path(mounts[0], own, f"sayso-test-{os.getpid()}")
    folder.mkdir()
    yield folder
    wait_for(lambda: "populated 0" in (folder / "cgroup.events").read_text())
    for path, _, _ in os.walk(folder, topdown=False):
        os.rmdir(path)


@pytest.fixture(scope="module")
def booted(tmp_path_factory, cgroup):
    for program in ("bwrap", "systemctl", "nsenter"):
        require_program(program)
    session = Session(tmp_path_factory.mktemp("login"))
    try:
        session.boot(cgroup)
        yield session
    finally:
        session.process.kill()
        session.process.wait()


@pytest.fixture
def session(booted):
    yield booted
    booted.hang_up()
    booted.service("uninstall")
    booted.sayso("daemon", "stop")
    booted.systemctl("reset-failed")
