"""Excel workbooks: stored values, and the formula wherever no value was stored."""

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any, BinaryIO

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from saysod.documents.model import Block, CellValue, Document, Merge, Paragraph, Place, Role, Table
from saysod.documents.parsers.formats import Flaw, check_cell_count
from saysod.documents.parsers.grid import build_table
from saysod.documents.parsers.office import Part, drawn_text, find, graphic_blocks, link_id, main_part, tag
from saysod.progress import Progress

Cells = dict[tuple[int, int], CellValue]

# Cells further apart than this go in separate tables, so a stray one in a far corner costs nothing.
_LONGEST_GAP = 100
_PRINT_CODES = re.compile(r'&(?:"[^"]*"|K[0-9A-Fa-f+-]{6}|\d+|[A-Z])')


def parse(file: BinaryIO, progress: Progress) -> Document:
    workbook = main_part(file)
    if "purl.oclc.org" in str(workbook.xml.tag):
        raise Flaw("is in Excel's Strict format, which Sayso cannot read. Save it as an ordinary Excel workbook.")
    # load_workbook gives either values or formulas, and merged ranges only with every cell held as an object.
    source = ExcelReader(file, read_only=True, keep_links=False)
    source.read_manifest()
    source.read_strings()
    source.read_workbook()
    apply_stylesheet(source.archive, source.wb)
    calculation = find(workbook.xml, "calcPr")
    awaits_calculation = calculation is not None and calculation.get("fullCalcOnLoad") in ("1", "true")
    blocks: list[Block] = []
    for entry in workbook.xml.iterfind("{*}sheets/{*}sheet"):
        place = Place(
            sheet=entry.get("name"), role=Role.BODY if entry.get("state", "visible") == "visible" else Role.HIDDEN
        )
        if sheet := workbook.linked(link_id(entry)):
            parser = _SheetParser(sheet, source)
            cells = parser.read_cells(awaits_calculation)
            blocks += _tables(cells, parser.merges(), place)
            blocks += parser.margins(place)
            blocks += _overlays(sheet, place)
        elif link_id(entry):
            raise ValueError(f"sheet {place.sheet} is missing")
    return Document(tuple(blocks))


class _SheetParser(WorkSheetParser):
    def __init__(self, sheet: Part, source: Any) -> None:
        book = source.wb
        xml = io.BytesIO(sheet.read())
        super().__init__(xml, source.shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats)
        self._formulas: dict[tuple[int, int], str] = {}
        self._has_results = False

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if (formula := element.find(FORMULA_TAG)) is None:
            return cell
        stored = element.findtext(VALUE_TAG)
        has_result = stored not in (None, "", "0") or (stored == "" and element.get("t") == "str")
        self._has_results |= has_result
        # The first cell of a shared formula is parsed in any case, since the others derive from it.
        if formula.text or not has_result:
            parsed = self.parse_formula(element)  # type: ignore[no-untyped-call]
            if not has_result:
                self._formulas[cell["row"] - 1, cell["column"] - 1] = str(getattr(parsed, "text", parsed))
        return cell

    def read_cells(self, awaits_calculation: bool) -> Cells:
        cells: Cells = {}
        for _, row in self.parse():
            for cell in row:
                if (value := _plain(cell["value"])) is not None:
                    cells[cell["row"] - 1, cell["column"] - 1] = value
            check_cell_count(len(cells))
        # Some scripts store 0 for every formula, and ask the spreadsheet program to work them out on opening.
        zeros_are_stand_ins = awaits_calculation and not self._has_results
        for position, formula in self._formulas.items():
            if zeros_are_stand_ins or position not in cells:
                cells[position] = f"{formula} (not calculated)"
        return cells

    def merges(self) -> list[Merge]:
        bounds = (range_boundaries(merged.ref) for merged in (self.merged_cells.mergeCell if self.merged_cells else ()))
        return [
            Merge(top - 1, left - 1, bottom - 1, right - 1)
            for left, top, right, bottom in bounds
            if top and left and bottom and right
        ]

    def margins(self, place: Place) -> Iterator[Block]:
        margins = getattr(self, "HeaderFooter", None)
        for role in (Role.HEADER, Role.FOOTER) if margins else ():
            items = (getattr(margins, pages + role.title()) for pages in ("first", "odd", "even"))
            texts = (side.text or "" for item in items for side in (item.left, item.center, item.right))
            for text in dict.fromkeys(texts):
                if words := "&".join(_PRINT_CODES.sub("", piece) for piece in text.split("&&")).strip():
                    yield Paragraph(words, replace(place, role=role))


def _plain(value: Any) -> CellValue:
    match value:
        case str():
            return unescape(value) if value.strip() else None
        case datetime():
            return value.date() if value.time() == time() else value
        case time():
            return value.isoformat("seconds")
        case timedelta():
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            return f"{'-' * (value.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    plain: CellValue = value
    return plain


def _tables(cells: Cells, merges: list[Merge], place: Place) -> Iterator[Table]:
    _clear_covered(cells, merges)
    tops, lefts = _run_starts(row for row, _ in cells), _run_starts(column for _, column in cells)
    areas: dict[tuple[int, int], Cells] = defaultdict(dict)
    for (row, column), value in cells.items():
        top, left = tops[row], lefts[column]
        areas[top, left][row - top, column - left] = value
    for (top, left), area in sorted(areas.items()):
        moved = (
            Merge(m.top - top, m.left - left, m.bottom - top, min(m.right, m.left + _LONGEST_GAP) - left)
            for m in merges
        )
        own = [merge for merge in moved if (merge.top, merge.left) in area]
        for merge in own:
            area.setdefault((min(merge.bottom, merge.top + _LONGEST_GAP), merge.left), None)
        yield replace(build_table(area, own, place), first_row=top + 1, first_column=left + 1)


def _clear_covered(cells: Cells, merges: list[Merge]) -> None:
    """Some programs keep values under a merged cell, where nobody sees them and a total would count them again."""
    last_row = max((row for row, _ in cells), default=0)
    last_column = max((column for _, column in cells), default=0)
    for merge in merges:
        for row in range(merge.top, min(merge.bottom, last_row) + 1):
            for column in range(merge.left + (row == merge.top), min(merge.right, last_column) + 1):
                cells.pop((row, column), None)


def _run_starts(indexes: Iterable[int]) -> dict[int, int]:
    starts: dict[int, int] = {}
    previous = None
    for index in sorted(set(indexes)):
        starts[index] = index if previous is None or index - previous > _LONGEST_GAP else starts[previous]
        previous = index
    return starts


def _overlays(sheet: Part, place: Place) -> Iterator[Block]:
    for drawing in sheet.related("drawing"):
        for shape in drawing.xml.iter("{*}sp"):
            if not any(tag(outer) == "Fallback" for outer in shape.iterancestors()) and (text := drawn_text(shape)):
                yield Paragraph(text, replace(place, role=Role.TEXT_BOX))
        # A chart's figures repeat the sheet's cells, so only its titles add anything.
        charts = graphic_blocks(drawing.xml, drawing, replace(place, role=Role.CHART))
        yield from (block for block in charts if not isinstance(block, Table))
    for comments in sheet.related("comments"):
        for comment in comments.xml.iter("{*}comment"):
            text = "".join(piece.text or "" for piece in comment.iter("{*}t")).strip()
            yield Paragraph(f"{comment.get('ref')}: {text}", replace(place, role=Role.COMMENT))
