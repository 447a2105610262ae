"""Where Sayso may go: the user's site lists, and public addresses only."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from saysod.errors import Refusal, SaysoError
from saysod.settings.web import WebSettings, site_of

_LONGEST_ADDRESS = 2000
_GLOBAL_UNICAST = IPv6Network("2000::/3")
_TRANSLATED = IPv6Network("64:ff9b::/96")


class Unfetched(SaysoError):
    """One address gave nothing usable. The others are not affected."""


class Barred(Unfetched, Refusal):
    """The rules do not let Sayso go there."""


def is_public(address: IPv4Address | IPv6Address) -> bool:
    """An IPv6 address that wraps an IPv4 one is judged as that."""
    if isinstance(address, IPv4Address):
        return address.is_global and not address.is_multicast
    translated = IPv4Address(address.packed[-4:]) if address in _TRANSLATED else None
    if wrapped := address.ipv4_mapped or address.sixtofour or translated:
        return is_public(wrapped)
    return address.is_global and address in _GLOBAL_UNICAST


def check_public(host: str, address: str) -> None:
    if not is_public(ip_address(address)):
        where = address if host == address else f"{host} leads to {address}, which"
        raise Barred(f"{where} is on this machine or a private network. Sayso visits only public addresses.")


def check_site(settings: WebSettings, host: str, path: str) -> None:
    site = site_of(host, path)
    if entry := next((entry for entry in settings.web_blocked_sites if _covers(entry, site)), None):
        raise Barred(f"{entry} is on the blocked list. `sayso web unlist {entry}` takes it off.")
    if settings.web_allowed_sites and not any(_covers(entry, site) for entry in settings.web_allowed_sites):
        raise Barred(f"{site} is not on the allowed list. `sayso web allow {host}` adds its site.")


def check_whole_site(settings: WebSettings, host: str) -> None:
    """For a connection whose paths cannot be seen."""
    whole = [entry.partition("/")[0] for entry in settings.web_blocked_sites]
    check_site(settings.model_copy(update={"web_blocked_sites": whole}), host, "")


def permitted(settings: WebSettings, typed: str) -> str:
    """The address as it would be sent, if the rules that need no network let it pass."""
    import httpx2

    text = typed.strip().strip("<>")
    try:
        url = httpx2.URL(text if re.match(r"[\w+-]+://", text) else f"https://{text}").copy_with(fragment=None)
        host = url.raw_host.decode()
    except (httpx2.InvalidURL, ValueError):
        raise Unfetched(f"{text[:80]!r} is not a web address.") from None
    if url.scheme not in ("http", "https") or url.userinfo:
        raise Barred("Sayso visits only http and https addresses, with no name or password in them.")
    if not host or "%" in host or not 0 < (url.port or 1) < 2**16:
        raise Unfetched(f"{text[:80]!r} is not a web address.")
    if len(str(url)) > _LONGEST_ADDRESS:
        raise Unfetched(f"{text[:80]!r} is not a web address of at most {_LONGEST_ADDRESS:,} characters.")
    with suppress(ValueError):  # A name is judged when it is looked up.
        check_public(host, host)
    check_site(settings, host, url.raw_path.decode().partition("?")[0])
    return str(url)


def _covers(entry: str, site: str) -> bool:
    """An entry stands for its subdomains, and for all below its path."""
    (listed_host, _, listed_path), (host, _, path) = entry.partition("/"), site.partition("/")
    return f".{host}".endswith(f".{listed_host}") and (not listed_path or f"{path}/".startswith(f"{listed_path}/"))
