"""The installed models. Several daemons may share the folder.

installed/NAME/   model.toml and the GGUF files; appears whole, by one rename
embedder/         model.onnx and tokenizer.json
.partial/NAME/    an unfinished download, kept so that it can continue
.scratch/         what the holder of .lock is putting together
"""

import fcntl
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from saysod.catalogue import installing
from saysod.catalogue.entries import CATALOGUE, Entry, merit, next_best, recommended
from saysod.catalogue.hardware import Hardware, memory_to_run
from saysod.catalogue.jobs import HubRefused
from saysod.errors import SaysoError
from saysod.progress import Progress
from saysod.storage import DocumentFile, StoredDocument, sync_folder
from saysod.wording import size_in_words

_LONGEST_NAME = 64
_NAME = re.compile(rf"[^\W_][\w.-]{{0,{_LONGEST_NAME - 1}}}")
_MANIFEST = "model.toml"
_EMBEDDER_DOWNLOAD = "_embedder"  # No model can have this name.
_LOCK_RETRY_SECONDS = 0.2


class Refused(SaysoError):
    """The hub would not serve the model. `next` is the one to offer instead, if any fits."""

    def __init__(self, reason: str, next: Entry | None) -> None:
        super().__init__(reason)
        self.next = next


@dataclass(frozen=True)
class InstalledModel:
    name: str
    path: Path  # The first part of a split model.
    size_bytes: int  # Of all its parts.
    layers: int
    source: str


class _Manifest(StoredDocument):
    file: str = ""
    size_bytes: int = 0
    layers: int = 0
    source: str = ""


