"""Sayso as a user runs it: `sayso do --yes` and `sayso undo --yes`."""

import json
import subprocess
from pathlib import Path

from bench.jobs.attempt import Ending, Reply
from bench.rig import sayso
from sayso.client import connect

_REFUSED = 3


class CommandLine:
    def __init__(self, timeout: float) -> None:
        self._timeout = timeout

    def do(self, folder: Path, request: str) -> Reply:
        try:
            ran = sayso("do", "--yes", "--folder", folder, "--", request, timeout=self._timeout)
        except subprocess.TimeoutExpired:
            return Reply("", Ending.TIMED_OUT)
        # The exit status does not tell a question from a failure. The ledger does.
        records = _last_task_in(folder)
        plans = [record["text"]["plan"] for record in records if record["event"] == "planned"]
        asked = any(record["facts"].get("status") == "needs_information" for record in records)
        if ran.returncode == 0:
            return Reply(ran.stdout, Ending.DONE, plans)
        return Reply(ran.stdout, Ending.ASKED if asked or ran.returncode == _REFUSED else Ending.GAVE_UP, plans)

    def undo(self, folder: Path) -> None:
        sayso("undo", "--yes", "--folder", folder, timeout=self._timeout)


def _last_task_in(folder: Path) -> list[dict]:
    with connect() as client:
        records = [json.loads(record.json) for record in client.records(last=200)]
    tasks = [record["task"] for record in records if record.get("text", {}).get("workspace") == str(folder)]
    return [record for record in records if record["task"] in tasks[-1:]]
