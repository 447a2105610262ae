"""Wide slides. The look is set on the master, so that slides added later match."""

import copy
import io
import math
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import pptx
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from saysod.documents.model import Block, Code, ListItem
from saysod.documents.writers import look
from saysod.documents.writers import pagination as frame
from saysod.documents.writers.emphasis import runs_of
from saysod.documents.writers.grid import breadth
from saysod.documents.writers.pagination import Line, Slide, SlideTable
from saysod.errors import SaysoError

MOST_SLIDES = 300

_COVER, _CONTENT, _TITLE_ONLY = "Title Slide", "Title and Content", "Title Only"
_TITLE_SIZE, _COVER_SIZE = 32, 46
_TITLE_BOX, _COVER_BOX = (24, 88), (110, 180)


def write(blocks: Sequence[Block], title: str) -> bytes:
    slides = frame.paginate(blocks, title)
    if len(slides) > MOST_SLIDES:
        raise SaysoError(f"it would take {len(slides):,} slides, and the limit is {MOST_SLIDES}. Use a part of it.")
    deck = _empty_deck()
    for slide in slides:
        _add(deck, slide)
    properties = deck.core_properties
    properties.title, properties.author, properties.last_modified_by, properties.comments = title[:255], "", "", ""
    properties.created = properties.modified = datetime.now(UTC)
    target = io.BytesIO()
    deck.save(target)
    return target.getvalue()


