"""Clients that read nothing, and faults beside a task, hold up nobody else. `bench/load.py` does this at scale."""

import sys

import grpc
import pytest

from driver import Driver, rejected, replace, write
from harness import wait_for
from sayso_api.v1.approvals_pb2 import WatchApprovalsRequest
from sayso_api.v1.approvals_pb2_grpc import ApprovalServiceStub

STRAINED = """
import runpy, sys
from saysod.api import streams
from saysod.tasks.recording import Recorder

streams._MOST_HELD = 16
Recorder.record = lambda *_: 1 / 0
runpy.run_path(sys.argv[-1], run_name="__main__")
"""
SMALL_WINDOW = [("grpc.http2.bdp_probe", 0), ("grpc.use_local_subchannel_pool", 1)]


@pytest.fixture(scope="module")
def strained(tmp_path_factory):
    """Its mailboxes are small, and it fails to store any conversation."""
    driver = Driver(tmp_path_factory.mktemp("strained"))
    driver.start(sys.executable, "-c", STRAINED)
    yield driver
    driver.stop()


def test_a_subscriber_that_reads_nothing_stops_being_an_approver(strained):
    strained.write({f"{number}.log": "Monday\n" * 500 for number in range(20)})
    with grpc.insecure_channel(f"unix:{strained.locations.socket}", SMALL_WINDOW) as channel:
        deaf = ApprovalServiceStub(channel).WatchApprovals(WatchApprovalsRequest(client="deaf"), timeout=120)
        wait_for(lambda: strained.api.status().approvers)
        strained.watch("reading")
        for _ in range(12):
            strained.begin(replace("*.log", "Monday", "Friday")).end("deny").expect("denied")
        wait_for(lambda: strained.api.status().approvers == ["reading"])
        with rejected("RESOURCE_EXHAUSTED", "Connect again"):
            list(deaf)


def test_a_fault_after_the_commit_still_gives_the_receipt_and_ends_the_task(strained):
    assert strained.done(write("a.txt")).result.undoable
    assert not strained.api.status().tasks
