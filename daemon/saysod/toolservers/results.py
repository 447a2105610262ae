"""A tool's result as text. It is shown or saved, and no model that can plan ever reads it."""

import json

from mcp import types

from saysod.wording import size_in_words

_LONGEST = 200_000


def as_text(result: types.CallToolResult) -> str:
    parts = list(map(_part, result.content))
    if result.structured_content is not None and not any(part.strip() for part in parts):
        parts = [json.dumps(result.structured_content, indent=2, ensure_ascii=False)]
    text = "\n".join(parts).strip("\n")
    if len(text) > _LONGEST:
        return f"{text[:_LONGEST]}\n[Cut at the limit of {_LONGEST:,} characters. There were {len(text):,}.]"
    return text if text.strip() else ""


def _part(block: types.ContentBlock) -> str:
    match block:
        case types.TextContent(text=text) | types.EmbeddedResource(resource=types.TextResourceContents(text=text)):
            return text
        case types.ResourceLink():
            return f"{block.name}: {block.uri}"
        case types.EmbeddedResource(resource=types.BlobResourceContents() as resource):
            return _not_shown(resource.mime_type, resource.blob)
        case types.ImageContent() | types.AudioContent():
            return _not_shown(block.mime_type, block.data)
    return ""


def _not_shown(kind: str | None, base64: str) -> str:
    return f"[{size_in_words(len(base64) * 3 // 4)} of {kind or 'data'}, which Sayso does not show]"
