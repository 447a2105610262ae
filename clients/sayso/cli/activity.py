"""Shows on stderr what the daemon is busy with."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from sayso.cli import escaping
from sayso.cli.output import tell
from sayso_api.v1.common_pb2 import Progress

if TYPE_CHECKING:
    from rich.status import Status

_BAR_CELLS = 20


class Activity:
    """On a terminal, one line that rewrites itself. Elsewhere, a line per activity and per tenth of it."""

    def __init__(self, amount: Callable[[int], str] = "{:,}".format) -> None:
        self._amount = amount
        self._spinner: Status | None = None
        self._last_logged = ("", 0)
        self._mid_line = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def progress(self, progress: Progress) -> None:
        if self._mid_line:
            return  # The text that is arriving shows progress enough, and must not be broken up.
        name = escaping.one_line(progress.activity)
        share = min(progress.done / progress.total, 1) if progress.total else 0
        figures = self._amount(progress.done) if progress.done else ""
        if progress.total:
            figures = f"{self._amount(progress.done)} of {self._amount(progress.total)}"
        if sys.stderr.isatty():
            bar = ("━" * round(share * _BAR_CELLS)).ljust(_BAR_CELLS, "·") if progress.total else ""
            self._spin("  ".join(filter(None, [name, bar, figures])))
        elif (step := (name, int(share * 10))) != self._last_logged:
            self._last_logged = step
            tell(f"{name}: {figures}" if figures else name)

    def output(self, text: str) -> None:
        if text:
            self._stop_spinner()
            tell(text, end="")
            self._mid_line = not text.endswith("\n")

    def clear(self) -> None:
        """Leaves the cursor at the start of an empty line."""
        self._stop_spinner()
        if self._mid_line:
            tell("")
            self._mid_line = False

    def _spin(self, line: str) -> None:
        from rich.text import Text

        from sayso.cli.console import console

        text = Text(line, "dim")
        if self._spinner is None:
            self._spinner = console.status(text, spinner_style="cyan")
            self._spinner.start()
        else:
            self._spinner.update(text)

    def _stop_spinner(self) -> None:
        if self._spinner is not None:
            self._spinner.stop()
            self._spinner = None
