"""What the web verbs share: a card with all that would be sent, and then the visit."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Annotated, ClassVar, TypeVar

from pydantic import Field

from saysod.errors import Refusal, SaysoError
from saysod.forms import Several
from saysod.gate.cards import Action
from saysod.gate.policy import Group
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.verb import Verb
from saysod.web.chromium import find_chromium
from saysod.web.downloads import Download
from saysod.web.network import finish
from saysod.web.pages import Page, PageReader
from saysod.web.rules import Barred, Unfetched, permitted
from saysod.wording import counted

MOST_ADDRESSES = 50

_MOST_CAUSES = 10
_SCRIPTS = ("Scripts", "A page that needs them runs them, and may then load from other sites that the rules allow.")

Fetched = TypeVar("Fetched")


class WebVerb(Verb):
    group: ClassVar[Group | None] = Group.WEB
    acts_outside = True

    def check(self, rehearsal: Rehearsal) -> None:
        super().check(rehearsal)
        if self.changes():  # Nothing should be sent for a result that cannot be saved.
            rehearsal.stage.scope.check_writable(getattr(self, "to", None) or "")

    def visit(
        self,
        rehearsal: Rehearsal,
        urls: Sequence[str],
        perform: Callable[[], Mapping[str, Fetched | Unfetched]],
        summary: str = "",
    ) -> list[Fetched]:
        """Never empty. The answer names each address that is left out, with its cause."""
        details = [("Address", url) for url in urls]
        if rehearsal.settings.web_run_scripts and find_chromium():
            details.append(_SCRIPTS)
        summary = summary or f"Fetch {urls[0] if len(urls) == 1 else counted(len(urls), 'page')}"
        outcomes = rehearsal.gate.act(self, Action(summary, tuple(details)), perform)
        fetched = [outcome for outcome in outcomes.values() if not isinstance(outcome, Unfetched)]
        causes = [f"{url}: {outcome}" for url, outcome in outcomes.items() if isinstance(outcome, Unfetched)]
        if not fetched:
            kind = Refusal if all(isinstance(outcome, Barred) for outcome in outcomes.values()) else SaysoError
            more = [f"{len(causes) - _MOST_CAUSES} more failed too."] if len(causes) > _MOST_CAUSES else []
            raise kind("\n".join([*causes[:_MOST_CAUSES], *more]))
        for cause in causes:
            rehearsal.note(f"Left out {cause}")
        return fetched


class Visit(WebVerb):
    """A verb that is given its addresses."""

    urls: Annotated[Several[str], Field(min_length=1, max_length=MOST_ADDRESSES)]

    def check(self, rehearsal: Rehearsal) -> None:
        super().check(rehearsal)
        self.addresses(rehearsal)

    def addresses(self, rehearsal: Rehearsal) -> list[str]:
        return list(dict.fromkeys(permitted(rehearsal.settings, url) for url in self.urls))

    def pages(self, rehearsal: Rehearsal) -> list[Page]:
        urls = self.addresses(rehearsal)
        return warned_of(rehearsal, self.visit(rehearsal, urls, partial(read_pages, rehearsal, urls)))


def download(rehearsal: Rehearsal, urls: Sequence[str]) -> dict[str, Download | Unfetched]:
    from saysod.web.fetching import fetch_all

    return finish(fetch_all(rehearsal.settings, urls, rehearsal.progress), rehearsal.progress)


def read_pages(rehearsal: Rehearsal, urls: Sequence[str]) -> dict[str, Page | Unfetched]:
    downloads = download(rehearsal, urls)
    pages = texts_of(rehearsal, {url: each for url, each in downloads.items() if isinstance(each, Download)})
    return {url: pages[url] if isinstance(each, Download) else each for url, each in downloads.items()}


def texts_of(rehearsal: Rehearsal, downloads: Mapping[str, Download]) -> dict[str, Page | Unfetched]:
    services = rehearsal.services
    return PageReader(rehearsal.settings, services.child, services.reader, rehearsal.progress).read_all(downloads)


def warned_of(rehearsal: Rehearsal, pages: list[Page]) -> list[Page]:
    for page in pages:
        for warning in page.warnings:
            rehearsal.note(f"{page.download.url}: {warning}")
    return pages
