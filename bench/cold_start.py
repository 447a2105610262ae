"""From typing `sayso do`, with the daemon and the model stopped, to the first card, beyond a bare load of the model.

Both sides find the model's file in the system's cache, and Sayso has been used before.
"""

import statistics
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path

from bench.rig import SAYSO, bare_model, daemon, report, sayso, token_time

_TARGET_TOKEN_TIMES = 120
# A virtual machine may hand memory back to its host a moment after it is freed. Then it is far slower to use again,
# and whichever side began sooner after the other had ended would have an advantage.
_REST_SECONDS = 5
_FILES = ["payslip january.pdf", "payslip february.pdf", "Wedding Speech.docx", "sync.log", "crash.log"]
_WARM_UP = "Create a folder called Garden"
_REQUESTS = [
    "Move my payslips into a folder named Work",
    "rename Wedding Speech.docx to Toast",
    "I don't need the log files any more, bin them",
]


def _seconds_until(words: str, command: Sequence[str | Path]) -> float:
    """Until the command prints them. It then runs to its end."""
    time.sleep(_REST_SECONDS)
    start, printed = time.perf_counter(), ""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as process:
        for line in process.stdout:
            if words in line:
                seconds = time.perf_counter() - start
                process.communicate()
                return seconds
            printed += line
    raise SystemExit(f'"{words}" never came, only:\n{printed}')


def main() -> bool:
    bare, cold = [], []
    with daemon() as rig:
        rig.write(dict.fromkeys(_FILES, "text"))
        rig.ask(_WARM_UP, approve=False)
        for request in _REQUESTS:
            sayso("daemon", "stop", check=True)
            bare.append(_seconds_until("loaded", bare_model("print('loaded', flush=True)")))
            cold.append(_seconds_until("Proposed changes", [SAYSO, "do", "--yes", "--folder", rig.folder, request]))
    token, load, start = token_time(), statistics.median(bare), statistics.median(cold)
    detail = f"medians of {len(cold)}: {start:.2f} s against {load:.2f} s; a token takes {token * 1000:.0f} ms"
    return report("Cold start beyond a bare load", (start - load) / token, _TARGET_TOKEN_TIMES, "token-times", detail)


if __name__ == "__main__":
    raise SystemExit(not main())
