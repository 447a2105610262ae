import io
from urllib.parse import quote

import pytest
from PIL import Image

from harness import Daemon, wait_for
from sayso_api.v1.policy_pb2 import UpdatePolicyRequest

ANY_SCRIPT = "héß 日本 <>|@_ Привет مرحبا 😀"
FORM = ("--forms", "--add-entry", "Full name", "--add-entry", "City", "--add-entry", "E-mail")


def click(label, **more):
    return {"verb": "click", "label": label, **more}


def fill(**fields):
    return {"verb": "type_text", "field": list(fields), "text": list(fields.values())}


def press(keys, **more):
    return {"verb": "press_keys", "keys": keys, **more}


def test_a_form_behind_the_terminal_is_filled_in_with_two_cards(sayso, screen, tmp_path):
    dialog = screen.zenity("Guest", *FORM)
    screen.terminal(keys := tmp_path / "keys", "-bg", "blue")
    task = sayso.begin(fill(name="Ada", city=ANY_SCRIPT, email="a@example.org"), click("the OK button"))
    card = task.card()
    assert card.action.summary == 'Fill in 3 fields in "Guest" (Zenity)'
    assert ("City", ANY_SCRIPT) in [(detail.label, detail.text) for detail in card.action.details]
    picture = Image.open(io.BytesIO(card.action.picture_png))
    assert (0xE1, 0x1D, 0x48) in [colour for _, colour in picture.getcolors(2**20)]
    assert picture.getpixel((picture.width // 2, picture.height // 2)) != (0, 0, 255)
    sayso.answer(card)
    card = task.card()
    wait_for(lambda: screen.focused() == "Shell")  # Where the user is about to type the next answer.
    sayso.answer(card)
    task.end().expect("done", "read back", "The window closed")
    assert dialog.stdout.read() == f"Ada|{ANY_SCRIPT}|a@example.org\n"
    assert keys.read_text() == ""


def test_text_typed_at_the_cursor_arrives_exactly_and_the_clipboard_is_kept(sayso, screen, tmp_path):
    dialog = screen.zenity("Entry", "--entry")
    screen.terminal(keys := tmp_path / "keys")
    sayso.done({"verb": "write_clipboard", "text": "kept ✓"})
    sayso.run({"verb": "type_text", "text": "two\nlines"}).expect("needs_information", "takes only one")
    sayso.done({"verb": "type_text", "text": f"{ANY_SCRIPT}ab"}, press("Backspace", times=2), press("return"))
    assert dialog.stdout.read() == f"{ANY_SCRIPT}\n"
    assert (screen.clipboard(), keys.read_text()) == ("kept ✓", "")


def test_done_comes_from_reading_the_window_back(sayso, screen):
    form = screen.form()
    sayso.run(fill(postcode="123456")).expect("failed", 'holds "1234" and not "123456"')
    ended = sayso.done(fill(postcode="99", notes="one\n\ttwo"))
    assert "1234" in [detail.text for detail in ended.cards[0].action.details]
    ticks = [click("gift wrap", way=way) for way in ("tick", "tick", "untick")]
    sayso.run(*ticks).expect("done", "is now ticked", "was ticked already", "is now unticked")
    sayso.run(click("Add item")).expect("done", 'It now shows "Thanks"')
    sayso.run(click("Add note")).expect("done", "The cursor is now on")
    sayso.run({"verb": "move_pointer", "label": "Pay now"}).expect("done", "The pointer is at")
    x, y = (part.split(":")[1] for part in screen.desktop.run("xdotool", "getmouselocation").split()[:2])
    sayso.run({"verb": "click", "point": f"{x}, {y}"}).expect("refused", "never-do")
    assert screen.printed(form) == ["Add item", "Add note"]


def test_what_is_unclear_or_malformed_is_told_before_any_card(sayso, screen):
    form = screen.form()
    for call, status, words in [
        (click("Add"), "needs_information", 'Which do you mean in "Order" (shop): the button "Add item"'),
        (click("Finish"), "failed", "greyed out"),
        (click("Add item", way="tick"), "needs_information", "not a check box"),
        (fill(colour="red"), "needs_information", 'It has "Name", "Postcode" and "Notes"'),
        (fill(name="a", Name="b"), "needs_information", "the same field"),
        (fill(name="a\x1b[A"), "failed", "U+001B"),
        (fill(name="x" * 20_001), "failed", "at most 20000"),
        ({"verb": "type_text", "field": ["a", "b"], "text": "c"}, "failed", "one text for each field"),
        ({"verb": "click"}, "failed", "a label or a point"),
        ({"verb": "click", "point": "middle"}, "needs_information", "two whole numbers"),
        ({"verb": "click", "point": "9000, 9000"}, "needs_information", "is not in"),
        (press("any key"), "needs_information", "Which key"),
    ]:
        sayso.begin(call).end().expect(status, words)
    sayso.begin(click("Add item"), dry_run=True).end().expect("previewed", 'Click the button "Add item"')
    sayso.begin(click("Add item")).end("deny").expect("denied")
    assert screen.printed(form) == []


def test_a_closed_menus_item_is_chosen_by_name_in_a_real_editor(sayso, screen, tmp_path):
    (note := tmp_path / "note.txt").write_text("")
    screen.open("note.txt", "mousepad", "--disable-server", note)
    sayso.done({"verb": "type_text", "text": f"{ANY_SCRIPT}\nsecond line", "window": "Mousepad"}, click("Save"))
    wait_for(lambda: note.read_text() == f"{ANY_SCRIPT}\nsecond line")


def test_a_form_in_a_browser_is_filled_in(sayso, screen, tmp_path):
    (page := tmp_path / "form.html").write_text(
        """<title>Signup</title><form onsubmit="document.title = encodeURIComponent(n.value) + c.checked; return false">
        <label>Name <input id=n value=old></label> <label>Secret <input type=password></label>
        <label><input id=c type=checkbox> Newsletter</label> <button>Send</button></form>"""
    )
    offline = ("--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND")
    options = ("--no-sandbox", "--no-first-run", "--disable-gpu", f"--user-data-dir={tmp_path}/profile", *offline)
    screen.open("Signup", "chromium", *options, page, ACCESSIBILITY_ENABLED="1")
    wait_for(lambda: "[password field] Secret" in sayso.run({"verb": "read_screen"}).message)
    sayso.done(fill(name=ANY_SCRIPT), click("Newsletter", way="tick"), click("Send"))
    wait_for(lambda: screen.focused().startswith(f"{quote(ANY_SCRIPT)}true"))


def test_a_click_lands_on_a_scaled_display(sayso, screen):
    dialog = screen.zenity("Large", "--question", "--text", "Well?", GDK_SCALE="2")
    sayso.done(click("Yes"))
    assert dialog.wait(30) == 0


def test_applications_open_from_the_menu_and_terminals_do_not(sayso, screen):
    for name in ("XTerm", "terminal", "Top", "Assistant", "sayso"):
        sayso.begin({"verb": "open_app", "app": name}).end().expect("refused", "never opens")
    sayso.begin({"verb": "open_app", "app": "/bin/sleep 5"}).end().expect("needs_information", "No application")
    sayso.run({"verb": "open_app", "app": "Broken"}).expect("failed", "exit status 1")
    ended = sayso.run({"verb": "open_app", "app": "begrüßer"}, fill(greeting="Hi"), click("Cancel"))
    ended.expect("done", 'Opened "Hello"', "Greeting: Hi", "The window closed")


def test_a_plan_that_is_rehearsed_again_does_not_click_again(sayso, screen):
    form = screen.form()
    sayso.write({"a.txt": "old"})
    task = sayso.begin(click("Gift wrap"), click("Add item"), {"verb": "append", "files": ["a.txt"], "text": "more"})
    for _ in range(2):
        sayso.answer(task.card())
    card = task.card()
    assert screen.printed(form) == ["Add item"]
    sayso.write({"a.txt": "changed"})
    sayso.answer(card)
    assert len(task.end("approve").expect("done", "rehearsed again").cards) == 4


@pytest.fixture
def real(installed_model, screen, tmp_path):
    daemon = screen.adopt(Daemon(tmp_path, scripted=False))
    daemon.start()
    with daemon.client() as client:
        client.policy.UpdatePolicy(UpdatePolicyRequest(group={"name": "screen", "enabled": True}))
    yield daemon
    daemon.stop()


def test_the_real_model_fills_in_a_form_on_the_screen(real, screen):
    dialog = screen.zenity("Guest", *FORM)
    done = real.do(
        "Fill in the form with full name Grace Hopper, city New York and email grace@example.org, then click OK"
    )
    assert done.returncode == 0, done.stdout
    assert dialog.communicate(timeout=30)[0] == "Grace Hopper|New York|grace@example.org\n"
