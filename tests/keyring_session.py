"""A real keyring: GNOME's Secret Service, unlocked, on a session bus of its own.

with keyring_session() as variables:
    daemon.environment |= variables
    daemon.start()
"""

import os
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from harness import require_program, wait_for

NO_KEYRING = {"PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring"}
"""The variables of a machine that has none."""

# With no service folders, the bus starts nothing by itself.
_BUS = """<busconfig><type>session</type><listen>unix:path={}/bus</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
_ASK_FOR_THE_DEFAULT = (
    *("dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.secrets", "/org/freedesktop/secrets"),
    *("org.freedesktop.Secret.Service.ReadAlias", "string:default"),
)


@contextmanager
def keyring_session():
    """Yields the environment variables that lead to it."""
    require_program("dbus-daemon")
    require_program("gnome-keyring-daemon")
    with tempfile.TemporaryDirectory(prefix="keyring-") as folder, ExitStack() as running:
        variables = {
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus",
            "PYTHON_KEYRING_BACKEND": "keyring.backends.SecretService.Keyring",
        }
        own = variables | {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}

        def start(*command):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            process = running.enter_context(subprocess.Popen(command, env=own, **pipes))
            running.callback(process.terminate)
            return process

        Path(folder, "bus.conf").write_text(_BUS.format(folder))
        start("dbus-daemon", f"--config-file={folder}/bus.conf", "--print-address").stdout.readline()
        with start("gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets").stdin as password:
            password.write(b"for the tests")
        wait_for(lambda: b"/collection/" in subprocess.run(_ASK_FOR_THE_DEFAULT, env=own, capture_output=True).stdout)
        yield variables
