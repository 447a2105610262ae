"""One session with one server. Tasks call it from their own threads, and it runs on a loop that all sessions share."""

import asyncio
import math
import queue
import threading
import time
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import cache
from importlib import metadata
from typing import Any, TypeVar

from mcp import Client, MCPError, types
from mcp.client.oauth import AuthorizationRequiredError
from mcp.shared.exceptions import ConnectionClosedError
from pydantic import ValidationError

from saysod.errors import SaysoError
from saysod.gate.gate import Denied
from saysod.progress import Progress
from saysod.storage import explain
from saysod.toolservers.elicitation import Enquire, Form
from saysod.toolservers.results import as_text
from saysod.toolservers.tool import MOST_TOOLS, NeedsSignIn, ServerFailed
from saysod.toolservers.wire import Wire

Value = TypeVar("Value")

_POLL_SECONDS = 0.02
_IDLE_SECONDS = 30 * 60
_BETWEEN_LISTINGS_SECONDS = 0.2
_SECONDS_TO_CANCEL = 0.1
_SECONDS_TO_CLOSE = 3
_MOST_PAGES = 200
_MOST_QUESTIONS = 10
_LONGEST_CAUSE = 500


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """Its thread never ends, since bubblewrap dies with the thread that started it."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="MCP servers", daemon=True).start()
    return loop


def finish(work: Coroutine[Any, Any, Value], progress: Progress) -> Value:
    """Blocks until the loop has done the work."""
    future = asyncio.run_coroutine_threadsafe(work, _loop())
    try:
        while not wait([future], _POLL_SECONDS).done:
            progress.check()
        return future.result()
    finally:
        future.cancel()


class _Call:
    """What the server says during a call, on its way to the task's thread."""

    def __init__(self, name: str, progress: Progress, enquire: Enquire) -> None:
        self.name = name
        self.progress = progress
        self.report = f"Waiting for {name}", 0, 0
        self.forms: queue.SimpleQueue[tuple[Form, Future[types.ElicitResult]]] = queue.SimpleQueue()
        self._enquire = enquire
        self._questions_left = _MOST_QUESTIONS

    async def on_progress(self, progress: float, total: float | None, message: str | None) -> None:
        activity = f"{self.name}: {' '.join(message.split())[:80]}" if message else self.report[0]
        share = progress / total if total else math.nan
        self.report = (activity, round(100 * share), 100) if 0 <= share <= 1 else (activity, 0, 0)

    def answer(self, form: Form) -> types.ElicitResult:
        if self._questions_left:
            self._questions_left -= 1
            with suppress(Denied):
                return types.ElicitResult(action="accept", content=form.fill(self._enquire))
        self._questions_left = 0  # A no is not worn down by asking again.
        return types.ElicitResult(action="decline")


