"""How a plan or a request becomes a rule."""

import json
import os

import pytest

from automations.clocked import WHENEVER, every, step
from driver import move, rejected
from harness import require_program
from sayso_api.v1 import automations_pb2 as wire

FILE_INVOICES = {"verb": "organise", "files": {"named": "invoice"}, "into": "Finance", "by": "{ext}"}


def test_the_card_shows_the_rule_and_todays_files_and_only_a_yes_keeps_it(sayso):
    sayso.write({"invoice 1.pdf": "a", "notes.txt": "b", "Old/invoice 0.pdf": "c"})
    sayso.permit("whenever", "allow")
    sayso.permit("organise", "allow")
    with sayso.unchanged():
        running = sayso.begin(WHENEVER, FILE_INVOICES)
        card = running.card()
        assert card.plan.notes[0] == (
            'The rule: Whenever files land in work, sort files with "invoice" in the name or heading '
            "into Finance by extension."
        )
        assert ("move", "invoice 1.pdf", "Finance/pdf/invoice 1.pdf") in sayso.changes(card)
        sayso.answer(card, "deny")
        running.end().expect("denied")
        sayso.run(WHENEVER, FILE_INVOICES, dry_run=True).expect("previewed", "Add an automation, and now make")
        sayso.begin(WHENEVER, FILE_INVOICES, approver=False).end().expect("denied", "nobody to ask")
    assert not sayso.automations()

    rule = sayso.add(WHENEVER, FILE_INVOICES)
    assert list(sayso.files()) == ["Finance/pdf/invoice 1.pdf", "Old/invoice 0.pdf", "notes.txt"]
    assert [(each.id, each.allowed) for each in sayso.automations()] == [(rule, False)]
    assert "policy_changed" in [record["event"] for record in sayso.records(rule)]
    sayso.run(WHENEVER, FILE_INVOICES).expect("failed", f"Automation {rule} does that already")


def test_a_rule_with_nothing_to_do_today_still_has_a_card_and_a_schedule_changes_nothing_yet(sayso):
    (card,) = sayso.done(WHENEVER, step("move", "Papers", kind="pdf")).cards
    assert "No file here needs it today." in card.plan.notes
    sayso.write_aged(40, "Screenshot 1.png")
    with sayso.unchanged():
        (other,) = sayso.done(every("friday"), step("trash", kind="screenshot", older="1 month")).cards
    assert list(other.plan.notes) == [
        "The rule: Every Friday at 09:00, move screenshots older than 1 month to the Trash.",
        "It first runs on Friday 7 March at 09:00. Nothing is changed until then.",
        "Today it would make 1 folder and move 1 file to Trash: Screenshot 1.png.",
    ]
    assert card.digest != other.digest


def test_todays_files_can_all_be_dropped_and_the_rule_kept(sayso):
    sayso.write({"old.pdf": "a"})
    running = sayso.begin(WHENEVER, step("move", "Papers", kind="pdf"))
    sayso.drop(running.card(), "old.pdf")
    running.end("approve").expect("done", "Added automation")
    sayso.connect()
    sayso.write({"new.pdf": "b"})
    sayso.approve_next()
    assert list(sayso.files()) == ["Papers/new.pdf", "old.pdf"]


@pytest.mark.parametrize(
    ("plan", "status", "words"),
    [
        ([WHENEVER], "needs_information", "What should be done"),
        ([WHENEVER, every("day"), step("trash")], "needs_information", "one trigger"),
        ([WHENEVER, step("find", kind="pdf")], "needs_information", "would change nothing"),
        ([WHENEVER, {"verb": "make_folder", "path": "New"}], "needs_information", "Which files should set it off"),
        ([WHENEVER, step("trash", previous=True)], "needs_information", "Which files"),
        ([WHENEVER, step("trash", inside="Nowhere")], "needs_information", 'no folder "Nowhere"'),
        ([WHENEVER, step("move", "../Outside")], "refused", "sayso grant"),
        ([WHENEVER, step("delete")], "refused", "which is off"),
        ([every("day"), step("restore")], "failed", "cannot have the step restore"),
        ([every("day", time="25:00"), step("trash")], "failed", "not a time"),
        ([every("monday", "month"), step("trash")], "failed", "cannot be both"),
        ([{"verb": "keep_doing"}], "needs_information", "no earlier task"),
    ],
)
def test_what_cannot_be_a_rule_is_neither_kept_nor_done_once(sayso, plan, status, words):
    sayso.write({"a.pdf": "a"})
    with sayso.unchanged():
        assert not sayso.run(*plan).expect(status, words).cards
    assert not sayso.automations()


