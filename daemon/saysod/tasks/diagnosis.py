"""What `sayso doctor` checks."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass

from saysod.documents.parsers.formats import find_tesseract
from saysod.errors import SaysoError
from saysod.gate.policy import Group
from saysod.model.remote.endpoint import Endpoint
from saysod.sandbox.limits import Limits
from saysod.sandbox.running import probe
from saysod.tasks.core import Core
from saysod.wording import counted, size_in_words

_LEAST_FREE_BYTES = 50_000_000


@dataclass(frozen=True)
class Finding:
    name: str
    ok: bool
    detail: str
    optional: bool
    """Only one feature depends on it."""


def diagnose(core: Core) -> list[Finding]:
    required: dict[str, Callable[[], str]] = {
        "settings": lambda: _unless_it_raises(core.settings.load, "readable"),
        "policy": lambda: _unless_it_raises(core.policy.load, "readable"),
        "ledger": lambda: _ledger(core),
        "undo history": lambda: _history(core),
        "model": lambda: _model(core),
        "embedder": lambda: _unless_it_raises(core.library.embedder, "installed"),
    }
    optional: dict[str, Callable[[], str]] = {"scans": _scans, "shell": _shell, "screen": lambda: _screen(core)}
    return [_try(name, check, name in optional) for name, check in (required | optional).items()]


def _try(name: str, check: Callable[[], str], optional: bool) -> Finding:
    try:
        return Finding(name, True, check(), optional)
    except (SaysoError, OSError) as error:
        return Finding(name, False, str(error), optional)


def _unless_it_raises(check: Callable[[], object], verdict: str) -> str:
    check()
    return verdict


def _model(core: Core) -> str:
    settings = core.settings.load()
    if remote := Endpoint.chosen(settings):
        remote.key_to_send()
        return f"{remote.label}, a remote model; `sayso remote check` tries it"
    return f"{core.library.active(settings.model).name} on {core.library.hardware}"


def _ledger(core: Core) -> str:
    verdict = core.ledger.verify()
    if verdict.problems:
        raise SaysoError(f"{verdict.problems[0]} `sayso log verify` lists all findings.")
    return f"intact, {counted(verdict.records, 'record')}"


def _history(core: Core) -> str:
    core.committer.history.unfinished()
    free = shutil.disk_usage(core.locations.state).free
    if free < _LEAST_FREE_BYTES:
        raise SaysoError(f"Only {size_in_words(free)} is free in {core.locations.state}. Free some space.")
    return f"readable, with {size_in_words(free)} free"


def _scans() -> str:
    if not find_tesseract():
        raise SaysoError("Tesseract is missing, so scans cannot be read. On Debian: sudo apt install tesseract-ocr")
    return "Tesseract is installed"


def _shell() -> str:
    if cause := probe():
        return (
            f"sandboxed, on a copy of the folder, up to {size_in_words(Limits.copied_bytes)}. "
            f"An overlay, for any size, needs bubblewrap 0.11 and Linux 5.11 ({cause})"
        )
    return "sandboxed, on an overlay of the folder"


def _screen(core: Core) -> str:
    if not core.policy.load().is_on(Group.SCREEN):
        return "off; `sayso screen on` switches it on"
    return core.services.screen.abilities()
