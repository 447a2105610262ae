"""Whatever a plan does, its card told it, no content vanishes, and undo is exact."""

import os
import random

import pytest

from driver import move, replace, write

NAMES = ["a.txt", "A.txt", "b.md", "1.txt", "2.txt", "a (2).txt", "renaming", "x.pdf", "Docs", "é.txt", "e\u0301.txt"]
FOLDERS = [".", "Docs", "docs", "Docs/Old", "Text", "Trash", "New/Deep"]


def fill(sayso, chance):
    for folder in FOLDERS[:5]:
        for name in chance.sample([name for name in NAMES if name != "Docs"], 4):
            sayso.write({f"{folder}/{name}": f"<{folder}/{name}> Monday\n"})
            (sayso.folder / folder / name).chmod(chance.choice([0o600, 0o644, 0o755]))
    (sayso.folder / "Docs" / "link").symlink_to("nowhere")
    (sayso.folder / "Empty").mkdir(0o700)


def random_step(sayso, chance, first):
    existing = sorted(sayso.snapshot())
    sets = [["*"], ["*.txt"], ["**/*.txt"], [chance.choice(existing)], [chance.choice(existing)], {"deep": True}]
    files = chance.choice(sets if first else [*sets, *[{"previous": True}] * 4])
    folder, name = chance.choice(FOLDERS), chance.choice(NAMES)
    return chance.choice(
        [
            move(to=folder) | {"files": files},
            {"verb": "copy", "files": files, "to": chance.choice([folder, None])},
            {"verb": "rename", "files": files, "to": chance.choice([name, "{n}", "2", "{kind}"])},
            {"verb": "rename", "files": files, "case": chance.choice(["upper", "lower"])},
            {"verb": "organise", "files": files, "by": chance.choice(["{kind}", "{ext}/{initial}"])},
            {"verb": "trash", "files": files},
            {"verb": "restore", "files": {"all": True}},
            {"verb": "make_folder", "path": folder},
            {"verb": "append", "files": files, "text": "more"},
            replace("", "day", "day, day") | {"files": files},
            write(f"{folder}/{name}"),
        ]
    )


def state(sayso):
    return sayso.snapshot(), {name: os.stat(sayso.folder / name).st_mtime_ns for name in sayso.files()}


def foretold(before, changes):
    """The paths that the card promises, from those there were."""
    moves = {old: new for kind, old, new in changes if old and kind != "copy"}

    def new_place(path):
        above, _, name = path.rpartition("/")
        return moves[path] if path in moves else f"{new_place(above)}/{name}" if above else name

    return {*filter(None, map(new_place, before)), *(new for _, _, new in changes if new)}


def marks(sayso):
    return {text.partition(">")[0] for text in sayso.files().values()}


@pytest.mark.parametrize("seed", range(int(os.environ.get("SAYSO_TEST_SEEDS", 20))))
def test_random_plans_do_what_their_cards_say_and_undo_exactly(sayso, seed):
    chance = random.Random(seed)
    fill(sayso, chance)
    originals, earlier = marks(sayso), []
    while len(earlier) < 3:
        plan = [random_step(sayso, chance, first=not step) for step in range(chance.randint(1, 4))]
        before, task = state(sayso), sayso.begin(*plan)
        while hasattr(event := task.next("opened", "result"), "digest"):
            changes = sayso.changes(event)
            if chance.random() < 0.3:
                sayso.answer(event, "drop_items", dropped=[chance.randrange(len(changes))])
            else:
                sayso.answer(event)
        assert "fault" not in event.message and "rehearsed again" not in event.message, plan
        assert "kept changing" not in event.message, plan
        if event.undoable:
            assert sayso.snapshot().keys() == foretold(before[0], changes), plan
            assert marks(sayso) >= originals, plan
            earlier.append((plan, before))
        else:
            assert state(sayso) == before, plan
    for plan, before in reversed(earlier):
        assert "Not undone" not in sayso.take_back().expect("done").message, plan
        assert state(sayso) == before, plan
