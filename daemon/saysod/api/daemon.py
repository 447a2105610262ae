"""DaemonService: status, diagnosis, settings and stopping."""

import asyncio
import json
import os
from collections.abc import Callable, Mapping
from importlib.metadata import version
from typing import Any

from pydantic import ValidationError

from sayso_api.v1 import daemon_pb2 as wire
from sayso_api.v1 import daemon_pb2_grpc
from saysod.errors import SaysoError
from saysod.ledger.ledger import Event
from saysod.model.remote.endpoint import Endpoint
from saysod.settings import Settings
from saysod.storage import explain
from saysod.tasks.core import Core
from saysod.tasks.diagnosis import diagnose
from saysod.tasks.task import Task
from saysod.wording import valid_unicode

_SETTINGS = {name: field for name, field in Settings.model_fields.items() if name != "version"}


class DaemonServicer(daemon_pb2_grpc.DaemonServiceServicer):
    def __init__(self, core: Core, running: Mapping[str, Task], stop: Callable[[], None]) -> None:
        self._core = core
        self._running = running
        self._stop = stop

    async def GetStatus(self, request: wire.GetStatusRequest, context: object) -> wire.GetStatusResponse:
        core = self._core
        status = wire.GetStatusResponse(
            version=version("sayso"),
            pid=os.getpid(),
            model_loaded=core.model.is_loaded,
            approvers=core.approvals.approvers(),
        )
        for task in list(self._running.values()):
            status.tasks.add(
                task_id=task.id,
                workspace=os.fsencode(task.order.workspace),
                request=task.order.title,
                activity=valid_unicode(task.progress.activity),
                approval_id=core.approvals.awaited_by(task.id),
                remote_model=task.progress.remote_model,
            )
        try:
            settings = core.settings.load()
            if remote := Endpoint.chosen(settings):
                status.model = status.remote_model = remote.label
            core.policy.load()
            if remote:
                core.library.embedder()
            else:
                status.model = core.library.active(settings.model).name
        except SaysoError as error:
            status.problems.append(valid_unicode(str(error)))
        return status

    async def Stop(self, request: wire.StopRequest, context: object) -> wire.StopResponse:
        self._stop()
        return wire.StopResponse()

    async def Diagnose(self, request: wire.DiagnoseRequest, context: object) -> wire.DiagnoseResponse:
        response = wire.DiagnoseResponse()
        for finding in await asyncio.to_thread(diagnose, self._core):
            response.checks.add(
                name=finding.name, ok=finding.ok, detail=valid_unicode(finding.detail), optional=finding.optional
            )
        return response

    async def ListSettings(self, request: wire.ListSettingsRequest, context: object) -> wire.ListSettingsResponse:
        settings = await asyncio.to_thread(self._core.settings.load)
        response = wire.ListSettingsResponse(file=os.fsencode(self._core.settings.path))
        for name, field in _SETTINGS.items():
            value, default = json.dumps(getattr(settings, name)), json.dumps(field.default)
            response.settings.add(name=name, value_json=value, default_json=default, description=field.description)
        return response

    async def UpdateSetting(self, request: wire.UpdateSettingRequest, context: object) -> wire.UpdateSettingResponse:
        if request.name not in _SETTINGS:
            raise SaysoError(f"There is no setting {request.name!r}. `sayso config` lists them.")
        await asyncio.to_thread(self._core.settings.update, lambda values: self._edit(values, request))
        await asyncio.to_thread(self._core.model.notice_choice)
        return wire.UpdateSettingResponse()

    def _edit(self, values: dict[str, Any], request: wire.UpdateSettingRequest) -> None:
        name = request.name
        values[name] = request.value if request.HasField("value") else _SETTINGS[name].default
        if name == "default_workspace" and request.value:
            values[name] = self._core.grantable(os.path.expanduser(request.value))
        if name == "model" and request.value:
            self._core.library.active(request.value)
        try:
            value = getattr(Settings.model_validate(values), name)
        except ValidationError as error:
            raise SaysoError(explain(error)) from error
        self._core.ledger.append("", Event.SETTING_CHANGED, {"name": name}, {"summary": f"{name}: {json.dumps(value)}"})
