import re
from functools import partial

from pydantic import Field

from saysod.errors import Question
from saysod.forms import Several
from saysod.selection.lines import lines_with
from saysod.selection.sections import Within
from saysod.selection.words import holds_all, words_of
from saysod.verbs.files.lines import edit_lines, with_lines
from saysod.verbs.files.partial_edit import PartialEdit
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name
from saysod.wording import listed
from saysod.workspace.tree import Entry

_BOX = re.compile(r"^([\s\-*•+]*(?:\d+[.)] )?)(\[[ xX]?\]|[☐☑☒]|TODO\b|DONE\b)")
_TICKED = {"[ ]": "[x]", "[]": "[x]", "☐": "☑", "TODO": "DONE"}


class TickOff(PartialEdit):
    """Tick the boxes of items on a checklist."""

    verb = "tick_off"

    text: Several[Name] = Field(min_length=1, description="Words of each item")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries, within = self.select(rehearsal, with_lines(rehearsal, self.files))
        return edit_lines(rehearsal, entries, partial(self._ticked, within), '" and "'.join(self.text))

    def _ticked(self, within: Within, entry: Entry, lines: list[str]) -> list[str] | None:
        loosely, ticked = bool(within.request), list(lines)
        ticks = _TICKED | ({"[ ]": "[X]"} if any("[X]" in line for line in lines) else {})
        is_one_item = loosely and any(holds_all(words_of(line), words_of(" ".join(self.text))) for line in lines)
        items = [_BOX.sub("", line).strip() for line in lines]
        for said in [" ".join(self.text)] if is_one_item else self.text:
            fitting = [at for at, item in enumerate(items) if item == said] or lines_with(said, items, loosely)
            if not (found := [at for at in fitting if (box := _BOX.match(lines[at])) and box[2] in ticks]) and fitting:
                raise Question(f'"{lines[fitting[0]].strip()}" in {entry.path} has no empty box to tick.')
            if not (found := within.of(found, lines, entry.name)):
                return None
            if not within.unless and len(found := within.hinted(found, lines, said, entry.name)) > 1:
                shown = listed([f'"{lines[at].strip()}"' for at in found], 3, "or")
                raise Question(f'"{said}" could be {shown}. Which do you mean?', said)
            for at in found:
                ticked[at] = _BOX.sub(lambda box: box[1] + ticks[box[2]], lines[at])
        return ticked
