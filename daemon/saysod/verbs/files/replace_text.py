import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from saysod.errors import NoMatch
from saysod.forms import Form
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.editing import NotText, TextFile, is_editable
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry

_LONGEST_SHORT_WORD = 4


class ReplaceText(Verb):
    """Replace text inside text files, wherever it occurs."""

    verb = "replace_text"
    changes_files = True

    files: Selector
    old: str = Field(min_length=1)
    new: Annotated[str, Form.TEXT]

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = rehearsal.select(self.files, Reach(suits=is_editable))
        for pattern in self._patterns(rehearsal.from_words):
            changed = [
                file.save(rehearsal.stage, self._replaced(file, pattern, rehearsal.from_words))
                for file in _text_files(rehearsal, entries)
                if pattern.search(file.text)
            ]
            if changed:
                return Files(changed)
        where = listed([entry.path for entry in entries], 3, "or")
        raise NoMatch(f'I could not find "{self.old}" in {where}, so nothing was changed.')

    def _patterns(self, from_words: bool) -> list[re.Pattern[str]]:
        """Whoever says "change 10 to 12" does not mean the middle of 2105, and may not mind the case."""
        exact = r"(?:\r\n|\r|\n)".join(map(re.escape, re.split(r"\r?\n", self.old)))
        if not from_words:
            return [re.compile(exact)]
        short = self.old.isalnum() and len(self.old) <= _LONGEST_SHORT_WORD
        spellings = [rf"\b{exact}\b", exact] if short else [exact]
        return [re.compile(spelling, flags) for spelling in spellings for flags in (re.NOFLAG, re.IGNORECASE)]

    def _replaced(self, file: TextFile, pattern: re.Pattern[str], from_words: bool) -> str:
        text = file.text
        if from_words and not self.new:
            # An entry that is taken off a list takes its line with it.
            whole_line = rf"^[ \t]*(?:[-*•+] (?:\[[ x]\] )?)?{pattern.pattern}[ \t]*(?:\r?\n|\Z)"
            text = re.sub(whole_line, "", text, flags=pattern.flags | re.MULTILINE)
        new = file.with_own_newlines(self.new)
        return pattern.sub(lambda _: new, text)


def _text_files(rehearsal: Rehearsal, entries: list[Entry]) -> Iterator[TextFile]:
    """One at a time, since there may be many."""
    for done, entry in enumerate(entries):
        rehearsal.progress.report("Reading files", done, len(entries))
        try:
            yield TextFile.open(rehearsal.stage, entry)
        except NotText as problem:
            if len(entries) == 1:
                raise
            rehearsal.note(str(problem))
