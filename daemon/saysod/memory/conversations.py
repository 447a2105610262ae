"""Stored conversations."""

from sayso_api.locations import Locations
from saysod.ledger.ledger import Ledger


class Conversations:
    def __init__(self, locations: Locations, ledger: Ledger) -> None:
        self._locations = locations
        self._ledger = ledger
