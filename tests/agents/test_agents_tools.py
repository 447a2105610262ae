"""Custom agents' own tools, and their export and import."""

import json
from datetime import date

import pytest

from agents.kit import custom_tool, use
from driver import rejected, write
from harness import require_program

SHELVE = custom_tool(
    "shelve",
    [{"verb": "move", "files": ["$file"], "to": "Shelf ${year}"}],
    "Shelve a book's file under its year",
    file="string",
    year="integer",
)
PEEK = custom_tool("peek", [{"verb": "read", "files": ["a.txt"]}])


def test_an_agents_tool_is_chosen_filled_in_shown_on_a_card_and_undone(sayso):
    sayso.write({"emma.txt": "x"})
    sayso.create("Librarian", tools=[SHELVE])
    ended = sayso.ask("shelve emma.txt under the year 1815", '{"file": "emma.txt", "year": 1815}', agent="Librarian")
    assert ended.expect("done").cards[0].plan.steps[1] == 'move("emma.txt", to="Shelf 1815")'
    assert list(sayso.files()) == ["Shelf 1815/emma.txt"]
    sayso.take_back().expect("done")
    assert list(sayso.files()) == ["emma.txt"]


def test_an_agents_tool_starts_on_ask_and_the_strictest_permission_wins(sayso):
    sayso.write({"a.txt": "hello"})
    note = custom_tool("note", [write("n.txt")])
    sayso.create("Clerk", tools=[PEEK, note])

    def cards():
        return [len(sayso.done(use("Clerk", name)).cards) for name in ("peek", "note")]

    sayso.permit("write", "allow")
    assert (sayso.tool_states("Clerk"), cards()) == (["ask", "ask"], [1, 1])
    assert "hello" not in sayso.run(use("Clerk", "peek"), approver=False).expect("denied").message
    sayso.set_tool("Clerk", "peek", "allow")
    sayso.set_tool("Clerk", "note", "allow")
    assert cards() == [0, 0]
    sayso.permit("write", "ask")
    assert cards() == [0, 1]
    sayso.permit("write", "deny")
    sayso.run(use("Clerk", "note")).expect("refused", "write is on Deny")
    sayso.set_tool("Clerk", "peek", "deny")
    sayso.run(use("Clerk", "peek")).expect("refused", "on Deny")

    shown = sayso.agents()["Clerk"].tools[1].digest
    sayso.edit("Clerk", tools=[PEEK, custom_tool("note", [write("other.txt")])])
    assert sayso.tool_states("Clerk") == ["deny", "ask"]
    with rejected("INVALID_ARGUMENT", "has changed"):
        sayso.set_tool("Clerk", "note", "allow", digest=shown)


def test_an_agents_tool_is_its_own_and_takes_only_fitting_arguments(sayso):
    sayso.write({"a.txt": "x"})
    sayso.create("Librarian", tools=[SHELVE])
    call = use("Librarian", "shelve", file="a.txt", year=1900)
    with sayso.unchanged():
        sayso.run(call, agent="Writer").expect("refused", "cannot use the tools of Librarian")
        sayso.run(call, write("b.txt"), agent="Librarian").expect("failed", "a task of its own")
        sayso.run(use("Librarian", "shelve", file="a.txt", year="soon")).expect("failed", "year")
        sayso.run(use("Librarian", "shelve", file="../a.txt", year=1)).expect("refused", "sayso grant")
        sayso.edit("Librarian", enabled=False)
        sayso.run(call).expect("refused", "switched off")


