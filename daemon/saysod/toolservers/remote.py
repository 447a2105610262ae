"""A server at an address, over streamable HTTP, with the user's headers or OAuth."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

import httpx2
from mcp.client import oauth
from mcp.client.streamable_http import streamable_http_client

from saysod.toolservers.tool import ServerFailed
from saysod.toolservers.wire import LARGEST_MESSAGE, TOO_LARGE, Streams, Wire

_SECONDS_TO_SIGN_IN = 300


class Remote(Wire):
    def __init__(self, url: str, headers: Mapping[str, str], tokens: Path, token_key: str) -> None:
        """With no `token_key`, the user has never signed in."""
        self._url = url
        self._headers = headers
        store = oauth.FileOAuthStore(tokens, encryption_key=token_key) if token_key else oauth.InMemoryOAuthStore()
        self._oauth = oauth.OAuthApp("Sayso", store=store).auth(url, user_id="local")

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Streams]:
        async with (
            httpx2.AsyncClient(
                # What comes compressed could unpack to any size.
                headers={**self._headers, "Accept-Encoding": "identity"},
                auth=None if "authorization" in map(str.lower, self._headers) else self._oauth,
                timeout=None,  # The connection keeps the deadlines.
                event_hooks={"response": [self._inspect]},
            ) as client,
            streamable_http_client(self._url, http_client=client, max_sse_event_size=None) as streams,
        ):
            yield streams

    async def sign_in(self, show_address: Callable[[str], None]) -> None:
        async def open_url(url: str) -> None:
            show_address(url)

        try:
            await oauth.authorize_in_browser(self._oauth, open_url=open_url, timeout=_SECONDS_TO_SIGN_IN)
        except oauth.PreRegistrationRequiredError as error:
            raise ServerFailed(
                "Its sign-in takes only applications that are registered in advance. "
                "Add it with a token instead: --header 'Authorization: Bearer TOKEN'."
            ) from error
        except oauth.OAuthError as error:
            raise ServerFailed(f"Signing in failed: {str(error).rstrip('.')}.") from error

    async def _inspect(self, response: httpx2.Response) -> None:
        """The library words every HTTP error alike, and reads a body of any length."""
        if response.headers.get("Content-Encoding", "identity") != "identity":
            self.fault = "sent a compressed reply, though it was asked not to"
            raise httpx2.DecodingError(self.fault)
        assert isinstance(response.stream, httpx2.AsyncByteStream)
        response.stream = _Bounded(response.stream, self)
        if response.request.method == "POST":
            self.fault = _fault_in(response)


class _Bounded(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream, wire: Wire) -> None:
        self._stream = stream
        self._wire = wire

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > LARGEST_MESSAGE:
                self._wire.fault = TOO_LARGE
                raise httpx2.ReadError(TOO_LARGE)
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


def _fault_in(response: httpx2.Response) -> str:
    status, kind = response.status_code, response.headers.get("Content-Type", "").partition(";")[0].lower()
    if status == httpx2.codes.TOO_MANY_REQUESTS:
        wait = response.headers.get("Retry-After", "")
        return f"is limiting requests. Try again {f'in {wait} seconds' if wait.isdigit() else 'later'}"
    # With 400, the protocol's own error is in the body.
    if status > httpx2.codes.BAD_REQUEST:
        return f"answered with HTTP {status} ({httpx2.codes.get_reason_phrase(status)})"
    if status == httpx2.codes.OK and kind not in ("", "application/json", "text/event-stream"):
        return f"answered with {kind[:50]}, which is not MCP"
    return ""
