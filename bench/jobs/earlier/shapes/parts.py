"""Jobs put together from parts."""

from collections.abc import Mapping

from bench.jobs import kit as k
from bench.jobs.kit import Job

Part = tuple[k.Check, k.Step]  # one thing asked for: its check and its reference solution


def chained(job_id: str, level: k.Level, request: str, files: k.Files, *parts: Part, say: str = "Done.") -> Job:
    return Job(job_id, level, request, files, [check for check, _ in parts], k.do(*(s for _, s in parts), say=say))


def moves(targets: Mapping[str, str]) -> Part:
    return k.placed(targets), k.move(targets)


def bins(*names: str) -> Part:
    return k.trashed(*names), k.trash(*names)


def rewrites(name: str, text: str) -> Part:
    return k.rewritten({name: text}), k.put({name: text})


def writes(name: str, content: k.Content, *tests: k.FileTest) -> Part:
    return k.made(name, *tests), k.put({name: content})


def tells(check: k.Check) -> Part:
    return check, k.do()
