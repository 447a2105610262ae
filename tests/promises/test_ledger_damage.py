"""Promise 6: an edited, removed, reordered or cut-off record shows, and forgetting is no damage."""

import json

import pytest

from driver import write
from saysod.errors import SaysoError
from saysod.ledger.ledger import Event, Ledger


def without_text(line):
    return json.dumps({name: value for name, value in json.loads(line).items() if name != "text"}) + "\n"


# Each takes the lines before the last three, and then those.
DAMAGE = {
    "a fact edited": (lambda top, b, c, d: [*top, b.replace("denied", "approved"), c, d], "Line {b} was edited"),
    "a text edited": (lambda top, b, c, d: [*top, b, c, d.replace("tidy", "wipe")], "Line {d} was edited"),
    "a text erased": (lambda top, b, c, d: [*top, without_text(b), c, d], "line {b} was erased"),
    "removed": (lambda top, b, c, d: [*top, c, d], "Line {b} does not follow"),
    "the first removed": (lambda top, b, c, d: [*top[1:], b, c, d], "Line 1 does not follow"),
    "reordered": (lambda top, b, c, d: [*top, c, b, d], "Line {b} does not follow"),
    "repeated": (lambda top, b, c, d: [*top, b, b, c, d], "Line {c} does not follow"),
    "a remark added": (lambda top, b, c, d: [*top, "a remark\n", b, c, d], "Line {b} is not a record"),
    "cut inside a record": (lambda top, b, c, d: [*top, b, c, d[:50]], "Line {d} is not a record"),
    "cut between records": (lambda top, b, c, d: [*top, b, c], "ends at record {c}"),
    "emptied": (lambda top, b, c, d: [], "ends at record 0"),
}


def end_with_three_records(ledger):
    for number in range(1, 4):
        ledger.append(f"task{number}", Event.ANSWERED, {"ending": "denied"}, {"request": "tidy"})


def damage(path, lines, name):
    """Returns what should be found."""
    change, finding = DAMAGE[name]
    path.write_text("".join(change(lines[:-3], *lines[-3:])))
    return finding.format(b=len(lines) - 2, c=len(lines) - 1, d=len(lines))


def lines_of(path):
    return path.read_text().splitlines(keepends=True)


@pytest.fixture
def ledger(tmp_path):
    written = Ledger(tmp_path)
    written.append("task0", Event.REQUESTED, {}, {"request": "private"})
    end_with_three_records(written)
    return written


def test_sayso_log_verify_passes_after_forget_and_finds_each_kind_of_damage(alone):
    alone.start()
    assert alone.sayso("log", "forget", alone.done(write("a.txt")).id).returncode == 0
    alone.crash()
    end_with_three_records(stored := Ledger(alone.locations.state))
    alone.start()
    lines = lines_of(stored.path)
    for name in ("a fact edited", "removed", "reordered", "cut inside a record", "cut between records"):
        finding, verified = damage(stored.path, lines, name), alone.sayso("log", "verify")
        assert (verified.returncode, "damaged" in verified.stdout, finding in verified.stdout) == (1, True, True), name
    stored.path.write_text("".join(lines))
    verified = alone.sayso("log", "verify")
    assert (verified.returncode, verified.stdout) == (0, f"The ledger is intact: {len(lines)} records checked.\n")
    (alone.locations.state / "ledger.head").unlink()
    verified = alone.sayso("log", "verify")
    assert (verified.returncode, "head was lost" in verified.stdout) == (1, True)


@pytest.mark.parametrize("name", DAMAGE)
@pytest.mark.parametrize("while_stopped", [False, True])
def test_damage_shows_and_neither_later_records_nor_forgetting_hide_it(ledger, tmp_path, name, while_stopped):
    assert not ledger.verify().problems
    finding = damage(ledger.path, lines_of(ledger.path), name)
    ledger = Ledger(tmp_path) if while_stopped else ledger
    assert finding in " ".join(ledger.verify().problems)
    ledger.append("later", Event.ANSWERED, {})
    assert ledger.forget("later") == 1
    assert Ledger(tmp_path).verify().problems


def test_any_changed_byte_and_any_cut_shows(ledger):
    whole = ledger.path.read_bytes()
    for at in range(len(whole) - 1):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            ledger.path.write_bytes(damaged)
            assert ledger.verify().problems, damaged


@pytest.mark.parametrize("field", ["task", "hash", "time", "sequence", "facts"])
def test_a_field_of_the_wrong_type_is_damage_and_stops_nothing(ledger, tmp_path, field):
    *lines, last = lines_of(ledger.path)
    ledger.path.write_text("".join([*lines, json.dumps(json.loads(last) | {field: [1]}), "\n", "[" * 100_000, "\n"]))
    (tmp_path / "ledger.head").unlink()
    reopened = Ledger(tmp_path)
    assert reopened.forget("task0") == 1 and reopened.verify().problems


@pytest.mark.parametrize("while_stopped", [False, True])
def test_a_lost_head_shows_for_good(ledger, tmp_path, while_stopped):
    (tmp_path / "ledger.head").unlink()
    assert "head was lost" in (Ledger(tmp_path) if while_stopped else ledger).verify().problems[0]
    assert "head was lost" in Ledger(tmp_path).verify().problems[0]


def test_removing_the_head_does_not_hide_a_cut(ledger, tmp_path):
    damage(ledger.path, lines_of(ledger.path), "cut between records")
    (tmp_path / "ledger.head").unlink()
    assert "does not follow" in ledger.verify().problems[0]


def test_a_removed_ledger_shows(ledger, tmp_path):
    ledger.path.unlink()
    assert "ends at record 0" in ledger.verify().problems[0]
    assert "ends at record 0" in Ledger(tmp_path).verify().problems[0]


def test_a_head_from_a_newer_version_is_refused_and_kept(ledger, tmp_path):
    head = tmp_path / "ledger.head"
    head.write_text(newer := head.read_text().replace('"version":1', '"version":2'))
    with pytest.raises(SaysoError, match="newer Sayso"):
        Ledger(tmp_path).append("later", Event.ANSWERED, {})
    assert head.read_text() == newer


@pytest.mark.parametrize("while_stopped", [False, True])
def test_an_editor_that_drops_the_last_newline_does_no_damage(ledger, tmp_path, while_stopped):
    ledger.path.write_bytes(ledger.path.read_bytes().rstrip())
    ledger = Ledger(tmp_path) if while_stopped else ledger
    ledger.append("later", Event.ANSWERED, {})
    assert (ledger.verify().records, ledger.verify().problems) == (5, [])


@pytest.mark.parametrize("bytes_unwritten", [0, 1, 2, 100])
def test_a_crash_before_the_head_is_written_is_no_damage(ledger, tmp_path, bytes_unwritten):
    head = (tmp_path / "ledger.head").read_bytes()
    ledger.append("last", Event.ANSWERED, {})
    (tmp_path / "ledger.head").write_bytes(head)
    ledger.path.write_bytes(ledger.path.read_bytes()[: -bytes_unwritten or None])
    for _ in range(2):
        verdict = Ledger(tmp_path).verify()
        assert (verdict.records, verdict.problems, len(verdict.notes)) == (5, [], bytes_unwritten > 1)
