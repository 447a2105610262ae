"""The scripted daemon, which a test can hold in mid-commit and give a drive with fewer abilities.

Each is switched on by a file in SAYSO_HOME.
"""

import ctypes
import errno
import os
import runpy
import sys
import time
from pathlib import Path

from saysod.workspace import disk
from saysod.workspace.apply import Applier

HOME = Path(os.environ["SAYSO_HOME"])
_apply, _link, _renameat2 = Applier.apply, os.link, disk._libc.renameat2


def apply(applier, effect):
    hold = HOME / "hold-at"
    if hold.exists() and hold.read_text() == effect.path:
        held = hold.rename(HOME / "held")
        while held.exists():
            time.sleep(0.005)
    _apply(applier, effect)


def renameat2(from_folder, from_name, to_folder, to_name, flags):
    # As on NFS: the kernel itself finds a name that is taken, and then the drive refuses the flag.
    if (HOME / "no-flag").exists() and not os.access(to_name, os.F_OK, dir_fd=to_folder, follow_symlinks=False):
        ctypes.set_errno(errno.EINVAL)
        return -1
    return _renameat2(from_folder, from_name, to_folder, to_name, flags)


def link(*names, **options):
    if (HOME / "no-links").exists():
        raise OSError(errno.EPERM, os.strerror(errno.EPERM))
    _link(*names, **options)


if __name__ == "__main__":
    Applier.apply, os.link, disk._libc.renameat2 = apply, link, renameat2
    runpy.run_path(sys.argv[-1], run_name="__main__")
