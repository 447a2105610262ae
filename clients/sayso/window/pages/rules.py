from functools import partial

from PySide6.QtWidgets import QPlainTextEdit

from sayso.client import Client
from sayso.desktop.forms import Form, Row, Section, confirm, order_tabs
from sayso.desktop.widgets import Badge, Button, Entry, Switch, column, frame, row
from sayso.window.page import Page, Shelf
from sayso_api.v1 import agents_pb2 as wire
from sayso_api.v1.agents_pb2_grpc import AgentServiceStub as Service


class Rules(Page):
    title, icon, shelf, order = "Rules", "book", Shelf.WORK, 36
    about = "Standing instructions for what the model writes. To forbid an action, use Permissions."

    def build(self) -> None:
        self.header.addWidget(Button("Add a rule", partial(self._edit, wire.StandingRule()), "primary"))
        self._editing = ""
        self._name, self._text = Entry(hint="Spelling"), QPlainTextEdit(tabChangesFocus=True)
        self._text.setFixedHeight(84)
        form = Form()
        form.add("name", "Name", self._name)
        form.add("text", "Instruction", self._text, "Such as: Use British spelling.")
        buttons = row(None, Button("Cancel", self._close), Button("Save", self._save, "primary"))
        self._panel = self.add(frame(column(form, buttons, spacing=12), "panel", 14))
        self._panel.hide()
        about = "While no agent is linked to a rule, all apply. After that, only the linked ones do."
        self._rules = self.add(Section("", about, empty="No rules yet."))

    def refresh(self) -> None:
        self.call(lambda client: Service(client.channel).ListRules(wire.ListRulesRequest()), self._show)

    def _show(self, reply: wire.ListRulesResponse) -> None:
        self._rules.fill(map(self._row, reply.rules))

    def _row(self, rule: wire.StandingRule) -> Row:
        def switch(is_on: bool) -> None:
            request = wire.UpdateRuleRequest(name=rule.name, enabled=is_on, client=self.shell.link.name)
            self.change(lambda client: Service(client.channel).UpdateRule(request))

        def delete() -> None:
            request = wire.DeleteRuleRequest(name=rule.name, client=self.shell.link.name)
            self.change(lambda client: Service(client.channel).DeleteRule(request))

        return Row(
            rule.name,
            rule.text + (f"\nFor {', '.join(rule.agents)}" if rule.agents else ""),
            *([Badge("Not in use", "warning")] if rule.enabled and not rule.applies else []),
            Button("Edit", partial(self._edit, rule)),
            Button("Delete", partial(confirm, self, f"Delete the rule {rule.name}?", "Delete", delete), "danger"),
            Switch(rule.enabled, switch),
        )

    def _edit(self, rule: wire.StandingRule) -> None:
        self._editing = rule.name
        self._name.setText(rule.name)
        self._text.setPlainText(rule.text)
        self._panel.show()
        order_tabs(self)
        self._name.setFocus()

    def _save(self) -> None:
        before, name, text, sender = self._editing, self._name.text(), self._text.toPlainText(), self.shell.link.name

        def save(client: Client) -> object:
            service = Service(client.channel)
            if before:
                return service.UpdateRule(wire.UpdateRuleRequest(name=before, new_name=name, text=text, client=sender))
            return service.CreateRule(wire.CreateRuleRequest(name=name, text=text, client=sender))

        self.call(save, lambda _: self._close())

    def _close(self) -> None:
        self.banner.say("")
        self._panel.hide()
        self.refresh()
