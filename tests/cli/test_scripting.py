"""What a script can rely on: streams, exit statuses and JSON."""

import json
import os
import subprocess

from harness import SAYSO


def test_the_receipt_goes_to_stdout_and_the_card_to_stderr(daemon, archiving):
    run = daemon.sayso("apply", "--yes", archiving)
    assert run.returncode == 0
    assert run.stdout.startswith("Made 1 folder and moved 3 files.") and "╭" not in run.stdout
    assert "Proposed changes" in run.stderr and "\x1b" not in run.stderr


def test_each_ending_has_its_exit_status(daemon, archiving):
    before = daemon.snapshot()
    assert daemon.sayso("apply", "--dry-run", archiving).returncode == 0
    assert daemon.apply({"verb": "trash", "files": ["absent.txt"]}).returncode == 1
    assert daemon.undo().returncode == 1
    for wrong in (["apply", "absent.json"], ["do", " "], ["do", "\udcff"], ["--folder", ".", "undo"]):
        run = daemon.sayso(*wrong)
        assert (run.returncode, run.stdout) == (2, "") and "Traceback" not in run.stderr
    assert daemon.sayso("apply", archiving).returncode == 3
    assert daemon.apply({"verb": "move", "files": ["a.pdf"], "to": "../Elsewhere"}).returncode == 3
    assert daemon.snapshot() == before


def test_json_holds_every_change_and_its_plan_can_be_applied_from_stdin(daemon):
    names = [f"{number}.txt" for number in range(700)] + ["\udcff\n.txt"]
    daemon.write(dict.fromkeys(names, ""))
    run = daemon.apply({"verb": "move", "files": ["*.txt"], "to": "All"}, flags=["--dry-run", "--json"])
    preview = json.loads(run.stdout)
    assert run.stdout.isascii() and (preview["status"], preview["undoable"]) == ("previewed", False)
    moves = {change["before"]: change["after"] for change in preview["card"]["changes"] if change["kind"] == "move"}
    assert moves == {name: f"All/{name}" for name in names}

    command = [SAYSO, "apply", "--folder", daemon.folder, "--yes", "--json", "-"]
    plan = json.dumps(preview["plan"]).encode("utf-8-sig")
    done = json.loads(subprocess.run(command, input=plan, env=daemon.environment, capture_output=True).stdout)
    assert (done["status"], done["undoable"]) == ("done", True)
    assert sorted(os.listdir(daemon.folder / "All")) == sorted(names)
    assert [task["task_id"] for task in json.loads(daemon.sayso("history", "--json").stdout)] == [done["task_id"]]


def test_read_prints_a_long_document_whole_and_unspoilt(daemon):
    text = "Donau\xaddampf\xadschiff \u200fשלום\n\n" + "word " * 10_000 + "end\n"
    daemon.write({"papers/[draft] *.txt": text.encode("utf-8-sig"), "papers/d other.txt": "other"})
    assert daemon.sayso("read", "papers/[draft] *.txt").stdout == text
    for name in ("d other.txt", "papers/d other.txt", daemon.folder / "papers/d other.txt"):
        assert daemon.sayso("read", "--folder", "papers", name).stdout == "other\n"


def test_read_names_what_it_cannot_or_may_not_read(daemon):
    daemon.write({"private.txt": "secret", "public/note.txt": ""})
    (daemon.folder / "public/link.txt").symlink_to(daemon.folder / "private.txt")
    for name in ("../private.txt", "private.txt", "link.txt"):
        run = daemon.sayso("read", "--folder", "public", name)
        assert run.returncode == 3 and "secret" not in run.stdout
    run = daemon.sayso("read", "absent.pdf")
    assert run.returncode == 1 and "absent.pdf" in run.stdout
