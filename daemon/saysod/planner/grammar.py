"""The grammar of a reply. The model can write only whole, typed calls whose literals stand in the request."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from saysod.forms import Form
from saysod.hunches.request import Piece, Request
from saysod.planner.arguments import SEPARATORS, SIGNS, Argument, arguments_of, needs_files
from saysod.planner.examples import usual_traits
from saysod.selection import kinds, measures
from saysod.selection.months import names_a_month
from saysod.selection.name_dates import fullest_dates
from saysod.selection.templates import PLACEHOLDERS

MOST_STEPS = 4
_WORD_BIT = 62
_UNUSED_BIT = 63  # A rule with a parameter must test it.
_SUBJECTS = {"described": "{}", "all": '"all"', "previous": '"them"'}
# What people spell out in words, or leave implied in a sum.
_SMALL_NUMBERS = (*map(str, range(1, 13)), "15", "20", "30", "50", "100")
_CONSTANTS = ("0.5", "24", "60", "365", "1000")
_LENGTH_UNITS = ("page", "word", "sentence", "bullet", "paragraph")
_BEFORE_A_COUNT = re.compile(r"(?i)(\w|\b(top|first|last|\w+est) )$")
_PART_OF_A_YEAR = re.compile(
    r"(?i)(?<!\d)\d\d?(?!\d)|\d{6}|\b(quart|trimest|half|spring|summer|autumn|fall|winter|month|christmas|easter)"
)
OTHER_EXTENSIONS = """
    log tmp bak ini cfg conf pyc swp srt vtt torrent ics vcf eml gpx stl dat xmp cbz dwg dxf bib aux tex
""".split()  # noqa: SIM905
_FORMATTED_PLACEHOLDERS = ("n:02", "n:03")


@dataclass(frozen=True)
class Vocabulary:
    verbs: Collection[str]
    traits: Collection[str]
    """The optional arguments, kinds and placeholders that may be used."""
    insisted: Collection[str] = ()
    """Arguments that a reply left out. A call that takes one cannot now close without it."""
    insisted_word: str = ""
    """Likewise, a word that some call must now hold."""
    its_roles: Collection[str] = ()
    """If any, that word must stand in one of these, and in that call they can hold nothing else."""
    first_verb: str = ""
    steps: range = range(1, MOST_STEPS + 1)
    subjects: Collection[str] = tuple(_SUBJECTS)
    phrases: Mapping[str, Collection[str]] = field(default_factory=dict)
    """For some roles, all that may be copied into them. For a list of choices, the list."""
    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For some roles, the one list that an argument of several values must be."""

    def may_hold(self, argument: Argument) -> bool:
        return bool(self.insisted_word) and (argument.role in self.its_roles if self.its_roles else argument.is_copied)


def grammar(request: Request, vocabulary: Vocabulary) -> str:
    variants = {"call": (sorted(vocabulary.verbs), replace(vocabulary, insisted_word=""))}
    orders = [["call"] * count for count in vocabulary.steps]
    if holders := [
        verb for verb in sorted(vocabulary.verbs) if any(map(vocabulary.may_hold, offered(verb, vocabulary)))
    ]:
        variants["insisting"] = holders, vocabulary
        orders = [[*order[:at], "insisting", *order[at + 1 :]] for order in orders for at in range(len(order))]
    if first := vocabulary.first_verb:
        orders = [[f"{order[0]}_{first}", *order[1:]] for order in orders if first in variants[order[0]][0]]
    rules = [
        "start: " + " | ".join(' "; " '.join(order) for order in orders),
        *(f"{name}: {' | '.join(f'{name}_{verb}' for verb in verbs)}" for name, (verbs, _) in variants.items()),
        *(
            rule
            for name, (verbs, own) in variants.items()
            for verb in verbs
            for rule in _call_rules(f"{name}_{verb}", verb, own)
        ),
        *(f"{name}: {pattern}" for name, pattern in _terminals(request, vocabulary).items()),
    ]
    return "\n".join(rules)


def amendment(request: Request, vocabulary: Vocabulary, reply: str, arguments: Iterable[Argument]) -> str:
    """The reply as it stands, with one of the arguments added to its last call."""
    variant = "_WITH_WORD" if vocabulary.insisted_word else ""
    additions = " | ".join(f'"{argument.name}=" {_value(argument, variant)}' for argument in arguments)
    opening = reply.removesuffix(")") + ("" if reply.endswith("()") else ", ")
    terminals = (f"{name}: {pattern}" for name, pattern in _terminals(request, vocabulary).items())
    return "\n".join([f'start: {json.dumps(opening)} ({additions}) ")"', *terminals])


