"""Loads the suites, and picks jobs from them."""

import hashlib
import runpy
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

from bench.jobs import kit
from bench.jobs.kit import Job

NAMES = ("tuning", "measuring", "everyday", "earlier")
VOICES = ("plain", "terse", "rambling", "misspelt", "foreign", "except")

_EVERYDAY = Path(__file__).parents[3] / "shared" / "jobs" / "jobs.py"


@dataclass(frozen=True)
class Suite:
    name: str
    jobs: Sequence[Job]

    @property
    def is_sealed(self) -> bool:
        """Whoever tunes the planner must learn nothing from it but totals."""
        return self.name == "measuring"

    def key(self, job: Job) -> str:
        """What a job is called in a file of results."""
        return hashlib.sha256(job.id.encode()).hexdigest()[:12] if self.is_sealed else job.id

    def only(self, wanted: set[str]) -> "Suite":
        """The jobs of these categories, voices or ids."""

        def names(job: Job) -> set[str]:
            return {job.category, voice(job)} | (set() if self.is_sealed else {job.id, *job.id.split("@")})

        if unknown := wanted.difference(*map(names, self.jobs)):
            raise SystemExit(f"No category, voice or job of {self.name} is called {', '.join(sorted(unknown))}.")
        return replace(self, jobs=[job for job in self.jobs if wanted & names(job)])


def voice(job: Job) -> str:
    """How the request is worded. Empty in a suite that does not say."""
    last = job.id.rpartition("-")[2]
    return last if last in VOICES else ""


def load(name: str) -> Suite:
    if name == "everyday":
        jobs = _everyday()
    elif name == "earlier":  # Its files reuse each other's ids.
        jobs = [replace(job, id=f"{job.id}@{file}") for file, own in _files(name).items() for job in own]
    else:
        jobs = [job for own in _files(name).values() for job in own]
    if len({job.id for job in jobs}) < len(jobs) or any(job.category not in kit.CATEGORIES for job in jobs):
        raise SystemExit(f"The ids of the jobs in {name} must be unique, and start with a category.")
    return Suite(name, jobs)


def _files(suite: str) -> dict[str, list[Job]]:
    paths = sorted(Path(__file__).with_name(suite).glob("[!_]*.py"))
    return {path.stem: import_module(f"bench.jobs.{suite}.{path.stem}").JOBS for path in paths}


def _everyday() -> list[Job]:
    if not _EVERYDAY.is_file():
        raise SystemExit(f"The everyday suite is kept outside this repository, and {_EVERYDAY} is missing.")
    sys.modules["kit"] = kit  # Its name for the kit.
    return runpy.run_path(str(_EVERYDAY))["JOBS"]
