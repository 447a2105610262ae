"""Jobs of one step on files. Several names are given as one string, with `|` between them."""

from collections.abc import Callable

from bench.jobs import kit as k
from bench.jobs.kit import Job


def stubs(names: str) -> dict[str, k.Content]:
    return k.stubs(*names.split("|"))


def into(folder: str, names: str) -> dict[str, str]:
    return k.into(folder, names.split("|"))


def each(names: str, rule: Callable[[str], str]) -> dict[str, str]:
    return {n: rule(n) for n in names.split("|")}


def rewriting(
    job_id: str, level: k.Level, request: str, texts: dict[str, str], change: Callable[[str], str], others: k.Files
) -> Job:
    new = {n: change(text) for n, text in texts.items()}
    return Job(job_id, level, request, texts | others, [k.rewritten(new)], k.do(k.put(new)))


def trashing(job_id: str, level: k.Level, request: str, names: str, others: k.Files) -> Job:
    junk = stubs(names)
    return Job(job_id, level, request, junk | others, [k.trashed(*junk)], k.do(k.trash(*junk)))


def copying(job_id: str, level: k.Level, request: str, targets: dict[str, str], others: k.Files) -> Job:
    return Job(job_id, level, request, k.stubs(*targets) | others, [k.copied(targets)], k.do(k.copy(targets)))


def filing(job_id: str, level: k.Level, request: str, labels: dict[str, str], others: k.Files) -> Job:
    solve = k.do(k.move({n: f"{label}/{n}" for n, label in labels.items()}))
    return Job(job_id, level, request, k.stubs(*labels) | others, [k.filed(labels)], solve)
