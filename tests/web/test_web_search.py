import json
import re
from urllib.parse import quote

import pytest

from driver import Driver
from keyring_session import NO_KEYRING
from sayso_api.v1.web_pb2 import UpdateSearchKeyRequest
from sayso_api.v1.web_pb2_grpc import WebServiceStub
from web.internet import duckduckgo_results
from web.specimens import DUCKDUCKGO, STORIES, details, research, search, serve_stories

BRAVE, TAVILY = "api.search.brave.com/res/v1/web/search", "api.tavily.com/search"
LINKS = [f"https://{url}" for url in STORIES]


def links(text):
    return re.findall(r"https?://[^\s)]+", text)


@pytest.fixture
def brave(sayso):
    sayso.set("web_search_provider", "brave")
    service = WebServiceStub(sayso.api.channel)
    service.UpdateSearchKey(UpdateSearchKeyRequest(provider="brave", key="BSA-secret\n"))
    yield
    service.UpdateSearchKey(UpdateSearchKeyRequest(provider="brave"))


def test_duckduckgo_is_sent_what_the_card_shows(sayso, internet):
    wrapped = f"//duckduckgo.com/l/?uddg={quote('https://lab.test/a?b=1&c=2', safe='')}&amp;rut=9"
    serve_stories(internet, "https://duckduckgo.com/y.js?ad_domain=shop.test", wrapped, "javascript:alert(1)")
    for name, value in {"web_region": "en_gb", "web_safe_search": "strict", "web_results": 2}.items():
        sayso.set(name, value)
    query = 'otters & "holts" kl=x'
    ended = sayso.done(search(query, within="week"))
    assert details(ended.cards[0]) == [
        *[("To", f"https://{DUCKDUCKGO}"), ("Query", query)],
        *[("Region", "uk-en"), ("Period", "week"), ("Safe search", "strict")],
    ]
    assert [seen.fields for seen in internet.seen] == [{"q": query, "kl": "uk-en", "df": "w", "kp": "1"}]
    assert ended.message.startswith("1. Result 2\n   https://lab.test/a?b=1&c=2\n   Excerpt & more of 2.\n")
    assert links(ended.message) == ["https://lab.test/a?b=1&c=2", LINKS[0]]
    sayso.done(search(count=4), {"verb": "save", "to": "found.csv"})
    assert len(links(sayso.files()["found.csv"])) == 4


def test_brave_gets_its_key_from_the_keyring_and_nothing_else_shows_it(sayso, internet, brave):
    results = [{"title": "Otters &amp; eels", "url": LINKS[0], "description": "They&#x27;re back."}]
    internet.serve(BRAVE, json.dumps({"type": "search", "web": {"results": results}}), "application/json")
    sayso.set("web_region", "de-CH")
    ended = sayso.done(search(within="day")).expect("done", "Otters & eels", "They're back.")
    (seen,) = internet.seen
    assert (seen.method, seen.headers["x-subscription-token"]) == ("GET", "BSA-secret")
    assert seen.fields.items() >= {"q": "otters", "country": "CH", "freshness": "pd", "safesearch": "moderate"}.items()
    assert "BSA-secret" not in str(ended.cards)
    assert not [path for path in sayso.home.rglob("*") if path.is_file() and b"BSA-secret" in path.read_bytes()]
    internet.redirect(BRAVE, "https://blog.test/")
    sayso.run(search()).expect("failed", "redirect")
    internet.serve(BRAVE, '{"type": "search"}')
    sayso.done(search()).expect("done", 'Brave Search gave nothing for "otters"')
    internet.serve(BRAVE, "{}", status=422)
    sayso.run(search()).expect("failed", "does not accept the key")
    assert set(internet.visited()) == {BRAVE}


def test_tavily_gets_its_key_from_the_environment(sayso, internet):
    internet.serve(TAVILY, json.dumps({"results": [{"title": "T", "url": url, "content": "C"} for url in LINKS]}))
    for name, value in {"search_provider": "tavily", "region": "en-GB", "allowed_sites": "lab.test"}.items():
        sayso.set(f"web_{name}", value)
    assert links(sayso.done(search(within="year")).message) == ["https://lab.test/diet"]
    (seen,) = internet.seen
    assert seen.headers["authorization"] == "Bearer tvly-env"
    sent = {"query": "otters", "country": "united kingdom", "time_range": "year", "include_domains": ["lab.test"]}
    assert seen.fields == sent | {"max_results": 20}
    for body, status, words in (("{}", 432, "used up"), ("", 429, "Try again"), ("<html>", 200, "not a list")):
        internet.serve(TAVILY, body, status=status)
        sayso.run(search()).expect("failed", "Tavily", words)


