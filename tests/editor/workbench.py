"""code-server on loopback with the extension installed, and its window in Chromium."""

import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlencode

import psutil
from playwright.sync_api import expect, sync_playwright

from harness import SAYSO, wait_for

EXTENSION = Path(__file__).parents[2] / "clients" / "vscode"
TOOLS = Path.home() / ".cache" / "sayso" / "tools"
# The package's own launcher takes whichever node is on the PATH, and splits arguments at spaces.
CODE_SERVER = [TOOLS / "bin" / "node", TOOLS / "share" / "code-server" / "out" / "node" / "entry.js"]

_PATIENCE_MS = 120_000
_SERVER_FLAGS = "--disable-telemetry --disable-update-check --disable-workspace-trust --disable-proxy --auth none"
_CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_SETTINGS = {
    "chat.disableAIFeatures": True,
    "diffEditor.useInlineViewWhenSpaceIsLimited": False,
    "editor.cursorBlinking": "solid",
    "editor.minimap.enabled": False,
    "editor.wordWrap": "on",
    "extensions.autoCheckUpdates": False,
    "files.autoSave": "off",
    "files.hotExit": "off",
    "git.enabled": False,
    "remote.autoForwardPorts": False,
    "telemetry.telemetryLevel": "off",
    "workbench.colorTheme": "Dark Modern",
    "workbench.enableExperiments": False,
    "workbench.hover.delay": 1_000_000,
    "workbench.reduceMotion": "on",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}

expect.set_options(timeout=_PATIENCE_MS)


@contextmanager
def code_server(folder, environment):
    """Yields its address."""
    subprocess.run(
        ["npm", "run", "--silent", "package", "--", "--out", folder / "sayso.vsix"], cwd=EXTENSION, check=True
    )
    (folder / "sayso").symlink_to(SAYSO)
    for scope, settings in {"User": _SETTINGS, "Machine": {"sayso.program": str(folder / "sayso")}}.items():
        (folder / "data" / scope).mkdir(parents=True)
        (folder / "data" / scope / "settings.json").write_text(json.dumps(settings))
    places = {"--config": "config.yaml", "--user-data-dir": "data", "--extensions-dir": "extensions"}
    program = [*CODE_SERVER, *(f"{flag}={folder / name}" for flag, name in places.items())]
    environment = environment | {"EXTENSIONS_GALLERY": "{}", "XDG_DATA_HOME": str(folder)}
    subprocess.run([*program, "--install-extension", folder / "sayso.vsix"], env=environment, check=True)

    log = folder / "log"
    with log.open("w") as output:
        command = [*program, *_SERVER_FLAGS.split(), "--bind-addr", "127.0.0.1:0"]
        server = psutil.Popen(command, env=environment, stdout=output, stderr=output, start_new_session=True)
    try:
        yield wait_for(lambda: re.search(r"listening on (http://127\.0\.0\.1:\d+/)", log.read_text()))[1]
    finally:
        for process in [*server.children(recursive=True), server]:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(signal.SIGKILL)
        server.wait()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_CHROMIUM_FLAGS)
        yield browser.new_context(viewport={"width": 1200, "height": 800})
        browser.close()


class Editor:
    def __init__(self, browser, address, workspace, folder):
        self._browser, self._screenshots = browser, Path(os.environ.get("SAYSO_SCREENSHOTS", folder))
        self._url = f"{address}?{urlencode({'folder': workspace})}"
        self.program = folder / "sayso"
        self.page = None

    def open(self):
        page = self.page = self._browser.new_page()
        page.set_default_timeout(_PATIENCE_MS)
        page.goto(self._url)
        self.status = page.locator(".statusbar-item[id*='sayso.status']")
        self.toasts = page.locator(".notification-toast", has_text="Sayso")
        self.dialog = page.locator(".monaco-dialog-box")
        self.tabs = page.locator(".tabs-container .tab")
        self.before, self.after = (page.locator(f".editor.{side}:visible") for side in ("original", "modified"))
        self.view = page.frame_locator("iframe.webview[src*='webviewView']").frame_locator("#active-frame")
        self.card = self.view.locator(".card")
        self.box = self.view.locator("textarea")
        self.banner = self.view.locator("header")
        self.turn = self.view.locator(".turn").last
        expect(self.status).to_be_visible(timeout=3 * _PATIENCE_MS)

    def reset(self):
        """For the next test: connected, with nothing open but an empty conversation."""
        if not self.page or self.page.is_closed():
            self.open()
        expect(self.status).to_have_text("Sayso")
        if self.page.locator(".notification-toast").count():
            self.command("Notifications: Clear All Notifications")
        while self.tabs.count():
            self.command("View: Revert and Close Editor")
        self.command("Sayso: New Conversation")
        expect(self.view.locator(".welcome")).to_be_visible()
        expect(self.box).to_be_focused()

    def command(self, title):
        self.page.locator(".command-center-center").click()
        self.page.locator(".quick-input-box input").fill(f">{title}")
        self.pick(title)

    def pick(self, label):
        self.page.locator(".quick-input-list .monaco-list-row", has_text=label).first.click()

    def show_explorer(self):
        if not self.page.locator(".explorer-folders-view").is_visible():
            self.page.locator(".activitybar .codicon-explorer-view-icon").click()

    def in_explorer(self, name):
        self.show_explorer()
        return self.page.locator(".explorer-folders-view").get_by_role("treeitem", name=name, exact=True)

    def open_file(self, name):
        """Returns its text, with the cursor in it."""
        self.in_explorer(name).dblclick()
        text = self.page.locator(f".monaco-editor[data-uri$='{name}'] .view-lines")
        text.click()
        return text

    def choose(self, target, label, **where):
        """From the context menu, whose entries ignore a click that comes at once."""
        target.click(button="right", **where)
        self.page.get_by_role("menuitem", name=label).click(delay=200)

    def ask(self, request):
        expect(self.box).to_be_focused()
        self.page.keyboard.insert_text(request)
        self.page.keyboard.press("Enter")

    def button(self, label):
        return self.view.get_by_role("button", name=label, exact=True)

    def item(self, name):
        return self.card.locator(".items li", has_text=name)

    def photograph(self, name):
        self.page.screenshot(path=self._screenshots / f"{name}.png")
