from saysod.documents.model import CellValue, cell_text
from saysod.errors import Question
from saysod.selection.selector import Selector
from saysod.verbs.files.append import Append
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Table
from saysod.verbs.verb import Name, Verb

_DECIMALS = 4


def _spelt(value: CellValue) -> str:
    return cell_text(round(value, _DECIMALS) if isinstance(value, float) else value)


class AppendResult(Verb):
    """Add the result of the step before to the end of a text or Word file."""

    verb = "append_result"
    changes_files = True

    files: Selector
    label: Name | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        match rehearsal.results[-1] if rehearsal.results else None:
            case None:
                raise Question("What should be added? No earlier step gives a result.")
            case Table(rows=[[figure]]):
                lines = [_spelt(figure)]
            case Table(rows=rows):
                lines = [(": " if len(row) == 2 else ", ").join(map(_spelt, row)) for row in rows]
            case Files(files=files, answer=""):
                lines = [entry.path for entry in files]
            case result:
                lines = result.answer.splitlines()
        if not (lines := list(filter(None, lines))):
            raise Question("The step before found nothing, so there is nothing to add.")
        if self.label:
            lines = [f"{self.label}: {lines[0]}"] if len(lines) == 1 else [f"{self.label}:", *lines]
        return Append(files=self.files, text=lines).rehearse(rehearsal)

    examples = """
Work out the total distance in rides.csv and ¦add it to the end of diary.txt
  query("rides.csv"); append_result("diary.txt")
count the photos, then ¦note the number in progress.md as Week 12
  count(kind="photo"); append_result("progress.md", label="Week 12")
tack that amount onto my running tally
  append_result("running tally")
record the answer in logbook.txt
  append_result("logbook.txt")
"""
