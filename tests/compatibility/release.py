"""What `record.py` and the tests share. Each folder in releases/ was written by that release, and is never edited."""

import io
import json
import os
import re
from contextlib import redirect_stdout
from pathlib import Path
from unittest import mock

from sayso.cli import program

RELEASES = Path(__file__).with_name("releases")
# The state holds this path, under the ledger's hashes too. So the daemon is shown the workspace there.
WORKSPACE = "/mnt/papers"


def with_workspace_at_its_path(folder):
    return ["bwrap", "--dev-bind", "/", "/", "--tmpfs", "/mnt", "--bind", folder, WORKSPACE, "--setenv", "TZ", "UTC"]


def printed(driver, *arguments):
    """What a command prints with --json. It runs in this process, which is far quicker."""
    with (
        mock.patch.dict(os.environ, driver.environment),
        mock.patch("sys.argv", ["sayso", *map(str, arguments), "--json"]),
        redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)) as output,
    ):
        assert program.run() == 0, (arguments, output.buffer.getvalue())
    return json.loads(output.buffer.getvalue())


def flags_in(source):
    """Each command's, from the reference that `make lint` holds to --help."""
    _, *sections = re.split(r"(?m)^### (sayso.*)$", (source / "docs" / "command-line.md").read_text())
    return {
        command: " ".join(re.findall(r"(?m)^  (-[\w-]+(?:(?:, | / )-[\w-]+)*)", text))
        .replace(",", "")
        .replace(" /", "")
        for command, text in zip(sections[::2], sections[1::2], strict=True)
    }
