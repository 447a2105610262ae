"""Finding the one file that someone means by a few words."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from saysod.errors import Ambiguous, NoMatch, Question
from saysod.selection import kinds
from saysod.selection.duplicates import duplicate_sets
from saysod.selection.facts import Facts
from saysod.selection.hints import told_apart
from saysod.selection.lists import Roll
from saysod.selection.names import first_that_finds, fits, is_put_away, is_spelt_out, stem_of
from saysod.selection.selector import Selector
from saysod.selection.words import (
    ANY_DOCUMENT,
    fold,
    holds_all,
    is_plural_of,
    nearly_same_word,
    same_word,
    telling_words,
    words_of,
)
from saysod.wording import listed
from saysod.workspace.stage import Stage, split_name
from saysod.workspace.tree import Entry

_MOST_OPENED = 20
_WORTH_SUGGESTING = 65


def meant_by(said: str, entries: Sequence[Entry], facts: Facts, request: str = "") -> list[Entry]:
    """One entry, or several if the words are in the plural. Anything else is a question."""
    found = _by_file_name(said, entries) if is_file_name(said) else _by_words(said, entries, facts)
    if not found and is_file_name(said):
        # The model may have copied only the end of a name that has spaces.
        found = [
            each for each in entries if fold(each.name).endswith(f" {fold(said)}") and fold(each.name) in fold(request)
        ]
    if not found:
        raise missing(said, entries)
    if len(found) > 1 and (is_one_of(said, request) or not _is_plural(said, found)):
        if len(named_in_full := _named_in_full(said, found, request)) == 1:
            return named_in_full
        if len(qualified := _qualified(said, found, request)) == 1:
            return qualified
        raise ambiguous(said, found)
    return found


def is_one_of(said: str, request: str) -> bool:
    return bool(re.search(rf"(?i)(?<!every )(?<!each )\bone of (?:\w+ )?{re.escape(said)}", request))


def ambiguous(said: str, found: Sequence[Entry]) -> Question:
    paths = [entry.path for entry in found]
    question = Ambiguous(f'"{said}" could be {listed(paths, last="or")}. Which do you mean?', said)
    question.paths = tuple(paths)
    return question


def roll_meant_by(said: str, stage: Stage, facts: Facts) -> Roll:
    """The list or table, wherever in the folder it is."""
    entry = stage.find(said)
    if not entry or entry.is_folder:
        visible = stage.walk(stage.root, skip=is_put_away)
        documents = [each for each in visible if facts.can_read(each) and not kinds.is_of_kind(each, "photo")]
        entry, *others = meant_by(said, documents, facts)
        if others:
            raise Question(f'"{said}" could be {listed([e.path for e in (entry, *others)], last="or")}. Which list?')
    return Roll.of(entry, facts.document(entry))


def by_lists(entries: Sequence[Entry], selector: Selector, stage: Stage, facts: Facts) -> Sequence[Entry]:
    for said, wanted in ((selector.listed, True), (selector.unlisted, False)):
        if said and (folder := stage.find(said)) and folder.is_folder:
            held = held_in(folder, entries, stage, by_name_too=not wanted)
            entries = [entry for entry in entries if folder not in entry.lineage() and (entry in held) is wanted]
        elif said and entries:
            roll = roll_meant_by(said, stage, facts)
            _, rows = roll.match(entries)
            if not rows and not wanted:
                raise Question(f"{roll.entry.path} names none of these files, so nothing was done. Is it the list?")
            named = roll.marked(selector.marked, entries) if wanted and selector.marked else rows
            entries = [entry for entry in entries if entry is not roll.entry and (entry in named) is wanted]
    return entries


def held_in(folder: Entry, entries: Sequence[Entry], stage: Stage, by_name_too: bool) -> set[Entry]:
    """Those of which the folder has a copy. A name alone never makes a file safe to remove."""
    kept = [entry for entry in stage.walk(folder) if not entry.is_folder]
    names = {fold(entry.name) for entry in kept if by_name_too}
    alike = duplicate_sets(stage, dict.fromkeys([*kept, *(entry for entry in entries if not entry.is_folder)]))
    copied = {entry for twins in alike if any(folder in twin.lineage() for twin in twins) for entry in twins}
    return {entry for entry in entries if entry in copied or fold(entry.name) in names}


def missing(said: str, entries: Sequence[Entry]) -> NoMatch:
    names = [entry.path for entry in entries]
    near = process.extract(said, names, scorer=fuzz.ratio, processor=fold, limit=3, score_cutoff=_WORTH_SUGGESTING)
    hint = f"Did you mean {listed([name for name, *_ in near], last='or')}?" if near else "What is it called?"
    return NoMatch(f'I could not find "{said}" here, so nothing was done. {hint}', said)


def is_file_name(said: str) -> bool:
    return kinds.is_known_extension(split_name(said)[1])


def _by_file_name(said: str, entries: Sequence[Entry]) -> list[Entry]:
    """Whoever gives an extension knows the name, so "report.pdf" is never "report old.pdf"."""
    stem, extension = split_name(said)
    words = telling_words(stem)
    entries = [entry for entry in entries if entry.name.lower().endswith(extension.lower())]

    def ends_so(entry: Entry, nearly: bool) -> bool:
        tail = telling_words(split_name(entry.path)[0])[-len(words) :]
        # The words before the name's own may only be folders.
        is_whole = len(words) >= len(telling_words(stem_of(entry)))
        return is_whole and len(tail) == len(words) and all(map(nearly_same_word if nearly else same_word, words, tail))

    return first_that_finds(
        entries,
        [
            lambda entry: fold(said) == fold(entry.path),
            lambda entry: fold(said) == fold(entry.name),
            lambda entry: words == telling_words(stem_of(entry)),
            lambda entry: ends_so(entry, nearly=False),
            lambda entry: ends_so(entry, nearly=True),
        ],
    )


def _by_words(said: str, entries: Sequence[Entry], facts: Facts) -> list[Entry]:
    words = telling_words(said)

    def fits_with_folders(entry: Entry) -> bool:
        rest = [word for word in words if not fits(entry, [word], nearly=True)]
        return len(rest) < len(words) and holds_all(words_of(entry.path), rest)

    found = first_that_finds(
        entries,
        [
            lambda entry: fold(said) in (fold(entry.name), fold(entry.path)),
            lambda entry: words == telling_words(stem_of(entry)),
            lambda entry: holds_all(words_of(stem_of(entry)), words),
            lambda entry: fits(entry, words),
            lambda entry: bool(words) and "".join(words) in "".join(words_of(entry.name)) and not words[-1].isdigit(),
            lambda entry: fits(entry, words, nearly=True),
            fits_with_folders,
            lambda entry: (
                not entry.is_folder
                and (_is_all_but_its_sort(entry, words) or _is_all_but_its_sort(entry, words_of(said)))
            ),
            lambda entry: _is_the_list_of(entry, words),
            lambda entry: is_spelt_out(entry, words),
        ],
    )
    return found or _by_name_and_text(words, entries, facts)


def _is_all_but_its_sort(entry: Entry, words: Sequence[str]) -> bool:
    """ "The todo list" may be called just todo.txt."""
    said, own = words[:-1], words_of(stem_of(entry))
    has_labels = any(len(word) == 1 or not word.isalpha() for word in (*said, *own))  # "Week 1" is not "week 2".
    alike = str.__eq__ if has_labels else nearly_same_word
    return bool(said and own) and words[-1] in ANY_DOCUMENT and alike("".join(said), "".join(own))


def _is_the_list_of(entry: Entry, words: Sequence[str]) -> bool:
    """ "The list of names" may be called "baby names.txt"."""
    is_a_list = bool(words) and words[0] in ("list", "liste", "lista", "lijst") and kinds.is_of_kind(entry, "text")
    return is_a_list and holds_all(words_of(stem_of(entry)), words[1:])


def _by_name_and_text(words: Sequence[str], entries: Sequence[Entry], facts: Facts) -> list[Entry]:
    """ "The plumbing contract" may be called "contract.pdf", and be about plumbing."""
    lacking = {entry: [word for word in words if not fits(entry, [word], nearly=True)] for entry in entries}
    partly = [entry for entry, rest in lacking.items() if len(rest) < len(words) and not any(map(str.isdigit, rest))]
    if len(partly) > _MOST_OPENED:
        return []
    return [entry for entry, text in facts.texts(partly).items() if holds_all(words_of(text[:20_000]), lacking[entry])]


def _named_in_full(said: str, found: Sequence[Entry], request: str) -> list[Entry]:
    """The model may have copied only "list" from "the packing list"."""
    text = f" {' '.join(words_of(request))} "
    if text.count(f" {' '.join(words_of(said))} ") != 1:
        return []
    names = {entry: words_of(stem_of(entry)) for entry in found}
    longer = {entry: " ?".join(own) for entry, own in names.items() if len(own) > len(words_of(said))}
    return [entry for entry, own in longer.items() if re.search(f" {own} ", text)]


def _qualified(said: str, found: Sequence[Entry], request: str) -> list[Entry]:
    """The model may have copied only "notice" from "the notice for Flat Rosen"."""
    after = re.search(rf"{re.escape(said)} (?:for|from|about|of|de|von|für|pour|para)((?: \w+){{1,3}})", request)
    words = re.split(r" (?:to|into|as|and)\b", after[1])[0] if after else ""
    return told_apart({entry: stem_of(entry) for entry in found}, words, said)


def _is_plural(said: str, found: Sequence[Entry]) -> bool:
    if words_of(said)[:1] in (("every",), ("each",), ("all",)):
        return True
    return not is_file_name(said) and any(
        all(
            any(is_plural_of(word, own) for own in words_of(entry.name))
            or (word.endswith("s") and word != kinds.extension_of(entry) and kinds.is_of_kind(entry, word))
            for entry in found
        )
        for word in telling_words(said)
    )
