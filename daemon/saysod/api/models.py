"""ModelService: listing, installing, switching and removing models."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing, contextmanager
from pathlib import Path

from sayso_api.v1 import common_pb2, models_pb2, models_pb2_grpc
from saysod.api.streams import reporting
from saysod.catalogue.entries import CATALOGUE, Entry, recommended
from saysod.catalogue.hardware import memory_to_run
from saysod.catalogue.library import InstalledModel, Library, Refused
from saysod.errors import SaysoError
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.storage import DocumentFile

_NOT_REMOTE = {"remote_provider": "", "remote_model": "", "remote_address": ""}


class ModelServicer(models_pb2_grpc.ModelServiceServicer):
    def __init__(self, library: Library, settings: DocumentFile[Settings], unload: Callable[[], None]) -> None:
        self._library = library
        self._settings = settings
        self._unload = unload

    async def ListModels(self, request: models_pb2.ListModelsRequest, context: object) -> models_pb2.ListModelsResponse:
        return await asyncio.to_thread(self._list)

    async def PullModel(
        self, request: models_pb2.PullModelRequest, context: object
    ) -> AsyncIterator[models_pb2.PullModelResponse]:
        response = models_pb2.PullModelResponse

        def pull(progress: Progress) -> models_pb2.PullModelResponse:
            try:
                return response(installed=self._install(lambda: self._library.pull(request.name, progress)))
            except Refused as refusal:
                offer = self._describe(refusal.next, self._active_name()) if refusal.next else None
                return response(refused=response.Refused(reason=str(refusal), next=offer))

        async with aclosing(reporting(pull)) as events:
            async for event in events:
                yield response(progress=event) if isinstance(event, common_pb2.Progress) else event

    async def ImportModel(
        self, request: models_pb2.ImportModelRequest, context: object
    ) -> AsyncIterator[models_pb2.ImportModelResponse]:
        response = models_pb2.ImportModelResponse
        original = Path(os.fsdecode(request.path))

        def bring_in(progress: Progress) -> models_pb2.Model:
            return self._install(lambda: self._library.import_model(original, request.name, progress))

        async with aclosing(reporting(bring_in)) as events:
            async for event in events:
                yield response(progress=event) if isinstance(event, common_pb2.Progress) else response(installed=event)

    async def UseModel(self, request: models_pb2.UseModelRequest, context: object) -> models_pb2.UseModelResponse:
        await asyncio.to_thread(self._use, request.name)
        return models_pb2.UseModelResponse()

    async def RemoveModel(
        self, request: models_pb2.RemoveModelRequest, context: object
    ) -> models_pb2.RemoveModelResponse:
        progress = Progress()
        try:
            await asyncio.to_thread(self._remove, request.name, progress)
        finally:
            progress.cancel()
        return models_pb2.RemoveModelResponse()

    def _list(self) -> models_pb2.ListModelsResponse:
        models: dict[str, Entry | InstalledModel] = dict(CATALOGUE)
        models |= {model.name: model for model in self._library.installed()}
        active = self._active_name()
        return models_pb2.ListModelsResponse(
            models=[self._describe(model, active) for model in models.values()], hardware=str(self._library.hardware)
        )

    def _install(self, install: Callable[[], InstalledModel]) -> models_pb2.Model:
        with self._unloading_if_switched():
            model = install()
        return self._describe(model, self._active_name())

    def _use(self, name: str) -> None:
        self._library.active(name)  # Raises unless it can be used.
        with self._unloading_if_switched():
            self._settings.update(lambda values: values.update(model=name, **_NOT_REMOTE))

    def _remove(self, name: str, progress: Progress) -> None:
        with self._unloading_if_switched():
            self._library.remove(name, progress)
            if self._settings.load().model == name:
                self._settings.update(lambda values: values.update(model=""))

    @contextmanager
    def _unloading_if_switched(self) -> Iterator[None]:
        before = self._active_name()
        try:
            yield
        finally:
            if before != self._active_name():
                self._unload()

    def _active_name(self) -> str:
        """Empty when no model can be used."""
        preferred = self._settings.load().model
        try:
            return self._library.active(preferred).name
        except SaysoError:
            return ""

    def _describe(self, model: Entry | InstalledModel, active: str) -> models_pb2.Model:
        hardware, entry = self._library.hardware, CATALOGUE.get(model.name)
        return models_pb2.Model(
            name=model.name,
            title=entry.title if entry else model.name,
            size_bytes=model.size_bytes,
            memory_bytes=memory_to_run(model.size_bytes),
            agent=bool(entry and entry.agent),
            installed=isinstance(model, InstalledModel),
            active=model.name == active,
            recommended=model.name == recommended(hardware).name,
            fits=hardware.fits(model.size_bytes),
            source=model.source if isinstance(model, InstalledModel) else model.repository or model.safetensors,
        )
