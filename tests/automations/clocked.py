"""A driver for a daemon whose clocks the test moves. Files and their events are real."""

import json
import os
import subprocess
import sys
import time
from datetime import datetime, timedelta
from pathlib import Path

from driver import Driver
from harness import wait_for
from sayso import launcher
from sayso_api.v1 import automations_pb2 as wire
from sayso_api.v1.automations_pb2_grpc import AutomationServiceStub

WEDNESDAY_NOON = datetime(2025, 3, 5, 12)
WHENEVER = {"verb": "whenever"}
_PROGRAM = [sys.executable, "-P", str(Path(__file__).with_name("clocked_daemon.py"))]


def every(*period, **more):
    return {"verb": "every", "period": period, **more}


def step(verb, to=None, **files):
    return {"verb": verb, "files": files or {"all": True}} | ({"to": to} if to else {})


class Clocked(Driver):
    def __init__(self, base):
        super().__init__(base)
        self.local, self._steady, self._serial = WEDNESDAY_NOON, 0, 0
        self._feed, self.receipts = None, []
        self._write_clock()

    def start(self, *wrapper):
        self.process = subprocess.Popen([*wrapper, *_PROGRAM], env=self.environment)
        wait_for(lambda: launcher.is_listening(self.locations) or self.process.poll() is not None)
        assert self.process.poll() is None, "the daemon did not start"
        self.api = self.client()
        self.service = AutomationServiceStub(self.api.channel)

    def move_to(self, folder):
        for automation in self.automations():
            self.update(automation.id, remove={})
        super().move_to(folder)
        self._feed, self.receipts = None, []
        self.set_clock(WEDNESDAY_NOON)

    def add(self, *calls):
        return self.done(*calls).expect("done", "Added automation").id

    def automations(self):
        return self.service.ListAutomations(wire.ListAutomationsRequest()).automations

    def get(self, rule):
        return self.service.GetAutomation(wire.GetAutomationRequest(id=rule))

    def state(self, rule):
        return wire.Automation.State.Name(self.get(rule).automation.state).removeprefix("STATE_").lower()

    def update(self, rule, **update):
        return self.service.UpdateAutomation(wire.UpdateAutomationRequest(id=rule, **update)).automation

    def write_aged(self, days, *names):
        self.write(dict.fromkeys(names, "x"))
        for name in names:
            os.utime(self.folder / name, (time.time() - days * 86_400,) * 2)

    def connect(self):
        self._feed, self._stream = self.watch()

    def disconnect(self):
        self._stream.cancel()
        self._feed = None
        wait_for(lambda: not self.api.status().approvers)

    def set_clock(self, local):
        self.local = local
        self.let_pass(0)

    def let_pass(self, seconds):
        """Returns once the daemon has had a look at that time."""
        self._steady, self._serial = self._steady + seconds, self._serial + 1
        self.local += timedelta(seconds=seconds)
        self._write_clock()
        ticked = self.home / "ticked"
        wait_for(lambda: (ticked.exists() and ticked.read_text() == str(self._serial)) or self.process.poll(), 20)

    def next_card(self):
        """Lets time pass until one comes, but too little for a routine look at the folder."""
        for step in range(30):
            if card := self._step(3):
                return card
            time.sleep(0.02 * max(0, step - 3))  # A folder's events take real time, and watchdog holds some back.
        raise AssertionError("no card came")

    def approve_next(self):
        self.answer(card := self.next_card())
        # The next rule's task may have begun already, and wait for a card of its own.
        wait_for(lambda: all(task.task_id != card.task_id for task in self.api.status().tasks))
        return self.changes(card)

    def expect_no_card(self, seconds=40, steps=5):
        for _ in range(steps):
            card = self._step(seconds / steps)
            assert not card, f"an unexpected card: {self.changes(card)}"

    def _step(self, seconds):
        """Waits for whatever that starts to end, or to show a card."""
        self.let_pass(seconds)
        while True:
            is_busy = any(each.state == wire.Automation.STATE_RUNNING for each in self.automations())
            while self._feed and not self._feed.is_empty():
                if (event := self._feed.take()).HasField("opened"):
                    return event.opened
                self.receipts += [event.receipt] if event.HasField("receipt") else []
            if not is_busy:
                return None
            time.sleep(0.01)

    def _write_clock(self):
        draft = self.home / "clock.new"
        draft.write_text(json.dumps({"local": str(self.local), "steady": self._steady, "serial": self._serial}))
        draft.replace(self.home / "clock.json")
