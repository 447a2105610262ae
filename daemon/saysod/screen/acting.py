"""Sending the input that a card showed, and reading back what came of it."""

from collections.abc import Callable
from typing import assert_never

from saysod.errors import Question, SaysoError
from saysod.screen import aiming, clipboard, hands, pictures
from saysod.screen.desk import Desk
from saysod.screen.keys import Chord
from saysod.screen.model import Aim, Element, Intent, Kind, Pointing, Pressing, Rules, Typing, Window
from saysod.wording import listed, one_line

_SECONDS_TO_FOCUS = 1
_SECONDS_TO_REACT = 2
_SECONDS_TO_TAKE_TEXT = 5
_SELECT_ALL, _PASTE = Chord("a", ("ctrl",)), Chord("v", ("ctrl",))


def act(desk: Desk, intent: Intent, shown: Aim, rules: Rules) -> str:
    with hands.in_front(desk, _unchanged(desk, shown.window)):
        aim = aiming.at(desk, intent, _unchanged(desk, shown.window), rules)
        if _gist(aim) != _gist(shown):
            raise SaysoError(
                f"What the card showed in {aim.window} has changed since, so no input was sent. Ask again."
            )
        match intent:
            case Pointing():
                return _point(desk, intent, aim)
            case Typing() if intent.fields:
                return _fill(desk, intent, aim)
            case Typing():
                return _type(desk, intent.texts[0], aim.window)
            case Pressing():
                return _press(desk, intent, aim.window, rules)
            case _:
                assert_never(intent)


def copy(desk: Desk, text: str) -> str:
    hands.check_not_stopped(desk)
    clipboard.write(text)
    return "The clipboard now holds the text."


def _unchanged(desk: Desk, window: Window) -> Window:
    now = desk.current(window)
    if not now or not now.is_showing or now.title != window.title:
        raise SaysoError(f"{window} has closed or changed since the card was shown, so no input was sent.")
    return now


def _gist(aim: Aim) -> object:
    """A named thing may move. A bare point means the same only while the window stays put."""
    things = [(each.reference, each.name or aim.window.box) for each in aim.elements]
    return aim.action.summary, aim.action.details, things


def _point(desk: Desk, intent: Pointing, aim: Aim) -> str:
    window, (target,) = aim.window, aim.elements
    what = str(target) if isinstance(intent.target, str) else "the point {}, {}".format(*intent.target)
    if intent.manner == "hover" and target.box:
        hands.point(desk, window, target.box.centre, "hover")
        return "The pointer is at {}, {}, on {}.".format(*hands.pointer(), what)
    is_ticking, wanted = intent.manner in ("tick", "untick"), intent.manner == "tick"
    if is_ticking and ("checked" in target.states) == wanted:
        return f"In {window}, {what} was {intent.manner}ed already."
    if "Clipboard" in dict(aim.action.details):
        _cursor(desk, window, writes=True)
    change = _watch(desk, window)
    if target.kind is Kind.MENU_ITEM and intent.manner not in ("double", "right"):
        hands.check_not_stopped(desk)
        if not desk.tree.choose(target):  # By name, since answering a card closes an open menu.
            raise SaysoError(f"{window} did not accept {what}.")
    elif target.box:
        hands.point(desk, window, target.box.centre, intent.manner)
    if not is_ticking:
        return f"Clicked {what} in {window}. {change()}"
    if not desk.wait_for(lambda: _has(desk, window, target, "checked") == wanted, _SECONDS_TO_TAKE_TEXT):
        raise SaysoError(f"Sayso clicked {what} in {window}, but it is not {intent.manner}ed.")
    return f"In {window}, {what} is now {intent.manner}ed."


def _fill(desk: Desk, intent: Typing, aim: Aim) -> str:
    entries = list(zip(aim.elements, intent.texts, strict=True))
    for field, text in entries:
        _replace(desk, aim.window, field, text)
    lines = [f"  {field.name}: {one_line(text)}" for field, text in entries]
    return "\n".join([f"Filled in and read back from {aim.window}:", *lines])


def _replace(desk: Desk, window: Window, field: Element, text: str) -> None:
    def held() -> str | None:
        return desk.tree.text_of(field, 2 * len(text) + 100)

    hands.check_not_stopped(desk)
    if held() == text:  # A paste could not be seen to arrive, and the old clipboard might arrive instead.
        return
    if desk.tree.set_text(field, text):
        desk.wait_for(lambda: held() == text, _SECONDS_TO_REACT)
    else:  # A browser's fields take only keys.
        desk.tree.focus(field)
        if not desk.wait_for(lambda: _has(desk, window, field, "focused"), _SECONDS_TO_TAKE_TEXT):
            raise SaysoError(f"In {window}, {field} did not take the cursor, so it was not filled in.")
        hands.press(desk, window, _SELECT_ALL)
        _paste(desk, window, field, text, lambda: held() == text)
    if (found := held()) != text:
        raise SaysoError(f'In {window}, {field} holds "{one_line(found or "")}" and not "{one_line(text)}".')


