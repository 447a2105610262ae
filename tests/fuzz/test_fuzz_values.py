"""Sizes, ages, periods, schedules and name templates either work or say what is wrong."""

import re
from datetime import datetime

from hypothesis import example, given
from hypothesis import strategies as st

from fuzz.inputs import fuzzed, mistyped, texts
from saysod.selection import measures, templates
from saysod.verbs.plans import Malformed, build_step

MOMENTS = st.datetimes(datetime(1970, 1, 2), datetime(2200, 1, 1))
AMOUNTS = texts(*"0159.,", "000", most=8)
PERIODS = texts("2024", "0000", "9999", "-02", "-13", "-30", "..", "March", "last week", "this month", most=4)
TEMPLATES = texts(*(f"{{{name}}}" for name in templates.PLACEHOLDERS), "{n:", "{date:%", "03}", "Y}", "999999Y}")
TIMES = st.sampled_from(["17:30", "5pm", "12 a.m.", "at 9 o'clock", "noon", "23h59"])
UNITS = st.sampled_from(["minute", "hour", "day", "week", "weekday", "friday", "month", "month-end", "year"])


def is_accepted(condition, text):
    """Otherwise the refusal shows what was given, and what would do."""
    try:
        build_step({"verb": "find", "files": {condition: text}}, 1)
    except Malformed as refusal:
        assert "such as" in str(refusal)
        return False
    return True


@fuzzed(60)
@given(AMOUNTS, st.sampled_from(["", " MB", "kb", " parsecs"]))
@example("1,2,3", " MB")
def test_a_size_is_a_number_of_bytes_or_is_refused(amount, unit):
    if is_accepted("larger", amount + unit):
        assert measures.parse_size(amount + unit) >= 0


@fuzzed(60)
@given(AMOUNTS, st.sampled_from([" day", " years", "Minutes", ""]), MOMENTS)
def test_an_age_leads_to_an_earlier_moment_or_is_refused(amount, unit, now):
    if is_accepted("older", amount + unit):
        assert now - measures.parse_age(amount + unit) <= now


@fuzzed(60)
@given(PERIODS, MOMENTS, MOMENTS)
@example("2024-02-30", datetime(2024, 1, 1), datetime(2024, 1, 1))
def test_a_period_keeps_moments_in_order_or_is_refused(text, one, other):
    if is_accepted("during", text):
        side_of = measures.parse_period(text)
        assert -1 <= side_of(min(one, other)) <= side_of(max(one, other)) <= 1


@fuzzed(60)
@given(
    st.fixed_dictionaries(
        {"verb": st.just("every"), "period": UNITS | st.lists(UNITS, max_size=3)},
        optional={
            "count": st.integers(0, 14),
            "date": st.integers(0, 32),
            "time": TIMES | TIMES.flatmap(mistyped),
            "part": st.sampled_from(["morning", "evening", "night", "midnight"]),
        },
    ),
    MOMENTS,
    MOMENTS,
)
def test_a_schedule_comes_round_or_is_refused(call, start, now):
    try:
        schedule = build_step(call, 1).schedule()
    except Malformed:
        return
    due = schedule.next_after(now, start)
    assert now < due < schedule.next_after(due, start)
    assert str(schedule).startswith("Every ")


@fuzzed(60)
@given(TEMPLATES)
def test_a_template_gives_a_pattern_or_is_refused(template):
    try:
        build_step({"verb": "organise", "files": ["*"], "by": template}, 1)
    except Malformed as refusal:
        assert "by: " in str(refusal)
    else:
        pattern = re.compile(templates.pattern_of(template))
        assert templates.placeholders_in(template) or pattern.fullmatch(template)
