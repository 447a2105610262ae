"""Groups, permissions, granted and blocked paths, and policy files that cannot be read."""

import pytest

from driver import move, rejected, replace, write

READ = {"verb": "read", "files": ["a.txt"]}


@pytest.fixture(autouse=True)
def two_files(sayso):
    sayso.write({"a.txt": "Monday", "Docs/Private/b.txt": "Monday, 4711"})


def test_a_group_that_is_off_is_neither_offered_nor_accepted(sayso):
    with sayso.unchanged():
        sayso.run({"verb": "delete", "files": ["a.txt"]}).expect("refused", "sayso policy enable deleting")
        assert not sayso.ask("Permanently delete a.txt", 'delete("a.txt")').cards
        assert not any("delete(" in part["content"] for prompt in sayso.prompts() for part in prompt["messages"][:-1])
        sayso.switch("files", False)
        sayso.run(READ).expect("refused", "files group")
    sayso.switch("files", True)
    sayso.done(READ)


def test_allow_skips_the_card_and_shows_the_receipt(sayso):
    sayso.permit("move", "allow")
    feed, _ = sayso.watch()
    ended = sayso.done(move("a.txt"), approver=False)
    assert not ended.cards and "Done/a.txt" in sayso.files()
    assert feed.take().receipt == ended.result and ended.result.undoable
    assert sayso.facts(ended.id, "answered")[0]["by"] == "policy"


def test_allow_covers_only_its_verb_and_workspace_and_needs_an_approver(sayso, tmp_path):
    sayso.permit("write", "allow")
    (tmp_path / "other").mkdir()
    assert not sayso.done(write("b.txt")).cards
    assert sayso.done(write("c.txt"), move("a.txt")).cards
    assert sayso.done(write("c.txt"), workspace=bytes(tmp_path / "other")).cards
    with sayso.unchanged():
        sayso.run(write("d.txt"), approver=False).expect("denied", "nobody to ask")
    sayso.set("ask_for_every_change", "true")
    assert sayso.done(write("d.txt")).cards


def test_deny_refuses_and_revoke_all_puts_every_verb_back_on_ask(sayso):
    sayso.permit("move", "deny")
    sayso.permit("write", "allow")
    assert not sayso.run(write("b.txt"), move("a.txt")).expect("refused", "Deny").cards
    sayso.update_policy(revoke_all={})
    assert sayso.done(write("b.txt")).cards and sayso.done(move("a.txt")).cards


def test_an_allow_that_is_revoked_while_a_task_is_under_way_no_longer_counts(sayso):
    sayso.permit("move", "allow")
    sayso.permit("read", "ask")
    task = sayso.begin(READ, move("a.txt"))
    card = task.card()
    sayso.update_policy(revoke_all={})
    with sayso.unchanged():
        sayso.answer(card)
        task.end("deny").expect("denied")


def test_reading_on_ask_shows_nothing_before_a_yes(sayso):
    sayso.permit("read", "ask")
    assert "Monday" not in sayso.begin(READ).end("deny").expect("denied").message
    assert sayso.done(READ).expect("done", "Monday").cards


@pytest.mark.parametrize(
    "tighten",
    [
        lambda sayso: sayso.permit("move", "deny"),
        lambda sayso: sayso.switch("files", False),
        lambda sayso: sayso.rule("a.txt", "blocked"),
        lambda sayso: sayso.set("read_only", "true"),
    ],
)
def test_a_rule_made_while_the_card_is_open_wins_over_the_yes(sayso, tighten):
    with sayso.unchanged():
        task = sayso.begin(move("a.txt"))
        card = task.card()
        tighten(sayso)
        sayso.answer(card)
        task.end().expect("refused")


def test_a_grant_opens_a_folder_for_reading_or_writing_until_it_is_withdrawn(sayso, tmp_path):
    other = tmp_path / "other"
    other.mkdir()
    (other / "c.txt").write_text("c")
    sayso.rule(other, "read")
    sayso.done({"verb": "copy", "files": ["../other/c.txt"], "to": "."})
    for change in (move("../other/c.txt"), replace("../other/c.txt", "c", "d"), write("../other/d.txt")):
        sayso.run(change).expect("refused", "sayso grant")
    sayso.rule(other, "write")
    card = sayso.done(move("a.txt", to=str(other))).cards[0].plan
    assert {root.id: root.path for root in card.roots}[card.changes[0].after.root_id] == bytes(other)
    sayso.rule(other, "unspecified")
    sayso.take_back().expect("refused", "sayso grant")
    assert sorted(path.name for path in other.iterdir()) == ["a.txt", "c.txt"]


