"""The search services: what each is sent, and how its answer reads."""

import html
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from pydantic import AliasChoices, AliasPath, BaseModel, Field

from saysod.child import Child, ChildFailed
from saysod.errors import SaysoError
from saysod.keys import read_key
from saysod.progress import Progress
from saysod.settings.web import ProviderName, WebSettings
from saysod.web.downloads import Download, Rejected
from saysod.web.hits import Hit
from saysod.web.network import finish
from saysod.web.pages import PARSING
from saysod.web.rules import Unfetched, check_site

Period = Literal["day", "week", "month", "year"]
Fields = dict[str, object]

MOST_RESULTS = 20

# More would not fit in a query. The results are filtered either way.
_MOST_SITES_IN_A_QUERY = 6


class _Result(BaseModel):
    url: str
    title: str | None = None
    snippet: str | None = Field(None, validation_alias=AliasChoices("description", "content"))


class _BraveAnswer(BaseModel):
    type: Literal["search"]
    results: list[_Result] = Field([], validation_alias=AliasPath("web", "results"))


class _TavilyAnswer(BaseModel):
    results: list[_Result]


@dataclass(frozen=True)
class Provider(ABC):
    """One search."""

    title: ClassVar[str]
    host: ClassVar[str]
    path: ClassVar[str]
    method: ClassVar[str] = "POST"
    key_variable: ClassVar[str] = ""
    """Empty if it needs no key."""
    meanings: ClassVar[Mapping[int, str]] = {}
    """Of the statuses that it uses in its own way."""

    settings: WebSettings
    query: str
    within: Period | None

    @abstractmethod
    def fields(self) -> dict[str, tuple[str, object]]:
        """By the label on the card: each field's name and value. One with an empty value is not sent."""

    @abstractmethod
    def _options(self, fields: Fields, key: str) -> dict[str, Fields]: ...

    @abstractmethod
    def _hits(self, answer: Download, child: Child, progress: Progress) -> list[Hit]: ...

    @property
    def url(self) -> str:
        return f"https://{self.host}{self.path}"

    def key(self) -> str:
        """Raises if the search could not be sent. Choosing a provider allows its site, unless that is blocked."""
        check_site(self.settings.model_copy(update={"web_allowed_sites": []}), self.host, self.path)
        name = self.settings.web_search_provider
        key = read_key(key_name(name), self.key_variable) if self.key_variable else ""
        if key is None:
            raise SaysoError(f"{self.title} needs a key. Run `sayso web key {name}`, or set {self.key_variable}.")
        if key and not is_a_key(key := key.strip()):
            raise SaysoError(f"The key for {self.title} has spaces or odd characters in it. Set it again.")
        return key

    def search(self, key: str, child: Child, progress: Progress) -> list[Hit]:
        from saysod.web.fetching import call

        progress.report(f"Searching {self.title}")
        options = self._options({name: value for name, value in self.fields().values() if value}, key)
        try:
            return self._hits(finish(call(self.settings, self.method, self.url, options), progress), child, progress)
        except (Unfetched, ChildFailed, ValueError) as error:
            cause = str(error) if isinstance(error, Unfetched) else "Its answer is not a list of results."
            if isinstance(error, Rejected):
                cause = self.meanings.get(error.status, cause)
            raise SaysoError(f"The search with {self.title} failed. {cause}") from error

    @property
    def _allowed_hosts(self) -> list[str]:
        return sorted({site.partition("/")[0] for site in self.settings.web_allowed_sites})

    @property
    def _bounded_query(self) -> str:
        hosts = self._allowed_hosts if len(self._allowed_hosts) <= _MOST_SITES_IN_A_QUERY else []
        return " ".join(filter(None, [self.query, " OR ".join(f"site:{host}" for host in hosts)]))


