from collections.abc import Callable
from functools import partial

from sayso.desktop.forms import Row, Section, confirm
from sayso.desktop.widgets import Badge, Button, Choice, Entry
from sayso.window.page import Page, Shelf
from sayso_api.v1 import remote_models_pb2 as wire
from sayso_api.v1.remote_models_pb2_grpc import RemoteModelServiceStub

_FIELD_WIDTH = 280
_SENT = "Your requests, earlier turns of the conversation, and the text of files that are read for them"
_KEYS = {
    wire.RemoteKey.PLACE_NONE: "It has no key.",
    wire.RemoteKey.PLACE_KEYRING: "Its key is in the keyring.",
    wire.RemoteKey.PLACE_ENVIRONMENT: "Its key is in the daemon's environment.",
}


class RemoteModels(Page):
    title, icon, shelf, order = "Remote models", "cloud", Shelf.SETTINGS, 11
    about = "A model on another machine can take the place of the one on this computer. Cards and undo stay the same."

    def build(self) -> None:
        self._setup = wire.GetRemoteSetupResponse()
        self._state = self.add(Section("In use"))
        self._form = self.add(
            Section("Choose a remote model", "Whatever is sent to it is written to the ledger first.")
        )

    def refresh(self) -> None:
        request = wire.GetRemoteSetupRequest()
        self.call(lambda client: RemoteModelServiceStub(client.channel).GetRemoteSetup(request), self._show)

    def _show(self, setup: wire.GetRemoteSetupResponse) -> None:
        is_first, self._setup = not self._setup.providers, setup
        self._state.fill([self._chosen_row(setup.chosen) if setup.HasField("chosen") else _local_row()])
        if is_first:  # Later on, the form holds what the user has typed.
            self._build_form(setup.chosen)
        self._describe_fields()

    def _chosen_row(self, chosen: wire.RemoteModel) -> Row:
        def off() -> None:
            self._change(lambda service: service.UseLocalModel(wire.UseLocalModelRequest()))

        how = "" if chosen.encrypted else ", without encryption"
        detail = f"{_SENT} are sent there{how}. {_KEYS[chosen.key.place]}"
        controls = Badge("Remote", "warning"), Button("Check", self._check), Button("Switch off", off)
        return Row(chosen.label, detail, *controls, icon="cloud")

    def _build_form(self, chosen: wire.RemoteModel) -> None:
        providers = {each.name: each for each in self._setup.providers}
        has_own_address = chosen.provider and chosen.address != providers[chosen.provider].address
        self._provider = Choice({name: each.title for name, each in providers.items()}, chosen.provider, self._clear)
        self._address = Entry(chosen.address if has_own_address else "")
        self._model = Entry(chosen.model)
        self._key = Entry(secret=True)
        self._address.textChanged.connect(self._describe_fields)
        for field in (self._provider, self._address, self._model, self._key):
            field.setFixedWidth(_FIELD_WIDTH)
        self._form.fill(
            [
                Row("Provider", "Ollama, llama.cpp and vLLM are OpenAI-compatible.", self._provider),
                Row("Address", "Needed only for a server of your own.", self._address),
                Row("Model", "Its name, as the provider spells it.", self._model),
                Row("Key", "It is kept in the keyring, and goes to no other host.", self._key),
                Row("", "", Button("Remove key", self._remove_key), Button("Use it…", self._offer, "primary")),
            ]
        )

    def _picked(self) -> wire.GetRemoteSetupResponse.Provider:
        return next(each for each in self._setup.providers if each.name == self._provider.value())

    def _describe_fields(self) -> None:
        provider, chosen, address = self._picked(), self._setup.chosen, self._address.text().strip()
        key = provider.key if not address else chosen.key if address == chosen.address else wire.RemoteKey()
        usual = "Paste it here" if provider.address else "Only if the server wants one"
        self._key.setPlaceholderText("Set already" if key.place > key.PLACE_NONE else usual)
        self._address.setPlaceholderText(provider.address or "http://localhost:11434/v1")

    def _clear(self, _: str) -> None:
        for field in (self._address, self._model, self._key):
            field.clear()
        self._describe_fields()

    def _offer(self) -> None:
        provider, address, key = self._picked(), self._address.text().strip(), self._key.text()
        request = wire.UseRemoteModelRequest(provider=provider.name, address=address, model=self._model.text())

        def use(service: RemoteModelServiceStub) -> None:
            if key:
                service.UpdateRemoteKey(wire.UpdateRemoteKeyRequest(provider=provider.name, address=address, key=key))
            service.UseRemoteModel(request)

        def confirmed() -> None:
            self._key.clear()
            self._change(use)

        if place := address or provider.address:
            confirm(self, f"{_SENT} will be sent to {place}. Use it?", "Use it", confirmed)
        else:
            self.show_error("Give the server's address.")

    def _remove_key(self) -> None:
        request = wire.UpdateRemoteKeyRequest(provider=self._provider.value(), address=self._address.text())
        remove = partial(self._change, lambda service: service.UpdateRemoteKey(request))
        confirm(self, "Take this server's key out of the keyring?", "Remove", remove)

    def _check(self) -> None:
        self.banner.say("Checking…", "accent")
        self.call(
            lambda client: RemoteModelServiceStub(client.channel).CheckRemoteModel(wire.CheckRemoteModelRequest()),
            lambda checked: self.show_notice(f"{checked.label} answers, and can use tools."),
        )

    def _change(self, work: Callable[[RemoteModelServiceStub], object]) -> None:
        self.change(lambda client: work(RemoteModelServiceStub(client.channel)))


def _local_row() -> Row:
    return Row("The model on this computer", "No prompt leaves it.", Badge("Local", "good"), icon="chip")
