"""Reaching files by directory descriptor, so that no link can lead outside, even one swapped in later."""

import ctypes
import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from saysod.errors import SaysoError

_RENAME_NOREPLACE = 1
_MOST_OPEN_FOLDERS = 64
_NO_LINKS = {errno.EPERM, errno.ENOSYS, errno.EOPNOTSUPP}
_libc = ctypes.CDLL(None, use_errno=True)


class Disk:
    """For one thread at a time. Closing only drops the descriptors: it can be used again."""

    def __init__(self, workspace: str) -> None:
        self.workspace = workspace
        self._folders: dict[str, int] = {}

    def close(self) -> None:
        while self._folders:
            os.close(self._folders.popitem()[1])

    def at(self, path: str) -> tuple[int, str]:
        """The descriptor of the folder that holds `path`, good until the next call, and the name in it."""
        if len(self._folders) > _MOST_OPEN_FOLDERS:
            self.close()
        return self._split(path or self.workspace)

    def stat(self, path: str) -> os.stat_result:
        folder, name = self.at(path)
        return os.stat(name, dir_fd=folder, follow_symlinks=False)

    def read_link(self, path: str) -> str:
        folder, name = self.at(path)
        return os.readlink(name, dir_fd=folder)

    def open(self, path: str) -> BinaryIO:
        folder, name = self.at(path)
        # Without O_NONBLOCK, a pipe put in the file's place would hang the open.
        descriptor = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
        if not stat.S_ISREG(os.fstat(descriptor).st_mode):
            os.close(descriptor)
            raise SaysoError(f"{path} is not an ordinary file.")
        return os.fdopen(descriptor, "rb")

    @contextmanager
    def open_folder(self, path: str) -> Iterator[int]:
        parent, name = self.at(path)
        descriptor = os.open(name, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)
        try:
            yield descriptor
        finally:
            os.close(descriptor)

    def drive(self, folder: str) -> tuple[int, str]:
        """Equal for folders that a rename can move between: one filesystem may be mounted twice."""
        descriptor, _ = self.at(os.path.join(folder, "any"))
        mount = re.findall(r"mnt_id:.*", Path(f"/proc/self/fdinfo/{descriptor}").read_text())
        return os.fstat(descriptor).st_dev, "".join(mount)

    def sync(self, path: str) -> None:
        folder, name = self.at(path)
        descriptor = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

    def rename(self, source: str, target: str) -> None:
        """Raises FileExistsError rather than replace anything."""
        from_folder, from_name = self.at(source)
        to_folder, to_name = self._split(target)
        _rename_no_replace(from_folder, from_name, to_folder, to_name)
        if source in self._folders:
            self.close()

    def _split(self, path: str) -> tuple[int, str]:
        parent, slash, name = path.rpartition("/")
        return self._folder(parent or slash or self.workspace), name

    def _folder(self, path: str) -> int:
        if path not in self._folders:
            parent, name = (None, "/") if path == "/" else self._split(path)
            self._folders[path] = os.open(name, os.O_PATH | os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)
        return self._folders[path]


def _rename_no_replace(from_folder: int, from_name: str, to_folder: int, to_name: str) -> None:
    if not _libc.renameat2(from_folder, os.fsencode(from_name), to_folder, os.fsencode(to_name), _RENAME_NOREPLACE):
        return
    code = ctypes.get_errno()
    if code != errno.EINVAL:
        raise OSError(code, os.strerror(code))
    # NFS and some FUSE drives lack the flag. The kernel has just found the name free, or it would have said so.
    if stat.S_ISDIR(os.stat(from_name, dir_fd=from_folder, follow_symlinks=False).st_mode):
        # All that a folder can replace is an empty folder.
        os.rename(from_name, to_name, src_dir_fd=from_folder, dst_dir_fd=to_folder)
        return
    try:
        os.link(from_name, to_name, src_dir_fd=from_folder, dst_dir_fd=to_folder, follow_symlinks=False)
    except OSError as error:
        if error.errno in _NO_LINKS:
            raise OSError(error.errno, "this drive cannot name a file without the risk of overwriting one") from error
        raise
    try:
        os.unlink(from_name, dir_fd=from_folder)
    except FileNotFoundError:
        pass  # The new name may be its only one now.
    except OSError:
        os.unlink(to_name, dir_fd=to_folder)
        raise
