"""A step of a task, as a card that folds."""

from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from sayso.desktop import icons, wording
from sayso.desktop.widgets import Badge, Button, Passage, column, row

State = Literal["Running", "Waiting", "Complete", "Failed", "Not done"]

_LOOKS: dict[State, tuple[str, str]] = {
    "Running": ("running", "accent"),
    "Waiting": ("question", "warning"),
    "Complete": ("done", "good"),
    "Failed": ("failed", "bad"),
    "Not done": ("stopped", ""),
}
_LONGEST_TITLE = 60


class ToolCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self.title = Button("", self._toggle, "quiet")
        self.state = Badge("")
        self._arrow = Button("", self._toggle, "quiet", "right")
        self._arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.details = Passage(code=True, tallest=240)
        self.setLayout(column(row(self.title, None, self.state, self._arrow, spacing=2), self.details, spacing=4))
        self.setContentsMargins(5, 4, 5, 4)
        self.details.hide()

    def describe(self, title: str, details: str) -> None:
        self.title.setText(f" {wording.shortened(title, _LONGEST_TITLE)}")
        self.details.setText(details)

    def set_state(self, state: State) -> None:
        shape, tone = _LOOKS[state]
        self.title.setIcon(icons.icon(shape, tone))
        self.state.setText(state)
        self.state.setProperty("badge", tone or "plain")
        self.state.style().polish(self.state)

    def _toggle(self) -> None:
        self.details.setVisible(self.details.isHidden())
        self._arrow.setIcon(icons.icon("right" if self.details.isHidden() else "down"))
