"""Reading zip and tar archives. `unpack` is for the child process."""

import errno
import lzma
import os
import re
import shutil
import stat
import tarfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, BinaryIO

from saysod.errors import Refusal, SaysoError
from saysod.progress import Progress
from saysod.wording import size_in_words
from saysod.workspace.tree import Shape, check_depth

MOST_BYTES = 2 * 10**9
MOST_MEMBERS = 50_000
_LONGEST_LINK = 4096
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, KeyError, ValueError, OSError)


@dataclass
class Member:
    names: tuple[str, ...]
    shape: Shape
    size: int
    mode: int | None
    mtime: float
    points_to: str = ""
    content: Path | None = None


_Listing = Iterator[tuple[Member, Callable[[], IO[bytes] | None]]]


def unpack(name: str, archive: BinaryIO, scratch: Path, room: int, progress: Progress) -> list[Member]:
    """Contents go into `scratch` under numbers, so no name from the archive reaches the disk here."""
    try:
        listing, size = [], 0
        for member, open_it in _listing(name, archive):
            listing.append((member, open_it))
            # Neither library yields more of a member than its stated size.
            size += member.size
            if size > room or len(listing) > MOST_MEMBERS:
                raise Refusal(
                    f"{name} unpacks to more than the limit of {size_in_words(MOST_BYTES)} or {MOST_MEMBERS:,} files, "
                    "so nothing was unpacked."
                )
        _check_confined(name, [member for member, _ in listing])
        for number, (member, open_it) in enumerate(listing):
            progress.report("Unpacking", number, len(listing))
            if member.shape is Shape.FILE and (source := open_it()):
                member.content = scratch / str(number)
                with source, member.content.open("wb") as target:
                    shutil.copyfileobj(source, target)
    except NotImplementedError as error:
        raise SaysoError(f"{name} is packed in a way that Sayso cannot unpack ({error}).") from error
    except _DAMAGE as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise SaysoError(f"There is not enough space to unpack {name}.") from error
        raise SaysoError(f"{name} is damaged or cut short ({error}), so nothing was unpacked.") from error
    return [member for member, _ in listing if member.names and member.names[0] != "__MACOSX"]


def _listing(name: str, archive: BinaryIO) -> _Listing:
    # Tar goes first: one that ends with a zip file inside would pass for that.
    if tarfile.is_tarfile(archive):
        return _tar_listing(name, tarfile.open(fileobj=archive))
    if archive.seek(0) or archive.read(2) == b"PK" or zipfile.is_zipfile(archive):
        return _zip_listing(name, zipfile.ZipFile(archive))
    raise SaysoError(f"{name} is not a zip or tar archive, which are the kinds that Sayso unpacks.")


def _tar_listing(name: str, archive: tarfile.TarFile) -> _Listing:
    sizes: dict[str, int] = {}
    for info in archive:
        is_file = info.isfile() or info.islnk()
        shape = (
            Shape.FILE if is_file else Shape.FOLDER if info.isdir() else Shape.LINK if info.issym() else Shape.SPECIAL
        )
        if info.islnk() and info.linkname not in sizes:
            raise _leaves(name, f"{info.name}, a link to {info.linkname},")
        if is_file:
            sizes[info.name] = sizes[info.linkname] if info.islnk() else info.size
        member = Member(_names(name, info.name), shape, sizes.get(info.name, 0), info.mode, info.mtime, info.linkname)
        yield member, partial(archive.extractfile, info)


def _zip_listing(name: str, archive: zipfile.ZipFile) -> _Listing:
    for info in archive.infolist():
        if info.flag_bits & _ENCRYPTED:
            raise SaysoError(f"{name} is protected by a password, so nothing was unpacked.")
        path, mode = info.filename.replace("\\", "/"), info.external_attr >> 16
        if not info.flag_bits & _NAMED_IN_UTF8:
            with suppress(UnicodeError):  # macOS and Info-ZIP write UTF-8 without saying so.
                path = path.encode("cp437").decode()
        shape = Shape.FOLDER if path.endswith("/") else Shape.LINK if stat.S_ISLNK(mode) else Shape.FILE
        member = Member(
            _names(name, path), shape, info.file_size, mode or None, time.mktime((*info.date_time, 0, 0, -1))
        )
        if shape is Shape.LINK:
            with archive.open(info) as link:
                member.points_to = os.fsdecode(link.read(_LONGEST_LINK))
        yield member, partial(archive.open, info)


def _names(archive: str, path: str) -> tuple[str, ...]:
    names = tuple(name for name in path.split("/") if name not in ("", "."))
    if re.match(r"/|[A-Za-z]:/", path) or ".." in names:
        raise _leaves(archive, path)
    check_depth("/".join(names))
    return names


def _check_confined(archive: str, members: list[Member]) -> None:
    """A link may climb only at its start, and nothing may lie behind one, so that no chain of them leads out."""
    links = {member.names for member in members if member.shape is Shape.LINK}
    for member in members:
        path = "/".join(member.names)
        if any(member.names[:depth] in links for depth in range(len(member.names))):
            raise _leaves(archive, f"{path}, which lies behind a link,")
        if member.shape is Shape.LINK:
            steps = member.points_to.split("/")
            climbs = steps.count("..")
            if not steps[0] or climbs >= len(member.names) or ".." in steps[climbs:] or "\0" in member.points_to:
                raise _leaves(archive, f"{path}, a link to {member.points_to},")


def _leaves(archive: str, entry: str) -> Refusal:
    return Refusal(f"In {archive}, the entry {entry} could lead outside the folder, so nothing was unpacked.")
