"""Finds out what a file really is and hands it to that format's parser."""

import importlib
import logging
import warnings
import zipfile
from typing import BinaryIO

from saysod.documents.model import Block, Document, Table
from saysod.documents.parsers.formats import MAX_UNPACKED_MEGABYTES, NEEDS_PASSWORD, TEXT_FORMATS, Flaw, Format
from saysod.progress import Progress

# Loaded on demand, so that reading a text file does not wait for the PDF and Excel libraries.
_BINARY_PARSERS = {
    Format.PDF: "pdf",
    Format.WORD: "word",
    Format.EXCEL: "excel",
    Format.POWERPOINT: "powerpoint",
    Format.PICTURE: "ocr",
}
_MAIN_FOLDERS = {"word/": Format.WORD, "xl/": Format.EXCEL, "ppt/": Format.POWERPOINT}
_PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
_SAVE_AS = "Open it in an office program and save it as .docx, .xlsx, .pptx or PDF."
_BOMB_RATIO = 200
_BOMB_FROM_BYTES = 50 * 2**20


def parse(file: BinaryIO, named: Format, progress: Progress) -> Document:
    """Raises Flaw, and never returns a document with no words."""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        with warnings.catch_warnings(action="ignore"):
            actual = _identify(file, named)
            file.seek(0)
            document = _parse_as(actual, file, progress)
    except Flaw:
        raise
    except Exception as error:
        # The libraries answer a broken file with every kind of exception.
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:160]
        raise Flaw(f"is damaged ({cause}). Get a fresh copy, or open it and save it again.") from error
    blocks = tuple(filter(_has_words, document.blocks))
    if not blocks:
        raise Flaw("holds no text. If it is made of scanned pictures, save it as a PDF and try that.")
    mislabelled = () if actual is named else (f"Despite its name, this file is {actual}.",)
    return Document(blocks, (*mislabelled, *document.warnings))


def _has_words(block: Block) -> bool:
    return any(block.lines()) if isinstance(block, Table) else bool(block.text.strip())


def _parse_as(actual: Format, file: BinaryIO, progress: Progress) -> Document:
    module = importlib.import_module(f"{__package__}.{_BINARY_PARSERS.get(actual, 'text')}")
    document: Document = module.parse(file, actual) if actual in TEXT_FORMATS else module.parse(file, progress)
    return document


def _identify(file: BinaryIO, named: Format) -> Format:
    file.seek(0)
    head = file.read(1024)
    # A PDF may have junk before its signature, but a text file may also talk about that signature.
    if head.startswith(b"%PDF-") or (named is Format.PDF and b"%PDF-" in head and not head.startswith(b"PK")):
        return Format.PDF
    if head.startswith(b"PK\x03\x04"):
        return _identify_archive(file)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        if "EncryptedPackage".encode("utf-16-le") in head + file.read():
            raise Flaw(NEEDS_PASSWORD)
        raise Flaw(f"is in an old binary Office format, which Sayso cannot read. {_SAVE_AS}")
    if head.startswith(b"{\\rtf"):
        raise Flaw(f"is in Rich Text Format, which Sayso cannot read. {_SAVE_AS}")
    if head.startswith(_PICTURE_STARTS) or (named is Format.PICTURE and b"\0" in head):
        return Format.PICTURE
    if named in TEXT_FORMATS:
        return named
    if b"\0" in head and not head.startswith((b"\xff\xfe", b"\xfe\xff")):
        if named is Format.BINARY:
            raise Flaw("is not a document or a text file, so it has no text to read.")
        raise Flaw(f"is damaged, or is not {named} as its name says. Get a fresh copy.")
    is_page = any(tag in head.lower() for tag in (b"<html", b"<!doctype html", b"<table"))
    if named is Format.OTHER_OFFICE:
        # Banks and shops often export a web page or a text table under the name .xls or .doc.
        return Format.HTML if is_page else Format.CSV
    raise Flaw(
        f"is not {named} as its name says, but {Format.HTML if is_page else Format.TEXT}. "
        f"Get a fresh copy, or rename it to end in {'.html' if is_page else '.txt'}."
    )


def _identify_archive(file: BinaryIO) -> Format:
    try:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
    except zipfile.BadZipFile as error:
        raise Flaw("is truncated or damaged: its end is missing. Get a fresh copy.") from error
    if any(member.flag_bits & 1 for member in members):
        raise Flaw(NEEDS_PASSWORD)
    unpacked = sum(member.file_size for member in members)
    packed = sum(member.compress_size for member in members)
    if unpacked > MAX_UNPACKED_MEGABYTES * 2**20 or unpacked > max(_BOMB_FROM_BYTES, packed * _BOMB_RATIO):
        raise Flaw(
            f"is too large once unpacked ({unpacked // 2**20:,} MB), and may be a zip bomb. "
            "If you trust it, split it into smaller files."
        )
    names = {member.filename for member in members}
    for folder, kind in _MAIN_FOLDERS.items():
        if any(name.startswith(folder) for name in names) and "xl/workbook.bin" not in names:
            return kind
    if names & {"mimetype", "xl/workbook.bin", "Index/Document.iwa"}:
        raise Flaw(f"is in an OpenDocument, EPUB, Apple or binary Excel format, which Sayso cannot read. {_SAVE_AS}")
    raise Flaw("is a ZIP archive, not a document. Unpack it and name the files inside.")
