import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal

from saysod.documents.model import Heading, ListItem, Paragraph
from saysod.errors import Question, SaysoError
from saysod.passages.asking import Asker
from saysod.selection.finder import Reach
from saysod.verbs.agents.edit_lessons import LESSONS
from saysod.verbs.agents.prose import LINE_MARKER, OnText, language_of, words_of
from saysod.verbs.agents.text_examples import EDIT_TEXT
from saysod.verbs.files.editing import NotText, TextFile, is_editable, is_office_text, reword
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Text
from saysod.wording import counted
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry

_MOST_WORDS = 2000
_WORDS_AT_ONCE = 120
_LEAST_LIKENESS_OF_A_CORRECTION = 0.75
_LENGTH_RATIOS = (0.3, 2.5)
_TRANSLATIONS = ("english", "portuguese")
_ONE_LINE = r"start: /[^\x00-\x20][^\x00-\x1f]*/"


class EditText(OnText):
    """Have the model proofread, reword or translate a text. A translation of a file goes into a copy."""

    verb = "edit_text"
    changes_files = True
    examples = EDIT_TEXT

    how: Literal["proofread", "formal", "casual", "shorter", "simpler", "english", "portuguese"]

    def changes(self) -> bool:
        return bool(self.files)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        rehearsal.note("The model worded this, so check it.")
        if not self.files:
            text = self.text or ""
            return Text(_with_edits(text, self._edits(rehearsal, list(_pieces(text)))))
        entries = rehearsal.select(self.files, Reach(suits=lambda entry: is_editable(entry) or is_office_text(entry)))
        pieces = {entry: list(_pieces_of(rehearsal, entry)) for entry in entries}
        edits = self._edits(rehearsal, [piece for own in pieces.values() for piece in own])
        by_file = {entry: {old: edits[old] for old in own if old in edits} for entry, own in pieces.items()}
        return Files([self._save(rehearsal, entry, own) for entry, own in by_file.items() if own])

    def _edits(self, rehearsal: Rehearsal, pieces: list[str]) -> dict[str, str]:
        """Only those that change something, and can be trusted."""
        whole = " ".join(pieces)
        if not 0 < (count := len(words_of(whole))) <= _MOST_WORDS:
            raise Question(f"That is {counted(count, 'word')}, and I edit from 1 to {_MOST_WORDS:,} at once.")
        lessons = LESSONS[self.how]
        lesson = rehearsal.voice.told(lessons.get(language_of(whole) or "English") or next(iter(lessons.values())))
        asker, edits, distinct = Asker(rehearsal.services.model, rehearsal.progress), {}, dict.fromkeys(pieces)
        for done, old in enumerate(distinct):
            rehearsal.progress.report("Editing", done, len(distinct))
            reply = asker.ask(lesson, " ".join(old.split()), len(old) + 20, _ONE_LINE)
            if reply.finished and self._is_faithful(new := " ".join(reply.text.split()), old):
                edits[old] = new
        cause = "the model's wording lost a figure or strayed too far"
        if not edits:
            raise SaysoError(f"Nothing was changed, since {cause}. A larger model may do better.")
        if unsound := len(distinct) - len(edits):
            rehearsal.note(f"Left as they were, since {cause}: {counted(unsound, 'passage')}.")
        return {old: new for old, new in edits.items() if new.split() != old.split()}

    def _is_faithful(self, new: str, old: str) -> bool:
        least, most = _LENGTH_RATIOS
        if set(re.findall(r"\d+", new)) != set(re.findall(r"\d+", old)):
            return False
        if self.how == "proofread":
            return SequenceMatcher(None, old.lower(), new.lower(), False).ratio() >= _LEAST_LIKENESS_OF_A_CORRECTION
        return least * len(old) <= len(new) <= most * len(old) + 20

    def _save(self, rehearsal: Rehearsal, entry: Entry, edits: dict[str, str]) -> Entry:
        stage = rehearsal.stage
        if self.how in _TRANSLATIONS:
            (stem, extension), folder = split_name(entry.name), entry.parent or stage.root
            entry = stage.copy(entry, folder, stage.free_name(folder, f"{stem} ({self.how.title()}){extension}"))
        if not is_office_text(entry):
            file = TextFile.open(stage, entry)
            return file.save(stage, _with_edits(file.text, edits))
        for old in sorted(edits, key=len, reverse=True):
            try:
                entry = (
                    reword(rehearsal, entry, re.compile(rf"(?m)(?:^|(?<=[.!?] )){re.escape(old)}"), edits[old]) or entry
                )
            except NotText as problem:
                rehearsal.note(str(problem))
        return entry


def _pieces_of(rehearsal: Rehearsal, entry: Entry) -> Iterator[str]:
    if not is_office_text(entry):
        yield from _pieces(TextFile.open(rehearsal.stage, entry).text)
        return
    for block in rehearsal.document(entry).blocks:
        if isinstance(block, Heading | Paragraph | ListItem):
            yield from (piece for line in block.text.splitlines() for piece in _pieces(line))


def _pieces(text: str) -> Iterator[str]:
    return (text[start:end] for start, end in _spans(text))


def _with_edits(text: str, edits: dict[str, str]) -> str:
    for start, end in reversed(list(_spans(text))):
        text = text[:start] + edits.get(text[start:end], text[start:end]) + text[end:]
    return text


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Each paragraph, heading and item, without its marker. Code and tables are left out, and long ones cut."""
    wrapped = r"(?:(?<=[^\r\n]{50})\r?\n(?=[^\W\d])[^\r\n]+)*"
    for found in re.finditer(rf"(?ms)^```.*?^```|^\|[^\n]*|^{LINE_MARKER.pattern}([^\s|`][^\r\n]*{wrapped})", text):
        if found[1] and re.search(r"[^\W\d]{2}", found[1]):
            start, end = found.start(1), found.start(1) + len(found[1].rstrip())
            for gap in re.compile(r"(?<=[.!?])\s+").finditer(text, start, end):
                if len(text[start : gap.start()].split()) >= _WORDS_AT_ONCE:
                    yield start, gap.start()
                    start = gap.end()
            yield start, end
