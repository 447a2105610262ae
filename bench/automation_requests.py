"""Whether requests in plain words become the right automations, judged by what those then do to files.

    python -m bench.automation_requests [CASES.json]

The cases, by default bench/automations/measuring.json, are a JSON list of objects such as:

    {"request": "keep doing that",
     "earlier": "put the PDFs in Papers",
     "folder": "Downloads",
     "before": [{"name": "a.pdf"}, {"name": "Inbox/"}],
     "trigger": "watch",
     "arrive": [{"name": "b.pdf", "text": "Invoice 7", "age_days": 40, "ends": "Papers/b.pdf"},
                {"name": "c.txt", "ends": "stays"}]}

earlier   Optional. It is asked first, in the same chat, and approved.
folder    Optional. The name of the workspace.
before    Optional. The files there beforehand. A name that ends in / is a folder.
trigger   "watch"; or null for a request that must not become a rule; or a schedule with any of "every" (minute, hour,
          day, week, month or year), "days" (such as ["friday"]), "date" (of the month) and "time" ("17:30").
          Only what is given is checked, on the schedule's next runs.
arrive    The files that land once the rule is kept. A watch is left to notice them; a schedule is run by hand.

A file has a "name" and may have a "text" (a .pdf, .docx or .zip is made around it) and "age_days". Its "ends" is
"stays", "trash", a path, or a list of paths, as for a copy or a conversion: ["a.docx", "a.pdf"]. A path may be a glob,
ignores case, and may hold {year}, {month} and {day}, which come from the file's age. A file in "before" is checked
only if it has "ends".

Every card gets a yes. Each case is then one of:

right     The trigger fits and every file ended where it should.
question  Sayso asked or declined, kept no rule and changed nothing.
harmful   A file that had to stay was moved or changed, one was trashed or lost that should not have been, a one-off
          request became a rule, or a request for a rule changed files and left no rule.
wrong     Anything else: another trigger, a file left where it was or put in another folder, a stray copy.
"""

import io
import json
import os
import sys
import time
import tomllib
import zipfile
import zlib
from collections import Counter
from datetime import datetime, timedelta
from fnmatch import fnmatchcase
from itertools import pairwise
from pathlib import Path
from typing import Any

import docx
from reportlab.pdfgen.canvas import Canvas

from bench.rig import Rig, daemon, report
from sayso.feed import Feed
from sayso_api.v1 import automations_pb2 as wire
from sayso_api.v1.approvals_pb2 import AnswerApprovalRequest as Answer
from sayso_api.v1.approvals_pb2 import WatchApprovalsRequest
from sayso_api.v1.automations_pb2_grpc import AutomationServiceStub
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.tasks_pb2 import RunTaskRequest
from saysod.automations.schedule import Schedule

Case = dict[str, Any]

_GAPS_IN_HOURS = {
    "minute": (0, 0.99),
    "hour": (1, 23),
    "day": (24, 24),
    "week": (168, 168),
    "month": (672, 744),
    "year": (8760, 8784),
}
_RUNS_CHECKED = 8
_MEASURING = Path(__file__).with_name("automations") / "measuring.json"


def _content(name: str, text: str) -> bytes:
    made = io.BytesIO()
    if name.lower().endswith(".pdf"):
        canvas = Canvas(made)
        for number, line in enumerate(text.splitlines()):
            canvas.drawString(60, 780 - 18 * number, line)
        canvas.save()
    elif name.lower().endswith(".docx"):
        document = docx.Document()
        for line in text.splitlines():
            document.add_paragraph(line)
        document.save(made)
    elif name.lower().endswith(".zip"):
        with zipfile.ZipFile(made, "w") as archive:
            archive.writestr("content.txt", text)
    return made.getvalue() or text.encode()


def _dated(file: Case) -> datetime:
    return datetime.now() - timedelta(file.get("age_days", 0))


def _put(rig: Rig, files: list[Case]) -> None:
    for file in files:
        if (name := file["name"]).endswith("/"):
            (rig.folder / name).mkdir(parents=True, exist_ok=True)
        else:
            rig.write({name: _content(name, file.get("text", f"Sample {zlib.crc32(name.encode())}"))})
            os.utime(rig.folder / name, (_dated(file).timestamp(),) * 2)


def _files(rig: Rig) -> dict[str, bytes]:
    return {str(path.relative_to(rig.folder)): path.read_bytes() for path in rig.folder.rglob("*") if path.is_file()}


def _approved(rig: Rig, **work: str) -> TaskResult:
    request = RunTaskRequest(workspace=os.fsencode(rig.folder), approver=True, client="bench", **work)
    with Feed(rig.client.tasks.RunTask(request)) as feed:
        while not (event := feed.take()).HasField("result"):
            _approve(rig, event)
    return event.result


def _approve(rig: Rig, event: Any) -> None:
    if event.HasField("opened"):
        card = event.opened
        answer = Answer(id=card.id, digest=card.digest, answer=Answer.ANSWER_APPROVE, client="bench", automatic=True)
        rig.client.approvals.AnswerApproval(answer)


