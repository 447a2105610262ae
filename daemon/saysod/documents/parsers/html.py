"""Web pages: what a browser would show, without running scripts or fetching anything."""

import re
from dataclasses import dataclass, replace

from lxml import etree

from saysod.documents.model import (
    Block,
    CellValue,
    Code,
    Document,
    Heading,
    ListItem,
    Merge,
    Paragraph,
    Place,
    Role,
)
from saysod.documents.parsers.grid import build_table, flatten

Element = etree._Element

_UNSEEN = {"script", "style", "template", "datalist"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"title": 1}
_BLOCK_TAGS = re.compile(
    "address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form"
    "|h[1-6r]|header|legend|li|main|nav|[ou]l|p|pre|section|summary|t[dhr]|table|title"
)
_NOT_DISPLAYED = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_ROLES = {"header": Role.HEADER, "footer": Role.FOOTER}


def parse_html(text: str) -> Document:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(text.encode(), parser)
    return Document(() if root is None else tuple(_Page().read(root)))


@dataclass(frozen=True)
class _Context:
    role: Role = Role.BODY
    heading: int = 0
    list_depth: int = 0
    preformatted: bool = False


class _Page:
    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._words: list[str] = []
        self._item_marker: str | None = None

    def read(self, element: Element) -> list[Block]:
        self._contents(element, _Context())
        self._end_block(_Context())
        return self._blocks

    def _contents(self, element: Element, context: _Context) -> None:
        self._add(element.text, context)
        number = _number(element.get("start"))
        for child in element:
            if _is_shown(child):
                self._element(child, context, f"{number}." if element.tag == "ol" else "")
                number += child.tag == "li"
            self._add(child.tail, context)

    def _element(self, element: Element, outer: _Context, marker: str) -> None:
        tag = str(element.tag)
        if not _BLOCK_TAGS.fullmatch(tag):
            self._inline(element, outer)
            return
        self._end_block(outer)
        inner = replace(
            outer,
            role=_ROLES.get(tag, outer.role),
            heading=_HEADINGS.get(tag, outer.heading),
            list_depth=outer.list_depth + (tag in ("ol", "ul")),
            preformatted=outer.preformatted or tag == "pre",
        )
        if tag == "li":
            self._item_marker = marker
        # A table that holds tables or headings is page layout, not data.
        if tag == "table" and next(element.iterdescendants("table", *_HEADINGS), None) is None:
            self._table(element, inner)
        self._contents(element, inner)
        self._end_block(inner)
        if tag == "li":
            self._item_marker = None

    def _inline(self, element: Element, context: _Context) -> None:
        match element.tag:
            case "br":
                self._words.append("\n")
            case "img" if element.get("alt"):
                self._add(f" {element.get('alt')} ", context)
            case "input" if element.get("type") in ("checkbox", "radio"):
                self._add(" [ ] " if element.get("checked") is None else " [x] ", context)
            case "input" if element.get("type") not in ("hidden", "password"):
                self._add(f" {element.get('value', '')} ", context)
            case "select":
                options = element.findall(".//option[@selected]") or element.findall(".//option")[:1]
                self._add(f" {', '.join(option.text or '' for option in options)} ", context)
            case _:
                self._contents(element, context)

    def _table(self, table: Element, context: _Context) -> None:
        """Takes the cells out of `table`, which keeps whatever else it holds."""
        place = Place(role=context.role)
        for caption in table.findall("caption"):
            self._element(caption, context, "")
            caption.clear(keep_tail=True)
        cells: dict[tuple[int, int], CellValue] = {}
        merges: list[Merge] = []
        covered_until: dict[int, int] = {}
        for row, line in enumerate(list(filter(_is_shown, table.iter("tr")))):
            column = 0
            for cell in list(filter(_is_shown, line.iter("td", "th"))):
                while covered_until.get(column, -1) >= row:
                    column += 1
                bottom, right = row + _number(cell.get("rowspan")) - 1, column + _number(cell.get("colspan")) - 1
                cells[row, column] = flatten(_Page().read(cell)) or None
                merges.append(Merge(row, column, bottom, right))
                covered_until.update(dict.fromkeys(range(column, right + 1), bottom))
                cell.clear(keep_tail=True)
        if cells:
            self._blocks.append(build_table(cells, merges, place))

    def _add(self, text: str | None, context: _Context) -> None:
        if text:
            self._words.append(text if context.preformatted else text.replace("\n", " "))

    def _end_block(self, context: _Context) -> None:
        raw, self._words = "".join(self._words), []
        text = "\n".join(" ".join(line.split()) for line in raw.split("\n")).strip()
        if not text:
            return
        place = Place(role=context.role)
        if context.preformatted:
            self._blocks.append(Code(raw.strip("\n"), place=place))
        elif context.heading:
            self._blocks.append(Heading(text, context.heading, place))
        elif self._item_marker is not None:
            level = max(context.list_depth - 1, 0)
            self._blocks.append(ListItem(text, level, bool(self._item_marker), place, self._item_marker))
        else:
            self._blocks.append(Paragraph(text, place))
        self._item_marker = None


def _is_shown(element: Element) -> bool:
    hidden = element.get("hidden") is not None or _NOT_DISPLAYED.search(element.get("style", ""))
    return element.tag not in _UNSEEN and not hidden


def _number(attribute: str | None) -> int:
    """Browsers cap a span at 1000, and take nonsense for 1."""
    return min(max(int(attribute), 1), 1000) if attribute and attribute.isdecimal() else 1
