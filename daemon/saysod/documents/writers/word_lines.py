"""A Word file as lines: its paragraphs, and the rows of its tables. This runs in the child process."""

import io
import re
import zipfile
from copy import deepcopy
from difflib import SequenceMatcher
from typing import BinaryIO

from lxml import etree

from saysod.documents.parsers.office import XML_PARSER, Element, tag
from saysod.documents.writers.rewording import KEEPS_SPACES, put_text, runs_of
from saysod.errors import SaysoError
from saysod.selection.sections import HEADING_MARK

_BODY = "word/document.xml"
# These go unseen in a line's text, and would be lost or doubled with it.
_UNSEEN = ("{*}drawing", "{*}pict", "{*}object", "{*}sectPr", "{*}footnoteReference", "{*}fldChar", "{*}del", "{*}br")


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
    style = line.find("{*}pPr/{*}pStyle")
    level = re.fullmatch(r"(?i)heading ?(\d)", "".join(map(str, style.attrib.values()))) if style is not None else None
    return (HEADING_MARK * int(level[1]) if level else "") + "\t".join(map(_words, _paragraphs(line)))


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
        raise ValueError("take out a picture, a field, a footnote or a break")
    holder = line.getparent()
    assert holder is not None
    holder.remove(line)
    if tag(holder) == "tbl" and holder.find("{*}tr") is None:  # Word cannot open a table with no rows.
        _remove(holder)


def _insert(old: list[Element], at: int, texts: list[str]) -> None:
    beside = old[max(0, at - 1)]
    if tag(beside) != "p":
        raise ValueError("add a line inside a table")
    model = next((each for each in (beside, *old[at : at + 1]) if not _text(each).startswith(HEADING_MARK)), beside)
    namespace = str(beside.tag).removesuffix("p")
    for text in reversed(texts) if at else texts:
        paragraph = etree.Element(f"{namespace}p")
        paragraph.extend(deepcopy(own) for own in model.findall("{*}pPr") if own.find("{*}sectPr") is None)
        run = etree.SubElement(paragraph, f"{namespace}r")
        run.extend(map(deepcopy, model.findall("{*}r[1]/{*}rPr")))
        etree.SubElement(run, f"{namespace}t", {KEEPS_SPACES: "preserve"}).text = _plain(text)
        (beside.addnext if at else beside.addprevious)(paragraph)


def _change(line: Element, new: str) -> None:
    """Word by word, so that what stands between two changes keeps its look."""
    old, words = (re.findall(r"\w+|\W", own.lstrip(HEADING_MARK)) for own in (_text(line), new))
    for how, start, end, first, last in reversed(SequenceMatcher(None, old, words, autojunk=False).get_opcodes()):
        if how == "insert":  # It takes the look of a word beside it.
            follows = bool(start) and old[start - 1] != "\t"
            start, first, end, last = (
                (start - 1, first - 1, end, last) if follows else (start, first, end + 1, last + 1)
            )
        if how != "equal":
            _put(line, len("".join(old[:start])), "".join(old[start:end]), "".join(words[first:last]))


def _put(line: Element, start: int, old: str, new: str) -> None:
    for paragraph in _paragraphs(line):
        if old and "\t" not in old and 0 <= start < len(_words(paragraph)):
            put_text(paragraph, [(start, start + len(old))], _plain(new))
            return
        start -= len(_words(paragraph)) + 1
    raise ValueError("cross cells or paragraphs, or fill an empty cell")


def _plain(text: str) -> str:
    if re.search(r"[\0-\x1f]", text):
        raise ValueError("put a control character into a line")
    return text
