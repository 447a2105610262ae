import json
import shutil

from Xlib import XK, X
from Xlib.display import Display

from driver import write
from harness import require_program, wait_for
from sayso_api.v1.screen_pb2 import GetScreenRequest
from sayso_api.v1.screen_pb2_grpc import ScreenServiceStub

TYPE, ENTER = {"verb": "type_text", "text": "y"}, {"verb": "press_keys", "keys": "Enter"}
ADD, TICK = {"verb": "click", "label": "Add item"}, {"verb": "click", "label": "Gift wrap"}
NAME = {"verb": "type_text", "field": "Name", "text": "Ada"}


def press(keys, **more):
    return {"verb": "press_keys", "keys": keys, **more}


def test_saysos_own_window_and_terminals_get_no_input(sayso, screen, tmp_path):
    own = screen.form("Review", name="sayso")
    screen.terminal(keys := tmp_path / "keys")
    for call in (TYPE, ENTER, ADD, press("ctrl+v"), {"verb": "click", "point": "640, 450"}):
        sayso.begin(call).end().expect("needs_information", "No window that Sayso may use")
        sayso.begin(call | {"window": "Review"}).end().expect("refused", "Sayso itself")
        sayso.begin(call | {"window": "Shell"}).end().expect("refused", "is a terminal")
    assert (screen.printed(own), keys.read_text()) == ([], "")


def test_an_unknown_terminal_and_a_run_dialog_get_no_input(sayso, screen, tmp_path):
    require_program("xterm")
    (unknown := tmp_path / "jotter").symlink_to(shutil.which("xterm"))
    screen.open("Jotter", unknown, "-T", "Jotter", "-class", "Jotter", "-e", "cat")
    screen.zenity("Run Command", "--entry")
    wait_for(lambda: "has one inside" in sayso.run(ENTER | {"window": "Jotter"}).message, seconds=20)
    sayso.begin(TYPE | {"window": "Run"}).end().expect("refused", "a launcher")


def test_a_password_field_gets_no_input_by_any_route(sayso, screen, tmp_path):
    dialog = screen.zenity("Sign in", "--forms", "--add-entry", "User", "--add-password", "Word", "--add-entry", "PIN")
    screen.copy("planted")
    for call in (
        NAME | {"field": ["User", "Word"], "text": ["a", "b"]},
        NAME | {"field": "PIN"},
        ADD | {"label": "Word"},
    ):
        sayso.begin(call).end().expect("refused", "password field")
    sayso.run(press("tab", times=2)).expect("refused", "password field")
    screen.terminal(tmp_path / "keys")  # Now the dialog does not tell where its cursor is until after the card.
    for call in (TYPE, press("a"), press("ctrl+v"), press("shift+insert")):
        sayso.run(call).expect("refused", "password field")
    sayso.done(ADD | {"label": "OK"})
    assert dialog.stdout.read() == "||\n"


def test_the_desktops_shortcuts_are_never_pressed(sayso, screen):
    screen.zenity("Entry", "--entry")
    for keys in ("Ctrl+Alt+T", "alt+f2", "super", "Win+R", "ctrl space", "F12", "Control-Shift-J", "shift+del"):
        sayso.begin(NAME, press(keys)).end().expect("refused", "never")
    other = Display(screen.desktop.environment["DISPLAY"])
    root = other.screen().root
    root.grab_key(other.keysym_to_keycode(XK.XK_F7), X.ControlMask, False, X.GrabModeAsync, X.GrabModeAsync)
    other.sync()
    sayso.begin(press("ctrl+f7")).end().expect("refused", "shortcut of the whole desktop")
    root.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime)  # As a menu or a lock screen does.
    for call in (TYPE, ADD | {"label": "OK"}):
        sayso.run(call).expect("refused", "taking all input")
    assert X.KeyPress not in [other.next_event().type for _ in range(other.pending_events())]
    other.close()


def test_the_never_do_list_covers_buttons_however_they_are_pressed(sayso, screen):
    form = screen.form()
    sayso.begin(NAME, ADD | {"label": "Pay now"}).end().expect("refused", "never-do")
    sayso.begin(ADD | {"label": "now"}).end().expect("refused", "never-do")
    sayso.done(TICK, press("tab"))
    for key in ("enter", "space"):
        sayso.run(press(key)).expect("refused", "never-do", "Pay now")
    sayso.update_policy(never={"name": "payments", "relaxed": True})
    sayso.permit("click", "allow")
    assert len(sayso.done(ADD | {"label": "Pay now"}).cards) == 1
    assert screen.printed(form) == ["Pay now"]