def _empty_deck() -> Any:
    deck: Any = pptx.Presentation()
    deck.slide_width, deck.slide_height = Pt(frame.WIDTH), Pt(frame.HEIGHT)
    deck.element.sldSz.attrib.pop("type")
    for layout in list(deck.slide_layouts):
        if layout.name not in (_COVER, _CONTENT, _TITLE_ONLY):
            deck.slide_layouts.remove(layout)
    master = deck.slide_master
    title, body, *footers = master.placeholders
    _place(title, *_TITLE_BOX)
    _place(body, frame.BODY_TOP, frame.BODY_HEIGHT)
    for position, footer in enumerate(footers):
        _place(footer, frame.HEIGHT - 38, 26)
        footer.left, footer.width = Pt(frame.MARGIN + position * frame.ROOM // 3), Pt(frame.ROOM // 3)
    title.text_frame.vertical_anchor = MSO_ANCHOR.BOTTOM
    title.text_frame.margin_left = body.text_frame.margin_left = 0
    _restyle(master.element.xpath("//p:titleStyle/a:lvl1pPr")[0], _TITLE_SIZE, look.ACCENT, bold=True)
    levels = master.element.xpath("//p:bodyStyle/*")
    for level, (style, size) in enumerate(zip(levels, frame.LEVEL_SIZES, strict=False), 1):
        _restyle(style, size, look.INK)
        style.attrib.update({"marL": str(Pt(frame.INDENT * level)), "indent": str(-Pt(frame.INDENT))})
        style.find("{*}spcBef")[:] = [_xml(f'<a:spcPts val="{frame.SPACE_BEFORE * 100}"/>')]
    cover = deck.slide_layouts.get_by_name(_COVER)
    cover.background.fill.solid()
    cover.background.fill.fore_color.rgb = _colour(look.ACCENT)
    for shape, box, size in zip(cover.placeholders, (_COVER_BOX, (300, 130)), (_COVER_SIZE, 24), strict=False):
        _place(shape, *box)
        style = _xml('<a:lvl1pPr marL="0" indent="0"><a:buNone/><a:defRPr/></a:lvl1pPr>')
        _restyle(style, size, "FFFFFF", bold=size == _COVER_SIZE)
        shape.element.xpath(".//a:lstStyle")[0][:] = [style]
    return deck


def _restyle(level: Any, size: int, colour: str, bold: bool = False) -> None:
    level.set("algn", "l")
    font = level.find("{*}defRPr")
    font.attrib.update({"sz": str(size * 100), "b": str(int(bold))})
    font[:1] = [_xml(f'<a:solidFill ><a:srgbClr val="{colour}"/></a:solidFill>')]


def _add(deck: Any, planned: Slide) -> None:
    layout = deck.slide_layouts.get_by_name(_COVER if planned.is_cover else _CONTENT if planned.lines else _TITLE_ONLY)
    slide = deck.slides.add_slide(layout)
    size, (_, height) = (_COVER_SIZE, _COVER_BOX) if planned.is_cover else (_TITLE_SIZE, _TITLE_BOX)
    fitting = int(math.sqrt(frame.ROOM * height / max(breadth(planned.title), 1)))
    _fill(slide.shapes.title.text_frame.paragraphs[0], planned.title, max(fitting, 10) if fitting < size else None)
    for body in list(slide.placeholders)[1:]:
        if not planned.lines:
            body.element.getparent().remove(body.element)
        for position, line in enumerate(planned.lines):
            _set_line(body.text_frame.add_paragraph() if position else body.text_frame.paragraphs[0], line)
        if planned.table:
            _place(body, frame.BODY_TOP, planned.text_height)
    _count_on(slide.element.xpath(".//a:pPr"))
    if planned.table:
        _add_table(slide, planned.table, frame.BODY_TOP + planned.text_height + 2 * frame.SPACE_BEFORE)
    if not planned.is_cover:
        number = copy.deepcopy(list(layout.placeholders)[-1].element)
        number.xpath(".//p:cNvPr")[0].set("id", "100")
        number.xpath(".//a:t")[0].text = str(len(deck.slides))
        slide.shapes.element.append(number)


def _set_line(paragraph: Any, line: Line) -> None:
    paragraph.level = frame.level_of(line)
    style = paragraph._p.get_or_add_pPr()
    if not isinstance(line, ListItem):
        style.attrib.update({"marL": "0", "indent": "0"})
        style.append(_xml("<a:buNone />"))
    elif line.marker:
        style.append(_xml('<a:buFont typeface="+mj-lt"/>'))
        style.append(_xml(f'<a:buAutoNum type="arabicPeriod" startAt="{min(max(int(line.marker[:-1]), 1), 32767)}"/>'))
    if isinstance(line, Code):
        _fill(paragraph, line.text, frame.CODE_SIZE, "code")
    else:
        _fill(paragraph, line.text)


def _count_on(styles: Sequence[Any]) -> None:
    """PowerPoint counts through the items that name the same start, so each takes that of the first in its run."""
    runs: dict[int, tuple[str, int]] = {}
    for style in styles:
        counting = style.find("{*}buAutoNum")
        runs = {level: run for level, run in runs.items() if level < style.lvl + (counting is not None)}
        if counting is not None:
            number = int(counting.get("startAt"))
            start, expected = runs.get(style.lvl, ("", 0))
            runs[style.lvl] = start if number == expected else str(number), number + 1
            counting.set("startAt", runs[style.lvl][0])


def _add_table(slide: Any, planned: SlideTable, top: float) -> None:
    box = Pt(frame.MARGIN), Pt(top), Pt(sum(planned.widths)), Pt(sum(planned.heights))
    table = slide.shapes.add_table(len(planned.rows), len(planned.widths), *box).table
    for column, width in zip(table.columns, planned.widths, strict=True):
        column.width = Pt(width)
    for position, (row, texts, height) in enumerate(zip(table.rows, planned.rows, planned.heights, strict=True)):
        row.height = Pt(height)
        for cell, text, column in zip(row.cells, texts, planned.grid.columns, strict=True):
            cell.vertical_anchor = MSO_ANCHOR.MIDDLE
            cell.fill.solid()
            cell.fill.fore_color.rgb = _colour(("FFFFFF", look.TINT)[position % 2] if position else look.ACCENT)
            paragraph = cell.text_frame.paragraphs[0]
            paragraph.alignment = PP_ALIGN.RIGHT if column.holds_figures else PP_ALIGN.LEFT
            _fill(paragraph, text or " ", planned.size)


def _fill(paragraph: Any, text: str, size: int | None = None, *styles: str) -> None:
    for run in runs_of(text):
        own = run.styles.union(styles)
        for position, line in enumerate(run.text.split("\n")):
            if position:
                paragraph.add_line_break()
            added = paragraph.add_run()
            added.text, font = line, added.font
            font.bold, font.italic = "strong" in own or None, "em" in own or None
            font.size = Pt(size) if size else None
            if "code" in own:
                font.name = "Courier New"
            if "s" in own:
                font._rPr.set("strike", "sngStrike")


def _place(shape: Any, top: float, height: float) -> None:
    shape.left, shape.top, shape.width, shape.height = Pt(frame.MARGIN), Pt(top), Pt(frame.ROOM), Pt(height)


def _colour(digits: str) -> Any:
    return RGBColor.from_string(digits)  # type: ignore[no-untyped-call]


def _xml(element: str) -> Any:
    return parse_xml(element.replace(" ", f" {nsdecls('a')} ", 1))
