"""Any reply is read or refused, and any request or tool schema gives a grammar that the decoder accepts."""

import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st
from llguidance import LLMatcher

from fuzz.inputs import damaged, fuzzed, mistyped, texts, values
from saysod.errors import SaysoError
from saysod.hunches.request import Request
from saysod.planner import tool_schema
from saysod.planner.arguments import arguments_of
from saysod.planner.grammar import Vocabulary, grammar
from saysod.verbs import notation
from saysod.verbs.plans import as_calls, parse_plan
from saysod.verbs.registry import VERBS
from saysod.wording import valid_unicode

REPLIES = st.sampled_from(
    [
        'move(kind="pdf", named=["bill", "invoice"], to="Finance"); trash(them)',
        'rename("holiday", to="{taken} {n:03}", newest=3)',
        'organise(all, by="{year}/{kind}", larger="5 MB", during="2020..2022", deep=True)',
        'every(period="friday", time="5pm"); zip(older="30 days")',
        'replace_text("notes.txt", old="Monday", new="Friday")',
        'calculate(expression="1 + 2 ** 3")',
    ]
)
LITERALS = st.sampled_from(["1e999", "1j", "b'x'", "...", "{1}", "{[]: 1}", "-'a'", "0x" + "f" * 5000, "(1,)", "None"])
ARGUMENTS = sorted({name for verb in VERBS for name in arguments_of(verb)})
CALLS = st.sampled_from(sorted(VERBS)).flatmap(
    lambda verb: st.builds(
        f"{verb}({{}}{{}}={{}})".format,
        st.sampled_from(["", "all, ", '"a", ']),
        st.sampled_from([*arguments_of(verb), "verb", "files"]),
        LITERALS | values().map(ascii),
    )
)
REQUESTS = texts("move ", "the PDFs ", "to ", "a.txt", "../Private", " 2024", " 1,500 MB", "“b c”", "l'été", most=10)
SCHEMA = {
    "type": "object",
    "properties": {
        "name": {"type": "string", "enum": ["a", "b"]},
        "tags": {"type": "array", "items": {"$ref": "#/$defs/tag"}},
        "size": {"anyOf": [{"const": 1}, {"const": "two"}, {"type": "null"}]},
    },
    "required": ["name"],
    "$defs": {"tag": {"type": ["string", "null"], "format": "date"}},
}


@fuzzed(120)
@given(REPLIES.flatmap(mistyped) | CALLS)
def test_a_reply_is_refused_or_can_be_shown_and_kept_as_a_plan(reply):
    plan = None
    with suppress(SaysoError):
        plan = [call.build() for call in notation.parse_calls(reply)]
    if plan:
        assert len(notation.spellings(reply)) == len(plan)
        assert all(notation.show(step).startswith(f"{step.verb}(") for step in plan)
        assert parse_plan(json.dumps(as_calls(plan)), len(plan)) == plan


@fuzzed(25)
@given(REQUESTS, st.sets(st.sampled_from(["move", "rename", "organise", "calculate", "every"]), min_size=1), st.data())
def test_any_request_gives_a_grammar(text, verbs, data):
    request = Request(valid_unicode(text).strip() or "x")  # As the planner passes it on.
    assert "".join(piece.text for piece in request.pieces) == request.text
    word = data.draw(st.sampled_from(["", *(piece.text for piece in request.words)]))
    vocabulary = Vocabulary(verbs, [*ARGUMENTS, "{year}", "kind=photo"], insisted_word=word)
    assert LLMatcher.validate_grammar(grammar(request, vocabulary)) == ""


@fuzzed(40)
@given(damaged(SCHEMA, values("#", "#/properties", "$ref", "type", "object", "array", "enum", "properties")))
def test_any_tool_schema_gives_a_grammar(schema):
    assert LLMatcher.validate_grammar(tool_schema.grammar_of(tool_schema.shape_of(schema))) == ""
