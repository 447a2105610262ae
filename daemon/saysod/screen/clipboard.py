"""The clipboard, through the xclip program, which goes on offering a text after the work has ended."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from saysod.errors import Refusal, SaysoError

LONGEST = 20_000

_TEXT = "UTF8_STRING"
_PICTURE = "image/png"
_SECRET = "x-kde-passwordManagerHint"
_SECONDS_TO_ANSWER = 5


def read() -> str:
    """Empty unless it holds text."""
    formats = _formats()
    if _SECRET in formats:
        raise Refusal("The clipboard holds what a password manager has marked as secret, so Sayso leaves it alone.")
    text = _content(_TEXT).decode(errors="replace") if _TEXT in formats else ""
    if len(text) > LONGEST:
        raise SaysoError(f"The clipboard holds {len(text):,} characters, and the limit is {LONGEST:,}.")
    return text


def write(text: str) -> None:
    _offer(_TEXT, text.encode())


@contextmanager
def holding(text: str) -> Iterator[None]:
    """Afterwards it has its plain text or its picture back. A secret is not put back, as it would lose its mark."""
    formats = _formats()
    kept = next((each for each in (_TEXT, _PICTURE) if each in formats and _SECRET not in formats), None)
    before = _content(kept) if kept else b""
    write(text)
    try:
        yield
    finally:
        _offer(kept or _TEXT, before)


def _formats() -> list[str]:
    return _content("TARGETS").decode(errors="replace").split()


def _content(target: str) -> bytes:
    try:
        return subprocess.run(_xclip("-out", target), capture_output=True, timeout=_SECONDS_TO_ANSWER).stdout
    except subprocess.TimeoutExpired:
        raise SaysoError("The program that holds the clipboard does not answer.") from None


def _offer(target: str, content: bytes) -> None:
    quiet = subprocess.DEVNULL
    subprocess.run(_xclip("-in", target), input=content, stdout=quiet, stderr=quiet, start_new_session=True)
    # xclip returns a moment before the clipboard is its own.
    if not any(_content(target) == content for _ in range(20)):
        raise SaysoError("The clipboard did not take what it was given.")


def _xclip(direction: str, target: str) -> list[str]:
    if not shutil.which("xclip"):
        raise SaysoError("xclip is missing, so the clipboard cannot be used. On Debian: sudo apt install xclip")
    return ["xclip", "-selection", "clipboard", direction, "-target", target]
