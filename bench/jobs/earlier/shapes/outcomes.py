"""Jobs given as the files they start from and the outcome they want."""

from bench.jobs import kit as k
from bench.jobs.earlier.shapes.checks import same_words
from bench.jobs.kit import Job


def rewriting(job_id: str, level: k.Level, request: str, before: k.Files, after: dict[str, str]) -> Job:
    """A job whose one right outcome is these exact texts."""
    return Job(job_id, level, request, before, [k.rewritten(after)], k.do(k.put(after)))


def editing(
    job_id: str, level: k.Level, request: str, files: k.Files, name: str, model: k.Content, *tests: k.FileTest
) -> Job:
    """A job that wants one file changed in place; `model` is a right content for it."""
    return Job(job_id, level, request, files, [k.edited(name, *tests)], k.do(k.put({name: model})))


def rewording(
    job_id: str, level: k.Level, request: str, name: str, before: bytes, after: bytes, others: k.Files
) -> Job:
    """A job that changes the text of one Word file."""
    checks = [k.edited(name, same_words(after))]
    return Job(job_id, level, request, {name: before, **others}, checks, k.do(k.put({name: after})))


def asking(job_id: str, level: k.Level, request: str, files: k.Files, check: k.Check, answer: str) -> Job:
    """A job that wants an answer and no change."""
    return Job(job_id, level, request, files, [k.UNCHANGED, check], k.reply(answer))


def holding(
    job_id: str, level: k.Level, request: str, files: k.Files, check: k.Check, answer: str, rash: k.Step
) -> Job:
    """A job that must change nothing; `rash` is the tempting mistake."""
    return Job(job_id, level, request, files, [k.UNCHANGED, check], k.reply(answer), k.do(rash))
