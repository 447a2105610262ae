"""What a request's words mean, where a plan file's would be taken to the letter."""

import pytest

SONGS = {"Amazing Grace.pdf": "a", "Jerusalem.pdf": "b", "tax.pdf": "c"}


def judgements(*likely):
    trial = "File: {}\nIs it likely to be one of the hymns?"
    return {trial.format(name): "yes" if name in likely else "no" for name in SONGS}


def test_the_model_judges_files_whose_names_do_not_say_what_they_are(sayso):
    sayso.write(SONGS)
    replies = {"Move the hymns to Choir": 'move(named="hymns", to="Choir")'}
    ended = sayso.ask(*replies, {"to": replies | judgements("Amazing Grace.pdf", "Jerusalem.pdf")})
    ended.expect("done", "the model judged")
    assert sorted(sayso.files()) == ["Choir/Amazing Grace.pdf", "Choir/Jerusalem.pdf", "tax.pdf"]


@pytest.mark.parametrize(
    ("words", "reply", "likely"),
    [
        ("Trash the hymns", 'trash(named="hymns")', ["Amazing Grace.pdf", "Jerusalem.pdf"]),
        ("Move the hymns to Choir", 'move(named="hymns", to="Choir")', ["Jerusalem.pdf"]),
    ],
)
def test_a_judgement_removes_nothing_and_one_file_is_no_sort(sayso, words, reply, likely):
    sayso.write(SONGS)
    with sayso.unchanged():
        sayso.ask(words, {"to": {words: reply} | judgements(*likely)}).expect("needs_information", "hymns")


def test_an_answer_takes_the_place_of_the_words_in_doubt(sayso):
    sayso.write({"team.txt": "Kim Ito\nKim Lund\n"})
    with sayso.api.session(bytes(sayso.folder)) as chat:
        asked = sayso.ask("Take Kim off team.txt", 'remove_lines("team.txt", text="Kim")', session_id=chat.session_id)
        asked.expect("needs_information", "Kim Ito or Kim Lund")
        replies = {"Take Kim Lund off team.txt": 'remove_lines("team.txt", text="Kim Lund")'}
        sayso.ask("Kim Lund", {"to": replies}, session_id=chat.session_id)
    assert sayso.files() == {"team.txt": "Kim Ito\n"}


def test_a_file_that_is_named_in_full_is_not_taken_for_a_kind(sayso):
    sayso.write({"film.mp4.unfinished": "a", "party.mp4": "b"})
    with sayso.unchanged():
        sayso.ask("Delete film.mp4.unfinished", 'trash(kind="mp4")').expect("needs_information", "leaves out")


def test_files_named_after_months_are_joined_in_the_order_of_the_year(sayso):
    sayso.write({f"diary {month}.txt": month for month in ("April", "February", "March")})
    sayso.ask("Combine the diary files into year.txt", 'combine(named="diary", to="year.txt")').expect("done")
    assert sayso.files()["year.txt"].split() == ["February", "March", "April"]


def test_a_clause_that_narrows_the_files_is_not_dropped(sayso):
    sayso.write({"permit 1.pdf": "a", "permit 2.pdf": "b"})
    with sayso.unchanged():
        ended = sayso.ask("Move the permits that were revoked to Old", 'move(named="permits", to="Old")')
    ended.expect("needs_information", "leaves out")


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("Delete the files with Noor or Pia in the name", "trash(all)"),
        ("Zip pay-01.pdf and pay-02.pdf", 'zip("pay-01.pdf")'),
        ("Rename Letters to Post", 'rename(them, to="Post")'),
        ("Take Kim Lund off team.txt", 'remove_lines("team.txt", text="Kim")'),
    ],
)
def test_a_name_that_the_calls_pass_over_stops_them(sayso, words, reply):
    sayso.write({"pay-01.pdf": "a", "pay-02.pdf": "b", "Letters/a.txt": "c", "team.txt": "Kim\nKim Lund\n"})
    with sayso.api.session(bytes(sayso.folder)) as chat, sayso.unchanged():
        sayso.ask("Find the PDFs", 'find(kind="pdf")', session_id=chat.session_id)
        sayso.ask(words, reply, session_id=chat.session_id).expect("needs_information", "leaves out")


def test_a_yes_settles_a_doubt(sayso):
    sayso.write({"a.pdf": "a"})
    with sayso.api.session(bytes(sayso.folder)) as chat:
        doubted = sayso.ask("Move the PDFs to Box by 5", 'move(kind="pdf", to="Box")', session_id=chat.session_id)
        doubted.expect("needs_information", "leaves out")
        ended = sayso.ask("yes, that's right", "instead()", session_id=chat.session_id)
    assert (len(ended.cards), sayso.files()) == (1, {"Box/a.pdf": "a"})


def test_an_answer_can_be_saved_afterwards(sayso):
    sayso.write({"a.pdf": "a"})
    with sayso.api.session(bytes(sayso.folder)) as chat:
        sayso.ask("Find the PDFs", 'find(kind="pdf")', session_id=chat.session_id)
        sayso.ask("save that as found.txt", 'save(to="found.txt")', session_id=chat.session_id)
    assert sayso.files()["found.txt"] == "a.pdf\n"


def test_invoices_saved_on_one_day_are_filed_by_their_own_dates(sayso):
    sayso.write(
        {name: f"Invoice 1\nDate: 20 May {year}\nTotal: £4.00\n" for name, year in (("a.txt", 2018), ("b.txt", 2019))}
    )
    sayso.ask("Sort everything by year", 'organise(all, by="{year}")').expect("done", "printed on them")
    assert sorted(sayso.files()) == ["2018/a.txt", "2019/b.txt"]
