"""What a request says to leave alone is left alone, or else Sayso asks."""

import pytest

from saysod.hunches.request import Request
from saysod.planner.consistency import skips_what_is_wanted
from saysod.verbs.notation import parse_calls

FEES = "Entry 5\nParking 5\n"


def test_an_exception_that_is_no_file_spares_lines(sayso):
    sayso.write({"fees.txt": FEES})
    reply = 'replace_text("fees.txt", old="5", new="6", skip="parking")'
    sayso.ask("Change 5 to 6 in fees.txt, but not the parking", reply).expect("done", '"parking"')
    assert sayso.files() == {"fees.txt": "Entry 6\nParking 5\n"}


def test_an_exception_that_only_some_files_have_spares_those_files(sayso):
    sayso.write({"sign 1.txt": FEES, "sign 2.txt": "Entry 5\n"})
    reply = 'replace_text(named="signs", old="5", new="6", skip="parking")'
    sayso.ask("Change 5 to 6 in the signs, except the parking one", reply).expect("done")
    assert sayso.files() == {"sign 1.txt": FEES, "sign 2.txt": "Entry 6\n"}


@pytest.mark.parametrize(
    ("words", "reply", "cause"),
    [
        ("Change 5 to 6 in fees.txt, but not the parking", 'replace_text("fees.txt", old="5", new="6")', "Parking 5"),
        ("Move the maps to Old, except the harbour one", 'move(named="maps", to="Old")', "harbour"),
    ],
)
def test_a_dropped_exception_is_a_question(sayso, words, reply, cause):
    sayso.write({"fees.txt": FEES, "map harbour.txt": "a", "map town.txt": "b"})
    with sayso.unchanged():
        sayso.ask(words, reply).expect("needs_information", cause)


def test_another_word_of_the_request_tells_like_lines_apart(sayso):
    sayso.write({"fees.txt": FEES})
    sayso.ask("Parking is 6 now. Change 5 to 6 in fees.txt", 'replace_text("fees.txt", old="5", new="6")').expect(
        "done"
    )
    assert sayso.files() == {"fees.txt": "Entry 5\nParking 6\n"}


@pytest.mark.parametrize(("ending", "is_inverted"), [("only in the Labels folder", True), ("just not Labels", False)])
def test_only_is_no_exception(ending, is_inverted):
    calls = parse_calls('trash(named="proofs", skip="Labels")')
    assert skips_what_is_wanted(Request(f"Trash the proofs, {ending}"), calls) is is_inverted


def test_a_cell_that_says_just_the_word_outweighs_others_that_have_it(sayso):
    rows = "Title,State\nLent out,here\nKim,lent\nMoby,not lent\n"
    sayso.write({"books.csv": rows})
    sayso.ask("Remove the lent rows from books.csv", 'remove_lines("books.csv", text="lent")').expect("done")
    assert sayso.files() == {"books.csv": rows.replace("Kim,lent\n", "")}


def test_a_status_outweighs_the_same_word_in_the_small_print(sayso):
    sayso.write({"a.txt": "Status: open\nNo refund if cancelled.", "b.txt": "Status: cancelled"})
    sayso.ask("Move the files that say cancelled to Off", 'move(containing="cancelled", to="Off")').expect(
        "done", "a.txt"
    )
    assert sorted(sayso.files()) == ["Off/b.txt", "a.txt"]


def test_a_file_is_not_trashed_while_its_condition_is_unheeded(sayso):
    sayso.write({"a.txt": "one", "b.txt": "two"})
    with sayso.unchanged():
        sayso.ask("If b.txt is a mere copy, trash it", 'trash("b.txt")').expect("needs_information")


def test_a_proper_name_is_not_a_typo_for_another(sayso):
    sayso.write({"Zambia/falls.mp4": "a", "Maria/song.mp4": "b"})
    with sayso.unchanged():
        ended = sayso.ask("Trash the videos in Marta", 'trash(kind="video", inside="Marta")')
    ended.expect("needs_information", "Did you mean Maria?")


def test_the_noun_after_a_name_is_a_condition(sayso):
    sayso.write({"Oslo ticket 1.pdf": "a", "Oslo ticket 2.pdf": "b", "Oslo map.pdf": "c"})
    with sayso.unchanged():
        sayso.ask("Trash the Oslo tickets", 'trash(named="Oslo")').expect("needs_information", "tickets")


def test_files_are_not_chosen_by_a_word_of_the_new_name(sayso):
    sayso.write({"lease page 1.txt": "a", "lease page 2.txt": "b", "lease advice.txt": "c"})
    with sayso.unchanged():
        ended = sayso.ask("Move the leese pages to whole lease", 'move(named="lease", to="whole lease")')
    ended.expect("needs_information")


def test_today_does_not_mean_everywhere(sayso):
    sayso.write({"prices.txt": "Soup 5\nCake 5\n"})
    sayso.ask("In prices.txt the soup goes from 5 to 6 today", 'replace_text("prices.txt", old="5", new="6")')
    assert sayso.files() == {"prices.txt": "Soup 6\nCake 5\n"}


def test_a_column_that_only_the_exception_names_is_not_the_one_compared(sayso):
    sayso.write({"stock.csv": "Item,Count,Shelf\nNail,2,1\nBolt,9,1\nNut,1,top\n"})
    words = "Remove the rows under 5 from stock.csv, except where the shelf is top"
    sayso.ask(words, 'remove_rows("stock.csv", how="below", value="5", skip="top")').expect("done")
    assert sayso.files() == {"stock.csv": "Item,Count,Shelf\nBolt,9,1\nNut,1,top\n"}


def test_two_sorts_that_come_to_one_file_are_a_question(sayso):
    sayso.write({"map index.txt": "a", "north A.pdf": "b"})
    with sayso.unchanged():
        ended = sayso.ask("Move map editions to Old", 'move(named=["map", "editions"], to="Old")')
    ended.expect("needs_information", 'nothing for "editions"')
