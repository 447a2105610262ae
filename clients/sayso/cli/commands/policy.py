"""grant and policy."""

import os
from pathlib import Path
from typing import Annotated

import typer

from sayso import escaping
from sayso.cli import CLIENT_NAME, completion
from sayso.cli.options import Folder, Json, runs_alone, workspace
from sayso.cli.output import report, table
from sayso.client import Client, connect
from sayso.errors import ClientError
from sayso.words import enum_word
from sayso_api.v1 import policy_pb2 as api
from sayso_api.v1.policy_pb2 import GetPolicyRequest, GetPolicyResponse, UpdatePolicyRequest

Verb = Annotated[
    str, typer.Argument(metavar="VERB", help="A name from `sayso verbs`.", autocompletion=completion.verbs)
]
GroupName = Annotated[
    str, typer.Argument(metavar="GROUP", help="A group from `sayso policy`.", autocompletion=completion.groups)
]
NeverName = Annotated[
    str,
    typer.Argument(
        metavar="NAME", help="An entry of the never-do list in `sayso policy`.", autocompletion=completion.never_entries
    ),
]
AnyPath = Annotated[Path, typer.Argument(metavar="PATH", readable=False, help="A file or folder.")]

app = typer.Typer()


def grant(
    folder: Annotated[Path, typer.Argument(metavar="DIR", file_okay=False, help="The folder.")],
    read_only: Annotated[bool, typer.Option("--read-only", help="Let tasks read it but not change it.")] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Take the grant back.")] = False,
    as_json: Json = False,
) -> None:
    """Let tasks reach a folder besides the one they work in."""
    if remove and read_only:
        raise typer.BadParameter("Give either --read-only or --remove.")
    if remove:
        _unlist(folder, (api.ACCESS_READ, api.ACCESS_WRITE), "granted", as_json)
    elif read_only:
        _set_access(folder, api.ACCESS_READ, "Tasks may now read {}.", as_json)
    else:
        _set_access(folder, api.ACCESS_WRITE, "Tasks may now read {} and propose changes to it.", as_json)


@app.callback(invoke_without_command=True)
def policy(context: typer.Context, folder: Folder = None, as_json: Json = False) -> None:
    """Show and change what Sayso may do."""
    if runs_alone(context):
        show(folder, as_json)


@app.command()
def show(folder: Folder = None, as_json: Json = False) -> None:
    """Show the policy as it applies in the folder."""
    with connect() as client:
        found = _read(client, workspace(folder))
    by_permission: dict[str, list[str]] = {}
    for rule in sorted(found.verbs, key=lambda rule: rule.permission):
        by_permission.setdefault(enum_word(api.Permission.Name(rule.permission)), []).append(rule.verb)
    sections = {
        "Groups": [("on" if group.enabled else "off", group.name) for group in found.groups],
        f"Verbs in {escaping.short_path(workspace(folder))}": [
            (permission, ", ".join(verbs)) for permission, verbs in by_permission.items()
        ],
        "Paths": [(enum_word(api.Access.Name(rule.access)), escaping.short_path(rule.path)) for rule in found.paths],
        "Never done": [(rule.name, "[relaxed to ask] " * rule.relaxed + rule.description) for rule in found.never],
    }
    text = "\n\n".join(f"{title}\n{table(rows, indent='  ') or '  none'}" for title, rows in sections.items())
    report(as_json, _shape(found), text)


@app.command()
def allow(verb: Verb, folder: Folder = None, as_json: Json = False) -> None:
    """Let a verb run unasked in the folder.

    This holds only while an approver is connected to see the receipt.
    """
    _set_permission(verb, api.PERMISSION_ALLOW, folder, as_json)


@app.command()
def ask(verb: Verb, folder: Folder = None, as_json: Json = False) -> None:
    """Have a verb ask first in the folder."""
    _set_permission(verb, api.PERMISSION_ASK, folder, as_json)


@app.command()
def deny(verb: Verb, folder: Folder = None, as_json: Json = False) -> None:
    """Refuse a verb in the folder."""
    _set_permission(verb, api.PERMISSION_DENY, folder, as_json)


@app.command()
def enable(group: GroupName, as_json: Json = False) -> None:
    """Switch a group of verbs on."""
    _update(UpdatePolicyRequest(group=api.Group(name=group, enabled=True)), f"The {group} group is on.", as_json)


