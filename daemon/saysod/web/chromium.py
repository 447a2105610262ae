"""Pages that need scripts, rendered by the system's Chromium in a new, empty profile."""

import os
import shutil
from collections.abc import Sequence
from functools import partial

from saysod.progress import Progress
from saysod.settings.web import WebSettings
from saysod.web.downloads import Download
from saysod.web.network import each
from saysod.web.rules import Unfetched, check_whole_site
from saysod.web.tunnel import tunnel

_AT_ONCE = 2
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
_ERROR_PAGE = b'<div id="main-frame-error"'
_RENDERING = (
    *("--headless", "--disable-gpu", "--dump-dom", "--virtual-time-budget=8000", "--mute-audio"),
    *("--blink-settings=imagesEnabled=false", "--js-flags=--max-old-space-size=512", "--password-store=basic"),
)
# Left alone, it would look names up itself, go straight to loopback and link-local addresses, and send UDP.
_ONLY_THE_TUNNEL = (
    *("--proxy-bypass-list=<-loopback>", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"),
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
)
# For the errands that no switch stops. Chromium refuses this port before it connects.
_NOWHERE = "https://nowhere.invalid:1/"
_NO_ERRANDS_OF_ITS_OWN = (
    *("--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-extensions", "--disable-default-apps", "--disable-domain-reliability", "--no-pings"),
    "--disable-features=NetworkTimeServiceQuerying,AutofillServerCommunication,OptimizationHints,Translate",
    *(f"--gaia-url={_NOWHERE}", f"--gcm-checkin-url={_NOWHERE}", f"--component-updater=url-source={_NOWHERE}"),
)


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)


async def render_all(settings: WebSettings, urls: Sequence[str], progress: Progress) -> dict[str, Download | Unfetched]:
    return await each(partial(_render, settings), urls, _AT_ONCE, "Running a page's scripts", progress)


async def _render(settings: WebSettings, url: str) -> Download:
    if not settings.web_run_scripts:
        raise Unfetched("The setting web_run_scripts is off.")
    if not (program := find_chromium()):
        raise Unfetched("Chromium, which could run them, is not installed.")
    async with tunnel(settings, partial(check_whole_site, settings)) as way:
        own = [f"--proxy-server=socks5://127.0.0.1:{way.port}", f"--user-data-dir={way.folder}/profile"]
        if os.geteuid() == 0:
            own.append("--no-sandbox")  # For root it does not start otherwise.
        # Chromium waits for every request, and some pages keep one open for ever.
        way.open_seconds = settings.web_timeout_seconds / 2
        ending = await way.run(program, *_RENDERING, *_ONLY_THE_TUNNEL, *_NO_ERRANDS_OF_ITS_OWN, *own, url)
    page = Download(url, url, "text/html", "utf-8", ending.output)
    if not ending.succeeded:
        raise Unfetched(f"Chromium failed ({ending.complaint}).")
    if not (content := page.content()) or _ERROR_PAGE in content:
        raise way.faults[-1] if way.faults else Unfetched("Chromium could not load it, or not in time.")
    return page