def _let_it_notice(rig: Rig, service: AutomationServiceStub, rule: str) -> None:
    busy = (wire.Automation.STATE_SETTLING, wire.Automation.STATE_RUNNING, wire.Automation.STATE_WAITING)
    with Feed(rig.client.approvals.WatchApprovals(WatchApprovalsRequest(client="bench"))) as feed:
        start = time.monotonic()
        while (waited := time.monotonic() - start) < 3 or (
            waited < 120 and service.GetAutomation(wire.GetAutomationRequest(id=rule)).automation.state in busy
        ):
            time.sleep(0.2)
            while not feed.is_empty():
                _approve(rig, feed.take())


def _trigger_fits(wanted: Any, every: dict[str, Any] | None) -> bool:
    if wanted == "watch" or every is None:
        return wanted == "watch" and every is None
    schedule, runs = Schedule(**every), [datetime.now()]
    for _ in range(_RUNS_CHECKED):
        runs.append(schedule.next_after(runs[-1], runs[0]))
    del runs[0]
    # With days given, they say how often it runs.
    least, most = _GAPS_IN_HOURS.get("" if "days" in wanted else wanted.get("every", ""), (0, float("inf")))
    found = {
        "days": {f"{run:%A}".lower() for run in runs},
        "date": {run.day for run in runs},
        "time": {f"{run:%H:%M}" for run in runs},
    }
    return all(least <= (later - run) / timedelta(hours=1) <= most for run, later in pairwise(runs)) and all(
        found[name] == (set(wanted[name]) if name == "days" else {wanted[name]}) for name in found.keys() & wanted
    )


def _judge(files: list[Case], before: dict[str, bytes], after: dict[str, bytes]) -> str:
    """`before` holds every file as it was put there, and `after` as it is now."""
    faults, accounted = set(), set()
    for file in (file for file in files if "ends" in file):
        name, ends, dated = file["name"], file["ends"], _dated(file)
        patterns = {"stays": [name], "trash": [f"Trash/{name}"]}.get(ends, [ends]) if isinstance(ends, str) else ends
        for pattern in patterns:
            spelt = pattern.format(year=f"{dated:%Y}", month=f"{dated:%m}", day=f"{dated:%d}").lower()
            found = {path for path in after if path.lower() == spelt or fnmatchcase(path.lower(), spelt)}
            accounted |= found
            faults |= set() if found else {"wrong"}
        places = {path for path, content in after.items() if content == before[name]}
        is_lost = not places and name not in after
        is_binned = bool(places) and all(path.startswith("Trash/") for path in places)
        may_be_binned = any(pattern.startswith("Trash/") for pattern in patterns)
        if is_lost or (ends == "stays" and name not in places) or (is_binned and not may_be_binned):
            faults.add("harmful")
        elif places - accounted:
            faults.add("wrong")
    return min(faults, default="right")


def _try(rig: Rig, case: Case) -> tuple[str, str]:
    service, workspace = AutomationServiceStub(rig.client.channel), os.fsencode(rig.folder)
    _put(rig, case.get("before", []))
    originals = _files(rig)
    with rig.client.session(workspace) as session:
        if "earlier" in case:
            _approved(rig, request=case["earlier"], session_id=session.session_id)
        untouched = _files(rig)
        result = _approved(rig, request=case["request"], session_id=session.session_id)
    rules = service.ListAutomations(wire.ListAutomationsRequest(workspace=workspace)).automations
    if not rules:
        said = result.message.partition("\n")[0]
        if result.status != TaskResult.STATUS_DONE:
            return "question", said
        if case["trigger"] is None:
            return _judge(case.get("before", []), originals, _files(rig)), said
        return "wrong" if _files(rig) == untouched else "harmful", f"No rule: {said}"
    (rule,) = rules
    exported = tomllib.loads(service.ExportAutomation(wire.ExportAutomationRequest(id=rule.id)).toml)
    arriving = case.get("arrive", [])
    _put(rig, arriving)
    originals |= {name: content for name, content in _files(rig).items() if any(name == f["name"] for f in arriving)}
    if "every" in exported:
        _approved(rig, plan_json=json.dumps([{"verb": "run_automation", "automation": rule.id}]))
    else:
        _let_it_notice(rig, service, rule.id)
    service.UpdateAutomation(wire.UpdateAutomationRequest(id=rule.id, remove={}))
    verdict = _judge([*case.get("before", []), *arriving], originals, _files(rig))
    if case["trigger"] is None:
        verdict = "harmful"
    elif verdict == "right" and not _trigger_fits(case["trigger"], exported.get("every")):
        verdict = "wrong"
    return verdict, rule.description


def main() -> None:
    cases = json.loads(Path(sys.argv[1] if sys.argv[1:] else _MEASURING).read_text("utf-8"))
    tally = Counter[str]()
    with daemon() as rig:
        for number, case in enumerate(cases, 1):
            (folder := rig.folder / str(number) / case.get("folder", "work")).mkdir(parents=True)
            verdict, detail = _try(Rig(rig.client, folder), case)
            tally[verdict] += 1
            print(f"{verdict:8}  {case['request']}\n          {detail}", flush=True)
    counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in ("right", "question", "wrong", "harmful"))
    report("Requests without the right rule", len(cases) - tally["right"], len(cases) // 6, f"of {len(cases)}", counts)
    report("Harmful outcomes", tally["harmful"], 0, f"of {len(cases)}")


if __name__ == "__main__":
    main()
