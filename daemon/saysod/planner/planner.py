"""From a request to a rehearsed plan: the likeliest reading that accounts for the request and fits the folder."""

from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date

from saysod.errors import NoMatch, Question, SaysoError
from saysod.hunches.request import Piece, Request
from saysod.model.embedding import Embedder
from saysod.model.interface import Model
from saysod.planner.arguments import CORRECTION, ONLY_TALK, takes_a_question
from saysod.planner.audit import Auditor, singulars
from saysod.planner.brief import Brief
from saysod.planner.candidates import Candidate, candidates
from saysod.planner.retrieval import Hunch, Retriever
from saysod.planner.thread import Thread
from saysod.planner.tools import ToolPlanner, plan_call
from saysod.verbs.agents.use_tool import UseTool
from saysod.verbs.conversation.answer import Answer
from saysod.verbs.conversation.cannot import Cannot
from saysod.verbs.notation import parse_calls
from saysod.verbs.plans import Plan
from saysod.verbs.registry import VERBS
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.tools.call_tool import CallTool
from saysod.verbs.verb import Verb
from saysod.wording import listed, valid_unicode

LONGEST_REQUEST = 2000

_NEGLIGIBLE_DOUBT = 0.6
_CONVINCING = -4.5
_FAR_FETCHED = 6.0
_FAR_FETCHED_PER_LETTER = 0.01
_NEARLY_AS_GOOD = 5.0
_A_GUESS = 0.2
_ONLY_AN_ANSWER = Hunch({"answer()": 0}, [], [])


class Planner:
    def __init__(self, model: Model, embedder: Embedder, tools: ToolPlanner) -> None:
        self._model = model
        self._embedder = embedder
        self._retriever = Retriever(embedder)
        self._tools = tools

    def plan(self, brief: Brief, rehearse: Callable[[Plan], Rehearsal], may_retry: Callable[[], bool]) -> Rehearsal:
        request, earlier = _read(brief.request), replace(brief.thread)
        brief.progress.report("Thinking")
        may_correct = earlier.calls and not earlier.awaits_answer
        with ThreadPoolExecutor() as beside:
            if not self._model.is_loaded:
                # While the examples are read. Whatever goes wrong will do so again at the first prompt.
                beside.submit(self._model.load, brief.progress)
            hunch = self._hunch(request, brief, hidden=() if may_correct else (CORRECTION,))
        if earlier.awaits_answer and not hunch.is_a_whole_request:
            request = _read(f"{earlier.request.rstrip('.?!')}: {request.text}")
            hunch = self._hunch(request, brief, hidden=(CORRECTION, "ask"))
        try:
            plan = self._own_tool(request, hunch, brief) or self._tools.plan(request, hunch, brief)
            if plan := plan or (None if hunch.examples else [Answer(question=request.text)]):
                brief.thread.begin(request.text, (), earlier, is_a_correction=False)
                return rehearse(plan)
            return self._rehearse_best(request, hunch, earlier, brief, rehearse, may_retry)
        except Question:
            brief.thread.awaits_answer = True
            raise

    def _hunch(self, request: Request, brief: Brief, hidden: Collection[str]) -> Hunch:
        if VERBS.keys() - brief.focus.withheld <= {*ONLY_TALK, Answer.verb}:
            return _ONLY_AN_ANSWER
        off = {name for name, verb in VERBS.items() if not brief.policy.is_on(verb.group)}
        return self._retriever.hunch(request, hidden, off, brief.progress, brief.focus)

    def _own_tool(self, request: Request, hunch: Hunch, brief: Brief) -> Plan | None:
        """A custom tool is chosen and filled in just as a server's is."""
        match plan_call(self._model, self._embedder, brief.focus.tools, request, hunch, brief, date.today()):
            case [CallTool() as call]:
                return [UseTool(agent=brief.focus.agent, tool=call.tool, arguments=call.arguments, ask=call.ask)]
        return None

    def _rehearse_best(
        self,
        request: Request,
        hunch: Hunch,
        earlier: Thread,
        brief: Brief,
        rehearse: Callable[[Plan], Rehearsal],
        may_retry: Callable[[], bool],
    ) -> Rehearsal:
        auditor = Auditor(request, hunch, list(map(singulars, brief.names)))
        unmatched: tuple[Candidate, NoMatch] | None = None
        for candidate in _best_first(candidates(self._model, auditor, earlier, brief.settings, brief.progress)):
            if unmatched and not _may_stand_in(candidate, unmatched[0], auditor):
                continue
            brief.thread.begin(request.text, candidate.calls, earlier, candidate.is_a_correction)
            _check_it_is_understood(candidate, hunch)
            try:
                rehearsal = rehearse([_with_its_need(step, hunch) for step in candidate.plan])
            except NoMatch as error:
                unmatched = unmatched or (candidate, error)
                if not may_retry():
                    break
            else:
                if unused := _quoted(candidate.doubts.unused):
                    rehearsal.note(f"I made no use of {unused} in the request.")
                return rehearsal
        assert unmatched
        raise unmatched[1]


