"""Decodes pictures. Never SVG, which can pull in other files."""

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader

LARGEST_BYTES = 32 * 2**20

_FORMATS = {b"png": b"png", b"jpg": b"jpeg", b"jpeg": b"jpeg", b"gif": b"gif", b"webp": b"webp", b"bmp": b"bmp"}
_LARGEST = QSize(2560, 2560)


def is_picture(name: bytes) -> bool:
    return _format(name) is not None


def decode(name: bytes, content: bytes) -> QImage:
    """A null image if the content is not what the name says. Safe off the UI thread."""
    buffer = QBuffer()
    buffer.setData(QByteArray(content))
    reader = QImageReader(buffer, QByteArray(_format(name) or b"png"))
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    if reader.size().boundedTo(_LARGEST) != reader.size():
        reader.setScaledSize(reader.size().scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()


def _format(name: bytes) -> bytes | None:
    return _FORMATS.get(name.rpartition(b".")[2].lower())
