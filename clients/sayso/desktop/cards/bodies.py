"""The middle of each kind of card."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QLayout, QTabWidget, QWidget

from sayso.desktop import pictures, wording
from sayso.desktop.cards import words
from sayso.desktop.cards.changes import ChangeList, Changes
from sayso.desktop.cards.preview import Preview
from sayso.desktop.cards.trees import Tree
from sayso.desktop.forms import Form
from sayso.desktop.link import Link
from sayso.desktop.widgets import Banner, Choice, Entry, Passage, Picture, Switch, Text, column, frame, menu_text, row
from sayso_api.v1.common_pb2 import ActionCard, CommandCard, QuestionCard

_MOST_ROWS = 12
_TALLEST_TEXT = 260
_Field = QuestionCard.Field


class _Tabs(QTabWidget):
    """Asks for no more than its least height, where Qt's views would each ask for a screenful."""

    def __init__(self) -> None:
        super().__init__(documentMode=True)
        self.tabBar().setDrawBase(False)
        self.tabBar().setExpanding(False)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def hasHeightForWidth(self) -> bool:
        return False


def plan_body(link: Link, changes: Changes) -> QLayout:
    plan = changes.plan
    steps = Passage("\n".join(map(wording.one_line, plan.steps)), code=True, tallest=_TALLEST_TEXT)
    body = _changes(link, changes, steps) if plan.total_changes else column(steps)
    if plan.output.strip():
        body.addWidget(Text("Output", "small"))
        body.addWidget(Passage(plan.output.rstrip(), code=True, tallest=_TALLEST_TEXT // 2))
    if plan.notes:
        body.addWidget(Banner("\n".join(map(wording.one_line, plan.notes)), "accent"))
    return body


def command_body(command: CommandCard) -> QLayout:
    promise = Text(f"{words.SANDBOXED} What it changes there comes on a card of its own.", "muted")
    return column(Passage(command.command, code=True), promise)


def action_body(action: ActionCard) -> QLayout:
    body = column(spacing=10)
    for detail in action.details:
        label = Text(wording.one_line(detail.label), "small")
        body.addLayout(column(label, Passage(detail.text, code=True, tallest=_TALLEST_TEXT), spacing=3))
    if action.picture_png:
        body.addWidget(Picture(QPixmap.fromImage(pictures.decode(b".png", action.picture_png)), tallest=380))
    return body


def question_body(question: QuestionCard, form: Form) -> QLayout:
    for field in question.fields:
        title = (field.title or field.name) + " (optional)" * (not field.required and field.kind != _Field.KIND_BOOLEAN)
        form.add(field.name, title, _input(field), field.description)
    origin = f"This question is not Sayso's own. Your answer goes to {wording.one_line(question.asker)}."
    return column(Passage(question.question), form, Banner(origin, "warning"), spacing=12)


def _changes(link: Link, changes: Changes, steps: QWidget) -> QLayout:
    plan = changes.plan
    tabs = _Tabs()
    before, after, listed = Tree(changes, is_after=False), Tree(changes, is_after=True), ChangeList(changes)
    tabs.addTab(frame(row(before, after)), "Before and after")
    tabs.addTab(listed, wording.counted(plan.total_changes, "change"))
    tabs.addTab(frame(column(steps, None)), "Steps")
    preview = Preview(link, plan)
    for view in (before, after, listed):
        view.chosen.connect(preview.show_change)
    with_content = [change for change in plan.changes if words.has_content(change)]
    if with_content:
        preview.show_change(with_content[0])
    rows = max(before.rows + 1, after.rows + 1, min(plan.total_changes, _MOST_ROWS // 2))
    if len(with_content) == plan.total_changes:
        tabs.setCurrentWidget(listed)
        rows = max(plan.total_changes, 3)
    row_height = listed.verticalHeader().defaultSectionSize() + 1
    tabs.setMinimumHeight(min(rows, _MOST_ROWS) * row_height + tabs.tabBar().sizeHint().height() + 24)
    return column(tabs, preview, grow=tabs)


def _input(field: _Field) -> QWidget:
    match field.kind:
        case _Field.KIND_BOOLEAN:
            return Switch(field.default == "true")
        case _Field.KIND_CHOICE:
            unchosen = {} if field.default else {"": "Choose…"}
            return Choice(unchosen | {choice: choice for choice in field.choices}, field.default)
        case _Field.KIND_CHOICES:
            boxes = column(spacing=6)
            for choice in field.choices:
                box = QCheckBox(menu_text(choice))
                box.setChecked(choice in field.default.splitlines())
                box.setProperty("value", choice)
                boxes.addWidget(box)
            return frame(boxes)
    hints = {_Field.KIND_NUMBER: "A number", _Field.KIND_INTEGER: "A whole number"}
    return Entry(field.default, hints.get(field.kind, ""))
