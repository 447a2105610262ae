"""Tests on the content of one file."""

import io
import re
from collections.abc import Callable

import zxingcpp
from PIL import Image

from bench.jobs.kit.builders import Rows
from bench.jobs.kit.outcome import need
from bench.jobs.kit.prose import fold, has_number, mentions, pattern
from bench.jobs.kit.reading import grid, pages, suffix, text_of

FileTest = Callable[[str, bytes], None]


def has(*facts: str | float) -> FileTest:
    def test(name: str, data: bytes) -> None:
        text = text_of(name, data)
        for fact in facts:
            need(mentions(text, fact) if isinstance(fact, str) else has_number(text, fact), f"lacks {fact!r}")

    return test


def lacks(*phrases: str) -> FileTest:
    def test(name: str, data: bytes) -> None:
        text = text_of(name, data)
        for phrase in phrases:
            need(not mentions(text, phrase), f"should not hold {phrase!r}")

    return test


def in_order(*phrases: str) -> FileTest:
    def test(name: str, data: bytes) -> None:
        has(*phrases)(name, data)
        text = fold(text_of(name, data))
        starts = [hit.start() for p in phrases if (hit := pattern(p).search(text))]
        need(starts == sorted(starts), "is in the wrong order")

    return test


def words(least: int, most: int) -> FileTest:
    def test(name: str, data: bytes) -> None:
        count = len(text_of(name, data).split())
        need(least <= count <= most, f"has {count} words, expected {least} to {most}")

    return test


def page_count(least: int, most: int) -> FileTest:
    def test(name: str, data: bytes) -> None:
        count = len(pages(name, data))
        need(least <= count <= most, f"has {count} pages or slides, expected {least} to {most}")

    return test


def same_bytes(content: bytes) -> FileTest:
    return lambda _, data: need(data == content, "has the wrong content")


def table(rows: Rows, spare: int = 3) -> FileTest:
    """These rows in separate cells, plus few others; workbook numbers must be real numbers."""

    def matches(name: str, cell: object, want: object) -> bool:
        if not isinstance(want, int | float):
            return fold(str(cell)).strip() == fold(str(want))
        if suffix(name) == ".xlsx":
            return isinstance(cell, int | float) and abs(cell - want) < 0.006
        return has_number(str(cell), want)

    def test(name: str, data: bytes) -> None:
        found = [row for row in grid(name, data) if any(row)]
        for row in rows:
            hit = any(all(any(matches(name, c, want) for c in cells) for want in row) for cells in found)
            need(hit, f"lacks the row {list(row)}")
        need(len(found) <= len(rows) + spare, f"has {len(found)} rows, expected about {len(rows)}")

    return test


def _scan(data: bytes) -> str:
    picture = Image.open(io.BytesIO(data)).convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    codes = zxingcpp.read_barcodes(flat.convert("L"))
    need(codes, "holds no readable QR code")
    return str(codes[0].text)


def link_qr(url: str) -> FileTest:
    return lambda _, data: need(_scan(data).rstrip("/") == url, "encodes another link")


def wifi_qr(network: str, password: str) -> FileTest:
    def test(_: str, data: bytes) -> None:
        text = _scan(data)
        raw = re.findall(r"([A-Z]):((?:\\.|[^;\\])*);", text[5:])
        fields = {key: re.sub(r"\\(.)", r"\1", value) for key, value in raw}
        secured = text.startswith("WIFI:") and fields.get("T", "").upper().startswith(("WPA", "SAE"))
        need(secured and (fields.get("S"), fields.get("P")) == (network, password), f"would not join: {text}")

    return test
