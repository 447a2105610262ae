"""Rules that watch a folder."""

import os
import zipfile

from automations.clocked import WHENEVER, step
from driver import rejected
from harness import wait_for

FILE_PDFS = step("move", "Papers", kind="pdf")


def watching(sayso, *steps, **allow):
    rule = sayso.add(WHENEVER, *steps)
    if allow:
        sayso.update(rule, allow=allow)
    sayso.connect()
    return rule


def moved(changes):
    return sorted(before for _, before, _ in changes if before)


def test_a_burst_gets_one_card_and_other_files_leave_no_trace(sayso):
    sayso.permit("move", "allow")
    watching(sayso, FILE_PDFS)
    records = len(sayso.ledger())
    sayso.write({"notes.txt": "a", ".hidden.pdf": "b", "Sub/deep.pdf": "c"})
    sayso.expect_no_card()
    assert len(sayso.ledger()) == records
    for number in range(4):
        sayso.write({f"{number}.pdf": "x"})
        sayso.expect_no_card(3, steps=1)
    assert moved(sayso.approve_next()) == ["0.pdf", "1.pdf", "2.pdf", "3.pdf"]
    sayso.expect_no_card()


def test_a_rule_is_not_read_loosely(sayso):
    watching(sayso, step("trash", named=["tax", "draft", "invoice"], skip="keep"))
    fitting = {"Tax 2024.txt": "a", "drafts.md": "b", "download.txt": "Acme Ltd\nInvoice 12\n", "myinvoice.txt": "c"}
    sayso.write({"syntax.txt": "a", "drift.txt": "b", "letter.txt": "Please pay the invoice", "Tax/form.txt": "d"})
    sayso.expect_no_card()
    sayso.write(fitting | {"tax to keep.txt": "e"})
    assert moved(sayso.approve_next()) == sorted(fitting)


def test_a_file_that_grows_with_pauses_is_taken_once_it_is_finished(sayso):
    watching(sayso, step("copy", "Copies", kind="pdf"))
    for pause in (3, 8, 8):
        with (sayso.folder / "report.pdf").open("a") as file:
            file.write("page ")
        sayso.expect_no_card(0, steps=2)
        sayso.expect_no_card(pause, steps=1)
    sayso.approve_next()
    sayso.expect_no_card()
    assert sayso.files() == dict.fromkeys(["Copies/report.pdf", "report.pdf"], "page page page ")


def test_a_file_that_is_open_or_downloading_is_left_and_holds_up_no_other(sayso):
    watching(sayso, step("move", "Done"))
    sayso.write({"film.mp4": "", "film.mp4.part": "half", "song.mp3.crdownload": "half", "whole.txt": "a"})
    with (sayso.folder / "stalled.txt").open("w"):
        assert moved(sayso.approve_next()) == ["whole.txt"]
        sayso.expect_no_card(300)
    assert moved(sayso.approve_next()) == ["stalled.txt"]
    (sayso.folder / "film.mp4.part").replace(sayso.folder / "film.mp4")
    assert moved(sayso.approve_next()) == ["film.mp4"]


def test_events_reach_it_from_new_subfolders(sayso):
    (sayso.folder / "A").mkdir()
    watching(sayso, step("move", "Papers", kind="pdf", deep=True))
    sayso.expect_no_card()
    sayso.write({"A/B/c.pdf": "c"})
    assert moved(sayso.approve_next()) == ["A/B/c.pdf"]


def test_neither_its_own_output_nor_an_undo_sets_it_off(sayso):
    watching(sayso, {"verb": "rename", "files": {"kind": "txt"}, "prefix": "new "})
    sayso.write({"a.txt": "a"})
    sayso.approve_next()
    sayso.expect_no_card()
    sayso.take_back().expect("done")
    assert sayso.next_card().request.startswith("Undo")
    sayso.expect_no_card()
    sayso.write({"b.txt": "b"})
    sayso.approve_next()
    sayso.write({"new b.txt": "edited"})
    sayso.expect_no_card()
    assert list(sayso.files()) == ["a.txt", "new b.txt"]


def test_rules_hand_a_file_on_but_never_round_in_a_circle(sayso):
    for folder in "AB":
        (sayso.folder / folder).mkdir()
    replace = {"verb": "replace_text", "files": {"kind": "md"}}
    for call in (
        step("move", "B", inside="A"),
        step("move", "A", inside="B"),
        replace | {"old": "cat", "new": "dog"},
        replace | {"old": "dog", "new": "cat"},
    ):
        sayso.update(sayso.add(WHENEVER, call), allow={})
    sayso.connect()
    sayso.write({"A/ball.txt": "x", "pet.md": "cat"})
    sayso.expect_no_card(180, steps=20)
    assert [len(sayso.get(each.id).runs) for each in sayso.automations()] == [1, 1, 1, 1]
    assert sayso.files() == {"A/ball.txt": "x", "pet.md": "cat"}


def test_rules_that_want_the_same_file_take_it_in_the_order_they_were_made(sayso):
    sayso.add(WHENEVER, step("copy", "Backup", kind="pdf"))
    watching(sayso, FILE_PDFS)
    sayso.write({"a.pdf": "a"})
    sayso.approve_next()
    sayso.approve_next()
    assert list(sayso.files()) == ["Backup/a.pdf", "Papers/a.pdf"]


