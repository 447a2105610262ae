"""AutomationService, and the start of what sets automations off."""

import asyncio
import os
from datetime import datetime
from functools import partial
from typing import Any

from google.protobuf.timestamp_pb2 import Timestamp

from sayso_api.v1 import automations_pb2 as wire
from sayso_api.v1 import automations_pb2_grpc
from sayso_api.v1.common_pb2 import TaskResult
from saysod.api.errors import NotFound
from saysod.api.features import Host
from saysod.automations.book import Run
from saysod.automations.rule import Bounds, Rule
from saysod.child import Limits
from saysod.errors import SaysoError
from saysod.gate.policy import Permission, Policy
from saysod.lookouts import files
from saysod.lookouts.keeper import Keeper
from saysod.progress import Progress
from saysod.tasks.core import Core
from saysod.verbs import notation
from saysod.verbs.automations.turn import always_asks
from saysod.verbs.plans import build_step
from saysod.verbs.verb import Verb
from saysod.wording import listed, valid_unicode
from saysod.workspace.scope import as_on_disk

_READING = Limits(seconds=5, megabytes=300)  # A small TOML file can be made very costly to parse.


class AutomationServicer(automations_pb2_grpc.AutomationServiceServicer):
    def __init__(self, core: Core, keeper: Keeper) -> None:
        self._core = core
        self._keeper = keeper
        self._book = core.services.rule_book

    async def ListAutomations(
        self, request: wire.ListAutomationsRequest, context: object
    ) -> wire.ListAutomationsResponse:
        return await asyncio.to_thread(self._list, os.fsdecode(request.workspace))

    async def GetAutomation(self, request: wire.GetAutomationRequest, context: object) -> wire.GetAutomationResponse:
        return await asyncio.to_thread(self._get, request.id, request.most_runs)

    async def UpdateAutomation(
        self, request: wire.UpdateAutomationRequest, context: object
    ) -> wire.UpdateAutomationResponse:
        return wire.UpdateAutomationResponse(automation=await asyncio.to_thread(self._update, request))

    async def ExportAutomation(
        self, request: wire.ExportAutomationRequest, context: object
    ) -> wire.ExportAutomationResponse:
        return wire.ExportAutomationResponse(toml=files.exported(await asyncio.to_thread(self._rule, request.id)))

    async def ReadAutomationFile(
        self, request: wire.ReadAutomationFileRequest, context: object
    ) -> wire.ReadAutomationFileResponse:
        read = partial(self._core.services.child.call, limits=_READING, progress=Progress())
        plan = await asyncio.to_thread(
            read, "saysod.lookouts.files:as_plan", request.content, activity="Reading the automation file"
        )
        return wire.ReadAutomationFileResponse(plan_json=plan)

    def _rule(self, start: str) -> Rule:
        found = [rule for rule in self._book.rules() if start and rule.id.startswith(start)]
        if len(found) > 1:
            raise NotFound(f"{start} could be {listed([rule.id for rule in found], last='or')}.")
        if not found:
            raise NotFound(f"There is no automation {start}. `sayso auto list` shows those that there are.")
        return found[0]

    def _list(self, folder: str) -> wire.ListAutomationsResponse:
        workspace, policy = folder and os.path.realpath(as_on_disk(folder)), self._core.policy.load()
        rules = [rule for rule in self._book.rules() if workspace in ("", rule.workspace)]
        return wire.ListAutomationsResponse(automations=[self._describe(rule, policy) for rule in rules])

    def _get(self, start: str, most_runs: int) -> wire.GetAutomationResponse:
        rule = self._rule(start)
        return wire.GetAutomationResponse(
            automation=self._describe(rule, self._core.policy.load()),
            runs=map(self._run, self._book.runs(rule.id)[: most_runs or None]),
            refused_files=self._book.marks.refused(rule.id),
        )

    def _update(self, request: wire.UpdateAutomationRequest) -> wire.Automation:
        book, rule, client = self._book, self._rule(request.id), request.client
        match request.WhichOneof("update"):
            case "paused":
                book.record(rule.id, "paused" if request.paused else "resumed", client)
                book.update(rule.id, paused="You paused it." if request.paused else "")
                if request.paused:
                    book.interrupt(rule.id)
            case "allow":
                bounds = _bounds(rule, request.allow)
                book.record(rule.id, f"allowed, up to {bounds.most_files} files into {listed(bounds.folders)}", client)
                book.update(rule.id, bounds=bounds)
                self._set_allowed(rule, True)
            case "ask":
                book.record(rule.id, "asks", client)
                self._set_allowed(rule, False)
            case "remove":
                book.record(rule.id, "removed", client)
                book.remove(rule.id)
                self._set_allowed(rule, False)
            case _:
                raise SaysoError("That is not a change to an automation that this daemon knows.")
        return self._describe(book.find(rule.id) or rule, self._core.policy.load())

    def _set_allowed(self, rule: Rule, allowed: bool) -> None:
        def edit(policy: dict[str, Any]) -> None:
            permissions = policy.setdefault("workspaces", {}).setdefault(rule.workspace, {})
            permissions.pop(rule.policy_name, None)
            if allowed:
                permissions[rule.policy_name] = Permission.ALLOW

        if allowed != rule.is_allowed(self._core.policy.load()):
            self._core.policy.update(edit)

    def _describe(self, rule: Rule, policy: Policy) -> wire.Automation:
        state, problem, waiting = self._keeper.state_of(rule)
        steps, runs = _steps(rule), self._book.runs(rule.id)
        return wire.Automation(
            id=rule.id,
            workspace=os.fsencode(rule.workspace),
            description=valid_unicode(rule.sentence),
            trigger=valid_unicode(rule.when),
            request=valid_unicode(rule.request),
            steps=[valid_unicode(notation.show(step)) for step in steps],
            state=wire.Automation.State.Value(f"STATE_{state.name}"),
            problem=valid_unicode(problem),
            waiting_files=waiting,
            next_run=_timestamp(rule.next_run) if rule.next_run else None,
            allowed=rule.is_allowed(policy),
            bounds=wire.Automation.Bounds(
                verbs=dict.fromkeys(step.verb for step in steps),
                folders=map(os.fsencode, rule.bounds.folders),
                most_files=rule.bounds.most_files,
            ),
            last_run=self._run(runs[0]) if runs else None,
        )

    def _run(self, run: Run) -> wire.Automation.Run:
        history = self._core.committer.history
        commit = history.find(run.task_id)
        return wire.Automation.Run(
            task_id=run.task_id,
            time=_timestamp(run.time),
            status=TaskResult.Status.Value(f"STATUS_{run.status.upper()}"),
            summary=run.summary,
            undoable=bool(commit and commit.reversible and not history.undone_items(run.task_id)),
        )


def _steps(rule: Rule) -> list[Verb]:
    return [build_step(call, number) for number, call in enumerate(rule.steps, 1)]


def _bounds(rule: Rule, wanted: wire.UpdateAutomationRequest.Allow) -> Bounds:
    if always_asks(steps := _steps(rule)) or any(step.group == "deleting" for step in steps):
        raise SaysoError("This automation runs a command or does what cannot be undone, so it always asks.")
    if valid_unicode(rule.workspace) != rule.workspace:
        raise SaysoError(f"The policy file is UTF-8, and cannot hold the path {rule.workspace}.")
    folders = [os.path.normpath(as_on_disk(os.fsdecode(folder))) for folder in wanted.folders]
    return Bounds(folders=folders or rule.bounds.folders, most_files=wanted.most_files or rule.bounds.most_files)


def _timestamp(local: datetime) -> Timestamp:
    return Timestamp(seconds=int(local.timestamp()))


def add_to(host: Host) -> None:
    keeper = Keeper(host.core, host.run)
    automations_pb2_grpc.add_AutomationServiceServicer_to_server(AutomationServicer(host.core, keeper), host.server)
    keeper.start()
    host.on_stop.callback(keeper.stop)
