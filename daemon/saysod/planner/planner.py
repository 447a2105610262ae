"""From a request to a rehearsed plan: the likeliest reading that accounts for the request and fits the folder."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from functools import cache

from saysod.errors import Doubt, NoMatch, NoneFit, Question, SaysoError
from saysod.hunches.request import Request
from saysod.model.embedding import Embedder
from saysod.model.interface import Model
from saysod.planner.arguments import CORRECTION, ONLY_TALK
from saysod.planner.audit import Auditor
from saysod.planner.brief import Brief
from saysod.planner.candidates import candidates
from saysod.planner.coherence import fit_together
from saysod.planner.corrections import plan_of
from saysod.planner.exceptions import check_each_name_fits, check_exceptions, check_proper_names
from saysod.planner.grounding import with_names_quoted, with_types_marked
from saysod.planner.joining import joined
from saysod.planner.parts import parts_of
from saysod.planner.readings import Readings
from saysod.planner.retrieval import Hunch, Retriever
from saysod.planner.thread import AFTER_A_STEP, Thread
from saysod.planner.tools import ToolPlanner, plan_call
from saysod.verbs.agents.use_tool import UseTool
from saysod.verbs.conversation.answer import Answer
from saysod.verbs.conversation.cannot import Cannot
from saysod.verbs.plans import Malformed, Plan
from saysod.verbs.registry import VERBS
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.tools.call_tool import CallTool
from saysod.verbs.verb import Verb
from saysod.wording import valid_unicode

LONGEST_REQUEST = 2000

_ONLY_AN_ANSWER = Hunch({"answer()": 0}, [], [])


class Planner:
    def __init__(self, model: Model, embedder: Embedder, tools: ToolPlanner) -> None:
        self._model = model
        self._embedder = embedder
        self._retriever = Retriever(embedder)
        self._tools = tools

    def plan(self, brief: Brief, rehearse: Callable[[Plan], Rehearsal], may_retry: Callable[[], bool]) -> Rehearsal:
        request, earlier = _read(brief.request, brief.names), replace(brief.thread)
        brief.progress.report("Thinking")
        may_correct = earlier.calls and (earlier.is_in_doubt or not earlier.awaits_answer)
        with ThreadPoolExecutor() as beside:
            if not self._model.is_loaded:
                # While the examples are read. Whatever goes wrong will do so again at the first prompt.
                beside.submit(self._model.load, brief.progress)
            hunch = self._hunch(request, brief, hidden=() if may_correct else (CORRECTION,))
        if earlier.awaits_answer and not hunch.is_a_whole_request:
            request = _read(earlier.answered_with(request.text), brief.names)
            hunch = self._hunch(request, brief, hidden=(CORRECTION, "ask"))
        try:
            plan = self._own_tool(request, hunch, brief) or self._tools.plan(request, hunch, brief)
            if plan := plan or (None if hunch.examples else [Answer(question=request.text)]):
                brief.thread.begin(request.text, (), earlier, is_a_correction=False)
                return rehearse(plan)
            parts = self._in_parts(request, hunch, earlier, brief) or [self._readings(request, hunch, earlier, brief)]
            return _rehearse_best(request, parts, earlier, brief, rehearse, may_retry)
        except Question as question:
            brief.thread.awaits_answer, brief.thread.asked_about = True, question.about
            brief.thread.is_in_doubt = isinstance(question, Doubt | NoneFit)
            raise

    def _hunch(self, request: Request, brief: Brief, hidden: Collection[str]) -> Hunch:
        if VERBS.keys() - brief.focus.withheld <= {*ONLY_TALK, Answer.verb}:
            return _ONLY_AN_ANSWER
        off = {name for name, verb in VERBS.items() if not brief.policy.is_on(verb.group)}
        return self._retriever.hunch(request, hidden, off, brief.progress, brief.focus, brief.names)

    def _own_tool(self, request: Request, hunch: Hunch, brief: Brief) -> Plan | None:
        """A custom tool is chosen and filled in just as a server's is."""
        match plan_call(self._model, self._embedder, brief.focus.tools, request, hunch, brief, date.today()):
            case [CallTool() as call]:
                return [UseTool(agent=brief.focus.agent, tool=call.tool, arguments=call.arguments, ask=call.ask)]
        return None

    def _readings(self, request: Request, hunch: Hunch, earlier: Thread, brief: Brief) -> Readings:
        auditor = Auditor(request, hunch, brief.names)
        return Readings(auditor, candidates(self._model, auditor, earlier, brief.settings, brief.progress))

    def _in_parts(self, request: Request, whole: Hunch, earlier: Thread, brief: Brief) -> list[Readings]:
        """Empty if the request has to be read as a whole."""
        hunch_of = cache(lambda text: self._hunch(Request(text), brief, hidden=(CORRECTION,)))
        parts = parts_of(request, whole, hunch_of)
        if len(parts) == 1 or not all(hunch_of(part).examples for part in parts):
            return []
        try:
            readings = [
                self._readings(Request(part), hunch_of(part), AFTER_A_STEP if is_later else earlier, brief)
                for is_later, part in enumerate(parts)
            ]
        except Malformed:
            return []
        return readings if fit_together(readings, request, whole, earlier.paths is not None) else []


def _rehearse_best(
    request: Request,
    parts: Sequence[Readings],
    earlier: Thread,
    brief: Brief,
    rehearse: Callable[[Plan], Rehearsal],
    may_retry: Callable[[], bool],
) -> Rehearsal:
    unmatched: dict[Readings, NoMatch] = {}
    while True:
        calls, is_a_correction = joined(parts), parts[0].current.is_a_correction
        brief.thread.begin(request.text, calls, earlier, is_a_correction)
        if objection := next(filter(None, (part.objection() for part in parts)), None):
            raise objection
        owners = [part for part in parts for _ in part.current.plan]
        plan = plan_of(calls, earlier.task_id if is_a_correction else None)
        try:
            rehearsal = rehearse(list(map(_with_its_need, plan, owners)))
        except NoMatch as error:
            first_error = unmatched.setdefault(part := owners[error.step], error)
            if not (may_retry() and part.move_on()):
                raise first_error from None
        else:
            if may_retry():
                check_exceptions(request, calls, rehearsal)
                check_proper_names(calls, rehearsal)
                check_each_name_fits(request, calls, rehearsal)
            for unused in filter(None, (part.unused for part in parts)):
                rehearsal.note(f"I made no use of {unused} in the request.")
            return rehearsal


def _with_its_need(step: Verb, part: Readings) -> Verb:
    return step.model_copy(update={"needs": part.auditor.hunch.needs}) if isinstance(step, Cannot) else step


def _read(spelt: str, names: Collection[str]) -> Request:
    text = valid_unicode(spelt).strip()
    if not text:
        raise Question("What would you like done?")
    if len(text) > LONGEST_REQUEST:
        raise SaysoError(f"The request has {len(text):,} characters, and the limit is {LONGEST_REQUEST:,}.")
    return Request(with_types_marked(with_names_quoted(text, names), names))
