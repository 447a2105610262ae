import threading

from web.internet import article
from web.specimens import STORIES, details, pdf, read, save, serve_stories


def test_nothing_is_sent_while_the_group_is_off_or_without_a_yes(sayso, internet):
    serve_stories(internet)
    sayso.begin(read("news.test/otters")).end("deny").expect("denied")
    sayso.begin(read("news.test/otters"), approver=False).end().expect("denied", "nobody to ask")
    sayso.run(read("news.test/otters"), dry_run=True).expect("previewed", "https://news.test/otters")
    sayso.set("read_only", True)
    assert not sayso.run(save("news.test/otters")).expect("refused", "read only").cards
    sayso.switch("web", False)
    sayso.run(read("news.test/otters")).expect("refused", "sayso policy enable web")
    assert internet.lookups() == internet.connections() == set()


def test_a_page_is_read_without_its_clutter_after_one_card(sayso, internet):
    serve_stories(internet)
    ended = sayso.done(read("news.test/otters#top"))
    assert ended.message.startswith("# Otters return to the Wend\n\nhttps://news.test/otters (2026-03-14)\n\nOtters")
    assert "national survey." in ended.message
    assert not any(clutter in ended.message for clutter in ("Front page", "cookies", "rights reserved"))
    assert [details(card) for card in ended.cards] == [[("Address", "https://news.test/otters")]]


def test_a_page_keeps_its_structure_and_only_a_date_that_it_states(sayso, internet):
    body = (
        "<p style='display: none'>Nobody sees this.</p><p>Since 1996-08-01, <code>brew</code> has made <b>good</b> tea "
        f"for {'very ' * 40}many people.</p><h2>Steps</h2><ol><li>Boil it.</li><li>Pour it.</li></ol>"
        "<table><tr><th>Tea</th><th>Minutes</th></tr><tr><td>Green</td><td>2</td></tr></table>"
    )
    stated = '<script type="application/ld+json">{"datePublished": "2025-02-03T10:00"}</script>'
    for name, head in {"undated": "", "dated": stated}.items():
        internet.serve(f"blog.test/{name}", f"<html><head><title>Tea</title>{head}</head><body><main>{body}</main>")
    ended = sayso.done(read("blog.test/undated", "blog.test/dated"))
    ended.expect("done", "/undated\n", "/dated (2025-02-03)", "brew has made good tea", "2. Pour it.", "| Green | 2 |")
    assert "Nobody" not in ended.message


def test_allow_spares_the_card(sayso, internet):
    serve_stories(internet)
    sayso.permit("web_read", "allow")
    sayso.begin(read("news.test/otters")).end().expect("done", "two cubs")


def test_many_are_fetched_at_once_saved_each_and_undone(sayso, internet):
    all_there = threading.Barrier(10, timeout=25)
    for number in range(10):
        page = article(f"Part {number}", f"This is the text of part {number}.")
        internet.serve(f"news.test/{number}", lambda page=page: (all_there.wait(), page)[1])
    urls = [f"https://news.test/{number}" for number in range(10)]
    with sayso.unchanged():
        ended = sayso.done(save(*urls, "https://news.test/missing", to="Parts"))
        ended.expect("done", "Left out https://news.test/missing: It answered 404")
        files = sayso.files()
        assert list(files) == [f"Parts/Part {number}.md" for number in range(10)]
        assert "https://news.test/7" in files["Parts/Part 7.md"] and "text of part 7." in files["Parts/Part 7.md"]
        assert [card.WhichOneof("card") for card in ended.cards] == ["action", "plan"]
        sayso.take_back().expect("done")
    assert len(internet.seen) == 11


