"""`sayso mcp serve`, driven by the protocol's official client library."""

import asyncio
import itertools

import jsonschema
import mcp
import pytest
from mcp import types

from driver import move, replace, write
from harness import SAYSO, wait_for
from stand_in import start_stand_in

pytestmark = pytest.mark.anyio


def host_for(daemon, *arguments, **options):
    server = mcp.StdioServerParameters(command=SAYSO, args=["mcp", "serve", *arguments], env=daemon.environment)
    info = types.Implementation(name="test-host", version="1")
    return mcp.Client(server, client_info=info, read_timeout_seconds=120, **options)


@pytest.fixture(scope="module")
async def shared_host(stand_in):
    async with host_for(stand_in) as host:
        yield host


@pytest.fixture
def host(shared_host, sayso):
    sayso.set("default_workspace", sayso.folder)
    return shared_host


async def call(host, step, **options):
    arguments = dict(step)
    return await host.call_tool(arguments.pop("verb"), arguments, **options)


def text(result, is_error=False):
    assert result.is_error == is_error, result.content
    return result.content[0].text


async def next_card(feed):
    events = (feed.take() for _ in itertools.count())
    return await asyncio.to_thread(next, (event.opened for event in events if event.HasField("opened")))


async def answered(host, sayso, feed, step, answer="approve", **options):
    calling = asyncio.create_task(call(host, step, **options))
    sayso.answer(card := await next_card(feed), answer)
    return card, await calling


async def tools(host):
    return {tool.name: tool for tool in (await host.list_tools()).tools}


async def test_the_tools_are_the_verbs_that_the_policy_lets_through(host, sayso):
    listed = await tools(host)
    assert {"move", "read", "run", "undo", "apply_plan"} <= set(listed) and not {"delete", "ask"} & set(listed)
    for tool in listed.values():
        jsonschema.Draft202012Validator.check_schema(tool.input_schema)
        assert tool.description and ("dry_run" in tool.input_schema["properties"]) != tool.annotations.read_only_hint
    moving = jsonschema.Draft202012Validator(listed["move"].input_schema)
    assert moving.is_valid({"files": ["*.pdf"], "to": "A"}) and moving.is_valid({"files": {"newest": 2}, "to": "A"})
    assert not moving.is_valid({"files": ["*.pdf"]}) and not moving.is_valid({"files": {"newest": "x"}, "to": "A"})
    reading = {name for name, tool in listed.items() if tool.annotations.read_only_hint}
    assert {"read", "find", "query"} <= reading and not {"summarise", "move", "run", "undo", "apply_plan"} & reading

    sayso.switch("deleting", True)
    sayso.switch("shell", False)
    sayso.permit("move", "deny")
    listed = await tools(host)
    assert listed["delete"].annotations.destructive_hint and not {"run", "move"} & set(listed)
    assert "group, which is off" in text(await call(host, {"verb": "run", "command": "true"}), is_error=True)


async def test_no_verb_that_is_announced_as_read_only_can_change_or_act(host, sayso):
    from saysod.gate.policy import Group
    from saysod.verbs.registry import VERBS
    from saysod.verbs.verb import Verb

    for group in Group:
        sayso.switch(group, True)
    for name, tool in (await tools(host)).items():
        if verb := VERBS.get(name):
            changes = verb.changes_files or verb.acts_outside or verb.changes is not Verb.changes
            assert not (changes and tool.annotations.read_only_hint), name
            assert tool.annotations.open_world_hint or not verb.acts_outside, name


async def test_a_change_waits_for_the_user_and_can_be_undone(host, sayso):
    sayso.write({"a.txt": "Monday"})
    feed, _ = sayso.watch()
    with sayso.unchanged():
        _, result = await answered(host, sayso, feed, move("a.txt"), "deny")
    assert "The answer was no" in text(result, is_error=True) and result.structured_content["status"] == "denied"

    reports = []

    async def on_progress(progress, total, message):
        reports.append(message)

    steps = [move("a.txt"), replace("Done/a.txt", "Monday", "Friday")]
    card, result = await answered(
        host, sayso, feed, {"verb": "apply_plan", "steps": steps}, progress_callback=on_progress
    )
    task_id = result.structured_content["task_id"]
    assert len(card.plan.steps) == 2 and task_id in text(result) and sayso.files() == {"Done/a.txt": "Friday"}
    assert any("Waiting for the user" in report for report in reports)
    assert sayso.facts(task_id, "requested")[0]["client"] == "mcp (test-host)"
    _, result = await answered(host, sayso, feed, {"verb": "undo", "task": task_id})
    assert "Undone" in text(result) and sayso.files() == {"a.txt": "Monday"}


