import json
import os
from functools import partial

from sayso.client import Client
from sayso.desktop.forms import Row, Section, confirm
from sayso.desktop.widgets import Badge, Button, Choice, Entry, Switch
from sayso.window.page import Page
from sayso_api.v1 import web_pb2 as wire
from sayso_api.v1.daemon_pb2 import ListSettingsRequest, UpdateSettingRequest
from sayso_api.v1.policy_pb2 import Group, UpdatePolicyRequest
from sayso_api.v1.web_pb2_grpc import WebServiceStub

_Provider = wire.GetWebSetupResponse.Provider
_Found = tuple[wire.GetWebSetupResponse, dict[str, str]]
_SAFE_SEARCH = {"off": "Off", "moderate": "Moderate", "strict": "Strict"}
_LAST_ALLOWED = "With no site left on the allowed list, every public site can be visited. Remove it?"
_FIELD_WIDTH = 220


class Web(Page):
    title, icon, order = "Web", "globe", 50
    about = "Sayso can search, read pages and download files. A card shows what would be sent, which cannot be undone."

    def build(self) -> None:
        self._state = self.add(Section())
        self._search = self.add(Section("Search"))
        self._allowed = self._site_list(
            "Allowed sites",
            "While there are any, no other site is visited or shown among results.",
            "Allow",
            wire.UpdateSiteRequest.LISTING_ALLOWED,
            empty="Every public site is allowed.",
        )
        self._blocked = self._site_list(
            "Blocked sites",
            "This machine and private networks are always blocked.",
            "Block",
            wire.UpdateSiteRequest.LISTING_BLOCKED,
            empty="No public site is blocked.",
        )

    def refresh(self) -> None:
        def fetch(client: Client) -> _Found:
            settings = client.daemon.ListSettings(ListSettingsRequest()).settings
            setup = WebServiceStub(client.channel).GetWebSetup(wire.GetWebSetupRequest())
            return setup, {setting.name: str(json.loads(setting.value_json)) for setting in settings}

        self.call(fetch, self._show)

    def _site_list(
        self, title: str, about: str, label: str, listing: wire.UpdateSiteRequest.Listing.ValueType, empty: str
    ) -> Section:
        def add() -> None:
            if site := entry.text().strip():
                entry.clear()
                self._list(site, listing)

        entry = Entry(hint="example.org")
        entry.setAccessibleName(f"Site to {label.lower()}")
        entry.setFixedWidth(_FIELD_WIDTH)
        entry.returnPressed.connect(add)
        return self.add(Section(title, about, entry, Button(label, add), empty=empty))

    def _show(self, found: _Found) -> None:
        setup, values = found
        scripts = Switch(values["web_run_scripts"] == "True", lambda on: self._set("web_run_scripts", json.dumps(on)))
        scripts.setEnabled(bool(setup.chromium))
        browser = f"With {os.fsdecode(setup.chromium)}, in an empty profile." if setup.chromium else "Install Chromium."
        self._state.fill(
            [
                Row("Let Sayso use the web", "A file's content is never sent.", Switch(setup.enabled, self._switch)),
                Row("Run the scripts of pages that need them", browser, scripts),
            ]
        )
        self._search.fill(self._search_rows(setup, values))
        self._allowed.fill(self._site_row(site, len(setup.allowed_sites) == 1) for site in setup.allowed_sites)
        self._blocked.fill(self._site_row(site, is_the_last_allowed=False) for site in setup.blocked_sites)

    def _search_rows(self, setup: wire.GetWebSetupResponse, values: dict[str, str]) -> list[Row]:
        def row(title: str, detail: str, name: str, options: dict[str, str] | None = None) -> Row:
            change = partial(self._set, name)
            control = Choice(options, values[name], change) if options else Entry(values[name], changed=change)
            control.setFixedWidth(_FIELD_WIDTH)
            return Row(title, detail, control)

        titles = {provider.name: provider.title for provider in setup.providers}
        return [
            row("Provider", "It is sent the words of each search.", "web_search_provider", titles),
            *(self._key_row(provider) for provider in setup.providers if provider.chosen and provider.key_variable),
            row("Region", "A language and a country, such as en-GB.", "web_region"),
            row("Results", "From 1 to 20, unless a request says how many.", "web_results"),
            row("Safe search", "Tavily is not sent this.", "web_safe_search", _SAFE_SEARCH),
        ]

    def _key_row(self, provider: _Provider) -> Row:
        def update(key: str | None) -> None:
            request = wire.UpdateSearchKeyRequest(provider=provider.name, key=key)
            self.change(lambda client: WebServiceStub(client.channel).UpdateSearchKey(request))

        if provider.key == _Provider.KEY_IN_ENVIRONMENT:
            return Row("Key", f"From the daemon's variable {provider.key_variable}.", Badge("Set", "good"))
        if provider.key == _Provider.KEY_IN_KEYRING:
            return Row("Key", "In the keyring.", Badge("Set", "good"), Button("Remove", partial(update, None)))
        entry = Entry(hint="Paste it and press Enter", changed=update, secret=True)
        entry.setFixedWidth(_FIELD_WIDTH)
        return Row("Key", provider.key_problem or "It is kept in the keyring.", Badge("Needed", "warning"), entry)

    def _site_row(self, site: str, is_the_last_allowed: bool) -> Row:
        remove = partial(self._list, site, wire.UpdateSiteRequest.LISTING_NONE)
        pressed = partial(confirm, self, _LAST_ALLOWED, "Remove", remove) if is_the_last_allowed else remove
        return Row(site, "", Button("Remove", pressed))

    def _list(self, site: str, listing: wire.UpdateSiteRequest.Listing.ValueType) -> None:
        request = wire.UpdateSiteRequest(site=site, listing=listing)
        self.change(lambda client: WebServiceStub(client.channel).UpdateSite(request))

    def _set(self, name: str, value: str) -> None:
        self.change(lambda client: client.daemon.UpdateSetting(UpdateSettingRequest(name=name, value=value)))

    def _switch(self, on: bool) -> None:
        request = UpdatePolicyRequest(client=self.shell.link.name, group=Group(name="web", enabled=on))
        self.change(lambda client: client.policy.UpdatePolicy(request))
