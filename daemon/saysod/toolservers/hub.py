"""The MCP servers that the user has added, and their tools."""

from sayso_api.locations import Locations
from saysod.gate.policy import Policy
from saysod.ledger.ledger import Ledger
from saysod.storage import DocumentFile


class ToolServers:
    def __init__(self, locations: Locations, policy: DocumentFile[Policy], ledger: Ledger) -> None:
        self._locations = locations
        self._policy = policy
        self._ledger = ledger

    def close(self) -> None:
        pass
