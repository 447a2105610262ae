"""Applying one effect to the disk. No other module writes to a user's folder."""

import contextlib
import errno
import os
import stat
from collections.abc import Callable, Iterator
from typing import IO, assert_never

from saysod.errors import SaysoError
from saysod.workspace import effects as fx
from saysod.workspace.blobs import Blobs, copy_and_digest
from saysod.workspace.disk import Disk

_WRITE_LOST = {errno.EIO, errno.ENOSPC, errno.EDQUOT}


class Stale(SaysoError):
    def __init__(self, path: str) -> None:
        super().__init__(f"{path} changed after the plan was rehearsed")


def is_same_version(now: os.stat_result, seen: os.stat_result) -> bool:
    """Inode numbers are reused at once, so alone they do not identify a file."""
    same_content = stat.S_ISDIR(now.st_mode) or (now.st_size, now.st_mtime_ns) == (seen.st_size, seen.st_mtime_ns)
    return now.st_ino == seen.st_ino and now.st_mode == seen.st_mode and same_content


class Applier:
    """Each effect happens whole or raises, and none overwrites bytes that are not in the undo store."""

    def __init__(self, workspace: str, blobs: Blobs, task_id: str) -> None:
        self.disk = Disk(workspace)
        self._blobs = blobs
        self._draft_name = f".sayso-{task_id}"
        self._unsynced: set[str] = set()

    def apply(self, effect: fx.Effect) -> None:
        match effect:
            case fx.Move(path, target):
                self.disk.rename(path, target)
                self._unsynced.add(target.rpartition("/")[0])
            case fx.MakeFolder(path, mode):
                self._make_folder(path, mode)
            case fx.RemoveFolder(path) | fx.Erase(path, True):
                folder, name = self.disk.at(path)
                os.rmdir(name, dir_fd=folder)
                self.disk.close()
            case fx.Erase(path):
                self._unlink(path)
            case fx.Create(path, digest, mode, mtime_ns, copy_of):
                with self._draft(path, digest, mode, mtime_ns, copy_of) as draft:
                    self.disk.rename(draft, path)
            case fx.Remove(path, digest):
                self._check_content(path, digest, self._blobs.put)
                self._unlink(path)
            case fx.Replace():
                self._replace(effect)
            case fx.SetMode(path, _, after):
                self._set_mode(path, after)
                self._unsynced.add(path)
            case fx.Link(path, points_to):
                folder, name = self.disk.at(path)
                os.symlink(points_to, name, dir_fd=folder)
            case fx.Unlink(path, points_to):
                if self.disk.read_link(path) != points_to:
                    raise Stale(path)
                self._unlink(path)
            case _:
                assert_never(effect)
        self._unsynced.add(effect.path.rpartition("/")[0])

    def take_back(self, effect: fx.Effect) -> None:
        """Apply the inverse. A new file goes without being stored, since a full disk may be why it must."""
        if isinstance(effect, fx.Create):
            for path in filter(None, (effect.copy_of, effect.path)):
                self._check_content(path, effect.digest)
            self._unlink(effect.path)
            self._unsynced.add(effect.path.rpartition("/")[0])
        elif back := fx.inverse(effect):
            self.apply(back)
        else:
            raise SaysoError(f"{effect.path} is gone for good")

    def is_as_before(self, effect: fx.Effect) -> bool:
        """Whether the disk shows for certain that the effect has not happened."""
        try:
            self.disk.stat("")  # A drive that is unplugged shows nothing.
            match effect:
                case fx.Move(path, target, inode):
                    return self.disk.stat(path).st_ino == inode or not self._exists(target)
                case fx.MakeFolder() | fx.Create() | fx.Link():
                    return not self._exists(effect.path)
                case fx.RemoveFolder() | fx.Unlink() | fx.Erase():
                    return self._exists(effect.path)
                case fx.Remove(path, digest) | fx.Replace(path, digest):
                    self._check_content(path, digest)
                    return True
                case fx.SetMode(path, before):
                    return stat.S_IMODE(self.disk.stat(path).st_mode) == before
                case _:
                    assert_never(effect)
        except (OSError, SaysoError):
            return False

    def sync(self) -> None:
        while self._unsynced:
            try:
                self.disk.sync(path := self._unsynced.pop())
            except OSError as error:
                # Otherwise it is gone by now, may not be read, or is on a drive that cannot sync a folder.
                if error.errno in _WRITE_LOST:
                    raise SaysoError(f"{path or self.disk.workspace} could not be saved: {error.strerror}") from error

    def clear_up(self, effect: fx.Effect) -> None:
        """Remove what a crash in the middle of the effect, or of its inverse, can leave."""
        if not isinstance(effect, fx.Move):
            self._discard_draft(effect.path)
        else:
            with contextlib.suppress(OSError):
                # Without no-replace renames, a file has both names for a moment.
                source = self.disk.stat(effect.path)
                if source.st_nlink > 1 and os.path.samestat(source, self.disk.stat(effect.target)):
                    self._unlink(effect.target)
                self._unsynced.add(effect.target.rpartition("/")[0])
        self._unsynced.add(effect.path.rpartition("/")[0])

    def _draft_beside(self, path: str) -> str:
        return os.path.join(os.path.dirname(path), self._draft_name)

    def _discard_draft(self, beside: str) -> None:
        with contextlib.suppress(OSError):
            folder, name = self.disk.at(self._draft_beside(beside))
            try:
                os.unlink(name, dir_fd=folder)
            except IsADirectoryError:
                os.rmdir(name, dir_fd=folder)

    def _make_folder(self, path: str, mode: int | None) -> None:
        folder, name = self.disk.at(path)
        if mode is None:
            os.mkdir(name, dir_fd=folder)
            return
        # It gets its name last, so that no crash leaves it with the wrong mode.
        os.mkdir(self._draft_name, dir_fd=folder)
        try:
            with contextlib.suppress(PermissionError):  # FAT drives have no modes.
                self._set_mode(self._draft_beside(path), mode)
            self.disk.rename(self._draft_beside(path), path)
        finally:
            self._discard_draft(path)

    def _replace(self, effect: fx.Replace) -> None:
        path = effect.path
        old = self.disk.stat(path)
        with self._draft(path, effect.after, stat.S_IMODE(old.st_mode), effect.mtime_ns_after) as draft:
            with self.disk.open(path) as file, self.disk.open(draft) as new:
                # Owner, tags and ACLs carry over as far as the drive and the user's rights allow.
                with contextlib.suppress(OSError):
                    for attribute in os.listxattr(file.fileno()):
                        os.setxattr(new.fileno(), attribute, os.getxattr(file.fileno(), attribute))
                with contextlib.suppress(OSError):
                    os.fchown(new.fileno(), old.st_uid, old.st_gid)
            self._check_content(path, effect.before)
            folder, name = self.disk.at(path)
            os.replace(self._draft_name, name, src_dir_fd=folder, dst_dir_fd=folder)

    @contextlib.contextmanager
    def _draft(
        self, path: str, digest: str, mode: int | None, mtime_ns: int | None, copy_of: str | None = None
    ) -> Iterator[str]:
        """The content, whole and synced, under a temporary name beside `path`."""
        draft = self._draft_beside(path)
        try:
            with self.disk.open(copy_of) if copy_of else self._blobs.open(digest) as source:
                folder, name = self.disk.at(draft)
                flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
                descriptor = os.open(name, flags, 0o666 if mode is None else 0o600, dir_fd=folder)
                with os.fdopen(descriptor, "wb") as file:
                    if copy_and_digest(source, file) != digest:
                        raise Stale(copy_of) if copy_of else SaysoError(f"the stored content of {path} is damaged")
                    file.flush()
                    if mode is not None:
                        with contextlib.suppress(PermissionError):  # FAT drives have no modes.
                            os.fchmod(descriptor, mode)
                    if mtime_ns is not None:
                        os.utime(descriptor, ns=(mtime_ns, mtime_ns))
                    os.fsync(descriptor)
            yield draft
        finally:
            self._discard_draft(path)

    def _check_content(self, path: str, digest: str, read: Callable[[IO[bytes]], str] = copy_and_digest) -> None:
        """Reading a large file takes long enough for someone to save it meanwhile, so it is looked at again."""
        seen = self.disk.stat(path)
        with self.disk.open(path) as file:
            if read(file) != digest or not is_same_version(self.disk.stat(path), seen):
                raise Stale(path)

    def _exists(self, path: str) -> bool:
        with contextlib.suppress(FileNotFoundError):
            return bool(self.disk.stat(path))
        return False

    def _unlink(self, path: str) -> None:
        folder, name = self.disk.at(path)
        os.unlink(name, dir_fd=folder)

    def _set_mode(self, path: str, mode: int) -> None:
        folder, name = self.disk.at(path)
        descriptor = os.open(name, os.O_PATH | os.O_NOFOLLOW, dir_fd=folder)
        try:
            if stat.S_ISLNK(os.fstat(descriptor).st_mode):
                raise Stale(path)
            # Unlike fchmod, this works on a file that cannot be opened for reading.
            os.chmod(f"/proc/self/fd/{descriptor}", mode)
        finally:
            os.close(descriptor)
