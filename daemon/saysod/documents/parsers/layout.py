"""Puts positioned text in reading order: across the page for invoices and tables, down the columns for articles."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from saysod.documents.model import Block, Heading, Paragraph, Place

# Distances are in font sizes.
_WORD_GAP = 0.14
_FIGURE_GAP = 0.45
_WIDE_GAP = 1.0
_SAME_LINE = 0.5
_NEXT_LINE = 2.1
_COLUMNS_END = 2.8
_HEADING_SIZE = 1.25

_RIGHT_TO_LEFT = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
RIGHT_TO_LEFT_LETTER = re.compile(f"[{_RIGHT_TO_LEFT}]")
_RIGHT_TO_LEFT_RUN = re.compile(f"[{_RIGHT_TO_LEFT}](?:[^A-Za-z]*[{_RIGHT_TO_LEFT}])?")
_LEFT_TO_RIGHT_RUN = re.compile(r"[A-Za-z](?:[A-Za-z\d .,:/@-]*[A-Za-z\d])?|\d(?:[\d.,:/-]*\d)?%?")


@dataclass(eq=False, slots=True)
class Span:
    """Text on one baseline, with its letters in the order that they stand from left to right. `y` grows downwards."""

    text: str
    left: float
    right: float
    y: float
    size: float

    def joint(self, following: "Span") -> str:
        gap = (following.left - self.right) / max(self.size, following.size)
        # Two figures must not read as one: not "1 500" from neighbouring cells, nor a sum and its footnote mark.
        are_figures = self.text[-1:].isdigit() and following.text[:1].isdigit()
        if are_figures and (gap > _FIGURE_GAP or abs(self.y - following.y) > 0.2 * self.size):
            return "  "
        return "  " if gap > _WIDE_GAP else " " if gap > _WORD_GAP or gap < -_WIDE_GAP else ""

    def shares_line_with(self, other: "Span") -> bool:
        smaller, larger = sorted((self.size, other.size))
        return abs(self.y - other.y) < _SAME_LINE * min(larger, 2 * smaller)

    def is_continued_by(self, other: "Span") -> bool:
        is_near = abs(other.left - self.right) < _WIDE_GAP * max(self.size, other.size)
        return is_near and other.left >= self.left and self.shares_line_with(other)

    def is_repeated_by(self, other: "Span") -> bool:
        """Drawing text twice, slightly shifted, is a way to make it bold."""
        return self.text == other.text and abs(self.left - other.left) + abs(self.y - other.y) < 0.1 * self.size


Row = list[Span]


def arrange(pieces: list[Span], place: Place) -> list[Block]:
    """`pieces` come in the order that they were drawn."""
    spans = _join_neighbours(pieces)
    sizes = Counter[float]()
    for span in spans:
        sizes[round(span.size, 1)] += len(span.text)
    blocks: list[Block] = []
    for region in _regions(spans):
        for rows in _paragraphs(region):
            text = "\n".join(map(_line, rows))
            is_large = _size(rows[0]) >= _HEADING_SIZE * sizes.most_common(1)[0][0]
            is_heading = (
                is_large and len(rows) <= 2 and len(text) < 120 and "  " not in text and any(map(str.isalpha, text))
            )
            blocks.append(Heading(text, 2, place) if is_heading else Paragraph(text, place))
    return blocks


def _join_neighbours(pieces: list[Span]) -> list[Span]:
    spans: list[Span] = []
    for previous, piece in zip([None, *pieces], pieces, strict=False):
        last = spans[-1] if spans else None
        if previous and previous.is_repeated_by(piece):
            continue
        if last and last.is_continued_by(piece):
            spaced = last.text.endswith(" ") or piece.text.startswith(" ")
            addition = piece.text if spaced else last.joint(piece) + piece.text
            # A raised footnote mark at the start must not set the line's height.
            if piece.size > last.size and len(piece.text.strip()) >= len(last.text.strip()) / 2:
                last.y, last.size = piece.y, piece.size
            last.text += addition
            last.right = max(last.right, piece.right)
        elif piece.text.strip():
            spans.append(Span(piece.text, piece.left, piece.right, piece.y, piece.size))
    return spans


def _rows(spans: list[Span]) -> list[Row]:
    rows: list[Row] = []
    for span in sorted(spans, key=lambda span: span.y):
        if rows and rows[-1][0].shares_line_with(span):
            rows[-1].append(span)
        else:
            rows.append([span])
    return [sorted(row, key=lambda span: span.left) for row in rows]


def _regions(spans: list[Span]) -> Iterator[list[Row]]:
    """Splits side-by-side prose into its columns, then lifts other prose clear of what stands beside it."""
    rows = _rows(spans)
    prose = [stack for stack in _stacks(rows) if _is_prose(stack)]
    pairs = [(left, right) for left in prose for right in prose if _shared_height(left, right) > 0]
    if pairs:
        for part in _split_at_gutter(rows, *max(pairs, key=lambda pair: _shared_height(*pair))):
            yield from _regions(part)
        return
    # A line with a bare figure beside it is a label, and stays on its row.
    labels = {span for row in rows if not all(any(map(str.isalpha, span.text)) for span in row) for span in row}
    accompanied = {span for row in rows if len(row) > 1 for span in row}
    lifted = {
        stack[0]: stack for stack in prose if labels.isdisjoint(stack) and len(accompanied.intersection(stack)) > 1
    }
    taken = {span for stack in lifted.values() for span in stack}
    region: list[Row] = []
    for row in rows:
        for stack in (lifted[span] for span in row if span in lifted):
            yield from (region, [[span] for span in stack])
            region = []
        if rest := [span for span in row if span not in taken]:
            region.append(rest)
    yield region


def _stacks(rows: list[Row]) -> list[list[Span]]:
    """Runs of lines in one size that start under each other."""
    stacks: list[list[Span]] = []
    growing: list[list[Span]] = []
    for row in rows:
        growing = [stack for stack in growing if row[0].y - stack[-1].y < _NEXT_LINE * stack[-1].size]
        for span in row:
            above = next((stack for stack in growing if _follows(stack[-1], span)), None)
            if above is None:
                stacks.append(above := [])
                growing.append(above)
            above.append(span)
    return stacks


def _follows(upper: Span, lower: Span) -> bool:
    aligned = abs(upper.left - lower.left) < 3 * upper.size and abs(upper.size - lower.size) < 0.2 * upper.size
    return aligned and lower.y - upper.y > _SAME_LINE * upper.size


def _is_prose(stack: list[Span]) -> bool:
    """Long lines of words, of which a fair share carry on a sentence. Addresses and table columns are not."""
    if len(stack) < 3:
        return False
    wordy = [
        span
        for span in stack
        if span.right - span.left > 9 * span.size and sum(map(str.isalpha, span.text)) > 0.6 * len(span.text)
    ]
    carried_on = sum(first.isalpha() and not first.isupper() for first in (span.text.lstrip()[0] for span in wordy))
    return len(wordy) >= 0.6 * len(stack) and carried_on >= max(2, 0.25 * len(wordy))


def _shared_height(left: list[Span], right: list[Span]) -> float:
    top, bottom = max(left[0].y, right[0].y), min(left[-1].y, right[-1].y)
    if bottom <= top:
        return 0
    edge = min(span.left for span in right)
    is_apart = all(span.right <= edge for span in left if top <= span.y <= bottom)
    return bottom - top if is_apart and left[0].left < edge - right[0].size else 0


def _split_at_gutter(rows: list[Row], left: list[Span], right: list[Span]) -> list[list[Span]]:
    """What is above the columns, the left one, the right one, and what is below."""
    gutter = min(span.left for span in right) - 0.3 * right[0].size
    row_of = {span: index for index, row in enumerate(rows) for span in row}
    first, last = max(row_of[left[0]], row_of[right[0]]), min(row_of[left[-1]], row_of[right[-1]])

    def belongs(index: int, neighbour: int) -> bool:
        if not 0 <= index < len(rows) or any(span.left < gutter < span.right - 0.3 * span.size for span in rows[index]):
            return False
        # Beyond a blank band the columns go on only if their text does, so that totals there keep their labels.
        is_near = abs(rows[index][0].y - rows[neighbour][0].y) < _COLUMNS_END * right[0].size
        return is_near or all(sum(map(str.isalpha, span.text)) > 20 for span in rows[index])

    while belongs(first - 1, first):
        first -= 1
    while belongs(last + 1, last):
        last += 1
    inside = [span for row in rows[first : last + 1] for span in row]
    return [
        [span for row in rows[:first] for span in row],
        [span for span in inside if span.left < gutter],
        [span for span in inside if span.left >= gutter],
        [span for row in rows[last + 1 :] for span in row],
    ]


def _size(row: Row) -> float:
    return max(row, key=lambda span: len(span.text)).size


def _paragraphs(rows: list[Row]) -> Iterator[list[Row]]:
    steps = [(lower[0].y - upper[0].y) / _size(lower) for upper, lower in pairwise(rows)]
    usual_step = max(1.2, median([step for step in steps if step < _NEXT_LINE] or [0]))
    start = 0
    for index, step in enumerate(steps, 1):
        smaller, larger = sorted((_size(rows[index - 1]), _size(rows[index])))
        if step > 1.25 * usual_step or larger >= _HEADING_SIZE * smaller:
            yield rows[start:index]
            start = index
    if rows:
        yield rows[start:]


def _line(row: Row) -> str:
    text = row[0].text
    for previous, span in pairwise(row):
        if not previous.is_repeated_by(span):
            joint = previous.joint(span)
            text = text.rstrip() + joint + span.text.lstrip() if joint else text + span.text
    return _in_reading_order(re.sub(r"\s{3,}", "  ", text.strip()))


def _in_reading_order(line: str) -> str:
    """Hebrew and Arabic stand on the page last letter first, but the numbers and Latin words among them do not."""

    def turn(text: str) -> str:
        return _LEFT_TO_RIGHT_RUN.sub(lambda run: run[0][::-1], text)[::-1]

    if 2 * len(RIGHT_TO_LEFT_LETTER.findall(line)) > sum(map(str.isalpha, line)):
        return turn(line)
    return _RIGHT_TO_LEFT_RUN.sub(lambda run: turn(run[0]), line)
