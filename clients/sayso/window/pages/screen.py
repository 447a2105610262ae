import math
from typing import Any

from sayso.client import Client
from sayso.desktop import wording
from sayso.desktop.forms import Row, Section
from sayso.desktop.widgets import Badge, Button, Switch
from sayso.window.page import Page
from sayso_api.v1 import policy_pb2, screen_pb2
from sayso_api.v1.screen_pb2_grpc import ScreenServiceStub

_Found = tuple[screen_pb2.GetScreenResponse, policy_pb2.GetPolicyResponse]


class Screen(Page):
    title, icon, order = "Screen", "screen", 70
    about = "Sayso can read windows, click, type and open applications. None of that can be undone."

    def build(self) -> None:
        self.header.addWidget(Button("Stop now", self._stop, "danger"))
        self._state = self.add(Section())
        self._unasked = self.add(Section("May run unasked", "In the folder in use."))
        again = Button("Look again", self.refresh)
        about = "Input never goes to Sayso, a terminal or a password field."
        self._windows = self.add(Section("Open windows", about, again, empty="No window is open."))

    def refresh(self) -> None:
        request = policy_pb2.GetPolicyRequest(workspace=self.shell.workspace)

        def fetch(client: Client) -> _Found:
            screen = ScreenServiceStub(client.channel).GetScreen(screen_pb2.GetScreenRequest())
            return screen, client.policy.GetPolicy(request)

        self.call(fetch, self._show)

    def _show(self, found: _Found) -> None:
        screen, policy = found
        switch = Switch(screen.enabled, self._switch)
        rows = [Row("Let Sayso use the screen", "Looking then needs no card. Acting asks first.", switch)]
        if screen.problem:
            rows.append(Row("The screen cannot be used", screen.problem, icon="warning", tone="bad"))
        elif screen.enabled:
            rows.append(Row("Ready", screen.display, icon="done", tone="good"))
            rows.append(Row("Emergency stop", "Press Stop now, or move the pointer into a corner.", icon="stopped"))
        self._state.fill(rows)
        minutes = math.ceil(screen.session_seconds_left / 60)
        session = f"for {minutes} more min" if minutes else "for a while after your next yes"
        folder = wording.short_path(self.shell.workspace) or "the folder in use"
        self._unasked.about.setText(f"In {folder}, {session}. Strict mode and the pace are under Options and limits.")
        self._unasked.fill(self._action_row(rule) for rule in policy.verbs if rule.verb in screen.action_verbs)
        self._windows.fill(map(_window_row, screen.windows))
        for section in (self._unasked, self._windows):
            section.setVisible(bool(screen.display))

    def _action_row(self, rule: policy_pb2.VerbRule) -> Row:
        def change(on: bool) -> None:
            self._update(verb={"verb": rule.verb, "permission": "PERMISSION_ALLOW" if on else "PERMISSION_ASK"})

        if rule.permission == policy_pb2.PERMISSION_DENY:
            return Row(wording.titled(rule.verb), "", Badge("Denied", "bad"))
        return Row(wording.titled(rule.verb), "", Switch(rule.permission == policy_pb2.PERMISSION_ALLOW, change))

    def _switch(self, on: bool) -> None:
        if on:
            self._update(group={"name": "screen", "enabled": True})
        else:
            self._stop()

    def _stop(self) -> None:
        request = screen_pb2.StopScreenRequest(client=self.shell.link.name)
        self.change(lambda client: ScreenServiceStub(client.channel).StopScreen(request))

    def _update(self, **update: Any) -> None:
        request = policy_pb2.UpdatePolicyRequest(workspace=self.shell.workspace, client=self.shell.link.name, **update)
        self.change(lambda client: client.policy.UpdatePolicy(request))


def _window_row(window: screen_pb2.GetScreenResponse.Window) -> Row:
    if window.off_limits:
        return Row(window.title, f"This is {window.off_limits}.", Badge("No input", "warning"))
    return Row(window.title, window.program)
