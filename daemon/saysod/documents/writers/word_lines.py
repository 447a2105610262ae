"""A Word file as lines: its paragraphs, and the rows of its tables. This runs in the child process."""

import io
import re
import zipfile
from copy import deepcopy
from difflib import SequenceMatcher
from typing import BinaryIO

from lxml import etree
from rapidfuzz.distance import Postfix, Prefix

from saysod.documents.parsers.office import XML_PARSER, Element, tag
from saysod.documents.writers.rewording import put_text, runs_of
from saysod.errors import SaysoError

_BODY = "word/document.xml"
# These go unseen in a line's text, and would be lost or doubled with it.
_UNSEEN = ("{*}drawing", "{*}pict", "{*}object", "{*}sectPr", "{*}footnoteReference", "{*}fldChar", "{*}del")


def lines_of(file: BinaryIO) -> list[str]:
    with zipfile.ZipFile(file) as parts:
        return list(map(_text, _lines(_body(parts))))


def rewritten(file: BinaryIO, name: str, lines: list[str]) -> bytes:
    """Each line keeps its formatting, and a new one takes its neighbour's."""
    with zipfile.ZipFile(file) as before, zipfile.ZipFile(result := io.BytesIO(), "w") as after:
        try:
            _rewrite(_lines(root := _body(before)), lines)
        except ValueError as error:
            raise SaysoError(f"In {name}, that would {error}, so it was left as it is.") from error
        body = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)
        for member in before.infolist():
            after.writestr(member, body if member.filename == _BODY else before.read(member))
    return result.getvalue()


def _body(parts: zipfile.ZipFile) -> Element:
    if _BODY not in parts.namelist():
        raise SaysoError("That Word file is laid out in a way that I cannot edit. Save it again in Word first.")
    return etree.fromstring(parts.read(_BODY), XML_PARSER)


def _lines(root: Element) -> list[Element]:
    return [each for each in root.iter("{*}p", "{*}tr") if next(each.iterancestors("{*}p", "{*}tr"), None) is None]


def _paragraphs(line: Element) -> list[Element]:
    return [each for each in line.iter("{*}p") if next(each.iterancestors("{*}p"), None) is None]


def _text(line: Element) -> str:
    """A heading is marked as in Markdown."""
    style = line.find("{*}pPr/{*}pStyle")
    level = re.fullmatch(r"(?i)heading ?(\d)", "".join(map(str, style.attrib.values()))) if style is not None else None
    return (f"{'#' * int(level[1])} " if level else "") + "\t".join(map(_words, _paragraphs(line)))


def _words(paragraph: Element) -> str:
    return "".join((run.text or "") if tag(run) == "t" else "\t" for run in runs_of(paragraph))


def _rewrite(old: list[Element], lines: list[str]) -> None:
    texts = list(map(_text, old))
    if len(texts) == len(lines):
        changes = [("replace", at, at + 1, at, at + 1) for at, text in enumerate(texts) if text != lines[at]]
    else:
        changes = list(SequenceMatcher(None, texts, lines, autojunk=False).get_opcodes())
    for how, start, end, first, last in changes:
        if how == "delete":
            for line in old[start:end]:
                _remove(line)
        elif how == "insert":
            _insert(old, start, lines[first:last])
        elif how == "replace":
            if end - start != last - first:
                raise ValueError("rearrange its paragraphs")
            for line, text in zip(old[start:end], lines[first:last], strict=True):
                _change(line, text)


def _remove(line: Element) -> None:
    if next(line.iter(*_UNSEEN), None) is not None:
        raise ValueError("take out a picture, a field, a footnote or a section break")
    holder = line.getparent()
    assert holder is not None
    holder.remove(line)
    if tag(holder) == "tbl" and holder.find("{*}tr") is None:  # Word cannot open a table with no rows.
        _remove(holder)


def _insert(old: list[Element], at: int, texts: list[str]) -> None:
    beside = old[max(0, at - 1)]
    if tag(beside) != "p":
        raise ValueError("add a line inside a table")
    model = next((each for each in (beside, *old[at : at + 1]) if not _text(each).startswith("#")), beside)
    namespace = str(beside.tag).removesuffix("p")
    for text in reversed(texts) if at else texts:
        paragraph = etree.Element(f"{namespace}p")
        paragraph.extend(deepcopy(own) for own in model.findall("{*}pPr") if own.find("{*}sectPr") is None)
        run = etree.SubElement(paragraph, f"{namespace}r")
        run.extend(map(deepcopy, model.findall("{*}r[1]/{*}rPr")))
        etree.SubElement(run, f"{namespace}t").text = _plain(text)
        (beside.addnext if at else beside.addprevious)(paragraph)


def _change(line: Element, new: str) -> None:
    old, paragraphs = _text(line), _paragraphs(line)
    start = Prefix.similarity(old, new)
    kept = Postfix.similarity(old[start:], new[start:])
    # What is only added takes the look of a letter beside it.
    if start + kept == len(old):
        start, kept = (start - 1, kept) if old[start - 1 : start].strip() else (start, kept - 1)
    offset = len(old) - len("\t".join(map(_words, paragraphs)))
    for paragraph in paragraphs:
        end = offset + len(_words(paragraph))
        if offset <= start < len(old) - kept <= end and "\t" not in old[start : len(old) - kept]:
            put_text(paragraph, [(start - offset, len(old) - kept - offset)], _plain(new[start : len(new) - kept]))
            return
        offset = end + 1
    raise ValueError("cross cells or paragraphs")


def _plain(text: str) -> str:
    if re.search(r"[\0-\x1f]", text):
        raise ValueError("put a control character into a line")
    return text
