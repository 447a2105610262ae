import json
import subprocess

from desktop.windows import open_window, press, row_titled, shown, texts, type_into, until, window  # noqa: F401
from harness import SAYSO
from sayso.desktop.widgets import Choice, Entry, Switch
from sayso_api.v1.web_pb2 import GetWebSetupRequest
from sayso_api.v1.web_pb2_grpc import WebServiceStub
from web.specimens import serve_stories


def test_the_commands_search_read_and_save(sayso, internet):
    serve_stories(internet)
    internet.serve("news.test/loud", "Red \x1b[31m\x1b]0;title\x07 text", "text/plain")
    found = sayso.sayso("web", "search", "river", "otters", "--count", "1", "--within", "day", "--yes")
    assert (found.returncode, found.stdout.count("https://"), internet.seen[0].fields["q"]) == (0, 1, "river otters")
    assert sayso.sayso("web", "read", "news.test/otters").returncode == 3
    printed = sayso.sayso("web", "read", "news.test/loud", "--yes").stdout
    assert "Red" in printed and "\x1b" not in printed
    saved = sayso.sayso("web", "save", "lab.test/diet", "--to", "Kept", "--format", "txt", "--yes", "--json")
    assert json.loads(saved.stdout)["status"] == "done" and list(sayso.files()) == ["Kept/What river otters eat.txt"]


def test_the_commands_keep_site_lists_and_keys(sayso):
    def web(*arguments):
        return json.loads(sayso.sayso("web", *arguments, "--json").stdout)

    assert web("allow", "https://www.News.test/")["allowed_sites"] == ["news.test"]
    assert web("block", "news.test").items() >= {"allowed_sites": ["news.test"], "blocked_sites": ["news.test"]}.items()
    assert web("unlist", "news.test").items() >= {"allowed_sites": ["news.test"], "blocked_sites": []}.items()
    assert sayso.sayso("web", "block", "a..b").returncode == 2
    subprocess.run([SAYSO, "web", "key", "brave"], input=b"BSA-1\n", env=sayso.environment, check=True)
    assert [each["key"] for each in web()["providers"]] == ["not_needed", "in_keyring", "in_environment"]
    web("key", "brave", "--remove")
    assert "has no key" in sayso.sayso("web").stdout


def test_the_page_in_the_window_sets_it_all_up(sayso, window):  # noqa: F811
    def setup():
        return WebServiceStub(sayso.api.channel).GetWebSetup(GetWebSetupRequest())

    page = window.open("Web")
    provider = row_titled(page, "Provider").findChild(Choice)
    provider.setCurrentIndex(1)
    provider.activated.emit(1)
    type_into(row_titled(page, "Key").findChild(Entry), "BSA-2")
    until(lambda: "In the keyring." in texts(page))
    press(row_titled(page, "Key"), "Remove")
    until(lambda: "Needed" in texts(page))
    to_block = next(entry for entry in shown(page, Entry) if entry.accessibleName() == "Site to block")
    type_into(to_block, "https://ads.test/")
    row_titled(page, "ads.test")
    assert setup().blocked_sites == ["ads.test"]
    press(row_titled(page, "ads.test"), "Remove")
    until(lambda: "No public site is blocked." in texts(page))
    type_into(row_titled(page, "Region").findChild(Entry), "Britain")
    until(lambda: "such as en-GB or de-CH" in page.banner.message.text())
    row_titled(page, "Let Sayso use the web").findChild(Switch).click()
    until(lambda: not setup().enabled)
