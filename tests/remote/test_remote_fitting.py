"""A finished reply against a grammar."""

import pytest

from saysod.model.remote.fitting import fit
from saysod.planner.tool_schema import Shape, grammar_of

_ARGUMENTS = grammar_of(Shape("object", members={"city": Shape("string"), "days": Shape("integer")}))


@pytest.mark.parametrize(
    "reply", ['{"city":"Z\\u00fcrich","days":2}', '```json\n{\n  "city": "Zürich",\n  "days": 2\n}\n```\n']
)
def test_a_tools_arguments_may_be_laid_out_in_any_way(reply):
    found = fit(_ARGUMENTS, reply)
    assert (found.is_whole, found.text) == (True, '{"city": "Zürich", "days": 2}')


@pytest.mark.parametrize(
    "reply", ["", '{"city": "Bern", "days": 2', '{"city": "Bern", "days": "2"}', '{"city": "\\ud800", "days": 2}']
)
def test_nothing_is_completed_or_converted(reply):
    assert not fit(_ARGUMENTS, reply).is_whole


def test_a_fault_is_placed_between_characters_with_the_ways_on():
    found = fit('start: "go " ("né" | "north" | "nowhere") "!"?', "go nè")
    assert (found.allowed, set(found.ways_on)) == ("go n", {"é", "orth", "owhere"})
    assert set(fit('start: "go" "!"?', "go on").ways_on) == {"", "!"}
