import pytest
from llguidance import LLMatcher, LLTokenizer

from saysod.hunches.request import Request
from saysod.planner.arguments import CORRECTION
from saysod.planner.corrections import plan_of, resolved
from saysod.planner.examples import bank
from saysod.planner.grammar import Vocabulary, grammar
from saysod.planner.thread import Thread
from saysod.verbs.notation import parse_calls
from saysod.verbs.registry import VERBS

BYTES = LLTokenizer("byte")


def accepts(request, vocabulary, reply):
    matcher = LLMatcher(BYTES, grammar(Request(request), vocabulary), log_level=0)
    assert not matcher.is_error(), matcher.get_error()
    return matcher.try_consume_tokens(list(reply.encode())) == len(reply.encode()) and matcher.is_accepting()


def test_the_model_could_write_every_example_that_it_is_shown():
    refused = [e.request for e in bank() if not accepts(e.request, Vocabulary(set(e.verbs), e.traits), e.reply)]
    assert refused == []


def test_every_example_is_a_valid_plan_and_every_verb_has_some():
    examples = [example for example in bank() if CORRECTION not in example.verbs]
    plans = [plan_of(resolved(parse_calls(e.reply), e.request, Thread()), None) for e in examples]
    assert {step.verb for plan in plans for step in plan} == set(VERBS) - {
        "call_tool",
        "use_tool",
    }  # Planned by schema.


@pytest.mark.parametrize(
    ("reply", "allowed"),
    [
        ('move("a b.txt", to="../Old")', True),
        ('move(to="../Old", larger="7 MB")', True),
        ('move("a b.txt", to="Old")', False),
        ('move("a b.txt", to="Elsewhere")', False),
        ('move("b.txt", to="../Old")', False),
        ('move(larger="70 MB", to="../Old")', False),
        ('move("a b.txt")', False),
        ('move(to="../Old")', False),
        ('move(all, to="../Old", to="../Old")', False),
        ('trash("a b.txt")', False),
    ],
)
def test_the_grammar_allows_only_whole_calls_made_of_the_requests_pieces(reply, allowed):
    request = 'Put "a b.txt" and whatever is over 7 MB in ../Old.'
    assert accepts(request, Vocabulary({"move"}, {"larger"}), reply) is allowed


@pytest.mark.parametrize("request_text", ['say \\ "', "{x} | /y/ %regex", "tab\tand\nline", "🙂", "?", "''"])
def test_no_request_can_break_the_grammar(request_text):
    assert accepts(request_text, Vocabulary(set(VERBS), set()), "help()")


@pytest.mark.parametrize(("period", "allowed"), [("2021-05-03", True), ("2021-05", False), ("2021", False)])
def test_a_day_is_not_cut_down_to_its_year(period, allowed):
    reply = f'trash(before="{period}")'
    assert accepts("Trash all from before 3 May 2021", Vocabulary({"trash"}, {"before"}), reply) is allowed


@pytest.mark.parametrize(
    ("words", "period", "allowed"),
    [
        ("before 2021", "2021", True),
        ("before 2021", "2021-12", False),
        ("before 2021", "December", False),
        ("before 3/2021", "2021-03", True),
        ("before Dezember 2021", "2021-12", True),
        ("before the last quarter of 2021", "2021-10", True),
    ],
)
def test_the_model_cannot_add_a_month_to_a_year(words, period, allowed):
    assert accepts(f"Trash all {words}", Vocabulary({"trash"}, {"before"}), f'trash(before="{period}")') is allowed
