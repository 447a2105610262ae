from ipaddress import ip_address

import pytest

from driver import rejected
from saysod.web.rules import is_public
from web.internet import PUBLIC
from web.specimens import read, serve_stories

NOT_PUBLIC = """
    127.0.0.1 127.9.9.9 0.0.0.0 10.0.0.5 172.16.0.1 192.168.1.1 169.254.169.254 100.100.100.200 224.0.0.1
    255.255.255.255 ::1 :: fe80::1 fd00:ec2::254 fec0::1 ff02::1 ::ffff:10.0.0.5 ::10.0.0.5 64:ff9b::a00:5 2002:a00:5::1
""".split()  # noqa: SIM905


def test_only_public_addresses_pass_however_they_are_wrapped():
    assert [address for address in NOT_PUBLIC if is_public(ip_address(address))] == []
    assert all(is_public(ip_address(each)) for each in (PUBLIC, "2606:2800:21f::1", f"64:ff9b::{PUBLIC}"))


def test_an_address_that_is_plainly_out_of_bounds_gets_no_card(sayso, internet):
    own = f"127.0.0.1:{internet.port}"
    for url in (f"http://{own}/", "http://[::1]/", "10.0.0.5", "file:///etc/hosts", "ftp://a.test", "me:pw@a.test"):
        assert not sayso.run(read("news.test/otters", url)).expect("refused").cards
    for url in ("", "two words", "http://", "http://a.test:99999/", "https://a.test/" + "x" * 2000):
        assert not sayso.run(read(url)).expect("failed", "not a web address").cards
    assert internet.lookups() == internet.connections() == set()


def test_names_and_redirects_are_judged_on_the_address_that_they_lead_to(sayso, internet):
    names = {f"inner{number}.test": [[address]] for number, address in enumerate(NOT_PUBLIC)}
    internet.resolve(names | {"mixed.test": [[PUBLIC, "10.0.0.5"]]})
    spellings = [f"{host}:{internet.port}" for host in ("127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]")]
    targets = [f"http://{host}/" for host in (*names, "mixed.test", *spellings)]
    for number, target in enumerate([*targets, "file:///etc/hosts"]):
        internet.redirect(f"news.test/{number}", f"https://blog.test/{number}")
        internet.redirect(f"blog.test/{number}", target)
    sayso.run(read(*(f"http://{name}/" for name in names))).expect("refused", "leads to 10.0.0.5", "private network")
    sayso.run(read(*(f"news.test/{number}" for number in range(len(targets) + 1)))).expect(
        "refused", "After a redirect"
    )
    assert internet.connections() == {PUBLIC}


def test_a_name_that_changes_its_address_is_connected_to_where_it_was_judged(sayso, internet):
    serve_stories(internet)
    internet.resolve({"news.test": [[PUBLIC], ["127.0.0.1"]]})
    sayso.done(read("news.test/otters")).expect("done", "two cubs")
    sayso.run(read("news.test/otters")).expect("refused", "127.0.0.1")
    assert internet.connections() == {PUBLIC}


def test_the_next_address_is_tried_and_the_certificate_must_fit_the_name(sayso, internet):
    serve_stories(internet)
    internet.resolve({"news.test": [["2606:2800:21f::1", PUBLIC]]})
    internet.redirect("news.test/away", "https://impostor.test/")
    sayso.done(read("news.test/otters")).expect("done", "two cubs")
    sayso.run(read("news.test/away")).expect("failed", "certificate")
    sayso.run(read("nowhere.invalid")).expect("failed", "No site called nowhere.invalid")
    assert "impostor.test/" not in internet.visited()


@pytest.mark.parametrize(
    ("setting", "sites", "open_urls", "shut_urls"),
    [
        (
            "web_blocked_sites",
            "https://www.Blog.test/, bücher.test, lab.test/private",
            ["myblog.test/", "lab.test/private-view", "lab.test/"],
            ["BLOG.test./a", "a.blog.test:81/", "xn--bcher-kva.test/", "lab.test//Private/a", "lab.test/%70rivate"],
        ),
        (
            "web_allowed_sites",
            '["news.test", "lab.test/open"]',
            ["a.news.test/", "lab.test/open/a"],
            ["news.test.blog.test/", "fakenews.test/", "lab.test/", "lab.test/open/%2e%2e/shut", PUBLIC],
        ),
    ],
)
def test_the_site_lists_hold_for_addresses_and_redirects(sayso, internet, setting, sites, open_urls, shut_urls):
    sayso.set(setting, sites)
    for url in open_urls:
        internet.serve(url, f"Text of {url}", "text/plain")
    sayso.done(read(*(f"http://{url}" for url in open_urls))).expect("done", *(f"Text of {url}" for url in open_urls))
    for url in shut_urls:
        assert not sayso.run(read(f"http://{url}")).expect("refused", " list.").cards
        internet.redirect("news.test/out", f"http://{url}")
        sayso.run(read("news.test/out")).expect("refused", "After a redirect", " list.")
    assert set(internet.visited()) == {*open_urls, "news.test/out"}


def test_an_entry_that_could_never_match_is_refused(sayso):
    for entry in ("a..test", "ads.*", "ftp://a.test", "a.test/*", "/docs"):
        with rejected("INVALID_ARGUMENT", "is not a site"):
            sayso.set("web_blocked_sites", entry)
