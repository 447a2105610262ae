"""The MCP servers that the user has added, and their tools.

The protocol's library is large and slow to load, so whatever imports it is imported only once a server is needed.
"""

import secrets
import shutil
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import saysod
from sayso_api.locations import Locations
from saysod import keys
from saysod.errors import Cancelled, Refusal, SaysoError
from saysod.gate.policy import Permission, Policy
from saysod.ledger.ledger import Event, Ledger
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.storage import DocumentFile, Unreadable, write_atomically
from saysod.toolservers.config import Secrets, Server, ServerFile, all_expanded, expanded, key_name
from saysod.toolservers.confinement import sandbox_options
from saysod.toolservers.drafts import Draft
from saysod.toolservers.elicitation import Enquire
from saysod.toolservers.tool import Listing, ServerFailed, Tool
from saysod.wording import listed
from saysod.workspace.scope import Access, grantable

if TYPE_CHECKING:
    from saysod.toolservers.connection import Connection
    from saysod.toolservers.remote import Remote
    from saysod.toolservers.wire import Wire


class ToolServers:
    def __init__(self, locations: Locations, policy: DocumentFile[Policy], ledger: Ledger) -> None:
        self._locations = locations
        self._policy = policy
        self._ledger = ledger
        self._file = DocumentFile(locations.config / "mcp.toml", ServerFile)
        self._settings = DocumentFile(locations.config / "settings.toml", Settings)
        self._lock = threading.RLock()
        self._connections: dict[str, tuple[object, Connection]] = {}
        self._listings: dict[str, Listing] = {}
        self.failures: dict[str, ServerFailed] = {}
        """Of the last attempt to connect, by server."""

    def servers(self) -> dict[str, Server]:
        return self._file.load().servers

    def server(self, name: str) -> Server:
        if name not in (servers := self.servers()):
            others = f"There {'are' if len(servers) > 1 else 'is'} {listed(list(servers), 20)}." if servers else ""
            raise SaysoError(f"There is no MCP server {name!r}. {others or '`sayso mcp add` adds one.'}")
        return servers[name]

    def listing(self, name: str, server: Server) -> Listing | None:
        """Starts nothing. None if the server has never answered."""
        if name not in self._listings:
            with suppress(OSError, ValueError):  # The next connection writes it anew.
                self._listings[name] = Listing.model_validate_json((self._folder(name) / "tools.json").read_bytes())
        listing = self._listings.get(name)
        return listing if listing and listing.origin == server.identity else None

    def tools(self) -> list[Tool]:
        """Those of every server that is on, as last seen."""
        try:
            servers = self.servers()
        except Unreadable:  # Requests about files go on working, and `sayso mcp list` says what is wrong.
            return []
        listings = (self.listing(name, server) for name, server in servers.items() if server.enabled)
        return [tool for listing in listings if listing for tool in listing.tools]

    def tool(self, server: str, name: str) -> Tool:
        listing = self.listing(server, self.server(server))
        for tool in listing.tools if listing else ():
            if tool.name == name:
                return tool
        raise SaysoError(f"{server} has no tool {name!r}. `sayso mcp list {server}` shows its tools.")

    def is_running(self, name: str) -> bool:
        return bool((held := self._connections.get(name)) and held[1].is_open)

    def add(self, draft: Draft, client: str) -> None:
        """One that has never answered is replaced, so that a slip can be put right by adding it again."""
        server, hidden = draft.settled(self._grantable)
        if (earlier := self.servers().get(draft.name)) and self.listing(draft.name, earlier):
            raise SaysoError(f"There is a server {draft.name} already. `sayso mcp remove {draft.name}` makes room.")
        if hidden.env or hidden.headers:
            try:
                hidden.store(draft.name, server)
            except SaysoError as error:
                way_round = "Or give ${NAME} as a value, to have it read from the daemon's environment."
                raise SaysoError(f"{draft.name} was not added. {error} {way_round}") from error
        if earlier:
            self.remove(draft.name, client)
        self._record(client, f"MCP server {draft.name} added, {server.whereabouts}")
        stored = server.model_dump(mode="json")
        self._file.update(lambda values: values.setdefault("servers", {}).update({draft.name: stored}))

    def remove(self, name: str, client: str) -> None:
        server = self.server(name)
        self._record(client, f"MCP server {name} removed")
        self._drop_rules(lambda tool_id: tool_id.startswith(f"{name}/"))
        if self._has_secrets(name, server):
            with suppress(SaysoError):  # A keyring that has gone must not keep the server here.
                keys.remove_key(key_name(name, server))
        with self._lock:
            self._file.update(lambda values: values["servers"].pop(name, None))
            self._listings.pop(name, None)
        self._disconnect(name)
        shutil.rmtree(self._folder(name), ignore_errors=True)

    def switch(self, name: str, enabled: bool, client: str) -> None:
        self.server(name)
        self._record(client, f"MCP server {name}: {'on' if enabled else 'off'}")
        self._file.update(lambda values: values["servers"][name].update(enabled=enabled))
        if not enabled:
            self._disconnect(name)

    def permit(self, tool: Tool, permission: Permission, client: str) -> None:
        rule = {"permission": permission, "definition": tool.digest}
        self._record(client, f"tool {tool.id}: {permission}")
        self._policy.update(lambda values: values.setdefault("tools", {}).update({tool.id: rule}))

    def connect(self, name: str, progress: Progress) -> "Connection":
        """Once this returns, the server's tools are known as they are now. Raises ServerFailed."""
        server = self.server(name)
        if not server.enabled:
            raise Refusal(f"{name} is off, so nothing was done. `sayso mcp enable {name}` switches it on.")
        progress.report(f"Waiting for {name}")
        if (held := self._connections.get(name)) and held[1].is_open:
            try:  # Not every server tells of a change, and a session can lapse unnoticed.
                held[1].list_again(progress)
            except ServerFailed:
                held[1].close()
        try:
            connection = self._connection(name, server)
            connection.wait_until_ready(progress)
        except Cancelled:
            raise
        except SaysoError as error:
            failure = error if isinstance(error, ServerFailed) else ServerFailed(f"{name} cannot be used. {error}")
            self.failures[name] = failure
            raise failure from None
        self.failures.pop(name, None)
        return connection

    def refresh(self, name: str, progress: Progress) -> None:
        """Starts the server afresh. How that went is in `failures`."""
        self._disconnect(name)
        with suppress(ServerFailed):
            self.connect(name, progress)

    def call(self, tool: Tool, arguments: dict[str, Any], progress: Progress, enquire: Enquire) -> str:
        """Only for the gate to perform."""

        def check() -> None:
            if self.tool(tool.server, tool.name).digest != tool.digest:
                raise SaysoError(f"{tool.id} has changed since it was approved, so nothing was sent. Ask again.")
            if self._policy.load().tool_permission(tool.id) is Permission.DENY:
                raise Refusal(f"{tool.id} has been put on Deny meanwhile, so nothing was sent.")

        text, is_error = self.connect(tool.server, progress).call(tool.name, arguments, progress, enquire, check)
        if is_error:
            raise SaysoError(f"{tool.id} reported an error: {text or 'it gave no reason.'}")
        return text

    def sign_in(self, name: str, show_address: Callable[[str], None], progress: Progress, client: str) -> None:
        from saysod.toolservers.connection import finish

        server = self.server(name)
        if not server.url:
            raise SaysoError(f"{name} runs on this machine. Only a server with an address has a sign-in.")
        hidden = Secrets.load(name, server)
        if not hidden.token_key:
            hidden.token_key = secrets.token_hex(32)
            hidden.store(name, server)
        finish(self._remote(name, server, hidden).sign_in(show_address), progress)
        self._record(client, f"MCP server {name}: signed in")

    def close(self) -> None:
        self._disconnect(*self._connections)

    def _connection(self, name: str, server: Server) -> "Connection":
        from saysod.toolservers.connection import Connection

        blocked = [path for path, access in self._policy.load().paths.items() if access is Access.BLOCKED]
        read_only = self._settings.load().read_only
        terms = (server, blocked, read_only) if server.command else server
        if (held := self._connections.get(name)) and held[0] == terms and held[1].is_open:
            return held[1]
        wire = self._wire(name, server, blocked, read_only)  # A locked keyring may wait for the user here.
        with self._lock:
            if held := self._connections.get(name):
                if held[0] == terms and held[1].is_open:
                    return held[1]
                held[1].close()
            connection = Connection(name, wire, server.timeout_seconds, partial(self._on_tools, name, server))
            self._connections[name] = terms, connection
            return connection

    def _wire(self, name: str, server: Server, blocked: list[str], read_only: bool) -> "Wire":
        from saysod.toolservers.stdio import Stdio

        hidden = Secrets.load(name, server) if self._has_secrets(name, server) else Secrets()
        if server.url:
            return self._remote(name, server, hidden)
        (home := self._folder(name) / "home").mkdir(parents=True, exist_ok=True)
        writable = [] if read_only else list(map(self._grantable, server.folders))
        own = map(str, astuple(self._locations))
        sandbox = sandbox_options(server, all_expanded(server.env) | hidden.env, home, writable, [*own, *blocked])
        return Stdio(list(map(expanded, server.command)), sandbox, hidden.env.values())

    def _remote(self, name: str, server: Server, hidden: Secrets) -> "Remote":
        from saysod.toolservers.remote import Remote

        headers = all_expanded(server.headers) | hidden.headers
        return Remote(expanded(server.url), headers, self._folder(name) / "tokens", hidden.token_key)

    def _on_tools(self, name: str, server: Server, definitions: list[object]) -> None:
        listing = Listing.of(name, server.identity, definitions)
        with self._lock:
            if name not in self.servers() or listing == self.listing(name, server):
                return
            self._folder(name).mkdir(parents=True, exist_ok=True)
            write_atomically(self._folder(name) / "tools.json", listing.model_dump_json().encode())
            self._listings[name] = listing
        current = {tool.id: tool.digest for tool in listing.tools}
        lapsed = [
            tool_id
            for tool_id, rule in self._policy.load().tools.items()
            if tool_id.startswith(f"{name}/")
            and rule.permission is Permission.ALLOW
            and current.get(tool_id) != rule.definition
        ]
        if lapsed:
            self._record("Sayso", f"no longer on Allow, having changed or gone: {listed(lapsed, 20)}")
            self._drop_rules(lapsed.__contains__)

    def _drop_rules(self, is_dropped: Callable[[str], bool]) -> None:
        def drop(values: dict[str, Any]) -> None:
            values["tools"] = {key: rule for key, rule in values.get("tools", {}).items() if not is_dropped(key)}

        if any(map(is_dropped, self._policy.load().tools)):
            self._policy.update(drop)

    def _disconnect(self, *names: str) -> None:
        with self._lock:
            connections = [self._connections.pop(name)[1] for name in names if name in self._connections]
            for name in names:
                self.failures.pop(name, None)
        for connection in connections:
            connection.close()
        for connection in connections:
            connection.wait_until_closed()

    def _grantable(self, folder: str) -> str:
        """A server that could change Sayso's own code would be confined only until the next start."""
        return grantable(folder, [*astuple(self._locations), Path(sys.prefix), Path(saysod.__file__).parent])

    def _has_secrets(self, name: str, server: Server) -> bool:
        return bool(server.secret_env or server.secret_headers) or (self._folder(name) / "tokens").exists()

    def _folder(self, name: str) -> Path:
        return self._locations.state / "mcp" / name

    def _record(self, client: str, change: str) -> None:
        self._ledger.append("", Event.POLICY_CHANGED, {"by": client}, {"summary": change})