def test_a_read_only_subfolder_cannot_be_changed_or_carried_off(sayso):
    sayso.rule("Docs/Private", "read")
    sayso.done({"verb": "read", "files": ["Docs/Private/b.txt"]})
    for change in (move("Docs/Private/b.txt"), move("Docs"), move("a.txt", to="docs/private")):
        assert not sayso.run(change).expect("refused").cards


def test_a_blocked_path_cannot_be_read_selected_copied_or_carried_off(sayso):
    sayso.rule("Docs/Private", "blocked")
    (sayso.folder / "short").symlink_to("Docs/Private")
    for path in ("Docs/Private/b.txt", "short/b.txt", "Docs/x/../Private/b.txt", "D*/Private/*"):
        for verb in ("read", "copy", "trash"):
            sayso.run({"verb": verb, "files": [path]}).expect("refused", "blocked")
    sayso.run(move("a.txt", to="docs/private")).expect("refused", "blocked")
    sayso.run(move("Docs")).expect("refused", "must stay")
    assert "b.txt" not in sayso.done({"verb": "find", "files": {"containing": "Monday"}}).message
    sayso.done({"verb": "copy", "files": ["Docs"], "to": "Backup"}, replace("**/*.txt", "Monday", "Friday"))
    assert sayso.files() == {"a.txt": "Friday", "Docs/Private/b.txt": "Monday, 4711"}


def test_a_path_blocked_by_hand_through_a_link_is_blocked(sayso, tmp_path):
    (tmp_path / "alias").symlink_to(sayso.folder)
    (sayso.locations.config / "policy.toml").write_text(f'[paths]\n"{tmp_path}/alias/a.txt" = "blocked"\n')
    sayso.run(READ).expect("refused", "blocked")


def test_bad_updates_are_rejected_and_store_nothing(sayso):
    for update in (
        lambda: sayso.permit("fly", "allow"),
        lambda: sayso.permit("move", "unspecified"),
        lambda: sayso.switch("games", True),
        lambda: sayso.rule("missing", "write"),
        lambda: sayso.update_policy(path={"path": b"relative", "access": "ACCESS_BLOCKED"}),
        lambda: sayso.update_policy(),
        lambda: sayso.set("undo_days", "soon"),
        lambda: sayso.set("approval_timeout_seconds", "nan"),
        lambda: sayso.set("colour", "red"),
    ):
        with rejected("INVALID_ARGUMENT"):
            update()
    with rejected("PERMISSION_DENIED"):
        sayso.rule(sayso.home, "read")
    assert not list(sayso.locations.config.iterdir())


@pytest.mark.parametrize("name", ["policy.toml", "settings.toml"])
@pytest.mark.parametrize("content", [b"read_only = [", b"\xff\xfe\x00", b"version = 2", b"misspelt = true"])
def test_an_unreadable_file_stops_every_task_and_is_not_overwritten(sayso, name, content):
    path = sayso.locations.config / name
    with sayso.unchanged():
        task = sayso.begin(move("a.txt"))
        card = task.card()
        path.write_bytes(content)
        sayso.answer(card)
        for ended in (task.end(), sayso.run(READ)):
            ended.expect("failed", str(path), "nothing runs")
    with rejected("FAILED_PRECONDITION", name):
        sayso.switch("deleting", True) if name == "policy.toml" else sayso.set("undo_days", 7)
    assert name in sayso.api.status().problems[0] and path.read_bytes() == content


def test_a_reset_sets_the_unreadable_policy_aside(sayso):
    (sayso.locations.config / "policy.toml").write_text("[paths")
    sayso.update_policy(reset={})
    sayso.done(READ)
    assert [path.read_text() for path in sayso.locations.config.iterdir()] == ["[paths"]
