"""Goes just past the limits in docs/limits.md. Each must be refused by name, quickly and in little memory.

The daemon and its children are killed if together they pass the cap on memory, or one attempt passes the cap on time.
"""

import io
import json
import os
import sys
import threading
import time
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import grpc
import psutil
import pypdf

from bench.rig import Rig, daemon, report
from sayso_api.v1.agents_pb2 import CreateAgentRequest, CreateRuleRequest, ImportAgentsRequest
from sayso_api.v1.agents_pb2_grpc import AgentServiceStub
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.automations_pb2 import ReadAutomationFileRequest
from sayso_api.v1.automations_pb2_grpc import AutomationServiceStub
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.conversations_pb2 import SearchConversationsRequest
from sayso_api.v1.conversations_pb2_grpc import ConversationServiceStub
from sayso_api.v1.tasks_pb2 import RunTaskRequest
from sayso_api.v1.tool_servers_pb2 import ImportToolServersRequest
from sayso_api.v1.tool_servers_pb2_grpc import ToolServerServiceStub

_CAP_SECONDS, _CAP_MEGABYTES = 60, 1000
_QUICK_SECONDS = 10
_MB = 2**20

Attempt = Callable[[Rig], Callable[[], object]]
"""Prepares, and returns the part that is measured. That gives the refusal, or raises it as a gRPC error."""


def _task(rig: Rig, **work: Any) -> str:
    for event in rig.client.tasks.RunTask(RunTaskRequest(workspace=bytes(rig.folder), approver=True, **work)):
        if event.HasField("opened"):
            answer = Answer(id=event.opened.id, digest=event.opened.digest, answer=Answer.ANSWER_APPROVE)
            rig.client.approvals.AnswerApproval(answer)
    return "" if event.result.status == TaskResult.STATUS_DONE else event.result.message


def _plan(*calls: object, files: Callable[[], Mapping[str, str | bytes | int]] = dict) -> Attempt:
    """A number stands for a file of that size with nothing written in it."""

    def prepare(rig: Rig) -> Callable[[], object]:
        for name, content in files().items():
            rig.write({name: b"" if isinstance(content, int) else content})
            if isinstance(content, int):
                os.truncate(rig.folder / name, content)
        return lambda: _task(rig, plan_json=json.dumps(calls))

    return prepare


def _on(name: str, content: Callable[[], str | bytes | int], verb: str = "read", **arguments: object) -> Attempt:
    return _plan({"verb": verb, "files": [name], **arguments}, files=lambda: {name: content()})


def _on_many(count: int, ending: str, verb: str, **arguments: object) -> Attempt:
    call = {"verb": verb, "files": [f"*.{ending}"], **arguments}
    return _plan(call, files=lambda: {f"{number}.{ending}": "a,b\n1,2\n" for number in range(count)})


def _call(stub: Any, method: str, request: Callable[[], object]) -> Attempt:
    return lambda rig: lambda: getattr(stub(rig.client.channel), method)(request()) and ""


def _import_servers(content: Callable[[], bytes]) -> Attempt:
    return _call(ToolServerServiceStub, "ImportToolServers", lambda: ImportToolServersRequest(content=content()))


def _import_agents(content: Callable[[], bytes]) -> Attempt:
    return _call(AgentServiceStub, "ImportAgents", lambda: ImportAgentsRequest(content=content()))


def _pdf(pages: int) -> bytes:
    writer = pypdf.PdfWriter()
    for _ in range(pages):
        writer.add_blank_page(10, 10)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def _zip(members: Mapping[str, int]) -> bytes:
    """By their sizes in MB."""
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, megabytes in members.items():
            with archive.open(name, "w") as member:
                for _ in range(megabytes):
                    member.write(bytes(_MB))
    return file.getvalue()


def _too_many_files(rig: Rig) -> Callable[[], object]:
    """As hard links, which are quick to make."""
    for folder in range(10):
        rig.write({f"{folder}/first": ""})
        for number in range(50_000):
            os.link(f"{rig.folder}/{folder}/first", f"{rig.folder}/{folder}/{number}")
    return _plan({"verb": "count", "files": {"all": True, "deep": True}})(rig)


def _too_many_tasks(rig: Rig) -> Callable[[], object]:
    request = RunTaskRequest(workspace=bytes(rig.folder), plan_json=json.dumps([_MAKE_FOLDER]), approver=True)
    streams = []
    for _ in range(256):
        streams.append(rig.client.tasks.RunTask(request))
        next(event for event in streams[-1] if event.HasField("opened"))

    def one_more() -> object:
        try:
            return next(rig.client.tasks.RunTask(request)) and ""
        finally:
            for stream in streams:
                stream.cancel()

    return one_more


