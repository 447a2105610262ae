"""The daemon's side of the screen: the child process that holds the libraries, the pace of actions, and the stop."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from saysod.child import Child, ChildFailed, Limits
from saysod.errors import Cancelled, Refusal, SaysoError
from saysod.gate.approvals import Approval, Closed, Watcher
from saysod.gate.cards import Action
from saysod.gate.gate import Gate
from saysod.gate.policy import Governed
from saysod.ledger.ledger import Event, Ledger
from saysod.progress import Progress
from saysod.screen.session import desktop_environment
from saysod.settings import Settings
from saysod.wording import counted

Answer = TypeVar("Answer")

_LIMITS = Limits(seconds=90)
_SECONDS_FOR_OTHER_CARDS = 30
_POLL_SECONDS = 0.05


@dataclass
class Visit:
    """One task's dealings with the screen."""

    worked_in: int = 0
    """The process whose window it last opened or used."""


class _Onlooker(Watcher):
    def follows(self, task_id: str) -> bool:
        return True


class ScreenControl:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        # It is asked to stop rather than killed, which could leave a key held down.
        self._child = Child(keeps_state=True)
        self._environment: dict[str, str] = {}
        self._lock = threading.Lock()
        self._visits: WeakKeyDictionary[Progress, Visit] = WeakKeyDictionary()
        self._recent: deque[float] = deque()
        self._session_began: float | None = None

    def close(self) -> None:
        self._child.close()

    def visit(self, progress: Progress) -> Visit:
        """From now on, the emergency stop ends the task that this progress belongs to."""
        with self._lock:
            return self._visits.setdefault(progress, Visit())

    def stop(self, by: str, switch_off: Callable[[], None]) -> None:
        """The emergency stop. Unlike other changes of policy, it takes effect even if it cannot be recorded."""
        self._halt()
        switch_off()
        self._halt()  # For a task that began meanwhile.
        self._ledger.append("", Event.POLICY_CHANGED, {"by": by}, {"summary": "group screen: stopped and off"})

    def _halt(self) -> None:
        with self._lock:
            self._session_began = None
            for progress in self._visits:
                progress.cancel()

    def session_seconds_left(self, settings: Settings) -> float:
        began = self._session_began
        return 0 if began is None else max(0, began + 60 * settings.screen_session_minutes - time.time())

    def abilities(self) -> str:
        """Raises NoScreen."""
        return str(self.call("looking:abilities", Progress()))

    def call(self, function: str, progress: Progress, *arguments: object) -> Any:
        """`function` is "module:name" in this package, and takes a Desk first."""
        environment = desktop_environment()
        if environment != self._environment:
            self._child.close()  # PyAutoGUI keeps to the display that it found first.
            self._environment = environment
        try:
            return self._child.call(
                "saysod.screen.desk:run", function, environment, progress, *arguments, limits=_LIMITS, progress=progress
            )
        except ChildFailed as error:
            raise SaysoError(f"Working with the screen {error.cause}.") from error

    def act(self, gate: Gate, verb: Governed, action: Action, must_ask: bool, perform: Callable[[], Answer]) -> Answer:
        """Through the gate, where Allow counts only within a session. Only a yes to a card that says so begins one."""
        settings = gate.settings
        self._keep_pace(settings, counts=False)
        begins_session = not (
            self.session_seconds_left(settings) or settings.screen_strict
        ) and gate.policy.allows_unasked(verb, gate.workspace)
        if begins_session:
            note = (
                f"A yes lets the screen actions on Allow run unasked for {settings.screen_session_minutes:g} minutes."
            )
            action = replace(action, details=(*action.details, ("Session", note)))

        def carefully() -> Answer:
            self._keep_pace(settings, counts=True)
            gate.progress.report(f"About to {action.summary[0].lower()}{action.summary[1:]}")
            _wait(gate.progress, settings.screen_action_delay_seconds, until=lambda: False)
            if begins_session:
                self._session_began = time.time()
            with _no_card_open(gate):
                return perform()

        return gate.act(verb, action, carefully, must_ask or begins_session or settings.screen_strict)

    def _keep_pace(self, settings: Settings, counts: bool) -> None:
        with self._lock:
            now, most = time.monotonic(), settings.screen_actions_per_minute
            while self._recent and self._recent[0] < now - 60:
                self._recent.popleft()
            if len(self._recent) >= most:
                raise Refusal(
                    f"The limit of {counted(most, 'screen action')} a minute (the setting screen_actions_per_minute) "
                    f"is reached. Ask again in {counted(int(self._recent[-most] + 61 - now), 'second')}."
                )
            self._recent += [now] * counts


@contextmanager
def _no_card_open(gate: Gate) -> Iterator[None]:
    """Any program can show cards, so no list of windows is enough. While there is no card, none can be answered."""
    cards: set[str] = set()
    acting, interrupted = threading.Event(), threading.Event()

    def notice(event: Approval | Closed) -> None:
        if isinstance(event, Closed):
            cards.discard(event.approval_id)
            return
        cards.add(event.id)
        if acting.is_set():
            interrupted.set()
            gate.progress.cancel()

    with gate.approvals.watching(_Onlooker("screen", notice, task_id="", approves=False)):
        if cards:
            gate.progress.report("Waiting until the other cards are answered")
            _wait(gate.progress, _SECONDS_FOR_OTHER_CARDS, until=lambda: not cards)
        acting.set()
        if cards:
            raise Refusal("Sayso sends no input while a card is open. Answer the other card, and ask again.")
        try:
            yield
        except Cancelled:
            if interrupted.is_set():
                raise SaysoError("Another task's card opened, so no more input was sent.") from None
            raise


def _wait(progress: Progress, seconds: float, until: Callable[[], bool]) -> None:
    deadline = time.monotonic() + seconds
    while not until() and time.monotonic() < deadline and not progress.cancelled:
        time.sleep(_POLL_SECONDS)
    progress.check()
