"""The model fills in one tool's arguments, under a grammar made from its schema."""

import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

from saysod.hunches.request import Request
from saysod.model.interface import Message, Model, Priority, Prompt
from saysod.passages.words import stems_in
from saysod.planner.tool_schema import Shape, grammar_of, spelt
from saysod.progress import Progress
from saysod.selection.words import words_of
from saysod.toolservers.tool import Tool
from saysod.verbs.plans import Malformed

_MOST_OPTIONAL = 6
_SHOWN_CHOICES = 12
_TOOL_LETTERS = 120
_MEMBER_LETTERS = 200

_INSTRUCTION = (
    "Fill in the tool's arguments from the request, each in the form that its description asks for. "
    "Give null for an optional one that the request does not mention."
)
_LESSONS = {
    "Tool: rent_van: Hire a van.\n"
    "- place (string): The city and state, e.g. Austin, TX\n"
    "- day (string): In the format DD.MM.YYYY\n"
    "- van_type (string, optional): Default is 'small'\n"
    '- extras (list of "ramp" | "straps" | "trolley", optional)\n'
    "- insured (boolean, optional): Whether to add insurance\n"
    "Request: Get me an insured tipper van in Portland for March 9, 2031, with straps and a ramp": (
        '{"place": "Portland, OR", "day": "09.03.2031", "van_type": "tipper", "extras": ["straps", "ramp"], '
        '"insured": true}'
    ),
    "Tool: lease.quote: Work out the cost of a lease.\n"
    "- value (integer): What the asset is worth\n"
    "- rate (number): The yearly rate\n"
    "- term (integer): In years\n"
    "- deposit (integer, optional)\n"
    "- payments (integer, optional): Payments a year\n"
    "- currency (string): Currency code\n"
    "Request: What does a 6 year lease at 4.5% cost on a crane worth 2 million Swiss francs, paid quarterly?": (
        '{"value": 2000000, "rate": 0.045, "term": 6, "deposit": null, "payments": 4, "currency": "CHF"}'
    ),
    "Tool: post_note: Post a note on a board.\n"
    "- board (string)\n"
    "- text (string)\n"
    "- labels (list of string, optional)\n"
    "- author (string, optional)\n"
    "Request: Put 'The lift is out until 3' on the lobby board with the urgent and repairs labels": (
        '{"board": "lobby", "text": "The lift is out until 3", "labels": ["urgent", "repairs"], "author": null}'
    ),
    "Tool: courses.find: Find evening courses.\n"
    "- subject (string): The subject of the course\n"
    "- city (string): The city to look in\n"
    "- level (string, optional): e.g. 'beginner', 'advanced'\n"
    "- school (string, optional): The name of the school. Default is 'all'\n"
    "- with_fees (boolean, optional): If true, the fees are listed\n"
    "Request: Find the best pottery courses for beginners in Denver, and their fees": (
        '{"subject": "pottery", "city": "Denver", "level": "beginner", "school": null, "with_fees": true}'
    ),
}
_OPENING = (
    Message("system", _INSTRUCTION),
    *(each for asked, reply in _LESSONS.items() for each in (Message("user", asked), Message("assistant", reply))),
)
# The model would copy a default, where leaving the argument out does the same.
_DEFAULT = re.compile(
    r"[(,;]? ?\b(?:the |its |if not \w+, (?:it |will |the )*)?defaults?\b.*?(?:\.(?= |$)|\)|$)", re.IGNORECASE
)
_OPTIONAL = re.compile(
    r"\(optional\)|(?:^|(?<=\. ))(?:this (?:parameter )?is (?:an )?)?optional(?: parameter)?(?:[.:,]|$)", re.IGNORECASE
)


def narrowed(shape: Shape, request: Request) -> Shape:
    """Of many optional arguments, only those that share the most words with the request are offered."""
    asked = stems_in(request.text)

    def shared(name: str) -> int:
        member = shape.members[name]
        own_words = stems_in(" ".join([*words_of(name), *map(str, member.choices)]))
        return 2 * len(asked & own_words) + len(asked & stems_in(member.description))

    optional = sorted((name for name, member in shape.members.items() if not member.required), key=shared, reverse=True)
    left_out = optional[_MOST_OPTIONAL:]
    return replace(shape, members={name: member for name, member in shape.members.items() if name not in left_out})


def fill_in(
    model: Model, tool: Tool, shape: Shape, request: Request, today: date, most_tokens: int, progress: Progress
) -> dict[str, Any]:
    if not shape.members:
        return {}
    lines = [f"Tool: {tool.name}: {_shortened(tool.description, _TOOL_LETTERS)}", *_described(shape, "")]
    if any(is_a_date(*member) for member in shape.members.items()) and not re.search(r"\d{4}", request.text):
        lines.append(f"Today: {today:%A, %Y-%m-%d}")
    messages = (*_OPENING, Message("user", "\n".join([*lines, f"Request: {request.text}"])))
    prompt = Prompt(messages, most_tokens, grammar_of(shape), Priority.PLANNING, stable_messages=len(_OPENING))
    reply = model.complete(prompt, progress)
    if not reply.finished:
        raise Malformed(
            f"The arguments for {tool.id} ran past {most_tokens} tokens (the setting max_output_tokens), "
            "so nothing was done."
        )
    try:
        return {**json.loads(reply.text)}
    except (ValueError, TypeError, RecursionError) as error:
        raise Malformed(f"The model's reply is not arguments for {tool.id}, so nothing was done.") from error


def is_a_date(name: str, shape: Shape) -> bool:
    words = {*words_of(name), *words_of(shape.description)}
    return shape.kind == "date" or (shape.kind == "string" and bool(words & {"date", "datetime", "timestamp", "8601"}))


def _described(shape: Shape, indent: str) -> Iterator[str]:
    for name, member in shape.members.items():
        description = _shortened(_to_the_point(member), _MEMBER_LETTERS)
        kind = _kind(member) + ("" if member.required else ", optional")
        yield f"{indent}- {name} ({kind}): {description}".removesuffix(": ")
        yield from _described(member.item or member, f"{indent}  ")


def _to_the_point(shape: Shape) -> str:
    """A free text's default stays, since it shows the form."""
    text = _OPTIONAL.sub("", shape.description[: 2 * _MEMBER_LETTERS])
    return text if shape.required or (shape.kind == "string" and not shape.choices) else _DEFAULT.sub("", text)


def _kind(shape: Shape) -> str:
    if shape.choices:
        return " | ".join(map(spelt, shape.choices[:_SHOWN_CHOICES]))
    return f"list of {_kind(shape.item)}" if shape.item else shape.kind


def _shortened(text: str, letters: int) -> str:
    return textwrap.shorten(text, letters, placeholder="")
