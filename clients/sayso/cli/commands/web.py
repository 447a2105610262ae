"""web: search, fetch, and what they are set up with."""

import getpass
import json
import os
import sys
from collections.abc import Mapping
from typing import Annotated, Literal

import typer

from sayso.cli.commands.tasks import DryRun, Yes
from sayso.cli.keyboard import Keyboard
from sayso.cli.options import Folder, Json, runs_alone, workspace
from sayso.cli.output import report, table
from sayso.cli.task_run import run_task
from sayso.client import connect
from sayso_api.v1 import web_pb2 as wire
from sayso_api.v1.tasks_pb2 import RunTaskRequest
from sayso_api.v1.web_pb2_grpc import WebServiceStub

Words = Annotated[list[str], typer.Argument(metavar="WORDS", help="What to search for.")]
Addresses = Annotated[list[str], typer.Argument(metavar="URL...", help="Up to 50 addresses.")]
Site = Annotated[str, typer.Argument(metavar="SITE", help="Such as example.org, or github.com/owner/name.")]
Count = Annotated[int | None, typer.Option(metavar="N", min=1, max=20, help="How many.")]
Within = Annotated[Literal["day", "week", "month", "year"] | None, typer.Option(help="Only pages as recent as this.")]
To = Annotated[str | None, typer.Option(metavar="PATH", help="Where to save it, in the folder.")]

_Provider = wire.GetWebSetupResponse.Provider
_KEYS = {
    _Provider.KEY_NOT_NEEDED: "needs no key",
    _Provider.KEY_MISSING: "has no key",
    _Provider.KEY_IN_KEYRING: "has a key in the keyring",
    _Provider.KEY_IN_ENVIRONMENT: "has a key in the environment",
}

app = typer.Typer()


@app.callback(invoke_without_command=True)
def web(context: typer.Context, as_json: Json = False) -> None:
    """Search and read the web. Alone, it shows how that is set up."""
    if runs_alone(context):
        with connect() as client:
            setup = WebServiceStub(client.channel).GetWebSetup(wire.GetWebSetupRequest())
        report(as_json, _shape(setup), _described(setup))


