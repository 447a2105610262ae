"""Fetching 10 slow pages as clean text, against one. The servers are on loopback, and each takes a second to answer."""

import os
import statistics
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path
from unittest import mock

from tests.web.internet import Internet, article

from bench.rig import Rig, report
from sayso import launcher
from sayso.client import Client
from sayso_api.locations import Locations
from sayso_api.v1.policy_pb2 import UpdatePolicyRequest

_DELAY_SECONDS = 1
_PAGES = 10
_ROUNDS = 5


def _slow_page(number: int) -> str:
    time.sleep(_DELAY_SECONDS)
    lines = (
        f"Paragraph {line} of report {number} tells at some length what was found that day. " for line in range(80)
    )
    return article(f"Report {number}", *(line * 5 for line in lines))


def _seconds(rig: Rig, verb: str, pages: int) -> float:
    run = rig.apply({"verb": verb, "urls": [f"https://news.test/{number}" for number in range(pages)]})
    if "Left out" in run.result.message:
        raise SystemExit(f"Not every page was fetched: {run.result.message}")
    return run.to_result


def _measure(rig: Rig) -> bool:
    rig.client.policy.UpdatePolicy(UpdatePolicyRequest(group={"name": "web", "enabled": True}))
    met = []
    for doing, verb in {"Reading": "web_read", "Saving": "web_save"}.items():
        _seconds(rig, verb, 1)  # The first loads the libraries.
        rounds = [(_seconds(rig, verb, 1), _seconds(rig, verb, _PAGES)) for _ in range(_ROUNDS)]
        one, many = map(statistics.median, zip(*rounds, strict=True))
        detail = f"{many:.2f} s against {one:.2f} s"
        met.append(report(f"{doing} {_PAGES} slow pages against one", many / one, target=3, detail=detail))
    return all(met)


def main() -> bool:
    with tempfile.TemporaryDirectory(prefix="sayso-bench-") as base:
        internet, folder = Internet(Path(base)), Path(base, "work")
        folder.mkdir()
        for number in range(_PAGES):
            internet.serve(f"news.test/{number}", partial(_slow_page, number))
        with (
            mock.patch.dict(os.environ, internet.variables, SAYSO_HOME=f"{base}/home"),
            subprocess.Popen([*internet.wrapper, "saysod"]) as process,
        ):
            try:
                locations = Locations.from_environment()
                while not launcher.is_listening(locations) and process.poll() is None:
                    time.sleep(0.05)
                with Client(locations) as client:
                    return _measure(Rig(client, folder))
            finally:
                process.terminate()


if __name__ == "__main__":
    raise SystemExit(not main())
