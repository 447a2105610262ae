"""The gRPC API as other programs meet it: by reflection, and from one release to the next."""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness import require

ROOT = Path(__file__).parents[2]
TOOLS = f"{Path.home() / '.cache/sayso/tools/bin'}{os.pathsep}{os.environ['PATH']}"


def test_grpcurl_works_through_reflection(sayso):
    require(shutil.which("grpcurl", path=TOOLS), "grpcurl (scripts/editor-tools)")

    def shell(script):
        environment = sayso.environment | {"PATH": TOOLS}
        return subprocess.run(
            ["sh", "-ec", script], env=environment, stdout=subprocess.PIPE, text=True, check=True
        ).stdout

    example = re.search(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1]
    services, brace, status = shell(example).partition("{")
    assert json.loads(brace + status)["pid"] == sayso.process.pid
    declared = re.findall(r"^service (\w+)", "".join(map(Path.read_text, ROOT.glob("proto/**/*.proto"))), re.MULTILINE)
    assert {f"sayso_api.v1.{name}" for name in declared} <= set(services.split())

    sayso.write({"a.txt": "the content"})
    plan = json.dumps([{"verb": "read", "files": ["a.txt"]}])
    task = json.dumps({"workspace": base64.b64encode(bytes(sayso.folder)).decode(), "plan_json": plan})
    events = shell(f"grpcurl -plaintext -d '{task}' unix://{sayso.locations.socket} sayso_api.v1.TaskService/RunTask")
    assert "STATUS_DONE" in events and "the content" in events


@pytest.fixture
def protos(tmp_path):
    return shutil.copytree(ROOT / "proto", tmp_path / "proto", ignore=shutil.ignore_patterns("*.py*", "__pycache__"))


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def check(protos, *flags):
    command = [sys.executable, ROOT / "scripts/released_api.py", "--protos", protos, *flags]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_check_names_every_kind_of_change_to_what_was_released(protos):
    changes = {
        "RunTaskRequest.dry_run": ("bool dry_run = 6;", "bool dry_run = 60;"),
        "RunTaskRequest.approver": ("bool approver = 7;", "uint32 approver = 7;"),
        "RunTaskRequest.client": ("string client = 8;", "string caller = 8;"),
        "ListHistoryRequest.limit": ("uint32 limit = 2;", ""),
        "ListVerbsResponse.verbs": ("repeated Verb verbs = 1;", "Verb verbs = 1;"),
        "ListVerbsResponse.Verb.group": ("string group = 2;", "oneof choice { string group = 2; }"),
        "ListVerbsResponse.Verb.name": ("string name = 1;", 'string name = 1 [json_name = "title"];'),
        "TaskService.RunTask": ("(stream RunTaskResponse)", "(RunTaskResponse)"),
        "TaskService.CancelTask": ("rpc CancelTask(", "rpc StopTask("),
    }
    for old, new in changes.values():
        edit(protos / "sayso_api/v1/tasks.proto", old, new)
    edit(protos / "sayso_api/v1/common.proto", "STATUS_DENIED = 6;", "STATUS_DENIED = 60;")
    released = (protos / "released.txt").read_text()
    verdict = check(protos, "--release")
    named = set(re.findall(r"^sayso_api\.v1\.(\S+)", verdict.stderr, re.MULTILINE))
    assert verdict.returncode == 1 and named == {*changes, "TaskResult.Status.STATUS_DENIED"}
    assert (protos / "released.txt").read_text() == released


def test_additions_pass_and_are_held_from_the_next_release_on(protos):
    added = protos / "sayso_api/v1/added.proto"
    added.write_text('syntax = "proto3"; package sayso_api.v1; message Added { string note = 1; }')
    edit(protos / "sayso_api/v1/tasks.proto", "bool dry_run = 6;", "bool dry_run = 6; bool added = 600;")
    assert check(protos, "--release").returncode == 0
    edit(added, "string note", "bytes note")
    assert "sayso_api.v1.Added.note" in check(protos).stderr
