"""Seeing the screen and acting on it."""

from saysod.ledger.ledger import Ledger


class ScreenControl:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def close(self) -> None:
        pass
