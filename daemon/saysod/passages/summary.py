"""Shares a summary's length among its sources, and sets it out."""

from collections.abc import Sequence
from dataclasses import replace

from saysod.documents.model import Block, Heading, ListItem, Paragraph, Table, block_text, cell_text
from saysod.errors import Question
from saysod.passages.asking import Asker
from saysod.passages.condensing import Room, condense
from saysod.passages.cutting import Kind, Passage, header_row
from saysod.passages.length import Length, Unit
from saysod.passages.salience import by_importance, content_of
from saysod.passages.sources import Source
from saysod.passages.words import clip, word_count
from saysod.wording import counted, listed

_WORDS_IN = {Unit.PAGES: 450, Unit.PARAGRAPHS: 70, Unit.SENTENCES: 24, Unit.BULLETS: 18, Unit.WORDS: 1}
# The room on a page that goes to white space, in words.
_SPACE_FOR_A_SECTION, _SPACE_FOR_AN_ITEM = 18, 4
_FEWEST_WORDS_IN_A_SECTION, _FEWEST_WORDS_IN_AN_ITEM = 35, 5
_FEWEST_WORDS_FOR_A_TITLE = 50
# Past these, the wait would outweigh the better wording.
_MOST_WORDS_REWRITTEN, _MOST_SOURCES_REWRITTEN = 700, 10
_MOST_ROWS_QUOTED = 15
_LEAST_WEIGHT = 0.16


