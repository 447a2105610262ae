"""Where input would land, and whether it may. This is worked out for the card, and once more after the yes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from saysod.errors import Question, Refusal, SaysoError
from saysod.gate import never
from saysod.gate.cards import Action
from saysod.screen import clipboard, pictures
from saysod.screen.desk import Desk
from saysod.screen.keys import Chord
from saysod.screen.model import Aim, Box, Element, Intent, Kind, Point, Pointing, Pressing, Rules, Typing, Window
from saysod.screen.naming import best_named
from saysod.selection.words import words_of
from saysod.wording import counted, listed

_SUMMARIES = {
    "click": "Click",
    "double": "Double-click",
    "right": "Right-click",
    "tick": "Tick",
    "untick": "Untick",
    "hover": "Move the pointer to",
}
_GUARDED = (Kind.PASSWORD, Kind.TERMINAL)
_FIELDS = (Kind.FIELD, *_GUARDED)
_PASTE = {"paste", "einfugen", "coller", "pegar", "colar", "incolla", "plakken"}
_FILE_DIALOG = re.compile(r"(open|save|export|import|upload)( \w+){0,3}\W*", re.I)
_NO_INPUT = "no input was sent"


def for_card(desk: Desk, intent: Intent, name: str | None, worked_in: int, rules: Rules) -> Aim:
    window = desk.window(name, worked_in)
    aim = at(desk, intent, window, rules)
    picture = pictures.marked(desk.display, window, (element.box for element in aim.elements if element.box))
    is_meant = name or aim.elements or window.id == desk.display.active() or (worked_in and window.pid == worked_in)
    return replace(aim, action=replace(aim.action, picture_png=picture), must_ask=aim.must_ask or not is_meant)


def at(desk: Desk, intent: Intent, window: Window, rules: Rules) -> Aim:
    if window.off_limits:
        raise Refusal(f"{window} is {window.off_limits}. Sayso never sends input there.")
    elements = desk.elements(window)
    if any(element.kind is Kind.TERMINAL for element in elements):
        raise Refusal(f"{window} has a terminal inside. Sayso never sends input there.")
    if not elements and (rules.strict or _writes(intent)):
        reason = (
            "the setting screen_strict is on" if rules.strict else "Sayso cannot tell whether it asks for a password"
        )
        raise Refusal(
            f"{window} does not describe itself, and {reason}, so {_NO_INPUT}. "
            "Most applications do when Sayso opens them, or with the desktop's accessibility support on."
        )
    match intent:
        case Pointing():
            aim = _pointing(desk, intent, window, elements, rules)
        case Typing():
            aim = _typing(intent, window, elements)
        case Pressing():
            aim = _pressing(desk, intent, window, elements, rules)
        case _:
            assert_never(intent)
    if not (_FILE_DIALOG.fullmatch(window.title) or any(each.kind is Kind.FILE_CHOOSER for each in elements)):
        return aim
    # A file dialog reaches beyond the granted folders, even to the policy.
    texts = [aim.action.summary, *(text for _, text in aim.action.details), *(each.text for each in elements)]
    if "sayso" in " ".join(texts).casefold():
        raise Refusal(f"In {window}, that could reach Sayso's own files, so {_NO_INPUT}.")
    return replace(aim, must_ask=True)


def check_cursor(elements: Sequence[Element], window: Window, writes: bool) -> Element | None:
    """The element that would get keys. Most windows tell only while they have the keyboard."""
    focused = [element for element in elements if "focused" in element.states]
    for element in focused:
        _refuse_guarded(element)
    if writes and not focused:
        raise Question(f"The cursor is in no field of {window}, so {_NO_INPUT}. {_offer(elements, _FIELDS[:1])}")
    return focused[-1] if focused else None


def check_buttons(chord: Chord, elements: Sequence[Element], rules: Rules) -> None:
    """Enter and Space press the button that has the focus, and Enter also the window's default."""
    reaching = {"focused", "default"} if chord.key == "enter" else {"focused"}
    for element in elements:
        if chord.presses_buttons and element.kind is not Kind.FIELD and element.states & reaching:
            never.must_ask_for(element.name, rules.relaxed, f"{chord} was not pressed on {element}")


def pastes(element: Element) -> bool:
    return bool(_PASTE & {*words_of(element.name)})


def _writes(intent: Intent) -> bool:
    return isinstance(intent, Typing) or (isinstance(intent, Pressing) and intent.chord.writes)


def _pointing(desk: Desk, intent: Pointing, window: Window, elements: list[Element], rules: Rules) -> Aim:
    if isinstance(intent.target, str):
        seen = elements
        if not best_named(intent.target, elements, _name)[0] and not rules.strict:
            seen = [*elements, *pictures.recognise(desk.display, window)]
        target, is_sure = _one_named(intent.target, seen, window, tuple(Kind))
        what = str(target)
    else:
        seen = [*elements, *_check_point(desk, intent.target, window, rules)]
        target, is_sure = Element(Kind.RECOGNISED, "", Box(intent.target[0] - 6, intent.target[1] - 6, 12, 12)), False
        what = "the point {}, {}".format(*intent.target)
    if intent.manner in ("tick", "untick") and target.kind not in (Kind.CHECK_BOX, Kind.OPTION, Kind.MENU_ITEM):
        raise Question(f"In {window}, {what} is not a check box. Should it be clicked?")
    if not target.box and not (target.kind is Kind.MENU_ITEM and intent.manner in ("click", "tick", "untick")):
        raise Question(f"In {window}, {what} is out of sight. Bring it into view, and ask again.")
    under = [each for each in seen if target.box and each.box and each.box.holds(target.box.centre)]
    details = [("Window", str(window))]
    if not target.name and (names := [str(each) for each in under if each.name]):
        details.append(("There", names[-1]))
    must_ask = not is_sure or target.kind is Kind.RECOGNISED
    for element in [target, *under] * (intent.manner != "hover"):
        _refuse_guarded(element)
        if element.kind is not Kind.FIELD:
            must_ask |= never.must_ask_for(element.name, rules.relaxed, f"{element} was not clicked")
    if intent.manner != "hover" and any(map(pastes, [target, *under])):
        details.append(("Clipboard", clipboard.read()))
        must_ask = True
    return Aim(window, (target,), Action(f"{_SUMMARIES[intent.manner]} {what} in {window}", tuple(details)), must_ask)


