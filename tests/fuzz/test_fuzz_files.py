"""Plan files, and the files of automations, agents and MCP servers, are taken or refused, and never cause a fault."""

import json
from contextlib import suppress

import grpc
from hypothesis import given
from hypothesis import strategies as st

from fuzz.inputs import as_bytes, damaged, fuzzed, mistyped, texts, values
from sayso_api.v1.agents_pb2 import DeleteAgentRequest, ImportAgentsRequest, ListAgentsRequest
from sayso_api.v1.agents_pb2_grpc import AgentServiceStub
from sayso_api.v1.automations_pb2 import ReadAutomationFileRequest
from sayso_api.v1.automations_pb2_grpc import AutomationServiceStub
from saysod.errors import SaysoError
from saysod.selection.selector import Selector
from saysod.selection.templates import PLACEHOLDERS
from saysod.toolservers.drafts import draft_of, entries_in
from saysod.wording import valid_unicode

FILES = {"a 1.txt": "Monday\nkey = 1\n", "b (2).txt": "Monday\n", "Docs/c.md": "# C\n", "Trash/d.txt": "d"}
VALUES = values("*.txt", "Docs", "a 1.txt", "5 MB", "3 days", "2024", "{n}", "pdf", *Selector.model_fields)
CALLS = [
    {"verb": "move", "files": ["*.txt"], "to": "Archive"},
    {"verb": "copy", "files": {"described": ["a"], "skip": "b"}, "to": "Docs", "name": "{name} {n:02}"},
    {"verb": "rename", "files": {"kind": "text", "newest": 2}, "to": "{modified:%Y%m} {word}"},
    {"verb": "rename", "files": {"starts": "a", "ends": "1"}, "old": "a", "new": "z", "ext": "md", "pad": 3},
    {"verb": "rename", "files": {"named": "b"}, "prefix": "x", "suffix": "{n}", "remove": "b", "case": "upper"},
    {"verb": "organise", "files": {"smaller": "5 MB", "newer": "3 years"}, "by": "{year}/{kind}", "into": "Docs"},
    {"verb": "count", "files": {"inside": "Docs", "deep": True, "after": "2020"}, "by": "{ext}"},
    {"verb": "trash", "files": {"paths": ["**/*.md"], "largest": 1}},
    {"verb": "restore", "files": ["d.txt"]},
    {"verb": "replace_text", "files": ["a 1.txt"], "old": "Monday", "new": "Friday"},
    {"verb": "append", "files": ["a 1.txt"], "text": "more"},
    {"verb": "set_value", "files": ["a 1.txt"], "key": "key", "value": "2"},
    {"verb": "remove_lines", "files": ["*.txt"], "text": "Monday"},
    {"verb": "write", "path": "Docs/new.txt", "text": "new"},
    {"verb": "make_folder", "path": "New/Deep"},
    {"verb": "calculate", "expression": "2 ** 10 / (3 - 1)"},
    {"verb": "undo", "task": "0123abcd"},
]
TEMPLATES = texts(*(f"{{{name}}}" for name in PLACEHOLDERS[:8]), "{n:09}", "{today:%", "Y}", "/%n}", "999999Y}")
PLANS = st.one_of(
    st.sampled_from(CALLS).flatmap(lambda call: damaged([call], VALUES)).map(json.dumps),
    st.sampled_from(CALLS).flatmap(lambda call: mistyped(json.dumps([call]))).map(valid_unicode),
    TEMPLATES.map(lambda to: json.dumps([{"verb": "rename", "files": ["*.txt"], "to": to}])),
    TEMPLATES.map(lambda by: json.dumps([{"verb": "organise", "files": ["*.txt"], "by": by}])),
)
AUTOMATION = """version = 1
request = "tidy"
every = {{ period = {}, time = {} }}
[[steps]]
verb = "move"
to = {}
files = {{ kind = "text", older = {} }}
"""
USUAL = ['["friday"]', '"17:30"', '"Old/{year}"', '"1 day"']
TOML_VALUES = st.sampled_from([*USUAL, "nan", "2024-02-29", "17:30:00", "[]", "{}", "0x" + "f" * 5000, '"\\u0000"'])
AUTOMATIONS = mistyped(AUTOMATION.format(*USUAL)) | st.builds(
    AUTOMATION.format, *(st.just(usual) | TOML_VALUES for usual in USUAL)
)
TOOL = {
    "name": "shelve",
    "description": "Shelve a book",
    "schema": {"type": "object", "properties": {"file": {"type": "string", "default": "a"}}, "required": ["file"]},
    "plan": [{"verb": "move", "files": ["$file"], "to": "Shelf"}],
}
AGENT = {"name": "Librarian", "description": "Books", "system_prompt": "Be brief.", "temperature": 0.5}
AGENTS = {"version": 1, "agents": [AGENT | {"verbs": ["move"], "rules": ["a"], "servers": ["b"], "tools": [TOOL]}]}
SERVERS = {
    "mcpServers": {
        "local": {"command": "server --flag", "args": ["./data", 1], "cwd": "/srv", "env": {"A": "${B}", "C": 1}},
        "remote": {"type": "http", "url": "https://tools.invalid:8443/mcp", "headers": {"Authorization": "Bearer x"}},
    }
}


def files_like(document):
    return (damaged(document, values()).map(json.dumps) | mistyped(json.dumps(document))).map(as_bytes)


def reply_or_none(method, request):
    try:
        return method(request, timeout=60)
    except grpc.RpcError as error:
        assert error.code() == grpc.StatusCode.INVALID_ARGUMENT, error.details()
        return None


def preview(sayso, plan):
    ended = sayso.run(plan_json=plan, dry_run=True)
    assert ended.message and "has a fault" not in ended.message


@fuzzed(60)
@given(plan=PLANS)
def test_a_plan_file_is_rehearsed_or_refused(sayso, plan):
    sayso.write(FILES)
    with sayso.unchanged():
        preview(sayso, plan)


@fuzzed(20)
@given(text=AUTOMATIONS)
def test_an_automation_file_is_previewed_or_refused(sayso, text):
    sayso.write(FILES)
    read = AutomationServiceStub(sayso.api.channel).ReadAutomationFile
    if reply := reply_or_none(read, ReadAutomationFileRequest(content=as_bytes(text))):
        preview(sayso, reply.plan_json)


@fuzzed(40)
@given(content=files_like(AGENTS))
def test_an_agents_file_is_imported_whole_or_not_at_all(sayso, content):
    agents = AgentServiceStub(sayso.api.channel)
    reply = reply_or_none(agents.ImportAgents, ImportAgentsRequest(content=content))
    stored = [agent.definition.name for agent in agents.ListAgents(ListAgentsRequest()).agents if not agent.built_in]
    for name in stored:
        agents.DeleteAgent(DeleteAgentRequest(name=name))
    assert stored == [agent.definition.name for agent in (reply.agents if reply else ())]


@fuzzed(80)
@given(files_like(SERVERS))
def test_a_server_file_gives_servers_that_can_be_stored_or_is_refused(content):
    """Not through the daemon, which would go on to start them."""
    entries = {}
    with suppress(SaysoError):
        entries = entries_in(content)
    for name, entry in entries.items():
        with suppress(SaysoError):
            server, _ = draft_of(name, entry).settled(grantable=str)
            assert server.model_validate_json(server.model_dump_json()) == server
