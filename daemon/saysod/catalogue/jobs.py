"""The child process's side of `saysod.catalogue.child`."""

import os
import sys
import threading
from multiprocessing.connection import Connection
from pkgutil import resolve_name

from saysod.errors import SaysoError
from saysod.progress import Progress

# By name, so that each job imports only its own libraries.
_JOBS = {
    "download": "saysod.catalogue.hub:download",
    "build": "saysod.catalogue.smollm2:build",
    "inspect": "saysod.catalogue.gguf_files:count_layers",
}


def _exit_with_parent(parent: Connection) -> None:
    parent.poll(None)  # It sends nothing more, so this returns when it dies.
    os._exit(1)


def main() -> None:
    parent = Connection(int(sys.argv[1]))
    job, arguments = parent.recv()
    threading.Thread(target=_exit_with_parent, args=[parent], daemon=True).start()
    progress = Progress(lambda *report: parent.send(("progress", report)))
    try:
        parent.send(("result", resolve_name(_JOBS[job])(*arguments, progress)))
    except (SaysoError, OSError) as error:
        parent.send(("error", error))


if __name__ == "__main__":
    main()
