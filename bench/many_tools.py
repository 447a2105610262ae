"""Request to card with 100 MCP tools connected, against 5. The tools and requests are the Berkeley leaderboard's."""

import json
import sys
from pathlib import Path
from typing import Any

from bench.leaderboard import shuffled_cases
from bench.rig import Rig, daemon, report
from sayso_api.v1.tool_servers_pb2 import AddToolServerRequest, UpdateToolServerRequest
from sayso_api.v1.tool_servers_pb2_grpc import ToolServerServiceStub

_TARGET = 1.5
_FEW, _MANY = 5, 100
_SERVER = Path(__file__).parents[1] / "tests/tool_servers/unruly.py"
_FILE_REQUESTS = ["Move my payslips into a folder named Work", "Add Middlemarch to the end of my reading list"]


def main() -> None:
    cases = {next(iter(case.answers[0])): case for case in shuffled_cases()}
    wanted = list(cases.items())[:_MANY]
    tools = [next(tool for tool in case.tools if tool["name"] == name) for name, case in wanted]
    requests = [*(case.request for _, case in wanted[:_FEW]), *_FILE_REQUESTS]
    seconds, cards = {_FEW: 0.0, _MANY: 0.0}, {_FEW: 0, _MANY: 0}
    with daemon() as rig:
        rig.write({"payslip may.pdf": "", "reading list.txt": "Emma\n"})
        service = ToolServerServiceStub(rig.client.channel)
        for name, offered in {"few": tools[:_FEW], "rest": tools[_FEW:]}.items():
            service.AddToolServer(AddToolServerRequest(name=name, command=_serving(rig, name, offered)))
        for request in (wanted[_FEW][1].request, "Create a folder called Garden"):
            rig.ask(request, approve=False)
        # Each request is timed both ways. The two take turns, so that a change in the machine's load falls on both,
        # and no request follows itself, which would find its prompt evaluated already.
        for turn, request in enumerate(requests * 2):
            count = _MANY if turn % 2 else _FEW
            service.UpdateToolServer(UpdateToolServerRequest(name="rest", enabled=count == _MANY))
            run = rig.ask(request, approve=False)
            seconds[count] += run.to_card or run.to_result
            cards[count] += run.to_card is not None
            print(f"{count:4} tools {run.to_card or run.to_result:5.1f} s  {request[:80]}", flush=True)
    detail = "; ".join(
        f"{count} tools: {seconds[count] / len(requests):.2f} s a request, {cards[count]} of {len(requests)} cards"
        for count in seconds
    )
    report("Planning with 100 tools, against 5", seconds[_MANY] / seconds[_FEW], _TARGET, detail=detail)


def _serving(rig: Rig, name: str, tools: list[dict[str, Any]]) -> list[str]:
    (folder := rig.folder.with_name(name)).mkdir()
    (folder / "tools.json").write_text(json.dumps([tool | {"inputSchema": tool["parameters"]} for tool in tools]))
    return [sys.executable, str(_SERVER), str(folder)]


if __name__ == "__main__":
    main()
