"""Pictures in another format, size or direction. This runs in the child process."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from saysod.documents.model import UnreadableDocument
from saysod.errors import SaysoError

_READABLE = ("JPEG", "PNG", "TIFF", "BMP", "GIF", "WEBP", "HEIF")
_OPAQUE = ("JPEG", "BMP")
_QUALITY = 92

register_heif_opener()


@contextmanager
def opened(name: str, file: BinaryIO) -> Iterator[Image.Image]:
    try:
        with Image.open(file, formats=_READABLE) as picture:
            yield picture
    except UnidentifiedImageError as error:
        raise UnreadableDocument(f"{name} is damaged, or is not a picture as its name says.") from error
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise UnreadableDocument(f"{name} is damaged or too large ({error}).") from error


def on_white(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):
        picture = picture.point(lambda level: level / 256)
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return picture.convert("RGB")


def converted(name: str, file: BinaryIO, extension: str) -> bytes:
    with _upright(name, file) as picture:
        return _encoded(picture, extension)


def shrunk(name: str, file: BinaryIO, extension: str, width: int, height: int, percent: int) -> bytes:
    """It keeps its proportions. A bound of 0 is none."""
    with _upright(name, file) as picture:
        scale = min(
            bound / own for bound, own in ((width, picture.width), (height, picture.height), (percent, 100)) if bound
        )
        if scale >= 1:
            raise SaysoError(f"{name} is only {picture.width} by {picture.height} pixels, and is not enlarged.")
        if picture.mode in ("P", "1"):  # Pillow would not smooth these.
            picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
        size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
        return _encoded(picture.resize(size, Image.Resampling.LANCZOS), extension)


def turned(name: str, file: BinaryIO, extension: str, clockwise: int) -> bytes:
    with _upright(name, file) as picture:
        return _encoded(picture.rotate(-clockwise, expand=True), extension)


@contextmanager
def _upright(name: str, file: BinaryIO) -> Iterator[Image.Image]:
    with opened(name, file) as picture:
        # A phone's photo may hold a preview or a depth map as further frames.
        if picture.format not in ("MPO", "HEIF") and getattr(picture, "is_animated", False):
            raise SaysoError(f"{name} has several frames or pages, and only one would be kept.")
        yield ImageOps.exif_transpose(picture)


def _encoded(picture: Image.Image, extension: str) -> bytes:
    """With its capture date and its colours."""
    kind = Image.registered_extensions()[f".{extension}"]
    kept = {key: picture.info[key] for key in ("exif", "icc_profile", "dpi") if picture.info.get(key)}
    if picture.mode == "CMYK" or (kind in _OPAQUE and picture.mode not in ("RGB", "L")):
        if picture.mode not in ("RGBA", "P"):
            kept.pop("icc_profile", None)  # It is not one for RGB.
        picture = on_white(picture)
    picture.save(target := io.BytesIO(), kind, **kept, **({} if kind == "TIFF" else {"quality": _QUALITY}))
    return target.getvalue()
