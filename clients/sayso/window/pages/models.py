from sayso.desktop.forms import Row, Section, confirm, pick_path
from sayso.desktop.widgets import Badge, Button, Text
from sayso.window.download import Download, describe
from sayso.window.page import Page, Shelf
from sayso_api.v1.models_pb2 import ListModelsRequest, ListModelsResponse, Model, RemoveModelRequest, UseModelRequest


class Models(Page):
    title, icon, shelf, order = "Models", "chip", Shelf.SETTINGS, 10
    about = "A larger model understands more, and is slower."

    def build(self) -> None:
        self.download = Download(self)
        self.top.addWidget(self.download)
        self._bring = Button("Import a file…", self._bring_in)
        self.header.addWidget(self._bring)
        self._installed = self.add(Section("Installed", empty="No model is installed yet."))
        self._others = self.add(Section("To download"))
        self._hardware = self.add(Text(look="small"))

    def refresh(self) -> None:
        self.call(lambda client: client.models.ListModels(ListModelsRequest()), self._show)

    def _show(self, found: ListModelsResponse) -> None:
        self._installed.fill(self._installed_row(model) for model in found.models if model.installed)
        others = sorted(found.models, key=lambda model: (not model.recommended, not model.fits))
        self._others.fill(self._catalogue_row(model) for model in others if not model.installed)
        self._hardware.setText(f"This computer: {found.hardware}")
        self._bring.setEnabled(not self.download.is_running)

    def _installed_row(self, model: Model) -> Row:
        def use() -> None:
            self.change(lambda client: client.models.UseModel(UseModelRequest(name=model.name)))

        def remove() -> None:
            self.change(lambda client: client.models.RemoveModel(RemoveModelRequest(name=model.name)))

        question = f"Remove {model.title} from this computer?"
        removal = Button("Remove", lambda: confirm(self, question, "Remove", remove))
        return Row(
            model.title, describe(model), Badge("In use", "good") if model.active else Button("Use", use), removal
        )

    def _catalogue_row(self, model: Model) -> Row:
        download = Button("Download", lambda: self.download.pull(model.name))
        download.setEnabled(not self.download.is_running)
        marks = {("Recommended", "accent"): model.recommended, ("Too large", "warning"): not model.fits}
        return Row(
            model.title, describe(model), *(Badge(*mark) for mark, applies in marks.items() if applies), download
        )

    def _bring_in(self) -> None:
        pick_path(self, "Choose a GGUF model file", self.download.bring_in, folder=False)
