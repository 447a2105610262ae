"""The model that the user has chosen: the one on this machine, or a remote one."""

from sayso_api.locations import Locations
from saysod.ledger.ledger import Ledger
from saysod.model.interface import Model
from saysod.settings import Settings
from saysod.storage import DocumentFile


def chosen_model(local: Model, settings: DocumentFile[Settings], locations: Locations, ledger: Ledger) -> Model:
    return local
