from pydantic import Field

from saysod.gate.policy import Group
from saysod.selection.selector import Selector
from saysod.verbs.agents.text_examples import KEY_POINTS
from saysod.verbs.documents import summarise
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name, Verb


class KeyPoints(Verb):
    """List the key points of documents, as an answer or in a new file."""

    verb = "key_points"
    group = Group.DOCUMENTS
    examples = KEY_POINTS

    files: Selector
    count: int = Field(default=5, ge=1, le=100)
    to: Name | None = None

    def changes(self) -> bool:
        return bool(self.to)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        return summarise.Summarise(files=self.files, to=self.to, length=f"{self.count} bullets").rehearse(rehearsal)
