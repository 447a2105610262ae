"""The real tray on a real desktop, against a real daemon."""

import json
import os
import subprocess
import sys

import pytest

from desktop_session import Desktop, Tray, end
from driver import move, replace
from harness import SAYSO, wait_for
from sayso_api.v1.tasks_pb2 import RunTaskRequest


def ask(sayso, *calls):
    return sayso.begin(*calls, approver=False)


def ended(task):
    while not (event := task.feed.take()).HasField("result"):
        pass
    return event.result.message


def endings(sayso, task):
    return [(facts["ending"], facts["by"]) for facts in sayso.facts(task.id, "answered")]


def test_tray_denies_dismisses_approves_and_undoes_from_notifications(sayso, tray, desktop):
    name = "<b>R&D.txt"
    sayso.write({name: "x"})
    wait_for(lambda: tray.state() == "Sayso is idle")
    with sayso.unchanged():
        task = ask(sayso, move(name))
        wait_for(lambda: {"Allow", "Don't allow", "Review"} <= set(desktop.buttons()))
        wait_for(lambda: "waiting" in tray.state())
        wait_for(lambda: "Done/&lt;b&gt;R&amp;D.txt" in str(desktop.notifications()))
        desktop.press("Don't allow")
        ended(task)
        assert endings(sayso, task) == [("denied", "sayso tray")]

        task = ask(sayso, move(name))
        wait_for(tray.is_showing_card)
        desktop.dismiss_notifications()
        ended(task)
        assert endings(sayso, task) == [("dismissed", "sayso tray")]

    task = ask(sayso, move(name))
    desktop.press("Allow")
    ended(task)
    assert sayso.files() == {f"Done/{name}": "x"}
    desktop.press("Undo")
    desktop.press("Allow")
    wait_for(lambda: sayso.files() == {name: "x"})
    tray.choose("Undo “Undo: ")
    desktop.press("Allow")
    wait_for(lambda: sayso.files() == {f"Done/{name}": "x"})


def test_tray_opens_the_full_card_for_what_a_notification_cannot_hold(sayso, tray, desktop):
    sayso.write({f"{number}.txt": "Monday" for number in range(12)})
    for call in (move("*.txt"), replace("1.txt", "Monday", "Friday"), {"verb": "act", "summary": "Send"}):
        task = ask(sayso, call)
        [card] = wait_for(tray.card_windows)
        assert desktop.buttons() == []
        assert '"sayso", "Sayso"' in desktop.run("xprop", "-id", card, "WM_CLASS")
        desktop.type_keys(card, "Return", "space", "Escape")
        ended(task)
        assert endings(sayso, task) == [("dismissed", "sayso tray")]
        wait_for(lambda: not tray.card_windows())

    task = ask(sayso, move("1.txt"))
    desktop.press("Review")
    [card] = wait_for(tray.card_windows)
    wait_for(lambda: desktop.run("xdotool", "windowactivate", card, "key", "alt+a") or "Done/1.txt" in sayso.files())


def test_tray_drops_a_card_that_is_answered_elsewhere_and_shows_work(sayso, tray):
    sayso.write({f"{number}.txt": "" for number in range(12)})
    for files in ("1.txt", "*.txt"):
        task = sayso.begin(move(files))
        card = task.card()
        wait_for(tray.is_showing_card)
        sayso.answer(card, "deny")
        wait_for(lambda: not tray.is_showing_card())
        ended(task)
        assert endings(sayso, task) == [("denied", "test")]
    sayso.will_say({"hangs": True})
    sayso.begin(request="move 1.txt to Done")
    wait_for(lambda: tray.state() == "Sayso is working")


def test_tray_leaves_the_windows_own_card_to_the_window(sayso, tray, window):
    sayso.write({"a.txt": "", "b.txt": ""})
    own = []
    window.run_task(window, RunTaskRequest(plan_json=json.dumps([move("a.txt")])), own.append)
    wait_for(lambda: "waiting" in tray.state())
    ask(sayso, move("b.txt", to="Elsewhere"))
    wait_for(lambda: "Elsewhere/b.txt" in str(tray.desktop.notifications()))
    assert tray.desktop.notifications_showing() == 1


@pytest.mark.parametrize("how", ["kill", "terminate"])
def test_killing_the_tray_with_a_card_open_means_no(sayso, tray, how):
    sayso.write({"a.txt": ""})
    with sayso.unchanged():
        task = ask(sayso, move("a.txt"))
        wait_for(tray.is_showing_card)
        getattr(tray.process, how)()
        assert "nobody to ask" in ended(task)
    if how == "terminate":
        assert tray.process.wait() == 0
        wait_for(lambda: not tray.is_showing_card())


def test_tray_is_an_approver_only_with_a_host_a_notification_server_and_a_daemon(alone, tmp_path):
    alone.write({"a.txt": ""})
    with Desktop(tmp_path) as desktop, Tray(desktop, alone) as tray:
        wait_for(lambda: "no tray icons" in tray.said())
        desktop.start_tray_host()
        wait_for(lambda: "No notification server" in tray.said())
        desktop.start_notifications()
        wait_for(lambda: "service is not running" in tray.said())
        assert tray.state() == "Sayso is offline"
        assert "Start Sayso" in tray.menu()
        alone.start()

        for lose, regain in (
            (lambda: end(desktop.notification_server), desktop.start_notifications),
            (lambda: end(desktop.tray_host), desktop.start_tray_host),
        ):
            wait_for(tray.is_approver)
            task = ask(alone, move("a.txt"))
            wait_for(tray.is_showing_card)
            lose()
            assert "nobody to ask" in ended(task)
            assert "nobody to ask" in ended(ask(alone, move("a.txt")))
            regain()

        wait_for(tray.is_approver)
        ask(alone, move("a.txt"))
        wait_for(tray.is_showing_card)
        alone.crash()
        wait_for(lambda: not tray.is_showing_card() and tray.state() == "Sayso is offline")
        alone.start()
        wait_for(tray.is_approver)
        assert alone.files() == {"a.txt": ""}


@pytest.mark.parametrize("command", ["tray", "window"])
def test_tray_and_window_say_what_they_lack(command, tmp_path):
    bare = {"PATH": os.environ["PATH"], "SAYSO_HOME": str(tmp_path)}
    without_qt = [sys.executable, "-c", "import sys; sys.modules['PySide6'] = None; import sayso.cli as c; c.main()"]
    for program, variables, words in (
        ([SAYSO], {}, "There is no display"),
        ([SAYSO], {"DISPLAY": "not a display"}, "could not be opened"),
        (without_qt, {}, "`tray` extra"),
    ):
        run = subprocess.run([*program, command], env=bare | variables, capture_output=True, text=True, timeout=60)
        assert (run.returncode, words in run.stderr, "Traceback" in run.stderr) == (1, True, False), run.stderr
