"""The desktop as one piece of work in the child process finds it."""

import os
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from saysod.errors import Question, SaysoError
from saysod.progress import Progress
from saysod.screen.applications import Application, installed
from saysod.screen.model import Element, NoScreen, Window
from saysod.screen.naming import best_named
from saysod.wording import listed

if TYPE_CHECKING:
    from saysod.screen.accessibility import Tree
    from saysod.screen.display import Display

Found = TypeVar("Found")


def run(function: str, environment: dict[str, str], progress: Progress, *arguments: object) -> object:
    """Calls "module:name" of this package with a Desk and the arguments."""
    os.environ.update(environment)
    module, _, name = function.partition(":")
    try:
        from Xlib.error import BadDrawable, BadWindow

        from saysod.screen.accessibility import Tree
        from saysod.screen.display import Display

        applications = installed(environment)
        display = Display(applications)
        with closing(display.connection), closing(Tree()) as tree:
            work = getattr(import_module(f"{__package__}.{module}"), name)
            return work(Desk(display, tree, applications, environment, progress), *arguments)
    except ModuleNotFoundError as error:
        raise NoScreen(f"The library {error.name} is missing. Install Sayso with its extra: sayso[screen]") from error
    except (BadDrawable, BadWindow) as error:
        raise SaysoError("The window closed while Sayso was at it.") from error


@dataclass
class Desk:
    display: "Display"
    tree: "Tree"
    applications: list[Application]
    environment: dict[str, str]
    progress: Progress

    def window(self, name: str | None, worked_in: int = 0) -> Window:
        """With no name, the front one of the process `worked_in`, or else of all that may get input.

        The window that has the focus is often the one in which the request was typed.
        """
        windows = self.display.windows()
        if not name:
            usable = [window for window in windows if window.is_showing and not window.off_limits]
            if not usable:
                barred = listed([f"{window} is {window.off_limits}" for window in windows if window.is_showing])
                raise Question(f"No window that Sayso may use is showing{f': {barred}' * bool(barred)}.")
            return next((window for window in usable if worked_in and window.pid == worked_in), usable[0])
        found, _ = best_named(name, windows, self._names_of)
        # A terminal's title often repeats the request.
        found = [window for window in found if not window.off_limits] or found
        found = [window for window in found if window.is_showing] or found
        if not found:
            raise Question(f'No window is called "{name}". Open now: {listed(list(map(str, windows)), 10) or "none"}.')
        if len({window.pid or window.id for window in found}) > 1:
            raise Question(f"Which window do you mean: {listed(list(map(str, found)), last='or')}?")
        if not found[0].is_showing:
            raise Question(f"{found[0]} is minimised or on another workspace. Bring it up, and ask again.")
        return found[0]

    def current(self, window: Window) -> Window | None:
        return next((now for now in self.display.windows() if (now.id, now.pid) == (window.id, window.pid)), None)

    def elements(self, window: Window) -> list[Element]:
        return self.tree.elements(window, self.display.content(window))

    def wait_for(self, condition: Callable[[], Found], seconds: float) -> Found:
        """Its first true value, or its last."""
        deadline = time.monotonic() + seconds
        while not (found := condition()) and time.monotonic() < deadline:
            self.progress.check()
            time.sleep(0.05)
        return found

    def _names_of(self, window: Window) -> list[str]:
        own = (known for known in self.applications if window.program.lower() in known.programs)
        return [window.title, window.program, *(name for known in own for name in (known.name, *known.aliases))]
