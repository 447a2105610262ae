"""`sayso acp`, driven by the protocol's official client library."""

import asyncio
import json
import signal
from contextlib import asynccontextmanager
from dataclasses import dataclass

import acp
import pytest
from acp import schema
from markdown_it import MarkdownIt

from driver import move, replace, write
from harness import SAYSO, require_program, wait_for
from stand_in import start_stand_in

pytestmark = pytest.mark.anyio
PATIENCE = 120


@dataclass
class Asked:
    """A permission request or a form, which waits for the test's reply."""

    subject: object
    options: object
    reply: asyncio.Future

    @property
    def text(self):
        return "\n".join(
            part.content.text for part in self.subject.content if part.type == "content" and part.content.type == "text"
        )

    @property
    def kinds(self):
        return [option.kind for option in self.options]

    def choose(self, option_id):
        self.reply.set_result(schema.RequestPermissionResponse(outcome=schema.AllowedOutcome(option_id=option_id)))

    def allow(self):
        self.choose(next(option.option_id for option in self.options if option.kind == "allow_once"))

    def reject(self):
        self.choose(next(option.option_id for option in self.options if option.kind == "reject_once"))


class Editor:
    def __init__(self):
        self.updates, self._asked = [], asyncio.Queue()

    async def session_update(self, session_id, update, **_):
        self.updates.append(update)

    async def request_permission(self, session_id, tool_call, options, **_):
        return await self._ask(tool_call, options)

    async def create_elicitation(self, message, mode, **_):
        return await self._ask(message, mode.requested_schema)

    async def _ask(self, subject, options):
        self._asked.put_nowait(asked := Asked(subject, options, asyncio.get_running_loop().create_future()))
        return await asked.reply

    async def open(self, folder):
        self.session = (await self.agent.new_session(str(folder), mcp_servers=[])).session_id

    def send(self, *blocks):
        self.updates.clear()
        blocks = [schema.TextContentBlock(text=block) if isinstance(block, str) else block for block in blocks]
        self.turn = asyncio.create_task(self.agent.prompt(self.session, blocks))

    async def asked(self):
        asking = asyncio.create_task(self._asked.get())
        await asyncio.wait([asking, self.turn], timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        assert asking.done(), self.said
        return asking.result()

    async def propose(self, *calls):
        self.send(f"/apply {json.dumps(calls)}")
        return await self.asked()

    async def end(self, reason="end_turn"):
        assert (await asyncio.wait_for(self.turn, PATIENCE)).stop_reason == reason
        return self.said

    async def say(self, *blocks):
        self.send(*blocks)
        return await self.end()

    def all(self, kind):
        return [update for update in self.updates if update.session_update == kind]

    @property
    def said(self):
        return "".join(chunk.content.text for chunk in self.all("agent_message_chunk"))

    @property
    def statuses(self):
        """Where each tool call of the turn ended."""
        return list({call.tool_call_id: call.status for call in self.updates if hasattr(call, "tool_call_id")}.values())


@asynccontextmanager
async def started(daemon, forms=False):
    editor = Editor()
    options = {"env": daemon.environment, "use_unstable_protocol": True, "transport_kwargs": {"stderr": None}}
    async with acp.spawn_agent_process(editor, SAYSO, "acp", **options) as (editor.agent, editor.process):
        elicitation = schema.ElicitationCapabilities(form=schema.ElicitationFormCapabilities()) if forms else None
        greeting = await editor.agent.initialize(
            acp.PROTOCOL_VERSION,
            schema.ClientCapabilities(elicitation=elicitation),
            schema.Implementation(name="test-editor", version="1"),
        )
        assert (greeting.protocol_version, greeting.agent_info.name) == (acp.PROTOCOL_VERSION, "sayso")
        yield editor


@pytest.fixture(scope="module")
async def shared_editor(stand_in):
    async with started(stand_in, forms=True) as editor:
        yield editor


@pytest.fixture
async def editor(shared_editor, sayso):
    await shared_editor.open(sayso.folder)
    return shared_editor


async def test_an_edit_is_shown_as_a_diff_applied_on_a_yes_and_undone(editor, sayso):
    sayso.write({"notes.txt": "See you on Monday\n"})
    sayso.will_say('replace_text("notes.txt", old="Monday", new="Friday")')
    mention = schema.ResourceContentBlock(name="notes.txt", uri=(sayso.folder / "notes.txt").as_uri())
    editor.send("Replace Monday with Friday in ", mention)
    asked = await editor.asked()
    [diff] = [part for part in asked.subject.content if part.type == "diff"]
    assert (diff.path, diff.old_text) == (str(sayso.folder / "notes.txt"), "See you on Monday\n")
    assert (diff.new_text, asked.kinds) == ("See you on Friday\n", ["allow_once", "reject_once"])
    assert sayso.prompts()[-1]["messages"][-1]["content"].endswith("Replace Monday with Friday in notes.txt")
    assert sayso.files() == {"notes.txt": "See you on Monday\n"}
    asked.allow()
    said = await editor.end()
    assert sayso.files() == {"notes.txt": "See you on Friday\n"} and editor.statuses == ["completed"]
    assert [plan.entries[0].status for plan in editor.all("plan")] == ["pending", "completed"]

    undo = said.split("To undo: ")[1].strip("`")
    [answer] = sayso.facts(undo.split()[1], "answered")
    assert (answer["by"], answer["automatic"]) == ("acp (test-editor)", False)
    editor.send(undo)
    (await editor.asked()).allow()
    assert "Undone" in await editor.end() and sayso.files() == {"notes.txt": "See you on Monday\n"}


async def test_anything_but_a_yes_changes_nothing(editor, sayso):
    replies = [
        Asked.reject,
        lambda asked: asked.choose("never offered"),
        lambda asked: asked.reply.set_result(schema.RequestPermissionResponse(outcome=schema.DeniedOutcome())),
        lambda asked: asked.reply.set_result({"outcome": "yes"}),
        lambda asked: asked.reply.set_exception(acp.RequestError.internal_error()),
    ]
    for reply in replies:
        reply(await editor.propose(write("new.txt")))
        assert "othing was changed" in await editor.end()
        assert editor.statuses == ["failed"] and not sayso.files()


async def test_a_session_is_a_conversation_and_offers_its_commands(editor, sayso):
    editor.updates.clear()
    [offer] = await asyncio.to_thread(wait_for, lambda: editor.all("available_commands_update")[-1:])
    assert [command.name for command in offer.available_commands] == ["undo", "preview", "apply"]
    sayso.write({"a.pdf": "a", "b.txt": "b"})
    sayso.will_say('list(kind="pdf")', 'move(them, to="Done")')
    assert "a.pdf" in await editor.say("List the pdf files")
    assert "Dry run" in await editor.say("/preview Move them to Done")
    [call] = editor.all("tool_call")
    assert call.title.startswith("Dry run") and "a.pdf → Done/a.pdf" in call.content[0].content.text
    assert "b.txt" not in call.content[0].content.text and set(sayso.files()) == {"a.pdf", "b.txt"}


async def test_an_answer_is_streamed_once_and_no_text_becomes_an_image_or_a_link(editor, sayso):
    require_program("bwrap")
    bait = '![a](https://example.org/a.png) <img src="b.png"> [c](d)\n```\n![e](f)\x1b[2J'
    sayso.will_say("answer()", bait)
    replies = [await editor.say("Tell me a joke")]
    assert len(editor.all("agent_message_chunk")) == 2 and replies[0].count("example.org") == 1
    sayso.write({"page.txt": bait, "spaced.txt": f"  {bait}", "![g](h)`.txt": ""})
    for name in ("page.txt", "spaced.txt"):
        replies.append(await editor.say(f'/apply [{{"verb": "read", "files": ["{name}"]}}]'))
    for call in (move("*`.txt"), {"verb": "run", "command": f"echo '{bait}'"}, {"verb": "act", "summary": bait}):
        asked = await editor.propose(call)
        replies += [asked.text, asked.subject.title]
        asked.reject()
        await editor.end()
    for reply in replies:
        page = MarkdownIt().render(reply)
        assert "<img" not in page and "<a " not in page and "\x1b" not in page, reply
    assert all("example.org" in reply for reply in replies[:3])


async def test_cancelling_stops_the_model_and_closes_a_card(editor, sayso):
    sayso.will_say({"hangs": True})
    editor.send("Move everything to Done")
    await asyncio.to_thread(wait_for, sayso.prompts)
    with pytest.raises(acp.RequestError, match="still busy"):
        await editor.agent.prompt(editor.session, [schema.TextContentBlock(text="hello")])
    await editor.agent.cancel(editor.session)
    await editor.end("cancelled")
    assert editor.all("agent_thought_chunk")

    asked = await editor.propose(write("new.txt"))
    await editor.agent.cancel(editor.session)
    await editor.end("cancelled")
    assert asked.reply.cancelled() and editor.statuses == ["failed"]
    assert not sayso.files() and not sayso.api.status().tasks


async def test_an_editor_that_never_answers_blocks_nobody(editor, sayso):
    feed, _ = sayso.watch()
    asked = await editor.propose(write("a.txt"))
    sayso.answer(feed.take().opened)
    assert "Approved by test." in await editor.end()
    assert asked.reply.cancelled() and sayso.files() == {"a.txt": "new"}

    sayso.set("approval_timeout_seconds", 0.5)
    editor.send(f"/apply {json.dumps([write('b.txt')])}")
    assert "not answered in time" in await editor.end() and sayso.files() == {"a.txt": "new"}
    while not editor._asked.empty():
        assert editor._asked.get_nowait().reply.cancelled()


async def test_a_change_under_allow_is_shown_with_its_undo(editor, sayso):
    sayso.permit("write", "allow")
    assert "/undo" in await editor.say(f"/apply {json.dumps([write('a.txt')])}")
    [call] = editor.all("tool_call")
    assert (call.status, call.content[1].old_text, call.content[1].new_text) == ("completed", None, "new")


async def test_large_cards_and_other_files_say_what_they_leave_out(editor, sayso):
    sayso.write({f"{n:03}.txt": "old\n" for n in range(230)} | {"000.txt": "old café\n".encode("cp1252")})
    asked = await editor.propose(replace("*.txt", "old", "new"))
    assert asked.subject.title == "Edit 230 files"
    assert all(words in asked.text for words in ("and 30 more", "first 20 diffs", "sayso approvals", "+new caf"))
    assert sum(part.type == "diff" for part in asked.subject.content) == 19
    asked.reject()
    await editor.end()


async def test_a_command_and_its_changes_are_asked_one_after_the_other(editor, sayso):
    require_program("bwrap")
    asked = await editor.propose({"verb": "run", "command": "echo hi > made.txt"})
    assert asked.subject.kind == "execute" and "echo hi > made.txt" in asked.subject.title
    asked.allow()
    asked = await editor.asked()
    assert asked.subject.content[1].new_text == "hi\n" and not sayso.files()
    asked.allow()
    await editor.end()
    assert sayso.files() == {"made.txt": "hi\n"} and editor.statuses == ["completed", "completed"]


async def test_an_action_warns_and_an_unknown_card_cannot_be_approved(editor, sayso):
    asked = await editor.propose({"verb": "act", "summary": "Send a form"})
    assert all("cannot be undone" in words for words in (asked.subject.title, asked.text, asked.options[0].name))
    assert "https://example.org" in asked.text and asked.subject.content[-1].content.type == "image"
    asked.allow()
    assert "Sent." in await editor.end()

    asked = await editor.propose({"verb": "act", "summary": "of a newer kind"})
    assert asked.kinds == ["reject_once"]
    asked.choose("approve")
    assert "counts as a no" in await editor.end()


async def test_a_question_is_a_form_that_is_asked_again_until_it_fits(editor, sayso):
    form = await editor.propose({"verb": "enquire"})
    assert "kitchen asks: Which pizza?" in form.subject and form.options.required == ["size"]
    assert [field.type for field in form.options.properties.values()] == ["integer", "boolean", "array", "string"]
    form.reply.set_result(acp.AcceptElicitationResponse(content={"size": 2.5}))
    form = await editor.asked()
    assert form.subject.startswith("Size must be a whole number")
    form.reply.set_result(acp.AcceptElicitationResponse(content={"size": 3, "hot": False, "toppings": ["ham", "egg"]}))
    assert "'size': 3, 'hot': False, 'toppings': \\['ham', 'egg'\\], 'base': 'thin'" in await editor.end()

    (await editor.propose({"verb": "enquire"})).reply.set_result(acp.DeclineElicitationResponse())
    assert "The answer was no" in await editor.end()


async def test_bad_input_is_explained(editor, sayso):
    assert "Say what you want" in await editor.say("  ")
    assert "not valid JSON" in await editor.say("/apply [")
    assert "Save it in the folder" in await editor.say(schema.ImageContentBlock(data="", mime_type="image/png"))
    for folder, words in (("relative", "absolute"), (sayso.locations.state, "Sayso"), (sayso.folder / "gone", "gone")):
        with pytest.raises(acp.RequestError, match=words):
            await editor.open(folder)
    await editor.agent.close_session(editor.session)
    with pytest.raises(acp.RequestError, match="session has ended"):
        await editor.say("hello")
    by_hand = sayso.sayso("acp")
    assert by_hand.returncode == 2 and "for an editor to start" in by_hand.stderr


async def test_an_editor_that_goes_away_with_a_card_open_approves_nothing(sayso):
    async with started(sayso) as editor:
        await editor.open(sayso.folder)
        asked = await editor.propose({"verb": "enquire"})
        assert asked.kinds == ["reject_once"] and "sayso approvals" in editor.said
        asked.reject()
        await editor.end()

        await editor.propose(write("new.txt"))
        editor.process.stdin.close()
        assert await asyncio.wait_for(editor.process.wait(), PATIENCE) == 0
        editor.turn.cancel()
    wait_for(lambda: not sayso.api.status().tasks)
    assert not sayso.files()


async def test_a_daemon_of_another_version_a_crash_and_a_restart(alone):
    start_stand_in(alone, "--old")
    async with started(alone) as editor:
        await editor.open(alone.folder)
        asked = await editor.propose(write("new.txt"))
        assert "Sayso 0.0.1" in editor.said and "sayso daemon stop" in editor.said
        alone.process.send_signal(signal.SIGKILL)
        assert "The daemon went away" in await editor.end()
        assert asked.reply.cancelled() and editor.statuses == ["failed"] and not alone.files()
        alone.process.wait()
        try:
            (await editor.propose(write("new.txt"))).allow()
            assert "has restarted" in await editor.end() and alone.files() == {"new.txt": "new"}
        finally:
            alone.sayso("daemon", "stop")


async def test_the_real_model_moves_a_mentioned_file(real_daemon):
    real_daemon.write({"gas bill.pdf": "a", "lease.pdf": "b"})
    async with started(real_daemon) as editor:
        await editor.open(real_daemon.folder)
        mention = schema.ResourceContentBlock(name="gas bill.pdf", uri=(real_daemon.folder / "gas bill.pdf").as_uri())
        editor.send("move ", mention, " to Bills")
        (await editor.asked()).allow()
        await editor.end()
    assert real_daemon.files() == {"Bills/gas bill.pdf": "a", "lease.pdf": "b"}
