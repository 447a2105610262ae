import json
import re

import pytest

from harness import Daemon


@pytest.mark.parametrize("arguments", [["status"], ["status", "--json"], ["do", "--yes", "--folder", ".", "--", "hi"]])
def test_the_commonest_commands_import_nothing_that_they_do_not_need(daemon, arguments):
    daemon.will_say("help()")
    daemon.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    ran = daemon.sayso(*arguments)
    imported = set(re.findall(r"\| +(\w+)$", ran.stderr, re.MULTILINE))
    assert ran.stdout and "grpc" in imported
    assert not {"typer", "rich", "prompt_toolkit", "pydantic", "saysod"} & imported


def test_a_request_means_the_same_however_its_options_are_written(daemon):
    daemon.write({"Inner/a.pdf": "a"})
    daemon.will_say('move(kind="pdf", to="Archive")')
    words = ["move", "the", "PDFs"], ["to", "Archive"]
    plain = daemon.sayso("do", *words[0], "--dry-run", "--folder", "Inner", "--json", "--", *words[1])
    through_typer = daemon.sayso("do", *words[0], "--dry-run", "--folder=Inner", "--json", "--", *words[1])
    first, second = (json.loads(ran.stdout) | {"task_id": ""} for ran in (plain, through_typer))
    assert first == second and first["status"] == "previewed"


@pytest.mark.parametrize("mistake", [[" "], ["hi", "--ye"], ["hi", "--folder"], ["hi", "--folder", "Missing"]])
def test_a_mistake_in_a_request_is_still_explained(tmp_path, mistake):
    ran = Daemon(tmp_path).sayso("do", *mistake)
    assert (ran.returncode, "Error" in ran.stderr) == (2, True)