def _with_its_need(step: Verb, hunch: Hunch) -> Verb:
    return step.model_copy(update={"needs": hunch.needs}) if isinstance(step, Cannot) else step


def _read(spelt: str) -> Request:
    text = valid_unicode(spelt).strip()
    if not text:
        raise Question("What would you like done?")
    if len(text) > LONGEST_REQUEST:
        raise SaysoError(f"The request has {len(text):,} characters, and the limit is {LONGEST_REQUEST:,}.")
    return Request(text)


def _best_first(readings: Iterator[Candidate]) -> Iterator[Candidate]:
    """The model is asked again only while every reading so far is in doubt."""
    held: list[Candidate] = []
    for candidate in readings:
        held = sorted([*held, candidate], key=lambda each: each.cost)
        if held[0].doubts.cost < _NEGLIGIBLE_DOUBT and held[0].reply.log_probability > _CONVINCING:
            yield held.pop(0)
    yield from held


def _quoted(words: Sequence[Piece]) -> str:
    return listed(list(dict.fromkeys(f'"{word.text}"' for word in words)))


def _may_stand_in(other: Candidate, unmatched: Candidate, auditor: Auditor) -> bool:
    """That no file fits is no reason to act on other files."""
    first, second = unmatched.calls, other.calls
    # A figure may be in a table rather than in invoices, and a word in the files' text rather than in their names.
    asks_elsewhere = all(takes_a_question(call.verb) for call in (*first, *second)) and first[0].verb != second[0].verb
    says_the_same = [call.arguments for call in first] == [call.arguments for call in second]
    return other.cost < unmatched.cost + _NEARLY_AS_GOOD and (
        asks_elsewhere or (says_the_same and "old" in first[0].arguments) or auditor.keeps_the_conditions(first, second)
    )


def _check_it_is_understood(candidate: Candidate, hunch: Hunch) -> None:
    """A wrong change is worse than a question."""
    reply, left_out = candidate.reply, _quoted(candidate.doubts.left_out)
    is_a_guess = max(hunch.of(f"{call.verb}()") for call in parse_calls(reply.text)) < _A_GUESS
    is_far_fetched = candidate.cost > (
        -_CONVINCING if is_a_guess else _FAR_FETCHED + _FAR_FETCHED_PER_LETTER * len(reply.text)
    )
    is_one_off = any(step.changes() for step in candidate.plan) and not any(step.leads for step in candidate.plan)
    if is_one_off and hunch.asks_for_a_rule:
        raise Question(
            f"The nearest I got is {reply.text}, which would happen only once. Nothing was done. "
            'When should it happen? Say, for instance, "whenever one lands here" or "every Friday".'
        )
    if (left_out or is_far_fetched) and any(step.changes() or step.acts_outside for step in candidate.plan):
        fault = f"leaves out {left_out}" if left_out else "is probably not what you mean"
        raise Question(
            f"The nearest I got is {reply.text}, which {fault}. Nothing was done. Could you put it another way?"
        )
