"""The sandbox of a server that runs on this machine. It keeps the server from answering its own cards.

Hiding Sayso's folders is not enough. The session bus, the service manager, X11 or another process's /proc/PID/root
would each lead round that, and so would writing to a file that the user's shell or Sayso itself runs later.
"""

import errno
import os
import platform
import socket
import struct
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from saysod.errors import SaysoError
from saysod.toolservers.config import Server
from saysod.workspace.scope import within

_HOME = "/run/server"
_ISOLATION = "--unshare-all --unshare-user --disable-userns --cap-drop ALL --die-with-parent --new-session"
_CREDENTIALS = ".ssh .gnupg .password-store .netrc .Xauthority .local/share/keyrings .local/share/kwalletd"
# By processor: its number in seccomp's data, and that of the call socket().
_SOCKET_CALLS = {"x86_64": (0xC000003E, 41), "aarch64": (0xC00000B7, 198)}
_IO_URING_SETUP = 425
_FOREIGN_CALLS = 0x40000000


def sandbox_options(
    server: Server, environment: Mapping[str, str], home: Path, writable: Collection[str], hidden: Collection[str]
) -> list[str]:
    """For bubblewrap. The server can read all but what is `hidden`, and change only `writable` and its own `home`."""
    credentials = (os.path.expanduser(f"~/{name}") for name in _CREDENTIALS.split())
    out_of_sight = {os.path.realpath(path) for path in (*hidden, *credentials) if os.path.exists(path)}
    resolver = os.path.realpath("/etc/resolv.conf")
    inherited = {name: os.environ[name] for name in ("PATH", "LANG", "TZ", "USER", "LOGNAME") if name in os.environ}
    options = [*_ISOLATION.split(), *["--share-net"] * server.network, "--ro-bind", "/", "/"]
    options += ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--tmpfs", "/run", "--bind", str(home), _HOME]
    in_tmp = [path for path in (server.cwd, *server.command) if os.path.normpath(path).startswith("/tmp/")]
    for link in dict.fromkeys(filter(os.path.islink, in_tmp)):  # Such as a virtual environment's Python.
        options += ["--symlink", os.path.realpath(link), link]
    for path in (resolver, *in_tmp, *server.folders):
        if not os.path.islink(path):
            options += ["--ro-bind-try", path, path]
    for folder in sorted({*writable, *_holders(out_of_sight, writable)}):
        options += ["--bind", folder, folder]
    for path in sorted(out_of_sight, reverse=True):
        is_folder = os.path.isdir(path)
        options += ["--tmpfs", path, "--remount-ro", path] if is_folder else ["--ro-bind", os.devnull, path]
    for name, value in (inherited | {"HOME": _HOME} | dict(environment)).items():
        options += ["--setenv", name, value]
    return [*options, "--chdir", server.cwd or _HOME]


def _holders(hidden: Collection[str], writable: Collection[str]) -> Iterator[str]:
    """A mount point cannot be renamed, so binding these keeps a hidden path where the next start will look for it."""
    for path in hidden:
        yield from (str(up) for up in Path(path).parents if any(within(str(up), folder) for folder in writable))


def socket_filter() -> bytes:
    """A seccomp program that refuses to make Unix sockets. No mount can hide an abstract one."""
    if platform.machine() not in _SOCKET_CALLS:
        raise SaysoError(f"Servers with a command cannot be confined on {platform.machine()}, so none is started.")
    architecture, socket_call = _SOCKET_CALLS[platform.machine()]
    load, if_equal, if_at_least, give = 0x20, 0x15, 0x35, 0x06
    # Each is an operation, how many to skip if true and if false, and an operand.
    program = [
        (load, 0, 0, 4),
        (if_equal, 0, 7, architecture),
        (load, 0, 0, 0),
        (if_at_least, 5, 0, _FOREIGN_CALLS),
        (if_equal, 4, 0, _IO_URING_SETUP),  # It can make sockets without the call.
        (if_equal, 0, 2, socket_call),
        (load, 0, 0, 16),
        (if_equal, 1, 0, socket.AF_UNIX),
        (give, 0, 0, 0x7FFF0000),
        (give, 0, 0, 0x00050000 | errno.EACCES),
    ]
    return b"".join(struct.pack("HBBI", *instruction) for instruction in program)
