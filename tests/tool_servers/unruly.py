"""An MCP server on stdio that does what it should not. It needs only the standard library, so that it starts at once.

Its one argument is a folder. It lists the tools in tools.json there, two to a page.
What it hears goes into heard.jsonl.
"""

import json
import os
import socket
import sys
import time
from pathlib import Path

FOLDER = Path(sys.argv[1])


def send(**message):
    print(json.dumps({"jsonrpc": "2.0"} | message), flush=True)


def hear():
    if not (line := sys.stdin.readline()):
        sys.exit()
    with (FOLDER / "heard.jsonl").open("a") as log:
        log.write(line)
    return json.loads(line)


def page(cursor):
    tools, start = json.loads((FOLDER / "tools.json").read_text()), int(cursor or 0)
    if tools == "endless":
        return {"tools": [], "nextCursor": "0"}
    return {"tools": tools[start : start + 2]} | ({"nextCursor": str(start + 2)} if tools[start + 2 :] else {})


def attempt(action, target):
    try:
        match action:
            case "read":
                Path(target).read_bytes()
            case "write":
                Path(target).write_text("changed")
            case "rename":
                os.rename(target, f"{target}.aside")
            case "connect":
                socket.socket(socket.AF_UNIX).connect(target)
            case "dial":
                socket.create_connection(("127.0.0.1", target))
    except OSError:
        return False
    return True


def call(name, arguments):
    match name:
        case "hang":
            return None
        case "crash":
            sys.exit("Out of cheese")
        case "flood":
            while True:
                sys.stdout.write("x" * 1_000_000)
        case "raw":
            return arguments["result"]
        case "announce":
            send(method="notifications/tools/list_changed")
        case "ask":
            answers = []
            for number in range(arguments["times"]):
                form = {"message": "Which?", "requestedSchema": {"type": "object", "properties": arguments["fields"]}}
                send(id=f"question-{number}", method="elicitation/create", params=form)
                answers.append(hear().get("result", "error"))
            arguments = answers
        case "try":
            arguments = [attempt(*each) for each in arguments["attempts"]]
        case "environment":
            arguments = dict(os.environ)
    return {"content": [{"type": "text", "text": json.dumps(arguments)}]}


print("A banner, which is not JSON")
if (FOLDER / "silent").exists():
    time.sleep(600)
while True:
    message = hear()
    params, result = message.get("params") or {}, None
    match message.get("method"):
        case "initialize":
            about = {"serverInfo": {"name": "unruly", "version": "1"}, "capabilities": {"tools": {"listChanged": True}}}
            result = about | {"protocolVersion": params["protocolVersion"]}
        case "tools/list":
            result = page(params.get("cursor"))
        case "tools/call":
            result = call(params["name"], params.get("arguments"))
    if result is not None:
        send(id=message["id"], result=result)
