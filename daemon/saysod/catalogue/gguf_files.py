"""Checks that GGUF files hold a whole language model. Heavy, so only a child process imports it."""

from collections.abc import Sequence
from pathlib import Path

from gguf import GGUFReader, Keys

from saysod.errors import SaysoError
from saysod.progress import Progress


def count_layers(parts: Sequence[Path], progress: Progress) -> int:
    progress.report("Checking the model")
    first, *_ = [_open(part) for part in parts]
    fields = first.fields
    if (split := fields.get(Keys.Split.LLM_KV_SPLIT_COUNT)) and split.contents() > len(parts):
        raise SaysoError(
            f"{parts[0].name!r} is one of {split.contents()} parts. "
            "Keep them in one folder under their original names, which end like -00001-of-00002.gguf."
        )
    architecture = fields.get(Keys.General.ARCHITECTURE)
    layers = architecture and fields.get(Keys.LLM.BLOCK_COUNT.format(arch=architecture.contents()))
    if not layers or Keys.Tokenizer.MODEL not in fields:
        raise SaysoError(
            f"{parts[0].name!r} is a GGUF file but not a language model; it may be an adapter or a vision projector. "
            "Import the model's main file."
        )
    return int(layers.contents())


def _open(part: Path) -> GGUFReader:
    with part.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise SaysoError(f"{part.name!r} is not a GGUF file. Give a .gguf file, or a folder with SmolLM2 in it.")
    try:
        return GGUFReader(part)  # It maps every tensor, so it notices a missing end.
    except (ValueError, IndexError, KeyError, OverflowError) as error:
        raise SaysoError(f"{part.name!r} is cut short or damaged. Download it again.") from error
