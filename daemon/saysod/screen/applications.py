"""The applications in the desktop's menu."""

import os
import re
import shlex
import shutil
from collections.abc import Mapping
from configparser import ConfigParser, Error
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Application:
    name: str
    aliases: tuple[str, ...]
    """Its translated names, and what it is in general, such as "Web Browser"."""
    programs: frozenset[str]
    """What its process and its windows may be called, in lower case."""
    command: tuple[str, ...]
    categories: frozenset[str]
    in_menu: bool


def installed(environment: Mapping[str, str]) -> list[Application]:
    folders = [
        environment.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share"),
        *(environment.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":"),
    ]
    # An entry replaces those of the same name in later folders.
    entries = {path.name: path for folder in folders[::-1] for path in Path(folder, "applications").rglob("*.desktop")}
    found = []
    for path in entries.values():
        with suppress(Error, OSError, KeyError, ValueError):
            found.append(_read(path, environment.get("PATH")))
    return found


def _read(path: Path, search_path: str | None) -> Application:
    parser = ConfigParser(interpolation=None, strict=False, delimiters=["="])
    parser.read(path, encoding="utf-8-sig")
    entry = parser["Desktop Entry"]
    words = shlex.split(entry["Exec"].replace("\\\\", "\\"))
    program, *arguments = (word.replace("%%", "%") for word in words if not re.search(r"(?<!%)%[a-zA-Z]", word))
    categories = {*entry.get("Categories", "").split(";"), *["TerminalEmulator"] * (entry.get("Terminal") == "true")}
    # With arguments, the program may be one that starts many, such as env or flatpak.
    programs = (path.stem, entry.get("StartupWMClass"), None if arguments else os.path.basename(program))
    return Application(
        entry["Name"],
        tuple(value for key, value in entry.items() if key.startswith(("name[", "genericname"))),
        frozenset(name.lower() for name in programs if name),
        (program, *arguments),
        frozenset(categories),
        "true" not in (entry.get("NoDisplay"), entry.get("Hidden")) and bool(shutil.which(program, path=search_path)),
    )
