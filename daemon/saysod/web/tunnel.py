"""Runs a program whose only way out is a SOCKS proxy of Sayso's own, which judges each connection."""

import asyncio
import os
import signal
import socket
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from typing import BinaryIO

from saysod.settings.web import WebSettings
from saysod.web.network import SECONDS_TO_CONNECT, check_size, deadline, public_addresses
from saysod.web.rules import Unfetched

_CHUNK_BYTES = 2**16
_SECONDS_OF_GRACE = 5
# From RFC 1928.
_NO_AUTHENTICATION = b"\5\0"
_CONNECTED, _NOT_ALLOWED = b"\5\0\0\1" + bytes(6), b"\5\2\0\1" + bytes(6)
_CONNECT_TO_A_NAME = b"\5\1\0\3"
_CONNECT_TO_AN_ADDRESS = {b"\5\1\0\1": (socket.AF_INET, 4), b"\5\1\0\4": (socket.AF_INET6, 16)}


@dataclass(frozen=True)
class Ending:
    succeeded: bool
    output: BinaryIO
    complaint: str


@dataclass
class Tunnel:
    settings: WebSettings
    admit: Callable[[str], None]
    """Raises Unfetched for a host that is out of bounds."""
    folder: str
    """The programs' home."""
    port: int = 0
    open_seconds: float | None = None
    """This long after the first connection, all are ended and no more are made."""
    faults: list[Unfetched] = field(default_factory=list)
    _relayed: int = 0
    _open: list[asyncio.StreamWriter] = field(default_factory=list)
    _is_cut: bool = False

    async def run(self, *command: str, **variables: str) -> Ending:
        """However this ends, nothing that the program started is left."""
        output = tempfile.TemporaryFile()  # noqa: SIM115 (It lasts as long as the ending.)
        with tempfile.TemporaryFile() as complaints:
            process = await asyncio.create_subprocess_exec(
                # So that it ends even if the daemon is killed.
                *("timeout", "--signal=KILL", f"{self.settings.web_timeout_seconds + _SECONDS_OF_GRACE}", *command),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=complaints,
                cwd=self.folder,
                env={"PATH": os.environ.get("PATH", os.defpath), "HOME": self.folder, "TMPDIR": self.folder}
                | variables,
                start_new_session=True,
            )
            assert process.stdout
            try:
                while chunk := await process.stdout.read(_CHUNK_BYTES):
                    check_size(self.settings, output.tell() + len(chunk))
                    output.write(chunk)
                await process.wait()
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                await process.communicate()
            check_size(self.settings, self._relayed)
            complaints.seek(0)
            last_words = complaints.read(_CHUNK_BYTES).decode(errors="replace").strip().rpartition("\n")[2]
        return Ending(process.returncode == 0, output, last_words[:200])

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if self.open_seconds and not self._open:
            asyncio.get_running_loop().call_later(self.open_seconds, self._cut)
        self._open.append(writer)
        with closing(writer), suppress(OSError, EOFError, LookupError, ValueError, asyncio.CancelledError):
            if self._is_cut:
                return
            await reader.readexactly((await reader.readexactly(2))[1])
            writer.write(_NO_AUTHENTICATION)
            host, port = await _host_in(reader), int.from_bytes(await reader.readexactly(2))
            try:
                far_reader, far_writer = await self._connect(host, port)
            except Unfetched as fault:
                self.faults.append(fault)
                writer.write(_NOT_ALLOWED)
                return
            writer.write(_CONNECTED)
            await asyncio.gather(self._relay(reader, far_writer), self._relay(far_reader, writer))

    def _cut(self) -> None:
        self._is_cut = True
        for writer in self._open:
            writer.close()

    async def _connect(self, host: str, port: int) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        self.admit(host)
        for address in await public_addresses(host):
            with suppress(OSError):
                return await asyncio.wait_for(asyncio.open_connection(address, port), SECONDS_TO_CONNECT)
        raise Unfetched(f"No connection could be made to {host}.")

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, Unfetched):
            while chunk := await reader.read(_CHUNK_BYTES):
                self._relayed += len(chunk)
                check_size(self.settings, self._relayed)
                writer.write(chunk)
                await writer.drain()


@asynccontextmanager
async def tunnel(settings: WebSettings, admit: Callable[[str], None]) -> AsyncIterator[Tunnel]:
    """All that goes through it shares one address's limits of time and size."""
    with tempfile.TemporaryDirectory(prefix="sayso-web-", ignore_cleanup_errors=True) as folder:
        opened = Tunnel(settings, admit, folder)
        with closing(await asyncio.start_server(opened.serve, "127.0.0.1", 0)) as server:
            opened.port = server.sockets[0].getsockname()[1]
            async with deadline(settings):
                yield opened


async def _host_in(reader: asyncio.StreamReader) -> str:
    """Raises LookupError for any request but one to connect."""
    if (request := await reader.readexactly(4)) == _CONNECT_TO_A_NAME:
        return (await reader.readexactly((await reader.readexactly(1))[0])).decode("ascii")
    family, size = _CONNECT_TO_AN_ADDRESS[request]
    return socket.inet_ntop(family, await reader.readexactly(size))
