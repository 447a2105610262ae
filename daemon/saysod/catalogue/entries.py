"""The catalogue, and which of its models suits a machine."""

import tomllib
from importlib.resources import files

from pydantic import BaseModel, ConfigDict

from saysod.catalogue.hardware import Hardware
from saysod.storage import StoredDocument


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    title: str
    size_bytes: int
    agent: bool = False  # Its maker trained it to use tools.
    too_small: bool = False  # Good for trying an installation, not for planning: never recommended or offered.
    repository: str = ""
    files: tuple[str, ...] = ()
    safetensors: str = ""  # The repository to build it from when there is no GGUF to be had.


class _Catalogue(StoredDocument):
    models: list[Entry]


_STORED = _Catalogue.model_validate(tomllib.loads((files(__package__) / "catalogue.toml").read_text("utf-8")))
CATALOGUE = {entry.name: entry for entry in _STORED.models}
_PLANNERS = [entry for entry in _STORED.models if not entry.too_small]


def recommended(hardware: Hardware) -> Entry:
    """The best tool-trained model that runs quickly, or else the lightest."""
    agents = [entry for entry in _PLANNERS if entry.agent]
    lightest = min(agents, key=lambda entry: entry.size_bytes)
    return next((entry for entry in agents if hardware.runs_quickly(entry.size_bytes)), lightest)


def next_best(refused: Entry, hardware: Hardware) -> Entry | None:
    """The model to offer instead. Offers only go down the catalogue, so following them ends."""
    if refused.too_small:
        return None
    for entry in _PLANNERS[_PLANNERS.index(refused) + 1 :]:
        quick_enough = hardware.runs_quickly(entry.size_bytes) or entry.size_bytes <= refused.size_bytes
        if quick_enough and hardware.fits(entry.size_bytes):
            return entry
    return None


def merit(name: str, size_bytes: int, hardware: Hardware) -> tuple[bool, bool, bool, int]:
    """A sort key for installed models: among quick ones the catalogue's order decides, among slow ones size."""
    entry = CATALOGUE.get(name)
    quick = hardware.runs_quickly(size_bytes)
    place = list(CATALOGUE).index(name) if entry else len(CATALOGUE)
    return hardware.fits(size_bytes), not (entry and entry.too_small), quick, -place if quick else -size_bytes
