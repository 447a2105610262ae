"""The settings of the web group."""

from saysod.storage import StoredDocument


class WebSettings(StoredDocument):
    pass
