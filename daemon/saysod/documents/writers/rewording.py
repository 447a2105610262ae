"""Replacing and adding words in an office file, and keeping its formatting. This runs in the child process."""

import io
import re
import zipfile
from itertools import accumulate
from typing import BinaryIO

import docx
from lxml import etree

from saysod.documents.parsers.office import XML_PARSER, Element, tag
from saysod.errors import SaysoError

_WORDED_PARTS = re.compile(
    r"(word/(document|header|footer|footnotes|endnotes)|ppt/\w+/(slide|notesSlide)|xl/(sharedStrings|\w+/sheet))\d*\.xml"
)
_PARAGRAPHS = ("{*}p", "{*}si", "{*}is")
KEEPS_SPACES = "{http://www.w3.org/XML/1998/namespace}space"


def reworded(file: BinaryIO, pattern: re.Pattern[str], new: str) -> bytes | None:
    """None if no paragraph holds the pattern."""
    result, count = io.BytesIO(), 0
    with zipfile.ZipFile(file) as before, zipfile.ZipFile(result, "w") as after:
        for member in before.infolist():
            content = before.read(member)
            if member.filename.startswith("xl/tables/table"):
                columns = etree.fromstring(content, XML_PARSER).iter("{*}tableColumn")
                if any(pattern.search(column.get("name", "")) for column in columns):
                    raise SaysoError("That would rename a column of an Excel table, which only Excel can do safely.")
            if _WORDED_PARTS.fullmatch(member.filename):
                root = etree.fromstring(content, XML_PARSER)
                if found := sum(_replace_in(paragraph, pattern, new) for paragraph in root.iter(*_PARAGRAPHS)):
                    content = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)
                    count += found
            after.writestr(member, content)
    return result.getvalue() if count else None


def with_paragraphs(file: BinaryIO, texts: list[str], at_start: bool) -> bytes:
    try:
        document = docx.Document(file)
    except ValueError as error:
        raise SaysoError("I cannot add to a template or a document with macros. Save it as .docx first.") from error
    for position, text in enumerate(texts):
        paragraph = document.add_paragraph(text)
        if at_start:
            document.element.body.insert(position, paragraph._p)
    document.save(result := io.BytesIO())
    return result.getvalue()


def runs_of(paragraph: Element) -> list[Element]:
    # A tab with a position only defines a tab stop.
    pieces = (each for each in paragraph.iter("{*}t", "{*}tab", "{*}br") if "pos" not in str(each.attrib))
    return [piece for piece in pieces if next(piece.iterancestors(*_PARAGRAPHS)) is paragraph]


def put_text(paragraph: Element, spans: list[tuple[int, int]], new: str) -> None:
    """Word cuts a phrase into runs wherever it was edited. The new words take the look of the first."""
    runs = runs_of(paragraph)
    starts = list(accumulate((len(_text_of(run)) for run in runs), initial=0))
    for first, last in reversed(spans):
        for run, start, end in zip(runs, starts, starts[1:], strict=False):
            if start < last and first < end:
                text, kept = run.text or "", max(0, first - start)
                run.text = text[:kept] + new * (start <= first) + text[last - start :]
                if "drawingml" not in str(run.tag):
                    run.set(KEEPS_SPACES, "preserve")


def _replace_in(paragraph: Element, pattern: re.Pattern[str], new: str) -> int:
    spans = [found.span() for found in pattern.finditer("".join(map(_text_of, runs_of(paragraph))))]
    put_text(paragraph, spans, new)
    return len(spans)


def _text_of(run: Element) -> str:
    return (run.text or "") if tag(run) == "t" else "\0"
