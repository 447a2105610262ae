"""The steps that make the rest of their plan an automation."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from saysod.automations.schedule import Schedule
from saysod.errors import Question
from saysod.forms import Form
from saysod.verbs.automations.adding import Adding
from saysod.verbs.automations.drafting import draft, pinned
from saysod.verbs.automations.earlier import earlier_steps
from saysod.verbs.automations.examples import EVERY, KEEP_DOING, WHENEVER
from saysod.verbs.automations.phrasings import crossed
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Verb


class Trigger(Verb):
    changes_files = True
    always_asks = True
    leads = True

    request: Annotated[str, Form.REQUEST] = Field(default="", description="The words that the steps were planned from")

    def schedule(self) -> Schedule | None:
        """None for a watched folder."""
        return None

    def whole_plan(self, plan: Sequence[Verb], rehearsal: Rehearsal) -> Sequence[Verb]:
        triggers = [step for step in plan if isinstance(step, Whenever | Every)]
        steps = [step for step in plan if not isinstance(step, Trigger)]
        if len(triggers) > 1:
            raise Question("An automation has one trigger. Should it run when files land, or at a set time?")
        if steps and steps[0].verb == "undo":
            raise Question("That automation is kept already. `sayso auto remove` ends it; then say the whole new one.")
        if any(isinstance(step, KeepDoing) for step in plan):
            steps = [*earlier_steps(rehearsal), *steps]
        if not steps:
            raise Question("What should be done each time?")
        trigger = triggers[0] if triggers else Whenever(request=self.request)
        return [trigger, *pinned(steps, bool(trigger.schedule()), rehearsal)]

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        steps = [step for step in rehearsal.plan[1:] if isinstance(step, Verb)]
        rule = draft(steps, self.schedule(), self.request, rehearsal)
        rehearsal.gate.request = self.request or rehearsal.gate.request
        rehearsal.rider = adding = Adding(rule, steps, rehearsal)
        return adding.preview()


class Whenever(Trigger):
    """Keep the plan's other steps as an automation, for the files that land in the folder."""

    verb = "whenever"
    examples = WHENEVER + crossed()


class Every(Trigger, Schedule):
    """Keep the plan's other steps as an automation, at set times."""

    verb = "every"
    examples = EVERY

    def schedule(self) -> Schedule:
        return Schedule.model_validate(self.model_dump(exclude={"request"}))


class KeepDoing(Trigger):
    """Keep the request before, or else the folder's last task, as an automation."""

    verb = "keep_doing"
    examples = KEEP_DOING
