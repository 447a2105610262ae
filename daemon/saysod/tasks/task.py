"""One task: plan, rehearse, ask, commit, report."""

import logging
import secrets
from contextlib import suppress
from dataclasses import dataclass, field, replace

from saysod.agents.roster import Lineup
from saysod.agents.voice import Voice, VoicedModel
from saysod.errors import NoMatch, SaysoError
from saysod.gate.gate import Denied, Gate
from saysod.ledger.ledger import Event
from saysod.planner.brief import Brief
from saysod.planner.thread import Thread
from saysod.progress import Progress
from saysod.tasks.casting import Cast
from saysod.tasks.core import Core
from saysod.tasks.outcome import Outcome, Status, answers, receipt
from saysod.verbs import notation
from saysod.verbs.files.undo import Undo
from saysod.verbs.plans import Malformed, Plan, as_calls, parse_plan
from saysod.verbs.rehearsal import Rehearsal, Services
from saysod.verbs.stand_ins.rehearsing import rehearsed
from saysod.wording import listed
from saysod.workspace.apply import Stale
from saysod.workspace.changes import Change, ChangeKind, Proposal
from saysod.workspace.replay import without
from saysod.workspace.scope import Scope
from saysod.workspace.stage import Stage

_MOST_REHEARSALS = 3
_MOST_NAMES = 2000
_LONGEST_IN_LEDGER = 4000
_WITHHELD = "The result is not recorded, since it holds a password."
_WITHOUT_TOOLS = (
    'Choose another with `sayso models`, or only talk to this one with `sayso do --agent "Quick Answer"`. '
    "`sayso apply` needs no model."
)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Order:
    """With neither a request nor a plan, it is an undo: of `undo`, or of the last task."""

    workspace: str
    client: str
    request: str | None = None
    plan_json: str | None = None
    undo: str = ""
    dry_run: bool = False
    always_asks: bool = False
    thread: Thread = field(default_factory=Thread)
    label: str = ""
    """What to call a ready plan."""
    agent: str = ""

    @property
    def title(self) -> str:
        if self.request is not None:
            return self.request
        if self.plan_json is not None:
            return self.label or "Apply a plan"
        return f"Undo {self.undo or 'the last task'}"


