"""PowerPoint presentations, slide by slide."""

from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

from saysod.documents.model import Block, CellValue, Document, Heading, ListItem, Merge, Paragraph, Place, Role, Table
from saysod.documents.parsers.grid import build_table
from saysod.documents.parsers.office import (
    Element,
    Part,
    drawn_line,
    drawn_text,
    find,
    graphic_blocks,
    link_id,
    main_part,
    shown_children,
    tag,
)
from saysod.progress import Progress

_MARGIN_ROLES = {"hdr": Role.HEADER, "ftr": Role.FOOTER, "dt": Role.FOOTER, "sldNum": Role.FOOTER}


def parse(file: BinaryIO, progress: Progress) -> Document:
    presentation = main_part(file)
    blocks: list[Block] = []
    warnings: list[str] = []
    backgrounds_read: set[str] = set()
    for number, link in enumerate(presentation.xml.iterfind("{*}sldIdLst/{*}sldId"), 1):
        slide = presentation.linked(link_id(link))
        if slide is None:
            raise ValueError(f"slide {number} is missing")
        place = Place(slide=number, role=Role.HIDDEN if slide.xml.get("show") in ("0", "false") else Role.BODY)
        own = [block for shape in _shapes(slide.xml) for block in _shape_blocks(shape, slide, place)]
        if not own and slide.related("image"):
            warnings.append(f"Slide {number} has only pictures, which were not read.")
        blocks += sorted(own, key=lambda block: (not isinstance(block, Heading), block.place != place))
        blocks += _background(slide, replace(place, role=Role.TEXT_BOX), backgrounds_read)
        blocks += _remarks(slide, place)
    return Document(tuple(blocks), tuple(warnings))


def _shapes(container: Element) -> Iterator[Element]:
    for child in shown_children(container):
        if tag(child) in ("sp", "graphicFrame"):
            yield child
        elif tag(child) in ("cSld", "spTree", "grpSp"):
            yield from _shapes(child)


def _placeholder(shape: Element) -> str | None:
    marker = shape.find("*/{*}nvPr/{*}ph")
    return None if marker is None else marker.get("type", "content")


def _shape_blocks(shape: Element, part: Part, place: Place) -> Iterator[Block]:
    kind = _placeholder(shape)
    if tag(shape) == "graphicFrame":
        yield from (_table(table, place) for table in shape.iter("{*}tbl"))
        yield from graphic_blocks(shape, part, replace(place, role=Role.CHART))
    elif not (text := drawn_text(shape)):
        return
    elif kind in ("title", "ctrTitle"):
        yield Heading(text, 1, place)
    elif kind in _MARGIN_ROLES:
        yield Paragraph(text, replace(place, role=_MARGIN_ROLES[kind]))
    else:
        yield from _paragraphs(shape, place, bulleted=kind in ("content", "obj", "body"))


def _paragraphs(shape: Element, place: Place, bulleted: bool) -> Iterator[Block]:
    counts: dict[int, int] = {}
    for paragraph in shape.iter("{*}p"):
        if not (text := drawn_line(paragraph)):
            continue
        style = find(paragraph, "pPr")
        level = 0 if style is None else int(style.get("lvl", 0))
        counting = find(style, "buAutoNum")
        counts = {outer: count for outer, count in counts.items() if outer < level + (counting is not None)}
        if counting is not None:
            counts[level] = counts.get(level, int(counting.get("startAt", 1)) - 1) + 1
            yield ListItem(text, level, True, place, f"{counts[level]}.")
        elif find(style, "buChar") is not None or (bulleted and find(style, "buNone") is None):
            yield ListItem(text, level, False, place)
        else:
            yield Paragraph(text, place)


def _table(table: Element, place: Place) -> Table:
    cells: dict[tuple[int, int], CellValue] = {}
    merges: list[Merge] = []
    for row, line in enumerate(table.iterfind("{*}tr")):
        for column, cell in enumerate(line.iterfind("{*}tc")):
            covered = any(cell.get(direction) in ("1", "true") for direction in ("hMerge", "vMerge"))
            cells[row, column] = None if covered else drawn_text(cell) or None
            if not covered:
                down, across = int(cell.get("rowSpan", 1)), int(cell.get("gridSpan", 1))
                merges.append(Merge(row, column, row + down - 1, column + across - 1))
    return build_table(cells, merges, place)


def _background(part: Part, place: Place, already_read: set[str]) -> Iterator[Block]:
    """Fixed text from the slide's layout and master, given with the first slide that shows it."""
    if part.xml.get("showMasterSp") in ("0", "false"):
        return
    for behind in part.related("slideMaster" if tag(part.xml) == "sldLayout" else "slideLayout"):
        if behind.path not in already_read:
            already_read.add(behind.path)
            for shape in _shapes(behind.xml):
                if _placeholder(shape) is None:
                    yield from _shape_blocks(shape, behind, place)
            if tag(behind.xml) == "sldLayout":
                yield from _background(behind, place, already_read)


def _remarks(slide: Part, place: Place) -> Iterator[Block]:
    for notes in slide.related("notesSlide"):
        for shape in _shapes(notes.xml):
            if _placeholder(shape) != "sldNum" and (text := drawn_text(shape)):
                yield Paragraph(text, replace(place, role=Role.NOTES))
    for comments in slide.related("comments"):
        for comment in comments.xml:
            if text := comment.findtext("{*}text") or drawn_text(comment):
                yield Paragraph(text, replace(place, role=Role.COMMENT))
