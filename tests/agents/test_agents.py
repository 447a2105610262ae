"""What an agent may do, and what reaches the model when it is asked."""

import json

import pytest

from agents.kit import custom_tool
from driver import move, rejected, write
from sayso_api.v1.tasks_pb2 import OpenSessionRequest
from saysod.catalogue.library import Library

BUILT_IN = "System,Web Search,Code Review,Writer,Quick Answer,Analyst,Comparison,Research,Computer Control"
READ = {"verb": "read", "files": ["a.txt"]}


def test_built_in_agents_are_offered_while_one_of_their_groups_is_on(sayso):
    def hindered():
        return [name for name, agent in sayso.agents().items() if agent.hindrance]

    known = {verb["name"] for verb in json.loads(sayso.sayso("verbs", "--json").stdout)}
    assert list(sayso.agents()) == BUILT_IN.split(",")
    assert all(set() < set(agent.definition.verbs.names) <= known for agent in sayso.agents().values())
    assert hindered() == ["Web Search", "Computer Control"]
    sayso.run(request="otters", agent="web-search").expect("refused", "sayso policy enable web")
    for group in ("files", "documents", "qr-codes"):
        sayso.switch(group, False)
    assert "System" not in hindered()
    sayso.switch("shell", False)
    assert "System" in hindered() and "Quick Answer" not in hindered()
    sayso.run(READ, agent="System").expect("refused", "System is not offered")
    sayso.run(READ, agent="Nobody").expect("failed", "no agent called 'Nobody'", "Analyst")


def test_an_agent_is_held_to_its_verbs_whatever_the_model_says(sayso):
    sayso.write({"a.txt": "secret"})
    sayso.create("Finder", verbs=["find", "list"])
    with sayso.unchanged():
        ended = sayso.ask("read a.txt", 'read("a.txt")', agent="Finder").expect("refused", "not have the verb read")
        assert "cannot" in sayso.shown_verbs() and sayso.shown_verbs() <= {"find", "list", "cannot", "ask", "answer"}
        sayso.ask("trash a.txt", "cannot()", agent="Finder").expect("refused", "Finder can't do that")
        sayso.run({"verb": "list", "files": {"all": True}}, move("a.txt"), agent="Finder").expect("refused")
    assert not ended.cards and sayso.records(ended.id)[0]["text"]["agent"] == "Finder"
    sayso.ask("where is a.txt", 'find("a.txt")', agent="Finder").expect("done", "a.txt")


def test_an_agent_never_widens_the_policy(sayso):
    sayso.write({"a.txt": "x"})
    sayso.create("Bold", verbs=["delete", "move", "write"])
    sayso.permit("move", "deny")
    with sayso.unchanged():
        sayso.run({"verb": "delete", "files": ["a.txt"]}, agent="Bold").expect("refused", "deleting group")
        sayso.run(move("a.txt"), agent="Bold").expect("refused", "on Deny")
        sayso.run(write("b.txt"), agent="Bold", approver=False).expect("denied", "nobody to ask")


def test_agents_hand_file_work_to_system_but_web_search_reads_no_file(sayso):
    sayso.write({"a.txt": "The cat sat."})
    sayso.switch("web", True)
    assert "cat" not in sayso.run(READ, agent="Web Search").expect("refused", "verb read").message
    sayso.ask("who built the Eiffel Tower?", "cannot()", agent="Web Search")
    assert "web_search" in sayso.shown_verbs() and "answer" not in sayso.shown_verbs()
    stats = {"verb": "text_stats", "files": ["a.txt"]}
    assert sayso.done(stats, agent="Writer").result.agents == ["Writer"]
    assert sayso.done(stats, {"verb": "save"}, agent="Writer").result.agents == ["Writer", "System"]
    assert sayso.done(READ, stats).result.agents == ["System", "Writer"]
    sayso.run(stats, agent="Analyst").expect("refused", "verb text_stats")


def test_an_agent_without_verbs_goes_straight_to_the_model_with_its_prompt_and_limits(sayso):
    sayso.create("Pirate", system_prompt="Talk like a pirate.", temperature=0.9, max_tokens=40)
    ended = sayso.ask("trash a.txt", {"text": "Arr", "finished": False}, agent="Pirate")
    ended.expect("done", "Arr", "own limit is 40 tokens")
    [prompt] = sayso.prompts()
    assert prompt["messages"][0]["content"].endswith("\nTalk like a pirate.")
    assert (prompt["temperature"], prompt["max_tokens"], prompt["grammar"]) == (0.9, 40, None)
    sayso.edit("Pirate", max_tokens=9000)
    sayso.ask("hello", "Arr", agent="Pirate")
    assert sayso.prompts()[-1]["max_tokens"] == 512
    assert sayso.ask("move a.txt to B", 'move("a.txt", to="B")', agent="Quick Answer").cards == []


