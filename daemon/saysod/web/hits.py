"""A search's results, kept to the user's sites."""

import textwrap
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from saysod.settings.web import WebSettings
from saysod.web.rules import Unfetched, permitted

_LONGEST_TITLE, _LONGEST_SNIPPET = 150, 300


@dataclass(frozen=True)
class Hit:
    title: str
    url: str
    snippet: str


def within_bounds(settings: WebSettings, hits: Iterable[Hit]) -> list[Hit]:
    """Each address once. A provider is not trusted to have kept to the sites that it was given."""
    kept: dict[str, Hit] = {}
    for hit in hits:
        with suppress(Unfetched):
            url = permitted(settings, hit.url)
            title = textwrap.shorten(hit.title, _LONGEST_TITLE, placeholder="…")
            kept.setdefault(url, Hit(title or url, url, " ".join(hit.snippet.split())[:_LONGEST_SNIPPET]))
    return list(kept.values())
