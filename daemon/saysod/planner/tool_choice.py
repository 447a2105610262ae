"""Which tool a request is for, if any. Code narrows the tools to a few, and the model picks."""

import json
import textwrap
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from saysod.documents.parsers.formats import names_a_table
from saysod.hunches.request import Request
from saysod.model.embedding import Embedder
from saysod.model.interface import Message, Model, Priority, Prompt
from saysod.passages.words import stems_in
from saysod.planner.arguments import ONLY_TALK
from saysod.planner.brief import Brief
from saysod.planner.retrieval import Hunch
from saysod.planner.tool_schema import shape_of
from saysod.progress import Progress
from saysod.selection.words import words_of
from saysod.toolservers.tool import Tool
from saysod.verbs.documents.lookup import Lookup
from saysod.verbs.documents.query import Query
from saysod.verbs.registry import VERBS

_MOST_TOOLS = 4
_EMBEDDED_LETTERS = 200
_SHOWN_LETTERS = 100
_SHOWN_ARGUMENTS = 4
# A fit is a cosine, raised for words that the request shares with the names of the tool and its server.
_NAME_WEIGHT = 0.25
_SERVER_WEIGHT = 0.2
_LEAST_FIT = 0.2
_PLAIN_FIT = 0.45
_RIVAL_MARGIN = 0.2
_PLAIN_LEAD = 0.2
# The hunch knows only Sayso's verbs, and is as sure that "find a hotel" is a search for files as "find my CV" is.
# So it only shifts what tells the two apart: how near the request is to the examples of those verbs.
_HUNCH_WEIGHT = 0.4
_EVEN_HUNCH = 0.35
_NAMED_FILE_FIT = 0.55
_PLAUSIBLE_VERB, _POSSIBLE_VERB = 0.3, 0.14
_NOT_CHORES = (*ONLY_TALK, "answer")
_NONE = "none"
_LONGEST_NAME_TOKENS = 150

_OPENING = (
    Message("system", "Name the tool that does what the request asks, or none."),
    Message("user", "- play_song(title): Play a song\nRequest: Send the rota to the printer"),
    Message("assistant", _NONE),
    Message(
        "user",
        "- book_room(room, time): Reserve a meeting room\n- list_rooms(floor): List the meeting rooms\n"
        "Request: I need the blue room at ten",
    ),
    Message("assistant", "book_room"),
)


@dataclass(frozen=True)
class Shortlist:
    tools: Sequence[Tool]
    """The best fit first."""
    is_plain: bool = False
    """The request is clearly for one of them."""
    verb: str = ""
    """Sayso's own likeliest rival."""


def shortlist(embedder: Embedder, tools: Sequence[Tool], request: Request, hunch: Hunch, brief: Brief) -> Shortlist:
    no_rivals = {*_NOT_CHORES, *_with_nothing_to_go_on(brief.names)}
    rivals = {name for name in VERBS.keys() - no_rivals if hunch.of(f"{name}()") > _POSSIBLE_VERB}
    # An example may be on any topic, so a tool that merely repeats a verb is held against the verb's own words too.
    chores = [f"{name}: {VERBS[name].description()}" for name in sorted(rivals)]
    chores += [example.request for example in hunch.examples if example.verbs[0] in rivals]
    texts = [f"{tool.server} {_spaced(tool.name)}: {tool.description[:_EMBEDDED_LETTERS]}" for tool in tools]
    cosines = embedder.run(
        "saysod.planner.tool_vectors:nearness", request.text, texts + chores, progress=brief.progress
    )
    asked = stems_in(_spaced(request.text))
    fits = [
        cosine + _NAME_WEIGHT * _share(tool.name, asked) + _SERVER_WEIGHT * _share(tool.server, asked)
        for tool, cosine in zip(tools, cosines, strict=False)
    ]
    likelihood, verb = max((hunch.of(f"{name}()"), name) for name in VERBS if name not in no_rivals)
    sureness = likelihood - hunch.of("cannot()") - _EVEN_HUNCH
    own_fit = max(cosines[len(tools) :], default=0) + _HUNCH_WEIGHT * sureness
    # An agent's own tools are made for the folder's files, and a server's are not.
    if tools[0] not in brief.focus.tools and any(word.extension and word.text in brief.names for word in request.words):
        own_fit = max(own_fit, _NAMED_FILE_FIT)
    best = max(fits)
    if best < max(_LEAST_FIT, own_fit):
        return Shortlist([])
    ranked = sorted(zip(fits, tools, strict=True), key=lambda pair: -pair[0])[:_MOST_TOOLS]
    nearest = [tool for fit, tool in ranked if fit >= best - _RIVAL_MARGIN]
    is_plain = best >= max(_PLAIN_FIT, own_fit + _PLAIN_LEAD)
    return Shortlist(nearest, is_plain, verb if likelihood >= _PLAUSIBLE_VERB and not is_plain else "")


def choose(model: Model, offered: Shortlist, request: Request, progress: Progress) -> Tool | None:
    if len(offered.tools) <= offered.is_plain:
        return next(iter(offered.tools), None)
    names = [*(tool.name for tool in offered.tools), _NONE]
    tools = {tool.name if names.count(tool.name) == 1 else tool.id: tool for tool in offered.tools}
    options = {name: _signature(tool) for name, tool in tools.items()}
    if offered.verb:
        options.setdefault(f"local_{offered.verb}", f"(files): {VERBS[offered.verb].description()}")
    lines = [f"- {name}{signature}" for name, signature in options.items()]
    answers = [*options, *[_NONE] * (not offered.is_plain)]
    prompt = Prompt(
        (*_OPENING, Message("user", "\n".join([*lines, f"Request: {request.text}"]))),
        _LONGEST_NAME_TOKENS,
        "start: " + " | ".join(json.dumps(answer, ensure_ascii=False) for answer in answers),
        Priority.PLANNING,
        stable_messages=len(_OPENING),
    )
    return tools.get(model.complete(prompt, progress).text)


def _with_nothing_to_go_on(names: Collection[str]) -> Iterator[str]:
    """A figure needs a table to come from, and a passage a document."""
    if not any(map(names_a_table, names)):
        yield Query.verb
    if not names:
        yield Lookup.verb


def _signature(tool: Tool) -> str:
    arguments = ", ".join(list(shape_of(tool.schema).members)[:_SHOWN_ARGUMENTS])[:_SHOWN_LETTERS]
    return f"({arguments}): {textwrap.shorten(tool.description, _SHOWN_LETTERS, placeholder='')}"


def _spaced(name: str) -> str:
    return " ".join(words_of(name))


@lru_cache(maxsize=4096)
def _stems_of(name: str) -> frozenset[str]:
    return stems_in(_spaced(name))


def _share(name: str, asked: frozenset[str]) -> float:
    return len(_stems_of(name) & asked) / max(len(_stems_of(name)), 1)
