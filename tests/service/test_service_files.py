"""The login entries as files, and in a session that has no systemd."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from harness import SAYSO, require_program
from sayso.service import login

ROOT = Path(__file__).parents[2]


@pytest.fixture
def home(tmp_path, monkeypatch):
    """With no way to the systemd of whoever runs the tests."""
    for name in ("DBUS_SESSION_BUS_ADDRESS", *login._VARIABLES):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    return tmp_path


def sayso(*arguments):
    return subprocess.run([SAYSO, *arguments], capture_output=True, text=True, timeout=120)


def complaints(*command):
    require_program(command[0])
    run = subprocess.run(command, capture_output=True, text=True)
    return run.stdout + run.stderr or run.returncode


def verify(unit):
    return complaints("systemd-analyze", "--user", "verify", "--recursive-errors=no", unit)


def test_the_service_files_are_valid_as_shipped_and_as_installed(home, monkeypatch):
    monkeypatch.setenv("SAYSO_MODELS", str(home / "50% of my módels"))
    login.install()
    installed = login.entries()
    for unit in (ROOT / "systemd/saysod.service", installed.unit):
        assert not verify(unit)
    for entry in (ROOT / "systemd/sayso-tray.desktop", ROOT / "packaging/sayso.desktop", installed.tray):
        assert not complaints("desktop-file-validate", entry)
    assert f'ExecStart="{Path(sys.executable).with_name("saysod")}"' in installed.unit.read_text()
    assert f'50%% of my módels" "{SAYSO}" tray\n' in installed.tray.read_text()
    assert login.unit_serves_this_home()
    monkeypatch.delenv("SAYSO_MODELS")
    assert not login.unit_serves_this_home()

    installed.unit.write_text(installed.unit.read_text().replace("NoNewPrivileges", "NoNewPrivilege"))
    assert "NoNewPrivilege" in verify(installed.unit)


def test_with_no_systemd_the_service_says_so_and_a_client_still_gets_a_daemon(home):
    run = sayso("service", "install")
    assert run.returncode == 0 and "no systemd" in run.stdout and run.stdout.count("starts at login") == 2
    try:
        assert sayso("daemon", "start").returncode == 0
    finally:
        sayso("daemon", "stop")
    assert json.loads(sayso("service", "uninstall", "--json").stdout)["installed"] is False
    assert not [path for path in (home / ".config").rglob("*") if not path.is_dir()]


def test_a_folder_name_cannot_add_a_line_to_the_service(home, monkeypatch):
    monkeypatch.setenv("SAYSO_HOME", str(home / "a\nExecStartPre=true"))
    run = sayso("service", "install")
    assert run.returncode == 1 and "Nothing was installed" in run.stderr
    assert not list(home.iterdir())


def test_one_user_can_switch_the_packaged_service_off_and_on(home, monkeypatch):
    packaged = login.Entries(ROOT / "systemd/saysod.service", ROOT / "systemd/sayso-tray.desktop")
    monkeypatch.setattr(login, "_PACKAGED_PROGRAM", Path(sys.executable).with_name("saysod"))
    monkeypatch.setattr(login, "_PACKAGED_UNIT", packaged.unit)
    monkeypatch.setattr(login, "_PACKAGED_TRAY", packaged.tray)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / ".config"))  # Some desktops spell the usual folder out.
    assert login.entries() == packaged and login.unit_serves_this_home()
    login.uninstall()
    assert login.entries() == login.Entries(None, None) and not login.unit_serves_this_home()
    login.install()
    assert login.entries() == packaged
