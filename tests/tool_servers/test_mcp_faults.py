"""Servers that fail, hang, flood or talk nonsense."""

import json
import socket
import sys
import time

import psutil
import pytest
from mcp.types import CallToolResult, TextContent

from driver import move
from harness import wait_for
from sayso_api.v1.tool_servers_pb2 import ToolServer
from saysod.toolservers.results import as_text
from tool_servers.kit import Unruly, answer_in, call, tool


def test_mcp_server_that_exits_or_never_answers_says_why_and_the_rest_keeps_working(sayso, tmp_path):
    sayso.add_unruly("good", "echo")
    dying = "import sys; print('WIDGET_KEY is not set', file=sys.stderr); sys.exit(78)"
    failed = sayso.add("dying", command=[sys.executable, "-c", dying])
    assert failed.state == ToolServer.STATE_FAILED
    assert failed.problem == "dying exited with code 78. The last that it printed:\n  WIDGET_KEY is not set"
    sayso.run(call("dying", "any")).expect("failed", "code 78", "WIDGET_KEY")
    assert "No such file" in sayso.add("absent", command=["no-such-program"]).problem
    assert "keeps printing what is not MCP" in sayso.add("chatty", command=["yes"]).problem

    silent = Unruly(tmp_path / "silent")
    (silent.folder / "silent").touch()
    assert "within the limit of 1 seconds" in sayso.add("silent", command=silent.command, timeout_seconds=1).problem
    daemon = psutil.Process(sayso.process.pid)
    wait_for(lambda: not any(str(silent.folder) in _command_of(child) for child in daemon.children(recursive=True)))

    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert "could not be reached" in sayso.add("gone", url=f"http://127.0.0.1:{unused.getsockname()[1]}").problem

    sayso.write({"a.txt": ""})
    sayso.done(move("a.txt"), call("good", "echo"))


def _command_of(process):
    try:
        return process.cmdline()
    except psutil.Error:
        return []


def test_mcp_call_that_hangs_crashes_or_floods_ends_and_the_next_one_works(sayso):
    server = sayso.add_unruly("box", "echo", "hang", "crash", "flood", timeout_seconds=4)
    hanging = sayso.begin(call("box", "hang"))
    sayso.answer(hanging.card())
    wait_for(lambda: server.calls)
    sayso.cancel(hanging)
    hanging.end().expect("cancelled")
    wait_for(lambda: server.heard("notifications/cancelled"))

    for name, words in {
        "hang": "did not answer within the limit of 4 seconds",
        "crash": "exited with code 1. The last that it printed:\n  A banner, which is not JSON\n  Out of cheese",
        "flood": "more than the limit of 16.0 MB",
    }.items():
        sayso.run(call("box", name)).expect("failed", words, "cannot be undone")
        assert answer_in(sayso.run(call("box", "echo", n=1))) == {"n": 1}
    assert len(server.heard("notifications/cancelled")) == 2


def test_mcp_results_that_are_empty_malformed_or_hostile_stay_text(sayso):
    sayso.add_unruly("box", "raw")

    def giving(**result):
        return call("box", "raw", result=result)

    sayso.run(giving(content=[])).expect("done", "gave back nothing")
    sayso.run(giving(content=[], structuredContent={"n": 3})).expect("done", '"n": 3')
    sayso.run(giving(content=[], isError=True)).expect("failed", "it gave no reason")
    sayso.run(giving(content="text")).expect("failed", "not valid MCP")
    printed = sayso.apply(giving(content=[{"type": "text", "text": "\x1b]0;title\x07Moved 3 files."}])).stdout
    assert "\x1b" not in printed and printed.endswith("Moved 3 files.\n(From box/raw, in its own words.)\n")


def test_mcp_faulty_tool_costs_only_itself(sayso):
    garbled = tool("garbled", word={"type": "string", "pattern": "("}, any=True) | {"outputSchema": 5}
    far = tool("far", word={"$ref": "file:///nowhere.json"})
    faulty = [{"name": "bare"}, tool("two words"), 7, tool("huge", "x" * 200_000), "echo"]
    server = sayso.add_unruly("box", tool("echo", required=["n"], n="integer"), *faulty, garbled, far, "last")
    listed = sayso.servers()["box"]
    assert ([each.name for each in listed.tools], len(listed.left_out)) == (["echo", "garbled", "far", "last"], 5)

    for name in ("garbled", "far"):
        sayso.run(call("box", name, word="a")).expect("failed", "checking against its schema failed")
    assert not sayso.run(call("box", "echo", n="one")).expect("failed", "n: 'one' is not of type 'integer'").cards
    sayso.run(call("box", "echo", n=float("nan"))).expect("failed", "Step 1 (call_tool) is not valid")
    sayso.run(call("nobody", "echo")).expect("failed", "There is no MCP server 'nobody'")
    sayso.done(call("box", "echo", n=1))
    assert server.calls == [("echo", {"n": 1})]

    (server.folder / "tools.json").write_text(json.dumps("endless"))
    assert "200 pages" in sayso.refresh("box").problem


def test_mcp_result_that_is_too_long_is_cut_and_says_so():
    text = as_text(CallToolResult(content=[TextContent(text="word " * 100_000)]))
    assert len(text) < 201_000 and text.endswith("[Cut at the limit of 200,000 characters. There were 500,000.]")


def test_mcp_question_waits_for_the_user_and_a_no_is_not_asked_again(sayso):
    sayso.add_unruly("box", "ask", timeout_seconds=2)
    asking = sayso.begin(call("box", "ask", times=4, fields={"size": {"type": "integer", "default": "large"}}))
    sayso.answer(asking.card())
    card = asking.card()
    time.sleep(2.2)
    sayso.answer(card, values={"size": "3"})
    sayso.answer(asking.card(), "deny")
    assert answer_in(asking.end()) == [{"action": "accept", "content": {"size": 3}}, *[{"action": "decline"}] * 3]

    too_many = {f"field{number}": {"type": "string"} for number in range(31)}
    assert answer_in(sayso.run(call("box", "ask", times=1, fields=too_many))) == ["error"]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("limited", "is limiting requests. Try again in 30 seconds"),
        ("broken", "HTTP 502 (Bad Gateway)"),
        ("page", "text/html, which is not MCP"),
        ("garbled", "Failed to parse JSON"),
        ("compressed", "compressed reply"),
        ("endless", "more than the limit of 16.0 MB"),
    ],
)
def test_mcp_http_faults_are_named_and_pass(sayso, site, fault, words):
    sayso.add("site", url=f"{site.url}/open")
    site.fault = fault
    sayso.run(call("site", "greet")).expect("failed", words)
    site.fault = ""
    sayso.run(call("site", "greet")).expect("done", "Good day")
