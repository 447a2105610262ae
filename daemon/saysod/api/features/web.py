"""WebService: search keys and site lists."""

import asyncio
import json
import os
from typing import Any

from sayso_api.v1 import web_pb2 as wire
from sayso_api.v1 import web_pb2_grpc
from saysod import keys
from saysod.api.features import Host
from saysod.errors import SaysoError
from saysod.gate.policy import Group
from saysod.ledger.ledger import Event
from saysod.settings.web import site_entry
from saysod.tasks.core import Core
from saysod.web.chromium import find_chromium
from saysod.web.providers import PROVIDERS, is_a_key, key_name
from saysod.wording import listed

_Provider = wire.GetWebSetupResponse.Provider
_ALLOWED, _BLOCKED = "web_allowed_sites", "web_blocked_sites"
_LISTS = {wire.UpdateSiteRequest.LISTING_ALLOWED: _ALLOWED, wire.UpdateSiteRequest.LISTING_BLOCKED: _BLOCKED}


class WebServicer(web_pb2_grpc.WebServiceServicer):
    def __init__(self, core: Core) -> None:
        self._core = core

    async def GetWebSetup(self, request: wire.GetWebSetupRequest, context: object) -> wire.GetWebSetupResponse:
        return await asyncio.to_thread(self._setup)

    async def UpdateSearchKey(
        self, request: wire.UpdateSearchKeyRequest, context: object
    ) -> wire.UpdateSearchKeyResponse:
        keyed = [name for name, provider in PROVIDERS.items() if provider.key_variable]
        if request.provider not in keyed:
            raise SaysoError(f"Only {listed(keyed)} take a key.")
        if request.HasField("key") and not is_a_key(request.key.strip()):
            raise SaysoError("A key is one run of letters, digits and signs, so nothing was stored.")
        await asyncio.to_thread(self._update_key, request.provider, request.key.strip())
        return wire.UpdateSearchKeyResponse()

    async def UpdateSite(self, request: wire.UpdateSiteRequest, context: object) -> wire.UpdateSiteResponse:
        if request.listing not in (*_LISTS, request.LISTING_NONE):
            raise SaysoError("Say which list the site goes on.")
        try:
            site = site_entry(request.site)
        except ValueError as error:
            raise SaysoError(f"{error}.") from error
        await asyncio.to_thread(
            self._core.settings.update, lambda values: self._list(values, site, _LISTS.get(request.listing))
        )
        return wire.UpdateSiteResponse(site=site)

    def _setup(self) -> wire.GetWebSetupResponse:
        settings = self._core.settings.load()
        setup = wire.GetWebSetupResponse(
            enabled=self._core.policy.load().is_on(Group.WEB),
            allowed_sites=settings.web_allowed_sites,
            blocked_sites=settings.web_blocked_sites,
            chromium=os.fsencode(find_chromium() or ""),
        )
        for name, provider in PROVIDERS.items():
            shown = setup.providers.add(name=name, title=provider.title, key_variable=provider.key_variable)
            shown.chosen = name == settings.web_search_provider
            try:
                shown.key = _place_of_key(name, provider.key_variable)
            except SaysoError as error:
                shown.key, shown.key_problem = _Provider.KEY_MISSING, str(error)
        return setup

    def _update_key(self, provider: str, key: str) -> None:
        if key:
            keys.store_key(key_name(provider), key)
        else:
            keys.remove_key(key_name(provider))
        self._record(key_name(provider), "key stored" if key else "key removed")

    def _list(self, values: dict[str, Any], site: str, chosen: str | None) -> None:
        if not chosen and not any(site in values.get(name, []) for name in _LISTS.values()):
            raise SaysoError(f"{site} is on neither list.")
        # Blocking or unblocking the last allowed site must not empty that list, which would open all the others.
        stays_allowed = chosen == _BLOCKED or (not chosen and site in values.get(_BLOCKED, []))
        for name in [_BLOCKED] if stays_allowed else _LISTS.values():
            before = values.get(name, [])
            values[name] = [each for each in before if each != site] + [site] * (name == chosen)
            if values[name] != before:
                self._record(name, json.dumps(values[name]))

    def _record(self, name: str, value: str) -> None:
        self._core.ledger.append("", Event.SETTING_CHANGED, {"name": name}, {"summary": f"{name}: {value}"})


def _place_of_key(provider: str, variable: str) -> _Provider.Key.ValueType:
    if not variable:
        return _Provider.KEY_NOT_NEEDED
    if os.environ.get(variable):
        return _Provider.KEY_IN_ENVIRONMENT
    return _Provider.KEY_IN_KEYRING if keys.read_key(key_name(provider), variable) else _Provider.KEY_MISSING


def add_to(host: Host) -> None:
    web_pb2_grpc.add_WebServiceServicer_to_server(WebServicer(host.core), host.server)
