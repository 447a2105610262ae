"""PDF files: page text, form fields, comments, and scanned pages through Tesseract."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any, BinaryIO

import pypdfium2
from pypdf import PageObject, PasswordType, PdfReader
from pypdf.generic import BooleanObject, DictionaryObject, NameObject, StreamObject, create_string_object

from saysod.documents.model import Block, Document, Paragraph, Place, Role, block_text
from saysod.documents.parsers import ocr
from saysod.documents.parsers.formats import NEEDS_PASSWORD, Flaw, find_tesseract
from saysod.documents.parsers.layout import Span, arrange
from saysod.documents.parsers.pdf_content import FontCache, PageContent, entry
from saysod.progress import Progress

_MAX_PAGES = 2000
# A scanner's stamp or a page number does not make a scan readable.
_STAMP_LETTERS = 80
_HIDDEN_FLAG = 2
_PUSH_BUTTON_FLAG = 1 << 16
_DEEPEST_FIELD = 20

_RECOGNISED = "Text on {} was recognised from a scanned picture and may hold mistakes."
_NO_TEXT = "No text was found on {}."
_NEEDS_TESSERACT = f"No text could be read from {{}}, which may be scanned. {ocr.INSTALL_ADVICE}"
_PAST_OCR_LIMIT = (
    f"No text was read from {{}}: the limit is {ocr.MAX_PAGES} scanned pages. Split the file to read more."
)
_DAMAGED = "No text could be read from {}, because of damage to the file."


def parse(file: BinaryIO, progress: Progress) -> Document:
    data = file.read()
    _, end_marker, tail = data.rpartition(b"%%EOF")
    if not end_marker or b" obj" in tail:
        raise Flaw("is truncated: its end is missing. Get a fresh copy.")
    reader = PdfReader(file)
    # A file that only restricts printing or editing opens with the empty password.
    if reader.is_encrypted and reader.decrypt("") == PasswordType.NOT_DECRYPTED:
        raise Flaw(NEEDS_PASSWORD)
    if len(reader.pages) > _MAX_PAGES:
        raise Flaw(f"is too large: it has {len(reader.pages):,} pages, and the limit is {_MAX_PAGES:,}. Split it.")
    pages = _Pages(data)
    blocks: list[Block] = []
    for number, page in enumerate(reader.pages, 1):
        progress.report("Reading pages", number - 1, len(reader.pages))
        blocks += pages.read(page, number)
    warnings = [remark.format(_name_pages(numbers)) for remark, numbers in pages.remarks.items()]
    if entry(reader.root_object, "/NeedsRendering") == BooleanObject(True):
        warnings.append("This is an XFA form. Its contents show only in Adobe Reader, and were not read.")
    if not blocks:
        raise Flaw(" ".join(["has no readable text: it is scanned, blank or damaged.", *warnings]))
    return Document(tuple(blocks), tuple(warnings))


class _Pages:
    def __init__(self, data: bytes) -> None:
        self.remarks: dict[str, list[int]] = defaultdict(list)
        self._data = data
        self._fonts: FontCache = {}
        self._scans_read = 0

    def read(self, page: PageObject, number: int) -> list[Block]:
        place = Place(page=number)
        try:
            content = PageContent(page, self._fonts)
        except Exception:
            # One broken page should not cost the others.
            self.remarks[_DAMAGED].append(number)
            return []
        directions = sorted(content.spans.values(), key=lambda spans: -sum(len(span.text) for span in spans))
        blocks = [block for spans in directions for block in arrange(spans, place)]
        letters = sum(len(block_text(block)) for block in blocks)
        is_picture = content.picture_area > 0.5 * abs(page.mediabox.width * page.mediabox.height)
        if not letters or (is_picture and letters < _STAMP_LETTERS) or content.undecoded_letters > letters / 4:
            blocks += self._recognise(number, blocks)
        return blocks + list(dict.fromkeys(_annotations(page, number, content.spans[0])))

    def _recognise(self, number: int, known: list[Block]) -> list[Block]:
        if not find_tesseract() or self._scans_read >= ocr.MAX_PAGES:
            self.remarks[_PAST_OCR_LIMIT if self._scans_read else _NEEDS_TESSERACT].append(number)
            return []
        self._scans_read += 1
        with pypdfium2.PdfDocument(self._data) as drawn:
            page = drawn[number - 1]
            scale = min(300 / 72, math.sqrt(ocr.MAX_PIXELS / math.prod(page.get_size())))
            picture = page.render(scale=scale, grayscale=True).to_pil()
            seen = ocr.recognise(picture, Place(page=number))
        already = "".join("".join(map(block_text, known)).split())
        found = [block for block in seen if "".join(block_text(block).split()) not in already]
        if found or not known:
            self.remarks[_RECOGNISED if found else _NO_TEXT].append(number)
        return found


def _annotations(page: PageObject, number: int, spans: list[Span]) -> Iterator[Block]:
    for annotation in (link.get_object() for link in page.annotations or ()):
        kind, flags = entry(annotation, "/Subtype"), entry(annotation, "/F")
        if kind in ("/Link", "/Popup") or (isinstance(flags, int) and flags & _HIDDEN_FLAG):
            continue
        if kind == "/Widget":
            text, role = _field(annotation, spans), Role.FORM_FIELD
        else:
            text, role = _words(entry(annotation, "/Contents")), Role.TEXT_BOX if kind == "/FreeText" else Role.COMMENT
        if text:
            yield Paragraph(text, Place(page=number, role=role))


def _field(widget: DictionaryObject, spans: list[Span]) -> str:
    value = _inherited(widget, "/V")
    name = _words(_inherited(widget, "/TU")) or _words(_inherited(widget, "/T"))
    if _inherited(widget, "/FT") == "/Btn":
        if (_inherited(widget, "/Ff") or 0) & _PUSH_BUTTON_FLAG:
            return _words(entry(entry(widget, "/MK"), "/CA"))
        state = _words(value)
        return f"{name}: {'not ticked' if state in ('', 'Off') else f'ticked ({state})'}"
    shown = {
        _words(option[0]): _words(option[1])
        for option in _inherited(widget, "/Opt") or ()
        if isinstance(option, list) and len(option) == 2
    }
    answer = ", ".join(shown.get(text, text) for text in map(_words, value if isinstance(value, list) else [value]))
    return f"{_printed_label(widget, spans) or name}: {answer}" if answer else ""


def _printed_label(widget: DictionaryObject, spans: list[Span]) -> str:
    """The words just left of a field, whose own name is often only a code."""
    x1, y1, x2, y2 = map(float, entry(widget, "/Rect") or (0, 0, 0, 0))
    beside = [span for span in spans if min(y1, y2) - 2 <= -span.y <= max(y1, y2) and span.right <= min(x1, x2) + 2]
    blocks = arrange(beside, Place())
    return block_text(blocks[0]).split("\n")[0].split("  ")[-1].strip(" .:_") if blocks else ""


def _inherited(field: Any, key: str) -> Any:
    for _ in range(_DEEPEST_FIELD):
        if (value := entry(field, key)) is not None:
            return value
        field = entry(field, "/Parent")
    return None


def _words(value: Any) -> str:
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if not isinstance(value, str):
        return ""
    return "\n".join(str(value[1:] if isinstance(value, NameObject) else value).splitlines()).strip()


def _name_pages(numbers: list[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    listed = ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 3 else ", ".join(map(str, run)) for run in runs)
    return f"page {listed}" if len(numbers) == 1 else f"pages {listed}"
