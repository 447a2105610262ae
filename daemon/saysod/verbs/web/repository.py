import os
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from saysod.child import Limits
from saysod.errors import SaysoError
from saysod.forms import Form
from saysod.gate.cards import Action
from saysod.sandbox.scratch import scratch_folder
from saysod.selection.words import FILLER, words_of
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.system.archives import MOST_BYTES, Member
from saysod.verbs.verb import Name
from saysod.verbs.web.visiting import WebVerb
from saysod.web.network import finish
from saysod.web.repository import Repository, archive_of
from saysod.web.rules import Unfetched, permitted
from saysod.wording import listed
from saysod.workspace.tree import Entry, Shape

_LIMITS = Limits(seconds=300, megabytes=1000)
_EXECUTABLE = 0o755


class WebRepository(WebVerb):
    """Fetch the files of a public Git repository into a new folder, without its history."""

    verb = "web_repository"
    changes_files = True

    url: str
    only: Name | None = Field(default=None, description="A file, a folder or a pattern in the repository")
    branch: str | None = Field(default=None, description="A branch, a tag or a commit")
    to: Annotated[Name | None, Form.FOLDER] = None

    def check(self, rehearsal: Rehearsal) -> None:
        super().check(rehearsal)
        self._repository(rehearsal)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        repository, progress = self._repository(rehearsal), rehearsal.progress
        action = Action(
            f"Fetch the repository {repository.url}", (("Address", repository.url), ("Version", repository.version))
        )
        try:
            archive = rehearsal.gate.act(
                self, action, lambda: finish(archive_of(rehearsal.settings, repository, progress), progress)
            )
        except Unfetched as error:
            error.args = (f"{repository.url}: {error}",)
            raise
        with scratch_folder() as scratch:
            members: list[Member] = rehearsal.services.child.call(
                "saysod.verbs.system.archives:unpack",
                *(repository.name, archive, scratch, MOST_BYTES, progress),
                limits=_LIMITS,
                progress=progress,
                activity=f"Unpacking {repository.name}",
            )
            return Files([self._stage(rehearsal, repository.name, members)])

    def _repository(self, rehearsal: Rehearsal) -> Repository:
        # "The files from the repository" are all of them.
        only = None if rehearsal.from_words and FILLER.issuperset(words_of(self.only or "")) else self.only
        repository = Repository.at(permitted(rehearsal.settings, self.url), self.branch, only)
        permitted(rehearsal.settings, repository.url)  # All of it is fetched, whatever part the address shows.
        return repository

    def _stage(self, rehearsal: Rehearsal, name: str, members: Sequence[Member]) -> Entry:
        stage = rehearsal.stage
        if not (files := [(member, member.content) for member in members if member.content]):
            raise SaysoError(f"{name} holds no files.")
        if links := ["/".join(member.names) for member in members if member.shape is Shape.LINK]:
            rehearsal.note(f"Left out, since they are links: {listed(links)}.")
        above = stage.ensure_folder(self.to or "")
        top = stage.make_folder(above, stage.free_name(above, name))
        for member, content in files:
            folder = stage.ensure_folder(os.path.join(top.path, *member.names[:-1]), any_case=False)
            with content.open("rb") as file:
                mode = _EXECUTABLE if (member.mode or 0) & 0o100 else None
                stage.create(folder, member.names[-1], stage.blobs.put(file), mode)
        return top

    examples = """
Get all the files from the repository https://github.com/openatlas/icons
  web_repository(url="https://github.com/openatlas/icons")
download the files in this repo: https://gitlab.com/citylib/maps
  web_repository(url="https://gitlab.com/citylib/maps")
fetch everything from the repo github.com/moorland/slides
  web_repository(url="github.com/moorland/slides")
Grab the code at https://github.com/weeklypost/game
  web_repository(url="https://github.com/weeklypost/game")
git clone https://github.com/arcadia/server
  web_repository(url="https://github.com/arcadia/server")
Fetch the repository https://github.com/medinfo/widgets
  web_repository(url="https://github.com/medinfo/widgets")
clone https://gitlab.com/bluefin/notes.git
  web_repository(url="https://gitlab.com/bluefin/notes.git")
Download the repo at https://codeberg.org/velo/theme into Code
  web_repository(url="https://codeberg.org/velo/theme", to="Code")
Get the docs folder from the repo https://github.com/railinfo/engine
  web_repository(only="docs", url="https://github.com/railinfo/engine")
grab README.md from github.com/bluefin/parser
  web_repository(only="README.md", url="github.com/bluefin/parser")
Fetch the develop branch of https://github.com/openatlas/site
  web_repository(branch="develop", url="https://github.com/openatlas/site")
Get the source code of https://git.townhall.org/tools/backup
  web_repository(url="https://git.townhall.org/tools/backup")
download https://github.com/arcadia/kit/tree/main/templates
  web_repository(url="https://github.com/arcadia/kit/tree/main/templates")
Pull the files of https://gitlab.com/northstar/course into the Course folder
  web_repository(url="https://gitlab.com/northstar/course", to="Course")
I need tag v2.1 of the repository https://github.com/devnotes/cli
  web_repository(branch="v2.1", url="https://github.com/devnotes/cli")
Copy the *.csv files out of the git repo https://github.com/brightpath/data
  web_repository(only="*.csv", url="https://github.com/brightpath/data")
can you check out the project https://codeberg.org/citylib/dotfiles here
  web_repository(url="https://codeberg.org/citylib/dotfiles")
Hol das Repository https://github.com/oakmont/vorlagen
  web_repository(url="https://github.com/oakmont/vorlagen")
Clona el repositorio https://gitlab.com/harbourview/apuntes en Proyectos
  web_repository(url="https://gitlab.com/harbourview/apuntes", to="Proyectos")
what changed in this repository lately
  git(show="log")
"""
