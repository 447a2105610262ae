"""Markdown, with GitHub's tables and strike-through."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from saysod.documents.model import Block, Code, Document, Heading, ListItem, Paragraph, Place, Table

# With HTML off, anything in angle brackets stays in the text instead of vanishing as an unknown tag.
_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable(["table", "strikethrough"])


def parse_markdown(text: str) -> Document:
    """Emphasis is dropped, and a link becomes its words followed by its address."""
    return Document(
        tuple(block for node in SyntaxTreeNode(_PARSER.parse(text)).children for block in blocks_of(node, 0))
    )


def blocks_of(node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    match node.type:
        case "heading":
            yield Heading(_words(node), int(node.tag[1]), _place(node))
        case "paragraph":
            yield Paragraph(_words(node), _place(node))
        case "fence" | "code_block":
            yield Code(node.content.rstrip("\n"), node.info.strip(), _place(node))
        case "table":
            rows = (row for section in node.children for row in section.children)
            yield Table(tuple(tuple(_words(cell) or None for cell in row.children) for row in rows), _place(node))
        case "bullet_list" | "ordered_list":
            yield from _list(node, depth)
        case _:
            for child in node.children:
                yield from blocks_of(child, depth)


def _list(node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    ordered = node.type == "ordered_list"
    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
        rest = list(item.children)
        text = _words(rest.pop(0)) if rest and rest[0].type == "paragraph" else ""
        yield ListItem(text, depth, ordered, _place(item), f"{number}." if ordered else "")
        for child in rest:
            yield from blocks_of(child, depth + 1)


def _place(node: SyntaxTreeNode) -> Place:
    return Place(line=node.map[0] + 1 if node.map else None)


def _words(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if not node.children:
        return node.content
    words = "".join(_words(child) for child in node.children)
    if node.type == "link" and node.markup != "autolink" and node.attrs["href"] not in ("", words):
        return f"{words} ({node.attrs['href']})"
    # Without its marks, a struck-out sentence would read as one that still holds.
    return f"~~{words}~~" if node.type == "s" else words
