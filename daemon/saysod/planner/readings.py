"""The readings of a request or of a part of it, best first, and whether one can be trusted."""

from collections.abc import Iterator, Sequence

from saysod.errors import Doubt, Question
from saysod.hunches.request import Piece
from saysod.planner.arguments import takes_a_question
from saysod.planner.audit import Auditor
from saysod.planner.candidates import Candidate
from saysod.planner.consistency import swaps_the_extensions
from saysod.verbs.notation import parse_calls
from saysod.wording import listed

_NEGLIGIBLE_DOUBT = 0.6
_CONVINCING = -4.5
_FAR_FETCHED = 6.0
_FAR_FETCHED_PER_LETTER = 0.01
_NEARLY_AS_GOOD = 5.0
_A_GUESS = 0.2


class Readings:
    def __init__(self, auditor: Auditor, candidates: Iterator[Candidate]) -> None:
        self.auditor = auditor
        self._ranked = _best_first(candidates)
        self._first = self.current = next(self._ranked)

    def move_on(self) -> bool:
        """To another reading of the same words, if there is one."""
        if other := next(filter(self._may_stand_in, self._ranked), None):
            self.current = other
        return bool(other)

    @property
    def unused(self) -> str:
        return _quoted(self.current.doubts.unused)

    def objection(self) -> Question | None:
        """A wrong change is worse than a question."""
        candidate, hunch = self.current, self.auditor.hunch
        reply, left_out = candidate.reply, _quoted(candidate.doubts.left_out)
        is_a_guess = max(hunch.of(f"{call.verb}()") for call in parse_calls(reply.text)) < _A_GUESS
        is_far_fetched = candidate.cost > (
            -_CONVINCING if is_a_guess else _FAR_FETCHED + _FAR_FETCHED_PER_LETTER * len(reply.text)
        )
        # Not a cost, which would favour the other way round, and that may be as wrong.
        is_far_fetched |= swaps_the_extensions(self.auditor.request, candidate.calls)
        is_one_off = any(step.changes() for step in candidate.plan) and not any(step.leads for step in candidate.plan)
        if is_one_off and hunch.asks_for_a_rule:
            return Question(
                f"The nearest I got is {reply.text}, which would happen only once. Nothing was done. "
                'When should it happen? Say, for instance, "whenever one lands here" or "every Friday".'
            )
        if "rest" in candidate.doubts.missing and "previous" in candidate.calls[-1].arguments:
            return Question("Do you mean the files of the step before, or the others? Nothing was done.")
        if (left_out or is_far_fetched) and any(step.changes() or step.acts_outside for step in candidate.plan):
            fault = f"leaves out {left_out}" if left_out else "is probably not what you mean"
            return Doubt(
                f"The nearest I got is {reply.text}, which {fault}. Nothing was done. Could you put it another way?"
            )
        return None

    def _may_stand_in(self, other: Candidate) -> bool:
        """That no file fits is no reason to act on other files."""
        first, second = self._first.calls, other.calls
        # A figure may be in a table rather than in invoices, and a word in the files' text rather than in their names.
        asks_elsewhere = first[0].verb != second[0].verb and all(
            takes_a_question(call.verb) and call.verb != "answer" for call in (*first, *second)
        )
        says_the_same = [call.arguments for call in first] == [call.arguments for call in second]
        return other.cost < self._first.cost + _NEARLY_AS_GOOD and (
            asks_elsewhere
            or (says_the_same and "old" in first[0].arguments)
            or self.auditor.keeps_the_conditions(first, second)
        )


def _best_first(candidates: Iterator[Candidate]) -> Iterator[Candidate]:
    """The model is asked again only while every reading so far is in doubt."""
    held: list[Candidate] = []
    for candidate in candidates:
        held = sorted([*held, candidate], key=lambda each: each.cost)
        if held[0].doubts.cost < _NEGLIGIBLE_DOUBT and held[0].reply.log_probability > _CONVINCING:
            yield held.pop(0)
    yield from held


def _quoted(words: Sequence[Piece]) -> str:
    return listed(list(dict.fromkeys(f'"{word.text}"' for word in words)))
