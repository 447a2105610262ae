"""The idle tray's resident memory, on a desktop of its own: after it starts, and again after it has shown a card."""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

import psutil

from bench.rig import daemon, report
from sayso.feed import Feed
from sayso_api.v1.tasks_pb2 import RunTaskRequest

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from desktop_session import Desktop
from harness import SAYSO, wait_for

_IDLE_SECONDS = 10
_TARGET_MEGABYTES = 120


def idle(tray: psutil.Process, when: str) -> None:
    before = sum(tray.cpu_times()[:2])
    time.sleep(_IDLE_SECONDS)
    share = (sum(tray.cpu_times()[:2]) - before) / _IDLE_SECONDS
    megabytes = tray.memory_info().rss / 1e6
    report(f"The idle tray, {when}", megabytes, _TARGET_MEGABYTES, "MB", f"{share:.1%} of a core")


def main() -> None:
    with daemon() as rig, tempfile.TemporaryDirectory() as folder, Desktop(Path(folder)) as desktop:
        desktop.start_notifications()
        desktop.start_tray_host()
        tray = psutil.Process(desktop.launch(SAYSO, "tray").pid)
        wait_for(lambda: rig.client.status().approvers)
        idle(tray, "after its start")
        rig.write({f"{number}.txt": "" for number in range(1000)})
        plan = json.dumps([{"verb": "move", "files": ["*.txt"], "to": "Text"}])
        with Feed(rig.client.tasks.RunTask(RunTaskRequest(workspace=os.fsencode(rig.folder), plan_json=plan))):
            [card] = wait_for(lambda: desktop.windows("^Review"))
            desktop.type_keys(card, "Escape")
            wait_for(lambda: not desktop.windows("^Review"))
        idle(tray, "after a 1,000-item card")


if __name__ == "__main__":
    main()
