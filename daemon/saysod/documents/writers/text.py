"""Formats that are stored as text: HTML, Markdown and plain text."""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import groupby

from saysod.documents.model import Block, Code, Heading, ListItem, Paragraph, Table
from saysod.documents.writers import look
from saysod.documents.writers.emphasis import runs_of
from saysod.documents.writers.grid import Grid, breadth

_PAGE = f"""<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>TITLE</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; color: #{look.INK}; max-width: 48em; margin: 2em auto; padding: 0 1em }}
h1, h2, h3, h4, h5, h6 {{ color: #{look.ACCENT}; line-height: 1.2 }}
p {{ white-space: break-spaces }}
pre {{ background: #{look.TINT}; padding: .75em; overflow-x: auto }}
table {{ border-collapse: collapse; margin: 1em 0 }}
th, td {{ border-bottom: 1px solid #{look.RULE}; padding: .35em .75em; text-align: left; vertical-align: top }}
th {{ background: #{look.TINT} }}
.figure {{ text-align: right }}
</style>
</head>
<body>
"""
_MARKDOWN_SIGN = re.compile(r"[\\`*\[\]<|~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|^[#>+=-]|(?<= )#+$", re.MULTILINE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)](?!\S))", re.MULTILINE)


def write_html(blocks: Sequence[Block], title: str) -> bytes:
    parts = [_PAGE.replace("TITLE", escape(title))]
    for is_list, group in groupby(blocks, lambda block: isinstance(block, ListItem)):
        run = list(group)
        parts += _html_list([item for item in run if isinstance(item, ListItem)]) if is_list else map(_html_block, run)
    # With the mark, no program has to guess the encoding.
    return "".join([*parts, "</body>\n</html>\n"]).encode("utf-8-sig")


def _html_block(block: Block) -> str:
    match block:
        case Heading():
            return f"<h{min(block.level, 6)}>{_html(block.text)}</h{min(block.level, 6)}>\n"
        case Code():
            return f"<pre><code>{escape(block.text)}</code></pre>\n"
        case Table():
            grid = Grid.of(block)
            classes = [' class="figure"' * column.holds_figures for column in grid.columns]
            lines = []
            for position, row in enumerate(grid.rows):
                tag = "td" if position else "th"
                cells = (f"<{tag}{kind}>{_html(cell)}</{tag}>" for cell, kind in zip(row, classes, strict=True))
                lines.append(f"<tr>{''.join(cells)}</tr>\n")
            return f"<table>\n{''.join(lines)}</table>\n"
        case _:
            return f"<p>{_html(block.text)}</p>\n"


def _html_list(items: Sequence[ListItem]) -> Iterator[str]:
    opened: list[str] = []
    for item in items:
        tag = "ol" if item.marker else "ul"
        while len(opened) > item.level + 1 or (len(opened) == item.level + 1 and opened[-1] != tag):
            yield f"</li></{opened.pop()}>\n"
        if len(opened) > item.level:
            yield "</li>\n"
        else:
            opened.append(tag)
            yield f'<ol start="{item.marker[:-1]}">\n' if item.marker else "<ul>\n"
        yield f'<li value="{item.marker[:-1]}">' if item.marker else "<li>"
        yield _html(item.text)
    yield from (f"</li></{tag}>\n" for tag in reversed(opened))


def _html(text: str) -> str:
    pieces = []
    for run in runs_of(text):
        piece = escape(run.text).replace("\n", "<br>")
        for tag in sorted(run.styles):
            piece = f"<{tag}>{piece}</{tag}>"
        pieces.append(piece)
    return "".join(pieces)


def write_markdown(blocks: Sequence[Block], title: str) -> bytes:
    return _joined(blocks, _markdown_block)


def _markdown_block(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * min(block.level, 6)} {_markdown(' '.join(block.text.split()))}"
        case ListItem():
            return _hanging(block, _markdown(block.text))
        case Code():
            fence = "`" * max(3, *(len(ticks) + 1 for ticks in re.findall("`*", block.text)))
            return f"{fence}{block.language}\n{block.text}\n{fence}"
        case Table():
            grid = Grid.of(block)
            rows = [[_markdown(" ".join(cell.split())) for cell in row] for row in grid.rows]
            rows.insert(1, ["--:" if column.holds_figures else "---" for column in grid.columns])
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)
        case Paragraph():
            return _markdown(block.text)


def _markdown(text: str) -> str:
    """Two spaces keep a line break."""
    lines = "\n".join(line.strip() for line in text.split("\n"))
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN_SIGN.sub(r"\\\g<0>", lines)).replace("\n", "  \n")


def write_plain(blocks: Sequence[Block], title: str) -> bytes:
    return _joined(blocks, _plain_block)


def _plain_block(block: Block) -> str:
    if isinstance(block, ListItem):
        return _hanging(block, block.text)
    if not isinstance(block, Table):
        return block.text
    columns = []
    for column in Grid.of(block).columns:
        cells = [" ".join(cell.split()) for cell in column.cells]
        width = max(map(breadth, cells))
        pads = ((cell, " " * (width - breadth(cell))) for cell in cells)
        columns.append([pad + cell if column.holds_figures else cell + pad for cell, pad in pads])
    return "\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True))


def _hanging(item: ListItem, text: str) -> str:
    start = f"{'    ' * item.level}{item.marker or '-'} "
    return start + text.replace("\n", "\n" + " " * len(start))


def _joined(blocks: Sequence[Block], spell: Callable[[Block], str]) -> bytes:
    parts = []
    for is_list, group in groupby(blocks, lambda block: isinstance(block, ListItem)):
        parts.append(("\n" if is_list else "\n\n").join(map(spell, group)) + "\n")
    return "\n".join(parts).encode()
