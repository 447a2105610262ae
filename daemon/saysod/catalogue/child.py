"""Runs one of `saysod.catalogue.jobs` in a child process.

The daemon then never loads NumPy, llama.cpp or an HTTP client for them, and cancelling is a kill, which
also ends a stalled connection or a native call.
"""

import os
import subprocess
import sys
from multiprocessing import Pipe
from typing import Any

from saysod.errors import SaysoError
from saysod.progress import Progress

_CHECK_EVERY_SECONDS = 0.1


class HubRefused(SaysoError):
    """The hub answered, but would not serve a file."""


def run_job(job: str, *arguments: object, progress: Progress) -> Any:
    """Return the job's result or raise its error. The child is gone by then, also when cancelled."""
    ours, theirs = Pipe()
    with theirs:
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", "saysod.catalogue.jobs", str(theirs.fileno())],
            stdin=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
            env=os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1"},
        )
    try:
        ours.send((job, arguments))
        while True:
            while not ours.poll(_CHECK_EVERY_SECONDS):
                progress.check()
            kind, content = ours.recv()
            if kind == "result":
                return content
            if kind == "error":
                raise content
            progress.report(*content)
    except (EOFError, ConnectionError):
        raise SaysoError(
            f"The process that prepares the model stopped with status {child.wait()}. "
            "Check that memory has not run out, then try again. The daemon's log may say more."
        ) from None
    finally:
        child.kill()
        child.wait()
        ours.close()
