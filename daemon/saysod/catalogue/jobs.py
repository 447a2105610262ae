"""The parts of an install that run in a child process.

The daemon then never loads NumPy, llama.cpp or an HTTP client for them, and cancelling is a kill, which
also ends a stalled connection or a native call.
"""

from contextlib import closing
from typing import Any

from saysod.child import Child, ChildFailed, Limits
from saysod.errors import SaysoError
from saysod.progress import Progress

_JOBS = {
    "download": "saysod.catalogue.hub:download",
    "build": "saysod.catalogue.smollm2:build",
    "inspect": "saysod.catalogue.gguf_files:count_layers",
}


class HubRefused(SaysoError):
    """The hub answered, but would not serve a file."""


def run_job(job: str, *arguments: object, progress: Progress) -> Any:
    try:
        with closing(Child()) as child:
            return child.call(_JOBS[job], *arguments, progress, limits=Limits(), progress=progress)
    except ChildFailed as failure:
        raise SaysoError(
            f"The process that prepares the model {failure.cause}. "
            "Check that memory and disk space have not run out, then try again."
        ) from failure
