"""Starting an application from the desktop's menu. Nothing else can be started, and it is given no arguments."""

import os
import subprocess
from contextlib import nullcontext

from saysod.errors import Question, Refusal, SaysoError
from saysod.screen import hands, off_limits
from saysod.screen.applications import Application
from saysod.screen.desk import Desk
from saysod.screen.model import Window
from saysod.screen.naming import best_named
from saysod.wording import listed

_SECONDS_TO_OPEN = 30
# One that is running already is told to open a window by a process that then ends.
_SECONDS_AFTER_EXIT = 3
# These have Qt, Firefox and Chromium describe their windows.
_ACCESSIBLE = {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "GNOME_ACCESSIBILITY": "1", "ACCESSIBILITY_ENABLED": "1"}


def find(desk: Desk, name: str) -> tuple[Application, bool]:
    """Also tells whether the words were its whole name."""
    menu = [each for each in desk.applications if each.in_menu]
    found, is_whole = best_named(name, menu, lambda each: (each.name, *each.aliases, *each.programs))
    found = [each for each in found if each.name.casefold() == name.casefold()][:1] or found
    if not found:
        _refuse_off_limits(name, {name}, frozenset())
        raise Question(f'No application in the menu is called "{name}". Which do you mean?')
    if len({each.command for each in found}) > 1:
        _refuse_off_limits(name, {name}, frozenset())
        raise Question(f"Which do you mean: {listed(sorted(each.name for each in found), last='or')}?")
    application = found[0]
    programs = {*application.programs, os.path.basename(application.command[0])}
    _refuse_off_limits(application.name, programs, application.categories)
    return application, is_whole


def start(desk: Desk, application: Application, hands_back: bool) -> Window | None:
    """Its window, if one appears."""
    hands.check_not_stopped(desk)
    ids, quiet = {*desk.display.window_ids()}, subprocess.DEVNULL

    def opened() -> list[Window]:
        new = {*desk.display.window_ids()} - ids
        return [window for window in desk.display.windows() if window.id in new and window.is_showing] if new else []

    with hands.handing_back(desk) if hands_back else nullcontext():
        try:
            process = subprocess.Popen(
                application.command,
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
                cwd=os.path.expanduser("~"),
                env=desk.environment | _ACCESSIBLE,
                start_new_session=True,
            )
        except OSError as error:
            raise SaysoError(f"{application.name} could not be started: {error.strerror}.") from error
        desk.wait_for(lambda: opened() or process.poll() is not None, _SECONDS_TO_OPEN)
        if process.poll() and not opened():
            raise SaysoError(f"{application.name} ended at once, with exit status {process.returncode}.")
        if windows := desk.wait_for(opened, _SECONDS_AFTER_EXIT):
            desk.wait_for(lambda: desk.elements(windows[0]), _SECONDS_AFTER_EXIT)  # For the next step.
        return windows[0] if windows else None


def _refuse_off_limits(name: str, programs: set[str], categories: frozenset[str]) -> None:
    if (kind := off_limits.listed_as(programs, categories)) and not kind.may_open:
        raise Refusal(f"{name} is {kind.what}, which Sayso never opens. It runs commands only in its sandbox.")
