"""Pages summarised one by one. Code writes each link, from the address that was fetched."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from saysod.documents.model import Block, Document, Heading, Paragraph, Table
from saysod.forms import Form
from saysod.passages.asking import Asker
from saysod.passages.cutting import cut
from saysod.passages.length import Length, Unit
from saysod.passages.naming import path_for
from saysod.passages.sources import Source
from saysod.passages.summary import as_text, summary
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Text
from saysod.verbs.saving import save_blocks
from saysod.web.pages import Page
from saysod.workspace.tree import Entry, Shape

TextFormat = Literal["pdf", "docx", "md", "txt"]
EachLength = Annotated[
    str | None,
    Form.LENGTH,
    AfterValidator(lambda text: text and str(Length.parse(text))),
    Field(description='Of each page\'s summary, such as "100 words" or "5 bullets"'),
]

_WORDS_FOR_ONE, _WORDS_FOR_EACH = 110, 70
# Past this, the wait would outweigh the better wording.
_MOST_PAGES_REWRITTEN = 10
_LINK = re.compile(r"(?i)(?:\b[a-z][a-z\d+.-]*://|\bwww\.|\b[a-z\d-]+\.[a-z]{2,}/)\S*[^\s.,;:!?)”]")


def source_of(rehearsal: Rehearsal, page: Page) -> Source:
    """Its path, by which passages are cited, is the address."""
    document = Document((Heading(page.title), *page.article.document.blocks))
    return Source(Entry(page.download.url, None, Shape.FILE), document, list(cut(document, rehearsal.progress)))


def digest(rehearsal: Rehearsal, pages: Sequence[Page], length: str | None) -> list[Block]:
    asker = Asker(rehearsal.services.model, rehearsal.progress) if len(pages) <= _MOST_PAGES_REWRITTEN else None
    usual = Length(_WORDS_FOR_ONE if len(pages) == 1 else _WORDS_FOR_EACH, Unit.WORDS)
    blocks: list[Block] = []
    for page in pages:
        _, *said = summary(asker, [source_of(rehearsal, page)], Length.parse(length) if length else usual)
        blocks += [Heading(_unlinked(page.title), 2), Paragraph(page.origin)]
        blocks += [replace(each, text=_unlinked(each.text)) for each in said if not isinstance(each, Table)]
    return blocks


def delivered(rehearsal: Rehearsal, title: str, blocks: Sequence[Block], to: str | None, kind: str | None) -> Result:
    """As an answer, unless a place or a format is given."""
    if not (to or kind):
        return Text(as_text(blocks))
    return Files([save_blocks(rehearsal, path_for(rehearsal, to, title, kind or "md"), [Heading(title), *blocks])])


def _unlinked(text: str) -> str:
    """A link that a page or the model wrote was not fetched."""
    return _LINK.sub("[link]", text)
