"""Names, sizes and times as people read them."""

import re
from datetime import date, datetime

from google.protobuf.timestamp_pb2 import Timestamp

from sayso.escaping import file_name, lines, one_line, prose, short_path
from sayso.words import counted, local_time, size

__all__ = ["counted", "file_name", "lines", "local_time", "one_line", "prose", "short_path", "size"]

BLOCKS = frozenset("▀▄█")
BLOCK_ART = re.compile(r"(?:^[ ▀▄█]{21,}(?:\n|\Z)){10,}", re.MULTILINE)
"""A QR code as the daemon draws it for a terminal."""

_CAPITALS = {"gpu": "GPU", "mcp": "MCP", "pdf": "PDF", "pdfs": "PDFs", "qr": "QR", "url": "URL", "wifi": "Wi-Fi"}


def titled(name: str) -> str:
    """From "qr_code" to "QR code"."""
    words = " ".join(_CAPITALS.get(word, word) for word in name.replace("_", " ").replace("-", " ").split())
    return words[:1].upper() + words[1:]


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def without_block_art(text: str) -> str:
    return BLOCK_ART.sub("", text)


def when(time: Timestamp) -> str:
    moment = datetime.fromtimestamp(time.seconds)
    day = {0: "Today", 1: "Yesterday"}.get((date.today() - moment.date()).days, f"{moment:%-d %b %Y}")
    return f"{day} {moment:%H:%M}"
