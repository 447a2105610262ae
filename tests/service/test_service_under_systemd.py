"""The unit, run by a real systemd."""

import json
from pathlib import Path

from driver import write
from harness import wait_for
from sayso import launcher

COMMAND = {"verb": "run", "command": "python3 -c 'print(6 * 7)' > answer.txt"}


def test_the_service_takes_over_starts_at_each_login_and_leaves_no_trace(session):
    assert session.sayso("daemon", "start").returncode == 0
    stray = session.daemon_pid()
    installed = session.service("install")
    assert installed["state"] == "active" and stray != installed["pid"] == session.daemon_pid()
    assert session.systemctl("is-enabled", "saysod") == "enabled"

    session.inside("systemctl", "restart", "user@0.service")
    wait_for(lambda: launcher.is_listening(session.locations))
    assert installed["pid"] != session.service()["pid"] == session.daemon_pid()

    removed = session.service("uninstall")
    assert (removed["installed"], removed["state"], session.unit("LoadState")) == (False, "inactive", "not-found")
    assert not launcher.is_alive(session.locations)
    assert not [path for path in Path(session.login["HOME"]).rglob("*") if not path.is_dir()]


def test_the_service_leaves_a_busy_daemon_alone(session):
    session.sayso("daemon", "start")
    stray = session.daemon_pid()
    task = session.begin(write("kept.txt"))
    card = task.card()
    run = session.sayso("service", "install")
    assert "busy" in run.stderr and "outside the service" in run.stdout and session.api.status().pid == stray
    session.answer(card)
    task.end().expect("done")


def test_the_service_comes_back_after_a_crash_which_the_journal_shows(session):
    crashed = session.service("install")["pid"]
    session.daemon_pid()
    with session.unchanged():
        task = session.begin(write("crash.txt"))
        task.card()
        session.inside("sh", "-c", f"kill -SEGV {crashed}")
        wait_for(lambda: session.unit("NRestarts") == "1" and launcher.is_listening(session.locations))
    assert crashed != session.daemon_pid() == session.service()["pid"]
    assert session.facts(task.id, "finished") == [{"status": "denied", "ending": "restart"}]
    assert "Segmentation fault" in session.journal()


def test_the_service_stops_cleanly_with_a_card_open(session):
    pid = session.service("install")["pid"]
    session.daemon_pid()
    with session.unchanged():
        task = session.begin(write("letter.docx"))  # A child process renders it.
        task.card()
        session.systemctl("stop", "saysod")
        assert task.end().status in ("denied", "cancelled")
    assert (session.unit("Result"), session.unit("ActiveState")) == ("success", "inactive")
    assert not session.locations.socket.exists()
    assert not [each for each in session.first.children(recursive=True) if "python" in each.name()]
    wait_for(lambda: "Stopped." in session.journal().splitlines())
    entries = map(json.loads, session.journal("--output=json").splitlines())
    said = [(each["PRIORITY"], each["MESSAGE"]) for each in entries if each.get("_PID") == str(pid)]
    assert said == [("6", f"Starting, with the state in {session.locations.state}."), ("6", "Stopped.")]


def test_a_client_starts_the_service_but_not_for_another_home(session):
    session.service("install")
    session.sayso("daemon", "stop")
    wait_for(lambda: session.unit("ActiveState") == "inactive")
    elsewhere = {"SAYSO_HOME": str(session.base / "other")}
    assert session.sayso("daemon", "start", **elsewhere).returncode == 0
    session.sayso("daemon", "stop", **elsewhere)
    assert session.unit("ActiveState") == "inactive"
    assert session.sayso("daemon", "start").returncode == 0
    assert session.daemon_pid() == session.service()["pid"]


def test_a_broken_service_is_reported_and_clients_do_without_it(session):
    unit = Path(session.service("install")["unit"])
    override = unit.with_name("saysod.service.d") / "broken.conf"
    override.parent.mkdir(exist_ok=True)
    override.write_text("[Service]\nExecStart=\nExecStart=false\n")
    run = session.sayso("service", "install")
    assert run.returncode == 1 and "journalctl --user -u saysod" in run.stderr
    assert session.sayso("daemon", "start").returncode == 0
    assert session.daemon_pid() != session.service()["pid"]
    override.unlink()


def test_the_shell_works_in_the_hardened_service_and_would_not_in_a_stricter_one(session):
    installed = session.service("install")
    status = session.inside("cat", f"/proc/{session.daemon_pid()}/status").stdout
    assert {"NoNewPrivs:\t1", "Seccomp:\t2", "CapEff:\t" + "0" * 16} <= set(status.splitlines())
    with session.unchanged():
        session.done(COMMAND)
        assert session.files()["answer.txt"] == "42\n"
        session.take_back().expect("done")

    override = Path(installed["unit"]).with_name("saysod.service.d") / "stricter.conf"
    override.parent.mkdir(exist_ok=True)
    override.write_text("[Service]\nRestrictNamespaces=yes\n")
    session.service("install")
    override.unlink()
    session.daemon_pid()
    session.run(COMMAND).expect("refused", "The shell is off")
