"""A second search through the text of 1,000 documents, for other words, against the first."""

import io
import random
import statistics

import docx
from reportlab.pdfgen.canvas import Canvas

from bench.rig import Rig, daemon, report

_DOCUMENTS, _LINES = 1000, 40
_VOCABULARY = "agenda budget client delivery estimate figure invoice meeting order plan quarter review supplier team"
_RARE_WORDS = {17: "quokka", 333: "marzipan", 602: "zeppelin", 941: "obsidian"}


def as_pdf(lines: list[str]) -> bytes:
    canvas = Canvas(file := io.BytesIO())
    for number, line in enumerate(lines):
        canvas.drawString(50, 800 - 18 * number, line)
    canvas.save()
    return file.getvalue()


def as_word(lines: list[str]) -> bytes:
    document, file = docx.Document(), io.BytesIO()
    for line in lines:
        document.add_paragraph(line)
    document.save(file)
    return file.getvalue()


def as_text(lines: list[str]) -> bytes:
    return "\n".join(lines).encode()


def documents() -> dict[str, bytes]:
    """One page each, a third of them in each format."""
    chance, words, made = random.Random(1), _VOCABULARY.split(), {}
    for number in range(_DOCUMENTS):
        lines = [" ".join(chance.choices(words, k=10)) for _ in range(_LINES)]
        extension, write = (("pdf", as_pdf), ("docx", as_word), ("txt", as_text))[number % 3]
        made[f"part {number % 10}/note {number}.{extension}"] = write([*lines, _RARE_WORDS.get(number, "end")])
    return made


def search(rig: Rig, number: int) -> float:
    run = rig.apply({"verb": "find", "files": {"containing": _RARE_WORDS[number]}})
    if f"note {number}." not in run.result.message:
        raise SystemExit(f"The search missed note {number}: {run.result.message}")
    return run.to_result


def main() -> bool:
    with daemon() as rig:
        rig.write(documents())
        first, *later = (search(rig, number) for number in _RARE_WORDS)
    again = statistics.median(later)
    detail = f"{first / again:.0f} times faster: {first:.2f} s, then {again:.2f} s"
    return report("A repeated search of 1,000 documents", again / first, 0.1, "of the first", detail)


if __name__ == "__main__":
    raise SystemExit(not main())
