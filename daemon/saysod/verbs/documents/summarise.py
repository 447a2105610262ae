from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.passages.asking import Asker
from saysod.passages.length import Length, Unit
from saysod.passages.naming import path_for
from saysod.passages.sources import pass_on_warnings, read_sources, select_documents
from saysod.passages.summary import as_text, summary, usual_length
from saysod.selection.filters import stem_of
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Text
from saysod.verbs.saving import save_blocks
from saysod.verbs.verb import Verb

_Length = Annotated[str | None, Form.LENGTH, AfterValidator(lambda text: text and str(Length.parse(text)))]


class Summarise(Verb):
    """Summarise documents, as an answer or in a new file."""

    verb = "summarise"
    group = Group.DOCUMENTS

    files: Selector
    to: str | None = Field(default=None, min_length=1)
    format: Literal["pdf", "docx", "md", "txt"] | None = None
    length: _Length = Field(default=None, description='Such as "1 page", "100 words", "3 sentences" or "5 bullets"')

    def changes(self) -> bool:
        return bool(self.to or self.format)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = select_documents(rehearsal, self.files)
        sources = read_sources(rehearsal, entries)
        pass_on_warnings(rehearsal, sources)
        read = [source.entry for source in sources]
        length = Length.parse(self.length) if self.length else usual_length(sources, self.changes())
        blocks = summary(
            Asker(rehearsal.services.model, rehearsal.progress),
            sources,
            length,
            left_out=[entry.path for entry in entries if entry not in read and self.changes()],
            fill=bool(self.length) and length.unit is not Unit.PAGES,
        )
        if not self.changes():
            return Text(as_text(blocks), read)
        name = f"{stem_of(read[0])} summary" if len(entries) == 1 else "Summary"
        return Files([save_blocks(rehearsal, path_for(rehearsal, self.to, name, self.format or "docx"), blocks)])
