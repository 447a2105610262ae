"""The settings of the screen group."""

from saysod.storage import StoredDocument


class ScreenSettings(StoredDocument):
    pass
