"""The verbs that only look: git and system_info."""

import os
import platform
import subprocess

import psutil
import pytest

from harness import require_program
from saysod.wording import size_in_words


@pytest.fixture
def git(sayso):
    require_program("git")

    def call(*arguments):
        author = ["-c", "user.name=Tester", "-c", "user.email=tester@example.org"]
        environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
        subprocess.run(["git", *author, *arguments], cwd=sayso.folder, env=environment, check=True, capture_output=True)

    sayso.write({"a.txt": "old\n", "secret.txt": "classified\n"})
    call("init", "--initial-branch=trunk")
    call("add", ".")
    call("commit", "--message=Begin the work")
    return call


def show(sayso, what):
    with sayso.unchanged():
        return sayso.begin({"verb": "git", "show": what}).end().expect("done").message


def test_status_log_and_diff_need_no_card(sayso, git):
    assert "No tracked file has changed" in show(sayso, "diff")
    sayso.write({"a.txt": "new\n", "b.txt": "b"})
    git("add", "a.txt")
    assert all(words in show(sayso, "status") for words in ("On branch trunk", "modified:   a.txt", "b.txt"))
    assert "Tester: Begin the work" in show(sayso, "log")
    assert "-old\n+new" in show(sayso, "diff")


def test_a_blocked_file_does_not_show_as_deleted(sayso, git):
    sayso.rule("secret.txt", "blocked")
    sayso.write({"a.txt": "new\n"})
    shown = show(sayso, "diff") + show(sayso, "status")
    assert ("+new" in shown, "classified" in shown, "secret" in shown) == (True, False, False)


def test_what_a_repositorys_settings_run_stays_in_the_sandbox(sayso, git, tmp_path):
    git("config", "filter.own.clean", f"touch inside {tmp_path}/outside; tr a-z A-Z")
    sayso.write({".gitattributes": "a.txt filter=own", "a.txt": "filtered\n"})
    assert "+FILTERED" in show(sayso, "diff")
    assert not (tmp_path / "outside").exists()


def test_a_folder_that_is_no_repository(sayso):
    sayso.run({"verb": "git"}).expect("failed", "not the top folder of a Git repository")


def test_system_information_is_the_machines_own(sayso):
    facts = {
        "disk": size_in_words(psutil.disk_usage(str(sayso.folder)).total),
        "memory": size_in_words(psutil.virtual_memory().total),
        "processor": f"{os.cpu_count()} thread",
    }
    for topic, fact in facts.items():
        assert "\n" not in sayso.done({"verb": "system_info", "topic": topic}).expect("done", fact).message
    sayso.done({"verb": "system_info"}).expect("done", platform.release(), *facts.values())
