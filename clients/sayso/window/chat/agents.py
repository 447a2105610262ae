"""Choosing the agent to ask, and showing who was at work."""

from PySide6.QtWidgets import QHBoxLayout

from sayso.desktop import wording
from sayso.desktop.widgets import Badge, Choice, row
from sayso_api.v1.agents_pb2 import ListAgentsResponse
from sayso_api.v1.common_pb2 import TaskResult


class AgentPicker(Choice):
    def __init__(self) -> None:
        super().__init__({"": "Any agent"})
        self.setAccessibleName("Agent")
        self.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)

    def offer(self, reply: ListAgentsResponse) -> None:
        """One that is chosen stays so, even if it is gone: the next request must not go to a wider one unnoticed."""
        chosen = self.value()
        while self.count() > 1:
            self.removeItem(1)
        offered = [agent.definition.name for agent in reply.agents if not agent.hindrance]
        for name in filter(None, dict.fromkeys([*offered, chosen])):
            self.addItem(wording.one_line(name), name)
        self.setCurrentIndex(self.findData(chosen))


def badges(result: TaskResult) -> QHBoxLayout:
    remote = [Badge(f"Remote model: {result.remote_model}", "warning")] if result.remote_model else []
    return row(*(Badge(name, "accent") for name in result.agents), *remote, None, spacing=6)
