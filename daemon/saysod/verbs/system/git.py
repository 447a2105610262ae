import os
from typing import Literal

from saysod.errors import SaysoError
from saysod.gate.policy import Group
from saysod.sandbox.running import Sandbox, require_shell
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.system.commands import failed
from saysod.verbs.verb import Verb
from saysod.workspace.scope import within

# On an overlay, inode numbers differ from those in Git's index, which would have it read every file.
_GIT = ("git", "--no-pager", "-c", "core.checkStat=minimal", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false")
_SHOWS = {
    "status": ("-c", "advice.statusHints=false", "status"),
    "log": ("log", "--max-count=20", "--no-show-signature", "--date=short", "--format=%h %ad %an: %s"),
    "diff": ("diff", "--no-color", "--no-ext-diff", "--no-textconv", "HEAD"),
}
_NOT_FOUND = 127


class Git(Verb):
    """Show a Git repository's status, its latest commits, or the changes since the last one."""

    verb = "git"
    group = Group.SHELL

    show: Literal["status", "log", "diff"] = "status"

    def check(self, rehearsal: Rehearsal) -> None:
        require_shell()

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        scope = rehearsal.stage.scope
        if not os.path.lexists(scope.absolute(".git")):
            raise SaysoError(f"{scope.workspace} is not the top folder of a Git repository.")
        # Hidden from Git, a blocked file would show as deleted, with all its lines.
        blocked = [path for path in scope.blocked if within(path, scope.workspace) and self.show != "log"]
        left_out = [f":(exclude,literal){os.path.relpath(path, scope.workspace)}" for path in blocked]
        run = Sandbox(rehearsal.stage).try_out([*_GIT, *_SHOWS[self.show], "--", *left_out])
        if run.status == _NOT_FOUND:
            raise SaysoError("Git is not installed. On Debian: sudo apt install git")
        if not run.ok:
            raise failed(run, f"git {self.show}")
        return Text(run.output.rstrip() or "No tracked file has changed since the last commit.")

    examples = """
git status
  git(show="status")
Do I have any uncommitted changes?
  git(show="status")
Which branch am I on?
  git(show="status")
What files are modified in this repo?
  git(show="status")
is anything staged or untracked
  git(show="status")
Show the git log
  git(show="log")
What were the last few commits?
  git(show="log")
Who made the latest commit?
  git(show="log")
let me see the commit history
  git(show="log")
Show me the git diff
  git(show="diff")
What have I changed since the last commit?
  git(show="diff")
Which lines did I edit in the working tree?
  git(show="diff")
Zeig mir die letzten Commits
  git(show="log")
Quel est l'état du dépôt git ?
  git(show="status")
"""
