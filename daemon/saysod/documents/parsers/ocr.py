"""Text in pictures, through the Tesseract program."""

import io
import math
import os
import re
import subprocess
from collections import defaultdict
from itertools import islice
from statistics import fmean, median
from typing import BinaryIO

import pillow_heif
from PIL import Image, ImageOps, ImageSequence

from saysod.documents.model import Block, Document, Place
from saysod.documents.parsers.formats import Flaw, find_tesseract
from saysod.documents.parsers.layout import RIGHT_TO_LEFT_LETTER, Span, arrange
from saysod.progress import Progress

MAX_PAGES = 30
MAX_PIXELS = 12_000_000
INSTALL_ADVICE = "Install Tesseract (the tesseract-ocr package) to read scans."

# Each language slows recognition down.
_MAX_LANGUAGES = 4
# Below these, on Tesseract's own scales, the "words" are the grain of a photograph and the turn is a guess.
_LEAST_LINE_CONFIDENCE = 45
_SURE_WORD = 80
_LEAST_TURN_CONFIDENCE = 2

pillow_heif.register_heif_opener()


def parse(file: BinaryIO, progress: Progress) -> Document:
    if not find_tesseract():
        raise Flaw(f"is a scanned page or another picture, with no text of its own. {INSTALL_ADVICE}")
    try:
        picture = Image.open(file)
    except Image.DecompressionBombError as error:
        raise Flaw("is too large a picture. Save a smaller copy and try that.") from error
    # Only a TIFF's frames are pages; other formats' are animation or previews.
    pages = getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1
    if pages > MAX_PAGES:
        raise Flaw(f"is too large: it has {pages} scanned pages, and the limit is {MAX_PAGES}. Split it.")
    blocks: list[Block] = []
    warnings = ["This text was recognised from a picture and may hold mistakes."]
    for number, frame in enumerate(islice(ImageSequence.Iterator(picture), pages), 1):
        progress.report("Reading pages", number - 1, pages)
        found = recognise(_on_white(ImageOps.exif_transpose(frame)), Place(page=number if pages > 1 else None))
        blocks += found
        if not found:
            warnings.append(f"No text was found on page {number}.")
    if not blocks:
        raise Flaw("is a picture in which no text was recognised. If it is a scanned page, try a sharper copy.")
    return Document(tuple(blocks), tuple(warnings))


def recognise(picture: Image.Image, place: Place) -> list[Block]:
    installed = _tesseract(None, "--list-langs").splitlines()[1:]
    languages = sorted(set(installed) - {"osd"}, key=lambda language: (language != "eng", language))[:_MAX_LANGUAGES]
    table = _tesseract(_upright(picture), "-", "-", "-l", "+".join(languages), "-c", "tessedit_create_tsv=1")
    if not table:
        raise Flaw("is scanned, and Tesseract failed on it. Check that Tesseract has a language installed.")
    return arrange(_spans(table), place)


def _on_white(picture: Image.Image) -> Image.Image:
    shrink = min(1.0, math.sqrt(MAX_PIXELS / (picture.width * picture.height)))
    picture.thumbnail((picture.width * shrink, picture.height * shrink))
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA")).convert("L")


def _upright(picture: Image.Image) -> Image.Image:
    report = _tesseract(picture, "-", "-", "--psm", "0")
    turn = re.search(r"Rotate: (\d+)\s+Orientation confidence: ([\d.]+)", report)
    if turn and float(turn[2]) >= _LEAST_TURN_CONFIDENCE:
        return picture.rotate(-int(turn[1]), expand=True)
    return picture


def _tesseract(picture: Image.Image | None, *arguments: str) -> str:
    """Its output, which is empty when it fails."""
    pixels = io.BytesIO()
    if picture:
        picture.save(pixels, "PPM")
    # Its threads spin while they wait for each other, which is far slower on a busy machine.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    done = subprocess.run(["tesseract", *arguments], input=pixels.getvalue(), capture_output=True, env=environment)
    return done.stdout.decode(errors="replace") if done.returncode == 0 else ""


def _spans(table: str) -> list[Span]:
    """Words keep their positions, because Tesseract's own order separates amounts from their labels."""
    lines: dict[tuple[str, ...], list[tuple[Span, float]]] = defaultdict(list)
    for row in table.splitlines()[1:]:
        *position, _, left, top, width, height, confidence, text = row.split("\t")
        if text.strip():
            drawn = text[::-1] if RIGHT_TO_LEFT_LETTER.search(text) else text
            word = Span(f"{drawn} ", int(left), int(left) + int(width), int(top) + int(height), int(height))
            lines[tuple(position)].append((word, float(confidence)))
    if not any(len(word.text.strip()) > 2 and sure >= _SURE_WORD for line in lines.values() for word, sure in line):
        return []
    legible = [
        [word for word, _ in line]
        for line in lines.values()
        if fmean(confidence for _, confidence in line) >= _LEAST_LINE_CONFIDENCE
    ]
    # A word's height depends on its letters, so one font size is assumed for the page.
    size = 1.3 * median([word.size for line in legible for word in line] or [0])
    for line in legible:
        baseline = median(word.y for word in line)
        for word in line:
            word.y, word.size = baseline, size
    return [word for line in legible for word in line]
