"""Small ext4 drives in files, which can lose whatever has not been synced. Mounting them takes root."""

import shutil
import subprocess
from pathlib import Path

_SIZE = "8M"


class Drive:
    def __init__(self, folder: Path, image: Path) -> None:
        self._folder, self._image = folder, image
        folder.mkdir(parents=True, exist_ok=True)
        _run("mkfs.ext4", "-q", "-E", "lazy_itable_init=0", image, _SIZE)
        self._mount()

    def flush(self) -> None:
        _run("sync", "--file-system", self._folder)

    def cut_power(self) -> None:
        """The file holds only what the kernel has sent to the drive, so a copy of it is what a power cut leaves."""
        survivor = self._image.with_suffix(".cut")
        shutil.copyfile(self._image, survivor)
        self.close()
        survivor.replace(self._image)
        self._mount()

    def close(self) -> None:
        _run("umount", "--lazy", self._folder)

    def _mount(self) -> None:
        # The journal is not committed of its own accord, and no rename flushes the file's content.
        _run("mount", "-o", "loop,commit=600,noauto_da_alloc", self._image, self._folder)


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
