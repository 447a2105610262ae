import os
import shlex
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from sayso.desktop import wording
from sayso.desktop.forms import Fold, Form, Row, Section, confirm, order_tabs, pick_path
from sayso.desktop.widgets import Badge, Button, Choice, Entry, Switch, column, frame, row
from sayso.window.page import Page
from sayso_api.v1 import policy_pb2
from sayso_api.v1 import tool_servers_pb2 as wire
from sayso_api.v1.tool_servers_pb2 import ToolServer
from sayso_api.v1.tool_servers_pb2_grpc import ToolServerServiceStub as Service

_PERMISSIONS = {"PERMISSION_ASK": "Ask", "PERMISSION_ALLOW": "Allow", "PERMISSION_DENY": "Deny"}
_STATES = {
    ToolServer.STATE_CONNECTED: ("Connected", "good"),
    ToolServer.STATE_FAILED: ("Failed", "bad"),
    ToolServer.STATE_NEEDS_SIGN_IN: ("Needs sign-in", "warning"),
}
_LONGEST_DESCRIPTION = 200
_LARGEST_FILE = 10_000_000


class ToolServers(Page):
    title, icon, order = "MCP servers", "plug", 60
    about = "Requests can use these servers' tools. Every tool starts on Ask, and no call can be undone."

    def build(self) -> None:
        self.header.addWidget(Button("Import…", partial(pick_path, self, "Import MCP servers", self._import, False)))
        self.header.addWidget(Button("Add a server", partial(self._show_form, True), "primary"))
        self._unfolded: set[str] = set()
        self._form = Form()
        self._form.add("name", "Name", Entry(hint="calendar"))
        about = "A command runs in a sandbox. It may change only the folders that it names."
        self._form.add("target", "Command or address", Entry(hint="https://example.com/mcp"), about)
        secrets = QPlainTextEdit(tabChangesFocus=True)
        secrets.setFixedHeight(72)
        about = "One to a line: NAME=value for a command, Name: value for an address. They are kept in the keyring."
        self._form.add("secrets", "Variables or headers", secrets, about)
        buttons = row(None, Button("Cancel", partial(self._show_form, False)), Button("Add", self._add, "primary"))
        self._panel = self.add(frame(column(self._form, buttons, spacing=12), "panel", 14))
        self._panel.hide()
        self._servers = self.add(Section(empty="No servers yet. Add one, or import another program's JSON file."))

    def refresh(self) -> None:
        self.call(lambda client: Service(client.channel).ListToolServers(wire.ListToolServersRequest()), self._show)

    def _show(self, reply: wire.ListToolServersResponse) -> None:
        self._servers.fill(map(self._server, reply.servers))

    def _server(self, server: ToolServer) -> Fold:
        def remember(is_open: bool) -> None:
            (self._unfolded.add if is_open else self._unfolded.discard)(server.name)

        controls: list[QWidget] = [Badge(*_STATES[server.state])] if server.state in _STATES else []
        if server.state == ToolServer.STATE_NEEDS_SIGN_IN:
            controls.append(Button("Sign in", partial(self._sign_in, server.name)))
        is_on = server.state != ToolServer.STATE_OFF
        controls.append(Switch(is_on, lambda on: self._update(server.name, enabled=on)))
        tools = f"{len(server.tools):,} tool{'s' * (len(server.tools) != 1)}"
        detail = server.problem if server.state == ToolServer.STATE_FAILED else tools
        fold = Fold(Row(server.name, detail, *controls), lambda: self._rows(server))
        fold.unfold(server.name in self._unfolded)
        fold.toggled.connect(remember)
        return fold

    def _rows(self, server: ToolServer) -> Iterator[Row]:
        question = f"Remove {server.name}, with its secrets, its permissions and the data in its own folder?"
        remove = Button("Remove", partial(confirm, self, question, "Remove", partial(self._remove, server)), "danger")
        again = Button("Refresh", partial(self._reconnect, server.name))
        again.setEnabled(server.state != ToolServer.STATE_OFF)
        yield Row("Address" if server.url else "Command", server.url or shlex.join(server.command), again, remove)
        if server.folders:
            yield Row("May change", "\n".join(wording.short_path(os.fsencode(folder)) for folder in server.folders))
        yield from (self._tool(server.name, tool) for tool in server.tools)
        yield from (Row(sentence, icon="warning", tone="warning") for sentence in server.left_out)

    def _tool(self, server: str, tool: ToolServer.Tool) -> Row:
        def change(permission: str) -> None:
            self._update(server, rule={"tool": tool.name, "permission": permission, "digest": tool.digest})

        description = wording.shortened(" ".join(tool.description.split()), _LONGEST_DESCRIPTION)
        listed = [Badge(f"Never-do list: {tool.never}", "bad")] if tool.never else []
        choice = Choice(_PERMISSIONS, policy_pb2.Permission.Name(tool.permission), change)
        return Row(tool.name, description, *listed, choice)

    def _show_form(self, is_shown: bool) -> None:
        self._panel.setVisible(is_shown)
        for field in self._form.fields.values():
            if not is_shown and isinstance(field, Entry | QPlainTextEdit):
                field.clear()
        order_tabs(self)
        if is_shown:
            self._form.fields["name"].setFocus()

    def _add(self) -> None:
        typed, client_name = self._form.values(), self.shell.link.name

        def add(service: Service) -> list[str]:
            request = _request(typed["name"].strip(), typed["target"].strip(), typed["secrets"].splitlines())
            request.client = client_name
            return _problems([service.AddToolServer(request).server])

        self._connect(add, partial(self._show_form, False))

    def _import(self, path: bytes) -> None:
        request = wire.ImportToolServersRequest(client=self.shell.link.name)

        def add_all(service: Service) -> list[str]:
            with Path(os.fsdecode(path)).open("rb") as file:
                request.content = file.read(_LARGEST_FILE)
            reply = service.ImportToolServers(request)
            return [*reply.refusals, *_problems(reply.servers)]

        self._connect(add_all)

    def _reconnect(self, name: str) -> None:
        request = wire.RefreshToolServerRequest(name=name)
        self._connect(lambda service: _problems([service.RefreshToolServer(request).server]))

    def _connect(self, work: Callable[[Service], list[str]], went_well: Callable[[], None] = lambda: None) -> None:
        """`work` gives what went wrong."""

        def done(problems: list[str]) -> None:
            self.banner.say("\n".join(problems), "bad")
            self.refresh()
            if not problems:
                went_well()

        self.banner.say("Connecting…", "accent")
        self.call(lambda client: work(Service(client.channel)), done)

    def _sign_in(self, name: str) -> None:
        request = wire.SignInToToolServerRequest(name=name, client=self.shell.link.name)

        def hear(event: wire.SignInToToolServerResponse) -> None:
            self.banner.say(event.address and f"Sign in to {name} in your browser, at {event.address}", "accent")
            if event.address:
                QDesktopServices.openUrl(QUrl(event.address))
            else:
                self.refresh()

        self.stream(lambda client: Service(client.channel).SignInToToolServer(request), hear)

    def _remove(self, server: ToolServer) -> None:
        request = wire.RemoveToolServerRequest(name=server.name, client=self.shell.link.name)
        self.change(lambda client: Service(client.channel).RemoveToolServer(request))

    def _update(self, name: str, **update: Any) -> None:
        request = wire.UpdateToolServerRequest(name=name, client=self.shell.link.name, **update)
        self.change(lambda client: Service(client.channel).UpdateToolServer(request))


def _request(name: str, target: str, secrets: list[str]) -> wire.AddToolServerRequest:
    is_address = target.startswith(("http://", "https://"))
    separator = ":" if is_address else "="
    pairs = [line.partition(separator) for line in secrets if line.strip()]
    if not all(found for _, found, _ in pairs):
        raise ValueError(f'Each variable or header needs a name, then "{separator}", then its value.')
    values = {key.strip(): value.strip() for key, _, value in pairs}
    if is_address:
        return wire.AddToolServerRequest(name=name, url=target, headers=values)
    return wire.AddToolServerRequest(name=name, command=shlex.split(target), env=values)


def _problems(servers: Sequence[ToolServer]) -> list[str]:
    return [server.problem for server in servers if server.state == ToolServer.STATE_FAILED]
