"""Formats that are stored as text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from typing import BinaryIO

from saysod.decoding import decode
from saysod.documents.model import Document, Paragraph, Place, Table
from saysod.documents.parsers.formats import Flaw, Format, check_cell_count
from saysod.documents.parsers.html import parse_html
from saysod.documents.parsers.markdown import parse_markdown

# In order of preference, since a comma may also be a decimal mark.
_SEPARATORS = "\t;|,"
_ROWS_SAMPLED = 200
_LINES_PER_PARAGRAPH = 40


def parse(file: BinaryIO, kind: Format) -> Document:
    # A web page declares its own encoding, which may be any.
    match = decode(file.read(), any_encoding=kind is Format.HTML)
    if match is None:
        raise Flaw("is binary data, or text in an encoding that Sayso cannot tell. If it is text, save it as UTF-8.")
    text = str(match).replace("\r\n", "\n").replace("\r", "\n")
    parser = {Format.CSV: _parse_csv, Format.HTML: parse_html, Format.MARKDOWN: parse_markdown}.get(kind, _parse_plain)
    return parser(text)


def _parse_plain(text: str) -> Document:
    return Document(tuple(_paragraphs(text)))


def _paragraphs(text: str) -> Iterator[Paragraph]:
    """Long runs of lines, as in a log, are cut up so that a citation lands near its words."""
    for filled, lines in groupby(enumerate(text.split("\n"), 1), key=lambda line: bool(line[1].strip())):
        while filled and (piece := list(islice(lines, _LINES_PER_PARAGRAPH))):
            yield Paragraph("\n".join(line for _, line in piece), Place(line=piece[0][0]))


def _parse_csv(text: str) -> Document:
    """Cells stay text as written: only a whole column can tell what 1.234 means."""
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    separator = separator_of(text)
    text = re.sub(r"(?i)\Asep=.\n", "", text)
    rows = [[cell.strip() or None for cell in row] for row in _rows(text, separator)]
    for row in rows:
        while row and row[-1] is None:
            row.pop()
    while rows and not rows[-1]:
        rows.pop()
    width = max(map(len, rows), default=0)
    check_cell_count(width * len(rows))
    return Document((Table(tuple((*row, *[None] * (width - len(row))) for row in rows), Place(row=1)),))


def separator_of(text: str) -> str:
    if declared := re.match(r"(?i)sep=(.)\r?\n", text):
        return declared[1]
    return max(_SEPARATORS, key=lambda candidate: _agreeing_rows(text, candidate))


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _agreeing_rows(text: str, separator: str) -> int:
    """How many rows this separator splits to one width. Unlike csv.Sniffer, this copes with titles and ragged rows."""
    widths = Counter(len(row) for row in islice(_rows(text[:200_000], separator), _ROWS_SAMPLED) if len(row) > 1)
    return max(widths.values(), default=0)
