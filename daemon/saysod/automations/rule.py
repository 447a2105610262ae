"""A rule: a trigger, a stored plan, and what it may do unasked."""

import os
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from saysod.automations.schedule import Schedule
from saysod.gate.policy import Permission, Policy
from saysod.selection.selector import Selector
from saysod.wording import counted
from saysod.workspace.changes import ChangeKind, Proposal
from saysod.workspace.scope import within


class Source(NamedTuple):
    """An absolute folder that a rule takes files from."""

    folder: str
    deep: bool

    def holds(self, path: str) -> bool:
        return within(path, self.folder) if self.deep else path.rpartition("/")[0] == self.folder


class Bounds(BaseModel):
    """Its verbs need no bound, as a rule's plan never changes."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    folders: Sequence[str]
    """Where files may end up, with subfolders. They are relative to the workspace, or absolute."""
    most_files: int = 50

    def exceeded_by(self, proposal: Proposal) -> str:
        """In words; empty if it is within bounds."""

        def folded(path: str) -> str:
            # A plan that says "finance" puts files into an existing "Finance".
            return os.path.normpath(os.path.join(proposal.workspace, path)).casefold()

        folders = list(map(folded, self.folders))
        changes = [change for change in proposal.changes if change.kind is not ChangeKind.MAKE_FOLDER]
        if len(changes) > self.most_files:
            return f"it may change {counted(self.most_files, 'file')} at a time"
        for change in changes:
            path = change.after or change.before or ""
            if change.is_folder:
                return f"{path} is a whole folder"
            if not any(within(folded(path), folder) for folder in folders):
                return f"{path} is outside its folders"
        return ""


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str
    workspace: str
    request: str
    """As the user said it; empty if it came from a plan file."""
    schedule: Schedule | None
    """Without one, it watches its folders."""
    steps: Sequence[dict[str, Any]]
    """As in a plan file."""
    selectors: Sequence[Selector]
    """Of the steps that take the folder's files. Each has its folder spelt out."""
    when: str
    what: str
    bounds: Bounds
    """They count once the policy allows the rule."""
    created: datetime
    last_run: datetime
    paused: str = ""
    """Why, if it is."""

    @cached_property
    def sources(self) -> list[Source]:
        folders = ((os.path.join(self.workspace, each.inside or ""), bool(each.deep)) for each in self.selectors)
        return list(dict.fromkeys(Source(os.path.normpath(folder), deep) for folder, deep in folders))

    @property
    def sentence(self) -> str:
        return f"{self.when}, {self.what}."

    @property
    def next_run(self) -> datetime | None:
        """In the past, if it is due."""
        return self.schedule.next_after(self.last_run, self.created) if self.schedule else None

    @property
    def gathers(self) -> bool:
        """A weekly zip or merge is of all the files, also those that were in last week's."""
        return bool(self.schedule) and any(step["verb"] in ("zip", "merge_pdfs") for step in self.steps)

    @property
    def policy_name(self) -> str:
        """An Allow is kept in the policy, so that revoking all takes it back too."""
        return f"automation {self.id}"

    def is_allowed(self, policy: Policy) -> bool:
        return policy.workspaces.get(self.workspace, {}).get(self.policy_name) is Permission.ALLOW

    def covers(self, path: str) -> bool:
        return any(source.holds(path) for source in self.sources)
