"""Seeded folders and plans that have every kind of reversible effect between them."""

import os
import random
import stat
from pathlib import Path

Call = dict[str, object]
Snapshot = dict[Path, tuple[str, bytes | str | None, int | None]]

_LONG_AGO_NS = 10**18
_FILES = (
    *("a.pdf", "b.pdf", "c.pdf", "Bills/b.pdf", "notes.txt", "left.md", "right.md", "old.log", "draft.txt"),
    *("Junk/one", "Junk/Deep/two", "Photos/1.jpg", "Photos/Raw/2.raw", "Inbox/mail.eml", "loose.eml", "tool.sh"),
    *("Away/far.txt", "Away/Private/key", "Build/x.o", "Build/Cache/y.o", "diary.txt", "1.ch", "2.ch", "3.ch"),
)
_COMMANDS = (
    "chmod 750 tool.sh",
    "ln -s tool.sh latest",
    "rm -r Build",
    "echo more >> diary.txt",
    "mkdir -m 700 Made && echo made > Made/it",
    "rm shortcut",
)


def furnish(folder: Path, chance: random.Random) -> None:
    for name in _FILES:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{name} on Monday {chance.randbytes(chance.choice([4, 4, 20_000])).hex()}\n")
        path.chmod(chance.choice([0o644, 0o640, 0o600]))
        os.utime(path, ns=(_LONG_AGO_NS, _LONG_AGO_NS))
    for name in ("Away/Private", "Build/Cache", "Photos/Raw"):
        (folder / name).chmod(0o710)
    (folder / "Away/link").symlink_to("far.txt")
    (folder / "shortcut").symlink_to("diary.txt")


def plan(folder: Path, other_drive: Path, chance: random.Random) -> list[Call]:
    """A few chores, none of which needs another's files."""
    same_text = (folder / "draft.txt").read_text()
    chores: list[list[Call]] = [
        [_move("*.pdf", chance.choice(["Bills", "Papers/2024"]))],
        [{"verb": "replace_text", "files": ["notes.txt"], "old": "Monday", "new": "Friday"}, _move("notes.txt", "Old")],
        [_rename("left.md", "spare.md"), _rename("right.md", "left.md"), _rename("spare.md", "right.md")],
        [_rename(f"{number}.ch", f"{number - 1}.ch") for number in (1, 2, 3)],
        [{"verb": "trash", "files": ["old.log", "Junk"]}],
        [_move("draft.txt", "Drafts"), {"verb": "write", "path": "draft.txt", "text": same_text}],
        [{"verb": "copy", "files": ["Photos"], "to": "Backup"}],
        [_move("loose.eml", "Inbox"), _rename("Inbox", "Mail"), {"verb": "write", "path": "Mail/new.txt", "text": "x"}],
        [_move("Away", str(other_drive))],
        [{"verb": "run", "command": " && ".join(chance.sample(_COMMANDS, 4))}],
    ]
    return [call for chore in chance.sample(chores, chance.randint(2, 5)) for call in chore]


def snapshot(*folders: Path) -> Snapshot:
    """Names, modes, bytes, the targets of links, and the times of files that no task wrote."""
    found: Snapshot = {}
    for path in (path for folder in folders for path in folder.rglob("*")):
        status = path.lstat()
        content = os.readlink(path) if path.is_symlink() else path.read_bytes() if path.is_file() else None
        time = status.st_mtime_ns if status.st_mtime_ns == _LONG_AGO_NS else None
        found[path] = stat.filemode(status.st_mode), content, time
    return found


def _move(files: str, to: str) -> Call:
    return {"verb": "move", "files": [files], "to": to}


def _rename(file: str, to: str) -> Call:
    return {"verb": "rename", "files": [file], "to": to}
