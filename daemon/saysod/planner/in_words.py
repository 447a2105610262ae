"""The grammar of a reply in words, for a model that cannot be held to it."""

import json
from collections.abc import Iterator

from saysod.forms import Form
from saysod.planner.arguments import Argument, arguments_of
from saysod.planner.audit import Doubts
from saysod.planner.grammar import MOST_STEPS, Vocabulary, offered
from saysod.verbs.registry import VERBS

_RULES = (
    f'It is one line of 1 to {MOST_STEPS} calls, joined by "; ". Strings stand in double quotes, and WORDS are an '
    "exact run of the request's words. Arguments in [ ] may be left out. FILES comes first and has no name: it is "
    '"WORDS" for a particular file, all, or them for the files of the step before. Leave it out where conditions '
    "describe the files. Only these calls can be used:"
)
_SAMPLES = {
    Form.FOLDER: '"WORDS" or "."',
    Form.TEMPLATE: '"WORDS and {placeholders}"',
    Form.KIND: "a kind as in the examples, or an extension",
    Form.EXTENSION: 'like "txt"',
    Form.PARTNER: 'like "txt" or "photo"',
    Form.SIZE: 'like "5 MB"',
    Form.AGE: 'like "30 days"',
    Form.PERIOD: 'like "2023-04", "March" or "last week"',
    Form.LENGTH: 'like "2 pages"',
    Form.PAGES: 'like "1-3,5"',
    Form.ARITHMETIC: 'like "12 * 3"',
}
_SUBJECTS = ("described", "all", "previous")


def form_of(vocabulary: Vocabulary) -> str:
    return "\n".join([_RULES, *(_signature(verb, vocabulary) for verb in sorted(vocabulary.verbs))])


def doubts_in_words(doubts: Doubts) -> str:
    def sentences() -> Iterator[str]:
        if words := [word.text for word in (*doubts.unused, *doubts.misplaced)]:
            yield f"An earlier reply may not account for these words: {', '.join(dict.fromkeys(words))}"
        if doubts.missing:
            yield f"Requests like this one mostly have: {', '.join(doubts.missing)}"
        if doubts.unexpected:
            yield f"Requests like this one seldom have: {', '.join(doubts.unexpected)}"

    return "".join(f"\n{sentence}" for sentence in sentences())


def _signature(verb: str, vocabulary: Vocabulary) -> str:
    parts = ["[FILES]"] * ("described" in arguments_of(verb))
    for argument in offered(verb, vocabulary):
        if argument.name not in _SUBJECTS:
            spelt = f"{argument.name}={_value(argument)}{' or a list of them' * argument.several}"
            parts.append(spelt if argument.required else f"[{spelt}]")
    meaning = VERBS[verb].description() if verb in VERBS else "Change the arguments of the request before."
    return f"{verb}({', '.join(parts)}): {meaning}"


def _value(argument: Argument) -> str:
    form = argument.form
    if isinstance(form, tuple):
        return "|".join(map(json.dumps, form))
    if isinstance(form, Form):
        return _SAMPLES.get(form, '"WORDS"')
    return "True" if form is bool else "a number"