def offered(verb: str, vocabulary: Vocabulary) -> list[Argument]:
    optional = {*vocabulary.traits} - {*_SUBJECTS} | {*vocabulary.subjects}
    names = optional & (usual_traits(verb) | {"previous"}) | {*vocabulary.insisted}
    return [argument for argument in arguments_of(verb).values() if argument.required or argument.name in names]


def _call_rules(rule: str, verb: str, vocabulary: Vocabulary) -> Iterator[str]:
    """The rule's parameter has a bit for each argument given so far, so that they can come in any order, once."""
    arguments = sorted(offered(verb, vocabulary), key=lambda argument: not argument.selects)
    due = [f"bit_set({bit})" for bit, a in enumerate(arguments) if a.required or a.name in vocabulary.insisted]
    if needs_files(verb):
        due.append(f"not(is_zeros([0:{sum(argument.selects for argument in arguments)}]))")
    if vocabulary.insisted_word:
        due.append(f"bit_set({_WORD_BIT})")
    openings, further = [] if due else ['")"'], []
    for bit, argument in enumerate(arguments):
        is_bound = vocabulary.its_roles and vocabulary.may_hold(argument)
        ways = {} if is_bound else {_value(argument, phrases=vocabulary.phrases.get(argument.role, ())): 1 << bit}
        if argument.several and argument.is_copied and argument.role in vocabulary.lists:
            ways = {json.dumps(json.dumps(vocabulary.lists[argument.role], ensure_ascii=False)): 1 << bit}
        if vocabulary.may_hold(argument):
            ways[_value(argument, "_WITH_WORD")] = 1 << bit | 1 << _WORD_BIT
        for value, bits in ways.items():
            spelt = _SUBJECTS.get(argument.name, f'"{argument.name}=" {{}}').format(value)
            openings.append(f"{spelt} rest_{rule}::{bits:#x}")
            if argument.name not in _SUBJECTS:
                further.append(f'", " {spelt} rest_{rule}::bit_or({bits:#x}) %if bit_clear({bit})')
    complete = reduce("and({}, {})".format, due, f"bit_clear({_UNUSED_BIT})")
    yield f'{rule}: "{verb}(" ({" | ".join(openings)})'
    yield f"rest_{rule}::_ : " + " | ".join([f'")" %if {complete}', *further])


def _value(argument: Argument, variant: str = "", phrases: Collection[str] = ()) -> str:
    form = argument.form
    if isinstance(form, tuple) and argument.several and len(phrases) > 1:
        return json.dumps(json.dumps(list(phrases)))
    if isinstance(form, tuple):
        one = first = _any_of(map(json.dumps, form))
    elif phrases and form in (Form.WORDS, Form.TEXT, Form.FOLDER):
        spelt = _any_of([*(f'"{_escaped(phrase)}"' for phrase in phrases), *['"."'] * (form is Form.FOLDER)])
        one = first = spelt
    elif isinstance(form, Form):
        one, first = f"A_{form.name}", f"A_{form.name}{variant}"
    else:
        one = first = '"True"' if form is bool else _any_of(phrases) if phrases else "COUNT"
    return f'({first} | "[" {one} (", " {one}){{0,10}} ", " {first} "]")' if argument.several else first