def _type(desk: Desk, text: str, window: Window) -> str:
    field = _cursor(desk, window, writes=True)
    if not field or field.kind is not Kind.FIELD:
        raise Question(f"In {window}, the cursor is on {field}, which takes no text. Name the field that you mean.")
    aiming.check_lines(field, text)
    reach = 2 * len(text)  # Some toolkits count an emoji as two.
    before = desk.tree.before_cursor(field, reach)

    def copies() -> int:
        """In a word processor, each paragraph is a field."""
        fields = (each.text for each in desk.elements(window) if each.kind is Kind.FIELD)
        return "\n".join(fields).count(text) if "\n" in text else 0

    copies_before = copies()

    def has_arrived() -> bool:
        now = desk.tree.before_cursor(field, reach)
        return (now != before and now[0].endswith(text)) or copies() > copies_before

    if not _paste(desk, window, field, text, has_arrived):
        raise SaysoError(f"The text was sent to {field} in {window}, but could not be read back there. Have a look.")
    return f"Typed into {field} in {window}, and read back: {one_line(text)}"


def _paste(desk: Desk, window: Window, field: Element, text: str, has_arrived: Callable[[], bool]) -> bool:
    """One stroke carries any script exactly, whatever the keyboard's layout, and cannot be split between windows."""
    with clipboard.holding(text):
        if not _has(desk, window, field, "focused"):
            raise SaysoError(f"The cursor has left {field} in {window}, so no more input was sent.")
        hands.press(desk, window, _PASTE if text else Chord("backspace"))
        return desk.wait_for(has_arrived, _SECONDS_TO_TAKE_TEXT)


def _press(desk: Desk, intent: Pressing, window: Window, rules: Rules) -> str:
    chord = intent.chord
    _cursor(desk, window, chord.writes)
    change = _watch(desk, window, moves_cursor=chord.key == "tab")
    for _ in range(intent.times):
        elements = desk.elements(window)
        aiming.check_cursor(elements, window, chord.writes)
        aiming.check_buttons(chord, elements, rules)
        hands.press(desk, window, chord)
    return f"Pressed {chord}{f' {intent.times} times' * (intent.times > 1)} in {window}. {change()}"


def _cursor(desk: Desk, window: Window, writes: bool) -> Element | None:
    """A window that has just come to the front takes a moment to say where its cursor is."""
    desk.wait_for(lambda: any("focused" in each.states for each in desk.elements(window)), _SECONDS_TO_FOCUS)
    return aiming.check_cursor(desk.elements(window), window, writes)


def _has(desk: Desk, window: Window, element: Element, state: str) -> bool:
    same = (each for each in desk.elements(window) if (each.reference, each.kind) == (element.reference, element.kind))
    return any(state in each.states for each in same)


def _watch(desk: Desk, window: Window, moves_cursor: bool = False) -> Callable[[], str]:
    """Returns a way to say what has changed since now."""
    ids, elements = {*desk.display.window_ids()}, desk.elements(window)
    picture = None if elements else pictures.of_window(desk.display, window)

    def change() -> str:
        # In this order, since a window that is closing loses its elements first.
        elements_now, windows = desk.elements(window), desk.display.windows()
        if opened := [str(each) for each in windows if each.id not in ids]:
            return f"{listed(opened)} opened."
        if not (now := next((each for each in windows if each.id == window.id), None)):
            return "The window closed."
        if now.title != window.title:
            return f'The window is now called "{now.title}".'
        if picture:
            return "It looks different now." * (pictures.of_window(desk.display, now) != picture)
        known = {(each.name, each.text, each.states & {"checked", "selected"}) for each in elements if each.box}
        shown = [each for each in elements_now if each.box and (each.name or each.text)]
        new = [each for each in shown if (each.name, each.text, each.states & {"checked", "selected"}) not in known]
        if new:
            return f"It now shows {listed(list(dict.fromkeys(map(_as_seen, new))), most=4)}."
        return ""

    def cursor() -> str:
        moved = [each for each in desk.elements(window) if "focused" in each.states and each not in elements]
        return f"The cursor is now on {moved[-1]}." if moved else ""

    def verdict() -> str:
        seen = desk.wait_for(lambda: change() or (cursor() if moves_cursor else ""), _SECONDS_TO_REACT)
        return seen or cursor() or "No change could be seen in the window."

    return verdict


def _as_seen(element: Element) -> str:
    state = " (ticked)" * ("checked" in element.states) + " (selected)" * ("selected" in element.states)
    return f'"{one_line(element.text or element.name)[:80]}"{state}'
