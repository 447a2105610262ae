from saysod.errors import NoneFit
from saysod.selection.finder import Reach
from saysod.selection.selector import EVERYTHING, Selector
from saysod.selection.words import natural_order
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table, Text
from saysod.verbs.verb import Template, Verb
from saysod.wording import counted, size_in_words
from saysod.workspace.tree import Entry


class Count(Verb):
    """Count files and the space that they take, in all or by a template such as {kind}."""

    verb = "count"

    files: Selector = EVERYTHING
    by: Template | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        try:
            entries = rehearsal.select(self.files, Reach(deep=True))
        except NoneFit as none:
            return Text(f"0. {none}")
        total = _tally(rehearsal, entries)
        if 0 < (below := sum("/" in entry.path for entry in entries)) < len(entries) and not self.files.inside:
            total += f", {below:,} of them in subfolders"
        if not self.by:
            return Text(f"{total}.", entries)
        groups: dict[str, list[Entry]] = {}
        for entry, name in rehearsal.names(self.by, entries).items():
            groups.setdefault(name, []).append(entry)
        names = sorted(groups, key=natural_order)
        rows = [(name, len(groups[name]), sum(map(rehearsal.stage.size, groups[name]))) for name in names]
        lines = [f"{name}: {_tally(rehearsal, groups[name])}" for name in names]
        return Table(("Group", "Files", "Bytes"), rows, "\n".join([*lines, f"In all: {total}."]), entries)


def _tally(rehearsal: Rehearsal, entries: list[Entry]) -> str:
    if all(entry.is_folder for entry in entries):
        return counted(len(entries), "folder")
    return f"{counted(len(entries), 'file')} ({size_in_words(sum(map(rehearsal.stage.size, entries)))})"
