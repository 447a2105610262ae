"""RemoteModelService: choosing a remote model, its key, and a check of both."""

import asyncio
from typing import Any

from sayso_api.v1 import remote_models_pb2 as wire
from sayso_api.v1 import remote_models_pb2_grpc
from saysod import keys
from saysod.api.features import Host
from saysod.errors import SaysoError
from saysod.ledger.ledger import Event
from saysod.model.remote.endpoint import PROVIDERS, Endpoint, is_a_key
from saysod.progress import Progress
from saysod.settings.remote import model_name, server_address
from saysod.tasks.core import Core


class RemoteModelServicer(remote_models_pb2_grpc.RemoteModelServiceServicer):
    def __init__(self, core: Core) -> None:
        self._core = core

    async def GetRemoteSetup(self, request: wire.GetRemoteSetupRequest, context: object) -> wire.GetRemoteSetupResponse:
        return await asyncio.to_thread(self._setup)

    async def UseRemoteModel(self, request: wire.UseRemoteModelRequest, context: object) -> wire.UseRemoteModelResponse:
        endpoint = _endpoint(request.provider, request.address, request.model)
        if not endpoint.model:
            raise SaysoError("Give the model's name, as its provider spells it.")
        await asyncio.to_thread(endpoint.key_to_send)
        await asyncio.to_thread(self._choose, endpoint)
        return wire.UseRemoteModelResponse(chosen=await asyncio.to_thread(_described, endpoint))

    async def UseLocalModel(self, request: wire.UseLocalModelRequest, context: object) -> wire.UseLocalModelResponse:
        await asyncio.to_thread(self._choose, None)
        return wire.UseLocalModelResponse()

    async def UpdateRemoteKey(
        self, request: wire.UpdateRemoteKeyRequest, context: object
    ) -> wire.UpdateRemoteKeyResponse:
        endpoint, key = _endpoint(request.provider, request.address), request.key.strip()
        if request.HasField("key") and not is_a_key(key):
            raise SaysoError("A key is one run of letters, digits and signs, so nothing was stored.")
        await asyncio.to_thread(self._update_key, endpoint, key)
        return wire.UpdateRemoteKeyResponse(host=endpoint.host)

    async def CheckRemoteModel(
        self, request: wire.CheckRemoteModelRequest, context: object
    ) -> wire.CheckRemoteModelResponse:
        progress = Progress()
        try:
            endpoint = await asyncio.to_thread(self._core.model.try_out, progress)
        finally:
            progress.cancel()
        return wire.CheckRemoteModelResponse(label=endpoint.label)

    def _setup(self) -> wire.GetRemoteSetupResponse:
        chosen = self._core.model.notice_choice()
        setup = wire.GetRemoteSetupResponse(chosen=_described(chosen) if chosen else None)
        for name, provider in PROVIDERS.items():
            key = _key(Endpoint.at(name, "")) if provider.address else None
            setup.providers.add(
                name=name, title=provider.title, address=provider.address, installed=provider.is_installed, key=key
            )
        return setup

    def _choose(self, endpoint: Endpoint | None) -> None:
        def edit(values: dict[str, Any]) -> None:
            chosen = endpoint or Endpoint("", "")
            address = "" if endpoint and chosen.address == PROVIDERS[chosen.provider].address else chosen.address
            values.update(remote_provider=chosen.provider, remote_model=chosen.model, remote_address=address)
            self._record("remote_model", endpoint.label if endpoint else "none")

        self._core.settings.update(edit)
        self._core.model.notice_choice()

    def _update_key(self, endpoint: Endpoint, key: str) -> None:
        if key:
            keys.store_key(endpoint.key_name, key)
        else:
            keys.remove_key(endpoint.key_name)
        self._record(endpoint.key_name, "key stored" if key else "key removed")

    def _record(self, name: str, value: str) -> None:
        self._core.ledger.append("", Event.SETTING_CHANGED, {"name": name}, {"summary": f"{name}: {value}"})


def _endpoint(provider: str, address: str, model: str = "") -> Endpoint:
    if provider not in PROVIDERS:
        raise SaysoError(f"The provider is one of {', '.join(PROVIDERS)}.")
    try:
        address, model = server_address(address), model_name(model)
    except ValueError as error:
        raise SaysoError(f"Nothing was changed: {error}.") from error
    if not (address or PROVIDERS[provider].address):
        raise SaysoError("A compatible server needs an address, such as http://localhost:11434/v1.")
    return Endpoint.at(provider, address, model)


def _described(endpoint: Endpoint) -> wire.RemoteModel:
    return wire.RemoteModel(
        provider=endpoint.provider,
        model=endpoint.model,
        address=endpoint.address,
        label=endpoint.label,
        encrypted=endpoint.is_encrypted,
        key=_key(endpoint),
    )


def _key(endpoint: Endpoint) -> wire.RemoteKey:
    key = wire.RemoteKey
    if endpoint.key_is_in_environment:
        return key(place=key.PLACE_ENVIRONMENT)
    try:
        return key(place=key.PLACE_KEYRING if endpoint.stored_key() else key.PLACE_NONE)
    except SaysoError as error:
        return key(place=key.PLACE_NONE, problem=str(error))


def add_to(host: Host) -> None:
    remote_models_pb2_grpc.add_RemoteModelServiceServicer_to_server(RemoteModelServicer(host.core), host.server)
