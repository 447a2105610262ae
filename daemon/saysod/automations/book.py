"""The rules that Sayso keeps carrying out."""

from sayso_api.locations import Locations
from saysod.ledger.ledger import Ledger


class RuleBook:
    def __init__(self, locations: Locations, ledger: Ledger) -> None:
        self._locations = locations
        self._ledger = ledger
