import json
import os
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from sayso.client import Client
from sayso.desktop import wording
from sayso.desktop.forms import Fold, Row, Section, confirm, pick_path
from sayso.desktop.widgets import Badge, Button, Choice, Entry, Switch, row
from sayso.window.page import Page, Shelf
from sayso_api.v1 import automations_pb2 as wire
from sayso_api.v1.automations_pb2_grpc import AutomationServiceStub
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.tasks_pb2 import RunTaskRequest

_POLL_MILLISECONDS = 2000
_RUNS_SHOWN = 8
_TRIGGERS = ("whenever", "every")
_CAPS = (10, 50, 500, 5000)
_BADGES = {
    wire.Automation.STATE_WAITING: ("Waiting for you", "warning"),
    wire.Automation.STATE_RUNNING: ("Running", "accent"),
    wire.Automation.STATE_PAUSED: ("Paused", "plain"),
    wire.Automation.STATE_STALLED: ("Stalled", "bad"),
}


class Automations(Page):
    title, icon, shelf, order = "Automations", "bolt", Shelf.WORK, 15
    about = "Say it once, and Sayso keeps doing it."

    def build(self) -> None:
        self._shown: list[wire.GetAutomationResponse] | None = None
        self._unfolded: set[str] = set()
        self.header.addWidget(Button("Import…", partial(pick_path, self, "Import an automation", self._import, False)))
        self.request = Entry(hint="Whenever a PDF lands here, move it to Papers")
        self.request.returnPressed.connect(self._add)
        self._adding = Button("Add", self._add, "primary")
        self.top.addLayout(row(self.request, self._adding, grow=self.request))
        self._list = self.add(Section(empty='None yet. Type one above, or say "keep doing that" after a task.'))
        poll = QTimer(self, interval=_POLL_MILLISECONDS)
        poll.timeout.connect(self._refresh_if_open)
        poll.start()
        self.shell.files_changed.connect(self._refresh_if_open)

    def take_focus(self) -> None:
        self.request.setFocus()

    def refresh(self) -> None:
        self._shown = None  # So that a control whose change was refused is put back.
        self.call(_fetch, self._show)

    def _refresh_if_open(self) -> None:
        if self.isVisible():
            self.call(_fetch, self._show)

    def _show(self, found: list[wire.GetAutomationResponse]) -> None:
        for each in found:
            if each.automation.state == wire.Automation.STATE_SETTLING:
                each.automation.state = wire.Automation.STATE_IDLE
        if found != self._shown:
            self._shown = found
            self._list.fill(map(self._fold, found))

    def _fold(self, found: wire.GetAutomationResponse) -> QWidget:
        one = found.automation
        is_paused = one.state == wire.Automation.STATE_PAUSED
        facts = [wording.short_path(one.workspace), "Allowed" if one.allowed else "Asks first"]
        if one.HasField("next_run") and not is_paused:
            facts.append(f"Next: {wording.when(one.next_run)}")
        switch = Switch(not is_paused, lambda on: self._update(one, paused=not on))
        switch.setAccessibleName("Switched on")
        badges = [Badge(*_BADGES[one.state])] if one.state in _BADGES else []
        detail = f"{' · '.join(facts)}\n{one.problem}".strip()
        head = Row(
            wording.one_line(one.description), detail, *badges, Button("Run now", partial(self._run, one)), switch
        )
        fold = Fold(head, partial(self._details, found))
        fold.unfold(one.id in self._unfolded)
        fold.toggled.connect(lambda is_open: (self._unfolded.add if is_open else self._unfolded.discard)(one.id))
        return fold

    def _details(self, found: wire.GetAutomationResponse) -> list[QWidget]:
        one, bounds = found.automation, found.automation.bounds
        caps = {str(cap): f"Allow up to {wording.counted(cap, 'file')}" for cap in sorted({*_CAPS, bounds.most_files})}
        choice = Choice({"": "Ask"} | caps, str(bounds.most_files) if one.allowed else "", partial(self._permit, one))
        folders = ", ".join("its folder" if each == b"." else wording.file_name(each) for each in bounds.folders)
        limits = f"Allow covers {', '.join(bounds.verbs)} into {folders}, with a receipt and Undo. Anything else asks."
        question = f"Remove this automation? What it has done stays.\n\n{one.description}"
        remove = partial(confirm, self, question, "Remove", partial(self._update, one, remove={}))
        buttons = Button("Export…", partial(self._export, one)), Button("Remove", remove, "danger")
        rows: list[QWidget] = [Row("Permission", limits, choice), Row("Plan", "; ".join(one.steps), *buttons)]
        if found.refused_files:
            again = Button("Offer again", partial(self._run, one, again=True))
            rows.append(
                Row(f"{wording.counted(found.refused_files, 'file')} left alone", "After a no or an undo.", again)
            )
        for run in found.runs:
            undo = RunTaskRequest(workspace=one.workspace, undo=RunTaskRequest.Undo(task_id=run.task_id))
            controls = [Button("Undo", partial(self._start, undo))] if run.undoable else []
            icon, tone = ("done", "good") if run.status == TaskResult.STATUS_DONE else ("stopped", "")
            rows.append(Row(run.summary, wording.when(run.time), *controls, icon=icon, tone=tone))
        return rows

    def _add(self) -> None:
        """It is planned as a dry run first, so that a one-off task is never done from here."""
        if not (words := self.request.text().strip()) or not self._adding.isEnabled():
            return
        self._adding.setEnabled(False)
        self.banner.say("Thinking…", "accent")
        self.shell.run_task(self, RunTaskRequest(request=words, dry_run=True), self._planned)

    def _planned(self, planned: TaskResult) -> None:
        self._adding.setEnabled(True)
        if planned.status not in (TaskResult.STATUS_PREVIEWED, TaskResult.STATUS_DONE):
            self._report(planned)
        elif json.loads(planned.plan_json)[0]["verb"] in _TRIGGERS:
            self.request.clear()
            self._start(RunTaskRequest(workspace=planned.workspace, plan_json=planned.plan_json))
        else:
            self.banner.say('That reads as a one-off task. Say when, such as "every Friday".', "warning")

    def _run(self, one: wire.Automation, again: bool = False) -> None:
        plan = [{"verb": "run_automation", "automation": one.id, "again": again}]
        self._start(RunTaskRequest(workspace=one.workspace, plan_json=json.dumps(plan)))

    def _start(self, request: RunTaskRequest) -> None:
        self.banner.say("")
        self.shell.run_task(self, request, self._report)

    def _report(self, result: TaskResult) -> None:
        self.banner.say(result.message, "good" if result.status == TaskResult.STATUS_DONE else "warning")
        self.refresh()

    def _permit(self, one: wire.Automation, cap: str) -> None:
        self._update(one, **({"allow": {"most_files": int(cap)}} if cap else {"ask": {}}))

    def _update(self, one: wire.Automation, **update: Any) -> None:
        request = wire.UpdateAutomationRequest(id=one.id, client=self.shell.link.name, **update)
        self.change(lambda client: _service(client).UpdateAutomation(request))

    def _import(self, path: bytes) -> None:
        def read(client: Client) -> RunTaskRequest:
            request = wire.ReadAutomationFileRequest(content=Path(os.fsdecode(path)).read_bytes())
            return RunTaskRequest(plan_json=_service(client).ReadAutomationFile(request).plan_json)

        self.call(read, self._start)

    def _export(self, one: wire.Automation) -> None:
        def save(path: str, client: Client) -> str:
            toml = _service(client).ExportAutomation(wire.ExportAutomationRequest(id=one.id)).toml
            Path(path).write_text(toml, "utf-8")
            return f"Saved {path}."

        dialog = QFileDialog(self, "Export the automation", os.path.expanduser("~"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(f"automation-{one.id}.toml")
        dialog.fileSelected.connect(lambda path: self.call(partial(save, path), self.show_notice))
        dialog.open()


def _service(client: Client) -> AutomationServiceStub:
    return AutomationServiceStub(client.channel)


def _fetch(client: Client) -> list[wire.GetAutomationResponse]:
    service = _service(client)
    listed = service.ListAutomations(wire.ListAutomationsRequest()).automations
    return [service.GetAutomation(wire.GetAutomationRequest(id=each.id, most_runs=_RUNS_SHOWN)) for each in listed]
