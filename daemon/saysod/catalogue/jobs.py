"""The child process's side of `saysod.catalogue.child`."""

import os
import sys
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection

from saysod.catalogue import gguf_files, hub, smollm2
from saysod.errors import SaysoError
from saysod.progress import Progress

_JOBS: dict[str, Callable[..., object]] = {
    "download": hub.download,
    "build": smollm2.build,
    "inspect": gguf_files.count_layers,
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
        parent.send(("result", _JOBS[job](*arguments, progress)))
    except (SaysoError, OSError) as error:
        parent.send(("error", error))


if __name__ == "__main__":
    main()
