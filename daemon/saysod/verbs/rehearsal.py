"""What a verb has at hand while a plan is rehearsed."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from saysod.agents.roster import Roster
from saysod.agents.voice import Voice
from saysod.automations.book import RuleBook
from saysod.child import Child
from saysod.documents.model import Document
from saysod.documents.reader import DocumentReader
from saysod.errors import Question
from saysod.fields.invoice import InvoiceReader
from saysod.fields.picking import Picker
from saysod.gate.gate import Gate
from saysod.gate.policy import Governed
from saysod.memory.conversations import Conversations
from saysod.model.embedding import Embedder
from saysod.model.interface import Model
from saysod.progress import Progress
from saysod.screen.control import ScreenControl
from saysod.selection.facts import Facts
from saysod.selection.finder import Finder, Reach
from saysod.selection.selector import Selector
from saysod.selection.templates import Given, Namer, Value
from saysod.settings import Settings
from saysod.toolservers.hub import ToolServers
from saysod.verbs.results import Result
from saysod.verbs.rider import Rider
from saysod.workspace.history import History, Undoing
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry

if TYPE_CHECKING:
    from saysod.verbs.notation import Call

_USUAL_REACH = Reach()


@dataclass(frozen=True)
class Services:
    """These outlive a task."""

    model: Model
    embedder: Embedder
    child: Child
    """For whatever parses or renders a user's file."""
    reader: DocumentReader
    history: History
    tool_servers: ToolServers
    screen: ScreenControl
    rule_book: RuleBook
    conversations: Conversations
    roster: Roster

    def facts(self, stage: Stage, settings: Settings) -> Facts:
        def is_a(entry: Entry, word: str) -> bool:
            return self.invoices(stage, facts, settings).is_a(entry, word)

        facts = Facts(stage, self.child, self.reader, is_a)
        return facts

    def invoices(self, stage: Stage, facts: Facts, settings: Settings) -> InvoiceReader:
        return InvoiceReader(stage, self.child, facts.document, Picker(self.model, settings.model, stage.progress))


@dataclass
class Rehearsal:
    stage: Stage
    services: Services
    gate: Gate
    from_words: bool
    """The model planned this from a request. The arguments of a plan file are taken to the letter."""
    plan: Sequence[Governed]
    earlier_paths: Sequence[str] | None = None
    """The files that the request before this one ended with."""
    earlier_calls: Sequence["Call"] = ()
    """What was planned for that request."""
    voice: Voice = field(default_factory=Voice)
    """The model of `services` heeds it for free text. A verb that writes under a grammar adds it to its lesson."""
    results: list[Result] = field(default_factory=list)
    taken_over: set[int] = field(default_factory=set)
    """Positions of the results that a later step used."""
    last_selected: list[Entry] = field(default_factory=list)
    undoing: Undoing | None = None
    output: str = ""
    """What commands printed, for the card."""
    rider: Rider = field(default_factory=Rider)
    finder: Callable[[Selector, Reach], list[Entry]] | None = None
    """Takes the place of the usual search of the folder."""
    _selections: dict[int, tuple[Selector, list[Entry]]] = field(default_factory=dict)
    """By step."""
    _facts: tuple[Stage, Facts] | None = None

    @property
    def progress(self) -> Progress:
        return self.stage.progress

    @property
    def words(self) -> str:
        """The request. Empty for a plan file."""
        return self.gate.request if self.from_words else ""

    @property
    def settings(self) -> Settings:
        settings = self.gate.settings
        if not self.voice.max_tokens:
            return settings
        return settings.model_copy(update={"max_output_tokens": self.voice.limit(settings.max_output_tokens)})

    @property
    def selections(self) -> dict[int, list[Entry]]:
        """By step."""
        return {step: found for step, (_, found) in self._selections.items()}

    @property
    def facts(self) -> Facts:
        if not self._facts or self._facts[0] is not self.stage:
            self._facts = self.stage, self.services.facts(self.stage, self.settings)
        return self._facts[1]

    @property
    def invoices(self) -> InvoiceReader:
        return self.services.invoices(self.stage, self.facts, self.settings)

    def pass_on_warnings(self, entry: Entry, document: Document) -> None:
        """Such as pages with no text."""
        for warning in document.warnings:
            self.note(f"{entry.path}: {warning}")

    def note(self, sentence: str) -> None:
        """For the card and the receipt: what was left out or adjusted, and why."""
        self.stage.notes.append(sentence)

    def select(self, selector: Selector, reach: Reach = _USUAL_REACH) -> list[Entry]:
        """Never empty: raises NoMatch."""
        if selector.rest:
            found = self._finder(selector, reach).find([entry for entry in self._rest() if reach.suits(entry)])
        elif self.finder and not selector.previous:
            found = self.finder(selector, reach)
        else:
            previous = self._previous(selector.originals) if selector.previous else None
            finder = self._finder(selector, reach)
            near = [self.last_selected, *(result.files for result in reversed(self.results))] * selector.at_hand
            found = next(filter(None, map(finder.find_among, near)), []) or finder.find(previous)
        self._selections[len(self.results)] = selector, found
        self.last_selected = found
        return found

    def take_last_result(self) -> Result | None:
        self.taken_over.add(len(self.results) - 1)
        return self.results[-1] if self.results else None

    def names(
        self, template: str, entries: Sequence[Entry], first: int = 1, given: Given | None = None
    ) -> dict[Entry, str]:
        return Namer(self.stage, self.facts, self._read_field, given or {}).names(template, entries, first)

    def document(self, entry: Entry) -> Document:
        return self.facts.document(entry)

    def _finder(self, selector: Selector, reach: Reach) -> Finder:
        return Finder(self.stage, self.facts, selector, reach, self.words)

    def _rest(self) -> list[Entry]:
        """They lie where the files that were taken lay, and nothing has been done with them."""
        earlier = [selection for step, selection in self._selections.items() if step < len(self.results)]
        chosen = [(selector, found) for selector, found in earlier if not selector.previous]
        if not chosen:
            raise Question("The rest of which files? No earlier step took any.")
        selector, found = chosen[-1]
        folders = {os.path.dirname(entry.origin or entry.path) for entry in found}
        around = selector.surroundings
        if len(folders) == 1 and not (around.deep or selector.duplicate or selector.empty):
            around = around.model_copy(update={"inside": folders.pop() or None, "deep": False})
        taken = {entry for _, own in earlier for entry in own}
        others = self._finder(around, _USUAL_REACH).find(None)
        return [entry for entry in others if entry.origin == entry.path and taken.isdisjoint(entry.lineage())]

    def _previous(self, originals: bool) -> Sequence[Entry] | None:
        if originals:
            return self.last_selected or None
        only_undone = self.undoing and len(self.results) == 1
        if not only_undone and (result := self.take_last_result()):
            return result.files
        if self.earlier_paths is None:
            return None
        return [entry for path in self.earlier_paths if (entry := self.stage.find(self.stage.scope.absolute(path)))]

    def _read_field(self, entries: Sequence[Entry], name: str) -> Mapping[Entry, Value]:
        return self.invoices.for_names(entries, name)
