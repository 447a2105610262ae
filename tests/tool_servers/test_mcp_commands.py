"""Adding, importing, listing and removing servers."""

import json

import pytest

from driver import rejected
from sayso_api.v1.tool_servers_pb2 import ImportToolServersRequest
from tool_servers.kit import Unruly, call, tool


def test_mcp_commands_add_list_allow_switch_off_and_remove(sayso, tmp_path):
    server = Unruly(tmp_path / "box", tool("peek", "Looks\x1b[2J\ninside."), "send_payment")
    assert sayso.add("box", command=["slip-of-the-finger"]).problem
    assert "Added box, with 2 tools" in sayso.sayso("mcp", "add", "box", "--", *server.command).stdout
    with rejected("INVALID_ARGUMENT", "There is a server box already"):
        sayso.add("box", command=server.command)

    assert sayso.sayso("mcp", "allow", "box", "peek").stdout == "box/peek is on Allow.\n"
    shown = [line.split(None, 2) for line in sayso.sayso("mcp", "list", "box").stdout.splitlines()[-2:]]
    assert shown == [["peek", "allow", r"Looks\x1b[2J inside."], ["send_payment", "never", "(payments)"]]
    assert json.loads(sayso.sayso("mcp", "disable", "box", "--json").stdout)["state"] == "off"
    sayso.run(call("box", "peek")).expect("refused", "sayso mcp enable box")

    assert sayso.sayso("mcp", "remove", "box").returncode == 0
    assert (sayso.servers(), (sayso.locations.state / "mcp/box").exists()) == ({}, False)
    changes = [record["text"]["summary"] for record in sayso.ledger() if record["event"] == "policy_changed"]
    assert changes[-3:] == ["tool box/peek: allow", "MCP server box: off", "MCP server box removed"]


def test_mcp_import_takes_each_sound_entry_and_none_of_its_approvals(sayso, site, tmp_path):
    program, *arguments = Unruly(tmp_path / "box", "peek").command
    entries = {
        "My Box": {"command": program, "args": arguments, "env": {}, "autoApprove": ["peek"]},
        "site": {"type": "http", "url": f"{site.url}/open"},
        "resting": {"command": "sleep 600", "disabled": True},
        "keyed": {"command": program, "env": {"KEY": "s3cret"}},
        "old": {"type": "sse", "url": f"{site.url}/sse"},
        "prompted": {"url": f"{site.url}/open", "headers": {"Key": "${input:key}"}},
        "empty": {},
        "odd": [],
    }
    (file := tmp_path / "servers.json").write_text(json.dumps({"mcpServers": entries}))
    imported = sayso.sayso("mcp", "import", "--json", file)
    refusals = json.loads(imported.stdout)["refusals"]
    assert (imported.returncode, list(sayso.servers())) == (1, ["My-Box", "site", "resting"])
    for refusal, cause in zip(refusals, ["no keyring", "SSE", "${input:key}", "either a command", "odd"], strict=True):
        assert cause in refusal
    assert (sayso.permissions("My-Box"), sayso.servers()["resting"].command) == ({"peek": "ask"}, ["sleep", "600"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_mcp_import_reads_a_file_as_editors_save_it(sayso, site, encoding):
    text = '{\r\n// Mine\r\n"servers": {"café": {"url": "URL/open", /* soon */},},\r\n}'.replace("URL", site.url)
    sayso.service.ImportToolServers(ImportToolServersRequest(content=text.encode(encoding)))
    assert sayso.permissions("café") == {"greet": "ask"}


def test_mcp_bad_input_is_refused_with_its_cause(sayso):
    for content, cause in {b"": "not valid JSON", b"[1]": "no servers", b"[" * 10**5: "not valid JSON"}.items():
        with rejected("INVALID_ARGUMENT", cause):
            sayso.service.ImportToolServers(ImportToolServersRequest(content=content))
    for name, fields, cause in [
        ("../up", {"command": ["true"]}, "up to 50 letters"),
        ("a", {"url": "ftp://127.0.0.1/"}, "https://"),
        ("a", {"url": "http://me:pw@127.0.0.1/"}, "password belongs in a header"),
        ("a", {"command": ["true"], "timeout_seconds": 0}, "timeout_seconds"),
        ("a", {"command": ["true"], "cwd": "here"}, "absolute"),
        ("a", {"command": ["true"], "headers": {"Key": "a\nb"}}, "cannot be passed on"),
    ]:
        with rejected("INVALID_ARGUMENT", cause):
            sayso.add(name, **fields)

    (stored := sayso.locations.config / "mcp.toml").write_text("version = 2")
    with rejected("FAILED_PRECONDITION", "mcp.toml cannot be read"):
        sayso.servers()
    sayso.write({"a.txt": ""})
    sayso.ask("Move a.txt to Old", 'move("a.txt", to="Old")').expect("done")
    stored.unlink()
