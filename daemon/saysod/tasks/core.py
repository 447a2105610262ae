"""The daemon's long-lived parts, put together."""

import os
from collections.abc import Callable
from contextlib import suppress

from sayso_api.locations import Locations
from saysod.agents.roster import Roster
from saysod.automations.book import RuleBook
from saysod.catalogue.library import Library
from saysod.child import Child
from saysod.documents.reader import DocumentReader
from saysod.errors import SaysoError
from saysod.gate.approvals import Approvals
from saysod.gate.policy import REMEDY, Policy
from saysod.ledger.ledger import Event, Ledger
from saysod.memory.conversations import Conversations
from saysod.model.choosing import ChosenModel
from saysod.model.embedding import Embedder
from saysod.model.interface import Model
from saysod.model.local import LocalModel
from saysod.planner.planner import Planner
from saysod.planner.tools import ToolPlanner
from saysod.screen.control import ScreenControl
from saysod.settings import Settings
from saysod.storage import DocumentFile
from saysod.toolservers.hub import ToolServers
from saysod.verbs.rehearsal import Services
from saysod.workspace.committer import Committer
from saysod.workspace.history import PART_DONE
from saysod.workspace.scope import Access, Scope, grantable

ModelFactory = Callable[[Library, DocumentFile[Settings]], Model]


class Core:
    def __init__(self, locations: Locations, make_model: ModelFactory = LocalModel) -> None:
        self.locations = locations
        self.settings = DocumentFile(locations.config / "settings.toml", Settings)
        self.policy = DocumentFile(locations.config / "policy.toml", Policy, REMEDY)
        self.ledger = Ledger(locations.state)
        self.committer = Committer(locations.state / "undo", self.ledger)
        self.approvals = Approvals()
        self.library = Library(locations.models)
        self.model = ChosenModel(make_model(self.library, self.settings), self.settings, self.ledger)
        embedder = Embedder(self.library)
        child = Child()
        reader = DocumentReader(locations.state / "documents", child)
        self.services = Services(
            self.model,
            embedder,
            child,
            reader,
            self.committer.history,
            ToolServers(locations, self.policy, self.ledger),
            ScreenControl(self.ledger),
            RuleBook(locations, self.ledger),
            Conversations(locations, self.ledger),
            Roster(locations, self.policy, self.ledger),
        )
        self.planner = Planner(self.model, embedder, ToolPlanner(self.services))

    def close(self) -> None:
        self.services.tool_servers.close()
        self.services.screen.close()

    def grantable(self, path: str) -> str:
        own = self.locations
        return grantable(path, (own.config, own.state, own.runtime, own.models))

    def scope(self, workspace: str, policy: Policy, settings: Settings) -> Scope:
        for path, access in policy.paths.items():
            if access is not Access.BLOCKED and os.path.isdir(path):
                self.grantable(path)  # It may have been typed into the policy file.
        return Scope(workspace, policy.paths, settings.read_only)

    def workspace(self, path: str) -> str:
        """The real path of the folder given, or for an empty one of the default workspace."""
        path = path or os.path.expanduser(self.settings.load().default_workspace)
        if not path:
            raise SaysoError("No folder was given, and the setting default_workspace is empty.")
        return self.grantable(path)

    def recover(self) -> None:
        """Close what a crash left open. If the state cannot be used, each task says so instead."""
        with suppress(SaysoError, OSError):
            self.committer.recover()
            for task_id in self.ledger.unfinished_tasks():
                if commit := self.committer.history.find(task_id):
                    status = "failed" if commit.summary == PART_DONE else "done"
                    self.ledger.append(task_id, Event.FINISHED, {"status": status}, {"message": commit.summary})
                    continue
                text = {"message": "The daemon stopped before the task ended, which counts as a no."}
                self.ledger.append(task_id, Event.FINISHED, {"status": "denied", "ending": "restart"}, text)
