"""What a release stored, and what was written against it, works with today's code."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from release import RELEASES, WORKSPACE, flags_in, printed, with_workspace_at_its_path

from driver import alone
from harness import require_program
from saysod.verbs.plans import as_calls, parse_plan

__all__ = ["alone"]

each_release = pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)


def as_far_as(now, then):
    """Today's answer, without the keys and the later items that a release did not give."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_far_as(now[key], value) for key, value in then.items() if key in now}
    if isinstance(then, list) and isinstance(now, list):
        return [as_far_as(*pair) for pair in zip(now, then, strict=False)]
    return now


@each_release
def test_its_state_opens_whole_and_its_tasks_can_be_undone(release, alone, tmp_path):
    require_program("bwrap")
    shutil.copytree(release / "home", alone.home, dirs_exist_ok=True)
    papers = shutil.copytree(release / "papers", tmp_path / "papers", symlinks=True)
    (papers / "Inbox").mkdir(exist_ok=True)  # Git keeps no empty folder.
    alone.start(*with_workspace_at_its_path(papers))
    alone.folder = Path(WORKSPACE)
    answers = json.loads((release / "answers.json").read_text())
    del answers["mcp list garden"][0]["state"]  # Whether it is connected just now.
    for command, answer in answers.items():
        assert as_far_as(printed(alone, *command.split()), answer) == answer, command
    for task in answers["history --all"]:
        if task["undoable"] and not task["summary"].startswith("Undo"):
            alone.take_back(task["task_id"]).expect("done")
    assert (papers / "notes.txt").read_text() == "Monday\n"
    assert (papers / "old.txt").read_text() == "Out of date\n"
    assert not alone.verdict().problems


@each_release
def test_its_plan_files_mean_the_same(release):
    for line in (release / "calls.jsonl").read_text().splitlines():
        assert as_calls(parse_plan(f"[{line}]", 1)) == [json.loads(line)]


@each_release
def test_its_commands_and_flags_are_still_there(release):
    today = flags_in(Path(__file__).parents[2])
    for command, flags in json.loads((release / "flags.json").read_text()).items():
        assert set(flags.split()) <= set(today[command].split()), command


def test_a_program_written_against_the_first_release_runs(alone):
    alone.start()
    program = Path(__file__).with_name("client_program.py")
    subprocess.run([sys.executable, program], cwd=alone.folder, env=alone.environment, check=True, timeout=120)