def test_a_missing_key_or_keyring_is_said_before_any_card(sayso, internet, tmp_path_factory):
    sayso.set("web_search_provider", "brave")
    assert not sayso.run(search()).expect("failed", "sayso web key brave", "BRAVE_API_KEY").cards
    bare = Driver(tmp_path_factory.mktemp("bare"))
    bare.environment |= internet.variables | NO_KEYRING | {"BRAVE_API_KEY": ""}
    bare.start(*internet.wrapper)
    try:
        serve_stories(internet)
        bare.switch("web", True)
        bare.done(search()).expect("done", LINKS[0])
        bare.set("web_search_provider", "brave")
        assert not bare.run(search()).expect("failed", "no keyring", "BRAVE_API_KEY").cards
    finally:
        bare.stop()


def test_the_site_lists_bound_a_search(sayso, internet):
    serve_stories(internet, "http://10.0.0.5/router")
    sayso.set("web_blocked_sites", "blog.test")
    assert links(sayso.done(search()).message) == [LINKS[0], LINKS[2]]
    sayso.set("web_allowed_sites", "lab.test blog.test")
    ended = sayso.done(search())
    assert links(ended.message) == [LINKS[2]]
    assert dict(details(ended.cards[0]))["Query"] == internet.seen[-1].fields["q"]
    assert internet.seen[-1].fields["q"] == "otters site:blog.test OR site:lab.test"
    sayso.set("web_allowed_sites", "other.test")
    sayso.done(research()).expect("done", "gave nothing", "may not visit")
    sayso.set("web_blocked_sites", "duckduckgo.com")
    assert not sayso.run(search()).expect("refused", "blocked list").cards
    assert set(internet.visited()) == {DUCKDUCKGO}


def test_no_results_are_told_from_a_refusal_to_give_any(sayso, internet):
    internet.serve(DUCKDUCKGO, duckduckgo_results())
    sayso.done(search(within="day")).expect("done", 'DuckDuckGo gave nothing from the past day for "otters"')
    challenge = '<html><body><form id="challenge-form"><div class="anomaly-modal">Select the ducks</div></form>'
    for status, words in ((202, "limiting searches"), (429, "Try again later"), (200, "robot")):
        internet.serve(DUCKDUCKGO, challenge, status=status)
        sayso.run(search()).expect("failed", "DuckDuckGo", words)
    assert len(internet.seen) == 4


def test_research_takes_two_cards_and_gives_only_links_that_it_fetched(sayso, internet):
    serve_stories(internet, "https://news.test/gone", "https://news.test/old")
    internet.redirect("news.test/old", "/otters")
    sayso.will_say("Otters are back, see https://made-up.test/otters for more.")
    ended = sayso.done(research())
    assert [card.action.summary for card in ended.cards] == [
        'Search DuckDuckGo for "otters"',
        "Fetch the first 3 of these 5 pages that can be read",
    ]
    assert {f"https://{url}" for url in internet.visited()[1:]} <= {url for _, url in details(ended.cards[1])}
    answer, _, notes = ended.message.partition("Left out")
    assert links(answer) == LINKS
    assert all(words in answer for words in ("first time since 1974", "artificial holt", "80 percent"))
    assert "404" in notes and "read already" in notes


def test_research_fetches_no_more_than_it_needs_and_can_keep_the_pages(sayso, internet):
    serve_stories(internet)
    sayso.will_say("")
    sayso.done(research(count=1, to="Otters"))
    assert list(sayso.files()) == ["Otters/Otters return to the Wend.md", "Otters/Summary of otters.md"]
    assert internet.visited() == [DUCKDUCKGO, "news.test/otters"]
    sayso.done(research(count=5, to="brief.md", length="2 bullets")).expect("done", "Only 3 pages")
    assert (links(brief := sayso.files()["brief.md"]), brief.count("\n- ")) == (LINKS, 6)
    internet.seen.clear()
    running = sayso.begin(research())
    sayso.answer(running.card())
    running.end("deny").expect("denied", "cannot be undone: Search DuckDuckGo")
    assert internet.visited() == [DUCKDUCKGO]