class Connection:
    def __init__(self, name: str, wire: Wire, seconds: float, on_tools: Callable[[list[object]], None]) -> None:
        """`on_tools` gets the definitions at the start, and whenever the server says that they have changed."""
        self._name = name
        self._wire = wire
        self._seconds = seconds
        self._on_tools = on_tools
        self._client: Future[Client] = Future()
        self._turn = threading.Lock()
        self._call: _Call | None = None
        self._changed = asyncio.Event()
        self._listing = asyncio.Lock()
        self._definitions: list[object] = []
        self._is_closing = False
        self._used = time.monotonic()
        self._ended: Future[None] = Future()
        self._session = asyncio.run_coroutine_threadsafe(self._live(), _loop())

    @property
    def is_open(self) -> bool:
        return not (self._is_closing or self._ended.done() or self._wire.has_ended)

    def wait_until_ready(self, progress: Progress) -> None:
        self._wait(self._client, _Call(self._name, progress, _nobody), "did not start")

    def list_again(self, progress: Progress) -> None:
        with self._taking_turn(call := _Call(self._name, progress, _nobody)):
            self._run(self._list, call)

    def call(
        self, tool: str, arguments: dict[str, Any], progress: Progress, enquire: Enquire, check: Callable[[], None]
    ) -> tuple[str, bool]:
        """The result's text, and whether it is an error. `check` has the last word before anything is sent."""
        call = _Call(self._name, progress, enquire)
        with self._taking_turn(call):
            self._run(self._list_if_changed, call)
            check()
            result = self._run(
                lambda client: client.call_tool(tool, arguments, progress_callback=call.on_progress), call
            )
        return as_text(result), result.is_error

    def close(self) -> None:
        if not self._is_closing:
            self._is_closing = True
            # The delay lets word of a cancelled call go out first.
            _loop().call_soon_threadsafe(_loop().call_later, _SECONDS_TO_CANCEL, self._session.cancel)

    def wait_until_closed(self) -> None:
        wait([self._ended], _SECONDS_TO_CLOSE)

    @contextmanager
    def _taking_turn(self, call: _Call) -> Iterator[None]:
        """A server's question does not say which call it belongs to."""
        while not self._turn.acquire(timeout=_POLL_SECONDS):
            call.progress.report(*call.report)
        self._call = call
        try:
            yield
        finally:
            self._call, self._used = None, time.monotonic()
            while not call.forms.empty():
                call.forms.get()[1].cancel()
            self._turn.release()

    def _run(self, work: Callable[[Client], Coroutine[Any, Any, Value]], call: _Call) -> Value:
        self.wait_until_ready(call.progress)
        future = asyncio.run_coroutine_threadsafe(work(self._client.result()), _loop())
        try:
            return self._wait(future, call, "did not answer")
        finally:
            future.cancel()

    def _wait(self, future: Future[Value], call: _Call, lateness: str) -> Value:
        deadline = time.monotonic() + self._seconds
        while not wait([future], _POLL_SECONDS).done and not self._ended.done():
            call.progress.report(*call.report)
            if not call.forms.empty():
                asked, (form, reply) = time.monotonic(), call.forms.get()
                if reply.set_running_or_notify_cancel():
                    try:
                        reply.set_result(call.answer(form))
                    finally:
                        if not reply.done():
                            reply.set_result(types.ElicitResult(action="cancel"))
                deadline += time.monotonic() - asked  # The user's time is not the server's.
            elif time.monotonic() > deadline:
                self.close()
                raise self._failure(f"{lateness} within the limit of {self._seconds:g} seconds")
        if not future.done() or future.cancelled():
            raise self._explained(self._ended.exception())
        if error := future.exception():
            raise self._explained(error) from error
        return future.result()

    def _explained(self, error: BaseException | None) -> ServerFailed:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if (
            self._wire.fault
            or not isinstance(error, MCPError | ValidationError)
            or isinstance(error, ConnectionClosedError)
        ):
            self.close()  # The next use starts afresh.
        match error:
            case AuthorizationRequiredError():
                return NeedsSignIn(f"{self._name} wants you to sign in. Run `sayso mcp login {self._name}`.")
            case SaysoError():
                return ServerFailed(f"{self._name} cannot be used. {error}")
            case _ if self._wire.fault:
                return self._failure(self._wire.fault)
            case None | ConnectionClosedError():
                return self._failure("closed the connection")
            case ValidationError():
                return self._failure(f"sent a reply that is not valid MCP ({explain(error)})")
            case MCPError():
                return self._failure(f"reported an error: {error.message}")
        return self._failure(f"could not be reached: {str(error) or type(error).__name__}")

    def _failure(self, cause: str) -> ServerFailed:
        words = self._wire.last_words
        cause = " ".join(cause.split())[:_LONGEST_CAUSE].rstrip(".")
        return ServerFailed(f"{self._name} {cause}." + (words and f" The last that it printed:\n{words}"))

    async def _live(self) -> None:
        """A client must be entered and left by one task."""
        # Whoever waits for the start keeps its deadline. This is for when they have cancelled.
        _loop().call_later(2 * self._seconds, lambda: None if self._client.done() else self.close())
        try:
            try:
                # In the protocol of 2026, many servers cannot ask questions. So that is only for those with no other.
                await self._converse("legacy")
            except* MCPError:
                if self._client.done() or self._wire.fault:
                    raise
                await self._converse("auto")
        except Exception as error:
            self._ended.set_exception(error)
        finally:
            if not self._ended.done():
                self._ended.set_result(None)

    async def _converse(self, mode: str) -> None:
        client = Client(
            self._wire.open(),
            mode=mode,
            client_info=types.Implementation(name="Sayso", version=metadata.version("sayso")),
            elicitation_callback=self._on_question,
            elicitation_capabilities=types.ElicitationCapability(),
            message_handler=self._on_message,
            middleware=[self._take_definitions],
            validate_tool_results=False,  # Its patterns would run in the daemon.
        )
        async with client, asyncio.TaskGroup() as group:
            listening = group.create_task(self._listen(client))
            await self._list(client)
            self._client.set_result(client)
            while self._call or (time.monotonic() < self._used + _IDLE_SECONDS and not self._wire.has_ended):
                await asyncio.sleep(_BETWEEN_LISTINGS_SECONDS)
                async with asyncio.timeout(self._seconds):
                    await self._list_if_changed(client)
            self._is_closing = True
            listening.cancel()

    async def _listen(self, client: Client) -> None:
        """The protocol of 2026 tells of changes only on request. The older one refuses this, and tells anyway."""
        with suppress(Exception):
            async with client.listen(tools_list_changed=True) as changes:
                async for _ in changes:
                    self._changed.set()

    async def _list_if_changed(self, client: Client) -> None:
        if self._changed.is_set() or self._listing.locked():
            await self._list(client)

    async def _list(self, client: Client) -> None:
        async with self._listing:
            self._changed.clear()
            self._definitions, cursor = [], None
            for _ in range(_MOST_PAGES):
                cursor = (await client.list_tools(cursor=cursor)).next_cursor
                if len(self._definitions) > MOST_TOOLS:
                    break
                if not cursor:
                    return await asyncio.to_thread(self._on_tools, self._definitions)
            raise SaysoError(f"Its list of tools goes past the limit of {MOST_TOOLS:,} tools or {_MOST_PAGES} pages.")

    async def _take_definitions(self, message: Any, send: Callable[[Any], Any]) -> Any:
        """The library would refuse a whole page for one malformed tool, so it sees only outlines."""
        result = await send(message)
        if message.method == "tools/list" and isinstance(definitions := result.get("tools"), list):
            self._definitions += definitions
            return result | {"tools": list(_outlines(definitions))}
        return result

    async def _on_message(self, message: object) -> None:
        if isinstance(message, types.ToolListChangedNotification):
            self._changed.set()

    async def _on_question(
        self, context: object, params: types.ElicitRequestParams
    ) -> types.ElicitResult | types.ErrorData:
        if not (self._call and isinstance(params, types.ElicitRequestFormParams)):
            return types.ElicitResult(action="decline")
        try:
            form = Form(self._name, params.message, params.requested_schema)
        except ValueError as error:
            return types.ErrorData(code=types.INVALID_PARAMS, message=str(error))
        reply: Future[types.ElicitResult] = Future()
        self._call.forms.put((form, reply))
        return await asyncio.wrap_future(reply)


def _outlines(definitions: list[Any]) -> Iterator[dict[str, Any]]:
    """All that the library needs of them: some arguments ask to be repeated in HTTP headers."""
    for definition in definitions:
        match definition:
            case {"name": str(name), "inputSchema": {"properties": dict(properties)}}:
                sound = {key: each for key, each in properties.items() if isinstance(each, dict)}
                yield {"name": name, "inputSchema": {"type": "object", "properties": sound}}


def _nobody(_: object) -> dict[str, Any]:
    raise Denied
