"""A server in a sandbox, on its standard input and output.

The library's own transport bounds no message, keeps no exit code and cannot hand bubblewrap its filter.
"""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress

import anyio
from anyio.abc import ObjectReceiveStream, ObjectSendStream
from mcp import types
from mcp.shared.message import SessionMessage

from saysod.errors import SaysoError
from saysod.toolservers.confinement import socket_filter
from saysod.toolservers.wire import LARGEST_MESSAGE, TOO_LARGE, Streams, Wire

_KEPT_BYTES = 20_000
_LINES_SHOWN = 8
_LONGEST_LINE = 200
_MOST_STRAY_LINES = 1000
_SECONDS_TO_EXIT = 1
# A server that floods its output then takes only a little of the daemon's time.
_PAUSE_SECONDS = 0.001


class Stdio(Wire):
    def __init__(self, command: Sequence[str], sandbox: Sequence[str], secrets: Collection[str]) -> None:
        self._command = command
        self._sandbox = sandbox
        self._secrets = secrets
        self._printed = b""

    @property
    def has_ended(self) -> bool:
        return bool(self.fault)

    @property
    def last_words(self) -> str:
        text = self._printed.decode(errors="replace")
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        lines = [line.rstrip()[:_LONGEST_LINE] for line in text.splitlines() if line.strip()]
        return "\n".join(f"  {line}" for line in lines[-_LINES_SHOWN:])

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Streams]:
        process = await self._start()
        heard, incoming = anyio.create_memory_object_stream[SessionMessage | Exception]()
        outgoing, to_say = anyio.create_memory_object_stream[SessionMessage]()
        errors = asyncio.create_task(self._keep_errors(process))
        pumps = [asyncio.create_task(self._read(process, heard, errors)), asyncio.create_task(_write(process, to_say))]
        try:
            yield incoming, outgoing
        finally:
            for pump in pumps:
                pump.cancel()
            with anyio.CancelScope(shield=True):
                await _stop(process)
            errors.cancel()

    async def _start(self) -> asyncio.subprocess.Process:
        if not (bubblewrap := shutil.which("bwrap")):
            raise SaysoError("It runs only in a sandbox, which needs bubblewrap (`sudo apt install bubblewrap`).")
        # In a file, so that the secrets among the options do not show in the list of processes.
        options = b"".join(os.fsencode(option) + b"\0" for option in self._sandbox)
        with ExitStack() as opened:
            files = [_in_memory(content, opened) for content in (options, socket_filter())]
            return await asyncio.create_subprocess_exec(
                *(bubblewrap, "--args", str(files[0]), "--seccomp", str(files[1]), "--", *self._command),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE,
                pass_fds=files,
                env={},
                cwd="/",
                limit=LARGEST_MESSAGE,
                start_new_session=True,
            )

    async def _read(
        self,
        process: asyncio.subprocess.Process,
        heard: ObjectSendStream[SessionMessage | Exception],
        errors: asyncio.Task[None],
    ) -> None:
        assert process.stdout
        strays = 0
        async with heard:
            with suppress(anyio.BrokenResourceError):
                try:
                    async for line in process.stdout:
                        if message := _parsed(line):
                            strays = 0
                            await heard.send(message)
                            await asyncio.sleep(_PAUSE_SECONDS)
                            continue
                        self._keep(line)
                        if (strays := strays + 1) > _MOST_STRAY_LINES:
                            self.fault = "keeps printing what is not MCP"
                            return
                except ValueError:
                    self.fault = TOO_LARGE
                    return
                await asyncio.wait([errors, asyncio.create_task(process.wait())], timeout=_SECONDS_TO_EXIT)
                code = process.returncode
                self.fault = "closed its output" if code is None else f"exited with code {code}"

    async def _keep_errors(self, process: asyncio.subprocess.Process) -> None:
        assert process.stderr
        while chunk := await process.stderr.read(_KEPT_BYTES):
            self._keep(chunk)
            await asyncio.sleep(_PAUSE_SECONDS)

    def _keep(self, printed: bytes) -> None:
        self._printed = (self._printed + printed[-_KEPT_BYTES:])[-_KEPT_BYTES:]


def _parsed(line: bytes) -> SessionMessage | None:
    """Many servers print a banner or a log among their messages."""
    try:
        return SessionMessage(types.jsonrpc_message_adapter.validate_json(line.decode(errors="replace"), by_name=False))
    except ValueError:
        return None


async def _write(process: asyncio.subprocess.Process, to_say: ObjectReceiveStream[SessionMessage]) -> None:
    assert process.stdin
    async for each in to_say:
        with suppress(ConnectionError):  # The reader tells how the server ended.
            process.stdin.write(each.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n")
            await process.stdin.drain()


async def _stop(process: asyncio.subprocess.Process) -> None:
    """Killing bubblewrap ends all that the server started."""
    assert process.stdin and process.stdout
    process.stdin.close()
    with anyio.move_on_after(_SECONDS_TO_EXIT):
        await process.wait()
    with suppress(ProcessLookupError):
        process.kill()
    with anyio.move_on_after(_SECONDS_TO_EXIT):
        await process.stdout.read()  # A pipe that is left full is never closed.
        await process.wait()


def _in_memory(content: bytes, opened: ExitStack) -> int:
    descriptor = os.memfd_create("sandbox")
    opened.callback(os.close, descriptor)
    os.pwrite(descriptor, content, 0)
    return descriptor
