"""A damaged file of Sayso's own is named with its remedy and left as it is, and all that can go on does."""

import hashlib
import sqlite3
from contextlib import closing

import pytest

from driver import move, rejected, replace, write
from sayso_api.v1.automations_pb2 import ListAutomationsRequest
from sayso_api.v1.automations_pb2_grpc import AutomationServiceStub
from sayso_api.v1.conversations_pb2 import ListConversationsRequest
from sayso_api.v1.conversations_pb2_grpc import ConversationServiceStub
from sayso_api.v1.tasks_pb2 import ListHistoryRequest

DATABASES = ("undo/history.sqlite", "automations.sqlite", "conversations.sqlite")


def test_the_daemon_starts_with_every_file_damaged_and_each_remedy_works(alone):
    state, settings = alone.locations.state, alone.locations.config / "settings.toml"
    damaged = [settings, *(state / name for name in DATABASES)]
    for path in damaged:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"\xff\x00damage" * 1000)
    alone.write({"a.txt": "a"})
    alone.start()
    alone.run({"verb": "list"}).expect("failed", str(settings), "Correct or remove")
    damaged.pop(0).unlink()
    alone.done({"verb": "list"})
    alone.run(move("a.txt")).expect("failed", "history.sqlite", "Move it away")
    channel = alone.api.channel
    listings = (
        lambda: alone.api.tasks.ListHistory(ListHistoryRequest()),
        lambda: AutomationServiceStub(channel).ListAutomations(ListAutomationsRequest()),
        lambda: ConversationServiceStub(channel).ListConversations(ListConversationsRequest()),
    )
    for path, listing in zip(damaged, listings, strict=True):
        with rejected("FAILED_PRECONDITION", f"{path} cannot be used (file is not a database). Move it away"):
            listing()
        assert path.read_bytes() == b"\xff\x00damage" * 1000
        path.unlink()
        listing()
    assert alone.files() == {"a.txt": "a"}
    alone.done(move("a.txt"))


def test_a_history_that_is_cut_short_stops_changes_until_it_is_restored(sayso):
    sayso.done(write("a.txt"))
    history = sayso.state / DATABASES[0]
    sound = history.read_bytes()
    history.write_bytes(sound[:5000])
    with sayso.unchanged():
        for ended in (sayso.take_back(), sayso.run(move("a.txt"))):
            ended.expect("failed", "history.sqlite", "malformed", "Move it away")
    history.write_bytes(sound)
    sayso.take_back().expect("done")


def test_a_garbled_record_in_the_history_stops_only_its_own_undo(sayso):
    first, second = sayso.done(write("a.txt")), sayso.done(write("b.txt"))
    # Not through the link in /proc, which SQLite would resolve.
    copy, history = sayso.home / "copy.sqlite", sayso.state / DATABASES[0]
    copy.write_bytes(history.read_bytes())
    with closing(sqlite3.connect(copy)) as database, database:
        database.execute("UPDATE commits SET effects = substr(effects, 2) WHERE task = ?", [second.id])
    history.write_bytes(copy.read_bytes())
    sayso.take_back().expect("failed", "history.sqlite", "garbled")
    sayso.take_back(first.id).expect("done")
    assert sayso.files() == {"b.txt": "new"}


@pytest.mark.parametrize(
    ("damage", "finding"),
    [(lambda blob: blob.write_text("rot"), "is damaged"), (lambda blob: blob.unlink(), "missing from the undo store")],
    ids=["altered", "missing"],
)
def test_damaged_old_content_is_never_put_back(sayso, damage, finding):
    sayso.write({"a.txt": "Monday", "b.txt": "b"})
    sayso.done(replace("a.txt", "Monday", "Friday"), move("b.txt"))
    damage(sayso.state / "undo/blobs" / hashlib.sha256(b"Monday").hexdigest())
    with sayso.unchanged():
        sayso.take_back().expect("failed", finding, "Nothing was changed")
