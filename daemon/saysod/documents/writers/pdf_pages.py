"""Whole pages: joining PDFs, taking them apart, turning them, and making them from pictures."""

import io
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePath
from typing import BinaryIO

import pypdfium2
from PIL import Image, ImageOps, ImageSequence
from pypdf import PasswordType, PdfReader, PdfWriter
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from saysod.documents.model import UnreadableDocument
from saysod.documents.parsers.formats import NEEDS_PASSWORD
from saysod.documents.writers.pictures import on_white, opened
from saysod.errors import SaysoError
from saysod.progress import Progress
from saysod.wording import counted

MOST_PAGES = 5000

Spans = Sequence[tuple[int | None, int | None]]
"""Each is a first and a last page. None is the end of the file."""

_PHOTO_FORMATS = ("JPEG", "MPO", "HEIF", "WEBP")
_PICTURE_MARGIN = 20

logging.getLogger("pypdf").setLevel(logging.CRITICAL)
rl_config.useA85 = 0  # It makes pictures a quarter larger.


def merge(sources: Sequence[tuple[str, BinaryIO]]) -> tuple[bytes, int]:
    """With a bookmark for each source. Also returns the count of pages."""
    writer = PdfWriter()
    for number, (name, file) in enumerate(sources, 1):
        with _opened(name, file) as reader:
            # Fields of the same name in two forms would show the same value.
            reader.add_form_topname(f"part{number}")
            writer.append(reader, PurePath(name).stem)
            for attached, versions in reader.attachments.items():
                writer.add_attachment(attached, versions[-1])
        if len(writer.pages) > MOST_PAGES:
            raise SaysoError(f"Together they have more than the limit of {MOST_PAGES:,} pages. Merge fewer files.")
    return _checked(writer), len(writer.pages)


def extract(name: str, file: BinaryIO, spans: Spans, omitted: Spans) -> bytes:
    with _opened(name, file) as reader:
        count, writer = len(reader.pages), PdfWriter()
        unwanted = set(_indexes(name, count, omitted))
        if not (kept := [index for index in _indexes(name, count, spans) if index not in unwanted]):
            raise SaysoError(f"No page of {name} would be left.")
        writer.append(reader, pages=kept, import_outline=False)
        return _checked(writer)


def turned(name: str, file: BinaryIO, spans: Spans, clockwise: int) -> bytes:
    with _opened(name, file) as reader:
        if reader.is_encrypted or any(field.get("/FT") == "/Sig" for field in (reader.get_fields() or {}).values()):
            raise SaysoError(f"{name} is signed or protected, which turning its pages would undo.")
        writer = PdfWriter(clone_from=reader)
        writer.pdf_header = reader.pdf_header
        for index in _indexes(name, len(reader.pages), spans):
            writer.pages[index].rotate(clockwise)
        return _checked(writer)


def burst(name: str, file: BinaryIO, progress: Progress) -> list[bytes]:
    pages = []
    with _opened(name, file) as reader:
        if len(reader.pages) == 1:
            raise SaysoError(f"{name} has only one page, so there is nothing to split.")
        for index in range(len(reader.pages)):
            progress.report("Splitting", index, len(reader.pages))
            writer = PdfWriter()
            writer.append(reader, pages=[index], import_outline=False)
            pages.append(_checked(writer))
    return pages


def from_picture(name: str, file: BinaryIO) -> bytes:
    """Upright and centred on A4. A TIFF may hold several pages."""
    target = io.BytesIO()
    canvas = Canvas(target)
    canvas.setTitle(PurePath(name).stem)
    with opened(name, file) as picture:
        for frame in ImageSequence.Iterator(picture) if picture.format == "TIFF" else [picture]:
            _draw(canvas, on_white(ImageOps.exif_transpose(frame)), picture.format in _PHOTO_FORMATS)
    canvas.save()
    return target.getvalue()


def _indexes(name: str, count: int, spans: Spans) -> list[int]:
    if (furthest := max((last or first or count for first, last in spans), default=0)) > count:
        raise SaysoError(f"{name} has {counted(count, 'page')}, so there is no page {furthest}.")
    return list(dict.fromkeys(index for first, last in spans for index in range((first or count) - 1, last or count)))


def _draw(canvas: Canvas, picture: Image.Image, is_photo: bool) -> None:
    width, height = A4[::-1] if picture.width > picture.height else A4
    # Encoded anew, so that a photo's place and date stay behind.
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG" if is_photo else "BMP", quality=90)
    encoded.seek(0)
    canvas.setPageSize((width, height))
    box = _PICTURE_MARGIN, _PICTURE_MARGIN, width - 2 * _PICTURE_MARGIN, height - 2 * _PICTURE_MARGIN
    canvas.drawImage(ImageReader(encoded), *box, preserveAspectRatio=True)
    canvas.showPage()


@contextmanager
def _opened(name: str, file: BinaryIO) -> Iterator[PdfReader]:
    data = file.read()
    if b"%PDF-" not in data[:1024]:
        raise UnreadableDocument(f"{name} is {'not a PDF' if data else 'empty'}, so it has no pages to take.")
    _, end_marker, tail = data.rpartition(b"%%EOF")
    if not end_marker or b" obj" in tail:
        raise UnreadableDocument(f"{name} is truncated: its end is missing. Get a fresh copy.")
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and reader.decrypt("") == PasswordType.NOT_DECRYPTED:
            raise UnreadableDocument(f"{name} {NEEDS_PASSWORD}")
        if not 0 < len(reader.pages) <= MOST_PAGES:
            raise SaysoError(f"{name} has {len(reader.pages):,} pages, and Sayso takes from 1 to {MOST_PAGES:,}.")
        yield reader
    except SaysoError:
        raise
    except Exception as error:
        # pypdf answers a broken file with every kind of exception.
        raise UnreadableDocument(f"{name} is damaged ({str(error)[:160]}). Get a fresh copy.") from error


def _checked(writer: PdfWriter) -> bytes:
    """Pages may be scans with no text to read back, so a second PDF library opens the result and counts them."""
    target = io.BytesIO()
    writer.write(target)
    with pypdfium2.PdfDocument(target.getvalue()) as written:
        if len(written) != len(writer.pages):
            raise SaysoError("The new PDF lacked pages when it was opened again, so it was not saved.")
    return target.getvalue()
