"""What the screen verbs share."""

import re
from abc import abstractmethod
from collections.abc import Callable
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, PrivateAttr, model_validator

from saysod.errors import Question
from saysod.gate.cards import Action
from saysod.gate.policy import Group
from saysod.screen.clipboard import LONGEST
from saysod.screen.control import Visit
from saysod.screen.model import Aim, Intent, Point, Rules
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Verb

_POINT = re.compile(r"\D*?(\d{1,5})[^\d.-]+(\d{1,5})\D*")


def _plain(text: str) -> str:
    text = text.replace("\r\n", "\n")
    if found := re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", text):
        raise ValueError(f"it holds the control character U+{ord(found[0]):04X}")
    return text


Label = Annotated[str, Field(pattern=r"\S", max_length=200)]
Typed = Annotated[str, Field(max_length=LONGEST), AfterValidator(_plain)]


class ScreenVerb(Verb):
    group: ClassVar[Group | None] = Group.SCREEN

    def check(self, rehearsal: Rehearsal) -> None:
        super().check(rehearsal)
        self._visit(rehearsal)

    def _visit(self, rehearsal: Rehearsal) -> Visit:
        return rehearsal.services.screen.visit(rehearsal.progress)

    def _call(self, rehearsal: Rehearsal, function: str, *arguments: object) -> Any:
        return rehearsal.services.screen.call(function, rehearsal.progress, *arguments)


class ScreenAction(ScreenVerb):
    acts_outside = True

    _receipt: str = PrivateAttr("")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        # When a plan is rehearsed again, the screen has moved on, and aiming anew would find another target.
        self._receipt = self._receipt or self._carry_out(rehearsal)
        return Text(self._receipt)

    @abstractmethod
    def _carry_out(self, rehearsal: Rehearsal) -> str: ...

    def _act(self, rehearsal: Rehearsal, action: Action, must_ask: bool, perform: Callable[[], str]) -> str:
        return rehearsal.services.screen.act(rehearsal.gate, self, action, must_ask, perform)


class Input(ScreenAction):
    window: Label | None = None

    @abstractmethod
    def _intent(self) -> Intent: ...

    def check(self, rehearsal: Rehearsal) -> None:
        super().check(rehearsal)
        self._intent()

    def _carry_out(self, rehearsal: Rehearsal) -> str:
        intent, visit = self._intent(), self._visit(rehearsal)
        rules = Rules(rehearsal.settings.screen_strict, tuple(rehearsal.gate.policy.relaxed))
        rehearsal.progress.report("Looking at the screen")
        aim: Aim = self._call(rehearsal, "aiming:for_card", intent, self.window, visit.worked_in, rules)
        # The window that the steps before worked in has gone, so this one is a guess.
        has_strayed = not self.window and visit.worked_in not in (0, aim.window.pid)
        visit.worked_in = aim.window.pid
        return self._act(
            rehearsal,
            aim.action,
            aim.must_ask or has_strayed,
            lambda: self._call(rehearsal, "acting:act", intent, aim, rules),
        )


class PointerInput(Input):
    label: Label | None = None
    point: Label | None = Field(default=None, description='Pixels from the top left of the screen, as in "640, 400"')

    @model_validator(mode="after")
    def _has_one_target(self) -> "PointerInput":
        if (self.label is None) == (self.point is None):
            raise ValueError("give either a label or a point")
        return self

    def _target(self) -> str | Point:
        if self.label:
            return self.label
        if not (found := _POINT.fullmatch(self.point or "")) or "-" in (self.point or ""):
            raise Question(f'Where is "{self.point}"? Give two whole numbers, such as 640, 400.')
        return int(found[1]), int(found[2])
