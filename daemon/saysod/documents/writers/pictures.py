"""Pictures in another format, size or direction. This runs in the child process."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, BinaryIO

import numpy as np
from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin, UnidentifiedImageError
from pillow_heif import register_heif_opener

from saysod.documents.model import UnreadableDocument
from saysod.errors import SaysoError

_READABLE = ("JPEG", "PNG", "TIFF", "BMP", "GIF", "WEBP", "HEIF")
_OPAQUE = ("JPEG", "BMP")
_QUALITY = 92
_METADATA = ("exif", "icc_profile", "dpi", "xmp", "comment")

Made = tuple[bytes, list[str]]
"""The new file, and what the old one had that it lacks."""

register_heif_opener()


@dataclass(frozen=True)
class _Original:
    upright: Image.Image
    kind: str
    own_options: dict[str, Any]
    """For saving in the same format again."""
    extras: list[str]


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
    picture = _in_8_bits(picture)
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return picture.convert("RGB")


def converted(name: str, file: BinaryIO, extension: str) -> Made:
    original = _read(name, file)
    return _encoded(original.upright, _kind_for(extension), original)


def shrunk(name: str, file: BinaryIO, extension: str, width: int, height: int, percent: int) -> Made | None:
    """None if it is that small already. It keeps its proportions, and a bound of 0 is none."""
    picture = (original := _read(name, file)).upright
    bounds = (width, picture.width), (height, picture.height), (percent, 100)
    if (scale := min(bound / own for bound, own in bounds if bound)) >= 1:
        return None
    if picture.mode in ("P", "1"):  # Pillow would not smooth these.
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return _encoded(picture.resize(size, Image.Resampling.LANCZOS), _kind_for(extension), original)


def turned(name: str, file: BinaryIO, clockwise: int) -> Made:
    original = _read(name, file)
    picture = original.upright.rotate(-clockwise, expand=True)
    if clockwise % 180 and "dpi" in picture.info:
        picture.info["dpi"] = picture.info["dpi"][::-1]
    return _encoded(picture, original.kind, original)


def _kind_for(extension: str) -> str:
    return Image.registered_extensions()[f".{extension}"]


def _read(name: str, file: BinaryIO) -> _Original:
    content = file.read()
    with opened(name, io.BytesIO(content)) as picture:
        # The further frames of a phone's JPEG are a preview, or a map of depth or brightness.
        if picture.format != "MPO" and getattr(picture, "is_animated", False):
            raise SaysoError(f"{name} has several frames or pages, and only one would be kept.")
        kind = "JPEG" if picture.format == "MPO" else str(picture.format)
        has_deep_colour = picture.mode.startswith("RGB") and ";16" in str(getattr(picture, "tile", ""))
        extras = {
            "second, embedded picture": picture.format == "MPO",
            "video": kind == "JPEG" and (b"ftypmp4" in content or b"ftypisom" in content),
            "finer shades of colour": has_deep_colour or picture.info.get("bit_depth", 8) > 8,
        }
        options = _own_options(picture, content)
        return _Original(ImageOps.exif_transpose(picture), kind, options, [what for what in extras if extras[what]])


def _own_options(picture: Image.Image, content: bytes) -> dict[str, Any]:
    if isinstance(picture, JpegImagePlugin.JpegImageFile):
        return {"qtables": picture.quantization, "subsampling": JpegImagePlugin.get_sampling(picture), "quality": -1}
    if isinstance(picture, PngImagePlugin.PngImageFile):
        texts = PngImagePlugin.PngInfo()
        for key, text in picture.text.items():
            if not key.startswith(("XML:", "Raw profile")):  # These may hold the old orientation.
                texts.add_text(key, text)
        return {"pnginfo": texts}
    return {"lossless": b"VP8 " not in content} if picture.format == "WEBP" else {}


def _in_8_bits(picture: Image.Image) -> Image.Image:
    """Pillow would cut deeper greys off at 255."""
    if not picture.mode.startswith(("I", "F")):
        return picture
    levels = np.nan_to_num(np.asarray(picture, np.float32)).clip(0)
    white = 65535 if picture.mode.startswith("I;16") else max(1, levels.max())
    return Image.fromarray((levels * (255 / white)).round().astype(np.uint8))


def _encoded(picture: Image.Image, kind: str, original: _Original) -> Made:
    options = {key: picture.info[key] for key in _METADATA if picture.info.get(key)}
    options |= {} if kind == "TIFF" else {"quality": _QUALITY}
    if kind == original.kind:
        options |= original.own_options
    elif picture.mode == "CMYK" or (kind in _OPAQUE and picture.mode not in ("RGB", "L")):
        if picture.mode not in ("RGBA", "P"):
            options.pop("icc_profile", None)  # It is not one for RGB.
        picture = on_white(picture)
    elif not (kind == "PNG" and picture.mode.startswith("I;16")):
        picture = _in_8_bits(picture)
    if kind == "TIFF" and picture.mode != original.upright.mode:
        options["compression"] = "tiff_lzw"  # A fax's own is for black and white alone.
    picture.save(target := io.BytesIO(), kind, **options)
    return target.getvalue(), original.extras
