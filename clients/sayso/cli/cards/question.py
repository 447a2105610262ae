"""The prompt under one card."""

import re
from dataclasses import dataclass

from rich.text import Text

from sayso.cli.cards.form import Form
from sayso.cli.cards.pager import Pager
from sayso.cli.console import console
from sayso.cli.output import tell
from sayso.client import Client
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.approvals_pb2 import Approval

_ROOM_TO_TYPE = 6


class _Mistyped(Exception):
    """The message says what to type instead."""


@dataclass
class Question:
    client: Client
    approval: Approval
    _pager: Pager | None = None
    _form: Form | None = None

    def prompt(self) -> None:
        if self._form:
            self._form.prompt()
            return
        question, choices = self._wording()
        lines = [Text.assemble((question, "bold"))]
        for key, meaning in choices.items():
            choice = Text.assemble("  [", (key, "cyan"), f"] {meaning}")
            if lines[-1].cell_len + choice.cell_len + _ROOM_TO_TYPE > console.width:
                lines.append(Text())
            lines[-1].append(choice)
        console.print(Text("\n").join(lines).append(" > ", "bold"), end="", soft_wrap=True)

    def hear(self, line: str) -> Answer | None:
        """The answer that the line gives. None means that the question stands."""
        if self._form:
            self._form.hear(line)
            return self._form.answer
        try:
            return self._interpret(line.lower())
        except _Mistyped as advice:
            tell(str(advice))
            return None

    def _wording(self) -> tuple[str, dict[str, str]]:
        if self.approval.HasField("command"):
            return "Run it?", {"y": "run, then show me", "a": "run and apply", "n": "no"}
        if self.approval.HasField("action"):
            return "Do it?", {"y": "yes", "n": "no"}
        if self.approval.HasField("question"):
            return "Answer it?", {"y": "yes", "n": "no"}
        if not self.approval.HasField("plan"):
            return "Answer it elsewhere, or", {"n": "no"}
        listing = {"Enter": "more"} if self._pager and self._pager.has_more else {"l": "list all"}
        dropping = {"d 2 5-7": "drop items"} if self.approval.plan.total_changes > 1 else {}
        question = "Do it for good?" if self.approval.plan.irreversible else "Apply?"
        return question, {"y": "yes", "n": "no"} | listing | dropping

    def _interpret(self, line: str) -> Answer | None:
        word = re.split(r"[\s\d,.]", line, maxsplit=1)[0]
        rest = line.removeprefix(word).strip()
        match self.approval.WhichOneof("card"), word, rest:
            case _, "n" | "no", _:
                return Answer(answer=Answer.ANSWER_DENY)
            case "plan" | "command" | "action", "y" | "yes", "":
                return Answer(answer=Answer.ANSWER_APPROVE)
            case "question", "y" | "yes", "":
                self._form = Form(self.approval.question)
                return self._form.answer
            case "command", "a" | "apply", "":
                return Answer(answer=Answer.ANSWER_APPROVE_WITH_EFFECTS)
            case "plan", "d" | "drop", _:
                return Answer(answer=Answer.ANSWER_DROP_ITEMS, dropped=self._indices(rest))
            case "plan", "l" | "list", _:
                self._pager = Pager(self.client, self.approval.plan, self._indices(rest)[0] if rest else 0)
                self._pager.show_page()
            case "plan", "", "" if self._pager and self._pager.has_more:
                self._pager.show_page()
            case "plan", _, _:
                raise _Mistyped("Type y or n; l lists every item, l 40 from item 40 on; d 2 5-7 drops those items.")
            case _:
                raise _Mistyped("Type one of the letters in brackets.")
        return None

    def _indices(self, numbers: str) -> list[int]:
        total = self.approval.plan.total_changes
        advice = _Mistyped(f"Give item numbers from 1 to {total}, singly or as ranges such as 5-7.")
        indices: set[int] = set()
        for part in numbers.replace(",", " ").split():
            match = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", part)
            if not match or not 1 <= (first := int(match[1])) <= (last := int(match[2] or first)) <= total:
                raise advice
            indices.update(range(first - 1, last))
        if not indices:
            raise advice
        return sorted(indices)
