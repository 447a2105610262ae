"""What holds whichever provider is chosen."""

import json
import threading
from pathlib import Path

import pytest

from driver import rejected
from harness import wait_for
from keyring_session import NO_KEYRING
from remote.choosing import ANSWER, CALL, REQUEST, RemoteDriver
from remote.services import MODEL, Fails, Says
from sayso_api.v1.ledger_pb2 import ForgetTaskRequest
from sayso_api.v1.tasks_pb2 import CancelTaskRequest


def test_a_key_alone_sends_nothing(sayso, serve):
    sayso.store_key(service := serve("openai"), service.key)
    sayso.will_say("Scattering.")
    assert sayso.done(ANSWER).result.remote_model == sayso.api.status().remote_model == ""
    assert not service.heard


def test_what_is_sent_is_in_the_ledger_first_and_can_be_forgotten(sayso, server):
    on_arrival = []
    server.on_request = lambda: on_arrival.append(sayso.ledger()[-1])
    server.will("Scattering.")
    task = sayso.done(ANSWER).id
    (record,) = on_arrival
    sent = record["text"]["sent"]
    assert (record["event"], record["task"], record["facts"]["model"]) == ("sent", task, MODEL)
    assert server.heard[0].turns == [("system", sent["system"]), *(tuple(turn.values()) for turn in sent["turns"])]
    sayso.api.ledger.ForgetTask(ForgetTaskRequest(task_id=task))
    assert "sky" not in json.dumps(sayso.records(task)) and sayso.facts(task, "sent")
    assert not sayso.verdict().problems


def test_nothing_is_sent_that_cannot_be_recorded(sayso, server):
    ledger = sayso.locations.state / "ledger.jsonl"
    aside = ledger.rename(ledger.with_name("aside"))
    ledger.mkdir()
    try:
        with rejected("INVALID_ARGUMENT", "cannot be written"):
            sayso.check()
    finally:
        ledger.rmdir()
        aside.rename(ledger)
    assert not server.heard


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_local_task_stays_local_when_a_remote_model_is_chosen_midway(sayso, serve, by_hand):
    server = serve("compatible", key="")
    server.will("From afar.")
    sayso.will_say("From here.")
    sayso.write({"a.txt": ""})
    sayso.permit("list", "ask")
    card = (running := sayso.begin({"verb": "list"}, ANSWER)).card()
    if by_hand:
        choice = f'remote_provider = "compatible"\nremote_model = "{MODEL}"\nremote_address = "{server.address}"'
        (sayso.locations.config / "settings.toml").write_text(choice)
    else:
        sayso.use(server)
    sayso.done(ANSWER).expect("done", "From afar.")
    sayso.answer(card)
    assert running.end().expect("done", "From here.").result.remote_model == ""
    assert len(server.heard) == 1


def test_switching_off_stops_a_task_before_it_sends_more(sayso, server):
    server.on_request = sayso.go_local
    server.will("Gladly!")
    sayso.run(request=REQUEST).expect("failed", "no longer the chosen model")
    assert len(server.heard) == 1 and not sayso.prompts()


def test_a_key_goes_only_to_the_server_that_it_was_stored_for(sayso, server, serve):
    other = serve("compatible")
    sayso.set("remote_address", other.address)
    sayso.run(ANSWER).expect("failed", f"{other.host} wants a key")
    assert not any(word in str(other.heard[0].headers) for word in (server.key, "for-openai-alone"))
    sayso.set("remote_provider", "openai")
    sayso.run(ANSWER).expect("failed", f"no key for {other.host}")
    assert len(other.heard) == 1


def test_a_reply_outside_the_grammar_is_fed_back(sayso, server):
    sayso.write({"draft.txt": "words"})
    server.will('move("draft.txt", folder="Done")', 'move("draft.txt", to="Elsewhere")', f"```python\n{CALL}\n```")
    sayso.done(request=REQUEST)
    assert sayso.files() == {"Done/draft.txt": "words"}
    first, second = (heard.turns[-1][1] for heard in server.heard[1:3])
    assert 'after: move("draft.txt", ' in first and '`to="`' in first
    assert 'after: move("draft.txt", to="\n' in second


