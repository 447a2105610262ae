"""A small table as text that reads well in a terminal, and is Markdown too."""

from collections.abc import Sequence

from saysod.documents.model import CellValue, cell_text

_WIDEST_PADDING = 40


def spelt(value: CellValue) -> str:
    if isinstance(value, float):
        return f"{value:,.2f}".removesuffix(".00") if abs(value) >= 1 else f"{value:.3g}"
    return f"{value:,}" if type(value) is int else " ".join(cell_text(value).split()) or "-"


def tabulated(header: Sequence[str], rows: Sequence[Sequence[CellValue]]) -> str:
    cells = [[spelt(value).replace("|", "\\|") for value in row] for row in (header, *rows)]
    widths = [min(max(map(len, column)), _WIDEST_PADDING) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)
