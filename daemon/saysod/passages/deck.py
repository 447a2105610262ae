"""Arranges the sources' passages on slides."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from saysod.documents.model import Block, Heading, ListItem, Paragraph, Table
from saysod.documents.writers.pagination import paginate
from saysod.passages.asking import Asker
from saysod.passages.condensing import shorten
from saysod.passages.cutting import Kind
from saysod.passages.salience import by_importance, content_of
from saysod.passages.sources import Source
from saysod.passages.support import suits_as_title
from saysod.passages.words import clip, stems_in, word_count
from saysod.wording import listed

_MOST_BULLETS = 7
_BULLETS_OF_PROSE = 4
_MOST_SLIDES_UNASKED, _SLIDES_FOR_A_LONG_TEXT = 15, 9
_JOTTED_WORDS, _LONG_BULLET_WORDS, _LONGEST_BULLET_WORDS = 14, 22, 60
_MOST_SHORTENED = 12
_TITLE_WORDS = 7
_ALL_BUT_STOCK_PHRASES = 0.001

_TITLING = (
    "Give the points a slide title of two to four of their own words.",
    "The roof leaks in two places\nRepairs start in May",
    "Roof repairs",
)
_TITLE_GRAMMAR = r"start: /[\p{L}\p{N}][\p{L}\p{N} ,&'-]{1,45}/"


@dataclass(frozen=True)
class _Point:
    text: str
    source: Source
    heading: str
    rank: float
    """Lower is weightier. The sources take turns, and the best of each section comes before all others."""
    table: Table | None = None


@dataclass(frozen=True)
class Deck:
    blocks: list[Block]
    slide_count: int
    points_left_out: int


_Slide = list[_Point]


def deck(asker: Asker, sources: Sequence[Source], title: str, count: int | None) -> Deck:
    """`count` includes the title slide."""
    topics = [topic for source in sources for topic in _topics(source, is_alone=len(sources) == 1)]
    points = sum(map(len, topics))
    slides = [slide for topic in topics for slide in _spread(topic)]
    if count or len(slides) >= _MOST_SLIDES_UNASKED:
        slides = _exactly(topics, max(1, count - 1) if count else max(_SLIDES_FOR_A_LONG_TEXT, len(sources)))
    slides = [_trimmed(slide) for slide in _shortened(asker, slides)]
    subtitle = f"From {listed([source.entry.name for source in sources], 3)}"
    blocks: list[Block] = [] if count == 1 else [Heading(title), Paragraph(textwrap.shorten(subtitle, 150))]
    previous = ""
    for done, slide in enumerate(slides):
        asker.progress.report("Making slides", done, len(slides))
        heading = title if count == 1 else _title(asker, slide)
        blocks += [Heading(f"{heading} (continued)" if heading == previous else heading, 2), *_body(slide)]
        previous = heading
    return Deck(blocks, len(slides) + (count != 1), points - sum(map(len, slides)))


def _topics(source: Source, is_alone: bool) -> list[_Slide]:
    """Its sections. Where it has no headings, its paragraphs, with stray lines gathered together."""
    passages = content_of(source)
    ranks = {passage: rank for rank, passage in enumerate(by_importance(source, passages, _ALL_BUT_STOCK_PHRASES))}
    topics: list[_Slide] = []
    for heading, section in groupby((p for p in passages if p in ranks), lambda p: p.heading):
        label = "" if is_alone and heading in ("", source.title) else heading or source.title
        opened = len(topics)
        for _, group in [(0, section)] if label else groupby(section, lambda p: p.kind is Kind.ITEM or (p.block,)):
            points = []
            for passage in group:
                block = source.document.blocks[passage.block]
                text = clip(passage.unnumbered, _LONGEST_BULLET_WORDS)
                points.append(_Point(text, source, label, ranks[passage], block if isinstance(block, Table) else None))
            if len(topics) > opened and len(topics[-1]) + len(points) <= 3 and not points[0].table:
                topics[-1] += points
            else:
                topics.append(points)
    for topic in (topic for topic in topics if topic[0].heading):
        best = min(range(len(topic)), key=lambda index: topic[index].rank)
        topic[best] = replace(topic[best], rank=topic[best].rank / 4)
    return topics


def _spread(topic: _Slide) -> list[_Slide]:
    """Over as many slides as it needs."""
    if len(topic) == 1 or _fits(topic):
        return [topic]
    half = (len(topic) + 1) // 2
    return _spread(topic[:half]) + _spread(topic[half:])


def _exactly(topics: Sequence[_Slide], count: int) -> list[_Slide]:
    """Fewer only if there are not as many points."""
    points = sorted((point for topic in topics for point in topic), key=lambda point: point.rank)
    is_prose = sum(word_count(point.text) for point in points) > _JOTTED_WORDS * len(points)
    kept = set(map(id, points[: count * (_BULLETS_OF_PROSE if is_prose else _MOST_BULLETS)]))
    slides = list(filter(None, ([point for point in topic if id(point) in kept] for topic in topics)))
    slides = [slide for topic in slides for slide in _spread(topic)]
    while len(slides) > count:
        index = min(range(len(slides) - 1), key=lambda index: _cost_of_joining(slides[index], slides[index + 1]))
        slides[index : index + 2] = [slides[index] + slides[index + 1]]
    while len(slides) < count and len(fullest := max(slides, key=len)) > 1:
        index, half = slides.index(fullest), (len(fullest) + 1) // 2
        slides[index : index + 1] = [fullest[:half], fullest[half:]]
    return slides


def _cost_of_joining(first: _Slide, second: _Slide) -> tuple[bool, int]:
    return first[-1].source is not second[0].source, len(first) + len(second)


def _shortened(asker: Asker, slides: Sequence[_Slide]) -> list[_Slide]:
    texts = {point.text for slide in slides for point in slide if not point.table}
    long = sorted(
        (text for text in texts if word_count(text) > _LONG_BULLET_WORDS), key=lambda text: (-len(text), text)
    )
    short = {}
    for done, text in enumerate(long := long[:_MOST_SHORTENED]):
        asker.progress.report("Shortening", done, len(long))
        short[text] = shorten(asker, text)
    return [[replace(point, text=short.get(point.text, point.text)) for point in slide] for slide in slides]


def _trimmed(slide: _Slide) -> _Slide:
    while len(slide) > 1 and not _fits(slide):
        lightest = max(slide, key=lambda point: point.rank)
        slide = [point for point in slide if point is not lightest]
    return slide


def _fits(slide: _Slide) -> bool:
    return len(slide) <= _MOST_BULLETS and len(paginate(_body(slide), "")) == 1


def _body(slide: _Slide) -> Sequence[Block]:
    """A table stays one if it has the slide to itself and fits. Points from several sections say which."""
    table = slide[0].table
    is_whole = table and all(point.table is table for point in slide) and len(table.rows) <= len(slide) + 1
    if table and is_whole and len(table.rows) > len(slide) and len(paginate([table], "")) == 1:
        return [table]
    is_mixed = len({point.heading for point in slide}) > 1
    return [ListItem(_label(point) * is_mixed + _unstopped(point.text)) for point in slide]


def _label(point: _Point) -> str:
    needs_it = word_count(point.text) <= _JOTTED_WORDS and not stems_in(point.heading) <= stems_in(point.text)
    return f"{point.heading}: " if needs_it and 0 < word_count(point.heading) <= 3 else ""


def _unstopped(text: str) -> str:
    return text[:-1] if text.endswith(".") and "." not in text[-4:-1] else text


def _title(asker: Asker, slide: _Slide) -> str:
    headings = list(dict.fromkeys(point.heading for point in slide))
    if all(headings) and (len(headings) == 1 or word_count(" ".join(headings)) <= _TITLE_WORDS):
        return clip(listed(headings, _TITLE_WORDS, last="&"), 2 * _TITLE_WORDS)
    text = "\n".join(clip(point.text, _LONG_BULLET_WORDS) for point in slide[:_BULLETS_OF_PROSE])
    reply = asker.ask(_TITLING, text, 12, _TITLE_GRAMMAR)
    title = " ".join(reply.text.split())
    if reply.finished and suits_as_title(title, f"{text} {' '.join(headings)}"):
        return title[0].upper() + title[1:]
    return headings[0] or clip(_unstopped(slide[0].text), _TITLE_WORDS - 2)
