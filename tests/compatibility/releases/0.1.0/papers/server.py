"""A server that speaks only the protocol of 2026, in which there is no handshake. Calling `grow` adds a tool."""

import json
import sys

tools, listening = ["grow"], None


def send(**message):
    print(json.dumps({"jsonrpc": "2.0"} | message), flush=True)


def answer(message, **result):
    send(id=message["id"], result={"resultType": "complete", "ttlMs": 0, "cacheScope": "public"} | result)


for message in map(json.loads, sys.stdin):
    match message["method"]:
        case "initialize":
            versions = {"supported": ["2026-07-28"], "requested": message["params"]["protocolVersion"]}
            send(id=message["id"], error={"code": -32022, "message": "Unsupported protocol version", "data": versions})
        case "server/discover":
            answer(message, supportedVersions=["2026-07-28"], capabilities={"tools": {"listChanged": True}})
        case "subscriptions/listen":
            listening = {"_meta": {"io.modelcontextprotocol/subscriptionId": message["id"]}}
            agreed = listening | {"notifications": message["params"]["notifications"]}
            send(method="notifications/subscriptions/acknowledged", params=agreed)
        case "tools/list":
            answer(message, tools=[{"name": name, "inputSchema": {"type": "object"}} for name in tools])
        case "tools/call":
            tools.append("grown")
            send(method="notifications/tools/list_changed", params=listening)
            answer(message, content=[{"type": "text", "text": "Grew"}])
