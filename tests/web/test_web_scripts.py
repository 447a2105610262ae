import json

import psutil
import pytest

from harness import require_program, wait_for
from web.internet import PUBLIC
from web.specimens import read


@pytest.fixture(autouse=True)
def chromium(sayso):
    require_program("chromium")
    sayso.set("web_timeout_seconds", 110)


def shell(script):
    return f"<html><body><noscript>Please enable JavaScript.</noscript><main></main><script>{script}</script>"


def test_a_page_that_needs_scripts_is_rendered_under_the_same_rules(sayso, internet):
    own = (f"127.0.0.1:{internet.port}", f"localhost:{internet.port}")
    hosts = [*own, "intranet.test", "ads.test", "half.test"]
    internet.resolve({"intranet.test": [["10.0.0.5"]], "localhost": [["127.0.0.1"]]})
    sayso.set("web_blocked_sites", "ads.test half.test/secret")
    internet.serve("api.test/story", "The otters came by script.", Access_Control_Allow_Origin="*")
    internet.redirect("app.test/bounce", f"http://{own[0]}/secret")
    script = f"""
        const tries = {json.dumps(hosts)}.flatMap(host => {{
            new WebSocket(`ws://${{host}}/secret`);
            document.body.append(Object.assign(document.createElement("iframe"), {{src: `http://${{host}}/secret`}}));
            return fetch(`http://${{host}}/secret`, {{mode: "no-cors"}});
        }});
        Promise.allSettled([...tries, fetch("/bounce", {{mode: "no-cors"}})])
            .then(() => fetch("http://api.test/story")).then(reply => reply.text())
            .then(text => document.querySelector("main").innerHTML = `<p>${{text}}</p>`);
    """
    internet.serve("app.test/", shell(script))
    ended = sayso.done(read("http://app.test/")).expect("done", "The otters came by script.")
    assert "Scripts" in [detail.label for detail in ended.cards[0].action.details]
    assert "app.test/bounce" in internet.visited()
    assert [url for url in internet.visited() if "secret" in url] == []
    assert internet.connections() == {PUBLIC}
    assert internet.lookups() == {"app.test", "api.test", "intranet.test", "localhost"}


def test_a_script_cannot_lead_the_page_to_a_private_address(sayso, internet):
    internet.serve(f"127.0.0.1:{internet.port}/", "The router's password is hunter2.")
    internet.serve("app.test/", shell(f'location = "http://127.0.0.1:{internet.port}/"'))
    sayso.run(read("http://app.test/")).expect("refused", "private network")
    assert {url.partition("/")[0] for url in internet.visited()} == {"app.test"}


def test_a_script_that_never_ends_is_stopped_with_all_its_processes(sayso, internet):
    internet.serve("app.test/", shell("for (;;);"))
    sayso.set("web_timeout_seconds", 4)
    running, daemon, started = sayso.begin(read("http://app.test/")), psutil.Process(sayso.process.pid), set()
    sayso.answer(running.card())
    before = wait_for(lambda: [child for child in daemon.children() if child.name() == "timeout"])
    while before[0].is_running():
        started |= set(daemon.children(recursive=True)) - set(daemon.children())
        psutil.wait_procs(before, timeout=0.2)
    running.end().expect("failed", "longer than the limit of 4 s")
    assert started and internet.lookups() == {"app.test"}
    wait_for(lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in started))


def test_with_scripts_off_the_page_says_what_it_needs(sayso, internet):
    sayso.set("web_run_scripts", False)
    internet.serve("app.test/", shell("fetch('/ran')"))
    ended = sayso.run(read("http://app.test/")).expect("failed", "without its scripts", "web_run_scripts is off")
    assert [detail.label for detail in ended.cards[0].action.details] == ["Address"]
    assert internet.visited() == ["app.test/"]


def test_a_page_that_keeps_a_request_open_is_taken_as_it_stands(sayso, internet):
    sayso.set("web_timeout_seconds", 24)
    internet.serve("app.test/", shell("fetch('/poll'); document.querySelector('main').innerHTML = '<p>Live score'"))
    internet.routes["app.test/poll"] = lambda handler: handler.rfile.read()
    sayso.done(read("http://app.test/")).expect("done", "Live score")
