import re
from typing import Literal

from pydantic import Field

from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.editing import TextFile, is_editable
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb

_BULLET = re.compile(r"\s*[-*•+] (?:\[[ x]\] )?")


class Append(Verb):
    """Add a line to the end or the start of text files."""

    verb = "append"
    changes_files = True

    files: Selector
    text: str = Field(min_length=1)
    at: Literal["start", "end"] = "end"

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        files = [TextFile.open(stage, entry) for entry in rehearsal.select(self.files, Reach(suits=is_editable))]
        return Files([file.save(stage, self._added_to(file, rehearsal.from_words)) for file in files])

    def _added_to(self, file: TextFile, as_list_item: bool) -> str:
        line = file.with_own_newlines(self.text.removesuffix("\n") + "\n")
        lines = file.text.strip("\r\n").splitlines() or [""]
        bullet = _BULLET.match(lines[0 if self.at == "start" else -1])
        if as_list_item and bullet and not _BULLET.match(line):
            line = bullet[0].replace("[x]", "[ ]") + line
        if self.at == "start":
            return line + file.text
        return file.text + ("" if file.text.endswith(("\n", "\r")) or not file.text else file.newline) + line
