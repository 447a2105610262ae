"""The card that adds a rule, and what a yes to it does."""

from collections.abc import Sequence

from saysod.automations.marks import Kind
from saysod.automations.rule import Rule
from saysod.errors import Cancelled, Refusal, SaysoError
from saysod.gate.approvals import Ending
from saysod.verbs.automations.turn import Turn, always_asks
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files
from saysod.verbs.verb import Verb
from saysod.wording import listed
from saysod.workspace.changes import ChangeKind, Proposal, summarise

MOST_RULES = 100


class Adding(Turn):
    """A rule that watches starts with the files that are there. One on a schedule only says what it would do."""

    pledge = "Add an automation"

    def __init__(self, rule: Rule, steps: Sequence[Verb], rehearsal: Rehearsal) -> None:
        super().__init__(rule, steps, rehearsal)
        self._check_there_is_room()

    def preview(self) -> Files:
        rule, note = self.rule, self._rehearsal.note
        note(f"The rule: {rule.sentence}")
        if next_run := rule.next_run:
            note(f"It first runs on {next_run:%A %-d %B at %H:%M}. Nothing is changed until then.")
        if always_asks(self.steps):
            note("It cannot be tried out beforehand, as it runs a command or acts beyond the files.")
            return Files([])
        try:
            own = self.rehearse(self.files_on_offer())
        except (Cancelled, Refusal):
            raise
        except SaysoError as error:
            note(f"On today's files it would fail: {error}")
            return Files([])
        if not (changes := Proposal.of(own.stage, []).changes):
            note("No file here needs it today.")
        elif rule.schedule:
            files = [change.before or change.after or "" for change in changes if change.kind != ChangeKind.MAKE_FOLDER]
            what = summarise(changes)
            note(f"Today it would {what[0].lower()}{what[1:]}{': ' * bool(files)}{listed(files, 10)}.")
        own.stage.disk.close()
        return Files([]) if rule.schedule else self.adopt(own)

    def fulfil(self) -> list[str]:
        self._check_there_is_room()
        self._book.add(self.rule)
        return [
            f"Added automation {self.rule.id}. It asks before each run, while `sayso approvals` or the tray is open."
        ]

    def ended(self, status: str, message: str, ending: Ending | None) -> None:
        committed = self._rehearsal.services.history.find(self._task_id)
        if committed and self._book.find(self.rule.id):
            super().ended(status, f"{committed.summary}.", ending)
        elif status == "done" and not self.rule.schedule:  # Every item was dropped, if there were any.
            self._book.marks.put(self._marks(Kind.REFUSED, self._touched))
        else:
            self._book.marks.settle(self._task_id, committed=False)

    def _check_there_is_room(self) -> None:
        rule, others = self.rule, self._book.rules()
        if len(others) >= MOST_RULES:
            raise SaysoError(f"There are {MOST_RULES} automations, which is the limit. `sayso auto remove` ends one.")
        for other in others:
            if (other.workspace, other.schedule, other.steps) == (rule.workspace, rule.schedule, rule.steps):
                raise SaysoError(f"Automation {other.id} does that already: {other.sentence}")
