"""Promise 6: a complete ledger, which holds no password of a plan."""

import json

import pytest

from driver import move, rejected, write
from sayso_api.v1.ledger_pb2 import ForgetTaskRequest


def test_a_task_is_on_record_from_its_request_to_its_result(sayso):
    sayso.write({"a.txt": "a"})
    sayso.will_say('move("a.txt", to="Done")')
    task = sayso.begin(request="Move a.txt to Done")
    card = task.card()
    sayso.answer(card, client="tray", automatic=True)
    ended = task.end().expect("done")
    records = {record["event"]: record for record in sayso.records(task.id)}
    assert list(records) == ["requested", "planned", "proposed", "answered", "committing", "committed", "finished"]
    assert records["requested"]["text"]["request"] == "Move a.txt to Done"
    assert records["planned"]["text"]["plan"] == json.loads(ended.result.plan_json)
    assert records["answered"]["facts"] == {
        "digest": card.digest,
        "ending": "approved",
        "by": "tray",
        "automatic": True,
    }
    assert records["committing"]["text"]["changes"] == [["make_folder", None, "Done"], ["move", "a.txt", "Done/a.txt"]]
    assert records["finished"]["text"]["message"] == ended.message


def test_refusals_and_changes_of_policy_and_settings_are_on_record(sayso):
    refused = sayso.run(write("../x.txt"))
    sayso.permit("move", "allow")
    sayso.set("undo_days", 7)
    assert sayso.facts(refused.id, "finished") == [{"status": "refused"}]
    assert [record.summary for record in sayso.api.records(last=2)] == [
        f"move in {sayso.folder}: allow",
        "undo_days: 7",
    ]


def test_forgetting_erases_the_text_and_the_chain_still_verifies(sayso):
    private, other = sayso.done(write("diagnosis-7731.txt")), sayso.done(write("shopping-7731.txt"))
    sayso.api.ledger.ForgetTask(ForgetTaskRequest(task_id=private.id))
    stored = (sayso.locations.state / "ledger.jsonl").read_text()
    assert "diagnosis-7731" not in stored and "shopping-7731" in stored
    assert len(sayso.records(private.id)) == len(sayso.records(other.id))
    sayso.take_back().expect("done")
    assert not sayso.verdict().problems
    with rejected("INVALID_ARGUMENT", "no task"):
        sayso.api.ledger.ForgetTask(ForgetTaskRequest(task_id="nonsense"))


def test_a_model_that_is_refused_or_talks_nonsense_is_on_record(sayso):
    sayso.write({"a.txt": "a"})
    refused = sayso.ask("Move a.txt to ../elsewhere", 'move("a.txt", to="../elsewhere")')
    babbled = sayso.ask("Move a.txt to Done", "Leave this out of the ledger.")
    assert sayso.records(refused.id)[1]["text"]["plan"][0]["to"] == "../elsewhere"
    for ended, status in ((refused, "refused"), (babbled, "failed")):
        first, *_, last = sayso.records(ended.id)
        assert first["text"]["request"].startswith("Move a.txt to ")
        assert (last["facts"], last["text"]["message"]) == ({"status": status}, ended.message)


@pytest.mark.parametrize("dry_run", [False, True])
@pytest.mark.parametrize("given", [{"network": "Barn", "password": 'straw"1234'}, {}])
def test_a_wifi_password_is_shown_but_not_recorded_even_as_a_code(sayso, given, dry_run):
    sayso.write({"wifi.txt": 'Network: Barn\nPassword: straw"1234'})
    sayso.will_say('Network: Barn\nPassword: straw"1234')
    ended = sayso.run({"verb": "wifi_qr", **given}, dry_run=dry_run).expect("previewed" if dry_run else "done", "█")
    assert 'straw"1234' in ended.result.card.notes[0]
    recorded = str(sayso.records(ended.id))
    assert "wifi_qr" in recorded and "straw" not in recorded and "█" not in recorded


def test_a_password_in_a_request_is_in_that_record_alone_and_the_receipt_says_how_to_erase_it(sayso):
    ended = sayso.ask("Wifi QR for Barn, password straw1234", 'wifi_qr(network="Barn", password="straw1234")')
    ended.expect("done", f"sayso log forget {ended.id}")
    assert [record["event"] for record in sayso.records(ended.id) if "straw1234" in str(record)] == ["requested"]


def test_half_a_line_is_kept_and_flagged(alone):
    alone.start()
    earlier = alone.done(write("a.txt"))
    alone.crash()
    path, fragment = alone.locations.state / "ledger.jsonl", '{"version":1,"text":"é'.encode()[:-1]
    with path.open("ab") as ledger:
        ledger.write(fragment)
    alone.start()
    later = alone.done(write("b.txt"))
    assert fragment in path.read_bytes().splitlines()
    assert len(alone.records(earlier.id)) == len(alone.records(later.id)) == 7
    assert not alone.verdict().problems and "Line 8 was cut short" in alone.verdict().notes[0]


def test_a_change_that_cannot_be_recorded_does_not_happen(alone):
    alone.start()
    alone.write({"a.txt": "a"})
    path = alone.locations.state / "ledger.jsonl"
    with alone.unchanged():
        task = alone.begin(move("a.txt"))
        card = task.card()
        aside = path.rename(path.with_name("aside"))
        path.mkdir()
        alone.answer(card)
        task.end().expect("failed", "ledger", "cannot be written")
        assert not alone.run(move("a.txt")).expect("failed", "ledger").cards
        with rejected("INVALID_ARGUMENT", "ledger"):
            alone.permit("move", "allow")
    path.rmdir()
    aside.rename(path)
    assert alone.done(move("a.txt")).cards
    assert not alone.verdict().problems
