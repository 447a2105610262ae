"""Random commands leave the folder as a plain run on a copy does, and are undone exactly."""

import os
import random
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from harness import snapshot

FOLDERS = ["docs", "docs/old", "my pictures", "empty"]
NAMES = ["a.txt", "b.txt", "Menü.md", "with space", "-dash", ".hidden", "docs", "old", "new"]


def populate(folder, chance):
    for name in FOLDERS:
        (folder / name).mkdir()
    for above in ["", *FOLDERS[:-1]]:
        for name in chance.sample(NAMES[:6], 3):
            file = folder / above / name
            file.write_text(chance.choice(["", "twin one\n", f"one two {above} {name}\n", f"three {chance.random()}"]))
            file.chmod(chance.choice([0o644, 0o600, 0o755]))
    (folder / "shortcut").symlink_to("docs/old")


def random_command(folder, chance):
    """About what is in the folder now, so that most commands have an effect."""
    paths = sorted(folder.rglob("*"))
    files = [path for path in paths if path.is_file() and not path.is_symlink()]
    folders = [folder, *(path for path in paths if path.is_dir() and not path.is_symlink())]

    def one_of(choices):
        return shlex.quote(f"./{chance.choice(choices or [folder / 'none']).relative_to(folder)}")

    places = [above / name for above in folders for name in NAMES]
    place = chance.choice(paths if paths and chance.random() < 0.3 else places)
    anything, file, target = one_of(paths), one_of(files), one_of([place])
    # How far cp gets with copying a folder into itself depends on inode numbers.
    copied = one_of([path for path in paths if not Path(os.path.realpath(place)).is_relative_to(path)])
    return chance.choice(
        [
            f"mv -f {anything} {target}",
            f"mv -fT {anything} {target}",
            f"rm -rf {anything}",
            f"cp -rP {copied} {target}",
            f"cp -p {file} {target}",
            f"sed -i s/one/{chance.choice(['uno', 'eins'])}/ {file}",
            f"chmod {chance.choice(['600', '640', '755', '444'])} {file}",
            f"chmod {chance.choice(['700', '750', '555'])} {one_of(folders[1:])}",
            f"ln -s {chance.choice(NAMES)} {target}",
            f"echo {chance.random()} > {target}",
            f"echo more >> {file}",
            f"mkdir {target}",
        ]
    )


def outside_trash(state):
    return {path: facts for path, facts in state.items() if path.partition("/")[0] != "Trash"}


def check_seed(sayso, plain, seed):
    chance = random.Random(seed)
    populate(sayso.folder, chance)
    shutil.copytree(sayso.folder, plain, symlinks=True)
    before, steps = sayso.snapshot(), []
    for _ in range(chance.randint(1, 3)):
        commands = []
        for _ in range(chance.randint(2, 6)):
            commands.append(random_command(plain, chance))
            # Root could otherwise write where the sandbox, which has no special rights, cannot.
            modestly = ["bwrap", "--dev-bind", "/", "/", "--cap-drop", "ALL", "--chdir", plain]
            subprocess.run([*modestly, "bash", "-c", commands[-1]], stdin=subprocess.DEVNULL, capture_output=True)
        steps.append({"verb": "run", "command": "\n".join([*commands, "true"])})

    sayso.done(*steps)
    after = sayso.snapshot()
    assert outside_trash(after) == snapshot(plain), steps
    if after != before:
        sayso.take_back().expect("done")
        assert sayso.snapshot() == before, steps


@pytest.mark.parametrize("seed", range(40))
def test_on_an_overlay(sayso, tmp_path, seed):
    check_seed(sayso, tmp_path / "plain", seed)


def test_on_a_copy(without_overlay, tmp_path):
    for seed in range(100, 110):
        without_overlay.move_to(tmp_path / f"work {seed}")
        check_seed(without_overlay, tmp_path / f"plain {seed}", seed)
