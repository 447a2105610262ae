import json
import subprocess

from PySide6.QtWidgets import QMessageBox

from desktop.windows import open_window, press, row_titled, shown, texts, until, window  # noqa: F401
from desktop_session import desktop, tray  # noqa: F401
from harness import SAYSO, wait_for
from remote.choosing import CALL, REQUEST
from remote.services import KEY, MODEL
from sayso.desktop.widgets import Choice, Entry

_TRIAL_CALL = 'paint("fence", colour="green")'


def test_the_command_line_sets_it_up_and_marks_it(sayso, serve):
    server = serve("compatible")
    place = "--address", f"{server.address}/v1/"
    storing = [SAYSO, "remote", "key", "compatible", *place]
    subprocess.run(storing, input=f"{KEY}\n", text=True, env=sayso.environment, check=True)
    assert "without encryption" in sayso.sayso("remote", "use", "compatible", MODEL, *place).stdout
    chosen = json.loads(sayso.sayso("remote", "--json").stdout)["chosen"]
    assert (chosen["label"], chosen["key"]) == (server.label, "keyring")
    assert f"{server.label} (remote" in sayso.sayso("status").stdout
    server.will(_TRIAL_CALL, CALL)
    assert "can use tools" in sayso.sayso("remote", "check").stdout
    sayso.write({"draft.txt": "words"})
    told = sayso.do(REQUEST).stderr
    assert told.index(f"Remote model: text was sent to {server.label}") < told.index("Proposed changes")
    assert sayso.sayso("remote", "off").returncode == 0
    assert not sayso.api.status().remote_model


def test_the_page_sets_it_up_and_the_window_stays_marked(sayso, serve, window):  # noqa: F811
    server = serve("compatible")
    server.will(_TRIAL_CALL)
    page = window.open("Remote models")
    row_titled(page, "The model on this computer")
    assert not window.sidebar.remote.isVisible()
    provider = row_titled(page, "Provider").findChild(Choice)
    provider.setCurrentIndex(provider.findData("compatible"))
    for title, text in {"Address": server.address, "Model": MODEL, "Key": KEY}.items():
        row_titled(page, title).findChild(Entry).setText(text)
    press(page, "Use it…")
    question = until(lambda: shown(page, QMessageBox))[0]
    assert server.address in question.text() and not sayso.api.status().remote_model
    press(question, "Use it")
    until(lambda: server.label in texts(window.sidebar))
    press(page, "Check")
    until(lambda: "can use tools" in texts(page))
    press(page, "Switch off")
    until(lambda: not window.sidebar.remote.isVisible())


def test_the_tray_is_marked(sayso, server, tray):  # noqa: F811
    wait_for(lambda: tray.state() == "Sayso is idle, with a remote model")
    wait_for(lambda: f"Remote model: {server.label}" in tray.menu())
    sayso.go_local()
    wait_for(lambda: tray.state() == "Sayso is idle")