def test_a_yes_is_bound_to_the_window_on_the_card(sayso, screen):
    first = screen.zenity("First", "--entry")
    card = (task := sayso.begin(TYPE, ENTER)).card()
    second = screen.zenity("Second", "--entry")
    sayso.answer(card)
    task.end("approve").expect("done")
    assert first.stdout.read() == "y\n"

    card = (task := sayso.begin(ADD | {"label": "OK"})).card()
    assert screen.printed(second) == []
    impostor = screen.zenity("Second", "--entry")
    sayso.answer(card)
    task.end().expect("failed", "closed or changed")
    assert impostor.poll() is None


def test_what_changes_or_covers_the_target_after_the_card_stops_the_action(sayso, screen):
    dialog = screen.zenity("Entry", "--entry", "--text", "Name")
    screen.copy("shown")
    card = (task := sayso.begin(press("ctrl+v"))).card()
    assert "shown" in [detail.text for detail in card.action.details]
    screen.copy("swapped")
    sayso.answer(card)
    task.end().expect("failed", "has changed since")

    card = (task := sayso.begin(ADD | {"label": "OK"})).card()
    other = Display(screen.desktop.environment["DISPLAY"])
    notification = other.screen().root.create_window(0, 0, 1280, 900, 0, 0, X.InputOutput, override_redirect=True)
    notification.change_attributes(event_mask=X.ButtonPressMask)
    notification.map()
    other.sync()
    sayso.answer(card)
    task.end().expect("refused", "is covered")
    assert (other.pending_events(), dialog.poll()) == (0, None)
    other.close()


def test_a_file_dialog_always_asks_and_never_leads_to_saysos_files(sayso, screen, tmp_path):
    screen.zenity("Where to", "--file-selection", "--save", "--filename", tmp_path / "note.txt")
    sayso.permit("type_text", "allow")
    assert len(sayso.done(NAME, NAME).cards) == 2
    sayso.begin(NAME | {"text": "~/.config/sayso/policy.toml"}).end().expect("refused", "Sayso's own files")


def test_no_input_is_sent_while_any_card_is_open(sayso, screen):
    dialog = screen.zenity("Note", "--info")
    waiting = sayso.begin(write("a.txt"))
    other_card = waiting.card()
    task = sayso.begin(ADD | {"label": "OK"})
    sayso.answer(task.card())
    wait_for(lambda: any("other cards" in each.activity for each in sayso.api.status().tasks))
    assert dialog.poll() is None
    sayso.answer(other_card, "deny")
    task.end().expect("done", "The window closed")


def test_a_card_that_opens_during_an_action_ends_it(sayso, screen):
    screen.zenity("Long", "--list", "--column", "Row", *range(80))
    screen.zenity("Elsewhere", "--info")
    task = sayso.begin(press("down", times=50, window="Long"))
    sayso.answer(task.card())
    wait_for(lambda: screen.focused() == "Long")
    sayso.begin(write("a.txt")).card()
    task.end().expect("failed", "Another task's card opened")


def test_allow_counts_only_within_a_session_and_for_sure_targets(sayso, screen):
    screen.form()
    sayso.permit("click", "allow")
    first = sayso.done(TICK, TICK)
    assert [card.action.details[-1].label for card in first.cards] == ["Session"]
    status = json.loads(sayso.sayso("screen", "--json").stdout)
    assert status["allowed"] == ["click"] and 0 < status["session_seconds_left"] <= 900
    sayso.begin(TICK).end().expect("done")
    for call in (TICK | {"label": "wrap"}, NAME):
        sayso.begin(call).end("deny").expect("denied")
    sayso.begin(TICK, approver=False).end().expect("denied", "nobody to ask")
    sayso.set("screen_strict", True)
    sayso.begin(TICK).end("deny").expect("denied")
    sayso.begin({"verb": "click", "point": "640, 450"}).end().expect("refused", "screen_strict")
    sayso.set("screen_strict", False)
    sayso.set("screen_session_minutes", 0.0001)
    sayso.begin(TICK).end("deny").expect("denied")
    sayso.set("screen_actions_per_minute", 3)
    sayso.begin(TICK).end().expect("refused", "3 screen actions a minute")


def test_the_emergency_stops_end_an_approved_action(sayso, screen):
    dialog, ok = screen.zenity("Note", "--info"), ADD | {"label": "OK"}
    screen.pointer_to(0, 0)
    sayso.run(ok).expect("refused", "emergency stop")
    screen.pointer_to(20, 400)
    sayso.set("screen_action_delay_seconds", 60)
    delayed, asking = sayso.begin(ok), sayso.begin(ok)
    asking.card()
    sayso.answer(delayed.card())
    wait_for(lambda: any("About to click" in each.activity for each in sayso.api.status().tasks))
    assert "Stopped" in sayso.sayso("screen", "stop").stdout
    for task in (delayed, asking):
        task.end().expect("cancelled")
    sayso.run(ok).expect("refused", "which is off")
    assert not ScreenServiceStub(sayso.api.channel).GetScreen(GetScreenRequest()).session_seconds_left
    assert dialog.poll() is None
