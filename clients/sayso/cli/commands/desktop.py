"""tray and window."""

from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.options import workspace
from sayso.errors import ClientError

_EXTRA = ("PySide6", "shiboken6", "dbus_fast")


class Theme(StrEnum):
    LIGHT = "light"
    DARK = "dark"


ThemeOption = Annotated[Theme | None, typer.Option("--theme", help="Use this theme rather than the desktop's.")]
WindowFolder = Annotated[
    Path | None,
    typer.Option(
        "--folder", metavar="DIR", exists=True, file_okay=False, help="The folder to work in, if not the default one."
    ),
]


def tray(theme: ThemeOption = None) -> None:
    """Show the tray icon, and answer cards from notifications."""
    _run("sayso.tray.tray", theme)


def window(theme: ThemeOption = None, folder: WindowFolder = None) -> None:
    """Open the window: chat, activity and settings."""
    _run("sayso.window.main", theme, folder=workspace(folder) if folder else b"")


def _run(module: str, theme: Theme | None, **options: object) -> None:
    try:
        program = import_module(module)
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _EXTRA:
            raise
        raise ClientError(
            "The tray and the window are not installed. Install Sayso with its `tray` extra, as `sayso[tray]`."
        ) from error
    except ImportError as error:
        raise ClientError(f"Qt could not be loaded, perhaps for want of a system library: {error}") from error
    raise typer.Exit(program.run(dark=None if theme is None else theme is Theme.DARK, **options))


def add_to(main: typer.Typer) -> None:
    main.command()(tray)
    main.command()(window)