def _too_many_automations(rig: Rig) -> Callable[[], object]:
    def add(number: int) -> list[dict[str, object]]:
        return [{"verb": "every", "period": "year"}, {"verb": "trash", "files": [f"*.{number}"]}]

    for number in range(100):
        rig.apply(*add(number))
    return _plan(*add(100))(rig)


def _rows(count: int) -> str:
    return "number\n" + "".join(f"{number}\n" for number in range(count))


_MAKE_FOLDER = {"verb": "make_folder", "path": "New"}
# What is tried, what the refusal must say, and the attempt.
_ATTEMPTS: list[tuple[str, str, Attempt]] = [
    ("A request of 2,001 characters", "2,000", lambda rig: lambda: _task(rig, request="x" * 2001)),
    ("A plan of 101 steps", "max_steps", _plan(*[_MAKE_FOLDER] * 101)),
    ("A plan nested 100,000 deep", "not valid JSON", lambda rig: lambda: _task(rig, plan_json="[" * 100_000)),
    ("A message of 33 MB", "larger than max", lambda rig: lambda: _task(rig, plan_json=" " * 33 * _MB)),
    ("A path 101 folders deep", "100 folders", _plan(_MAKE_FOLDER | {"path": "a/" * 101 + "b"})),
    ("A name of 256 bytes", "255 bytes", _plan(_MAKE_FOLDER | {"path": "a" * 256})),
    ("A sum of 301 characters", "300", _plan({"verb": "calculate", "expression": "1+" * 150 + "1"})),
    ("A sum with a vast result", "", _plan({"verb": "calculate", "expression": "9 ** 9 ** 9 ** 9"})),
    ("Showing 21 files", "at most 20", _on_many(21, "txt", "read")),
    ("Summarising 101 files", "at most 100", _on_many(101, "txt", "summarise")),
    ("Reviewing 1,001 files", "at most 1,000", _on_many(1001, "py", "review_code")),
    ("Describing 6 tables", "at most 5", _on_many(6, "csv", "table_stats")),
    ("Querying 201 tables", "200", _on_many(201, "csv", "query", sql="SELECT 1")),
    ("Merging 501 files", "at most 500", _on_many(501, "pdf", "merge_pdfs", to="All.pdf")),
    ("A document of 201 MB", "200 MB", _on("a.pdf", lambda: 201 * _MB)),
    ("A text of 26 MB", "25 MB", _on("a.txt", lambda: "word " * (26 * _MB // 5))),
    ("A document that unpacks to 501 MB", "unpack", _on("a.docx", lambda: _zip({"word/document.xml": 501}))),
    ("A PDF of 2,001 pages", "2,000", _on("a.pdf", lambda: _pdf(2001))),
    ("Merging 5,001 pages", "5,000", _plan(
        {"verb": "merge_pdfs", "files": ["*.pdf"], "to": "All.pdf"},
        files=lambda: dict.fromkeys(("a.pdf", "b.pdf", "c.pdf"), _pdf(1667)),
    )),
    ("A table of 201 MB", "200 MB", _on("a.csv", lambda: b"a,b\n" * (201 * _MB // 4), "query", sql="SELECT 1")),
    ("A table of 501 columns", "500", _on(
        "a.csv", lambda: "\n".join(",".join(f"{row}{n}" for n in range(501)) for row in "c12"), "query", sql="SELECT 1"
    )),
    ("A result of 200,001 rows", "200,000", _on("a.csv", lambda: _rows(200_001), "query", sql="SELECT * FROM t")),
    ("A PDF of 50,001 cells", "50,000", _on("a.csv", lambda: _rows(50_001), "convert", format="pdf")),
    ("A deck of 301 slides", "300", _plan({"verb": "write", "path": "a.pptx", "text": "## Slide\n\nText\n\n" * 301})),
    ("A QR code of 2,332 bytes", "2,331", _plan({"verb": "qr_code", "text": "x" * 2332})),
    ("An archive of 50,001 files", "50,000", _on("a.zip", lambda: _zip({f"{n}": 0 for n in range(50_001)}), "unzip")),
    ("Zipping over 2 GB", "2.0 GB", _on("a.bin", lambda: 2 * 10**9 + 1, "zip", to="a.zip")),
    ("A command of 30,001 characters", "30000", _plan({"verb": "run", "command": ":" * 30_001})),
    ("A command that prints over 1 MB", "1.0 MB", _plan({"verb": "run", "command": "yes"})),
    ("A command of 300 processes", "256", _plan(
        {"verb": "run", "command": "for n in {1..300}; do sleep 30 & done; wait"}
    )),
    ("A search of 2,001 characters", "2,000", _call(
        ConversationServiceStub, "SearchConversations", lambda: SearchConversationsRequest(query="x" * 2001)
    )),
    ("A rule of 501 characters", "500", _call(
        AgentServiceStub, "CreateRule", lambda: CreateRuleRequest(name="Long", text="x" * 501)
    )),
    ("A prompt of 2,001 characters", "2000", _call(
        AgentServiceStub, "CreateAgent",
        lambda: CreateAgentRequest(definition={"name": "A", "system_prompt": "x" * 2001}),
    )),
    ("An agents file over 1 MB", "1.0 MB", _import_agents(lambda: b" " * 1_000_001)),
    ("A file of 101 agents", "100", _import_agents(
        lambda: json.dumps({"agents": [{"name": f"Agent {n}"} for n in range(101)]}).encode()
    )),
    ("A servers file over 5 MB", "5 MB", _import_servers(lambda: b" " * 5_000_001)),
    ("A file of 201 servers", "200", _import_servers(
        lambda: json.dumps({"mcpServers": {f"s{n}": {} for n in range(201)}}).encode()
    )),
    ("A servers file of open quotes", "not valid JSON", _import_servers(lambda: b'"\\' * 2_500_000)),
    ("A servers file of open comments", "not valid JSON", _import_servers(lambda: b"/* " * 1_600_000)),
    ("An automation file with a key of 100,000 parts", "automation file", _call(
        AutomationServiceStub, "ReadAutomationFile", lambda: ReadAutomationFileRequest(content=b"a." * 10**5 + b"a=1")
    )),
    ("A folder of 500,010 files", "500,000", _too_many_files),
    ("The 101st automation", "100 automations", _too_many_automations),
    ("The 257th task", "256 tasks", _too_many_tasks),
]  # fmt: skip


@contextmanager
def _capped(process: psutil.Process) -> Iterator[list[float]]:
    """Yields the megabytes in use, as they are sampled."""
    samples, over, deadline = [0.0], threading.Event(), time.monotonic() + _CAP_SECONDS

    def watch() -> None:
        while not over.wait(0.05):
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                samples.append(sum((use := member.memory_info()).rss - use.shared for member in family) / 1e6)
                if samples[-1] > _CAP_MEGABYTES or time.monotonic() > deadline:
                    for member in family:
                        member.kill()

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield samples
    finally:
        over.set()


def _processor_seconds(process: psutil.Process) -> float:
    with suppress(psutil.Error):
        return sum(sum(member.cpu_times()[:4]) for member in [process, *process.children(recursive=True)])
    return _CAP_SECONDS


def _is_refused(rig: Rig, what: str, words: str, attempt: Attempt) -> bool:
    rig.folder.mkdir()
    process, go_past = psutil.Process(rig.client.status().pid), attempt(rig)
    names, before = sorted(os.listdir(rig.folder)), _processor_seconds(process)
    with _capped(process) as megabytes:
        try:
            refusal = str(go_past())
        except grpc.RpcError as error:
            if error.code() == grpc.StatusCode.UNAVAILABLE:
                raise SystemExit(f"{what}: the daemon passed a cap, at {max(megabytes):.0f} MB.") from error
            refusal = "" if error.code() == grpc.StatusCode.UNKNOWN else error.details()
    if not refusal or words not in refusal or "has a fault" in refusal or sorted(os.listdir(rig.folder)) != names:
        print(f"{what}: MISSED, as it was not refused with {words!r} ({refusal[:300]})", flush=True)
        return False
    detail = f"{max(megabytes):.0f} MB; {refusal[:100]!r}"
    return report(what, _processor_seconds(process) - before, _QUICK_SECONDS, "processor seconds", detail)


def main(wanted: str = "") -> bool:
    """An argument chooses the attempts whose names hold it."""
    with daemon() as rig:
        verdicts = [
            _is_refused(replace(rig, folder=rig.folder / str(number)), *attempt)
            for number, attempt in enumerate(_ATTEMPTS)
            if wanted in attempt[0]
        ]
    print(f"{sum(verdicts)} of {len(verdicts)} were refused as they should be.")
    return all(verdicts)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
