"""remote: a model on another machine."""

import getpass
import sys
from typing import Annotated, Literal

import typer

from sayso.cli.options import Json, runs_alone
from sayso.cli.output import report, table
from sayso.client import connect
from sayso.words import enum_word
from sayso_api.v1 import remote_models_pb2 as wire
from sayso_api.v1.remote_models_pb2_grpc import RemoteModelServiceStub

Provider = Annotated[
    Literal["openai", "claude", "gemini", "compatible"],
    typer.Argument(metavar="PROVIDER", help="openai, claude, gemini, or compatible (Ollama, llama.cpp, vLLM)."),
]
Address = Annotated[
    str, typer.Option(metavar="URL", help="The server, if not the provider's own, such as http://localhost:11434/v1.")
]

_KEYS = {
    wire.RemoteKey.PLACE_NONE: "no key",
    wire.RemoteKey.PLACE_KEYRING: "key in the keyring",
    wire.RemoteKey.PLACE_ENVIRONMENT: "key in the daemon's environment",
}
_LOCAL = "No remote model is chosen, so prompts stay on this computer."

app = typer.Typer()


@app.callback(invoke_without_command=True)
def remote(context: typer.Context, as_json: Json = False) -> None:
    """Use a model on another machine. Alone, it shows which is chosen."""
    if not runs_alone(context):
        return
    with connect() as client:
        setup = RemoteModelServiceStub(client.channel).GetRemoteSetup(wire.GetRemoteSetupRequest())
    chosen = setup.chosen if setup.HasField("chosen") else None
    providers = [
        {"name": each.name, "address": each.address or None, "installed": each.installed, "key": _place(each.key)}
        for each in setup.providers
    ]
    state = f"{_warning(chosen)}\nAddress: {chosen.address} ({_KEYS[chosen.key.place]})" if chosen else _LOCAL
    rows = table((each.name, _readiness(each)) for each in setup.providers)
    report(as_json, {"chosen": chosen and _shape(chosen), "providers": providers}, f"{state}\n\n{rows}")


@app.command()
def use(
    provider: Provider,
    model: Annotated[str, typer.Argument(metavar="MODEL", help="Its name, as the provider spells it.")],
    address: Address = "",
    as_json: Json = False,
) -> None:
    """Send requests, and the text that is read for them, to a remote model from now on."""
    request = wire.UseRemoteModelRequest(provider=provider, model=model, address=address)
    with connect() as client:
        chosen = RemoteModelServiceStub(client.channel).UseRemoteModel(request).chosen
    text = f"{_warning(chosen)}\n`sayso remote check` tries it, and `sayso remote off` goes back."
    report(as_json, {"chosen": _shape(chosen)}, text)


@app.command()
def off(as_json: Json = False) -> None:
    """Go back to the model on this computer. Keys are kept."""
    with connect() as client:
        RemoteModelServiceStub(client.channel).UseLocalModel(wire.UseLocalModelRequest())
    report(as_json, {"chosen": None}, _LOCAL)


@app.command()
def key(
    provider: Provider,
    address: Address = "",
    remove: Annotated[bool, typer.Option("--remove", help="Take it out of the keyring.")] = False,
    as_json: Json = False,
) -> None:
    """Keep a server's key in the keyring. It is asked for, or read from stdin."""
    request = wire.UpdateRemoteKeyRequest(provider=provider, address=address)
    if not remove:
        request.key = getpass.getpass("Key: ") if sys.stdin.isatty() else sys.stdin.read()
    with connect() as client:
        host = RemoteModelServiceStub(client.channel).UpdateRemoteKey(request).host
    text = f"The keyring has no key for {host} now." if remove else f"The key is in the keyring, for {host} alone."
    report(as_json, {"host": host, "stored": not remove}, text)


@app.command()
def check(as_json: Json = False) -> None:
    """Send the chosen model a fixed request, to see that it answers and can use tools."""
    with connect() as client:
        label = RemoteModelServiceStub(client.channel).CheckRemoteModel(wire.CheckRemoteModelRequest()).label
    report(as_json, {"label": label, "ok": True}, f"{label} answers, and can use tools.")


def _warning(chosen: wire.RemoteModel) -> str:
    how = "" if chosen.encrypted else ", without encryption"
    return f"Remote model: {chosen.label}. Requests, and the text of files read for them, are sent there{how}."


def _readiness(provider: wire.GetRemoteSetupResponse.Provider) -> str:
    if not provider.installed:
        return "needs Sayso's `remote` extra"
    if not provider.address:
        return "Ollama, llama.cpp, vLLM and others, with --address"
    return provider.key.problem or _KEYS[provider.key.place]


def _place(key: wire.RemoteKey) -> str:
    return enum_word(key.Place.Name(key.place or key.PLACE_NONE))


def _shape(chosen: wire.RemoteModel) -> dict[str, object]:
    names = "provider", "model", "address", "label", "encrypted"
    return {name: getattr(chosen, name) for name in names} | {"key": _place(chosen.key)}


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="remote")
