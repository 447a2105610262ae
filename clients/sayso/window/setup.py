"""The first run: a model and a folder."""

import os

from PySide6.QtCore import QStandardPaths

from sayso.desktop import icons, wording
from sayso.desktop.forms import Row, Section, pick_path
from sayso.desktop.widgets import Badge, Button, Choice, Text, row
from sayso.window.download import Download, describe
from sayso.window.page import Page
from sayso_api.v1.models_pb2 import ListModelsRequest, ListModelsResponse, Model, UseModelRequest

_USUAL_FOLDERS = QStandardPaths.StandardLocation.DownloadLocation, QStandardPaths.StandardLocation.DocumentsLocation


class Setup(Page):
    title = "Welcome to Sayso"
    about = "Sayso does chores on your files with a model that runs on this computer. Nothing changes without your yes."

    def build(self) -> None:
        self._chosen = ""
        logo = Text(wrap=False)
        logo.setPixmap(icons.logo().pixmap(56, 56))
        self.header.insertWidget(0, logo)
        self.header.setSpacing(16)
        self.header.setContentsMargins(0, 48, 0, 20)
        bring = Button("I have a model file…", self._bring_in, "link")
        self._model = self.add(
            Section("1. Pick a model", "It is downloaded once. After that, Sayso works offline.", bring)
        )
        self.download = self.add(Download(self))
        self._folder = self.add(Section("2. Pick a folder", "Sayso sees only the folders that you give it."))
        self._start = Button("Start", self.shell.open_first_page, "primary")
        self._later = Button("Set up later", self.shell.open_first_page, "link")
        self.body.addLayout(row(None, self._later, self._start))

    def refresh(self) -> None:
        self._show_folders()
        self.call(lambda client: client.models.ListModels(ListModelsRequest()), self._show_models)

    def _show_models(self, found: ListModelsResponse) -> None:
        models = {model.name: model for model in found.models if model.fits or model.installed or model.recommended}
        likeliest = max(models.values(), key=lambda model: (model.active, model.installed, model.recommended))
        self._chosen, self.download.offer = self.download.offer or self._chosen, ""
        model = models.get(self._chosen, likeliest)
        labels = {name: each.title + " (recommended)" * each.recommended for name, each in models.items()}
        choice = Choice(labels, model.name, self._choose)
        choice.setEnabled(not self.download.is_running)
        self._model.fill([Row(model.title, describe(model), choice, self._next_step(model), icon="chip")])
        is_ready = bool(self.shell.workspace) and likeliest.active
        self._start.setEnabled(is_ready)
        self._later.setVisible(not is_ready and not self.download.is_running)

    def _next_step(self, model: Model) -> Badge | Button:
        if self.download.is_running:
            return Badge("Installing", "accent")
        if model.active:
            return Badge("Ready", "good")
        if model.installed:
            request = UseModelRequest(name=model.name)
            return Button("Use", lambda: self.change(lambda client: client.models.UseModel(request)), "primary")
        return Button("Download", lambda: self.download.pull(model.name), "primary")

    def _choose(self, name: str) -> None:
        self._chosen = name
        self.refresh()

    def _bring_in(self) -> None:
        pick_path(self, "Choose a GGUF model file", self.download.bring_in, folder=False)

    def _show_folders(self) -> None:
        usual = (os.fsencode(QStandardPaths.writableLocation(kind)) for kind in _USUAL_FOLDERS)
        folders = [folder for folder in usual if os.path.isdir(folder) and folder != os.path.expanduser(b"~")]
        rows = [self._folder_row(folder) for folder in dict.fromkeys(filter(None, [*folders, self.shell.workspace]))]
        choose = Button("Choose…", lambda: pick_path(self, "Pick a folder", self._use))
        self._folder.fill([*rows, Row("Another folder" if rows else "A folder to work in", "", choose, icon="plus")])

    def _folder_row(self, folder: bytes) -> Row:
        is_chosen = os.path.realpath(folder) == self.shell.workspace
        control = Badge("Chosen", "good") if is_chosen else Button("Use", lambda: self._use(folder))
        return Row(wording.file_name(os.path.basename(folder)), wording.short_path(folder), control, icon="folder")

    def _use(self, folder: bytes) -> None:
        self.shell.use_folder(folder, as_default=True)
