"""Changing whole lines of text files, which a few words point to."""

import re
from collections.abc import Callable, Sequence

from saysod.documents.parsers.formats import Format, format_named
from saysod.errors import NoMatch
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.selection.words import Likeness, holds_all, nearly_same_word, same_word, telling_words, words_of
from saysod.verbs.files.editing import TextFile, is_editable
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files
from saysod.verbs.system.checking import check_edited_scripts
from saysod.wording import listed

Edit = Callable[[TextFile, list[str]], list[str] | None]
"""Gives a file's new lines, or None if what it looks for is not there."""


def edit_lines(rehearsal: Rehearsal, selector: Selector, edit: Edit, sought: str = "") -> Files:
    entries, changed = rehearsal.select(selector, Reach(suits=is_editable)), []
    for entry in entries:
        file = TextFile.open(rehearsal.stage, entry)
        body = file.text.removesuffix("\n").removesuffix("\r")
        if (lines := edit(file, _lines(rehearsal, file, body))) is not None:
            changed.append(file.save(rehearsal.stage, file.newline.join(lines) + file.text[len(body) :] * bool(lines)))
    if not changed:
        where = listed([entry.path for entry in entries], 3, "or")
        raise NoMatch(f'I could not find "{sought}" in {where}, so nothing was changed.')
    check_edited_scripts(rehearsal)
    return Files(changed)


def _lines(rehearsal: Rehearsal, file: TextFile, body: str) -> list[str]:
    """A table's row is one line, even if a cell has several."""
    is_table = format_named(file.entry.name) is Format.CSV
    breaks = re.finditer(r'(?<![^,;\t\r\n])"(?:[^"]|"")*"|(\r\n|\r|\n)' if is_table else r"(\r\n|\r|\n)", body)
    ends = [found for found in breaks if found[1]]
    if any(found[1] != file.newline for found in ends):
        rehearsal.note(f"{file.entry.path} has line endings of several kinds. An edit makes them all like the first.")
    starts = [0, *(found.end() for found in ends)]
    return [body[start:end] for start, end in zip(starts, [*(found.start() for found in ends), None], strict=True)]


def lines_with(said: str, lines: Sequence[str], loosely: bool) -> list[int]:
    """The positions of the lines that fit best: "milk" is the line that says just that, before "oat milk"."""
    words, exactly = telling_words(said), re.compile(rf"(?<!\w){re.escape(said)}(?!\w)", re.IGNORECASE)

    def holds(alike: Likeness) -> Callable[[str], bool]:
        return lambda line: holds_all(words_of(line), words, alike)

    tests: list[Callable[[str], object]] = [
        lambda line: telling_words(line) == words,
        exactly.search,
        holds(same_word),
        holds(nearly_same_word),
    ]
    if not (loosely and words):
        tests = [lambda line: said in line]
    for test in tests:
        if found := [position for position, line in enumerate(lines) if test(line)]:
            return found
    return []
