"""`sayso approvals` answers the cards of tasks that were started elsewhere."""

import json
from concurrent.futures import ThreadPoolExecutor


def test_it_answers_for_a_script_and_gets_the_receipt(daemon, terminal, archiving):
    approver = terminal("approvals")
    approver.until("Waiting for cards")
    with ThreadPoolExecutor() as background:
        script = background.submit(daemon.sayso, "apply", archiving)
        assert "a.pdf" in approver.prompt()
        status = json.loads(daemon.sayso("status", "--json").stdout)
        approver.type("y")
    assert status["approvers"] == ["sayso approvals"] and status["tasks"][0]["approval_id"]
    assert script.result().returncode == 0 and "Waiting for an answer" in script.result().stderr
    assert "moved 3 files" in approver.until("To undo")
    approver.process.sendeof()
    assert approver.end()[1] == 0
    assert daemon.sayso("undo").returncode == 3


def test_the_first_answer_closes_the_card_in_the_other_terminal(daemon, terminal, archiving):
    user = terminal("apply", archiving)
    user.prompt()
    approver = terminal("approvals")
    approver.prompt()
    approver.type("n")
    screen, status = user.end()
    assert "Denied by sayso approvals" in screen
    assert status == 3 and not (daemon.folder / "Archive").exists()


def test_with_no_input_it_leaves_at_once(daemon):
    assert "no longer answering" in daemon.sayso("approvals").stderr