def _check_point(desk: Desk, point: Point, window: Window, rules: Rules) -> list[Element]:
    """Returns the words that can be seen in the window."""
    if rules.strict:
        raise Refusal("The setting screen_strict is on, so Sayso aims only at what has a name.")
    if not (box := window.box).holds(point):
        raise Question(
            f"{point[0]}, {point[1]} is not in {window}, which reaches from {box.left}, {box.top} "
            f"to {box.right - 1}, {box.bottom - 1}. Name the window that you mean."
        )
    return pictures.recognise(desk.display, window)


def _typing(intent: Typing, window: Window, elements: list[Element]) -> Aim:
    if not intent.fields:
        check_cursor(elements, window, writes=False)
        details = [("Window", str(window)), ("Text", intent.texts[0])]
        return Aim(window, (), Action(f"Type at the cursor in {window}", tuple(details)), False)
    fields = [element for element in elements if element.kind in _FIELDS]
    found = [_one_named(name, fields, window, _FIELDS[:1]) for name in intent.fields]
    targets = tuple(field for field, _ in found)
    if len({field.reference for field in targets}) < len(targets):
        raise Question(f"Two of {listed(intent.fields)} are the same field. {_offer(fields, _FIELDS[:1])}")
    details = [("Window", str(window))]
    for field, text in zip(targets, intent.texts, strict=True):
        _refuse_guarded(field)
        check_lines(field, text)
        details += [(field.name, text), *[("  in place of", field.text)] * bool(field.text)]
    what = str(targets[0]) if len(targets) == 1 else counted(len(targets), "field")
    return Aim(window, targets, Action(f"Fill in {what} in {window}", tuple(details)), not all(s for _, s in found))


def check_lines(field: Element, text: str) -> None:
    if "\n" in text and "multi-line" not in field.states:
        raise Question(f"The text has several lines, and {field} takes only one, so {_NO_INPUT}.")


def _pressing(desk: Desk, intent: Pressing, window: Window, elements: list[Element], rules: Rules) -> Aim:
    chord = intent.chord
    if not desk.display.keycode(chord):
        raise SaysoError(f"The keyboard's layout has no key for {chord}.")
    if desk.display.is_global_shortcut(chord):
        raise Refusal(f"{chord} is a shortcut of the whole desktop here, so Sayso never presses it.")
    check_cursor(elements, window, writes=False)
    check_buttons(chord, elements, rules)
    # In a web page, nothing tells which button Enter would press.
    buttons = (each for each in elements if chord.presses_buttons and each.kind in (Kind.BUTTON, Kind.LINK))
    risky = [each.name for each in buttons if never.rules_for(each.name)]
    keys = str(chord) + f" {intent.times} times" * (intent.times > 1)
    details = [("Window", str(window)), ("Keys", keys), *[("It might press", listed(risky))] * bool(risky)]
    if chord.pastes:
        details.append(("Clipboard", clipboard.read()))
    is_listed = never.must_ask_for(chord.meaning, rules.relaxed, f"{chord} was not pressed")
    must_ask = is_listed or chord.pastes or bool(risky) or not elements
    return Aim(window, (), Action(f"Press {keys} in {window}", tuple(details)), must_ask)


def _name(element: Element) -> list[str]:
    return [element.name]


def _one_named(said: str, elements: list[Element], window: Window, offered: Sequence[Kind]) -> tuple[Element, bool]:
    """Also tells whether the words were its whole name."""
    found, is_whole = best_named(said, elements, _name)
    found = [each for each in found if each.kind is not Kind.TEXT] or found
    found = [each for each in found if each.box] or found
    if not found:
        raise Question(f'Nothing in {window} is called "{said}". {_offer(elements, offered)}')
    if len(found) > 1:
        places = [f"{each} at {each.box.centre[0]}, {each.box.centre[1]}" if each.box else str(each) for each in found]
        raise Question(f"Which do you mean in {window}: {listed(places, last='or')}?")
    if found[0].kind is not Kind.RECOGNISED and "enabled" not in found[0].states:
        raise SaysoError(f"In {window}, {found[0]} is greyed out.")
    return found[0], is_whole


def _offer(elements: Sequence[Element], kinds: Sequence[Kind]) -> str:
    shown = [each for each in elements if each.name and each.box and each.kind in kinds]
    named = [each for each in shown if each.kind not in (Kind.TEXT, Kind.RECOGNISED)] or shown
    names = list(dict.fromkeys(f'"{each.name}"' for each in named))
    return f"It has {listed(names, most=12)}." if names else "If you mean another window, name it."


def _refuse_guarded(element: Element) -> None:
    if element.kind in _GUARDED:
        raise Refusal(f"That would go to {element}. Sayso never sends input to a {element.kind}.")
