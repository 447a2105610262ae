"""Every legal name, and drives that are not like the usual one."""

import os
from contextlib import closing

import pytest

from driver import move, replace, write
from saysod.ledger.ledger import Ledger
from saysod.progress import Progress
from saysod.workspace.changes import Proposal
from saysod.workspace.committer import Committer
from saysod.workspace.disk import Disk
from saysod.workspace.scope import Scope
from saysod.workspace.stage import NameTaken, Stage

NAMES = [
    *("caf\udce9.txt", "two\nlines.txt", "\x1b[2Jtab\t.txt", "-rf", " ", "ends. ", "a\\b", "'\"$(x);`y`", "{name}"),
    *("*", "[a].txt", "what?", "~", "~root", "100%s", "東京 🙂.txt", "\u202egnp.txt", "²٣.txt", "x" * 251 + ".txt"),
]


@pytest.mark.parametrize("name", NAMES, ids=lambda name: ascii(name[:12]))
def test_every_legal_name_works_for_a_file_and_for_a_folder(sayso, name):
    path = f"{name}/{name}"
    sayso.write({path: "Monday", "a.txt": "a"})
    with sayso.unchanged():
        sayso.done({"verb": "list", "files": {"deep": True}}, {"verb": "count", "by": "{name}"})
        moved = sayso.done(replace(f"./{path}", "Monday", "Friday"), move(f"./{path}"))
        assert ("edit", path, f"Done/{name}") in sayso.changes(moved.cards[0])
        sayso.done({"verb": "copy", "files": [f"Done/{name}"], "to": "Done"})
        sayso.done({"verb": "trash", "files": [f"./{name}", "Done/*"]})
        sayso.done({"verb": "restore", "files": {"all": True}})
        assert sorted(sayso.files().values()) == ["Friday", "Friday", "a"]
        for _ in range(4):
            sayso.take_back().expect("done")


def test_the_workspace_and_a_destination_may_have_any_name_too(sayso):
    sayso.folder = sayso.folder / "caf\udce9\n"
    sayso.write({"a.txt": "a"})
    sayso.done(write("new.txt"), move("*.txt", to="D\udcf6ne"), {"verb": "rename", "files": ["*/a*"], "to": "\udcfe"})
    assert sayso.files() == {"D\udcf6ne/\udcfe.txt": "a", "D\udcf6ne/new.txt": "new"}
    sayso.take_back().expect("done")
    assert not sayso.verdict().problems


def test_another_drive_and_a_folder_that_may_not_be_read(alone, tmp_path):
    drive = alone.start_with_small_drive(tmp_path, 1_000_000)
    alone.rule(tmp_path, "write")
    alone.write({"Docs/a.txt": "a", "big.bin": bytes(2_000_000), "lost+found/b.txt": "b"})
    with alone.unchanged():
        alone.run(move("Docs", "big.bin", to=str(tmp_path))).expect("failed", "No space", "Nothing was changed")
        assert not os.listdir(drive)
        alone.done(move("Docs", to=str(tmp_path)))
        assert (drive / "Docs/a.txt").read_text() == "a" and "Docs" not in alone.snapshot()
        alone.take_back().expect("done")
        assert not os.listdir(drive)
    (alone.folder / "lost+found").chmod(0)
    alone.done({"verb": "find", "files": {"kind": "txt"}}).expect("done", "Docs/a.txt", "look inside lost+found")
    alone.run(move("lost+found/b.txt")).expect("failed", "lost+found", "Permission denied")
    (alone.folder / "lost+found").chmod(0o700)


def test_a_drive_that_ignores_case_loses_nothing(tmp_path, monkeypatch):
    """Mounting such a drive takes special rights, so here its way of looking names up is imitated."""
    split = Disk._split

    def ignoring_case(disk, path):
        folder, name = split(disk, path)
        stored = os.listdir(f"/proc/self/fd/{folder}")
        return folder, next((other for other in stored if other.lower() == name.lower()), name)

    monkeypatch.setattr(Disk, "_split", ignoring_case)
    work = tmp_path / "work"
    (work / "Photos").mkdir(parents=True)
    (work / "notes.txt").write_text("notes")
    committer = Committer(tmp_path / "undo", Ledger(tmp_path))
    stage = Stage(Scope(str(work), {}), committer.blobs, Progress())
    with closing(stage.disk):
        assert stage.ensure_folder("photos", any_case=False).path == "Photos"
        with pytest.raises(NameTaken):
            stage.make_folder(stage.root, "PHOTOS")
        stage.move(stage.find("NOTES.TXT"), stage.root, "Notes.txt")
        committer.commit("task", Proposal.of(stage, []), None, Progress())
    assert sorted(os.listdir(work)) == ["Notes.txt", "Photos"] and (work / "Notes.txt").read_text() == "notes"


def test_a_new_file_may_have_a_name_that_is_not_utf_8(sayso):
    sayso.done(write("caf\udce9.txt"), {"verb": "zip", "files": ["*.txt"], "to": "\udcfe.zip"})
    assert set(sayso.files()) == {"caf\udce9.txt", "\udcfe.zip"}
