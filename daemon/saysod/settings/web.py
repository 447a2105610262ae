"""The settings of the web group."""

import posixpath
import re
from typing import Annotated, Literal
from urllib.parse import unquote, urlsplit

import idna
from pydantic import AfterValidator, BeforeValidator, Field

from saysod.storage import StoredDocument

ProviderName = Literal["duckduckgo", "brave", "tavily"]


def site_of(host: str, path: str) -> str:
    """One spelling for all that a server could take for the same place, such as "example.org/docs"."""
    plain_path = posixpath.normpath("/" + unquote(path).replace("\\", "/").lstrip("/"))
    return f"{host.rstrip('.')}{plain_path.rstrip('/').removesuffix('.git')}".lower()


def site_entry(typed: str) -> str:
    """An entry of a site list, from a name or a pasted address."""
    try:
        parts = urlsplit("//" + re.sub(r"(?i)^(https?://)?(\*?\.|www\.)?", "", typed.strip()))
        if "://" in parts.netloc + parts.path or "*" in parts.path:
            raise ValueError(typed)
        return site_of(idna.encode(parts.hostname or "", uts46=True).decode(), parts.path)
    except ValueError:
        raise ValueError(f"{typed!r} is not a site such as example.org or example.org/docs") from None


def _as_list(typed: object) -> object:
    return re.findall(r"""[^\s,;"'\[\]]+""", typed) if isinstance(typed, str) else typed


def _region(typed: str) -> str:
    if not (found := re.fullmatch(r"([a-zA-Z]{2})[-_]([a-zA-Z]{2})|", typed.strip())):
        raise ValueError("must be a language and a country, such as en-GB or de-CH")
    return found[0] and f"{found[1].lower()}-{found[2].upper()}"


_Sites = Annotated[
    list[str], BeforeValidator(_as_list), AfterValidator(lambda sites: list(dict.fromkeys(map(site_entry, sites))))
]


class WebSettings(StoredDocument):
    web_search_provider: ProviderName = Field(default="duckduckgo", description="duckduckgo, brave or tavily")
    web_region: Annotated[str, AfterValidator(_region)] = Field(
        default="", description="The language and country to search from, such as en-GB; empty for none"
    )
    web_results: int = Field(default=5, ge=1, le=20, description="Results of a search, unless the request says")
    web_safe_search: Literal["off", "moderate", "strict"] = Field(
        default="moderate", description="off, moderate or strict"
    )
    web_allowed_sites: _Sites = Field(default=[], description="If there are any, the only sites that are visited")
    web_blocked_sites: _Sites = Field(default=[], description="Sites that are never visited")
    web_run_scripts: bool = Field(default=True, description="Let Chromium render the pages that need scripts")
    web_timeout_seconds: float = Field(default=30, gt=0, le=3600, description="How long one address may take")
    web_download_megabytes: int = Field(default=50, ge=1, le=1000, description="How much one address may send")
