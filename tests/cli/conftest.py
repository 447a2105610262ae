import json
import re

import pexpect
import pytest

from harness import SAYSO

_STYLING = re.compile(r"\x1b\[[0-9;]*m|\x1b\[\?25[hl]|\x1b\[1A|\x1b\[2K|\r")


class Terminal:
    """`sayso` on a pseudo-terminal, as a user has it."""

    def __init__(self, daemon, arguments, columns, rows):
        self.process = pexpect.spawn(
            SAYSO,
            list(map(str, arguments)),
            cwd=daemon.folder,
            env={name: value for name, value in daemon.environment.items() if name not in ("COLUMNS", "LINES")}
            | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"},
            dimensions=(rows, columns),
            encoding="utf-8",
            timeout=120,
        )

    def until(self, text):
        """What was shown since the last call, less its styling."""
        self.process.expect_exact(text)
        return _STYLING.sub("", self.process.before) + (text if isinstance(text, str) else "")

    def prompt(self):
        return self.until(" > ")

    def type(self, line):
        self.process.sendline(line)

    def answer(self, line):
        self.type(line)
        return self.prompt()

    def end(self):
        """The rest of the screen, and the exit status."""
        screen = self.until(pexpect.EOF)
        return screen, self.process.wait()


@pytest.fixture
def terminal(daemon):
    opened = []

    def start(*arguments, columns=100, rows=30):
        opened.append(Terminal(daemon, arguments, columns, rows))
        return opened[-1]

    yield start
    for each in opened:
        each.process.close(force=True)


@pytest.fixture
def plan_file(tmp_path):
    def write(*calls):
        (tmp_path / "plan.json").write_text(json.dumps(calls))
        return tmp_path / "plan.json"

    return write


@pytest.fixture
def archiving(daemon, plan_file):
    """A plan whose card has four items: the new folder, then a.pdf, b.pdf and c.pdf."""
    daemon.write({"a.pdf": "a", "b.pdf": "b", "c.pdf": "c"})
    return plan_file({"verb": "move", "files": ["*.pdf"], "to": "Archive"})
