"""The idle daemon's resident memory, with no model loaded."""

import psutil

from bench.rig import daemon, report

_TARGET_MEGABYTES = 150


def _megabytes(pid: int) -> float:
    process = psutil.Process(pid)
    return sum(member.memory_info().rss for member in [process, *process.children(recursive=True)]) / 1e6


def main() -> None:
    with daemon() as rig:
        pid = rig.client.status().pid
        at_start = _megabytes(pid)
        rig.write({f"file {number}.{kind}": "" for number in range(50) for kind in ("txt", "pdf", "mp3")})
        rig.apply({"verb": "organise", "files": ["*"], "by": "{kind}"})
        rig.undo()
        after_work = _megabytes(pid)
    detail = f"after a task and its undo, child processes included; {at_start:.0f} MB at the start"
    report("Idle daemon", after_work, _TARGET_MEGABYTES, "MB", detail)


if __name__ == "__main__":
    main()
