"""Shows on stderr what the daemon is busy with."""

import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from sayso import escaping
from sayso.cli.output import tell
from sayso_api.v1.common_pb2 import Progress

if TYPE_CHECKING:
    from rich.status import Status

_BAR_CELLS = 20
_SECONDS_BEFORE_SPINNER = 0.3
_SECONDS_BEFORE_LINE = 1.5


class Activity:
    """On a terminal, one line that rewrites itself. Elsewhere, a line per activity and per tenth of it.

    Work that ends within a moment shows nothing. A timer does the showing, since a slow step may report only once.
    """

    def __init__(self, amount: Callable[[int], str] = "{:,}".format) -> None:
        self._amount = amount
        self._on_terminal = sys.stderr.isatty()
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None
        self._latest = Progress()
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
        with self._lock:
            self._latest = progress
            if self._spinner:
                self._show()
            elif not self._timer:
                delay = _SECONDS_BEFORE_SPINNER if self._on_terminal else _SECONDS_BEFORE_LINE
                self._timer = threading.Timer(delay, self._show_unless_hidden)
                self._timer.start()

    def output(self, text: str) -> None:
        if text:
            self._hide()
            tell(text, end="")
            self._mid_line = not text.endswith("\n")

    def clear(self) -> None:
        """Leaves the cursor at the start of an empty line."""
        self._hide()
        if self._mid_line:
            tell("")
            self._mid_line = False

    def _show_unless_hidden(self) -> None:
        with self._lock:
            if self._timer is threading.current_thread():
                self._timer = None
                self._show()

    def _show(self) -> None:
        progress = self._latest
        name = escaping.one_line(progress.activity)
        share = min(progress.done / progress.total, 1) if progress.total else 0
        figures = self._amount(progress.done) if progress.done > 1 else ""
        if progress.total:
            done, total = self._amount(progress.done), self._amount(progress.total)
            # Steps that are counted in the midst of a download would come out as "0 MB of 0 MB".
            figures = f"{share:.0%}" if total == self._amount(0) else f"{done} of {total}"
        if self._on_terminal:
            bar = ("━" * round(share * _BAR_CELLS)).ljust(_BAR_CELLS, "·") if progress.total else ""
            self._spin("  ".join(filter(None, [name, bar, figures])))
        elif (step := (name, int(share * 10))) != self._last_logged:
            self._last_logged = step
            tell(f"{name}: {figures}" if figures else name)

    def _spin(self, line: str) -> None:
        from rich.text import Text

        from sayso.cli.console import console

        text = Text(line, "dim")
        if self._spinner is None:
            self._spinner = console.status(text, spinner_style="cyan")
            self._spinner.start()
        else:
            self._spinner.update(text)

    def _hide(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            if self._spinner:
                self._spinner.stop()
            self._timer = self._spinner = None
