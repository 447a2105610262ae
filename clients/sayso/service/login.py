"""The files that start Sayso at login. The user's own override those of the system's package."""

import os
import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from sayso.errors import ClientError
from sayso.service.systemd import UNIT

_TRAY = "sayso-tray.desktop"
_PACKAGED_PROGRAM = Path("/usr/bin/saysod")
_PACKAGED_UNIT = Path("/usr/lib/systemd/user", UNIT)
_PACKAGED_TRAY = Path("/etc/xdg/autostart", _TRAY)
_TRAY_OFF = "[Desktop Entry]\nType=Application\nName=Sayso\nHidden=true\n"
# What `Locations` depends on, each with the value that is as good as none.
_VARIABLES = {
    "SAYSO_HOME": "",
    "SAYSO_MODELS": "",
    "XDG_CACHE_HOME": "~/.cache",
    "XDG_CONFIG_HOME": "~/.config",
    "XDG_STATE_HOME": "~/.local/state",
}


@dataclass(frozen=True)
class Entries:
    """The files in force. One that is missing or switched off is None."""

    unit: Path | None
    tray: Path | None


def entries() -> Entries:
    own_unit, _, own_tray = _own_files()
    unit, tray = _in_force(own_unit, _PACKAGED_UNIT), _in_force(own_tray, _PACKAGED_TRAY)
    is_hidden = tray and re.search(r"^(Hidden=true|X-GNOME-Autostart-enabled=false)$", _read(tray), re.MULTILINE)
    return Entries(unit, None if is_hidden else tray)


def unit_serves_this_home() -> bool:
    """False also of a unit whose daemon would keep its socket or its models elsewhere than this process expects."""
    unit = entries().unit
    if unit is None:
        return False
    settings = re.findall(rf'^Environment="({"|".join(_VARIABLES)})=(.*)"$', _read(unit), re.MULTILINE)
    return {name: value.replace("%%", "%") for name, value in settings} == _relocations()


def install() -> None:
    unit, wanted, tray = _own_files()
    daemon = _program("saysod")
    if daemon == _PACKAGED_PROGRAM.resolve() and _PACKAGED_UNIT.exists() and not _relocations():
        _remove(unit, wanted, tray)  # The package's own files are kept up to date with it.
        return
    texts = {unit: _unit_text(daemon)}
    if find_spec("PySide6"):
        texts[tray] = _tray_text(_program("sayso"))
    _remove(unit, wanted, tray)
    for path, text in texts.items():
        _with_folder(path).write_text(text, encoding="utf-8")
    _with_folder(wanted).symlink_to(unit)  # As `systemctl enable` would, which needs a running systemd.


def uninstall() -> None:
    """The package's files are not the user's to remove, so they are overridden."""
    unit, wanted, tray = _own_files()
    _remove(unit, wanted, tray)
    if _PACKAGED_UNIT.exists():
        _with_folder(unit).symlink_to(os.devnull)
    if _PACKAGED_TRAY.exists():
        _with_folder(tray).write_text(_TRAY_OFF)


def _unit_text(daemon: Path) -> str:
    settings = [f"Environment={_quoted(f'{name}={value}')}" for name, value in _relocations().items()]
    start = "\n".join([f"ExecStart={_quoted(str(daemon))}", *settings])
    return _template(UNIT).replace("ExecStart=/usr/bin/env saysod", start)


def _tray_text(program: Path) -> str:
    settings = [_quoted(f"{name}={value}") for name, value in _relocations().items()]
    command = " ".join(["env", *settings, _quoted(str(program)), "tray"])
    return _template(_TRAY).replace("TryExec=sayso\nExec=sayso tray", f"TryExec={program}\nExec={command}")


def _quoted(word: str) -> str:
    """For a unit and a desktop entry alike. They differ in how they would escape what is refused here."""
    if not word.isprintable() or set(word) & set("\"'`$\\"):
        raise ClientError(
            f"{word!r} has a quote, a backslash, a dollar sign or an unprintable character, which a login entry "
            "cannot hold. Nothing was installed. Use a folder with a plainer name."
        )
    return '"' + word.replace("%", "%%") + '"'


def _relocations() -> dict[str, str]:
    folders = {name: os.path.realpath(path) for name in _VARIABLES if (path := os.getenv(name))}
    usual = {name: os.path.realpath(os.path.expanduser(path)) for name, path in _VARIABLES.items() if path}
    return {name: folder for name, folder in folders.items() if folder != usual.get(name)}


def _program(name: str) -> Path:
    """It lies beside Python only in a virtual environment."""
    from importlib import metadata

    return next(Path(file.locate()).resolve() for file in metadata.files("sayso") or () if file.name == name)


def _own_files() -> tuple[Path, Path, Path]:
    config = platformdirs.user_config_path()
    units = config / "systemd" / "user"
    return units / UNIT, units / "default.target.wants" / UNIT, config / "autostart" / _TRAY


def _in_force(own: Path, packaged: Path) -> Path | None:
    """A masked unit is a link to /dev/null."""
    path = own if os.path.lexists(own) else packaged
    return path if os.path.isfile(path) else None


def _template(name: str) -> str:
    return _read(Path(__file__).with_name(name))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _with_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _remove(*paths: Path) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