def usual_length(sources: Sequence[Source], is_saved: bool) -> Length:
    if is_saved:
        return Length(1 + len(sources) // 12, Unit.PAGES)
    return Length(80 + sum(25 + word_count(source.entry.path) for source in sources), Unit.WORDS)


def summary(
    asker: Asker | None, sources: Sequence[Source], length: Length, left_out: Sequence[str] = (), fill: bool = False
) -> list[Block]:
    """Each source is named and gets its share. With `fill`, even filler is used to reach the length."""
    missing = [Paragraph(f"Left out as unreadable: {listed(left_out)}.")] if left_out else []
    words = length.amount * _WORDS_IN[length.unit] - sum(word_count(each.text) for each in missing)
    ranked = {source: _ranked(source, fill) for source in sources}
    if len(sources) == 1:
        title = f"Summary of {_label(sources[0])}" if words >= _FEWEST_WORDS_FOR_A_TITLE else sources[0].entry.path
    else:
        title = f"Summary of {len(sources)} documents"
    if words > _MOST_WORDS_REWRITTEN or len(sources) > _MOST_SOURCES_REWRITTEN:
        asker = None
    if length.unit in (Unit.SENTENCES, Unit.BULLETS):
        return [Heading(title), *_so_many(asker, ranked, length), *missing]
    words -= word_count(title)
    if len(sources) == 1:
        said = _condensed(asker, ranked, words, length)[sources[0]]
        return [Heading(title), *_paragraphs(said, length), *missing]
    return [Heading(title), *_by_source(asker, ranked, words, length), *missing]


def as_text(blocks: Sequence[Block]) -> str:
    marks = {Heading: "\n", ListItem: "- "}
    return "\n".join(marks.get(type(block), "") + block_text(block) for block in blocks).strip()


def _label(source: Source) -> str:
    path = source.entry.path
    return path if source.title.casefold() == source.name.casefold() else f"{clip(source.title, 10)} ({path})"


def _ranked(source: Source, fill: bool) -> list[Passage]:
    """A long table is described, since a few of its rows would misrepresent it."""
    passages = content_of(source)
    descriptions = {
        number: _describe(block, top)
        for number, block in enumerate(source.document.blocks)
        if isinstance(block, Table) and len(block.rows) > _MOST_ROWS_QUOTED and (top := header_row(block)) is not None
    }
    rest = [passage for passage in passages if passage.block not in descriptions]
    firsts = {passage.block: passage for passage in reversed(passages) if passage.block in descriptions}
    described = [replace(firsts[number], text=descriptions[number], kind=Kind.PROSE) for number in sorted(firsts)]
    return by_importance(
        source, sorted([*rest, *described], key=lambda passage: passage.position), 0 if fill else _LEAST_WEIGHT
    )


def _describe(table: Table, top: int) -> str:
    rows = counted(sum(map(any, table.rows[top + 1 :])), "row")
    subject = f"The sheet {table.place.sheet}" if table.place.sheet else "A table"
    names = [" ".join(cell_text(value).split()) for value in table.rows[top] if value is not None]
    return f"{subject} has {rows} below the headings {listed(names, 8)}."


def _condensed(
    asker: Asker | None, ranked: dict[Source, list[Passage]], words: int, length: Length
) -> dict[Source, list[str]]:
    """The sources with the least to say go first, and leave their spare room to the others."""
    if words < _FEWEST_WORDS_IN_AN_ITEM * len(ranked):
        raise Question(f"{length} is too short to name and cover {counted(len(ranked), 'file')}. How long may it be?")
    said: dict[Source, list[str]] = {}
    for source in sorted(ranked, key=lambda source: sum(len(passage.text) for passage in ranked[source])):
        if asker:
            asker.progress.report("Summarising", len(said), len(ranked))
        said[source] = condense(asker, source, ranked[source], Room(words // (len(ranked) - len(said))))
        words -= sum(map(word_count, said[source]))
    return {source: said[source] for source in ranked}


def _by_source(asker: Asker | None, ranked: dict[Source, list[Passage]], words: int, length: Length) -> list[Block]:
    on_pages = length.unit is Unit.PAGES
    in_sections = words - sum(word_count(_label(source)) + on_pages * _SPACE_FOR_A_SECTION for source in ranked)
    if in_sections >= _FEWEST_WORDS_IN_A_SECTION * len(ranked):
        sections = _condensed(asker, ranked, in_sections, length).items()
        return [block for source, said in sections for block in (Heading(_label(source), 2), Paragraph(" ".join(said)))]
    in_items = words - sum(word_count(source.entry.path) + 1 + on_pages * _SPACE_FOR_AN_ITEM for source in ranked)
    items = _condensed(asker, ranked, in_items, length).items()
    return [ListItem(f"{source.entry.path}: {' '.join(said)}") for source, said in items]


def _so_many(asker: Asker | None, ranked: dict[Source, list[Passage]], length: Length) -> list[Block]:
    """Sources take turns at the sentences. If there are too few to go round, several share one."""
    turns = sorted((turn, index) for index, passages in enumerate(ranked.values()) for turn in range(len(passages)))
    takers = [index for _, index in turns[: max(length.amount, len(ranked))]]
    said = []
    for index, (source, passages) in enumerate(ranked.items()):
        if asker:
            asker.progress.report("Summarising", index, len(ranked))
        count = takers.count(index)
        own = condense(asker, source, passages, Room(count * _WORDS_IN[length.unit], count))
        said += own if len(ranked) == 1 else [f"{text.rstrip('.')} ({source.entry.path})." for text in own]
    shared = [
        "; ".join([*(text.rstrip(".") for text in group[:-1]), group[-1]]) for group in _split(said, length.amount)
    ]
    return [ListItem(text) for text in shared] if length.unit is Unit.BULLETS else [Paragraph(" ".join(shared))]


def _paragraphs(said: Sequence[str], length: Length) -> list[Block]:
    natural = max(1, sum(map(word_count, said)) // _WORDS_IN[Unit.PARAGRAPHS])
    groups = _split(said, length.amount if length.unit is Unit.PARAGRAPHS else natural)
    return [Paragraph(" ".join(group)) for group in groups]


def _split(items: Sequence[str], parts: int) -> list[Sequence[str]]:
    parts = min(parts, len(items))
    return [items[len(items) * part // parts : len(items) * (part + 1) // parts] for part in range(parts)]
