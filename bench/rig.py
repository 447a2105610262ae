"""What the benches share: a real daemon to time, the token-time, and the line that reports a figure.

with daemon() as rig:
    rig.write({"notes.txt": "Monday"})
    seconds = rig.apply({"verb": "move", "files": ["*.txt"], "to": "Text"}).to_result
report("Moving a file", seconds / token_time(), target=5, unit="token-times")
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path
from typing import Any
from unittest import mock

from sayso.client import Client, connect
from sayso.feed import Feed
from sayso_api.locations import Locations
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.daemon_pb2 import UpdateSettingRequest
from sayso_api.v1.tasks_pb2 import RunTaskRequest
from saysod.catalogue import hardware
from saysod.catalogue.library import Library
from saysod.settings import Settings

SAYSO = Path(sys.executable).with_name("sayso")

_CLIENT = "bench"
_TOKENS_TIMED = 48


@dataclass(frozen=True)
class Run:
    """Times are seconds since the task was sent."""

    result: TaskResult
    to_card: float | None
    """None if the task ended without a card."""
    to_result: float


@dataclass(frozen=True)
class Rig:
    client: Client
    folder: Path

    def write(self, files: Mapping[str, str | bytes]) -> None:
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def set(self, setting: str, value: object) -> None:
        self.client.daemon.UpdateSetting(UpdateSettingRequest(name=setting, value=str(value)))

    def ask(self, request: str, approve: bool = True) -> Run:
        """The model plans the request. However the task ends, its result is returned."""
        return self._run(RunTaskRequest(request=request), approve)

    def apply(self, *calls: Mapping[str, object]) -> Run:
        """Carries out a ready plan. A failure ends the bench, as its time would mean nothing."""
        return _done(self.propose(*calls))

    def propose(self, *calls: Mapping[str, object]) -> Run:
        """The same, however it ends."""
        return self._run(RunTaskRequest(plan_json=json.dumps(calls)), approve=True)

    def undo(self) -> Run:
        return _done(self._run(RunTaskRequest(undo=RunTaskRequest.Undo()), approve=True))

    def _run(self, request: RunTaskRequest, approve: bool) -> Run:
        request.workspace, request.client, request.approver = os.fsencode(self.folder), _CLIENT, True
        verdict = Answer.ANSWER_APPROVE if approve else Answer.ANSWER_DENY
        start, to_card = time.perf_counter(), None
        with Feed(self.client.tasks.RunTask(request)) as feed:
            while not (event := feed.take()).HasField("result"):
                if event.HasField("opened"):
                    to_card = to_card or time.perf_counter() - start
                    card = event.opened
                    answer = Answer(id=card.id, digest=card.digest, answer=verdict, client=_CLIENT, automatic=True)
                    self.client.approvals.AnswerApproval(answer)
            return Run(event.result, to_card, time.perf_counter() - start)


@contextmanager
def daemon(home: Path | None = None) -> Iterator[Rig]:
    """A daemon with the user's models, and an empty folder to work in. With no home given, it ends with the block."""
    with (
        tempfile.TemporaryDirectory(prefix="sayso-bench-") as base,
        mock.patch.dict(os.environ, SAYSO_HOME=str(home or f"{base}/home")),
        connect() as client,
    ):
        try:
            rig = Rig(client, Path(base, "work"))
            rig.folder.mkdir()
            client.status()  # The first call opens the connection.
            yield rig
        finally:
            if not home:
                sayso("daemon", "stop")  # It may be another by now, to which this client has no connection.


@contextmanager
def no_models() -> Iterator[None]:
    """Daemons started in the block have the user's embedder, and a temporary place for models."""
    models = Locations.from_environment().models
    models.mkdir(parents=True, exist_ok=True)
    # On the same drive, since /tmp may be too small for a model.
    with tempfile.TemporaryDirectory(dir=models.parent) as place, mock.patch.dict(os.environ, SAYSO_MODELS=place):
        for shared in models.glob("[!.]*"):
            if shared.name != "installed":
                Path(place, shared.name).symlink_to(shared)
        yield


def sayso(
    *arguments: str | Path, timeout: float | None = None, check: bool = False
) -> subprocess.CompletedProcess[str]:
    """Runs the command line with no terminal. With `check`, a failure ends the bench."""
    command = [SAYSO, *arguments]
    ran = subprocess.run(command, input="", capture_output=True, text=True, errors="replace", timeout=timeout)
    if check and ran.returncode:
        raise SystemExit(f"`sayso {arguments[0]}` failed: {ran.stdout}{ran.stderr}")
    return ran


def token_time() -> float:
    """The median seconds that bare llama-cpp-python takes to generate a token, on the daemon's model and hardware."""
    from llama_cpp import Llama

    llama = Llama(**_bare_options())
    try:
        tokens = llama.generate(llama.tokenize(b"Here is a long story about a lighthouse."), temp=0)
        arrivals = [time.perf_counter() for _ in islice(tokens, _TOKENS_TIMED + 1)]
    finally:
        llama.close()
    return statistics.median(later - earlier for earlier, later in pairwise(arrivals))


def bare_model(statement: str) -> list[str]:
    """A command that loads the daemon's model as `llama`, with its context size and no Sayso, then runs `statement`."""
    options = _bare_options() | {"n_ctx": Settings().context_tokens}
    return [sys.executable, "-c", f"from llama_cpp import Llama; llama = Llama(**{options!r}); {statement}"]


def report(what: str, figure: float, target: float, unit: str = "times", detail: str = "") -> bool:
    """Prints one line, and tells whether the figure is at most the target."""
    met = figure <= target
    line = f"{what}: {figure:,.2f} {unit}, target at most {target:g}: {'met' if met else 'MISSED'}"
    print(f"{line} ({detail})" if detail else line, flush=True)
    return met


def _bare_options() -> dict[str, Any]:
    model = Library(Locations.from_environment().models).active("")
    return {
        "model_path": str(model.path),
        "n_threads": hardware.usable_cores(),
        "n_threads_batch": hardware.usable_cores(),
        "n_gpu_layers": hardware.gpu_layers_for(model.size_bytes, model.layers),
        "verbose": False,
    }


def _done(run: Run) -> Run:
    if run.result.status != TaskResult.STATUS_DONE:
        raise SystemExit(f"The task was not done: {run.result.message}")
    return run
