import gzip
import itertools
import threading
import time

from harness import wait_for
from sayso_api.v1.tasks_pb2 import CancelTaskRequest
from web.internet import article
from web.specimens import pdf, read, save, serve_stories


def dripping(hung_up=None):
    try:
        while True:
            yield b"<p>more</p>"
            time.sleep(0.05)
    finally:
        if hung_up:
            hung_up.set()


def causes(ended):
    lines = (line.removeprefix("Left out https://news.test/") for line in ended.message.splitlines() if "Left" in line)
    return dict(line.split(": ", 1) for line in lines)


def test_each_bad_response_gets_its_cause_and_spoils_no_other(sayso, internet):
    serve_stories(internet)
    sayso.set("web_download_megabytes", 1)
    internet.serve("news.test/huge", lambda: iter([b"x"]), Content_Length=10**12)
    internet.serve("news.test/endless", lambda: itertools.repeat(b"x" * 65536))
    internet.serve("news.test/bomb", gzip.compress(bytes(30_000_000)), Content_Encoding="gzip")
    internet.serve("news.test/not-gzip", "plain", Content_Encoding="gzip")
    internet.serve("news.test/short", lambda: iter([b"<p>half"]), Content_Length=5000)
    internet.serve("news.test/busy", "", status=429, Retry_After=120)
    internet.serve("news.test/down", "", status=500)
    internet.serve("news.test/empty", "")
    internet.serve("news.test/blank", "<html><body><div></div></body></html>")
    internet.serve("news.test/noise", bytes(range(256)) * 9)
    internet.serve("news.test/torn.pdf", pdf("Whole")[:300], "application/pdf")
    internet.redirect("news.test/loop", "/loop")
    internet.redirect("news.test/astray", "http://[nowhere")
    internet.routes["news.test/mute"] = lambda handler: None
    internet.routes["news.test/babble"] = lambda handler: handler.wfile.write(b"SSH-2.0\r\n\r\n")
    expected = {
        **dict.fromkeys(("huge", "endless", "bomb"), "larger than the limit of 1 MB"),
        **dict.fromkeys(("not-gzip", "short", "mute", "babble"), "broken or cut short"),
        **dict.fromkeys(("empty", "blank"), "holds no text"),
        "busy": "429 Too Many Requests. Try again in 120 s",
        "down": "500 Internal Server Error",
        "noise": "labelled as a web page, but is binary data",
        "torn.pdf": "its end is missing",
        "astray": "not a web address",
        "loop": "redirects more than 10 times",
    }
    ended = sayso.done(read("news.test/otters", *(f"news.test/{name}" for name in expected)))
    found = causes(ended.expect("done", "two cubs"))
    assert {name: found.get(name) for name, words in expected.items() if words not in found.get(name, "")} == {}
    assert internet.visited().count("news.test/busy") == 1


def test_a_slow_response_ends_at_the_limit_and_a_redirects_body_is_not_read(sayso, internet):
    serve_stories(internet)
    internet.serve("news.test/moved", dripping, status=301, Location="/otters")
    sayso.done(read("news.test/moved")).expect("done", "two cubs", "https://news.test/otters")
    sayso.set("web_timeout_seconds", 0.5)
    internet.serve("news.test/drip", dripping)
    internet.routes["news.test/stall"] = lambda handler: handler.rfile.read()
    with sayso.unchanged():
        ended = sayso.run(save("news.test/drip", "news.test/stall")).expect("failed", "cannot be undone")
    assert ended.message.count("longer than the limit of 0.5 s") == 2


def test_cancelling_hangs_up(sayso, internet):
    sayso.set("web_timeout_seconds", 3600)
    hung_up = threading.Event()
    internet.serve("news.test/drip", lambda: dripping(hung_up))
    running = sayso.begin(read("news.test/drip"))
    sayso.answer(running.card())
    wait_for(internet.visited)
    sayso.api.tasks.CancelTask(CancelTaskRequest(task_id=running.id))
    running.end().expect("cancelled", "Fetch https://news.test/drip")
    wait_for(hung_up.is_set)


def test_content_outranks_its_label(sayso, internet):
    internet.serve("news.test/paper.html", pdf("Otters sleep in holts."), "text/html")
    internet.serve("news.test/report.pdf", article("Sign in", "Only members may read this."), "application/pdf")
    urls = ("news.test/paper.html", "news.test/report.pdf")
    notes = ("labelled as a web page, but is a PDF", "labelled application/pdf, but is a web page")
    sayso.done(read(*urls)).expect("done", "Otters sleep in holts.", "Only members", *notes)
    sayso.done(save(*urls)).expect("done", *notes)
    assert list(sayso.files()) == ["Sign in.md", "paper.html.pdf"]


def test_too_much_is_refused_or_cut_and_says_so(sayso, internet):
    assert not sayso.run(read(*(f"news.test/{number}" for number in range(51)))).expect("failed", "50").cards
    internet.serve("news.test/log.txt", "A line of the log.\n" * 10_000, "text/plain")
    internet.serve("news.test/vast", "<html>" + "<p>word</p>" * 1_000_000)
    sayso.done(read("news.test/log.txt", "news.test/vast")).expect("done", "[Cut here", "10 MB that a web page may")
