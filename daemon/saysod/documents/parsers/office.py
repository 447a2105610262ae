"""What Word, Excel and PowerPoint files share: linked XML parts, drawn text, charts and SmartArt.

The XML is walked directly, because python-docx and python-pptx do not show text boxes, footnotes, tracked
insertions or SmartArt. Names are matched without their namespace, which differs in Strict files.
"""

import posixpath
import zipfile
from collections.abc import Iterator
from functools import cached_property
from typing import BinaryIO
from urllib.parse import unquote

from lxml import etree

from saysod.documents.model import Block, CellValue, ListItem, Paragraph, Place
from saysod.documents.parsers.grid import build_table

Element = etree._Element

XML_PARSER = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True, huge_tree=True)


class Part:
    def __init__(self, archive: zipfile.ZipFile, members: dict[str, str], path: str) -> None:
        self.path = path
        self._archive = archive
        self._members = members

    def read(self) -> bytes:
        return self._archive.read(self.path)

    @cached_property
    def xml(self) -> Element:
        return etree.fromstring(self.read(), XML_PARSER)

    def linked(self, link_id: str | None) -> "Part | None":
        return self._links[link_id][1] if link_id in self._links else None

    def related(self, kind: str) -> list["Part"]:
        return [part for link_kind, part in self._links.values() if link_kind == kind]

    @cached_property
    def _links(self) -> dict[str | None, tuple[str, "Part"]]:
        folder, name = posixpath.split(self.path)
        listing = self._part(posixpath.join(folder, "_rels", f"{name}.rels"))
        links = {}
        for link in listing.xml if listing else ():
            if part := self._part(posixpath.join(folder, unquote(link.get("Target", "")))):
                links[link.get("Id")] = (link.get("Type", "").rpartition("/")[2], part)
        return links

    def _part(self, path: str) -> "Part | None":
        member = self._members.get(posixpath.normpath(path).lstrip("/").lower())
        return Part(self._archive, self._members, member) if member else None


def main_part(file: BinaryIO) -> Part:
    archive = zipfile.ZipFile(file)
    found = Part(archive, {name.lower(): name for name in archive.namelist()}, "").related("officeDocument")
    if not found:
        raise ValueError("its main part is missing")
    return found[0]


def tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def find(element: Element | None, path: str) -> Element | None:
    return None if element is None else element.find("{*}" + path.replace("/", "/{*}"))


def attribute(element: Element | None, name: str = "val") -> str | None:
    if element is None:
        return None
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), None)


def link_id(element: Element) -> str | None:
    """The `r:id`, as opposed to a plain `id` on the same element."""
    return next((value for key, value in element.items() if key.endswith("}id")), None)


def shown_children(element: Element) -> Iterator[Element]:
    """Content that is stored twice, once for older programs, is given once."""
    for child in element:
        if tag(child) == "AlternateContent":
            worded = (version for version in child if version.find(".//{*}t") is not None)
            for version in [*worded, *child][:1]:
                yield from shown_children(version)
        else:
            yield child


def drawn_line(paragraph: Element) -> str:
    pieces = paragraph.iter("{*}t", "{*}br")
    return "".join("\n" if tag(piece) == "br" else piece.text or "" for piece in pieces).strip()


def drawn_text(element: Element) -> str:
    return "\n".join(filter(None, map(drawn_line, element.iter("{*}p"))))


def graphic_blocks(graphic: Element, part: Part, place: Place) -> Iterator[Block]:
    """The words and figures of the charts and SmartArt that `graphic` links to."""
    for link in graphic.iter("{*}chart", "{*}relIds"):
        target = part.linked(attribute(link, "dm") or link_id(link))
        if target and tag(link) == "chart":
            yield from _chart_blocks(target.xml, place)
        elif target:
            yield from (ListItem(line, place=place) for line in map(drawn_line, target.xml.iter("{*}p")) if line)


def _chart_blocks(chart: Element, place: Place) -> Iterator[Block]:
    if titles := drawn_text(chart):
        yield Paragraph(titles, place)
    cells: dict[tuple[int, int], CellValue] = {}
    for column, series in enumerate(chart.iter("{*}ser"), 1):
        cells[0, column] = series.findtext("{*}tx//{*}v")
        for axis in series.iterchildren("{*}cat", "{*}xVal", "{*}val", "{*}yVal"):
            is_label = tag(axis) in ("cat", "xVal")
            for point in axis.iter("{*}pt"):
                value = point.findtext("{*}v") or ""
                position = (int(point.get("idx", 0)) + 1, 0 if is_label else column)
                cells.setdefault(position, value if is_label else _figure(value))
    if any(cells.values()):
        yield build_table(cells, [], place)


def _figure(stored: str) -> CellValue:
    try:
        return float(stored)
    except ValueError:
        return stored