@app.command()
def disable(group: GroupName, as_json: Json = False) -> None:
    """Switch a group of verbs off."""
    _update(UpdatePolicyRequest(group=api.Group(name=group, enabled=False)), f"The {group} group is off.", as_json)


@app.command()
def block(path: AnyPath, as_json: Json = False) -> None:
    """Keep every task away from a path."""
    _set_access(path, api.ACCESS_BLOCKED, "{} is blocked.", as_json)


@app.command()
def unblock(path: AnyPath, as_json: Json = False) -> None:
    """Take a path off the blocked list."""
    _unlist(path, (api.ACCESS_BLOCKED,), "blocked", as_json)


@app.command()
def relax(name: NeverName, as_json: Json = False) -> None:
    """Have an entry of the never-do list ask instead."""
    _update(UpdatePolicyRequest(never=api.NeverRule(name=name, relaxed=True)), f"{name} now asks.", as_json)


@app.command()
def enforce(name: NeverName, as_json: Json = False) -> None:
    """Have a relaxed entry refuse again."""
    _update(UpdatePolicyRequest(never=api.NeverRule(name=name, relaxed=False)), f"{name} is refused again.", as_json)


@app.command()
def revoke_all(as_json: Json = False) -> None:
    """Put every verb in every folder back on its default.

    The never-do list is restored too. Grants and blocks stay.
    """
    request = UpdatePolicyRequest(revoke_all=UpdatePolicyRequest.RevokeAll())
    _update(request, "Every verb is back on its default, and the never-do list is restored.", as_json)


@app.command()
def reset(as_json: Json = False) -> None:
    """Start from the defaults, with no grants or blocks.

    The old policy file is set aside, readable or not.
    """
    request = UpdatePolicyRequest(reset=UpdatePolicyRequest.Reset())
    _update(request, "The policy is back on its defaults: nothing is granted, allowed or blocked.", as_json)


def _set_permission(verb: str, permission: api.Permission.ValueType, folder: Path | None, as_json: bool) -> None:
    request = UpdatePolicyRequest(workspace=workspace(folder), verb=api.VerbRule(verb=verb, permission=permission))
    word = enum_word(api.Permission.Name(permission)).title()
    _update(request, f"{verb} is on {word} in {escaping.short_path(request.workspace)}.", as_json)


def _set_access(path: Path, access: api.Access.ValueType, wording: str, as_json: bool) -> None:
    rule = api.PathRule(path=os.fsencode(path.resolve()), access=access)
    _update(UpdatePolicyRequest(path=rule), wording.format(escaping.short_path(rule.path)), as_json)


def _unlist(path: Path, accesses: tuple[api.Access.ValueType, ...], state: str, as_json: bool) -> None:
    """The daemon has one update for both, and taking back a grant must never lift a block."""
    target = os.fsencode(path.resolve())
    with connect() as client:
        rules = _read(client, b"").paths
    if not any(rule.path == target and rule.access in accesses for rule in rules):
        raise ClientError(f"{escaping.short_path(target)} is not {state}. `sayso policy` lists the paths that are.")
    _set_access(path, api.ACCESS_UNSPECIFIED, f"{{}} is no longer {state}.", as_json)


def _update(request: UpdatePolicyRequest, confirmation: str, as_json: bool) -> None:
    request.client = CLIENT_NAME
    with connect() as client:
        client.policy.UpdatePolicy(request)
        report(as_json, as_json and _shape(_read(client, request.workspace or workspace(None))), confirmation)


def _read(client: Client, folder: bytes) -> GetPolicyResponse:
    return client.policy.GetPolicy(GetPolicyRequest(workspace=folder))


def _shape(found: GetPolicyResponse) -> dict[str, object]:
    return {
        "groups": [{"name": group.name, "enabled": group.enabled} for group in found.groups],
        "verbs": [
            {"name": rule.verb, "group": rule.group, "permission": enum_word(api.Permission.Name(rule.permission))}
            for rule in found.verbs
        ],
        "paths": [
            {"path": os.fsdecode(rule.path), "access": enum_word(api.Access.Name(rule.access))} for rule in found.paths
        ],
        "never": [
            {"name": rule.name, "relaxed": rule.relaxed, "description": rule.description} for rule in found.never
        ],
    }


def add_to(main: typer.Typer) -> None:
    main.command()(grant)
    main.add_typer(app, name="policy")
