from typing import Literal, NoReturn

from saysod.errors import Question
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Verb

_QUESTIONS = {
    "files": "Which files do you mean? Give me names, or something to go by, such as type, age or size.",
    "destination": "Where should they go? Name a folder.",
    "name": "What should the new name be?",
    "action": "What would you like done, and to which files?",
}


class Ask(Verb):
    """Ask for what a request leaves open."""

    verb = "ask"
    group = None

    missing: Literal["files", "destination", "name", "action"]

    def check(self, rehearsal: Rehearsal) -> NoReturn:
        raise Question(_QUESTIONS[self.missing])

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        self.check(rehearsal)