def test_an_agent_can_be_corrected_without_having_undo(sayso):
    sayso.write({"a.txt": "", "b.txt": ""})
    sayso.create("Mover", verbs=["move"])
    other = sayso.done(write("c.txt")).id
    session = sayso.api.tasks.OpenSession(OpenSessionRequest(workspace=bytes(sayso.folder))).session_id
    chat = {"agent": "Mover", "session_id": session}
    sayso.ask("move a.txt to Old", 'move("a.txt", to="Old")', **chat).expect("done")
    sayso.ask("no, call it Misc", 'instead(to="Misc")', **chat).expect("done")
    sayso.run({"verb": "undo", "task": other}, **chat).expect("refused", "verb undo")
    assert set(sayso.files()) == {"Misc/a.txt", "b.txt", "c.txt"}


def test_an_agent_that_is_off_cannot_be_asked_and_its_own_verbs_are_not_planned(sayso):
    request = "make a pie chart of sales.csv by town"
    sayso.ask(request, "cannot()")
    assert "chart" in sayso.shown_verbs()
    sayso.edit("Analyst", enabled=False)
    sayso.ask(request, "cannot()").expect("refused", "Switched off", "Analyst")
    assert "chart" not in sayso.shown_verbs()
    sayso.run(request=request, agent="Analyst").expect("refused", "switched off")


def test_a_model_that_cannot_use_tools_is_named_with_the_way_out(sayso):
    name = Library(sayso.locations.models).active("").name
    ended = sayso.ask("move a.txt to B", "Sure! I have moved it for you.")
    ended.expect("failed", f"The model {name} seems unable to use tools", "sayso models", "Quick Answer")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda sayso: sayso.create("quick-answer"), "an agent called Quick Answer already"),
        (lambda sayso: sayso.create("a/b"), "slash"),
        (lambda sayso: sayso.create("X", verbs=["fly"]), "no verb called fly"),
        (lambda sayso: sayso.create("X", temperature=float("nan")), "temperature"),
        (lambda sayso: sayso.create("X", system_prompt="x" * 2001), "system_prompt"),
        (lambda sayso: sayso.create("X", rules=["absent"]), "no rule called 'absent'"),
        (lambda sayso: sayso.create("X", servers=["absent"]), "absent"),
        (lambda sayso: sayso.create("X", tools_json="[{"), "not valid JSON"),
        (lambda sayso: sayso.create("X", tools=[custom_tool("t", [{"verb": "move"}])]), "move needs files and to"),
        (lambda sayso: sayso.create("X", tools=[custom_tool("t", [{"verb": "use_tool"}])]), "Step 1 of the tool t"),
        (lambda sayso: sayso.create("X", tools=[custom_tool("t", "true", PATH="string")]), "lower-case name"),
        (lambda sayso: sayso.edit("Writer", verbs=["run"]), "built in"),
        (lambda sayso: sayso.edit("System", enabled=False), "always there"),
        (lambda sayso: sayso.delete("Analyst"), "built in"),
    ],
)
def test_a_faulty_change_to_agents_is_refused_with_its_cause(sayso, change, words):
    before = sayso.agents()
    with rejected("INVALID_ARGUMENT", words):
        change(sayso)
    assert sayso.agents() == before


def test_a_damaged_file_of_agents_is_named_and_kept_and_undo_still_works(sayso):
    sayso.done(write("a.txt"))
    (stored := sayso.locations.config / "agents.json").write_text('{"version": 2}')
    sayso.run(write("b.txt")).expect("failed", "agents.json cannot be read")
    with rejected("FAILED_PRECONDITION", "agents.json"):
        sayso.create("New")
    sayso.take_back().expect("done")
    assert (stored.read_text(), sayso.files()) == ('{"version": 2}', {})


def test_agents_are_created_asked_edited_and_deleted_from_the_command_line(sayso):
    assert "Be brief." in sayso.sayso("agents", "create", "Tutor", "--prompt", "Be brief.").stdout
    sayso.will_say("Four.")
    run = sayso.sayso("do", "--agent", "tutor", "two and two?")
    assert "Four." in run.stdout and "[Tutor]" in run.stderr
    edited = json.loads(sayso.sayso("agents", "edit", "Tutor", "--name", "Coach", "--verbs", "find", "--json").stdout)
    assert (edited["name"], edited["verbs"], edited["system_prompt"]) == ("Coach", ["find"], "Be brief.")
    assert sayso.sayso("agents", "delete", "coach").returncode == 0 and "Coach" not in sayso.agents()
