"""Downloads from the Hugging Face hub, or the mirror that HF_ENDPOINT names.

huggingface_hub supplies addresses, the user's token and checksums. Its own downloader discards a partial file
when interrupted, so the bytes are fetched here.
"""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

import httpx2
from huggingface_hub import constants, get_hf_file_metadata, get_session, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]  # Exported lazily.

from saysod.catalogue.disk_space import require_space
from saysod.catalogue.jobs import HubRefused
from saysod.errors import SaysoError
from saysod.progress import Progress

_REFUSALS = {401, 403, 404, 410, 451}
_SHA256_DIGITS, _SHA1_DIGITS = 64, 40


@dataclass(frozen=True)
class _Wanted:
    url: str
    size: int
    checksum: str
    target: Path

    @property
    def present(self) -> int:
        return self.target.stat().st_size if self.target.exists() else 0


def download(
    repository: str, names: Sequence[str], folder: Path, activity: str, room_factor: float, progress: Progress
) -> list[Path]:
    """Complete and verify the files in `folder`, continuing from whatever is there.

    The disk must have room for `room_factor` times their size before a byte is fetched.
    """
    progress.report(f"Looking up {repository}")
    with _explaining_failures(repository):
        files = [_look_up(repository, name, folder) for name in names]
        total = sum(file.size for file in files)
        require_space(folder, int(total * room_factor) - sum(file.present for file in files))
        for file in files:
            others = sum(other.present for other in files if other is not file)
            for received in _fetch(file):
                progress.report(activity, others + received, total)
    for file in files:
        progress.report(f"Verifying {file.target.name}")
        _verify(file)
    return [file.target for file in files]


def _look_up(repository: str, name: str, folder: Path) -> _Wanted:
    url = hf_hub_url(repository, name)
    found = get_hf_file_metadata(url)
    if found.size is None or not found.etag or len(found.etag) not in (_SHA256_DIGITS, _SHA1_DIGITS):
        raise SaysoError(f"{constants.ENDPOINT} gives no size and checksum for {name}. Check HF_ENDPOINT.")
    return _Wanted(url, found.size, found.etag, folder / Path(name).name)


def _fetch(file: _Wanted) -> Iterator[int]:
    """Yields the file's length as it grows."""
    if file.present >= file.size:
        return
    headers = build_hf_headers() | {"Accept-Encoding": "identity", "Range": f"bytes={file.present}-"}
    timeout = constants.HF_HUB_DOWNLOAD_TIMEOUT
    with get_session().stream("GET", file.url, headers=headers, timeout=timeout) as response:
        response.raise_for_status()
        # A server that ignores the range starts again from the first byte.
        with file.target.open("ab" if response.status_code == HTTPStatus.PARTIAL_CONTENT else "wb") as target:
            for chunk in response.iter_bytes():
                target.write(chunk)
                yield target.tell()
                if target.tell() > file.size:
                    return


def _verify(file: _Wanted) -> None:
    # The hub knows a large file by its SHA-256, and a small one by its Git object id.
    digest = hashlib.sha256() if len(file.checksum) == _SHA256_DIGITS else hashlib.sha1(b"blob %d\0" % file.size)
    with file.target.open("rb") as content:
        hashlib.file_digest(content, lambda: digest)
    if digest.hexdigest() != file.checksum:
        file.target.unlink()
        raise SaysoError(f"{file.target.name} does not match the hub's checksum, so it was discarded. Pull again.")


@contextmanager
def _explaining_failures(repository: str) -> Iterator[None]:
    try:
        yield
    except (HfHubHTTPError, httpx2.HTTPStatusError) as error:
        status = error.response.status_code
        if status in _REFUSALS:
            raise HubRefused(f"The hub refused {repository} (HTTP {status}).") from error
        raise SaysoError(f"The hub failed to serve {repository} (HTTP {status}). Pull again later.") from error
    except (httpx2.HTTPError, httpx2.InvalidURL, OfflineModeIsEnabled) as error:
        raise SaysoError(
            f"The download from {constants.ENDPOINT} failed ({error}). "
            "Check the connection and pull again: it continues where it stopped."
        ) from error
