"""A question card's fields, asked one at a time."""

import math
from dataclasses import dataclass, field

from rich.text import Text

from sayso import escaping
from sayso.cli.console import console
from sayso.cli.output import tell
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.common_pb2 import QuestionCard

_Field = QuestionCard.Field
_YES_OR_NO = {"y": "true", "yes": "true", "true": "true", "n": "false", "no": "false", "false": "false"}
_WANTED = {
    _Field.KIND_NUMBER: "a number",
    _Field.KIND_INTEGER: "a whole number",
    _Field.KIND_BOOLEAN: "y or n",
    _Field.KIND_CHOICE: "one of the choices, or its number",
    _Field.KIND_CHOICES: "choices or their numbers, with commas between",
}


@dataclass
class Form:
    card: QuestionCard
    _typed: list[str] = field(default_factory=list)

    @property
    def answer(self) -> Answer | None:
        """Once every field has had its turn. One left empty takes its default."""
        if len(self._typed) < len(self.card.fields):
            return None
        values = {each.name: text for each, text in zip(self.card.fields, self._typed, strict=True) if text}
        return Answer(answer=Answer.ANSWER_APPROVE, values=values)

    def prompt(self) -> None:
        asked = self.card.fields[len(self._typed)]
        default = asked.default.replace("\n", ", ")
        hints = [
            asked.description,
            ", ".join(f"[{number}] {choice}" for number, choice in enumerate(asked.choices, 1)),
            {_Field.KIND_BOOLEAN: "y/n", _Field.KIND_CHOICES: "one or more"}.get(asked.kind),
            f"Enter for {default}" if default else "" if asked.required else "optional",
        ]
        hint = escaping.one_line("; ".join(filter(None, hints)))
        line = Text.assemble((escaping.one_line(asked.title), "bold"), (hint and f" ({hint})", "dim"), (" > ", "bold"))
        console.print(line, end="", soft_wrap=True)

    def hear(self, line: str) -> None:
        """A line that does not fit leaves the field to be asked again."""
        asked = self.card.fields[len(self._typed)]
        if not line and asked.required and not asked.default:
            tell("This one is needed. Ctrl-D declines the whole question.")
            return
        try:
            self._typed.append(line and _value(asked, line))
        except (ValueError, KeyError):
            tell(f"Type {_WANTED[asked.kind]}.")


def _value(asked: QuestionCard.Field, line: str) -> str:
    choices = (
        {str(number): choice for number, choice in enumerate(asked.choices, 1)}
        | {choice.casefold(): choice for choice in asked.choices}
        | {choice: choice for choice in asked.choices}
    )
    match asked.kind:
        case _Field.KIND_INTEGER:
            return str(int(line))
        case _Field.KIND_NUMBER if not math.isfinite(float(line)):
            raise ValueError(line)
        case _Field.KIND_BOOLEAN:
            return _YES_OR_NO[line.lower()]
        case _Field.KIND_CHOICE | _Field.KIND_CHOICES:
            is_one = asked.kind == _Field.KIND_CHOICE or line.casefold() in choices
            parts = [line] if is_one else [part.strip() for part in line.split(",")]
            return "\n".join(dict.fromkeys(choices.get(part) or choices[part.casefold()] for part in parts))
    return line
