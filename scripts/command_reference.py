"""Prints docs/command-line.md: an introduction, then every command's --help."""

import typer
from typer.core import TyperGroup

from sayso.cli.app import build_app

INTRODUCTION = """\
# The command line

`make generate` writes this page, and takes the commands below from `--help`.

## Streams and exit status

The answer, receipt, question or refusal goes to stdout. Cards and progress go to stderr.
Progress appears only once work has lasted a moment.
Control characters, bidi overrides and bytes that are not UTF-8 are shown as escapes, such as `\\x1b`.

| Exit status | Meaning |
| --- | --- |
| 0 | Done, or previewed with `--dry-run` |
| 1 | Failed, cancelled, or needs more information |
| 2 | Wrong usage |
| 3 | Refused or denied |
| 130 | Interrupted outside a task |

`SAYSO_HOME` relocates the settings, the state and the socket. `SAYSO_MODELS` relocates the models.

## Answering a card

A command asks when stdin and stderr are a terminal. `--yes` approves that one task, and the ledger says so.
With neither, the card waits for another approver, such as `sayso approvals`, and is denied if there is none.

| Type | Effect |
| --- | --- |
| `y` | Approves. On a command's card, runs the command and then shows a card of what it changed. |
| `a` | On a command's card, runs the command and applies its changes with no second card. |
| `n` | Denies. In chat, a correction can follow on the same line or the next: `no, only the PDFs`. |
| `l`, `l 40` | Pages through every item and whole diff, from the start or from item 40. |
| Enter | Shows the next page. It never approves. |
| `d 2 5-7` | Drops those items. The plan is rehearsed again, and a new card follows. |
| Ctrl-D | Dismisses the card, which counts as a no. |
| Ctrl-C | Cancels the task. |

Whatever is typed on a terminal before the prompt appears is discarded.

## Completion

`sayso --install-completion` sets up Tab for the current shell. It completes commands and options, and the names of
verbs, groups, settings, models and tasks to undo, for which it starts the daemon.

## JSON

`--json` prints ASCII. In a path, a byte that is not UTF-8 appears as `\\udc80` to `\\udcff`, which Python's
`os.fsencode` turns back. `do`, `apply` and `undo` print one object:

| Field | Content |
| --- | --- |
| `task_id`, `workspace`, `message`, `undoable` | |
| `status` | `done`, `previewed`, `needs_information`, `failed`, `refused`, `denied` or `cancelled` |
| `plan` | The calls, as `sayso apply` takes them, or null |
| `card` | `summary`, `steps`, `notes`, `irreversible`, `output` and all `changes`, or null |
| `card.changes[]` | `kind`, `before`, `after`, `is_folder`, `detail` and the whole `diff` |

`before` and `after` are relative within the workspace, absolute elsewhere, and null where there is no such side.

## Commands
"""


def sections(command, name, parent=None):
    context = typer.Context(command, info_name=name, parent=parent, terminal_width=100, **command.context_settings)
    yield f"### {context.command_path}\n\n```text\n{context.get_help()}\n```\n"
    if isinstance(command, TyperGroup):
        for child_name, child in command.commands.items():
            yield from sections(child, child_name, context)


print(INTRODUCTION, *sections(typer.main.get_command(build_app()), "sayso"), sep="\n", end="")
