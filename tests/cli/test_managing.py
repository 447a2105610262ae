"""The commands that look after Sayso itself."""

import json

import pytest


@pytest.fixture
def as_json(daemon):
    return lambda *arguments: json.loads(daemon.sayso(*arguments, "--json").stdout)


def test_a_grant_opens_a_folder_until_it_is_taken_back(daemon, tmp_path):
    daemon.write({"a.txt": "a"})
    (other := tmp_path / "other").mkdir()
    copy = {"verb": "copy", "files": ["a.txt"], "to": str(other)}
    daemon.sayso("grant", "--read-only", "../other")
    assert "sayso grant" in daemon.apply(copy).stdout
    daemon.sayso("grant", other)
    assert daemon.apply(copy).returncode == 0 and (other / "a.txt").exists()
    daemon.sayso("grant", "--remove", other)
    assert daemon.apply(copy).returncode == 3


def test_taking_back_a_grant_never_lifts_a_block(daemon, as_json):
    daemon.write({"Private/diary.txt": "dear diary"})
    assert as_json("policy", "block", "Private")["paths"] == [
        {"path": str(daemon.folder / "Private"), "access": "blocked"}
    ]
    assert daemon.sayso("grant", "--remove", "Private").returncode == 1
    assert daemon.sayso("read", "Private/diary.txt").returncode == 3
    assert as_json("policy", "unblock", "Private")["paths"] == []


def test_deny_allow_and_revoke_all_take_effect(daemon, terminal, archiving, as_json):
    daemon.sayso("policy", "deny", "move")
    assert daemon.sayso("apply", "--yes", archiving).returncode == 3
    daemon.sayso("policy", "allow", "move")
    screen, status = terminal("apply", archiving).end()
    assert status == 0 and "Apply?" not in screen and "To undo" in screen
    assert {"name": "move", "group": "files", "permission": "ask"} in as_json("policy", "revoke-all")["verbs"]
    assert daemon.sayso("policy", "allow", "teleport").returncode == 2


def test_a_setting_is_checked_kept_and_restored(daemon, as_json):
    assert as_json("config", "set", "undo_days", "7")["value"] == 7
    refused = daemon.sayso("config", "set", "undo_days", "-1")
    assert refused.returncode == 2 and "undo_days" in refused.stderr
    assert daemon.sayso("config", "get", "undo_days").stdout == "7\n"
    restored = as_json("config", "unset", "undo_days")
    assert restored["value"] == restored["default"] != 7


def test_the_log_can_be_read_forgotten_and_verified(daemon, as_json):
    assert daemon.sayso("log").stdout == "The ledger is empty.\n"
    task = json.loads(daemon.apply({"verb": "make_folder", "path": "Surprise"}, flags=["-y", "--json"]).stdout)
    assert "Surprise" in daemon.sayso("log", "--task", task["task_id"], "--json").stdout
    daemon.sayso("log", "forget", task["task_id"])
    assert "Surprise" not in json.dumps(as_json("log"))
    assert as_json("log", "verify")["intact"]


def test_doctor_and_models_tell_a_new_user_what_is_missing(daemon, as_json, tmp_path):
    daemon.sayso("daemon", "stop")
    daemon.environment["SAYSO_MODELS"] = str(tmp_path / "no models")
    assert not as_json("status")["running"]
    doctor = daemon.sayso("doctor")
    assert doctor.returncode == 1 and "sayso models pull" in doctor.stdout
    assert as_json("status")["running"]
    models = as_json("models")["models"]
    assert sum(model["recommended"] for model in models) == 1 and not any(model["installed"] for model in models)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("sayso po", "policy"), ("sayso policy allow rena", "rename"), ("sayso config get undo_", "undo_days")],
)
def test_tab_completes_commands_and_names(daemon, typed, offered):
    daemon.environment |= {"_SAYSO_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert daemon.sayso().stdout.split() == [offered]
