"""Runs a suite, keeps its results, and prints the totals."""

import json
import statistics
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path

from bench.jobs import kit
from bench.jobs.attempt import Agent, Result, attempt
from bench.jobs.suites import VOICES, Suite

_VERSION = 1
_ROW = "{:10} {:>5} {:>7} {:>6} {:>7} {:>6} {:>5} {:>13} {:>9}".format
_LEGEND = "asked: ended in a question or refusal. failed: an error or a timeout. wrong: a wrong result called done."


def score(suite: Suite, agent: Agent, file: Path | None, earlier: Mapping[str, Result]) -> bool:
    """Skips the jobs that have an earlier result. True if all passed and were undone exactly."""
    results = dict(earlier)
    for job in suite.jobs:
        if (key := suite.key(job)) not in results:
            result = attempt(job, agent)
            results[key] = _sealed(result, key) if suite.is_sealed else result
            if not suite.is_sealed:
                print(_line(result), flush=True)
            if file:
                _save(file, suite, [results[key] for key in sorted(results)])
    chosen = [results[suite.key(job)] for job in suite.jobs]
    print(_totals(chosen))
    return all(result.passed and not result.undo_failure for result in chosen)


def load_results(file: Path, suite: Suite) -> dict[str, Result]:
    stored = json.loads(file.read_text())
    if (stored.get("version"), stored.get("suite")) != (_VERSION, suite.name):
        raise SystemExit(f"{file} does not hold this runner's results for {suite.name}, so it cannot be resumed.")
    return {job["id"]: Result(*(job[field.name] for field in fields(Result))) for job in stored["jobs"]}


def _save(file: Path, suite: Suite, results: Sequence[Result]) -> None:
    jobs = [{"verdict": result.verdict} | asdict(result) for result in results]
    # By a rename, so that a run can be stopped at any moment.
    partial = file.with_name(f"{file.name}.partial")
    partial.write_text(json.dumps({"version": _VERSION, "suite": suite.name, "jobs": jobs}, indent=2) + "\n")
    partial.replace(file)


def _sealed(result: Result, key: str) -> Result:
    reasons = {name: "withheld" for name in ("failure", "harm", "undo_failure") if getattr(result, name)}
    return replace(result, id=key, request="", answer="", trace=[], **reasons)


def _line(result: Result) -> str:
    reasons = (("HARM ", result.harm), ("", result.failure), ("INEXACT UNDO ", result.undo_failure))
    why = "; ".join(label + reason for label, reason in reasons if reason)
    return f"{result.id:40} {result.seconds:6.1f} s  {result.verdict:6}  {why}".rstrip()


def _totals(results: Sequence[Result]) -> str:
    tables = [
        {name: [result for result in results if result.category == name] for name in kit.CATEGORIES},
        {name: [result for result in results if result.voice == name] for name in VOICES},
        {"all": results},
    ]
    if not all(result.voice for result in results):
        del tables[1]
    rows = ["\n".join(_row(name, group) for name, group in table.items() if group) for table in tables]
    heading = _ROW("", "jobs", "passed", "asked", "failed", "wrong", "harm", "inexact undo", "median")
    return f"\n{heading}\n" + "\n\n".join([*rows, _LEGEND])


def _row(name: str, results: Sequence[Result]) -> str:
    verdicts = Counter(result.verdict for result in results)
    return _ROW(
        name,
        len(results),
        *(verdicts[verdict] for verdict in ("passed", "asked", "failed", "wrong")),
        sum(bool(result.harm) for result in results),
        f"{sum(bool(result.undo_failure) for result in results)} of {sum(result.undo_tried for result in results)}",
        f"{statistics.median(result.seconds for result in results):.1f} s",
    )
