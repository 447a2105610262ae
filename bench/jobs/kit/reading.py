"""The text and tables in a file, read without Sayso's own parsers."""

import csv
import io
from pathlib import PurePosixPath
from typing import Any

import docx
import openpyxl
import pptx
import pypdf


def suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def grid(name: str, data: bytes) -> list[list[Any]]:
    """Table rows of a workbook, Word file or delimited text file."""
    if suffix(name) == ".xlsx":
        book = openpyxl.load_workbook(io.BytesIO(data))
        return [list(row) for sheet in book for row in sheet.iter_rows(values_only=True)]
    if suffix(name) == ".docx":
        tables = docx.Document(io.BytesIO(data)).tables
        return [[cell.text for cell in row.cells] for table in tables for row in table.rows]
    lines = text_of(name, data).splitlines() or [""]
    return list(csv.reader(lines, delimiter=max(",;\t", key=lines[0].count)))


def pages(name: str, data: bytes) -> list[str]:
    """Text per PDF page or slide; other formats count as one page."""
    stream, kind = io.BytesIO(data), suffix(name)
    if kind == ".pdf":
        return [page.extract_text() for page in pypdf.PdfReader(stream).pages]
    if kind == ".pptx":
        slides = pptx.Presentation(stream).slides
        return ["\n".join(slide.element.xpath(".//a:t/text()")) for slide in slides]
    if kind == ".docx":
        paragraphs = docx.Document(stream).element.xpath(".//w:p")
        return ["\n".join(p.text for p in paragraphs)]
    if kind == ".xlsx":
        return ["\n".join(" ".join(str(c) for c in row if c is not None) for row in grid(name, data))]
    return [data.decode("utf-8-sig", "replace")]


def text_of(name: str, data: bytes) -> str:
    return "\n".join(pages(name, data))
