"""Word documents, as they read with every tracked change accepted."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

from saysod.documents.model import (
    Block,
    CellValue,
    Document,
    Heading,
    ListItem,
    Merge,
    Paragraph,
    Place,
    Role,
)
from saysod.documents.parsers.grid import build_table, flatten
from saysod.documents.parsers.numbering import Numbering
from saysod.documents.parsers.office import (
    Element,
    Part,
    attribute,
    find,
    graphic_blocks,
    link_id,
    main_part,
    shown_children,
    tag,
)
from saysod.progress import Progress

_UNSEEN = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "rt"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_OFF = ("0", "false", "off")


def parse(file: BinaryIO, progress: Progress) -> Document:
    part = main_part(file)
    reader = _Reader(part)
    blocks = [
        *reader.margins(Role.HEADER),
        *reader.blocks(part.xml, part, Place()),
        *reader.notes(),
        *reader.margins(Role.FOOTER),
    ]
    has_embedded = next(part.xml.iter("{*}altChunk", "{*}OLEObject"), None) is not None
    return Document(tuple(blocks), ("Files embedded in this document were not read.",) if has_embedded else ())


class _Reader:
    def __init__(self, document: Part) -> None:
        self._document = document
        self._numbering = Numbering(document)
        self._styles = {
            attribute(style, "styleId"): style
            for part in document.related("styles")
            for style in part.xml.iterfind("{*}style")
        }
        self._note_numbers: dict[tuple[str, str | None], int] = {}

    def margins(self, role: Role) -> list[Block]:
        """Each different header or footer once, however many sections repeat it."""
        parts = (self._document.linked(link_id(link)) for link in self._document.xml.iter(f"{{*}}{role}Reference"))
        found = (block for part in parts if part for block in self.blocks(part.xml, part, Place(role=role)))
        return list(dict.fromkeys(found))

    def notes(self) -> Iterator[Block]:
        for kind, role in (("footnote", Role.FOOTNOTE), ("endnote", Role.FOOTNOTE), ("comment", Role.COMMENT)):
            for part in self._document.related(f"{kind}s"):
                for note in part.xml:
                    number = self._note_numbers.get((kind, attribute(note, "id")))
                    label = f"[{number}]" if number else f"{attribute(note, 'author') or 'Comment'}:"
                    if number or role is Role.COMMENT:
                        text = flatten(self.blocks(note, part, Place(role=role)))
                        yield Paragraph(f"{label} {text}", Place(role=role))

    def blocks(self, container: Element, part: Part, place: Place) -> Iterator[Block]:
        for element in _find_shown(container, "p", "tbl"):
            floating: list[Block] = []
            if tag(element) == "tbl":
                yield self._table(element, part, place)
            elif block := self._paragraph(element, "".join(self._words(element, part, place, floating)), place):
                yield block
            yield from floating

    def _paragraph(self, paragraph: Element, text: str, place: Place) -> Block | None:
        text = text.strip()
        if not text and find(paragraph, "pPr/rPr/del") is not None:
            return None
        sources = [paragraph, *self._style_chain(attribute(find(paragraph, "pPr/pStyle")))]

        def setting(path: str) -> str | None:
            return next(filter(None, (attribute(find(source, path)) for source in sources)), None)

        level = int(setting("pPr/numPr/ilvl") or 0)
        marker = self._numbering.next_marker(setting("pPr/numPr/numId"), level)
        if not text:
            return None
        style_name = (setting("name") or "").lower()
        named_level = re.fullmatch(r"heading (\d)|title", style_name)
        outline = int(named_level[1] or 1) if named_level else int(setting("pPr/outlineLvl") or 9) + 1
        if outline <= 9:
            return Heading(f"{marker or ''} {text}".lstrip(), outline, place)
        if marker is None:
            return Paragraph(text, place)
        # The built-in styles "List Bullet 2" and so on are separate lists that only look nested.
        if nested := re.fullmatch(r"list (?:bullet|number) (\d)", style_name):
            level = level or int(nested[1]) - 1
        return ListItem(text, level, bool(marker), place, marker)

    def _style_chain(self, style_id: str | None) -> list[Element]:
        chain: list[Element] = []
        while style_id and (style := self._styles.get(style_id)) is not None and style not in chain:
            chain.append(style)
            style_id = attribute(find(style, "basedOn"))
        return chain

    def _words(self, element: Element, part: Part, place: Place, floating: list[Block]) -> Iterator[str]:
        """The running text. Text boxes and charts that are anchored in it go to `floating`."""
        for child in shown_children(element):
            match name := tag(child):
                case "t":
                    yield child.text or ""
                case "r" if _is_on(find(child, "rPr/vanish")):
                    pass
                case "txbxContent":
                    boxed = Place(role=Role.TEXT_BOX) if place.role is Role.BODY else place
                    floating.extend(self.blocks(child, part, boxed))
                case "textpath" if child.get("string"):
                    floating.append(Paragraph(child.get("string", ""), Place(role=Role.TEXT_BOX)))
                case "chart" | "relIds":
                    floating.extend(graphic_blocks(child, part, Place(role=Role.CHART)))
                case "footnoteReference" | "endnoteReference":
                    key = (name.removesuffix("Reference"), attribute(child, "id"))
                    yield f"[{self._note_numbers.setdefault(key, len(self._note_numbers) + 1)}]"
                case "checkBox":
                    state = "default" if find(child, "checked") is None else "checked"
                    yield "[x]" if _is_on(find(child, state)) else "[ ]"
                case "ddList":
                    chosen = int(attribute(find(child, "result")) or 0)
                    yield from (attribute(entry) or "" for entry in child.findall("{*}listEntry")[chosen : chosen + 1])
                case "den":
                    yield from ("/", *self._words(child, part, place, floating))
                case _ if name in _CHARACTERS:
                    yield _CHARACTERS[name]
                case _ if name not in _UNSEEN:
                    yield from self._words(child, part, place, floating)

    def _table(self, table: Element, part: Part, place: Place) -> Block:
        cells: dict[tuple[int, int], CellValue] = {}
        merges: list[Merge] = []
        merge_above: dict[int, int] = {}
        for row, line in enumerate(line for line in _find_shown(table, "tr") if find(line, "trPr/del") is None):
            column = int(attribute(find(line, "trPr/gridBefore")) or 0)
            for cell in _find_shown(line, "tc"):
                span = int(attribute(find(cell, "tcPr/gridSpan")) or 1)
                text = flatten(self.blocks(cell, part, place))
                cells[row, column] = text or None
                vertical = find(cell, "tcPr/vMerge")
                if vertical is not None and attribute(vertical) != "restart" and column in merge_above and not text:
                    merges[merge_above[column]] = replace(merges[merge_above[column]], bottom=row)
                else:
                    merge_above[column] = len(merges)
                    merges.append(Merge(row, column, row, column + span - 1))
                column += span
        return build_table(cells, merges, place)


def _find_shown(container: Element, *names: str) -> Iterator[Element]:
    """The outermost elements with these names, looking through wrappers such as content controls."""
    for child in shown_children(container):
        if tag(child) in names:
            yield child
        elif tag(child) not in _UNSEEN:
            yield from _find_shown(child, *names)


def _is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch) not in _OFF