@pytest.mark.parametrize(
    ("trigger", "call", "words"),
    [
        (WHENEVER, step("move", "Receipts", described="receipts"), 'work, move files with "receipts" in the name'),
        (WHENEVER, step("trash", described="inbox"), "land in Inbox, move all files to the Trash"),
        (WHENEVER, move("Inbox/**/*.pdf"), "land in Inbox or its subfolders, move *.pdf to Done"),
        (every("day"), step("copy", "Safe", described="Plan.txt"), "copy plan.txt in Inbox to Safe"),
        (every("day"), step("zip", described="inbox"), "zip Inbox."),
        (every("day"), {"verb": "run", "command": "make"}, "run `make`."),
    ],
)
def test_what_was_said_loosely_is_settled_when_the_rule_is_added(sayso, trigger, call, words):
    if call["verb"] == "run":
        require_program("bwrap")
    sayso.write({"Receipts/a.txt": "a", "Inbox/plan.txt": "b"})
    assert words in sayso.get(sayso.add(trigger, call)).automation.description


def test_keep_doing_that_takes_the_users_last_task_and_not_an_automations_run(sayso):
    sayso.write({"a.pdf": "a", "b.jpg": "b"})
    sayso.done(move("*.pdf", to="Papers"))
    first = sayso.add({"verb": "keep_doing"})
    assert sayso.get(first).automation.description == "Whenever files land in work, move *.pdf to Papers."
    sayso.done(move("*.jpg", to="Photos"))
    sayso.write({"c.pdf": "c"})
    sayso.done({"verb": "run_automation"}).expect("done", "Papers/c.pdf")
    second = sayso.add(every("day", time="5pm"), {"verb": "keep_doing"})
    assert sayso.get(second).automation.description == "Every day at 17:00, move *.jpg to Photos."


def test_in_a_chat_that_is_the_request_before_and_runs_need_no_model(sayso):
    sayso.write({"Inbox/note.txt": "a"})
    with sayso.api.session(os.fsencode(sayso.folder)) as session:
        reply = 'move(kind="pdf", inside="inbox", to="Papers")'
        sayso.ask("move the pdfs in inbox to Papers", reply, session_id=session.session_id).expect("needs_information")
        rule = sayso.ask("keep doing that", "keep_doing()", session_id=session.session_id).expect("done").id
    assert sayso.get(rule).automation.description == "Whenever files land in Inbox, move PDFs to Papers."
    prompts = sayso.prompts()
    sayso.connect()
    sayso.write({"Inbox/a.pdf": "a", "b.pdf": "b"})
    sayso.approve_next()
    assert (list(sayso.files()), sayso.prompts()) == (["Inbox/note.txt", "Papers/a.pdf", "b.pdf"], prompts)


def test_the_commands(sayso, tmp_path):
    def auto(*arguments, status=0):
        ran = sayso.sayso("auto", *arguments)
        assert ran.returncode == status, ran.stdout + ran.stderr
        return ran.stdout + ran.stderr

    sayso.write({"a.pdf": "a"})
    sayso.will_say('trash(kind="pdf")')
    assert "one-off" in auto("add", "--yes", "trash the pdfs", status=1)
    sayso.will_say('every(period="friday"); move(kind="pdf", to="Papers")')
    assert "Every Friday at 09:00, move PDFs to Papers." in auto("add", "--yes", "every Friday move the pdfs to Papers")
    (listed,) = json.loads(auto("list", "--json"))
    rule = listed["id"]
    assert (listed["permission"], list(sayso.files())) == ("ask", ["a.pdf"])
    assert "up to 7 files" in auto("allow", rule[:5], "--most", 7)
    auto("pause", rule)
    assert "paused" in auto("show", rule)
    assert "Papers/a.pdf" in auto("run", "--yes", rule)
    assert "moved 1 file" in auto("history")
    auto("resume", rule)
    (exported := tmp_path / "rule.toml").write_text(auto("export", rule))
    assert exported.read_text().startswith("# A Sayso automation: Every Friday")
    auto("remove", rule)
    assert "no automation" in auto("show", rule, status=1)
    auto("import", "--yes", exported)
    (imported,) = sayso.automations()
    assert (imported.description, imported.allowed) == (listed["description"], False)


@pytest.mark.parametrize(
    "content",
    [b"\xff", b"steps = []", b"version = 2\n[[steps]]\nverb = 'trash'", b"allowed = true\n[[steps]]\nverb = 'x'"],
)
def test_a_file_that_is_no_automation_is_rejected(sayso, content):
    with rejected("INVALID_ARGUMENT", "not an automation file"):
        sayso.service.ReadAutomationFile(wire.ReadAutomationFileRequest(content=content))


def test_the_real_model_tells_rules_from_one_off_requests(real_daemon):
    real_daemon.write({"a.pdf": "a", "Misc/b.txt": "b"})

    def verbs(request):
        result = json.loads(real_daemon.sayso("do", "--dry-run", "--json", request).stdout)
        return [call["verb"] for call in result["plan"]]

    assert verbs("Whenever an invoice lands here, file it under Finance by year") == ["whenever", "organise"]
    assert verbs("every Friday, trash screenshots older than a month") == ["every", "trash"]
    assert verbs("From now on, call the Misc folder Sundries") == ["rename"]
