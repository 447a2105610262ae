from typing import Literal, Self, get_args

from pydantic import Field, model_validator

from saysod.documents.parsers.formats import Format, format_named
from saysod.errors import Question
from saysod.gate.policy import Group
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.documents.converting import converted, make_from_each, merged, names_folder, stem_for, with_extension
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.saving import extension_in
from saysod.verbs.verb import Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry

Writable = Literal["pdf", "docx", "xlsx", "csv", "pptx", "md", "txt", "html"]


class Convert(Verb):
    """Make a copy of each document in another format."""

    verb = "convert"
    group = Group.DOCUMENTS
    changes_files = True

    files: Selector
    format: Writable | None = Field(default=None, description="May be left out if `to` has an extension")
    to: str | None = Field(default=None, min_length=1, description="A name, or a folder for several files")

    @model_validator(mode="after")
    def _has_one_format(self) -> Self:
        named = extension_in(self.to or "")
        if not self.format and named not in get_args(Writable):
            raise ValueError(f"needs a format that Sayso writes: {listed(get_args(Writable), most=8, last='or')}")
        if self.format and named != self.format and format_named(self.to or "") is not Format.TEXT:
            raise ValueError(f"cannot save {self.format} under the name {self.to}")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        extension = self.format or extension_in(self.to or "")

        def suits(entry: Entry) -> bool:
            if format_named(entry.name) is Format.PICTURE:
                return extension == "pdf" or bool(self.files.kind or self.files.described)
            return rehearsal.services.reader.can_read(entry.name) and extension_in(entry.name) != extension

        entries = rehearsal.select(self.files, Reach(suits=suits))
        name = None
        if (
            self.to
            and not names_folder(rehearsal, self.to)
            and (len(entries) == 1 or extension_in(self.to) == extension)
        ):
            name = with_extension(self.to, extension)
        if name and len(entries) > 1:
            if extension != "pdf":
                paths = listed([entry.path for entry in entries])
                raise Question(f"Which of {paths} should become {name}? Without a name, each gets a copy of its own.")
            return Files([merged(rehearsal, entries, name)])
        return Files(
            make_from_each(
                rehearsal,
                entries,
                lambda entry: converted(rehearsal, entry, name or f"{stem_for(entry, self.to)}.{extension}"),
            )
        )
