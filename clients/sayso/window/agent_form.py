"""The fields of an agent, for making or changing one."""

from PySide6.QtWidgets import QPlainTextEdit

from sayso.agent_files import names_in
from sayso.desktop.forms import Form
from sayso.desktop.widgets import Entry, Switch
from sayso_api.v1.agents_pb2 import Agent, AgentDefinition

_SAMPLE_TOOL = """[{"name": "count_lines", "description": "Count the lines of a file",
  "schema": {"type": "object", "properties": {"file": {"type": "string"}}, "required": ["file"]},
  "command": "wc -l < \\"$file\\""}]"""


class AgentForm(Form):
    """A built-in agent has only its links."""

    def __init__(self, agent: Agent) -> None:
        super().__init__()
        self.agent, own = agent, agent.definition
        if not agent.built_in:
            self.add("name", "Name", Entry(own.name, "Tutor"))
            self.add("description", "Description", Entry(own.description))
            self.add("system_prompt", "System prompt", _box(own.system_prompt, 72), "It shapes what the model writes.")
            self.add(
                "temperature", "Temperature", Entry(f"{own.temperature:g}"), "From 0, for the likeliest words, to 2."
            )
            self.add("max_tokens", "Token limit", Entry(str(own.max_tokens or ""), "As in the settings"))
            verbs = Entry(", ".join(own.verbs.names), "find, read, summarise")
            self.add("verbs", "Verbs", verbs, "Permissions lists them. With no verbs and no tools, it only answers.")
            self.add("hands_over", "Let System do other work on files", Switch(own.hands_over))
            tools = _box(own.tools_json if agent.tools else "", 110, _SAMPLE_TOOL)
            self.add("tools", "Custom tools", tools, "In JSON: each has a schema, and a plan or a command.")
        about = "Names, with commas between. Once any agent has such a link, only linked ones are used."
        self.add("rules", "Rules", Entry(", ".join(own.rules.names)), about)
        self.add("servers", "MCP servers", Entry(", ".join(own.servers.names)), about)

    def definition(self) -> AgentDefinition:
        """Raises ValueError."""
        typed = self.values()
        links = AgentDefinition(rules=names_in(typed["rules"]), servers=names_in(typed["servers"]))
        if self.agent.built_in:
            return links
        try:
            links.temperature = float(typed["temperature"].replace(",", ".") or 0)
            links.max_tokens = int(typed["max_tokens"] or 0)
        except ValueError:
            raise ValueError("The temperature must be a number, and the token limit a whole number.") from None
        rest = AgentDefinition(
            name=typed["name"],
            description=typed["description"],
            system_prompt=typed["system_prompt"],
            verbs=names_in(typed["verbs"]),
            hands_over=typed["hands_over"] == "true",
            tools_json=typed["tools"],
        )
        rest.MergeFrom(links)
        return rest


def _box(text: str, height: int, hint: str = "") -> QPlainTextEdit:
    box = QPlainTextEdit(text, tabChangesFocus=True, placeholderText=hint)
    box.setFixedHeight(height)
    return box
