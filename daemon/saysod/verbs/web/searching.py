"""What the verbs that search share."""

from functools import partial

from pydantic import Field

from saysod.errors import Question
from saysod.gate.cards import Action
from saysod.passages.words import COMMON, words_in
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.web.visiting import WebVerb
from saysod.web.hits import Hit, within_bounds
from saysod.web.providers import MOST_RESULTS, PROVIDERS, Period, Provider

_POINTING = frozenset({"this", "that", "it", "these", "those", "them"})
_STANDING_FOR_A_TOPIC = COMMON | _POINTING | {"topic", "subject"}


class Search(WebVerb):
    query: str = Field(min_length=1, max_length=300)
    count: int | None = Field(default=None, ge=1, le=MOST_RESULTS)
    within: Period | None = Field(default=None, description="Only pages from the past day, week, month or year")

    def check(self, rehearsal: Rehearsal) -> None:
        super().check(rehearsal)
        words = set(words_in(self.query))
        only_points = rehearsal.from_words and words & _POINTING and words <= _STANDING_FOR_A_TOPIC
        if only_points or not self.query.strip():
            raise Question("What should I search for? I send only words that you type, never a file's.")
        self._provider(rehearsal).key()

    def hits(self, rehearsal: Rehearsal) -> list[Hit]:
        """All that the site lists allow. If there are none, a note says why."""
        provider = self._provider(rehearsal)
        shown = {label: value for label, (_, value) in provider.fields().items() if value}
        details = [
            ("To", provider.url),
            *((label, ", ".join(value) if isinstance(value, list) else str(value)) for label, value in shown.items()),
            *[("Key", f"Your key for {provider.title}")] * bool(provider.key_variable),
        ]
        found = rehearsal.gate.act(
            self,
            Action(f'Search {provider.title} for "{provider.query}"', tuple(details)),
            partial(provider.search, provider.key(), rehearsal.services.child, rehearsal.progress),
        )
        hits = within_bounds(rehearsal.settings, found)
        if found and not hits:
            rehearsal.note("All of its results are on sites that Sayso may not visit. `sayso web` shows the lists.")
        return hits

    def nothing_found(self, rehearsal: Rehearsal) -> str:
        period = f" from the past {self.within}" if self.within else ""
        return f'{self._provider(rehearsal).title} gave nothing{period} for "{self.query}". Try other words.'

    def _provider(self, rehearsal: Rehearsal) -> Provider:
        settings = rehearsal.settings
        return PROVIDERS[settings.web_search_provider](settings, " ".join(self.query.split()), self.within)
