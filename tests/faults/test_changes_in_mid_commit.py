"""What another program saves while a commit is under way is kept."""

import pytest

from driver import move, replace


@pytest.mark.parametrize(
    ("call", "held_at"),
    [(replace("b.txt", "Monday", "Friday"), "b.txt"), ({"verb": "copy", "files": ["b.txt"], "to": "Copies"}, "Copies")],
    ids=["edit", "copy"],
)
def test_a_file_saved_before_its_turn_rolls_the_commit_back_and_gives_a_new_card(sayso, call, held_at):
    sayso.write({"a.txt": "a", "b.txt": "Monday"})
    with sayso.held_at(held_at, move("a.txt"), call) as task:
        sayso.write({"b.txt": "Monday at noon"})
    card = task.card()
    assert "b.txt changed" in " ".join(card.plan.notes)
    assert sayso.files() == {"a.txt": "a", "b.txt": "Monday at noon"}
    sayso.answer(card, "deny")
    task.end().expect("denied")


def test_a_file_saved_after_its_copy_reached_another_drive_is_not_removed(sayso):
    sayso.work_in("twice")
    sayso.write({"saved.txt": "old"})
    with sayso.held_at("saved.txt", move("saved.txt", to="Again")) as task:
        sayso.write({"saved.txt": "new"})
    task.end().expect("failed", "saved.txt changed", "put back except Again/saved.txt")
    for name, text in {"saved.txt": "new", "Again/saved.txt": "old"}.items():
        assert (sayso.folder / name).read_text() == text
        (sayso.folder / name).unlink()


def test_a_file_saved_after_its_edit_is_not_rolled_back_over(sayso):
    sayso.write({"a.txt": "Monday", "b.txt": "Monday"})
    with sayso.held_at("b.txt", replace("*.txt", "Monday", "Friday")) as task:
        sayso.write({"a.txt": "mine", "b.txt": "also mine"})
    task.end().expect("failed", "b.txt changed", "put back except a.txt")
    assert sayso.files() == {"a.txt": "mine", "b.txt": "also mine"}


def test_a_file_saved_just_before_its_deletion_is_not_deleted(sayso):
    sayso.write({"a.txt": "a", "b.txt": "b"})
    sayso.switch("deleting", True)
    with sayso.held_at("a.txt", *({"verb": "delete", "files": [name]} for name in ("a.txt", "b.txt"))) as task:
        sayso.write({"b.txt": "wanted after all"})
    task.end().expect("failed", "b.txt changed", "Already deleted for good: a.txt.")
    assert sayso.files() == {"b.txt": "wanted after all"}


def test_a_name_taken_in_mid_commit_is_not_overwritten(sayso):
    sayso.write({"a.txt": "mine", "Done/other.txt": "other"})
    with sayso.held_at("a.txt", move("a.txt")) as task:
        sayso.write({"Done/a.txt": "theirs"})
    task.end("deny")
    assert sayso.files() == {"a.txt": "mine", "Done/a.txt": "theirs", "Done/other.txt": "other"}