def _terminals(request: Request, vocabulary: Vocabulary) -> dict[str, str]:
    chunks = [_escaped(piece.text) for piece in request.pieces if piece.text]
    stems = [part for piece in request.pieces for part in _stem_and_extension(piece) if part]
    quoted = [_escaped(piece.text) for piece in request.pieces if piece.quoted]
    numbers = [*request.numbers, *_SMALL_NUMBERS]
    years = [number for number in re.findall(r"\d+", request.text) if len(number) == 4]
    placeholders = [
        p for p in (*PLACEHOLDERS, *_FORMATTED_PLACEHOLDERS) if f"{{{p.partition(':')[0]}}}" in vocabulary.traits
    ]
    extensions = _extensions(request)
    likely_kinds = sorted(trait.removeprefix("kind=") for trait in vocabulary.traits if trait.startswith("kind="))
    months = measures.MONTHS * _speaks_of_months(request)
    signs = [sign for sign in SIGNS if f"expression={sign}" in vocabulary.traits] or SIGNS
    word = json.dumps(_escaped(vocabulary.insisted_word))
    forms = {
        Form.WORDS: "PHRASE",
        Form.TEXT: "(RUN | PHRASE)?",
        Form.PIECE: f"(PHRASE | {_any_of(SEPARATORS.replace('/', ''))})?",
        Form.FOLDER: 'PHRASE | "."',
        Form.TEMPLATE: "PHRASE | STEM" + " | GLUE? (PLACEHOLDER GLUE?){1,4}" * bool(placeholders),
        Form.KIND: _any_of([*likely_kinds, *extensions, "document"]),
        Form.EXTENSION: _any_of([*extensions, "md", "txt"]),
        Form.PARTNER: _any_of([*extensions, "md", "txt", "photo", "video", "audio"]),
        Form.SIZE: f'NUMBER " " {_any_of(measures.SIZE_UNITS)}',
        Form.AGE: f'NUMBER " " {_any_of(unit.removesuffix("s") for unit in measures.AGE_UNITS)} "s"?',
        Form.PERIOD: _any_of([*months, *measures.RELATIVE_PERIODS]) + ' | DATE (".." DATE)?' * bool(years),
        Form.LENGTH: f'COUNT " " {_any_of(_LENGTH_UNITS)} "s"?',
        Form.PAGES: 'COUNT (("-" | ",") COUNT){0,20} "-"? | "last"',
        Form.ARITHMETIC: f"OPERAND ({_any_of(f' {sign} ' for sign in signs)} OPERAND){{1,20}}",
    }
    return {
        "RUN": rf"""%regex {json.dumps({"substring_chunks": chunks})} & /[^\s,'‘“„«`]((?s:.)*[^\s,])?/""",
        "PHRASE": r"(RUN & /(?s:.)*([^.:;!?]|[ \/.]\.)/)" + "".join(f" | {json.dumps(text)}" for text in quoted),
        "STEM": rf"""%regex {json.dumps({"substring_chunks": stems})} & /[^\s,](.*[^\s,.])?/""",
        "PLACEHOLDER": _any_of(f"{{{name}}}" for name in placeholders or ["name"]),
        "SEPARATOR": _any_of([*SEPARATORS, " - "]),
        # A file name or a date beside a placeholder is the user's sample of the result.
        "GLUE": r"SEPARATOR | SEPARATOR? (PHRASE & ~/.*(\.[a-zA-Z]{2}|[0-9]{4}-[0-9]).*/) SEPARATOR?",
        "NUMBER": _any_of(numbers),
        "COUNT": _any_of(number for number in numbers if number.isdigit() and number[0] != "0"),
        "DATE": " | ".join(_date_in(year, request) for year in dict.fromkeys(years or ["0"])),
        "OPERAND": f'"("{{0,2}} {_any_of([*map(measures.plain_number, numbers), *_CONSTANTS])} ")"{{0,2}}',
        **{f"A_{form.name}": rf'"\"" ({pattern}) "\""' for form, pattern in forms.items()},
        "ANYTHING": "/(?s:.)*/",
        **{f"A_{form.name}_WITH_WORD": f"A_{form.name} & (ANYTHING {word} ANYTHING)" for form in forms},
    }


def _stem_and_extension(piece: Piece) -> tuple[str, str]:
    cut = len(piece.text) - len(piece.extension) - 1 if piece.extension else len(piece.text)
    return _escaped(piece.text[:cut]), _escaped(piece.text[cut:])


def _date_in(year: str, request: Request) -> str:
    """Left to itself, a small model writes only the year of "3 May 2021"."""
    if not _speaks_of_months(request):
        return f'"{year}"'
    said = [date for date in fullest_dates(request.text) if date.year == int(year)]
    may_be_no_day = any(not date.day or _BEFORE_A_COUNT.search(request.text, 0, date.start) for date in said)
    day = "(-(0[1-9]|[12][0-9]|3[01]))" + "?" * (not said or may_be_no_day)
    return f'"{year}" /(-(0[1-9]|1[0-2]){day})' + "?" * (not said or not all(date.month for date in said)) + "/"


def _speaks_of_months(request: Request) -> bool:
    """By a name, a figure or a part of the year. If not, a small model may still make December of "before 2023"."""
    return names_a_month(request.text) or bool(_PART_OF_A_YEAR.search(request.text))


def _extensions(request: Request) -> list[str]:
    """The request's words that could be one, as in "the logs" or "*.bak"."""
    text = request.text.lower()
    spellings = (spelling for word in re.findall(r"[a-z0-9]+", text) for spelling in (word, word.removesuffix("s")))
    return [
        word for word in spellings if kinds.is_known_extension(word) or f".{word}" in text or word in OTHER_EXTENSIONS
    ]


def _any_of(texts: Iterable[str]) -> str:
    return f"({' | '.join(map(json.dumps, dict.fromkeys(texts)))})"


def _escaped(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]
