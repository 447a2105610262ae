"""The `sayso` program."""

import gc
import os
import sys
from contextlib import suppress
from typing import NoReturn

CLIENT_NAME = "sayso"

_INTERRUPTED = 130


def main() -> NoReturn:
    gc.disable()  # Until `run` has the commands. Imports leave no garbage, and looking for it slows them.
    try:
        # Imported here, so that Ctrl-C during start-up prints no traceback.
        from sayso.cli.program import run

        status = run()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    # Python's own exit stops gRPC's thread wherever it is, and then runs finalisers that wait for that thread's locks.
    os._exit(status)