class DuckDuckGo(Provider):
    title, host, path = "DuckDuckGo", "html.duckduckgo.com", "/html/"
    meanings = dict.fromkeys(
        (202, 403, 418),
        "It is limiting searches from here. Try again later, or choose another provider (the setting "
        "web_search_provider).",
    )
    _REGIONS = {"en-GB": "uk-en", "ja-JP": "jp-jp", "ko-KR": "kr-kr", "nb-NO": "no-no", "zh-TW": "tw-tzh"}
    _SAFE_SEARCH = {"strict": "1", "moderate": "-1", "off": "-2"}

    def fields(self) -> dict[str, tuple[str, object]]:
        region = self.settings.web_region
        return {
            "Query": ("q", self._bounded_query),
            "Region": ("kl", self._REGIONS.get(region, "-".join(reversed(region.lower().split("-"))))),
            "Period": ("df", self.within),
            "Safe search": ("kp", self.settings.web_safe_search),
        }

    def _options(self, fields: Fields, key: str) -> dict[str, Fields]:
        coded: Fields = {"kp": self._SAFE_SEARCH[self.settings.web_safe_search]}
        return {"data": fields | coded | ({"df": self.within[0]} if self.within else {})}

    def _hits(self, answer: Download, child: Child, progress: Progress) -> list[Hit]:
        hits: list[Hit] = child.call(
            "saysod.web.markup:duckduckgo_hits", answer.file, answer.charset, limits=PARSING, progress=progress
        )
        return hits


class Brave(Provider):
    title, host, path, method = "Brave Search", "api.search.brave.com", "/res/v1/web/search", "GET"
    key_variable = "BRAVE_API_KEY"
    meanings = {
        **dict.fromkeys((401, 403), "It does not accept the key. `sayso web key brave` stores another."),
        422: "It does not accept the key, or the setting web_region. `sayso web key brave` stores another key.",
    }

    def fields(self) -> dict[str, tuple[str, object]]:
        return {
            "Query": ("q", self._bounded_query),
            "Region": ("country", self.settings.web_region[3:] or "ALL"),
            "Period": ("freshness", self.within),
            "Safe search": ("safesearch", self.settings.web_safe_search),
        }

    def _options(self, fields: Fields, key: str) -> dict[str, Fields]:
        coded: Fields = {"freshness": f"p{self.within[0]}"} if self.within else {}
        return {
            "params": fields | coded | {"count": MOST_RESULTS, "result_filter": "web", "text_decorations": False},
            "headers": {"X-Subscription-Token": key, "Accept": "application/json"},
        }

    def _hits(self, answer: Download, child: Child, progress: Progress) -> list[Hit]:
        results = _BraveAnswer.model_validate_json(answer.content()).results
        return [Hit(html.unescape(each.title or ""), each.url, html.unescape(each.snippet or "")) for each in results]


class Tavily(Provider):
    title, host, path = "Tavily", "api.tavily.com", "/search"
    key_variable = "TAVILY_API_KEY"
    meanings = {
        400: "It does not accept the query, or the setting web_region.",
        401: "It does not accept the key. `sayso web key tavily` stores another.",
        **dict.fromkeys((432, 433), "The key's plan is used up."),
    }

    def fields(self) -> dict[str, tuple[str, object]]:
        from babel import Locale

        return {
            "Query": ("query", self.query),
            "Region": ("country", Locale("en").territories.get(self.settings.web_region[3:], "").lower()),
            "Period": ("time_range", self.within),
            "Sites": ("include_domains", self._allowed_hosts),
        }

    def _options(self, fields: Fields, key: str) -> dict[str, Fields]:
        return {"json": fields | {"max_results": MOST_RESULTS}, "headers": {"Authorization": f"Bearer {key}"}}

    def _hits(self, answer: Download, child: Child, progress: Progress) -> list[Hit]:
        results = _TavilyAnswer.model_validate_json(answer.content()).results
        return [Hit(each.title or "", each.url, each.snippet or "") for each in results]


PROVIDERS: Mapping[ProviderName, type[Provider]] = {"duckduckgo": DuckDuckGo, "brave": Brave, "tavily": Tavily}


def key_name(provider: str) -> str:
    """In the keyring."""
    return f"search/{provider}"


def is_a_key(text: str) -> bool:
    """Anything else could not go in a header, and the error would repeat it."""
    return bool(text) and all("!" <= letter <= "~" for letter in text)
