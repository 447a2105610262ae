"""The ways to get a model's GGUF files into a folder: download, build and copy."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from saysod.catalogue.disk_space import require_space
from saysod.catalogue.entries import Entry
from saysod.catalogue.jobs import HubRefused, run_job
from saysod.errors import SaysoError
from saysod.progress import Progress

SPLIT_SUFFIX = re.compile(r"-\d{5}-of-(\d{5})\.gguf\Z")
EMBEDDER_FILES = {"onnx/model_quantized.onnx": "model.onnx", "tokenizer.json": "tokenizer.json"}
_EMBEDDER_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_SMOLLM2_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
_ROOM_TO_BUILD = 1.4  # Times the safetensors' size: an unquantised copy and the result.
_COPY_CHUNK_BYTES = 8 << 20


@dataclass(frozen=True)
class Weights:
    parts: list[Path]
    layers: int
    source: str


def pull(entry: Entry, downloads: Path, target: Path, progress: Progress) -> Weights:
    """An interruption leaves what has arrived in `downloads`, and the next call continues from there."""
    activity = f"Downloading {entry.title}"
    if entry.files:
        try:
            fetched = run_job("download", entry.repository, entry.files, downloads, activity, 1, progress=progress)
        except HubRefused:
            if not entry.safetensors:
                raise
            activity = f"The hub refused {entry.title}'s GGUF; downloading the maker's weights to build it"
            progress.report(activity)  # Said even when the weights are here already.
        else:
            layers = run_job("inspect", fetched[0], progress=progress)
            parts = [file.rename(part) for file, part in zip(fetched, _part_paths(target, len(fetched)), strict=True)]
            return Weights(parts, layers, entry.repository)
    run_job("download", entry.safetensors, _SMOLLM2_FILES, downloads, activity, 1 + _ROOM_TO_BUILD, progress=progress)
    return _build(downloads, target, entry.safetensors, progress)


def pull_embedder(downloads: Path, target: Path, progress: Progress) -> None:
    names, activity = list(EMBEDDER_FILES), "Downloading the embedder"
    fetched = run_job("download", _EMBEDDER_REPOSITORY, names, downloads, activity, 1, progress=progress)
    for file, name in zip(fetched, EMBEDDER_FILES.values(), strict=True):
        file.rename(target / name)


def bring_in(original: Path, target: Path, progress: Progress) -> Weights:
    """Only ever reads the original."""
    source = os.fsencode(original).decode(errors="replace")
    if original.is_dir():
        if missing := [name for name in _SMOLLM2_FILES if not (original / name).is_file()]:
            raise SaysoError(f"{source!r} lacks {', '.join(missing)}. Give a folder with SmolLM2, or a .gguf file.")
        require_space(target, int((original / "model.safetensors").stat().st_size * _ROOM_TO_BUILD))
        return _build(original, target, source, progress)
    originals = _all_parts(original)
    if absent := [part for part in originals if not part.is_file()]:
        raise SaysoError(f"There is no file at {str(absent[0])!r}. Check the path, and that no part is missing.")
    layers = run_job("inspect", originals[0], progress=progress)
    parts = _part_paths(target, len(originals))
    _copy(originals, parts, progress)
    return Weights(parts, layers, source)


def _build(safetensors: Path, target: Path, source: str, progress: Progress) -> Weights:
    parts = _part_paths(target, 1)
    return Weights(parts, run_job("build", safetensors, parts[0], progress=progress), source)


def _all_parts(one: Path) -> list[Path]:
    if (split := SPLIT_SUFFIX.search(one.name)) and (count := int(split[1])) > 1:
        return _part_paths(one.parent, count, stem=one.name[: split.start()])
    return [one]


def _part_paths(folder: Path, count: int, stem: str = "model") -> list[Path]:
    """Named as llama.cpp expects, so that the first leads it to the rest."""
    if count == 1:
        return [folder / f"{stem}.gguf"]
    return [folder / f"{stem}-{number:05}-of-{count:05}.gguf" for number in range(1, count + 1)]


def _copy(originals: Sequence[Path], copies: Sequence[Path], progress: Progress) -> None:
    done, total = 0, sum(original.stat().st_size for original in originals)
    require_space(copies[0].parent, total)
    for original, copy in zip(originals, copies, strict=True):
        with original.open("rb") as reader, copy.open("wb") as writer:
            while chunk := reader.read(_COPY_CHUNK_BYTES):
                done += writer.write(chunk)
                progress.report("Copying the model", done, total)
