import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from driver import Driver
from editor.workbench import CODE_SERVER, EXTENSION, Editor, chromium, code_server
from harness import require, require_program, wait_for
from sayso import launcher
from sayso_api.v1.tasks_pb2 import CancelTaskRequest

_SCRIPTED = ("-P", Path(__file__).with_name("daemon_with_every_card.py"))


class EditorDriver(Driver):
    def start(self, program=_SCRIPTED):
        self.process = subprocess.Popen([sys.executable, *program], env=self.environment)
        wait_for(lambda: launcher.is_listening(self.locations) or self.process.poll() is not None)
        assert self.process.poll() is None, "the daemon did not start"
        self.api = self.client()

    def reset(self):
        """The editor keeps its folder open, so that is emptied."""
        self.hang_up()
        if self.process.poll() is not None:
            self.start()
        for task in self.api.status().tasks:
            self.api.tasks.CancelTask(CancelTaskRequest(task_id=task.task_id))
        wait_for(lambda: not self.api.status().tasks)
        for path in [*self.folder.iterdir(), *self.locations.config.iterdir()]:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        (self.home / "prompts.jsonl").unlink(missing_ok=True)

    def propose(self, *calls):
        """As a script would, which cannot answer its own cards."""
        return self.begin(*calls, approver=False)


@pytest.fixture(scope="session")
def node_modules():
    require_program("npm")
    require((EXTENSION / "node_modules").exists(), "clients/vscode/node_modules (`make extension`)")


@pytest.fixture(scope="package")
def editors_driver(tmp_path_factory):
    driver = EditorDriver(tmp_path_factory.mktemp("editor"))
    driver.start()
    driver.do("hello", "answer()")  # Fitting the planner, where that is due, takes longer than the editor's tests wait.
    yield driver
    if driver.process.poll() is None:
        driver.stop()


# Not for the session: while Playwright is open, no other test of this process can use asyncio.
@pytest.fixture(scope="package")
def shared_editor(node_modules, editors_driver, tmp_path_factory):
    require_program("chromium")
    require(CODE_SERVER[-1].exists(), "code-server (`scripts/editor-tools`)")
    folder = tmp_path_factory.mktemp("code")
    with code_server(folder, editors_driver.environment) as address, chromium() as browser:
        yield Editor(browser, address, editors_driver.folder, folder)


@pytest.fixture
def sayso(editors_driver):
    editors_driver.reset()
    return editors_driver


@pytest.fixture
def editor(shared_editor, sayso, request):
    shared_editor.reset()
    yield shared_editor
    if not shared_editor.page.is_closed():
        shared_editor.photograph(request.node.name)
