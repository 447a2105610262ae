"""Draws a chart. This runs in the child process."""

import io
import math
from collections.abc import Mapping, Sequence
from typing import Any

import pypdfium2
from reportlab.graphics import renderPDF
from reportlab.graphics.charts.barcharts import HorizontalBarChart
from reportlab.graphics.charts.linecharts import HorizontalLineChart
from reportlab.graphics.charts.piecharts import Pie
from reportlab.graphics.shapes import Drawing, Rect, String
from reportlab.lib.colors import HexColor, white
from reportlab.pdfbase.pdfmetrics import stringWidth

from saysod.documents.writers import look
from saysod.documents.writers.fonts import Typeface
from saysod.errors import SaysoError
from saysod.wording import listed

Series = Mapping[str, Sequence[float | None]]

_PALETTE = "3B6FB6 E08A2E 3A9A6B C4483F 8064B0 8A6248 D67AB1 6B7280 B5AE35 39A9BC"
_COLOURS = [HexColor(f"#{colour}") for colour in _PALETTE.split()]
_INK, _FAINT, _RULE = (HexColor(f"#{colour}") for colour in (look.INK, look.FAINT, look.RULE))
_WIDTH, _HEIGHT, _MARGIN = 720, 420, 28
_TOP, _BOTTOM = 78, 58
_SIZE = 10
_WIDEST_LABEL = 190
_PIXELS_PER_POINT = 2


def drawn(style: str, title: str, source: str, labels: Sequence[str], series: Series, extension: str) -> bytes:
    bars_height = _TOP + _BOTTOM + len(labels) * (10 + 14 * len(series))
    sheet = _Sheet(max(300, bars_height) if style == "bar" else _HEIGHT, "".join([title, *labels]))
    sheet.write(_MARGIN, sheet.height - 38, title, _WIDTH - 2 * _MARGIN, size=17)
    sheet.write(_MARGIN, 14, source, _WIDTH - 2 * _MARGIN, size=8, colour=_FAINT)
    {"bar": _bars, "line": _lines, "pie": _pie}[style](sheet, labels, series)
    for position, name in enumerate(series if len(series) > 1 else ()):
        sheet.key(_MARGIN + position * 165, sheet.height - 62, position, name, 140)
    renderPDF.drawToFile(sheet.drawing, pdf := io.BytesIO())
    if extension == "pdf":
        return pdf.getvalue()
    with pypdfium2.PdfDocument(pdf.getvalue()) as document:
        document[0].render(scale=_PIXELS_PER_POINT).to_pil().save(picture := io.BytesIO(), "PNG")
    return picture.getvalue()


class _Sheet:
    def __init__(self, height: int, text: str) -> None:
        self.height = height
        self.drawing = Drawing(_WIDTH, height)
        self._typeface = Typeface(bold=False, italic=False, fixed=False)
        letters = set("".join(text.split()))
        if missing := sorted(letter for letter in letters if not self._typeface.font_for(letter)):
            raise SaysoError(f"A chart drawn here cannot show the characters {listed(missing)}, so none was made.")
        self.font = self._typeface.font_for(max(letters)) or ""

    def width_of(self, text: str, size: int = _SIZE) -> float:
        return float(stringWidth(text, self.font, size))

    def fitted(self, text: str, room: float, size: int = _SIZE) -> str:
        text = " ".join(text[:300].split())
        while self.width_of(text, size) > room:
            text = f"{text[:-2]}…"
        return text

    def write(self, x: float, y: float, text: str, room: float, size: int = _SIZE, colour: Any = _INK) -> None:
        self.drawing.add(
            String(x, y, self.fitted(text, room, size), fontName=self.font, fontSize=size, fillColor=colour)
        )

    def key(self, x: float, y: float, position: int, text: str, room: float) -> None:
        self.drawing.add(swatch := Rect(x, y - 1, 10, 10))
        swatch.setProperties({"fillColor": _COLOURS[position], "strokeColor": None})
        self.write(x + 16, y, text, room)

    def place(self, chart: Any, left: float, right: float, labels: Sequence[str], series: Series) -> None:
        chart.x, chart.y = left, _BOTTOM
        chart.width, chart.height = _WIDTH - left - right, self.height - _TOP - _BOTTOM
        chart.data = [list(values) for values in series.values()]
        categories, values = chart.categoryAxis, chart.valueAxis
        categories.categoryNames, categories.joinAxisMode, categories.labelAxisMode = list(labels), None, "low"
        categories.visibleTicks = values.visibleTicks = values.visibleAxis = False
        categories.strokeColor = values.gridStrokeColor = _RULE
        values.visibleGrid, values.gridStrokeWidth, values.rangeRound = True, 0.5, "both"
        values.labelTextFormat, values.labels.fillColor = _figure, _FAINT
        for axis in (categories, values):
            axis.labels.fontName, axis.labels.fontSize = self.font, _SIZE
        self.drawing.add(chart)


def _figure(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.2f}".removesuffix(".00") if abs(value) >= 1 else f"{value:.3g}"


def _bars(sheet: _Sheet, labels: Sequence[str], series: Series) -> None:
    chart, labels = HorizontalBarChart(), [sheet.fitted(label, _WIDEST_LABEL) for label in labels]
    sheet.place(chart, _MARGIN + 8 + max(map(sheet.width_of, labels)), 80, labels, series)
    chart.valueAxis.forceZero = chart.categoryAxis.reverseDirection = True
    chart.categoryAxis.labels.dx = -8
    chart.barLabelFormat, chart.barLabels.boxAnchor, chart.barLabels.dx = _figure, "w", 4
    chart.barLabels.fontName, chart.barLabels.fontSize, chart.barLabels.boxTarget = sheet.font, _SIZE, "hi"
    chart.bars.strokeColor = None
    for position in range(len(series)):
        chart.bars[position].fillColor = _COLOURS[position]


def _lines(sheet: _Sheet, labels: Sequence[str], series: Series) -> None:
    chart, labels = HorizontalLineChart(), [sheet.fitted(label, _WIDEST_LABEL / 2) for label in labels]
    left = _MARGIN + max(sheet.width_of(_figure(value)) for values in series.values() for value in values) + 8
    step = math.ceil(len(labels) * (max(map(sheet.width_of, labels)) + 12) / (_WIDTH - left - _MARGIN))
    sheet.place(chart, left, _MARGIN, [label * (not at % step) for at, label in enumerate(labels)], series)
    chart.lines.strokeWidth = 2
    for position in range(len(series)):
        chart.lines[position].strokeColor = _COLOURS[position]


def _pie(sheet: _Sheet, labels: Sequence[str], series: Series) -> None:
    pie, values = Pie(), [value or 0 for value in next(iter(series.values()))]
    pie.x, pie.y, pie.data = 2 * _MARGIN, _BOTTOM, values
    pie.width = pie.height = sheet.height - _TOP - _BOTTOM
    pie.slices.strokeColor, pie.slices.strokeWidth = white, 1.5
    top = _BOTTOM + pie.height / 2 + 12 * len(labels) - 16
    for position, (label, value) in enumerate(zip(labels, values, strict=True)):
        pie.slices[position].fillColor = _COLOURS[position]
        text = f"{sheet.fitted(label, _WIDEST_LABEL * 0.8)}: {_figure(value)} ({value / sum(values):.1%})"
        sheet.key(390, top - 24 * position, position, text, 290)
    sheet.drawing.add(pie)
