"""Looking up what a QR code needs in the workspace. The model can only choose among values that code found."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from saysod.documents.model import Document, Table, UnreadableDocument, block_text, cell_text
from saysod.documents.parsers.formats import names_a_picture
from saysod.errors import NoMatch, Refusal
from saysod.model.interface import Message, Prompt
from saysod.selection.finder import Reach
from saysod.selection.selector import EVERYTHING, Selector
from saysod.verbs.files.read import Read
from saysod.verbs.rehearsal import Rehearsal
from saysod.workspace.tree import Entry

MOST_FILES = 300

_LARGEST_FILE = 2 * 2**20
_LONGEST_LINE = 300
_MOST_EXCERPTS = 4
_MOST_REPLY_TOKENS = 160
_NOTHING = "Not given"


@dataclass(frozen=True)
class Finding:
    values: tuple[str, str]
    excerpt: str
    source: str
    label: str = ""
    """Words that tell it from others of its kind."""


Search = Callable[[Sequence[str], str], Iterable[Finding]]
"""From a file's lines and its path."""


def findings_in_workspace(
    rehearsal: Rehearsal, topic: re.Pattern[str], search: Search, using: str | None = None
) -> list[Finding]:
    """Searches the files that mention `topic`. Those with it in their name go first, then the smallest."""
    reader, stage = rehearsal.services.reader, rehearsal.stage

    def suits(entry: Entry) -> bool:
        return reader.can_read(entry.name) and not names_a_picture(entry.name) and stage.size(entry) <= _LARGEST_FILE

    try:
        rehearsal.gate.check([Read(files=EVERYTHING)])
        entries = rehearsal.select(Selector(described=[using]) if using else EVERYTHING, Reach(deep=True, suits=suits))
    except (NoMatch, Refusal):
        return []
    entries.sort(key=lambda entry: (not topic.search(entry.name), stage.size(entry)))
    findings: list[Finding] = []
    for position, entry in enumerate(entries[:MOST_FILES]):
        rehearsal.progress.report("Looking through documents", position, min(len(entries), MOST_FILES))
        try:
            with stage.open(entry) as file:
                text = reader.plain_text(entry.path, file, rehearsal.progress)
            if topic.search(f"{entry.name}\n{text}"):
                findings += search([line[:_LONGEST_LINE] for line in _lines(rehearsal.document(entry))], entry.path)
        except (UnreadableDocument, OSError):
            continue
    excerpts = list(dict.fromkeys(finding.excerpt for finding in findings))[:_MOST_EXCERPTS]
    return [finding for finding in findings if finding.excerpt in excerpts]


def _lines(document: Document) -> Iterator[str]:
    """A table's cell is given with the label above it. In two columns, the label may also stand beside it."""
    for block in document.blocks:
        if not isinstance(block, Table):
            yield from filter(None, map(str.strip, block_text(block).split("\n")))
            continue
        header, *rows = [[" ".join(cell_text(value).split()) for value in row] for row in block.rows if any(row)]
        for row in rows:
            yield " | ".join(f"{label}: {cell}" for label, cell in zip(header, row, strict=True) if cell)
        if len(header) == 2:
            yield from (f"{label.rstrip(':')}: {cell}" for label, cell in (header, *rows))


def pick(
    rehearsal: Rehearsal, lesson: Sequence[Message], labels: tuple[str, str], findings: Sequence[Finding], wish: str
) -> Finding | None:
    """`lesson` shows the form of the reply: a line for each label, or "Not given"."""
    if not findings:
        return None
    choices = {
        "\n".join(f"{label}: {value or 'none'}" for label, value in zip(labels, finding.values, strict=True)): finding
        for finding in reversed(findings)
    }
    grammar = "start: " + " | ".join(json.dumps(choice, ensure_ascii=False) for choice in (*choices, _NOTHING))
    notes = "\n\n".join(dict.fromkeys(finding.excerpt for finding in findings))
    messages = (*lesson, Message("user", f"{notes}\n\nWanted: {wish}"))
    prompt = Prompt(messages, _MOST_REPLY_TOKENS, grammar, stable_messages=len(lesson))
    return choices.get(rehearsal.services.model.complete(prompt, rehearsal.progress).text)
