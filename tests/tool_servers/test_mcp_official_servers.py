"""The protocol's own reference servers."""

import json
import subprocess

import pexpect
import pytest

from harness import SAYSO, require_program
from tool_servers.kit import call, official

# Left to itself, the server listens on every interface.
_ON_LOOPBACK = """
const { Server } = require("net"), { listen } = Server.prototype;
Server.prototype.listen = function () {
  return listen.call(this, 0, "127.0.0.1", () => console.log(`port ${this.address().port}`));
};
"""


@pytest.fixture(params=["stdio", "http"])
def everything(request, sayso, tmp_path):
    require_program("bwrap")
    if request.param == "stdio":
        yield sayso.add("everything", command=[official("everything")], no_network=True)
        return
    (tmp_path / "loopback.cjs").write_text(_ON_LOOPBACK)
    command = ["node", "--require", tmp_path / "loopback.cjs", official("everything"), "streamableHttp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = next(line for line in server.stdout if line.startswith("port ")).split()[1]
            yield sayso.add("everything", url=f"http://127.0.0.1:{port}/mcp")
            sayso.remove("everything")
        finally:
            server.kill()


def test_mcp_calls_progress_questions_and_cancelling_work_on_both_transports(sayso, everything):
    assert {"echo", "get-sum", "trigger-elicitation-request"} <= sayso.permissions("everything").keys()
    assert set(sayso.permissions("everything").values()) == {"ask"}

    ended = sayso.run(call("everything", "get-sum", a=2, b=40)).expect("done", "42")
    [card] = ended.cards
    assert (card.action.summary, card.action.details[-1].text) == ("Call everything/get-sum", "a: 2\nb: 40")
    sayso.run(call("everything", "get-tiny-image")).expect("done", "of image/png, which Sayso does not show")

    slow = sayso.begin(call("everything", "trigger-long-running-operation", duration=50, steps=100))
    sayso.answer(slow.card())
    while not (progress := slow.next("progress")).done:
        pass
    assert progress.done < progress.total == 100
    sayso.cancel(slow)
    slow.end().expect("cancelled", "cannot be undone")

    asking = sayso.begin(call("everything", "trigger-elicitation-request"))
    sayso.answer(asking.card())
    card = asking.card()
    assert card.question.asker == "everything"
    sayso.answer(card, values={"name": "Quillon", "integer": "7", "titledSingleSelectEnum": "Wonder Woman"})
    asking.end().expect("done", "Name: Quillon", '"integer": 7', '"hero-3"', '"fish-1"')
    assert "Quillon" not in json.dumps(sayso.records(asking.id)[:-1])


def test_mcp_filesystem_server_changes_only_its_folder_and_only_after_a_yes(sayso, tmp_path):
    require_program("bwrap")
    (shared := tmp_path / "shared").mkdir()
    added = sayso.sayso("mcp", "add", "disk", "--", official("filesystem"), shared)
    assert (added.returncode, f"It may change {shared}" in added.stdout) == (0, True)
    writing = call("disk", "write_file", path=str(shared / "note.txt"), content="héllo")

    sayso.begin(writing).end("deny").expect("denied")
    sayso.begin(writing, approver=False).end().expect("denied", "nobody to ask")
    sayso.run(writing, dry_run=True).expect("previewed", "Call disk/write_file", "héllo")
    assert not any(shared.iterdir())

    sayso.done(writing)
    sayso.done(call("disk", "read_text_file", path=str(shared / "note.txt")), {"verb": "save", "to": "copy.txt"})
    assert sayso.files() == {"copy.txt": "héllo\n"}
    stray = call("disk", "write_file", path=str(sayso.folder / "copy.txt"), content="")
    sayso.run(stray).expect("failed", "disk/write_file reported an error", "Access denied")

    sayso.set("read_only", "true")
    sayso.run(call("disk", "write_file", path=str(shared / "note.txt"), content="")).expect("failed", "read-only")
    assert (shared / "note.txt").read_text() == "héllo"


def test_mcp_question_is_answered_at_a_terminal_and_a_slip_costs_only_its_field(sayso, tmp_path):
    require_program("bwrap")
    sayso.add("everything", command=[official("everything")])
    (plan := tmp_path / "plan.json").write_text(json.dumps([call("everything", "trigger-elicitation-request")]))
    exchanges = [
        *[("Do it?", "y"), ("Answer it?", "y")],
        *[("full, legal name", ""), ("This one is needed", "Quillon")],
        *[("y/n", "perhaps"), ("Type y or n", "YES")],
        *[("Enter for It was a dark", ""), ("email", ""), ("uri", ""), ("date", "")],
        *[("at most 100", "4.5"), ("Type a whole number", "9"), ("Favorite number", "nan"), ("Type a number", "")],
        *[("[3] Joey", "Gunther"), ("one of the choices", "joey"), ("one or more", "2, drums")],
        *[("Green Lantern", "2"), ("Enter for Tuna", ""), ("Reptiles", "Dogs")],
    ]
    with pexpect.spawn(SAYSO, ["apply", str(plan)], cwd=sayso.folder, env=sayso.environment, encoding="utf-8") as user:
        for shown, typed in exchanges:
            user.expect_exact(shown)
            user.expect_exact(" > ")
            user.sendline(typed)
        printed = user.read()
    content = json.JSONDecoder().raw_decode(printed.partition("Raw result: ")[2])[0]["content"]
    assert content == {
        "name": "Quillon",
        "check": True,
        "firstLine": "It was a dark and stormy night.",
        "integer": 9,
        "number": 3.14,
        "untitledSingleSelectEnum": "Joey",
        "untitledMultipleSelectEnum": ["Piano", "Drums"],
        "titledSingleSelectEnum": "hero-2",
        "titledMultipleSelectEnum": ["fish-1"],
        "legacyTitledEnum": "pet-2",
    }
