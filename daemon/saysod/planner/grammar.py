"""The grammar of a reply. The model can write only whole, typed calls whose literals stand in the request."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from saysod.forms import Form
from saysod.planner.arguments import SEPARATORS, Argument, arguments_of, needs_files
from saysod.planner.request import Request
from saysod.selection import kinds, measures
from saysod.selection.templates import PLACEHOLDERS

_MOST_STEPS = 4
_SUBJECTS = {"described": "{}", "all": '"all"', "previous": '"them"'}
# What people spell out in words, or leave implied in a sum.
_SMALL_NUMBERS = (*map(str, range(1, 13)), "15", "20", "30", "50", "100")
_CONSTANTS = ("0.5", "24", "60", "365", "1000")
_LENGTH_UNITS = ("page", "word", "sentence", "bullet", "paragraph")
_FORMATTED_PLACEHOLDERS = ("n:02", "n:03")


@dataclass(frozen=True)
class Vocabulary:
    verbs: Collection[str]
    traits: Collection[str]
    """The optional arguments, kinds and placeholders that may be used."""
    has_previous: bool
    """An earlier request gives `them` a meaning in the first step."""
    insisted: Collection[str] = ()
    """Arguments that a reply left out. A call that takes one cannot now close without it."""
    least_steps: int = 1


def grammar(request: Request, vocabulary: Vocabulary) -> str:
    verbs = sorted(vocabulary.verbs)
    rules = [
        f'start: first ("; " later){{{vocabulary.least_steps - 1},{_MOST_STEPS - 1}}}',
        f"first: {' | '.join(f'first_{verb}' for verb in verbs)}",
        f"later: {' | '.join(f'later_{verb}' for verb in verbs)}",
        *(rule for verb in verbs for rule in _call_rules(verb, vocabulary)),
        *(f"{name}: {pattern}" for name, pattern in _terminals(request, vocabulary).items()),
    ]
    return "\n".join(rules)


def _call_rules(verb: str, vocabulary: Vocabulary) -> Iterator[str]:
    """The rule's parameter has a bit for each argument given so far, so that they can come in any order, once."""
    arguments = [
        argument
        for argument in arguments_of(verb).values()
        if argument.required or argument.name in vocabulary.traits or argument.name in ("described", "all")
    ]
    arguments.sort(key=lambda argument: not argument.selects)
    bits = {argument.name: bit for bit, argument in enumerate(arguments)}
    due = [f"bit_set({bits[a.name]})" for a in arguments if a.required or a.name in vocabulary.insisted]
    if needs_files(verb):
        due.append(f"not(is_zeros([0:{sum(argument.selects for argument in arguments)}]))")
    complete = "true"
    for condition in due:
        complete = f"and({complete}, {condition})"
    keywords = [argument for argument in arguments if argument.name not in _SUBJECTS]
    further = [
        f'", {a.name}=" {_value(a)} rest_{verb}::set_bit({bits[a.name]}) %if bit_clear({bits[a.name]})'
        for a in keywords
    ]
    if keywords:
        yield f"rest_{verb}::_ : " + " | ".join([f'")" %if {complete}', *further])
    for place in ("first", "later"):
        openings = [] if due else ['")"']
        for argument in arguments:
            if argument.name != "previous" or place == "later" or vocabulary.has_previous:
                spelt = _SUBJECTS.get(argument.name, f'"{argument.name}=" {{}}').format(_value(argument))
                openings.append(f"{spelt} rest_{verb}::{1 << bits[argument.name]:#x}" if keywords else f'{spelt} ")"')
        yield f'{place}_{verb}: "{verb}(" ({" | ".join(openings)})'


def _value(argument: Argument) -> str:
    form = argument.form
    if isinstance(form, tuple):
        one = _any_of(map(json.dumps, form))
    else:
        one = f"{form.name}_" if isinstance(form, Form) else '"True"' if form is bool else "COUNT"
    return f'({one} | "[" {one} (", " {one}){{1,11}} "]")' if argument.several else one


