"""The window's page of MCP servers."""

import json
import shlex
from urllib.request import urlopen

from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QMessageBox, QPlainTextEdit

from desktop.windows import open_window, press, row_titled, shown, texts, until  # noqa: F401
from sayso.desktop.forms import Fold
from sayso.desktop.widgets import Choice, Entry
from tool_servers.kit import Unruly, tool


def test_mcp_page_adds_permits_imports_signs_in_and_removes(keyed, site, open_window, tmp_path, monkeypatch):  # noqa: F811
    keyed.set("default_workspace", keyed.folder)
    window = open_window(keyed)
    window.open("MCP servers")
    page = window.page
    press(page, "Add a server")
    name, target = shown(page, Entry)
    name.setText("box")
    target.setText(shlex.join(Unruly(tmp_path / "box", tool("peek", "<b>Looks</b>")).command))
    page.findChild(QPlainTextEdit).setPlainText("KEY")
    press(page, "Add")
    until(lambda: "needs a name" in texts(page))
    page.findChild(QPlainTextEdit).setPlainText("KEY=s3cret")
    press(page, "Add")
    row_titled(page, "box")
    assert (keyed.servers()["box"].secrets, shown(page, Entry)) == (["KEY"], [])

    shown(page, Fold)[0].unfold(True)
    assert row_titled(page, "peek").detail.text() == "<b>Looks</b>"
    choice = row_titled(page, "peek").findChild(Choice)
    choice.setCurrentText("Allow")
    choice.activated.emit(choice.currentIndex())
    until(lambda: keyed.permissions("box") == {"peek": "allow"})

    (file := tmp_path / "servers.json").write_text(json.dumps({"mcpServers": {"site": {"url": f"{site.url}/mcp"}}}))
    press(page, "Import…")
    dialog = until(lambda: shown(window, QFileDialog))[0]
    dialog.selectFile(str(file))
    dialog.accept()
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: urlopen(url.toString()).close())
    press(page, "Sign in")
    until(lambda: row_titled(page, "site").detail.text() == "1 tool")

    press(page, "Remove")
    press(until(lambda: shown(window, QMessageBox))[0], "Remove")
    until(lambda: list(keyed.servers()) == ["site"])