def test_arguments_of_an_agents_command_or_query_stay_text(sayso):
    require_program("bwrap")
    sayso.write({"t.csv": "name,n\nAda,1\nBo,2\n"})
    count = [{"verb": "query", "files": ["t.csv"], "sql": "SELECT count(*) FROM t WHERE name = $who"}]
    echo = custom_tool("echo", 'printf %s "$words" > said.txt', words="string")
    sayso.create("Echo", tools=[echo, custom_tool("count", count, who="string")])
    words = """it's "$(touch made)"; `touch made` $words"""
    assert len(sayso.done(use("Echo", "echo", words=words), agent="Echo").cards) == 2
    assert sayso.files().keys() == {"t.csv", "said.txt"} and sayso.files()["said.txt"] == words
    assert [sayso.done(use("Echo", "count", who=who)).message[0] for who in ("Bo", "' OR ''='")] == ["1", "0"]
    sayso.switch("shell", False)
    sayso.run(use("Echo", "echo", words="x")).expect("refused", "shell group")


def test_agents_travel_without_permissions_and_an_imported_one_always_asks(sayso):
    sayso.add_rule("brief", "Be brief.")
    sayso.create("Clerk", system_prompt="Olá", temperature=0.5, verbs=["write"], tools=[PEEK], rules=["brief"])
    sayso.set_tool("Clerk", "peek", "allow")
    before = sayso.agents()["Clerk"].definition
    assert sayso.sayso("agents", "export").returncode == 0
    [(name, content)] = sayso.files().items()
    assert name == f"sayso-agents-{date.today()}.json" and "allow" not in content.lower()
    assert "you have an agent of that name" in sayso.take_in(content.encode()).notes[-1]

    sayso.delete("Clerk")
    said = sayso.sayso("agents", "import", name).stdout
    assert "Imported Clerk." in said and "built in: System, Web Search" in said
    before.imported = True
    assert (sayso.agents()["Clerk"].definition, sayso.tool_states("Clerk")) == (before, ["ask"])
    sayso.permit("write", "allow")
    assert len(sayso.done(write("a.txt"), agent="Clerk").cards) == 1
    sayso.edit("Clerk", imported=False)
    assert sayso.done(write("b.txt"), agent="Clerk").cards == []


def test_an_import_of_agents_cannot_replace_a_built_in_one_or_vouch_for_itself(sayso):
    before = sayso.agents()["System"]
    reply = sayso.take_in([{"name": "system", "verbs": ["run"]}, {"name": "Sly", "imported": False, "servers": ["x"]}])
    [sly] = reply.agents
    assert (sayso.agents()["System"], sly.definition.imported, sly.definition.servers.names) == (before, True, [])
    assert "without its links to x" in reply.notes[1]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ([{"name": "Bad", "temperature": 7}], "Entry 2 (Bad) is not valid: temperature"),
        ([{"name": "Bad", "verbs": ["fly"]}], "Entry 2 (Bad) is not valid: There is no verb called fly"),
        (
            [{"name": "Bad", "tools": [PEEK | {"permission": "allow"}]}],
            "Entry 2 (Bad) is not valid: tools.0.permission",
        ),
        ([{"name": "Bad", "api_key": "k"}], "Entry 2 (Bad) is not valid: api_key"),
        ([{"name": "Bad", "system_prompt": "x" * 5000}], "Entry 2 (Bad) is not valid: system_prompt"),
        ([{"name": "Bad", "description": "\ud800"}], "Entry 2 (Bad)"),
        ([{"name": "good"}], "Entry 2 (good) is not valid: an earlier entry"),
        ([7], "Entry 2 is not valid"),
        ([{"name": f"A{n}"} for n in range(200)], "201 entries"),
        (b'{"agents": [{"name": "Good"}', "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
        (b"\xff\xfe\x00", "not valid JSON"),
        (b"{}", "not an export"),
        (json.dumps({"version": 2, "agents": []}).encode(), "version 2"),
        (b" " * 1_000_001, "limit of 1.0 MB"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_malformed_or_oversized_import_of_agents_is_refused_whole(sayso, content, words):
    with rejected("INVALID_ARGUMENT", words):
        sayso.take_in(content if isinstance(content, bytes) else [{"name": "Good"}, *content])
    assert all(agent.built_in for agent in sayso.agents().values())
