"""Which rules and servers apply, and what they reach."""

import json

from driver import rejected
from sayso_api.v1.agents_pb2 import DeleteRuleRequest
from tool_servers.kit import call, tool


def heard(sayso, agent=""):
    """The instructions that follow Sayso's own."""
    sayso.will_say("Hi")
    sayso.done({"verb": "answer", "question": "hello"}, agent=agent)
    return [line for line in sayso.prompts()[-1]["messages"][0]["content"].split("\n") if line in ("A.", "B.", "C.")]


def test_all_enabled_rules_apply_until_links_exist_and_then_only_those_of_enabled_agents(sayso):
    for name in "ABC":
        sayso.add_rule(name, f"{name}.")
    sayso.edit_rule("C", enabled=False)
    sayso.create("Tutor")
    assert heard(sayso) == heard(sayso, "Tutor") == ["A.", "B."]
    sayso.edit("Tutor", rules=["a", "c"])
    assert (heard(sayso), heard(sayso, "Tutor"), heard(sayso, "Writer")) == (["A."], ["A."], [])
    sayso.edit("System", rules=["B"])
    assert (heard(sayso), heard(sayso, "Tutor"), heard(sayso, "Writer")) == (["A.", "B."], ["A."], ["B."])
    sayso.edit("Tutor", enabled=False)
    assert heard(sayso) == ["B."]
    assert [rule.applies for rule in sayso.rules().values()] == [False, True, False]

    sayso.edit_rule("B", new_name="Bee")
    assert sayso.rules()["Bee"].agents == ["System"]
    sayso.stub.DeleteRule(DeleteRuleRequest(name="A"))
    assert sayso.agents()["Tutor"].definition.rules.names == ["C"]


def test_rules_reach_what_is_written_and_leave_the_planners_prompt_as_it_was(sayso):
    request, replies = "Tell me a joke", ("answer()", "Drip.")
    sayso.ask(request, *replies).expect("done")
    assert "policy" in sayso.sayso("rules", "add", "rhyme", "Always", "rhyme.").stdout
    sayso.ask(request, *replies).expect("done")
    planning, writing, planning_with_rule, writing_with_rule = sayso.prompts()
    assert planning_with_rule == planning
    assert writing_with_rule["messages"][0]["content"] == writing["messages"][0]["content"] + "\nAlways rhyme."
    assert json.loads(sayso.sayso("rules", "--json").stdout)[0]["applies"]


def test_rules_that_are_empty_repeated_or_too_long_are_refused(sayso):
    for number in range(6):
        sayso.add_rule(f"r{number}", "x" * 500)
    for name, text, words in (("R0", "x", "already"), ("new", " ", "text"), ("new", "x", "3,000 characters")):
        with rejected("INVALID_ARGUMENT", words):
            sayso.add_rule(name, text)
    assert len(sayso.rules()) == 6


def test_servers_follow_the_same_links_as_rules(sayso):
    server = sayso.add_unruly("tides", tool("tide_times", "Get the times of the tides"))
    sayso.create("Sailor")

    def reaches_it(agent):
        before = len(server.calls)
        sayso.will_say("answer()")
        sayso.done(request="get the tide times", agent=agent)
        return len(server.calls) > before

    try:
        assert [reaches_it(agent) for agent in ("", "Sailor", "Quick Answer")] == [True, True, False]
        sayso.edit("Sailor", servers=["tides"])
        assert [reaches_it(agent) for agent in ("", "Sailor", "System")] == [True, True, False]
        sayso.run(call("tides", "tide_times"), agent="System").expect("refused", "not linked to the server tides")
        sayso.edit("Sailor", enabled=False)
        assert not reaches_it("")
    finally:
        sayso.remove("tides")
