import json
from collections import defaultdict

from PySide6.QtWidgets import QWidget

from sayso.client import Client
from sayso.desktop import wording
from sayso.desktop.forms import Row, Section
from sayso.desktop.widgets import Button, Entry, Switch, Text
from sayso.window.page import Page, Shelf
from sayso_api.v1.daemon_pb2 import ListSettingsRequest, ListSettingsResponse, UpdateSettingRequest
from sayso_api.v1.policy_pb2 import GetPolicyRequest

_ON_OTHER_PAGES = ("model", "default_workspace", "remote_provider", "remote_model", "remote_address")


class Settings(Page):
    """Lists whatever the daemon lists, so a new setting needs nothing here."""

    title, icon, shelf, order = "Options and limits", "sliders", Shelf.SETTINGS, 90
    about = "A change counts from the next task."

    def build(self) -> None:
        self._options = self.add(Section("Options"))
        self._limits = self.add(Section("Limits"))
        self._groups: dict[str, Section] = {}
        self._file = self.add(Text(look="small"))

    def refresh(self) -> None:
        def fetch(client: Client) -> tuple[ListSettingsResponse, list[str]]:
            groups = [group.name for group in client.policy.GetPolicy(GetPolicyRequest()).groups]
            return client.daemon.ListSettings(ListSettingsRequest()), groups

        self.call(fetch, self._show)

    def _show(self, fetched: tuple[ListSettingsResponse, list[str]]) -> None:
        """A setting whose name starts with a group's goes under that group."""
        found, groups = fetched
        rows: defaultdict[Section, list[Row]] = defaultdict(list)
        for setting in found.settings:
            group, _, rest = setting.name.partition("_")
            if group in groups and rest:
                rows[self._section(group)].append(self._row(setting, rest))
            elif setting.name not in _ON_OTHER_PAGES:
                rows[self._limits if _is_number(setting) else self._options].append(self._row(setting, setting.name))
        for section, its_rows in rows.items():
            section.fill(its_rows)
        self._file.setText(f"These are kept in {wording.short_path(found.file)}")

    def _section(self, group: str) -> Section:
        if group not in self._groups:
            self._groups[group] = Section(wording.titled(group))
            self.body.insertWidget(self.body.indexOf(self._file), self._groups[group])
        return self._groups[group]

    def _row(self, setting: ListSettingsResponse.Setting, name: str) -> Row:
        def change(typed: str | None) -> None:
            request = UpdateSettingRequest(name=setting.name, value=typed)
            self.change(lambda client: client.daemon.UpdateSetting(request))

        value, default = json.loads(setting.value_json), json.loads(setting.default_json)
        controls: list[QWidget] = []
        if isinstance(value, bool):
            controls.append(Switch(value, lambda on: change(json.dumps(on))))
        else:
            controls.append(Entry(_as_typed(value), "With commas between" * isinstance(value, list), change))
            controls[0].setFixedWidth(100 if _is_number(setting) else 260)
            if value != default:
                controls.insert(0, Button("Reset", lambda: change(None), "link"))
        return Row(wording.titled(name), setting.description, *controls)


def _as_typed(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_as_typed, value))
    return value if isinstance(value, str) else json.dumps(value).removesuffix(".0")


def _is_number(setting: ListSettingsResponse.Setting) -> bool:
    return type(json.loads(setting.default_json)) in (int, float)
