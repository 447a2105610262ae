"""The model that the user has chosen: the one on this machine, or a remote one."""

import math
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime

from saysod.errors import SaysoError
from saysod.ledger.ledger import Event, Ledger
from saysod.model.interface import Model, Prompt, Reply
from saysod.model.remote.asking import Asking
from saysod.model.remote.endpoint import Endpoint
from saysod.model.remote.line import Line
from saysod.model.remote.trial import TRIAL
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.storage import DocumentFile

# Counting by a provider's own tokens would send it the text. This errs on the high side.
_BYTES_IN_A_TOKEN = 3


class ChosenModel:
    """Only a task that began after a remote model was chosen uses it, and only for as long as it stays chosen."""

    def __init__(self, local: Model, settings: DocumentFile[Settings], ledger: Ledger) -> None:
        self._local = local
        self._settings = settings
        self._ledger = ledger
        self._line = Line(ledger)
        self._lock = threading.Lock()
        self._choice: Endpoint | None = None
        self._older_tasks: set[str] = set()
        with suppress(SaysoError):
            self._choice = Endpoint.chosen(settings.load())

    @property
    def is_loaded(self) -> bool:
        return self._local.is_loaded

    def load(self, progress: Progress) -> None:
        if not self._endpoint_for(progress):
            self._local.load(progress)

    def unload(self) -> None:
        self._local.unload()

    def complete(self, prompt: Prompt, progress: Progress, on_text: Callable[[str], None] | None = None) -> Reply:
        if not (endpoint := self._endpoint_for(progress)):
            return self._local.complete(prompt, progress, on_text)

        def check() -> None:
            if self._endpoint_for(progress) != endpoint:
                raise _taken_back(endpoint.label)

        return Asking(self._line, endpoint, self._settings.load(), progress, check).complete(prompt, on_text)

    def count_tokens(self, texts: Sequence[str], progress: Progress) -> list[int]:
        if not self._endpoint_for(progress):
            return self._local.count_tokens(texts, progress)
        return [math.ceil(len(text.encode(errors="replace")) / _BYTES_IN_A_TOKEN) for text in texts]

    def try_out(self, progress: Progress) -> Endpoint:
        """Raises unless the chosen remote model answers, and with a call."""
        if not (endpoint := self.notice_choice()):
            raise SaysoError("No remote model is chosen. `sayso remote use` chooses one.")
        if not Asking(self._line, endpoint, self._settings.load(), progress, lambda: None).complete(TRIAL).finished:
            raise SaysoError(f"The reply of {endpoint.label} was cut off. Raise the setting remote_thinking_tokens.")
        return endpoint

    def notice_choice(self) -> Endpoint | None:
        """Call this after changing the settings. An edit by hand is noticed at the next prompt."""
        with self._lock:
            choice = Endpoint.chosen(self._settings.load())
            if choice and choice != self._choice:
                self._older_tasks = self._begun_before(self._settings.path.stat().st_mtime)
            self._choice = choice
            return choice

    def _endpoint_for(self, progress: Progress) -> Endpoint | None:
        choice = self.notice_choice()
        if choice and progress.task_id and progress.task_id not in self._older_tasks:
            return choice
        if progress.remote_model:
            raise _taken_back(progress.remote_model)
        return None

    def _begun_before(self, moment: float) -> set[str]:
        running = set(self._ledger.unfinished_tasks())
        return running - {
            record["task"]
            for _, record in (self._ledger.read() if running else ())
            if record["task"] in running
            and record["event"] == Event.REQUESTED
            and datetime.fromisoformat(record["time"]).timestamp() > moment
        }


def _taken_back(name: str) -> SaysoError:
    return SaysoError(f"{name} is no longer the chosen model, so this task stopped. Nothing was changed. Ask again.")