class Task:
    _gate: Gate

    def __init__(self, core: Core, order: Order, progress: Progress) -> None:
        self.id = secrets.token_hex(4)
        self.order = order
        self.progress = progress
        progress.task_id = self.id
        self._core = core
        self._outcome = Outcome(self.id, order.workspace)
        self._dropped: set[tuple[ChangeKind, str | None]] = set()
        self._earlier_calls = order.thread.calls
        self._latest: Rehearsal | None = None
        self._cast = Cast(Lineup())

    def run(self) -> Outcome:
        """Blocks, and never raises."""
        outcome, order, ledger = self._outcome, self.order, self._core.ledger
        try:
            text = {"request": order.title[:_LONGEST_IN_LEDGER], "workspace": order.workspace}
            text |= {"agent": order.agent[:_LONGEST_IN_LEDGER]} if order.agent else {}
            ledger.append(self.id, Event.REQUESTED, {"client": order.client, "dry_run": order.dry_run}, text)
            outcome.status, outcome.message = self._carry_out()
        except SaysoError as error:
            outcome.status, outcome.message = Status.of(error), str(error)
        except OSError as error:
            outcome.message = f"{error.filename or 'A file'} could not be used: {error.strerror}. {_state(outcome)}"
        except Exception as error:
            logger.exception("Task %s failed", self.id)
            log = self._core.locations.log
            outcome.message = f"Sayso has a fault ({error!r}). {_state(outcome)} {log} has the details."
        outcome.agents = self._cast.at_work(outcome.plan)
        outcome.remote_model = self.progress.remote_model
        if self._latest:
            self._wind_up(self._latest)
        with suppress(SaysoError):  # Any commit is on record already, and the next start closes the task.
            tells_a_secret = outcome.status in (Status.DONE, Status.PREVIEWED) and any(s.secrets for s in outcome.plan)
            text = {"message": _WITHHELD if tells_a_secret else outcome.message[:_LONGEST_IN_LEDGER]}
            ledger.append(self.id, Event.FINISHED, {"status": outcome.status}, text)
        return outcome

    def _wind_up(self, rehearsal: Rehearsal) -> None:
        outcome, acted = self._outcome, [action.summary for action in self._gate.acted]
        if acted and outcome.status is not Status.DONE:
            outcome.message += f"\nBefore that, this was carried out or begun, and cannot be undone: {listed(acted)}."
        with suppress(SaysoError):
            rehearsal.rider.ended(outcome.status, outcome.message, self._gate.ending)

    def _carry_out(self) -> tuple[Status, str]:
        core = self._core
        workspace = self._outcome.workspace = core.workspace(self.order.workspace)
        policy, settings = core.policy.load(), core.settings.load()
        if self.order.request is not None or self.order.plan_json is not None:
            self._cast = Cast.of(self.order.agent, core.services.roster.load(), policy)
        self._gate = Gate(
            self.id,
            workspace,
            self.order.title,
            policy,
            settings,
            core.approvals,
            core.ledger,
            self.progress,
            self.order.dry_run,
            self.order.always_asks or self._cast.is_untrusted,
            self._cast.remit(self.order.thread.task_id),
            refresh=self._reload_scope,
        )
        core.committer.expire(settings.undo_days)
        rehearsal = self._plan()
        for attempt in range(1, _MOST_REHEARSALS + 1):
            try:
                return self._settle(rehearsal)
            except Stale as stale:
                if attempt < _MOST_REHEARSALS:
                    rehearsal = self._rehearse(self._outcome.plan)
                    rehearsal.note(f"{stale}, so it was rehearsed again.")
        raise SaysoError("The files kept changing while the card was open, so nothing was changed.")

    def _plan(self) -> Rehearsal:
        order, gate = self.order, self._gate
        if order.request is not None:
            return self._plan_from_words(order.request)
        if order.plan_json is not None:
            return self._rehearse(parse_plan(order.plan_json, gate.settings.max_steps))
        return self._rehearse([Undo(task=order.undo)])

    def _plan_from_words(self, request: str) -> Rehearsal:
        gate, cast, names = self._gate, self._cast, self._some_names()
        brief = Brief(
            request, self.order.thread, names, gate.policy, gate.settings, self.progress, cast.servers, cast.focus
        )
        try:
            return self._core.planner.plan(brief, self._rehearse, self._may_plan_anew)
        except Malformed as fault:
            # Under the grammar, every reply parses. This one comes from a model that takes no notice of it.
            if isinstance(fault.__cause__, SyntaxError):
                fault.args = (f"{fault}\nThe model {self._model_name()} seems unable to use tools. {_WITHOUT_TOOLS}",)
            raise

    def _model_name(self) -> str:
        with suppress(SaysoError):
            return self.progress.remote_model or self._core.library.active(self._gate.settings.model).name
        return "in use"

    def _may_plan_anew(self) -> bool:
        """Not after a card, nor once a leading step has begun what only its rider ends."""
        return not self._gate.has_asked and not _leading(self._outcome.plan)

    def _some_names(self) -> list[str]:
        stage = Stage(self._reload_scope(), self._core.committer.blobs, self.progress)
        try:
            entries = stage.walk(stage.root, skip=lambda entry: entry.name.startswith("."), enough=_MOST_NAMES)
        except PermissionError:
            entries = stage.walk(stage.root, deep=False)
        finally:
            stage.disk.close()
        return [entry.name for entry in entries[:_MOST_NAMES]]

    def _reload_scope(self) -> Scope:
        """Reads the policy afresh: what the user revokes while a task is under way counts for that task."""
        gate, core = self._gate, self._core
        gate.policy, gate.settings = core.policy.load(), core.settings.load()
        return core.scope(gate.workspace, gate.policy, gate.settings)

    def _check_policy(self, rehearsal: Rehearsal) -> None:
        scope = self._reload_scope()
        self._gate.check(self._outcome.plan)
        if scope.bounds != rehearsal.stage.scope.bounds:
            raise Stale("The policy")

    def _rehearse(self, plan: Plan) -> Rehearsal:
        gate, core, thread = self._gate, self._core, self.order.thread
        stage = Stage(self._reload_scope(), core.committer.blobs, self.progress)
        from_words = self.order.request is not None
        voice = self._cast.voice
        services = self._services(voice, stage)
        rehearsal = Rehearsal(stage, services, gate, from_words, plan, thread.paths, self._earlier_calls, voice)
        self._latest = rehearsal
        if lead := _leading(plan):
            plan = rehearsal.plan = lead[0].whole_plan(plan, rehearsal)
        self._outcome.plan = plan
        calls = as_calls([step.model_copy(update=dict.fromkeys(step.secrets, "")) for step in plan])
        core.ledger.append(self.id, Event.PLANNED, {"verbs": [step.verb for step in plan]}, {"plan": calls})
        gate.check(plan)
        self._cast.check(plan)
        for step in plan:
            step.check(rehearsal)
        if gate.asks_before_reading(plan):
            gate.pass_plan(plan, self._propose(rehearsal))
        try:
            for step in _leading(plan) or plan:
                rehearsal.results.append(rehearsed(step, rehearsal))
        except SaysoError as error:
            if isinstance(error, NoMatch):
                error.step = len(rehearsal.results)
            if from_words and rehearsal.last_selected:  # So that "fix it" means the script that has just failed.
                thread.paths = [entry.origin for entry in rehearsal.last_selected if entry.origin]
            raise
        finally:
            rehearsal.stage.disk.close()
        return rehearsal

    def _services(self, voice: Voice, stage: Stage) -> Services:
        services = self._core.services
        if voice == Voice():
            return services
        limit = f"The agent's own limit is {voice.max_tokens} tokens."
        return replace(services, model=VoicedModel(services.model, voice, lambda: stage.notes.append(limit)))

    def _propose(self, rehearsal: Rehearsal) -> Proposal:
        steps = list(map(notation.show, self._outcome.plan))
        try:
            proposal = Proposal.of(rehearsal.stage, steps, rehearsal.output, rehearsal.rider.pledge)
        finally:
            rehearsal.stage.disk.close()
        if proposal.irreversible and any(change.kind is not ChangeKind.ERASE for change in proposal.changes):
            raise SaysoError("Deleting for good must be a task of its own, so that all else stays undoable.")
        return proposal

    def _settle(self, rehearsal: Rehearsal) -> tuple[Status, str]:
        outcome, rider, said = self._outcome, rehearsal.rider, answers(rehearsal)
        proposal = self._propose(rehearsal)
        if not proposal.changes and not proposal.pledge:
            self._remember(rehearsal)
            return Status.DONE, "\n".join([*(said or ["Nothing needed changing."]), *proposal.notes])
        if self.order.dry_run:
            outcome.proposal = proposal
            return Status.PREVIEWED, "\n".join([*said, f"Dry run, so nothing was changed. {proposal.summary}."])
        self._check_policy(rehearsal)
        if dropped_before := [change for change in proposal.changes if change.subject in self._dropped]:
            proposal = self._without(rehearsal, dropped_before)
        while positions := self._gate.pass_plan(outcome.plan, proposal, rider.permits(proposal)):
            proposal = self._without(rehearsal, [proposal.changes[position] for position in positions])
        if proposal.changes:
            self._commit(rehearsal, proposal)
            said += receipt(proposal, is_undo=bool(rehearsal.undoing) and len(outcome.plan) == 1)
        self._remember(rehearsal)
        return Status.DONE, "\n".join([*said, *rider.fulfil(), *proposal.notes])

    def _without(self, rehearsal: Rehearsal, dropped: list[Change]) -> Proposal:
        self._dropped |= {change.subject for change in dropped}
        rehearsal.stage, left_out = without(rehearsal.stage, {change.item for change in dropped})
        if left_out:
            rehearsal.note(f"Also left out, since they need what was dropped: {listed(left_out)}.")
        proposal = self._propose(rehearsal)
        if not proposal.changes and not proposal.pledge:
            raise Denied("Every item was dropped, so nothing was changed.")
        return proposal

    def _commit(self, rehearsal: Rehearsal, proposal: Proposal) -> None:
        core, outcome = self._core, self._outcome
        self._check_policy(rehearsal)
        undoing = rehearsal.undoing
        if undoing:
            items = undoing.items & {item for item, _ in proposal.effects}
            undoing = replace(undoing, items=items, only=len(outcome.plan) == 1)
        rehearsal.rider.before_commit(proposal)
        core.committer.commit(self.id, proposal, undoing, self.progress)
        outcome.proposal, outcome.committed = proposal, True

    def _remember(self, rehearsal: Rehearsal) -> None:
        paths = [entry.path for entry in rehearsal.results[-1].files if not entry.gone]
        self.order.thread.finish(self.id if self._outcome.committed else None, paths)


def _state(outcome: Outcome) -> str:
    return "The changes were made." if outcome.committed else "Nothing was changed."


def _leading(plan: Plan) -> Plan:
    return [step for step in plan if step.leads][:1]