def test_documents_are_read_as_text_and_saved_as_they_are(sayso, internet):
    internet.serve("lab.test/paper", paper := pdf("Otters sleep in holts."), "application/pdf")
    internet.serve("lab.test/counts.csv", "river;otters\r\nWend;3\r\n", "text/csv")
    sayso.done(read("lab.test/paper", "lab.test/counts.csv")).expect("done", "Otters sleep in holts.", "| Wend | 3 |")
    sayso.write({"counts.csv": "mine"})
    sayso.done(save("lab.test/paper", "lab.test/counts.csv"), save("lab.test/paper", to="plain.txt"))
    assert (sayso.folder / "paper.pdf").read_bytes() == paper
    files = sayso.files()
    assert (files["counts.csv"], files["counts (2).csv"]) == ("mine", "river;otters\r\nWend;3\r\n")
    assert "Otters sleep in holts." in files["plain.txt"] and "%PDF" not in files["plain.txt"]
    internet.serve("lab.test/export", "a,b\n", "text/plain")
    sayso.done(*(save("lab.test/export?from=https://a.test", to=name) for name in ("export.csv", "export.pdf")))
    assert (sayso.files()["export.csv"], sayso.files()["export.pdf"][:4]) == ("a,b\n", "%PDF")


def test_a_page_is_saved_in_the_format_asked_for_and_later_steps_can_use_it(sayso, internet):
    serve_stories(internet)
    sayso.done(save("lab.test/diet", format="html"))
    assert sayso.files() == {"diet.html": STORIES["lab.test/diet"]}
    then_read = {"verb": "read", "files": {"previous": True}}
    sayso.done(save("blog.test/holts", to="holt.docx"), then_read).expect("done", "one metre across", "holt.docx")
    sayso.run(save("lab.test/diet", "blog.test/holts", to="both.md")).expect("needs_information", "Which folder")


def test_a_server_cannot_choose_where_a_file_lands(sayso, internet):
    internet.serve("news.test/a", article("../../.bashrc", "Some text to keep."))
    internet.redirect("news.test/notes.txt", "/run.sh")
    internet.serve("news.test/run.sh", "echo", "text/x-sh", Content_Disposition="attachment; filename=conftest.py")
    internet.serve("news.test/..%2F.profile", "x", "text/plain")
    sayso.done(save("news.test/a", "news.test/notes.txt", "news.test/..%2F.profile"))
    assert list(sayso.files()) == ["bashrc.md", "notes.txt", "profile"]
    assert not sayso.run(save("news.test/a", to="../Out")).expect("refused").cards


def test_text_arrives_whatever_its_encoding_and_label(sayso, internet):
    western, russian = "Das Café öffnet für 5 € – täglich.", "Выдры вернулись на реку спустя пятьдесят лет."
    japanese = "カワウソが五十年ぶりに川へ戻ってきました。"
    internet.serve("news.test/1", article("A", western).encode("cp1252"), "text/html; charset=ISO-8859-1")
    internet.serve("news.test/2", article("B", russian).encode("koi8-r"), "text/html; charset=KOI8-R")
    internet.serve("news.test/3", article("C", f"Sí: {western}"), "text/html; charset=latin1")
    declared = article("D", japanese).replace("<head>", '<head><meta charset="shift_jis">')
    internet.serve("news.test/4", declared.encode("shift_jis"), "text/html; charset=nonsense")
    internet.serve("news.test/5", article("E", f"Ещё: {russian}").encode("utf-16"))
    message = sayso.done(read(*(f"news.test/{number}" for number in range(1, 6)))).message
    assert (message.count(western), message.count(russian), message.count(japanese)) == (2, 2, 1)


def test_a_question_is_answered_from_the_page_and_not_sent(sayso, internet, installed_model):
    serve_stories(internet)
    sayso.will_say("one metre", "yes")
    call = {"verb": "web_lookup", "urls": ["blog.test/holts"], "question": "How wide should the chamber be?"}
    sayso.done(call).expect("done", "about one metre across", "(https://blog.test/holts)")
    assert [(seen.query, seen.body) for seen in internet.seen] == [("", b"")]
