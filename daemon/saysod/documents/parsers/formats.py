"""What a file's name says it is, and the stated limits. The daemon imports this, so it loads no parsing library."""

import mimetypes
import shutil
from enum import StrEnum
from pathlib import PurePath

from saysod.errors import SaysoError

MAX_FILE_MEGABYTES = 200
MAX_TEXT_MEGABYTES = 25
MAX_UNPACKED_MEGABYTES = 500
MAX_CELLS = 5_000_000

NEEDS_PASSWORD = "is protected by a password. Save a copy without the password and try that."


class Flaw(SaysoError):
    """Why a file cannot be read, worded to follow its name: "is empty."."""


class Format(StrEnum):
    PDF = "a PDF"
    WORD = "a Word document"
    EXCEL = "an Excel workbook"
    POWERPOINT = "a PowerPoint presentation"
    PICTURE = "a picture"
    OTHER_OFFICE = "an office document"
    CSV = "a CSV table"
    HTML = "a web page"
    MARKDOWN = "Markdown"
    TEXT = "plain text"
    BINARY = "binary data"


TEXT_FORMATS = frozenset({Format.CSV, Format.HTML, Format.MARKDOWN, Format.TEXT})

_SUFFIXES = {
    Format.PDF: "pdf",
    Format.WORD: "docx docm dotx dotm",
    Format.EXCEL: "xlsx xlsm xltx xltm",
    Format.POWERPOINT: "pptx pptm ppsx ppsm potx potm",
    Format.PICTURE: "png jpg jpeg tif tiff bmp gif webp heic heif",
    Format.OTHER_OFFICE: "doc xls xlsb ppt pps rtf odt ods odp pages numbers epub",
    Format.CSV: "csv tsv tab",
    Format.HTML: "html htm xhtml",
    Format.MARKDOWN: "md markdown",
    Format.TEXT: "svg",
    Format.BINARY: "7z apk appimage bin bz2 class db deb dll dmg exe flac gguf gz iso jar m4a mkv o ogg otf parquet "
    "pyc rar rpm so sqlite tar tgz ttf whl woff woff2 xz zip zst",
}
_BY_SUFFIX = {f".{suffix}": kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
# Python's own table, because the system's calls TypeScript a video.
_MEDIA_TYPES = mimetypes.MimeTypes().types_map[True]


def format_named(name: str) -> Format:
    """Any name that is not known to be something else may be text or code."""
    suffix = PurePath(name).suffix.lower()
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    return Format.BINARY if _MEDIA_TYPES.get(suffix, "").startswith(("audio/", "image/", "video/")) else Format.TEXT


def names_a_table(name: str) -> bool:
    return format_named(name) in (Format.CSV, Format.EXCEL)


def names_a_picture(name: str) -> bool:
    return format_named(name) is Format.PICTURE


def find_tesseract() -> str | None:
    return shutil.which("tesseract")


def check_cell_count(cells: int) -> None:
    if cells > MAX_CELLS:
        raise Flaw(f"is too large to read whole: it has more than {MAX_CELLS:,} cells. Split it into smaller files.")