def test_a_doubtful_plan_is_put_to_the_model_again(sayso, server):
    sayso.write({"a.pdf": "", "budget.pdf": ""})
    server.will(hasty := 'move(kind="pdf", to="Done")', 'move(kind="pdf", to="Done", skip="budget")')
    sayso.done(request="Move the PDFs to Done except the budget")
    assert set(sayso.files()) == {"Done/a.pdf", "budget.pdf"}
    assert ("assistant", hasty) in server.heard[1].turns and "budget" in server.heard[1].turns[0][1]


def test_a_model_that_cannot_use_tools_is_named_with_the_way_out(sayso, server):
    server.will("Done! I have moved your draft.")
    ended = sayso.run(request=REQUEST).expect("failed", f"{server.label} cannot use tools", "sayso remote off")
    assert "moved your draft" not in ended.message and len(server.heard) == 3
    with rejected("INVALID_ARGUMENT", "cannot use tools"):
        sayso.check()
    server.will("<think> Hmm. </think> Scattering.")
    assert sayso.done(request="Why is the sky blue?", agent="Quick Answer").message.startswith("Scattering.")


def test_a_table_is_only_ever_queried(sayso, server):
    sayso.write({"sales.csv": "region,amount\nNorth,5\nSouth,7\nNorth,30\n"})
    server.will("DROP TABLE t;", "```sql\nSELECT SUM(amount) FROM t WHERE region = 'North';\n```")
    sayso.done({"verb": "query", "question": "What is the total amount for North?"}).expect("done", "35")
    assert len(server.heard) == 2


def test_an_option_that_the_model_does_not_take_is_left_out_from_then_on(sayso, server):
    server.will(Fails(400, "Unsupported value: 'temperature' does not support 0 with this model."), "Scattering.")
    sayso.done(ANSWER)
    sayso.done(ANSWER)
    assert [heard.temperature for heard in server.heard] == [0, None, None]


def test_a_server_that_runs_on_hangs_or_is_gone_gives_its_cause(sayso, server):
    server.will("blue " * 2000)
    assert 400 < sayso.done(ANSWER).message.count("blue") < 600
    server.will(Fails(400, "This model's maximum context length is 2048 tokens."))
    sayso.run(ANSWER).expect("failed", "too long for")
    server.will(Says("Air is", held=(held := threading.Event())))
    running = sayso.begin(ANSWER)
    wait_for(lambda: server.heard)
    sayso.api.tasks.CancelTask(CancelTaskRequest(task_id=running.id))
    running.end().expect("cancelled")
    sayso.set("remote_timeout_seconds", 0.2)
    sayso.run(ANSWER).expect("failed", "remote_timeout_seconds")
    held.set()
    server.close()
    sayso.set("remote_timeout_seconds", 60)
    sayso.run(ANSWER).expect("failed", server.address, "Connection refused")
    assert not sayso.prompts()


@pytest.mark.parametrize(
    ("provider", "address", "model", "words"),
    [
        ("nobody", "", MODEL, "openai, claude"),
        ("compatible", "", MODEL, "needs an address"),
        ("compatible", "127.0.0.1:1", MODEL, "written like"),
        ("compatible", "http://me:secret@127.0.0.1:1", MODEL, "no password"),
        ("compatible", "http://127.0.0.1:99999", MODEL, "written like"),
        ("compatible", "http://127.0.0.1:1", " ", "model's name"),
        ("compatible", "http://127.0.0.1:1", "a\nb", "one line"),
        ("claude", "http://127.0.0.1:1", MODEL, "no key for 127.0.0.1:1"),
    ],
)
def test_a_bad_choice_is_refused(sayso, provider, address, model, words):
    with rejected("INVALID_ARGUMENT", words):
        sayso.choose(provider, address, model)
    assert not sayso.api.status().remote_model


def test_without_a_keyring_only_a_server_that_needs_no_key_works(tmp_path, serve):
    sayso = RemoteDriver(tmp_path)
    sayso.environment |= NO_KEYRING
    sayso.start()
    try:
        with rejected("INVALID_ARGUMENT", "no keyring"):
            sayso.use(serve("claude"))
        server = sayso.use(serve("compatible", key=""))
        server.will("Scattering.")
        sayso.done(ANSWER).expect("done", "Scattering.")
        server.key = "now-it-wants-one"
        sayso.run(ANSWER).expect("failed", "no keyring")
        loaded = Path(f"/proc/{sayso.process.pid}/maps").read_text()
        assert "grpc" in loaded and "jiter" not in loaded and "llguidance" not in loaded
    finally:
        sayso.stop()
