"""A question card's fields, asked one at a time."""

from dataclasses import dataclass, field

from rich.text import Text

from sayso.cli import escaping
from sayso.cli.console import console
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.common_pb2 import QuestionCard

_Field = QuestionCard.Field
_YES_OR_NO = {"y": "true", "yes": "true", "n": "false", "no": "false"}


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
        choices = ("y", "n") if asked.kind == _Field.KIND_BOOLEAN else asked.choices
        hints = [asked.description, "/".join(choices), asked.default and f"Enter for {asked.default}"]
        hint = escaping.one_line("; ".join(filter(None, [*hints, "" if asked.required else "optional"])))
        line = Text.assemble((escaping.one_line(asked.title), "bold"), (hint and f" ({hint})", "dim"), (" > ", "bold"))
        console.print(line, end="", soft_wrap=True)

    def hear(self, line: str) -> None:
        match self.card.fields[len(self._typed)].kind:
            case _Field.KIND_BOOLEAN:
                line = _YES_OR_NO.get(line.lower(), line)
            case _Field.KIND_CHOICES:
                line = "\n".join(part.strip() for part in line.split(","))
        self._typed.append(line)
