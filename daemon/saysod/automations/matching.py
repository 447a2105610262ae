"""Which files fit a rule's selector.

A request is read ever more loosely until some file fits. A rule must not be: most of the time no file should fit, and
whether one does must not depend on which others came with it.
"""

from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase

from saysod.automations.survey import entries_for
from saysod.selection import kinds
from saysod.selection.described import by_lists
from saysod.selection.facts import Facts
from saysod.selection.filters import Filters
from saysod.selection.names import fits, in_order
from saysod.selection.selector import Selector
from saysod.selection.words import FILLER, fold, holds_all, telling_words, words_of
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry

Test = Callable[[Entry], bool]

_COMPARING = {"newest", "oldest", "largest", "smallest", "but", "duplicate"}
_LONG_WORD = 6
_LONGEST_HEADING = 3


def matching(stage: Stage, facts: Facts, selector: Selector, is_on_offer: Test) -> list[Entry]:
    """By name, unless the selector ranks them."""
    entries = entries_for(stage, selector)
    if not _COMPARING & selector.filters.keys():
        entries = list(filter(is_on_offer, entries))
    for test in _tests(selector):
        entries = list(filter(test, entries))
    if selector.named:
        entries = _called_or_headed(facts, entries, selector.named)
    if selector.containing:
        alone = Filters(Selector(containing=selector.containing), stage, facts)
        entries = [entry for entry in entries if alone.apply([entry])]
    rest = selector.model_copy(update={"kind": [], "named": [], "containing": None})
    entries = in_order(by_lists(entries, selector, stage, facts))
    return list(filter(is_on_offer, Filters(rest, stage, facts).apply(entries)))


def _tests(selector: Selector) -> list[Test]:
    patterns, skipped = list(map(fold, selector.paths)), list(map(_is_called, selector.skip))
    with_hidden = selector.hidden or any(
        said.startswith(".") for said in (*selector.paths, *selector.named, selector.starts or "")
    )

    def has_the_shape(entry: Entry) -> bool:
        return not entry.is_folder or "folder" in selector.kind or entry.name in selector.paths

    def has_the_name(entry: Entry) -> bool:
        name = fold(entry.name)
        return any(name == pattern or fnmatchcase(name, pattern) for pattern in patterns)

    def is_skipped(entry: Entry) -> bool:
        """Read widely, since leaving a file is the lesser mistake."""
        below = fold(entry.path.removeprefix(selector.inside or ""))
        return any(fold(said.strip("/")) in below or kinds.is_of_kind(entry, said) for said in selector.skip) or any(
            test(up) for up in entry.lineage() if up.parent and up.path != selector.inside for test in skipped
        )

    tests: dict[Test, object] = {
        has_the_shape: True,
        lambda entry: not entry.name.startswith("."): not with_hidden,
        has_the_name: patterns,
        lambda entry: any(kinds.is_of_kind(entry, kind) for kind in selector.kind): selector.kind,
        lambda entry: not is_skipped(entry): skipped,
    }
    return [test for test, applies in tests.items() if applies]


def _is_called(said: str) -> Test:
    """By whole words, so that "tax" is not in "syntax". A long one may be part of a compound."""
    folded, words = fold(said), telling_words(said)
    if "*" in said or "?" in said:
        return lambda entry: fnmatchcase(fold(entry.name), folded)
    if not (said[0].isalnum() and said[-1].isalnum()):
        return lambda entry: folded in fold(entry.name)
    may_be_inside = len(said) >= _LONG_WORD or not folded.isascii()
    return lambda entry: (may_be_inside and folded in fold(entry.name)) or fits(entry, words)


def _called_or_headed(facts: Facts, entries: Sequence[Entry], names: Sequence[str]) -> list[Entry]:
    """An invoice may be called download.pdf, and say what it is in a short line at its top."""
    tests, wanted = list(map(_is_called, names)), list(map(telling_words, names))
    called = {entry for entry in entries if any(test(entry) for test in tests)}
    if any(said.replace(" ", "").isalpha() for said in names):
        documents = [entry for entry in entries if entry not in called and kinds.is_of_kind(entry, "document")]
        for entry, lines in facts.openings(documents).items():
            if any(_is_headed(lines, words) for words in wanted):
                called.add(entry)
    return [entry for entry in entries if entry in called]


def _is_headed(lines: Sequence[str], said: Sequence[str]) -> bool:
    """So "Tax invoice 12" is a heading, and "please pay the invoice" is not."""
    for number, line in enumerate(lines):
        words = [word for word in words_of(line) if not word.isdigit()]
        is_a_title = number == 0 and len(words) <= _LONGEST_HEADING and FILLER.isdisjoint(words[:-1])
        if holds_all(words if is_a_title else words[: len(said)], said):
            return True
    return False
