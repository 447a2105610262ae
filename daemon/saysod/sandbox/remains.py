"""What a command left in the folder that it could write to."""

import os
import stat
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from saysod.sandbox.layer import OPAQUE
from saysod.workspace.blobs import copy_and_digest
from saysod.workspace.tree import SHAPES, Shape, check_depth


@dataclass(eq=False)
class Remnant:
    path: Path
    status: os.stat_result
    children: dict[str, "Remnant"] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    """Names in this folder that the overlay marks as removed."""
    is_whole: bool = False
    """The folder holds its children and nothing else. Otherwise it lists only differences."""

    @classmethod
    def read(cls, path: Path, is_whole: bool, relative: str = "") -> "Remnant":
        check_depth(relative)
        remnant = cls(path, path.lstat())
        if remnant.shape in (Shape.FILE, Shape.FOLDER):
            path.chmod(stat.S_IRWXU)  # The command may have shut its owner out.
        if remnant.shape is Shape.FOLDER:
            remnant.is_whole = is_whole or OPAQUE in os.listxattr(path)
            for name in sorted(os.listdir(path)):
                child = cls.read(path / name, remnant.is_whole, os.path.join(relative, name))
                if stat.S_ISCHR(child.status.st_mode):
                    remnant.removed.append(name)
                else:
                    remnant.children[name] = child
        return remnant

    @property
    def shape(self) -> Shape:
        return SHAPES.get(stat.S_IFMT(self.status.st_mode), Shape.SPECIAL)

    @property
    def mode(self) -> int:
        """A command cannot hand out set-user-ID files."""
        return self.status.st_mode & (0o7777 if self.shape is Shape.FOLDER else 0o777)

    @cached_property
    def digest(self) -> str:
        with self.path.open("rb") as file:
            return copy_and_digest(file)
