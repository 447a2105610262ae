"""Reading capture dates. This runs in the child process."""

import re
from datetime import datetime
from typing import BinaryIO

from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # No pixel is decoded here, and a panorama has a date too.


def capture_dates(files: list[BinaryIO]) -> list[datetime | None]:
    return [_capture_date(file) for file in files]


def _capture_date(file: BinaryIO) -> datetime | None:
    try:
        with Image.open(file, formats=("JPEG", "HEIF", "TIFF", "WEBP", "PNG")) as photo:
            # Asking a PNG for metadata that is not in its header would decode all of it.
            if photo.format == "PNG" and "exif" not in photo.info:
                return None
            tags = {**(exif := photo.getexif()), **exif.get_ifd(ExifTags.IFD.Exif)}
        spelt = tags.get(ExifTags.Base.DateTimeOriginal) or tags.get(ExifTags.Base.DateTimeDigitized) or ""
        year, month, day, hour, minute, second = map(int, [*re.findall(r"\d+", str(spelt)), 0, 0, 0][:6])
        return datetime(year, month, day, hour, minute, second)
    except (OSError, ValueError, SyntaxError, EOFError):
        return None
