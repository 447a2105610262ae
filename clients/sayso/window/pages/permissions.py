from functools import partial
from typing import Any

from sayso.client import Client
from sayso.desktop import wording
from sayso.desktop.forms import Fold, Row, Section, confirm
from sayso.desktop.widgets import Button, Choice, Switch
from sayso.window.page import Page, Shelf
from sayso_api.v1 import policy_pb2 as wire
from sayso_api.v1.tasks_pb2 import ListVerbsRequest

_PERMISSIONS = {"PERMISSION_ASK": "Ask", "PERMISSION_ALLOW": "Allow", "PERMISSION_DENY": "Deny"}
_REVOKE = "Put every action in every folder back on its default, and restore the never-do list?"
_RESET = "Set the unreadable policy file aside, and start from the defaults? Blocked paths will be open again."
_Found = tuple[wire.GetPolicyResponse, dict[str, str]]


class Permissions(Page):
    title, icon, shelf, order = "Permissions", "shield", Shelf.SETTINGS, 30
    about = "What Sayso may do, and when it asks first."

    def build(self) -> None:
        revoke = partial(self._update, revoke_all={})
        self.header.addWidget(Button("Revoke all", partial(confirm, self, _REVOKE, "Revoke all", revoke), "danger"))
        self._reset = Button(
            "Start afresh", partial(confirm, self, _RESET, "Start afresh", partial(self._update, reset={}))
        )
        self.header.addWidget(self._reset)
        self._reset.hide()
        self._unfolded: set[str] = set()
        self._groups = self.add(Section("Groups", "A group that is off is off everywhere."))
        self._never = self.add(Section("Never on your behalf", "Each can be relaxed to Ask, but never to Allow."))

    def refresh(self) -> None:
        request = wire.GetPolicyRequest(workspace=self.shell.workspace)

        def fetch(client: Client) -> _Found:
            verbs = client.tasks.ListVerbs(ListVerbsRequest()).verbs
            return client.policy.GetPolicy(request), {verb.name: verb.description for verb in verbs}

        def failed(message: str) -> None:
            self.show_error(message)
            self._reset.setVisible(self.shell.is_online)

        self.shell.link.call(self, fetch, self._show, failed)

    def _show(self, found: _Found) -> None:
        policy, descriptions = found
        self._reset.hide()
        folder = wording.short_path(self.shell.workspace) or "the folder in use"
        self._groups.about.setText(f"A group is on or off everywhere. Ask, Allow and Deny apply in {folder}.")
        self._groups.fill(
            self._group(group, [rule for rule in policy.verbs if rule.group == group.name], descriptions)
            for group in policy.groups
        )
        self._never.fill(map(self._never_row, policy.never))

    def _group(self, group: wire.Group, rules: list[wire.VerbRule], descriptions: dict[str, str]) -> Fold:
        def rows() -> list[Row]:
            return [self._verb_row(rule, descriptions.get(rule.verb, ""), group.enabled) for rule in rules]

        def remember(is_open: bool) -> None:
            (self._unfolded.add if is_open else self._unfolded.discard)(group.name)

        tally = {
            word: sum(wire.Permission.Name(r.permission) == name for r in rules) for name, word in _PERMISSIONS.items()
        }
        detail = ", ".join(f"{count} on {word}" for word, count in tally.items() if count) if group.enabled else "Off"
        switch = Switch(group.enabled, lambda on: self._update(group={"name": group.name, "enabled": on}))
        fold = Fold(Row(wording.titled(group.name), detail, switch), rows)
        fold.unfold(group.name in self._unfolded)
        fold.toggled.connect(remember)
        return fold

    def _verb_row(self, rule: wire.VerbRule, description: str, enabled: bool) -> Row:
        def change(permission: str) -> None:
            self._update(verb={"verb": rule.verb, "permission": permission})

        # A server's tools are allowed one at a time, on their own page.
        offered = {name: word for name, word in _PERMISSIONS.items() if (rule.group, word) != ("mcp", "Allow")}
        choice = Choice(offered, wire.Permission.Name(rule.permission), change)
        choice.setEnabled(enabled)
        return Row(wording.titled(rule.verb), description.partition("\n")[0], choice)

    def _never_row(self, rule: wire.NeverRule) -> Row:
        def change(choice: str) -> None:
            self._update(never={"name": rule.name, "relaxed": choice == "ask"})

        choice = Choice({"refuse": "Refuse", "ask": "Ask"}, "ask" if rule.relaxed else "refuse", change)
        return Row(wording.titled(rule.name), rule.description, choice)

    def _update(self, **update: Any) -> None:
        request = wire.UpdatePolicyRequest(workspace=self.shell.workspace, client=self.shell.link.name, **update)
        self.change(lambda client: client.policy.UpdatePolicy(request))
