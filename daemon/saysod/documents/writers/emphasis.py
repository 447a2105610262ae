"""Markdown with its bold, italic, struck-out and code spans kept."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from saysod.documents.model import Block, Table
from saysod.documents.parsers.markdown import blocks_of

# A line such as "[1]: Smith" would vanish as the definition of a link.
_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable(["table", "strikethrough"])
_PARSER.disable("reference")

# Each switches a style on or off. Unicode sets these code points aside for a program's own use.
_SWITCHES = {"strong": "\ufdd0", "em": "\ufdd1", "s": "\ufdd2", "code": "\ufdd3"}
_TAGS = {switch: tag for tag, switch in _SWITCHES.items()}
_SWITCH = re.compile(f"([{''.join(_TAGS)}])")


@dataclass(frozen=True)
class Run:
    text: str
    styles: frozenset[str] = frozenset()
    """By their names in HTML: strong, em, s and code."""


class Styled(str):
    """The bare words, to any code that does not ask for their runs."""

    runs: Sequence[Run]

    def __new__(cls, runs: Sequence[Run]) -> Self:
        # Without its marks, a struck-out sentence would read as one that still holds.
        styled = super().__new__(cls, "".join(f"~~{run.text}~~" if "s" in run.styles else run.text for run in runs))
        styled.runs = runs
        return styled


def runs_of(text: str) -> Sequence[Run]:
    return text.runs if isinstance(text, Styled) else [Run(text)]


def styled_blocks(markdown: str) -> Iterator[Block]:
    tokens = _PARSER.parse(_SWITCH.sub("", markdown))
    for token in tokens:
        _spell_out_styles(token.children or [])
    for node in SyntaxTreeNode(tokens).children:
        for block in blocks_of(node, 0):
            if isinstance(block, Table):
                rows = tuple(tuple(cell and _styled(str(cell)) for cell in row) for row in block.rows)
                yield replace(block, rows=rows)
            else:
                yield replace(block, text=_styled(block.text))


def _spell_out_styles(tokens: Sequence[Token]) -> None:
    """Turns marks of style into text, which the reader's own walk over the tree passes on."""
    are_literal: list[bool] = []
    for position, token in enumerate(tokens):
        if token.type == "code_inline":
            token.content = f"{_SWITCHES['code']}{token.content}{_SWITCHES['code']}"
        elif token.tag in _SWITCHES:
            if token.nesting > 0:
                # Nobody means emphasis by 2*3*4 or __init__.py.
                follows_word = position > 0 and tokens[position - 1].content[-1:].isalnum()
                are_literal.append(token.markup == "__" or (token.markup == "*" and follows_word))
            is_literal = are_literal[-1] if token.nesting > 0 else are_literal.pop()
            token.type, token.nesting = "text", 0
            token.content = token.markup if is_literal else _SWITCHES[token.tag]


def _styled(marked: str) -> Styled:
    runs, styles = [], frozenset[str]()
    for piece in _SWITCH.split(marked):
        if piece in _TAGS:
            styles ^= {_TAGS[piece]}
        elif piece:
            runs.append(Run(piece, styles))
    return Styled(runs)