def test_a_denied_or_dropped_file_is_not_offered_again_until_it_changes(sayso):
    rule = watching(sayso, FILE_PDFS)
    sayso.write({"denied.pdf": "a"})
    sayso.answer(sayso.next_card(), "deny")
    sayso.write({"dropped.pdf": "b", "taken.pdf": "c"})
    sayso.drop(sayso.next_card(), "dropped.pdf")
    assert moved(sayso.approve_next()) == ["taken.pdf"]
    sayso.disconnect()
    sayso.connect()
    sayso.expect_no_card(4000)
    assert sayso.get(rule).refused_files == 2
    sayso.write({"denied.pdf": "changed"})
    assert moved(sayso.approve_next()) == ["denied.pdf"]
    sayso.done({"verb": "run_automation"}).expect("done", "Nothing needed changing")
    sayso.done({"verb": "run_automation", "again": True}).expect("done", "Papers/dropped.pdf")


def test_with_no_approver_nothing_changes_and_the_work_waits_for_one(sayso):
    rule = sayso.add(WHENEVER, FILE_PDFS)
    sayso.write({"a.pdf": "a"})
    sayso.update(rule, allow={})
    with sayso.unchanged():
        sayso.expect_no_card(4000)
        assert (sayso.state(rule), sayso.get(rule).automation.waiting_files) == ("waiting", 1)
        sayso.update(rule, ask={})
        sayso.connect()
        sayso.next_card()
        sayso.disconnect()
        sayso.connect()
        sayso.answer(sayso.next_card(), "dismiss")
        sayso.expect_no_card(3000)
    sayso.let_pass(2000)
    assert moved(sayso.approve_next()) == ["a.pdf"]


def test_an_allowed_rule_gives_a_receipt_within_its_bounds_and_asks_beyond_them(sayso):
    rule = watching(sayso, FILE_PDFS, most_files=2)
    sayso.write({"a.pdf": "a", "b.pdf": "b"})
    sayso.expect_no_card()
    (receipt,) = sayso.receipts
    assert receipt.undoable and f"By automation {rule}" in receipt.message
    assert sayso.facts(receipt.task_id, "answered")[0]["automatic"]

    def asks(*names):
        sayso.write(dict.fromkeys(names, "x"))
        sayso.answer(card := sayso.next_card())
        wait_for(lambda: not sayso.api.status().tasks)
        return " ".join(card.plan.notes)

    assert "2 files at a time" in asks("c.pdf", "d.pdf", "e.pdf")
    sayso.update(rule, allow={"folders": [b"Elsewhere"]})
    assert "outside its folders" in asks("f.pdf")
    sayso.update(rule, allow={"folders": [b"papers"]})
    sayso.set("ask_for_every_change", "true")
    asks("g.pdf")
    sayso.set("ask_for_every_change", "false")
    sayso.update_policy(revoke_all={})
    asks("h.pdf")
    assert not sayso.get(rule).automation.allowed


def test_what_cannot_be_undone_always_asks(sayso):
    sayso.switch("deleting", True)
    sayso.permit("delete", "allow")
    rule = watching(sayso, step("delete", kind="tmp"))
    with rejected("INVALID_ARGUMENT", "always asks"):
        sayso.update(rule, allow={})
    sayso.write({"a.tmp": "a"})
    assert sayso.next_card().plan.irreversible


def test_a_taken_name_gets_a_number(sayso):
    sayso.write({"Papers/a.pdf": "first"})
    watching(sayso, FILE_PDFS, most_files=5)
    for text in ("second", "third"):
        sayso.write({"a.pdf": text})
        sayso.expect_no_card()
    assert sayso.files() == {"Papers/a (2).pdf": "second", "Papers/a (3).pdf": "third", "Papers/a.pdf": "first"}


def test_a_file_that_a_step_fails_on_holds_up_no_other(sayso):
    rule = watching(sayso, step("unzip", kind="zip"), step("trash", previous=True, originals=True))
    sayso.write({"bad.zip": "not an archive"})
    sayso.expect_no_card()
    assert ["bad.zip" in run.summary for run in sayso.get(rule).runs] == [True]
    sayso.write({"worse.zip": "nor this"})
    with zipfile.ZipFile(sayso.folder / "good.zip", "w") as archive:
        archive.writestr("inner.txt", "a")
    sayso.approve_next()
    sayso.expect_no_card()
    assert list(sayso.files()) == ["Trash/good.zip", "bad.zip", "good/inner.txt", "worse.zip"]


def test_a_step_that_no_file_fits_stops_only_what_follows_from_it(sayso):
    watching(sayso, FILE_PDFS, step("zip", kind="log"), step("trash", previous=True, originals=True))
    sayso.write({os.fsdecode(b"\xff.pdf"): "a"})
    sayso.approve_next()
    assert list(sayso.files()) == [os.fsdecode(b"Papers/\xff.pdf")]


def test_pausing_closes_its_card_and_resuming_takes_up_what_landed(sayso):
    rule = watching(sayso, FILE_PDFS)
    sayso.write({"a.pdf": "a"})
    sayso.next_card()
    sayso.run({"verb": "run_automation"}).expect("failed", "running already")
    sayso.update(rule, paused=True)
    sayso.write({"b.pdf": "b"})
    sayso.expect_no_card()
    sayso.update(rule, paused=False)
    assert moved(sayso.approve_next()) == ["a.pdf", "b.pdf"]


def test_a_refusal_by_the_policy_pauses_it_and_loses_no_file(sayso):
    rule = watching(sayso, FILE_PDFS)
    sayso.permit("move", "deny")
    sayso.write({"a.pdf": "a"})
    sayso.expect_no_card()
    assert sayso.state(rule) == "paused" and "move is on Deny" in sayso.get(rule).automation.problem
    sayso.permit("move", "ask")
    sayso.update(rule, paused=False)
    assert moved(sayso.approve_next()) == ["a.pdf"]