class Library:
    """Every method blocks. A cancelled or failed install leaves nothing but a download that can continue."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._installed = folder / "installed"
        self._embedder = folder / "embedder"
        self._partial = folder / ".partial"

    @cached_property
    def hardware(self) -> Hardware:
        return Hardware.detect()

    def installed(self) -> list[InstalledModel]:
        return [self._read(manifest.parent.name) for manifest in sorted(self._installed.glob(f"*/{_MANIFEST}"))]

    def active(self, preferred: str) -> InstalledModel:
        """The model named, or for an empty name the installed one that suits this machine best."""
        if preferred:
            if not self._has(preferred):
                raise SaysoError(
                    f"The model {preferred!r} is not installed. "
                    "Get it with `sayso models pull NAME`, or choose another with `sayso models use NAME`."
                )
            model = self._read(preferred)
        elif installed := self.installed():
            model = max(installed, key=lambda model: merit(model.name, model.size_bytes, self.hardware))
        else:
            raise SaysoError("No model is installed. Get one with `sayso models pull`.")
        if sum(part.stat().st_size for part in model.path.parent.glob("*.gguf")) != model.size_bytes:
            raise SaysoError(f"The model {model.name} is damaged. {_reinstall(model.name)}")
        return model

    def embedder(self) -> Path:
        if not self._has_embedder():
            raise SaysoError("The embedder is not installed. Get it with `sayso models pull`.")
        return self._embedder

    def pull(self, name: str, progress: Progress) -> InstalledModel:
        """Install a model from the catalogue (the recommended one for an empty name), and the embedder."""
        name = name or recommended(self.hardware).name
        if not self._has(name):
            entry = self._entry_that_fits(name)
            with self._workbench(progress) as scratch:
                if not self._has(name):  # Whoever held the lock may have been pulling it too.
                    self._download(entry, scratch, progress)
        return self._with_embedder(name, progress)

    def import_model(self, original: Path, name: str, progress: Progress) -> InstalledModel:
        """Install a copy of a GGUF file or of a SmolLM2 folder, and the embedder."""
        if not original.is_absolute() or "\0" in str(original):
            raise SaysoError(f"{str(original)!r} is not an absolute path. Give the model's whole path.")
        name = name or _name_from(original)
        if not _NAME.fullmatch(name):
            raise SaysoError(
                f"{name!r} cannot name a model. "
                f"Use up to {_LONGEST_NAME} letters, digits, dots, dashes and underscores, a letter or digit first."
            )
        with self._workbench(progress) as scratch:
            if self._has(name):
                raise SaysoError(f"A model named {name} is installed already. Remove it, or choose another name.")
            self._install(name, installing.bring_in(original, scratch, progress))
        return self._with_embedder(name, progress)

    def remove(self, name: str, progress: Progress) -> None:
        """Delete Sayso's copy of a model, or its unfinished download."""
        if self._has(name):
            # The manifest goes last, so that weights are never left where no listing shows them.
            for part in (self._installed / name).glob("*.gguf"):
                part.unlink()
            shutil.rmtree(self._installed / name)
        elif name in CATALOGUE and (self._partial / name).is_dir():
            with self._workbench(progress):
                shutil.rmtree(self._partial / name, ignore_errors=True)
        else:
            raise SaysoError(f"The model {name!r} is not installed. `sayso models` lists those that are.")

    def _has(self, name: str) -> bool:
        return bool(_NAME.fullmatch(name)) and (self._installed / name / _MANIFEST).is_file()

    def _has_embedder(self) -> bool:
        return all((self._embedder / name).is_file() for name in installing.EMBEDDER_FILES.values())

    def _read(self, name: str) -> InstalledModel:
        folder = self._installed / name
        stored = DocumentFile(folder / _MANIFEST, _Manifest, _reinstall(name)).load()
        return InstalledModel(name, folder / stored.file, stored.size_bytes, stored.layers, stored.source)

    def _entry_that_fits(self, name: str) -> Entry:
        entry = CATALOGUE.get(name)
        if entry is None:
            raise SaysoError(f"The catalogue has no model {name!r}. `sayso models` lists those that it has.")
        if not self.hardware.fits(entry.size_bytes):
            raise SaysoError(
                f"{entry.title} needs about {size_in_words(memory_to_run(entry.size_bytes))} of memory, more than "
                f"this machine can spare ({self.hardware}). `sayso models` shows which models fit."
            )
        return entry

    def _download(self, entry: Entry, scratch: Path, progress: Progress) -> None:
        try:
            with self._downloads(entry.name) as downloads:
                self._install(entry.name, installing.pull(entry, downloads, scratch, progress))
        except HubRefused as refusal:
            raise Refused(str(refusal), next_best(entry, self.hardware)) from refusal

    def _install(self, name: str, weights: installing.Weights) -> None:
        scratch = weights.parts[0].parent
        manifest = {
            "file": weights.parts[0].name,
            "size_bytes": sum(part.stat().st_size for part in weights.parts),
            "layers": weights.layers,
            "source": weights.source,
        }
        DocumentFile(scratch / _MANIFEST, _Manifest).update(lambda values: values.update(manifest))
        _publish(scratch, self._installed / name)

    def _with_embedder(self, name: str, progress: Progress) -> InstalledModel:
        if not self._has_embedder():
            try:
                self._fetch_embedder(progress)
            except SaysoError as error:
                progress.check()
                raise SaysoError(
                    f"{name} is installed, but not the embedder that Sayso needs with it. {error} "
                    f"`sayso models pull {name}` fetches the embedder alone."
                ) from error
        return self._read(name)

    def _fetch_embedder(self, progress: Progress) -> None:
        with self._workbench(progress) as scratch, self._downloads(_EMBEDDER_DOWNLOAD) as downloads:
            if not self._has_embedder():
                installing.pull_embedder(downloads, scratch, progress)
                _publish(scratch, self._embedder)

    @contextmanager
    def _downloads(self, name: str) -> Iterator[Path]:
        """A folder that outlasts a failure, if anything has arrived in it."""
        folder = self._partial / name
        folder.mkdir(parents=True, exist_ok=True)
        try:
            yield folder
        except BaseException:
            if not any(folder.iterdir()):
                folder.rmdir()
            raise
        shutil.rmtree(folder)

    @contextmanager
    def _workbench(self, progress: Progress) -> Iterator[Path]:
        """Wait for the sole right to install, and lend an empty folder for it."""
        scratch = self._folder / ".scratch"
        try:
            self._installed.mkdir(parents=True, exist_ok=True)
            with (self._folder / ".lock").open("a") as lock:
                while not _try_lock(lock.fileno()):
                    progress.report("Waiting for another model to be installed")
                    time.sleep(_LOCK_RETRY_SECONDS)
                shutil.rmtree(scratch, ignore_errors=True)  # Left by a crash.
                scratch.mkdir()
                try:
                    yield scratch
                finally:
                    shutil.rmtree(scratch, ignore_errors=True)
        except OSError as error:
            raise SaysoError(f"Installing into {self._folder} failed ({error}). Correct that and try again.") from error


def _reinstall(name: str) -> str:
    return f"Run `sayso models remove {name}`, then `sayso models pull` or `sayso models import`."


def _name_from(original: Path) -> str:
    stem = installing.SPLIT_SUFFIX.sub("", original.name).lower().removesuffix(".gguf")
    return re.sub(r"[^a-z0-9._]+", "-", stem).strip("._-")[:_LONGEST_NAME] or "imported"


def _try_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _publish(scratch: Path, target: Path) -> None:
    for path in scratch.iterdir():
        with path.open("rb") as file:
            os.fsync(file.fileno())
    shutil.rmtree(target, ignore_errors=True)  # An incomplete predecessor.
    scratch.rename(target)
    sync_folder(target.parent)
