"""Reads the user's answers without going deaf to the daemon."""

import os
import select
import sys
import termios
from typing import Protocol


class Selectable(Protocol):
    def fileno(self) -> int: ...


class Keyboard:
    """Lines from a terminal or a pipe. It bypasses sys.stdin, whose buffer `select` cannot see into."""

    def __init__(self, descriptor: int = 0) -> None:
        self._descriptor = descriptor
        self._unread = b""
        self._ended = False
        self.is_terminal = os.isatty(descriptor)

    @classmethod
    def at_terminal(cls) -> "Keyboard | None":
        """The keyboard of a user who can both see a question and answer it."""
        return cls() if os.isatty(0) and sys.stderr.isatty() else None

    def discard_type_ahead(self) -> None:
        """Answers in a pipe are meant to come early, and are kept."""
        if self.is_terminal:
            termios.tcflush(self._descriptor, termios.TCIFLUSH)
            self._unread = b""

    def has_line(self) -> bool:
        """Raises EOFError once no line can come any more."""
        if self._ended and not self._unread:
            raise EOFError
        return self._ended or b"\n" in self._unread

    def wait_for_line(self, *others: Selectable, timeout: float | None = None) -> bool:
        """False if one of the others became readable first, or nothing arrived in time."""
        while not self.has_line():
            watched = [self._descriptor, *(other.fileno() for other in others)]
            if select.select(watched, [], [], timeout)[0] != [self._descriptor]:
                return False
            data = os.read(self._descriptor, 4096)
            if not data and self.is_terminal:
                raise EOFError  # Unlike a pipe, a terminal can be read again after Ctrl-D.
            self._unread += data
            self._ended = not data
        return True

    def take_line(self) -> str:
        self.wait_for_line()
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode(errors="replace").strip()
