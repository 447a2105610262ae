import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sayso.agent_files import import_summary, read_limited, save_export
from sayso.client import Client
from sayso.desktop.forms import Fold, Row, Section, confirm, order_tabs, pick_path
from sayso.desktop.widgets import Badge, Button, Choice, Switch, Text, clear, column, frame, row
from sayso.window.agent_form import AgentForm
from sayso.window.page import Page, Shelf
from sayso_api.v1 import agents_pb2 as wire
from sayso_api.v1.agents_pb2_grpc import AgentServiceStub as Service
from sayso_api.v1.policy_pb2 import Permission

_PERMISSIONS = {"PERMISSION_ASK": "Ask", "PERMISSION_ALLOW": "Allow", "PERMISSION_DENY": "Deny"}
_ALWAYS_THERE = "System"


class Agents(Page):
    title, icon, shelf, order = "Agents", "agent", Shelf.WORK, 35
    about = "Choose one in the chat. None can go beyond your permissions."

    def build(self) -> None:
        self.header.addWidget(Button("Import…", partial(pick_path, self, "Import agents", self._import, False)))
        self.header.addWidget(Button("Export…", partial(pick_path, self, "Export agents to", self._export)))
        self.header.addWidget(Button("New agent", partial(self._edit, wire.Agent()), "primary"))
        self._unfolded: set[str] = set()
        self._editor = column(spacing=12)
        self._panel = self.add(frame(self._editor, "panel", 14))
        self._panel.hide()
        self._custom = self.add(Section("Your agents", empty="None yet. Make one, or import a file."))
        self._built_in = self.add(Section("Built in"))

    def refresh(self) -> None:
        self.call(lambda client: Service(client.channel).ListAgents(wire.ListAgentsRequest()), self._show)

    def _show(self, reply: wire.ListAgentsResponse) -> None:
        self._custom.fill(self._agent(agent) for agent in reply.agents if not agent.built_in)
        self._built_in.fill(self._agent(agent) for agent in reply.agents if agent.built_in)

    def _agent(self, agent: wire.Agent) -> Fold:
        own = agent.definition

        def remember(is_open: bool) -> None:
            (self._unfolded.add if is_open else self._unfolded.discard)(own.name)

        controls: list[QWidget] = [Badge("Imported", "warning")] if own.imported else []
        if own.enabled:
            controls.append(Badge("Its group is off") if agent.hindrance else Badge("Active", "good"))
        switch = Switch(own.enabled, lambda on: self._update(own.name, wire.AgentDefinition(enabled=on)))
        switch.setEnabled(own.name != _ALWAYS_THERE)
        fold = Fold(Row(own.name, own.description, *controls, switch), lambda: self._rows(agent))
        fold.unfold(own.name in self._unfolded)
        fold.toggled.connect(remember)
        return fold

    def _rows(self, agent: wire.Agent) -> Iterator[Row]:
        own = agent.definition
        buttons = [Button("Links" if agent.built_in else "Edit", partial(self._edit, agent))]
        if not agent.built_in:
            question, delete = f"Delete {own.name}, with its tools?", partial(self._delete, own.name)
            buttons.append(Button("Delete", partial(confirm, self, question, "Delete", delete), "danger"))
        verbs = (", ".join(own.verbs.names) or "None") + ". System does other work on files." * own.hands_over
        yield Row("Verbs", verbs, *buttons)
        texts = {
            "Prompt": own.system_prompt,
            "Rules": ", ".join(own.rules.names),
            "MCP servers": ", ".join(own.servers.names),
        }
        yield from (Row(title, text) for title, text in texts.items() if text)
        yield from (self._tool(own.name, tool) for tool in agent.tools)
        if own.imported:
            trust = Button("Trust", partial(self._update, own.name, wire.AgentDefinition(imported=False)))
            yield Row("It always asks", "Until you have read and trusted it, Allow does not count.", trust)

    def _tool(self, agent: str, tool: wire.Agent.Tool) -> Row:
        def change(permission: str) -> None:
            request = wire.UpdateAgentToolRequest(agent=agent, tool=tool.name, digest=tool.digest)
            request.permission, request.client = Permission.Value(permission), self.shell.link.name
            self.change(lambda client: Service(client.channel).UpdateAgentTool(request))

        choice = Choice(_PERMISSIONS, Permission.Name(tool.permission), change)
        return Row(tool.name, f"{tool.description}\n{tool.steps_json}", choice)

    def _edit(self, agent: wire.Agent) -> None:
        clear(self._editor)
        form = AgentForm(agent)
        buttons = row(None, Button("Cancel", self._close), Button("Save", partial(self._save, form), "primary"))
        self._editor.addLayout(column(Text(agent.definition.name or "New agent", "heading"), form, buttons, spacing=12))
        self._show_editor(True)
        next(iter(form.fields.values())).setFocus()

    def _show_editor(self, is_shown: bool) -> None:
        self.banner.say("")
        self._panel.setVisible(is_shown)
        for section in (self._custom, self._built_in):
            section.setVisible(not is_shown)
        order_tabs(self)

    def _close(self) -> None:
        self._show_editor(False)
        self.refresh()

    def _save(self, form: AgentForm) -> None:
        name, sender = form.agent.definition.name, self.shell.link.name
        try:
            definition = form.definition()
        except ValueError as error:
            self.show_error(str(error))
            return

        def save(client: Client) -> object:
            service = Service(client.channel)
            if name:
                return service.UpdateAgent(wire.UpdateAgentRequest(name=name, changes=definition, client=sender))
            return service.CreateAgent(wire.CreateAgentRequest(definition=definition, client=sender))

        self.call(save, lambda _: self._close())

    def _update(self, name: str, changes: wire.AgentDefinition) -> None:
        request = wire.UpdateAgentRequest(name=name, changes=changes, client=self.shell.link.name)
        self.change(lambda client: Service(client.channel).UpdateAgent(request))

    def _delete(self, name: str) -> None:
        request = wire.DeleteAgentRequest(name=name, client=self.shell.link.name)
        self.change(lambda client: Service(client.channel).DeleteAgent(request))

    def _export(self, folder: bytes) -> None:
        def export(client: Client) -> Path:
            reply = Service(client.channel).ExportAgents(wire.ExportAgentsRequest())
            return save_export(reply, Path(os.fsdecode(folder)))

        self.call(export, lambda path: self.show_notice(f"Wrote {path}"))

    def _import(self, path: bytes) -> None:
        def add_all(client: Client) -> wire.ImportAgentsResponse:
            content = read_limited(Path(os.fsdecode(path)))
            return Service(client.channel).ImportAgents(wire.ImportAgentsRequest(content=content, client=sender))

        def done(reply: wire.ImportAgentsResponse) -> None:
            self.show_notice(import_summary(reply))
            self.refresh()

        sender = self.shell.link.name
        self.call(add_all, done)
