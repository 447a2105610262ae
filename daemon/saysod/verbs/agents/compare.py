import json
import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Self

from pydantic import Field, model_validator

from saysod.errors import Question, SaysoError
from saysod.forms import Several
from saysod.gate.policy import Group
from saysod.passages import answering
from saysod.passages.asking import Asker
from saysod.passages.ranking import best_excerpts
from saysod.passages.sources import Source, pass_on_warnings, read_sources, select_documents
from saysod.passages.words import clip, word_count
from saysod.selection.labels import labelled_values
from saysod.selection.selector import Selector
from saysod.selection.words import fold
from saysod.verbs.agents.analysis_examples import COMPARE
from saysod.verbs.agents.tabulating import tabulated
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table
from saysod.verbs.verb import Verb
from saysod.wording import counted, listed

_MOST_COLUMNS = 6
_MOST_LABELS, _MOST_OWN_PASSAGES, _USUAL_ASPECTS = 20, 3, 4
_WORDS_IN_A_CELL = 25
_SURELY_RELATED, _UNRELATED_BELOW = 0.55, 0.3
_NOT_STATED = "not stated"
_LESSON = (
    "Compare the things in a table. Choose aspects that suit them, and give a few true words in each cell.",
    "Compare bicycle and car",
    "| Aspect | bicycle | car |\n| Power | Pedals | Engine |\n| Range | Short trips | Long trips |\n",
    "Compare violin and trumpet",
    "| Aspect | violin | trumpet |\n| Family | Strings | Brass |\n| Made of | Wood | Metal |\n",
)


class Compare(Verb):
    """Set documents, or things that the model knows, side by side in a table."""

    verb = "compare"
    group = Group.DOCUMENTS
    examples = COMPARE

    files: Selector | None = None
    things: Annotated[Several[str], Field(max_length=_MOST_COLUMNS)] = []
    on: Annotated[Several[str], Field(max_length=10, description="The aspects to compare")] = []

    @model_validator(mode="after")
    def _has_one_subject(self) -> Self:
        if bool(self.files) == bool(self.things):
            raise ValueError("needs either files or things")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        asker = Asker(rehearsal.services.model, rehearsal.progress)
        entries = select_documents(rehearsal, self.files) if self.files else []
        _check_count(len(entries or self.things))
        if not entries:
            header, rows = ["Aspect", *self.things], self._from_knowledge(rehearsal, asker)
            return Table(header, rows, tabulated(header, rows))
        sources = read_sources(rehearsal, entries)
        _check_count(len(sources))
        pass_on_warnings(rehearsal, sources)
        if len({source.document.plain_text() for source in sources}) == 1:
            rehearsal.note("Their text is exactly the same.")
        elif not self.on:
            rehearsal.note("They are not the same.")
        stated = list(map(_labelled_values, sources))
        rows = [
            [aspect, *(_said_of(aspect, *each, rehearsal, asker) for each in zip(sources, stated, strict=True))]
            for aspect in self.on
        ] or _differences(rehearsal, sources, stated)
        header = ["Aspect", *(source.entry.path for source in sources)]
        return Table(header, rows, tabulated(header, rows), [source.entry for source in sources])

    def _from_knowledge(self, rehearsal: Rehearsal, asker: Asker) -> list[list[str]]:
        things, aspects = ([" ".join(re.findall(r"[^\s|]+", x)) for x in own] for own in (self.things, self.on))
        labels = [json.dumps(f" {aspect} |", ensure_ascii=False) for aspect in aspects] or ["CELL"] * _USUAL_ASPECTS
        top = json.dumps(f"| Aspect | {' | '.join(things)} |\n", ensure_ascii=False)
        lines = " ".join(f'"|" {label}' + " CELL" * len(things) + ' "\\n"' for label in labels)
        grammar = f"start: {top} {lines}\nCELL: / [^|\\s][^|\\n]{{0,80}}\\|/"
        limit = rehearsal.settings.max_output_tokens
        rehearsal.progress.report("Comparing")
        reply = asker.ask(rehearsal.voice.told(_LESSON), f"Compare {listed(things, _MOST_COLUMNS)}", limit, grammar)
        cells = [[cell.strip() for cell in line.split("|")[1:-1]] for line in reply.text.splitlines()[1:]]
        if not reply.finished or not cells or any(len(row) != len(things) + 1 for row in cells):
            raise SaysoError(f"The model gave no whole table within {limit} tokens. Compare fewer things or aspects.")
        rehearsal.note("(The model's own words: no file was read, so check its facts.)")
        return list({row[0]: row for row in cells}.values())


def _check_count(count: int) -> None:
    if not 1 < count <= _MOST_COLUMNS:
        raise Question(f"I compare from 2 to {_MOST_COLUMNS} things, and that is {count:,}. Which do you mean?")


def _labelled_values(source: Source) -> dict[str, tuple[str, str]]:
    """By folded label."""
    values: dict[str, tuple[str, str]] = {}
    for label, value in labelled_values(source.document):
        values.setdefault(fold(label), (label, clip(value, _WORDS_IN_A_CELL)))
    return values


def _said_of(
    aspect: str, source: Source, stated: dict[str, tuple[str, str]], rehearsal: Rehearsal, asker: Asker
) -> str:
    """Always the document's own words."""
    if fold(aspect) in stated:
        return stated[fold(aspect)][1]
    rehearsal.progress.report("Comparing")
    similarities = partial(rehearsal.services.embedder.similarities, progress=rehearsal.progress)
    best = best_excerpts(aspect, [source], similarities)[0]
    if best.score < _UNRELATED_BELOW or (
        best.score < _SURELY_RELATED and not answering.answers(asker, f"What about the {aspect}?", best)
    ):
        return "nothing found"
    texts = [passage.text for passage in best.passages]
    return clip(max(zip(similarities(aspect, texts), texts, strict=True))[1], _WORDS_IN_A_CELL)


def _differences(
    rehearsal: Rehearsal, sources: Sequence[Source], stated: Sequence[dict[str, tuple[str, str]]]
) -> list[list[str]]:
    """What several of them label alike, and then what only one of them says."""
    labels = {key: label for own in stated for key, (label, _) in own.items() if sum(key in x for x in stated) > 1}
    rows = [
        [label, *(own[key][1] if key in own else _NOT_STATED for own in stated)]
        for key, label in list(labels.items())[:_MOST_LABELS]
    ]
    texts = [dict.fromkeys(passage.text for passage in source.passages) for source in sources]
    shown = {cell for row in rows for cell in row[1:]}
    only = [
        [
            text
            for text in own
            if sum(text in other for other in texts) == 1 and text.partition(": ")[2].strip() not in shown
        ]
        for own in texts
    ]
    for turn in range(min(max(map(len, only)), _MOST_OWN_PASSAGES)):
        rows.append(["Only here", *(clip(own[turn], _WORDS_IN_A_CELL) if own[turn:] else "" for own in only)])
    if more := sum(len(own[_MOST_OWN_PASSAGES:]) for own in only):
        rehearsal.note(f"They differ in {counted(more, 'more passage')}. Name the aspects that you want compared.")
    return [*rows, ["Words", *(f"{word_count(source.document.plain_text()):,}" for source in sources)]]
