from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from saysod.automations.book import Claim
from saysod.automations.rule import Rule
from saysod.errors import Question, SaysoError
from saysod.forms import Form
from saysod.gate.approvals import Ending
from saysod.selection.words import holds_all, telling_words, words_of
from saysod.verbs.automations.examples import RUN_AUTOMATION
from saysod.verbs.automations.turn import Turn, always_asks
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Verb
from saysod.wording import counted
from saysod.workspace.changes import Proposal


class RunAutomation(Verb):
    """Run one of the folder's automations now."""

    verb = "run_automation"
    changes_files = True
    always_asks = True
    """So that only the rule's own Allow counts, and not that of its verbs."""
    leads = True
    examples = RUN_AUTOMATION

    automation: str = Field(default="", description="Its id, or words from it")
    again: Annotated[bool, Form.UNPLANNED] = Field(default=False, description="Also offer the files that got a no")

    def whole_plan(self, plan: Sequence[Verb], rehearsal: Rehearsal) -> Sequence[Verb]:
        from saysod.verbs.plans import build_step  # It needs every verb, this one among them.

        rule, gate = self._rule(rehearsal), rehearsal.gate
        steps = [build_step(call, number) for number, call in enumerate(rule.steps, 1)]
        if list(plan) not in ([self], [self, *steps]):
            raise SaysoError("Running an automation must be a task of its own, so nothing was done.")
        steps = list(plan[1:]) or steps  # Rehearsed again, the same steps must not act twice.
        claim = rehearsal.services.rule_book.claim(rule.id, Claim(gate.task_id, gate.progress))
        if claim.task_id != gate.task_id:
            raise SaysoError(f"Automation {rule.id} is running already. Its card may be waiting in `sayso approvals`.")
        rehearsal.rider = _Running(rule, steps, rehearsal)
        gate.request = f"Automation: {rule.sentence}"
        gate.always_asks |= always_asks(steps)
        return [self, *steps]

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        turn = rehearsal.rider
        assert isinstance(turn, _Running)
        book = rehearsal.services.rule_book
        claim = book.claims[turn.rule.id]
        own = turn.rehearse(turn.files_on_offer(self.again) if claim.files is None else claim.files)
        if turn.faults and not own.stage.log:
            raise SaysoError(" ".join(turn.faults[:3]))
        if turn.rule.gathers and not self.again and (refused := book.marks.refused(turn.rule.id)):
            own.note(f"Not included, after an earlier no: {counted(refused, 'file')}. See `sayso auto show`.")
        return turn.adopt(own)

    def _rule(self, rehearsal: Rehearsal) -> Rule:
        workspace, said = rehearsal.stage.scope.workspace, telling_words(self.automation)
        rules = [rule for rule in rehearsal.services.rule_book.rules() if rule.workspace == workspace]
        found = [rule for rule in rules if rule.id == self.automation] or [
            rule for rule in rules if not said or holds_all(words_of(f"{rule.request} {rule.sentence}"), said)
        ]
        if len(found) != 1:
            known = "".join(f"\n  {rule.id}  {rule.sentence}" for rule in found or rules)
            raise Question(f"Which automation do you mean?{known}" if rules else f"{workspace} has no automations.")
        return found[0]


class _Running(Turn):
    def permits(self, proposal: Proposal) -> bool:
        rule = self._book.find(self.rule.id)  # As it is now: the user may have narrowed it during the rehearsal.
        if not rule or not rule.is_allowed(self._rehearsal.gate.policy):
            return False
        if excess := rule.bounds.exceeded_by(proposal):
            proposal.notes.append(f"This automation is allowed, but asks since {excess}.")
        return not excess

    def fulfil(self) -> list[str]:
        return [f"By automation {self.rule.id}: {self.rule.sentence}"]

    def ended(self, status: str, message: str, ending: Ending | None) -> None:
        try:
            super().ended(status, message, ending)
        finally:
            if self._book.claims[self.rule.id].files is None:
                self._book.release(self.rule.id, self._task_id)
