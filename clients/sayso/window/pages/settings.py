import json

from PySide6.QtWidgets import QWidget

from sayso.desktop import wording
from sayso.desktop.forms import Row, Section
from sayso.desktop.widgets import Button, Entry, Switch, Text
from sayso.window.page import Page, Shelf
from sayso_api.v1.daemon_pb2 import ListSettingsRequest, ListSettingsResponse, UpdateSettingRequest

_ON_OTHER_PAGES = ("model", "default_workspace")


class Settings(Page):
    """Lists whatever the daemon lists, so a new setting needs nothing here."""

    title, icon, shelf, order = "Options and limits", "sliders", Shelf.SETTINGS, 90
    about = "A change counts from the next task."

    def build(self) -> None:
        self._options = self.add(Section("Options"))
        self._limits = self.add(Section("Limits"))
        self._file = self.add(Text(look="small"))

    def refresh(self) -> None:
        self.call(lambda client: client.daemon.ListSettings(ListSettingsRequest()), self._show)

    def _show(self, found: ListSettingsResponse) -> None:
        settings = [setting for setting in found.settings if setting.name not in _ON_OTHER_PAGES]
        self._options.fill(self._row(setting) for setting in settings if not _is_number(setting))
        self._limits.fill(self._row(setting) for setting in settings if _is_number(setting))
        self._file.setText(f"These are kept in {wording.short_path(found.file)}")

    def _row(self, setting: ListSettingsResponse.Setting) -> Row:
        def change(typed: str | None) -> None:
            request = UpdateSettingRequest(name=setting.name, value=typed)
            self.change(lambda client: client.daemon.UpdateSetting(request))

        value, default = json.loads(setting.value_json), json.loads(setting.default_json)
        controls: list[QWidget] = []
        if isinstance(value, bool):
            controls.append(Switch(value, lambda on: change(json.dumps(on))))
        else:
            text = value if isinstance(value, str) else setting.value_json.removesuffix(".0")
            controls.append(Entry(text, changed=change))
            controls[0].setFixedWidth(100 if _is_number(setting) else 260)
            if value != default:
                controls.insert(0, Button("Reset", lambda: change(None), "link"))
        return Row(wording.titled(setting.name), setting.description, *controls)


def _is_number(setting: ListSettingsResponse.Setting) -> bool:
    return type(json.loads(setting.default_json)) in (int, float)
