"""HTTP, with every hop judged before it is sent. Import it on first use: the client library is heavy."""

import logging
import tempfile
from collections.abc import Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import partial
from http.client import responses
from http.cookiejar import Cookie, CookieJar, DefaultCookiePolicy
from importlib.metadata import version
from typing import Any

import httpx2

from saysod.progress import Progress
from saysod.settings.web import WebSettings
from saysod.web.downloads import Download, Rejected
from saysod.web.network import SECONDS_TO_CONNECT, check_size, deadline, each, public_addresses
from saysod.web.rules import Unfetched, permitted

_AT_ONCE = 10
_MOST_REDIRECTS = 10

# It would write each address into the log, where `sayso log forget` cannot reach.
logging.getLogger("httpx2").setLevel(logging.WARNING)


class _Pinned(httpx2.AsyncHTTPTransport):
    """Connects to an address that was judged. The certificate is still checked against the name."""

    def __init__(self) -> None:
        # Connections are pooled by address, and one that was opened for one name must not serve another.
        super().__init__(limits=httpx2.Limits(max_keepalive_connections=0))

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        host = request.url.raw_host.decode()
        extensions = {**request.extensions, "sni_hostname": host}
        *firsts, last = (
            httpx2.Request(
                request.method,
                request.url.copy_with(host=address),
                headers=request.headers,
                stream=request.stream,
                extensions=extensions,
            )
            for address in await public_addresses(host)
        )
        for pinned in firsts:
            with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
                return await super().handle_async_request(pinned)
        return await super().handle_async_request(last)


async def fetch_all(settings: WebSettings, urls: Sequence[str], progress: Progress) -> dict[str, Download | Unfetched]:
    async with _client() as client:
        return await each(partial(_follow, client, settings), urls, _AT_ONCE, "Fetching", progress)


async def call(settings: WebSettings, method: str, url: str, options: dict[str, dict[str, object]]) -> Download:
    """A request to a service. It follows no redirect, so that a key goes nowhere else."""
    async with _client() as client, deadline(settings):
        reply = await _exchange(client, settings, client.build_request(method, url, **options))  # type: ignore[arg-type]
    if isinstance(reply, str):
        raise Unfetched("It answered with a redirect, which a search does not follow.")
    return reply


class _AsciiCookies(DefaultCookiePolicy):
    """The client cannot send any other back, and would fail at the next request."""

    def set_ok(self, cookie: Cookie, request: Any) -> bool:
        return f"{cookie.name}{cookie.value}".isascii() and super().set_ok(cookie, request)


def _client() -> httpx2.AsyncClient:
    return httpx2.AsyncClient(
        transport=_Pinned(),
        cookies=CookieJar(_AsciiCookies()),
        trust_env=False,
        timeout=httpx2.Timeout(None, connect=SECONDS_TO_CONNECT),
        headers={"User-Agent": f"Mozilla/5.0 (compatible; Sayso/{version('sayso')})"},
    )


async def _follow(client: httpx2.AsyncClient, settings: WebSettings, asked: str) -> Download:
    url = asked
    async with deadline(settings):
        for _ in range(_MOST_REDIRECTS + 1):
            try:
                reply = await _exchange(client, settings, client.build_request("GET", permitted(settings, url)))
            except Unfetched as error:
                error.args = (f"After a redirect: {error}" if url != asked else str(error),)
                raise
            if isinstance(reply, Download):
                return replace(reply, asked=asked)
            url = reply
    raise Unfetched(f"It redirects more than {_MOST_REDIRECTS} times.")


async def _exchange(client: httpx2.AsyncClient, settings: WebSettings, request: httpx2.Request) -> Download | str:
    """The content, or the address that it redirects to."""
    try:
        async with aclosing(await client.send(request, stream=True)) as response:
            if response.next_request:
                return str(response.next_request.url)
            if response.status_code != httpx2.codes.OK:
                raise _rejection(response)
            if (announced := response.headers.get("content-length", "")).isdecimal():
                check_size(settings, int(announced))
            file = tempfile.TemporaryFile()  # noqa: SIM115 (It lasts as long as the download.)
            async for chunk in response.aiter_bytes():
                check_size(settings, file.tell() + len(chunk))
                file.write(chunk)
    except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
        raise Unfetched(f"No connection could be made ({str(error) or 'no answer'}).") from error
    except (httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError) as error:
        raise Unfetched(f"Its answer was broken or cut short ({str(error)[:160] or 'no more came'}).") from error
    label = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    return Download(str(request.url), str(request.url), label, response.charset_encoding, file)


def _rejection(response: httpx2.Response) -> Rejected:
    status, wait = response.status_code, response.headers.get("retry-after", "")[:9]
    said = f"It answered {status} {responses.get(status, '')}".rstrip()
    if status in (httpx2.codes.TOO_MANY_REQUESTS, httpx2.codes.SERVICE_UNAVAILABLE):
        said += f". Try again in {wait} s" if wait.isdecimal() else ". Try again later"
    return Rejected(status, f"{said}.")
