import os
from typing import Literal

from pydantic import Field

from saysod.errors import Question
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Table, Text
from saysod.verbs.saving import save_plain, save_table
from saysod.verbs.verb import Verb
from saysod.workspace.stage import split_name


class Save(Verb):
    """Write the result of the step before into a new file."""

    verb = "save"
    changes_files = True

    to: str | None = Field(default=None, min_length=1)
    format: Literal["pdf", "docx", "xlsx", "csv", "md", "txt"] | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        result = rehearsal.take_last_result()
        path = self.to or "Result"
        if not split_name(os.path.basename(path))[1]:
            path += "." + (self.format or ("csv" if isinstance(result, Table) else "txt"))
        match result:
            case None:
                raise Question("What should be saved? No earlier step gives a result.")
            case Table():
                return Files([save_table(rehearsal, path, result)])
            case Text():
                return Files([save_plain(rehearsal, path, f"{result.answer}\n")])
            case Files():
                # Names are given as seen from the list's own folder.
                names = [entry.path.removeprefix(f"{os.path.dirname(path)}/") for entry in result.files]
                return Files(
                    [save_table(rehearsal, path, Table(["File"], [[name] for name in names], "\n".join([*names, ""])))]
                )
