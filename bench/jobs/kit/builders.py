"""Builds the files that jobs start from, and the data in them."""

import csv
import io
import random
import zipfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from html import escape
from pathlib import Path, PurePosixPath
from typing import Any

import docx
import openpyxl
import pptx
import segno
from PIL import ExifTags, Image
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate, Table

from bench.jobs.kit.reading import suffix

PAGE_BREAK = "\f"
Content = bytes | str | Path | None  # literal, UTF-8 text, a file to copy, or a stub
Files = Mapping[str, Content]
Rows = Sequence[Sequence[Any]]


def saved(save: Callable[[io.BytesIO], object]) -> bytes:
    buffer = io.BytesIO()
    save(buffer)
    return buffer.getvalue()


def pdf(title: str, *blocks: str | Rows) -> bytes:
    """A PDF of paragraphs, tables and PAGE_BREAKs."""
    styles = getSampleStyleSheet()
    story: list[Any] = [Paragraph(escape(title), styles["Title"])]
    for block in blocks:
        if block == PAGE_BREAK:
            story.append(PageBreak())
        elif isinstance(block, str):
            story.append(Paragraph(escape(block), styles["BodyText"]))
        else:
            story.append(Table([[str(cell) for cell in row] for row in block]))
    return saved(lambda out: SimpleDocTemplate(out, invariant=True).build(story))


def word(title: str, *blocks: str | Rows) -> bytes:
    """A Word file; `**` toggles bold, which splits a paragraph into runs."""
    document = docx.Document()
    document.add_heading(title, 1)
    for block in blocks:
        if isinstance(block, str):
            paragraph = document.add_paragraph()
            for index, run in enumerate(block.split("**")):
                paragraph.add_run(run).bold = bool(index % 2)
        else:
            table = document.add_table(0, len(block[0]))
            for row in block:
                for cell, value in zip(table.add_row().cells, row, strict=True):
                    cell.text = str(value)
    return saved(document.save)


def excel(sheets: Mapping[str, Rows]) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(list(row))
    return saved(book.save)


def deck(slides: Mapping[str, str]) -> bytes:
    show = pptx.Presentation()
    for title, body in slides.items():
        slide = show.slides.add_slide(show.slide_layouts[1])
        slide.shapes.title.text = title
        slide.placeholders[1].text = body
    return saved(show.save)


def delimited(rows: Rows, delimiter: str = ",", encoding: str = "utf-8") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def noise(seed: str, size: int) -> bytes:
    return random.Random(seed).randbytes(size)


def photo(seed: str, taken: str | None = None, kind: str = "JPEG") -> bytes:
    """A small unique picture; `taken` is "YYYY-MM-DD" or "YYYY-MM-DD HH:MM:SS"."""
    image = Image.frombytes("RGB", (8, 6), noise(seed, 144)).resize((64, 48))
    exif = Image.Exif()
    if taken:
        stamp = (taken if " " in taken else f"{taken} 14:30:05").replace("-", ":")
        exif[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: stamp}
    return saved(lambda out: image.save(out, kind, exif=exif))


def archive(files: Files) -> bytes:
    def write(out: io.BytesIO) -> None:
        with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as bundle:
            for name, content in files.items():
                bundle.writestr(name, render(name, content))

    return saved(write)


def qr_png(payload: str) -> bytes:
    return saved(lambda out: segno.make_qr(payload).save(out, kind="png", scale=6))


def invoice(ref: str, seller: str, total: float, due: str, note: str = "") -> bytes:
    """An invoice whose line items, subtotal and tax all compete with the total."""
    net = round(total / 1.2, 2)
    labour = round(net * 0.65, 2)
    amounts = {"Labour": labour, "Materials": net - labour, "Subtotal": net, "Tax 20%": total - net, "Total": total}
    table = [("Description", "Amount"), *((k, f"${v:,.2f}") for k, v in amounts.items())]
    return pdf(seller, f"Invoice {ref}", "Invoice date: 2020-01-13", f"Due date: {due}", table, note)


def padding(seed: str, paragraphs: int) -> list[str]:
    """Plausible office prose that carries no facts."""
    rng = random.Random(seed)
    who = ("The working group", "Our coordinator", "The review panel", "Each team lead", "The office")
    did = ("went through", "took note of", "asked for comments on", "filed", "cross-checked")
    what = ("the earlier correspondence", "the supporting records", "the draft wording", "the usual forms")
    why = ("in line with standing practice", "before the text was circulated", "and raised no objection")
    return [
        " ".join(" ".join(rng.choice(part) for part in (who, did, what, why)) + "." for _ in range(5))
        for _ in range(paragraphs)
    ]


def report(title: str, finding: str) -> bytes:
    """A report of about 450 words with one finding."""
    return pdf(title, finding, *padding(title, 6))


def stubs(*names: str) -> dict[str, Content]:
    """Files whose content only has to be unique and of the right kind."""
    return dict.fromkeys(names)


def render(name: str, content: Content) -> bytes:
    if isinstance(content, Path):
        return content.read_bytes()
    if content is not None:
        return content.encode() if isinstance(content, str) else content
    title, tag = PurePosixPath(name).stem, "ref " + noise(name, 6).hex()
    makers: dict[str, Callable[[], bytes]] = {
        ".pdf": lambda: pdf(title, tag),
        ".docx": lambda: word(title, tag),
        ".xlsx": lambda: excel({"Sheet1": [[title, tag]]}),
        ".pptx": lambda: deck({title: tag}),
        ".jpg": lambda: photo(name),
        ".jpeg": lambda: photo(name),
        ".png": lambda: photo(name, kind="PNG"),
        ".zip": lambda: archive({"readme.txt": tag}),
        ".mp3": lambda: b"ID3" + noise(name, 900),
        ".mp4": lambda: b"\0\0\0\x18ftypmp42" + noise(name, 900),
    }
    return makers.get(suffix(name), f"{title}\n{tag}\n".encode)()


def days(first: str, count: int, step: int = 1) -> list[str]:
    start = date.fromisoformat(first).toordinal()
    return [date.fromordinal(start + i * step).isoformat() for i in range(count)]


def totals(rows: Iterable[tuple[str, float]]) -> dict[str, float]:
    """Sum by label, largest first."""
    sums: dict[str, float] = {}
    for label, value in rows:
        sums[label] = round(sums.get(label, 0) + value, 2)
    return dict(sorted(sums.items(), key=lambda item: -item[1]))