def _terminals(request: Request, vocabulary: Vocabulary) -> dict[str, str]:
    chunks = [_escaped(piece.text) for piece in request.pieces if piece.text]
    quoted = [_escaped(piece.text) for piece in request.pieces if piece.quoted]
    numbers = [*request.numbers, *_SMALL_NUMBERS]
    years = [number for number in re.findall(r"\d+", request.text) if len(number) == 4]
    placeholders = [
        p for p in (*PLACEHOLDERS, *_FORMATTED_PLACEHOLDERS) if f"{{{p.partition(':')[0]}}}" in vocabulary.traits
    ]
    extensions = _extensions(request)
    likely_kinds = sorted(trait.removeprefix("kind=") for trait in vocabulary.traits if trait.startswith("kind="))
    forms = {
        Form.WORDS: "PHRASE",
        Form.TEXT: "(RUN | PHRASE)?",
        Form.PIECE: f"(PHRASE | {_any_of(SEPARATORS.replace('/', ''))})?",
        Form.FOLDER: 'PHRASE | "."',
        Form.TEMPLATE: "PHRASE" + " | GLUE? (PLACEHOLDER GLUE?){1,4}" * bool(placeholders),
        Form.KIND: _any_of([*likely_kinds, *extensions, "document"]),
        Form.EXTENSION: _any_of([*extensions, "md", "txt"]),
        Form.SIZE: f'NUMBER " " {_any_of(measures.SIZE_UNITS)}',
        Form.AGE: f'NUMBER " " {_any_of(unit.removesuffix("s") for unit in measures.AGE_UNITS)} "s"?',
        Form.PERIOD: _any_of([*measures.MONTHS, *measures.RELATIVE_PERIODS]) + ' | DATE (".." DATE)?' * bool(years),
        Form.LENGTH: f'COUNT " " {_any_of(_LENGTH_UNITS)} "s"?',
        Form.PAGES: 'COUNT (("-" | ",") COUNT){0,20}',
        Form.ARITHMETIC: f"OPERAND ({_any_of(f' {sign} ' for sign in ('+', '-', '*', '/', '**'))} OPERAND){{1,20}}",
    }
    return {
        "RUN": rf"""%regex {json.dumps({"substring_chunks": chunks})} & /[^\s,'‘“„«`]((?s:.)*[^\s,])?/""",
        "PHRASE": r"(RUN & /(?s:.)*([^.:;!?]|[ \/.]\.)/)" + "".join(f" | {json.dumps(text)}" for text in quoted),
        "PLACEHOLDER": _any_of(f"{{{name}}}" for name in placeholders or ["name"]),
        "SEPARATOR": _any_of([*SEPARATORS, " - "]),
        "GLUE": "SEPARATOR | SEPARATOR? PHRASE SEPARATOR?",
        "NUMBER": _any_of(numbers),
        "COUNT": _any_of(number for number in numbers if number.isdigit() and number[0] != "0"),
        "DATE": _any_of(years or ["0"]) + r" /(-(0[1-9]|1[0-2])(-(0[1-9]|[12][0-9]|3[01]))?)?/",
        "OPERAND": f'"("{{0,2}} {_any_of([*map(_plain_number, numbers), *_CONSTANTS])} ")"{{0,2}}',
        **{f"{form.name}_": rf'"\"" ({pattern}) "\""' for form, pattern in forms.items()},
    }


def _extensions(request: Request) -> list[str]:
    """The request's words that could be one, as in "the logs" or "*.bak"."""
    text = request.text.lower()
    spellings = (spelling for word in re.findall(r"[a-z0-9]+", text) for spelling in (word, word.removesuffix("s")))
    return [word for word in spellings if 2 <= len(word) <= 4 or f".{word}" in text or kinds.is_known_extension(word)]


def _plain_number(number: str) -> str:
    return number.replace(",", "" if re.search(r",\d{3}(?!\d)", number) else ".")


def _any_of(texts: Iterable[str]) -> str:
    return f"({' | '.join(map(json.dumps, dict.fromkeys(texts)))})"


def _escaped(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]
