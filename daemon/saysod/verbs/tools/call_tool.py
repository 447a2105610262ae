import json
import textwrap
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field

from saysod.child import ChildFailed, Limits
from saysod.errors import Refusal, SaysoError
from saysod.gate import never
from saysod.gate.cards import Action
from saysod.gate.policy import Group, Permission
from saysod.toolservers.tool import Tool
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Verb
from saysod.wording import valid_unicode

_LONGEST_ARGUMENTS = 100_000
_LONGEST_CLAIM = 200
_COMMAND_ARGUMENTS = ("command", "cmd")
_CHECKING = Limits(seconds=15, megabytes=500)


def _sendable(arguments: dict[str, Any]) -> dict[str, Any]:
    spelt = json.dumps(arguments, ensure_ascii=False, allow_nan=False)
    if len(spelt) > _LONGEST_ARGUMENTS or valid_unicode(spelt) != spelt:
        raise ValueError(f"they must be valid Unicode, and at most {_LONGEST_ARGUMENTS:,} characters")
    return arguments


class CallTool(Verb):
    """Call a tool of an MCP server that you have added.

    It has no examples: the planner finds tools by their own descriptions.
    """

    verb = "call_tool"
    group: ClassVar[Group | None] = Group.MCP
    acts_outside = True

    server: str
    tool: str
    arguments: Annotated[dict[str, Any], AfterValidator(_sendable)] = {}
    ask: bool = Field(default=False, description="Show a card even if the tool is on Allow")

    @property
    def tool_id(self) -> str:
        return f"{self.server}/{self.tool}"

    def check(self, rehearsal: Rehearsal) -> None:
        """Connects, so that the card is for the tool as it is now. The server learns nothing of the call by that."""
        servers = rehearsal.services.tool_servers
        if rehearsal.gate.policy.tool_permission(self.tool_id) is Permission.DENY:
            raise Refusal(
                f"{self.tool_id} is on Deny, so nothing was done. `sayso mcp ask {self.server} {self.tool}` lifts that."
            )
        if not rehearsal.gate.dry_run:
            servers.connect(self.server, rehearsal.progress)
        tool = servers.tool(self.server, self.tool)
        self._is_relaxed(tool, rehearsal)
        self._check_arguments(tool, rehearsal)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        gate, servers = rehearsal.gate, rehearsal.services.tool_servers
        tool = servers.tool(self.server, self.tool)
        is_allowed = gate.policy.tool_permission(tool.id, tool.digest) is Permission.ALLOW
        sent = (
            f"{name if name.isidentifier() else json.dumps(name)}: {json.dumps(value, ensure_ascii=False)}"
            for name, value in self.arguments.items()
        )
        details = (
            ("Server", f"{self.server}, {servers.server(self.server).whereabouts}"),
            ("It claims", textwrap.shorten(tool.description, _LONGEST_CLAIM, placeholder=" …") or "nothing"),
            ("Arguments", "\n".join(sent) or "none"),
        )
        text = gate.act(
            self,
            Action(f"Call {tool.id}", details),
            lambda: servers.call(tool, self.arguments, rehearsal.progress, gate.enquire),
            must_ask=self._is_relaxed(tool, rehearsal) or self.ask or not is_allowed,
        )
        rehearsal.note(f"(From {tool.id}, in its own words.)" if text else f"{tool.id} gave back nothing.")
        return Text(text or f"Called {tool.id}.")

    def _is_relaxed(self, tool: Tool, rehearsal: Rehearsal) -> bool:
        """Whether it is on the never-do list under a relaxed entry. Under any other, it is refused."""
        relaxed = rehearsal.gate.policy.relaxed
        commands = [value for name in _COMMAND_ARGUMENTS if isinstance(value := self.arguments.get(name), str)]
        verdicts = [never.must_ask_for(name, relaxed, f"{tool.id} was not called") for name in tool.names]
        return any([*verdicts, *(never.must_ask(command, relaxed) for command in commands)])

    def _check_arguments(self, tool: Tool, rehearsal: Rehearsal) -> None:
        try:
            fault = rehearsal.services.child.call(
                "saysod.toolservers.validation:fault_in",
                self.arguments,
                tool.schema,
                limits=_CHECKING,
                progress=rehearsal.progress,
            )
        except ChildFailed as failure:
            raise SaysoError(f"{tool.id} was not called: checking against its schema {failure.cause}.") from failure
        if fault:
            raise SaysoError(f"{tool.id} was not called, because the arguments do not fit: {fault}.")
