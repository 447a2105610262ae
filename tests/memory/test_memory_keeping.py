"""Listing, resuming, exporting and forgetting."""

import json
import sqlite3
import subprocess
from contextlib import closing

from driver import rejected
from harness import SAYSO
from sayso_api.v1.ledger_pb2 import ForgetTaskRequest


def test_forgetting_leaves_the_words_in_no_file_and_the_ledger_intact(sayso):
    session = sayso.open()
    sayso.tell("Tulips like sun")
    sayso.tell("The safe's word is zyxqor", "So it is zyxqor.", session)
    sayso.tell("It hangs behind the mirror", session=session)
    sayso.ask("what did I tell you about the safe", "recall()").expect("done", "zyxqor")
    assert "zyxqor" in sayso.recall("the word for the safe")
    assert sayso.files_that_hold("zyxqor") >= {"conversations.sqlite", "ledger.jsonl"}
    with closing(sqlite3.connect(sayso.database)) as bystander:  # While it is open, the log is not tidied away.
        bystander.execute("SELECT count(*) FROM turns").fetchall()
        assert sayso.forget(id=session.conversation_id[:8]) == 3
        assert not sayso.files_that_hold("zyxqor")
    assert not sayso.verdict().problems
    assert [each.title for each in sayso.conversations()] == ["Tulips like sun"]
    assert sayso.search("flowers that like sunshine") and not sayso.search("the safe")
    sayso.tell("Where were we?", session=session)
    assert len(sayso.prompts()[-1]["messages"]) == 2
    with rejected("NOT_FOUND", "no conversation"):
        sayso.forget(id="")


def test_a_task_forgotten_in_the_ledger_leaves_its_conversation_too(sayso):
    sayso.api.ledger.ForgetTask(ForgetTaskRequest(task_id=sayso.tell("My password hint is vorplex").id))
    assert not sayso.files_that_hold("vorplex")


def test_a_forgotten_question_is_not_completed_by_the_next_request(sayso):
    sayso.write({"a.pdf": "a"})
    chat = {"session_id": sayso.open().session_id}
    asked = sayso.ask("Move the qwixly PDFs", 'ask(missing="destination")', **chat).expect("needs_information")
    assert sayso.forget(task_id=asked.id) == 1
    sayso.ask("Paperwork", "answer()", **chat)
    assert not sayso.files_that_hold("qwixly")


def test_a_conversation_goes_on_after_a_restart_with_its_open_question(alone):
    alone.write({"a.pdf": "a"})
    session = alone.open()
    alone.ask("Move the PDFs", 'ask(missing="destination")', session_id=session.session_id).expect("needs_information")
    alone.crash()
    alone.start()
    chat = {"session_id": alone.open(session.conversation_id).session_id}
    alone.ask("Paperwork", 'move(kind="pdf", to="Paperwork")', **chat).expect("done")
    assert alone.prompts()[-1]["messages"][-1]["content"] == "Move the PDFs: Paperwork"
    chat = {"session_id": alone.open(session.conversation_id).session_id}
    alone.ask("actually call it Misc", 'instead(to="Misc")', **chat).expect("done")
    assert (alone.files(), [each.turns for each in alone.conversations()]) == ({"Misc/a.pdf": "a"}, [3])

    with closing(sqlite3.connect(alone.database)) as database:
        database.execute("PRAGMA user_version = 2")
    alone.tell("hello").expect("done", "I see.", "was not stored", "newer Sayso")
    alone.database.write_text("damaged" * 100)
    alone.tell("hello").expect("done", "I see.", "was not stored")
    with rejected("FAILED_PRECONDITION", "conversations.sqlite cannot be used"):
        alone.conversations()
    assert alone.database.read_text() == "damaged" * 100


def test_the_command_line_resumes_exports_searches_and_forgets(sayso):
    sayso.tell("My cat is called Pickle", "Nice. ``` ![x](http://example.org/x.png) \x1b[2J")
    sayso.will_say("Pickle.")
    chat = subprocess.run(
        [SAYSO, "conversations", "resume"],
        input="/agent Quick Answer\nWhat is she called?\n",
        cwd=sayso.folder,
        env=sayso.environment,
        capture_output=True,
        text=True,
    )
    assert "> My cat is called Pickle" in chat.stderr and "[Quick Answer]" in chat.stderr and "\x1b" not in chat.stderr
    assert sayso.prompts()[-1]["messages"][1]["content"] == "My cat is called Pickle"
    (listed,) = json.loads(sayso.sayso("conversations", "--json").stdout)
    exported = json.loads(sayso.sayso("conversations", "export", "--json", listed["id"]).stdout)
    assert [turn["request"] for turn in exported["turns"]] == ["My cat is called Pickle", "What is she called?"]
    assert [sayso.sayso("conversations", "export", listed["id"], "--to", "cat.md").returncode for _ in "12"] == [0, 1]
    assert "````\nNice. ``` ![x]" in sayso.files()["cat.md"]
    assert "Pickle" in sayso.sayso("conversations", "search", "kitten", "name").stdout
    assert sayso.sayso("conversations", "forget", "--all").returncode == 2
    assert sayso.sayso("conversations", "forget", listed["id"]).stdout == "Forgot 2 turns.\n"