@app.command()
def search(
    words: Words,
    count: Count = None,
    within: Within = None,
    folder: Folder = None,
    yes: Yes = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """List a search's results, without opening them."""
    call = {"verb": "web_search", "query": " ".join(words), "count": count, "within": within}
    _apply(call, folder, yes, dry_run, as_json)


@app.command()
def research(
    words: Words,
    count: Count = None,
    within: Within = None,
    to: To = None,
    folder: Folder = None,
    yes: Yes = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Search, read the best pages and summarise each, with its link."""
    call = {"verb": "web_research", "query": " ".join(words), "count": count, "within": within, "to": to}
    _apply(call, folder, yes, dry_run, as_json)


@app.command()
def read(
    urls: Addresses, folder: Folder = None, yes: Yes = False, dry_run: DryRun = False, as_json: Json = False
) -> None:
    """Print the text of pages or documents."""
    _apply({"verb": "web_read", "urls": urls}, folder, yes, dry_run, as_json)


@app.command()
def save(
    urls: Addresses,
    to: To = None,
    kind: Annotated[
        Literal["md", "txt", "pdf", "docx", "html"] | None, typer.Option("--format", help="For pages, if not md.")
    ] = None,
    folder: Folder = None,
    yes: Yes = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Save pages as clean text, and other files as they are."""
    _apply({"verb": "web_save", "urls": urls, "to": to, "format": kind}, folder, yes, dry_run, as_json)


@app.command()
def repository(
    url: Annotated[str, typer.Argument(metavar="URL", help="A public Git repository, or a folder or file in one.")],
    only: Annotated[str | None, typer.Option(metavar="PATH", help="A file, a folder or a pattern in it.")] = None,
    branch: Annotated[str | None, typer.Option(metavar="NAME", help="A branch, a tag or a commit.")] = None,
    to: To = None,
    folder: Folder = None,
    yes: Yes = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Fetch a repository's files, without its history."""
    call = {"verb": "web_repository", "url": url, "only": only, "branch": branch, "to": to}
    _apply(call, folder, yes, dry_run, as_json)


@app.command()
def allow(site: Site, as_json: Json = False) -> None:
    """Put a site on the allowed list. While that holds any, no other site is visited."""
    _list(site, wire.UpdateSiteRequest.LISTING_ALLOWED, as_json)


@app.command()
def block(site: Site, as_json: Json = False) -> None:
    """Never visit a site, nor show it among results."""
    _list(site, wire.UpdateSiteRequest.LISTING_BLOCKED, as_json)


@app.command()
def unlist(site: Site, as_json: Json = False) -> None:
    """Take a site off the blocked list, or else off the allowed one."""
    _list(site, wire.UpdateSiteRequest.LISTING_NONE, as_json)


@app.command()
def key(
    provider: Annotated[Literal["brave", "tavily"], typer.Argument(metavar="PROVIDER", help="brave or tavily.")],
    remove: Annotated[bool, typer.Option("--remove", help="Take it out of the keyring.")] = False,
    as_json: Json = False,
) -> None:
    """Keep a search provider's key in the keyring. It is asked for, or read from stdin."""
    request = wire.UpdateSearchKeyRequest(provider=provider)
    if not remove:
        request.key = getpass.getpass("Key: ") if sys.stdin.isatty() else sys.stdin.read()
    with connect() as client:
        WebServiceStub(client.channel).UpdateSearchKey(request)
    stored = f"The key is in the keyring. `sayso config set web_search_provider {provider}` searches with it."
    report(as_json, {"provider": provider, "stored": not remove}, "The key is removed." if remove else stored)


def _apply(call: Mapping[str, object], folder: Folder, yes: bool, dry_run: bool, as_json: bool) -> None:
    request = RunTaskRequest(workspace=workspace(folder), plan_json=json.dumps([call]), dry_run=dry_run)
    run_task(request, Keyboard.at_terminal(), yes, as_json)


def _list(site: str, listing: wire.UpdateSiteRequest.Listing.ValueType, as_json: bool) -> None:
    with connect() as client:
        service = WebServiceStub(client.channel)
        service.UpdateSite(wire.UpdateSiteRequest(site=site, listing=listing))
        setup = service.GetWebSetup(wire.GetWebSetupRequest())
    report(as_json, _shape(setup), table(_site_rows(setup)))


def _site_rows(setup: wire.GetWebSetupResponse) -> list[tuple[str, str]]:
    return [
        ("Allowed", f"only {', '.join(setup.allowed_sites)}" if setup.allowed_sites else "every public site"),
        ("Blocked", ", ".join(setup.blocked_sites) or "none"),
    ]


def _described(setup: wire.GetWebSetupResponse) -> str:
    providers = [
        (each.title, f"{'chosen, and ' * each.chosen}{_KEYS[each.key]}. {each.key_problem * each.chosen}".rstrip(". "))
        for each in setup.providers
    ]
    state = "on" if setup.enabled else "off (`sayso policy enable web` switches it on)"
    chromium = os.fsdecode(setup.chromium) or "not installed, so pages that need scripts cannot be read"
    rows = [("Web", state), *providers, *_site_rows(setup), ("Chromium", chromium)]
    return f"{table(rows)}\n\n`sayso config` has the other settings, whose names start with web_."


def _shape(setup: wire.GetWebSetupResponse) -> dict[str, object]:
    return {
        "enabled": setup.enabled,
        "providers": [
            {"name": each.name, "chosen": each.chosen, "key": _Provider.Key.Name(each.key).removeprefix("KEY_").lower()}
            for each in setup.providers
        ],
        "allowed_sites": list(setup.allowed_sites),
        "blocked_sites": list(setup.blocked_sites),
        "chromium": os.fsdecode(setup.chromium) or None,
    }


def add_to(main: typer.Typer) -> None:
    main.add_typer(app, name="web")