async def test_the_caller_cannot_approve_and_allow_does_not_count(host, sayso):
    sayso.permit("write", "allow")
    refusal = text(await call(host, write("a.txt")), is_error=True)
    assert "sayso approvals" in refusal and "--yes" not in refusal
    feed, stream = sayso.watch()
    for extra in ("approver", "yes", "always_ask"):
        assert extra in text(await call(host, write("a.txt") | {extra: True}), is_error=True)
    calling = asyncio.create_task(call(host, write("a.txt")))
    await next_card(feed)
    assert sayso.api.status().approvers == ["watcher"]
    stream.cancel()
    assert text(await calling, is_error=True) == refusal and not sayso.files()


async def test_a_dry_run_shows_the_diff_and_needs_no_approver(host, sayso):
    sayso.write({"a.txt": "Monday\n"})
    with sayso.unchanged():
        result = await call(host, replace("a.txt", "Monday", "Friday") | {"dry_run": True})
    assert "edit: a.txt" in text(result) and "+Friday" in text(result)
    assert result.structured_content["status"] == "previewed"


async def test_reading_follows_the_policy_and_stays_in_the_folder(host, sayso):
    sayso.write(
        {"open.txt": "for all", "closed.txt": "secret", "../beside.txt": "secret", "long.txt": "word " * 30_000}
    )
    sayso.rule("closed.txt", "blocked")
    assert "for all" in text(await call(host, {"verb": "read", "files": ["open.txt"]}))
    assert "Cut short" in text(await call(host, {"verb": "read", "files": ["long.txt"], "whole": True}))
    beside = sayso.folder.parent
    for step in (
        {"verb": "read", "files": ["closed.txt"]},
        {"verb": "read", "files": ["../beside.txt"]},
        {"verb": "read", "files": [str(beside / "beside.txt")]},
        {"verb": "read", "files": ["beside.txt"], "folder": str(beside)},
        {"verb": "apply_plan", "steps": [{"verb": "read", "files": ["beside.txt"]}], "workspace": str(beside)},
    ):
        assert "secret" not in text(await call(host, step), is_error=True)
    sayso.permit("read", "ask")
    assert "sayso approvals" in text(await call(host, {"verb": "read", "files": ["open.txt"]}), is_error=True)


async def test_bad_calls_are_explained(host, sayso):
    for step, words in (
        ({"verb": "fly"}, "not a verb"),
        ({"verb": "move", "files": ["a.txt"]}, "to"),
        (write("a.txt") | {"dry_run": "yes"}, "true or false"),
        ({"verb": "apply_plan"}, "takes steps"),
        ({"verb": "apply_plan", "steps": [write("a.txt"), {"verb": "fly"}]}, "Step 2"),
    ):
        assert words in text(await call(host, step), is_error=True)
    sayso.set("default_workspace", "")
    assert "--folder DIR" in text(await call(host, write("a.txt")), is_error=True)
    with pytest.raises(mcp.MCPError, match="--folder DIR"):
        await host.list_tools()


async def test_waiting_calls_block_no_others_and_a_cancelled_one_closes_its_card(host, sayso):
    feed, _ = sayso.watch()
    waiting = [asyncio.create_task(call(host, write(f"{n}.txt"))) for n in range(10)]
    for _ in waiting:
        await next_card(feed)
    assert "4" in text(await call(host, {"verb": "calculate", "expression": "2 + 2"}))
    for calling in waiting:
        calling.cancel()
    await asyncio.to_thread(wait_for, lambda: not sayso.api.status().tasks)
    assert not sayso.files()


async def test_an_older_host_with_a_folder_of_its_own_that_leaves_with_a_card_open(sayso, tmp_path):
    sayso.set("default_workspace", tmp_path)
    feed, _ = sayso.watch()
    async with host_for(sayso, "--folder", str(sayso.folder), mode="legacy") as host:
        calling = asyncio.create_task(call(host, write("a.txt")))
        assert (await next_card(feed)).workspace == bytes(sayso.folder)
    with pytest.raises(mcp.MCPError):
        await calling
    wait_for(lambda: not sayso.api.status().tasks)
    assert not sayso.files()


async def test_a_daemon_that_is_too_old_absent_or_crashes(alone):
    start_stand_in(alone, "--old")
    alone.permit("write", "allow")
    alone.watch()
    async with host_for(alone, "--folder", str(alone.folder)) as host:
        assert "sayso daemon stop" in text(await call(host, write("a.txt")), is_error=True)
        alone.crash()
        alone.start()
        calling = asyncio.create_task(call(host, write("a.txt")))
        await next_card(alone.watch()[0])
        alone.crash()
        assert "The daemon went away" in text(await calling, is_error=True) and not alone.files()
        try:
            assert "4" in text(await call(host, {"verb": "calculate", "expression": "2 + 2"}))
        finally:
            alone.sayso("daemon", "stop")
