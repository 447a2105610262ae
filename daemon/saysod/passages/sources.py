"""The selected files, read and cut into passages. What cannot be read is named."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from saysod.documents.model import Document, Role, UnreadableDocument
from saysod.documents.parsers.formats import names_a_picture
from saysod.errors import Question
from saysod.passages.cutting import Kind, Passage, cut
from saysod.selection.finder import Reach
from saysod.selection.names import stem_of
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.wording import listed
from saysod.workspace.tree import Entry

MOST_SOURCES = 100

_MOST_CAUSES = 5


@dataclass(frozen=True, eq=False)
class Source:
    entry: Entry
    document: Document
    passages: Sequence[Passage]

    @property
    def name(self) -> str:
        name = stem_of(self.entry).replace("_", " ")
        return name[:1].upper() + name[1:]

    @cached_property
    def title(self) -> str:
        """The heading that it opens with, unless that heads only the first of several like parts."""
        body = [passage for passage in self.passages if passage.place.role is Role.BODY]
        if not body or (first := body[0]).kind is not Kind.HEADING:
            return self.name
        has_peers = any(other.level == first.level for other in body[1:]) and body[1].kind is not Kind.HEADING
        return self.name if has_peers and not (first.place.page or first.place.slide) else first.heading


def select_documents(rehearsal: Rehearsal, selector: Selector) -> list[Entry]:
    """Pictures take seconds each, so they are read only when they are named or nothing else was selected."""
    reader = rehearsal.services.reader
    entries = rehearsal.select(selector, Reach(suits=lambda entry: reader.can_read(entry.name)))
    pictures = [entry.path for entry in entries if names_a_picture(entry.name)]
    if len(pictures) in (0, len(entries)) or len(entries) <= len(selector.paths + selector.described):
        return entries
    rehearsal.note(f"Left out, since pictures are read only when named: {listed(pictures, 3)}.")
    return [entry for entry in entries if not names_a_picture(entry.name)]


def read_sources(rehearsal: Rehearsal, entries: Sequence[Entry]) -> list[Source]:
    """Never empty. The card and the answer name each file that is left out, with its cause."""
    if len(entries) > MOST_SOURCES:
        raise Question(f"That is {len(entries):,} files, and I work from at most {MOST_SOURCES}. Which of them?")
    sources, causes = [], []
    for done, entry in enumerate(entries):
        rehearsal.progress.report("Reading documents", done, len(entries))
        try:
            document = rehearsal.document(entry)
        except UnreadableDocument as error:
            causes.append(str(error))
        except PermissionError:
            causes.append(f"{entry.path} may not be read by your account.")
        else:
            if passages := list(cut(document, rehearsal.progress)):
                sources.append(Source(entry, document, passages))
            else:
                causes.append(f"{entry.path} holds no words.")
    if not sources:
        more = [f"Nor can {len(causes) - _MOST_CAUSES} more be read."] if len(causes) > _MOST_CAUSES else []
        raise UnreadableDocument("\n".join([*causes[:_MOST_CAUSES], *more]))
    for cause in causes:
        rehearsal.note(f"Left out: {cause}")
    return sources


def pass_on_warnings(rehearsal: Rehearsal, sources: Sequence[Source]) -> None:
    for source in sources:
        rehearsal.pass_on_warnings(source.entry, source.document)
