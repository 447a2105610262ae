from typing import NoReturn

from saysod.errors import Refusal
from saysod.gate.policy import Group
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Verb
from saysod.wording import listed


class Cannot(Verb):
    """Say that a request, or a part of it, is beyond Sayso."""

    verb = "cannot"
    group = None

    what: str | None = None

    def check(self, rehearsal: Rehearsal) -> NoReturn:
        what = f'the part "{self.what}"' if self.what and rehearsal.step_count > 1 else "that"
        off = [f"`sayso policy enable {group}`" for group in Group if not rehearsal.gate.policy.is_on(group)]
        hint = f" Some abilities are off; see {listed(off)}." if off and not self.what else ""
        rest = " Ask again without that part to have the rest done." if rehearsal.step_count > 1 else ""
        raise Refusal(f"I can't do {what}, so nothing was changed.{rest}{hint}")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        self.check(rehearsal)
