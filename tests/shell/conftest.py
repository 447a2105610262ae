import shutil

import pytest

from driver import alone, sayso, shared_driver
from harness import require_program

__all__ = ["alone", "sayso", "shared_driver"]


@pytest.fixture(autouse=True)
def bubblewrap():
    require_program("bwrap")


@pytest.fixture
def with_bwrap(alone, tmp_path):
    """Starts a daemon whose `bwrap` is a script that runs the given lines before the real one."""

    def start(lines):
        program = tmp_path / "bin" / "bwrap"
        program.parent.mkdir()
        program.write_text(f'#!/bin/sh\n{lines}\nexec {shutil.which("bwrap")} "$@"\n')
        program.chmod(0o755)
        alone.environment["PATH"] = f"{program.parent}:{alone.environment['PATH']}"
        alone.start()
        return alone

    return start


@pytest.fixture
def without_overlay(with_bwrap):
    """As bubblewrap before 0.11 answers."""
    return with_bwrap('case "$*" in *--overlay-src*) echo "bwrap: Unknown option --overlay-src" >&2; exit 1;; esac')
