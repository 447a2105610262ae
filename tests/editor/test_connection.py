"""A daemon that is absent, restarting or of another version, and a window that freezes."""

import json
import os
import queue
import subprocess
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest import mock

import grpc
import pytest
from playwright.sync_api import expect

from driver import write
from editor.workbench import EXTENSION
from harness import wait_for
from sayso import launcher
from sayso_api.locations import Locations
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest, AnswerApprovalResponse, Approval, WatchApprovalsResponse
from sayso_api.v1.approvals_pb2_grpc import add_ApprovalServiceServicer_to_server
from sayso_api.v1.daemon_pb2 import GetStatusResponse
from sayso_api.v1.daemon_pb2_grpc import add_DaemonServiceServicer_to_server

pytestmark = pytest.mark.xdist_group("editor")


class FutureDaemon(mock.Mock):
    """Its one card is of a kind that has field number 99."""

    answers = queue.Queue()

    def GetStatus(self, request, context):
        return GetStatusResponse(version="9.0.0")

    def WatchApprovals(self, request, context):
        card = Approval(id="1", request="Do something new", expire_time={"seconds": 2**31})
        card.MergeFromString(b"\x9a\x06\x00")
        yield from (WatchApprovalsResponse(ready={}), WatchApprovalsResponse(opened=card))
        receipt = {"task_id": "2", "message": "Made 1 folder.", "agents": ["Filer"], "remote_model": "big-one"}
        yield WatchApprovalsResponse(receipt=receipt)
        wait_for(lambda: not context.is_active(), 600)

    def AnswerApproval(self, request, context):
        self.answers.put(request.answer)
        return AnswerApprovalResponse()


@contextmanager
def standing_in(sayso, *services):
    server = grpc.server(ThreadPoolExecutor())
    for add in services:
        add(FutureDaemon(), server)
    server.add_insecure_port(f"unix:{sayso.locations.socket}")
    server.start()
    try:
        yield
    finally:
        server.stop(None).wait()


def test_it_says_when_the_daemon_is_gone_and_carries_on_when_it_is_back(editor, sayso):
    sayso.write({"memo.txt": ""})
    sayso.will_say('move("memo", to="Done")')
    editor.ask("Move the memo to Done")
    expect(editor.card).to_be_visible()
    sayso.crash()
    expect(editor.status).to_have_text("Sayso: disconnected")
    expect(editor.card).to_have_count(0)
    expect(editor.turn).to_contain_text("The daemon went away.")
    expect(editor.banner).to_contain_text("reconnects as soon as it is back")
    editor.photograph("disconnected")

    sayso.start()
    expect(editor.status).to_have_text("Sayso")
    editor.ask("Move the memo to Done")
    editor.button("Approve").click()
    expect(editor.turn).to_contain_text("moved 1 file")
    assert sayso.files() == {"Done/memo.txt": ""}


def test_another_version_is_named_and_its_unknown_card_cannot_be_approved(editor, sayso):
    sayso.stop()
    with standing_in(sayso):
        expect(editor.status).to_have_text("Sayso: other version")
        expect(editor.banner).to_contain_text("install the extension that came with it")
    with standing_in(sayso, add_DaemonServiceServicer_to_server, add_ApprovalServiceServicer_to_server):
        expect(editor.banner).to_contain_text("The daemon is version 9.0.0")
        expect(editor.card).to_contain_text("cannot approve it")
        expect(editor.card.get_by_role("button")).to_have_text(["Deny"])
        expect(editor.turn.locator(".badges span")).to_have_text(["Filer", "Text was sent to big-one"])
        editor.photograph("other-version")
        editor.button("Deny").click()
        assert FutureDaemon.answers.get(timeout=60) == AnswerApprovalRequest.ANSWER_DENY

    expect(editor.status).to_have_text("Sayso: disconnected")
    elsewhere = editor.program.rename(editor.program.with_name("moved"))
    try:
        editor.button("Start the Daemon").click()
        expect(editor.toasts).to_contain_text("give its full path in the setting sayso.program")
    finally:
        elsewhere.rename(editor.program)
    editor.button("Start the Daemon").click()
    try:
        expect(editor.status).to_have_text("Sayso")
    finally:
        with sayso.client() as client:
            client.stop_daemon()
    assert not launcher.is_alive(sayso.locations)


def test_a_frozen_window_is_no_approver_until_it_thaws(editor, sayso):
    task = sayso.propose(write("new.txt"))
    expect(editor.card).to_be_visible()
    debugger = editor.page.context.new_cdp_session(editor.page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    try:
        assert "nobody to ask" in task.next("result").message
        assert not sayso.api.status().approvers and not sayso.files()
    finally:
        debugger.detach()
    wait_for(lambda: sayso.api.status().approvers == ["VS Code"])
    expect(editor.card).to_have_count(0)


def test_it_looks_for_the_socket_where_the_daemon_puts_it(node_modules, tmp_path):
    bundle = [EXTENSION / "node_modules/.bin/esbuild", EXTENSION / "src/locations.ts", "--bundle", "--platform=node"]
    subprocess.run([*bundle, f"--outfile={tmp_path}/locations.js"], check=True)
    (tmp_path / "link").symlink_to("/tmp")
    usual = {name: value for name, value in os.environ.items() if name not in ("SAYSO_HOME", "XDG_STATE_HOME")}
    for name in ("HOME", "SAYSO_HOME", "XDG_STATE_HOME"):
        for value in ("/tmp/no such földer/", f"{tmp_path}/link/new", f"{tmp_path}/link/{'long' * 30}"):
            with mock.patch.dict(os.environ, usual | {name: value}, clear=True):
                script = "require('./locations.js').socketPath()"
                found = subprocess.check_output(["node", "-p", script], cwd=tmp_path, text=True)
                assert found.rstrip("\n") == str(Locations.from_environment().socket)


def test_the_extension_has_the_version_of_the_daemon():
    project = tomllib.loads((EXTENSION.parents[1] / "pyproject.toml").read_text())["project"]
    assert json.loads((EXTENSION / "package.json").read_text())["version"] == project["version"]
