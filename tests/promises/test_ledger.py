"""Promise 6: a complete ledger, whose damage shows."""

import json

import pytest

from driver import move, rejected, write
from sayso_api.v1.ledger_pb2 import ForgetTaskRequest
from saysod.ledger.ledger import Event, Ledger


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


@pytest.fixture
def ledger(tmp_path):
    written = Ledger(tmp_path)
    for number in range(4):
        written.append(f"task{number}", Event.ANSWERED, {"ending": "denied"}, {"request": "tidy"})
    return written


def without_text(line):
    return json.dumps({name: value for name, value in json.loads(line).items() if name != "text"}) + "\n"


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        (lambda a, b, c, d: [a, b.replace("denied", "approved"), c, d], "Line 2 was edited"),
        (lambda a, b, c, d: [a, b, c, d.replace("tidy", "wipe")], "Line 4 was edited"),
        (lambda a, b, c, d: [a, without_text(b), c, d], "line 2 was erased"),
        (lambda a, b, c, d: [a, c, d], "Line 2 does not follow"),
        (lambda a, b, c, d: [a, c, b, d], "Line 2 does not follow"),
        (lambda a, b, c, d: [a, "a remark\n", b, c, d], "Line 2 is not a record"),
        (lambda a, b, c, d: [a, b, c], "ends at record 3"),
        (lambda a, b, c, d: [], "ends at record 0"),
    ],
)
def test_damage_shows_and_later_records_do_not_hide_it(ledger, tmp_path, damage, finding):
    assert not ledger.verify().problems
    ledger.path.write_text("".join(damage(*ledger.path.read_text().splitlines(keepends=True))))
    reopened = Ledger(tmp_path)
    assert finding in " ".join(reopened.verify().problems)
    reopened.append("later", Event.ANSWERED, {})
    assert reopened.verify().problems


def test_a_lost_head_or_ledger_shows(ledger, tmp_path):
    (tmp_path / "ledger.head").unlink()
    assert "head was lost" in Ledger(tmp_path).verify().problems[0]
    ledger.path.unlink()
    assert "ends at record 0" in ledger.verify().problems[0]


@pytest.mark.parametrize("bytes_unwritten", [0, 1, 2, 100])
def test_a_crash_before_the_head_is_written_is_no_damage(ledger, tmp_path, bytes_unwritten):
    head = (tmp_path / "ledger.head").read_bytes()
    ledger.append("last", Event.ANSWERED, {})
    (tmp_path / "ledger.head").write_bytes(head)
    ledger.path.write_bytes(ledger.path.read_bytes()[: -bytes_unwritten or None])
    for _ in range(2):
        verdict = Ledger(tmp_path).verify()
        assert (verdict.records, verdict.problems, len(verdict.notes)) == (5, [], bytes_unwritten > 1)
