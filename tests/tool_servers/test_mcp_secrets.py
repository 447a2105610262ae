"""Secrets in a real keyring, and signing in with OAuth."""

import subprocess
import sys
from urllib.request import urlopen

import psutil

from driver import rejected
from harness import SAYSO
from sayso_api.v1.tool_servers_pb2 import ToolServer
from tool_servers.kit import Unruly, answer_in, call


def in_keyring(host):
    items = "secretstorage.get_default_collection(secretstorage.dbus_init()).get_all_items()"
    listing = f"import secretstorage\nfor item in {items}: print(item.get_secret())"
    return subprocess.run([sys.executable, "-c", listing], env=host.environment, capture_output=True, check=True).stdout


def sign_in(host, name):
    """As the user and their browser would."""
    command = [SAYSO, "mcp", "login", "--no-browser", name]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=host.environment, text=True, **pipes) as login:
        urlopen(login.stdout.readline().removeprefix("Sign in at ")).close()
        return login.stdout.read(), login.wait()


def test_mcp_secrets_are_only_in_the_keyring_and_go_with_their_server(keyed, site, tmp_path):
    server = Unruly(tmp_path / "box", "environment")
    adding = [SAYSO, "mcp", "add", "box", "--env", "WIDGET_KEY", "--", *server.command]
    subprocess.run(adding, env=keyed.environment, input=b"s3cret=key\n", check=True)
    site.tokens.add("s3cret-token")
    keyed.add("site", url=f"{site.url}/mcp", headers={"Authorization": "Bearer s3cret-token"})
    telling = [sys.executable, "-c", "import os; exit('Bad key ' + os.environ['KEY'])"]
    assert "Bad key [secret]" in keyed.add("telling", command=telling, env={"KEY": "s3cret"}).problem

    keyed.run(call("site", "greet")).expect("done", "Good day")
    assert b"s3cret" not in keyed.stored() and "s3cret" not in str(keyed.servers())
    assert "s3cret" not in str([each.cmdline() for each in psutil.Process(keyed.process.pid).children(recursive=True)])
    assert answer_in(keyed.run(call("box", "environment")))["WIDGET_KEY"] == "s3cret=key"

    site.tokens.clear()
    keyed.run(call("site", "greet")).expect("failed", "HTTP 401")
    assert in_keyring(keyed).count(b"s3cret") == 3
    keyed.remove("box", "site", "telling")
    assert not in_keyring(keyed)


def test_mcp_oauth_signs_in_renews_its_token_and_stores_none_in_the_clear(keyed, site):
    assert keyed.add("site", url=f"{site.url}/mcp").state == ToolServer.STATE_NEEDS_SIGN_IN
    keyed.run(call("site", "greet")).expect("failed", "sayso mcp login site")

    site.consents = False
    printed, status = sign_in(keyed, "site")
    assert (status, "Signing in failed" in printed) == (1, True)
    site.consents = True
    assert sign_in(keyed, "site") == ("Signed in to site, with 1 tool: see `sayso mcp list site`.\n", 0)

    site.tokens.clear()
    keyed.run(call("site", "greet")).expect("done", "Good day")
    assert not keyed.refresh("site").problem
    assert site.grants == ["authorization_code", "refresh_token"]
    assert not [token for token in site.issued if token.encode() in keyed.stored()]

    keyed.remove("site")
    assert keyed.add("site", url=f"{site.url}/mcp").state == ToolServer.STATE_NEEDS_SIGN_IN


def test_mcp_without_a_keyring_only_what_needs_a_secret_is_off(sayso, site):
    with rejected("INVALID_ARGUMENT", "There is no keyring"):
        sayso.add("site", url=f"{site.url}/mcp", headers={"Authorization": "Bearer s3cret"})
    assert (sayso.servers(), b"s3cret" in sayso.stored()) == ({}, False)
    sayso.add("site", url=f"{site.url}/mcp")
    assert "There is no keyring" in sayso.sayso("mcp", "login", "--no-browser", "site").stderr
