"""ScreenService: the state of screen control, and the emergency stop."""

import asyncio
import math
from typing import Any

from sayso_api.v1 import screen_pb2 as wire
from sayso_api.v1 import screen_pb2_grpc
from saysod.api.features import Host
from saysod.errors import SaysoError
from saysod.gate.policy import Group
from saysod.progress import Progress
from saysod.tasks.core import Core
from saysod.verbs.registry import VERBS
from saysod.wording import valid_unicode


class ScreenServicer(screen_pb2_grpc.ScreenServiceServicer):
    def __init__(self, core: Core) -> None:
        self._core = core
        self._screen = core.services.screen

    async def GetScreen(self, request: wire.GetScreenRequest, context: object) -> wire.GetScreenResponse:
        return await asyncio.to_thread(self._describe)

    async def StopScreen(self, request: wire.StopScreenRequest, context: object) -> wire.StopScreenResponse:
        def switch_off(policy: dict[str, Any]) -> None:
            policy.setdefault("groups", {})[Group.SCREEN] = False

        await asyncio.to_thread(self._screen.stop, request.client, lambda: self._core.policy.update(switch_off))
        return wire.StopScreenResponse()

    def _describe(self) -> wire.GetScreenResponse:
        response = wire.GetScreenResponse(
            enabled=self._core.policy.load().is_on(Group.SCREEN),
            session_seconds_left=math.ceil(self._screen.session_seconds_left(self._core.settings.load())),
            action_verbs=[name for name, verb in VERBS.items() if verb.group is Group.SCREEN and verb.acts_outside],
        )
        if response.enabled:
            try:
                response.display = self._screen.abilities()
                for each in self._screen.call("looking:windows", Progress()):
                    response.windows.add(
                        title=each.title, program=each.program, showing=each.is_showing, off_limits=each.off_limits
                    )
            except SaysoError as error:
                response.problem = valid_unicode(str(error))
        return response


def add_to(host: Host) -> None:
    screen_pb2_grpc.add_ScreenServiceServicer_to_server(ScreenServicer(host.core), host.server)
