"""The folder's names help to read a request."""

import pytest

from saysod.hunches.plain_names import with_plain_names
from saysod.hunches.request import Request
from saysod.planner.grounding import grounded, with_names_quoted
from saysod.selection.described import is_one_of


@pytest.mark.parametrize(
    ("said", "read"),
    [
        ("Add figs to party list.txt.", 'Add figs to "party list.txt".'),
        ("Open old party list.txt and party list.txt", 'Open "old party list.txt" and "party list.txt"'),
        ('Add "see party list.txt now" to a.txt', 'Add "see party list.txt now" to a.txt'),
        ("Trash party list.txt.bak", "Trash party list.txt.bak"),
        ("Trash party list.txt~", "Trash party list.txt~"),
        ("Trash Old/my party list.txt", "Trash Old/my party list.txt"),
        ("Trash b=a.txt", 'Trash "b=a.txt"'),
        ("Copy a.txt to Old", "Copy a.txt to Old"),
        ("Move it to Tax returns", "Move it to Tax returns"),
    ],
)
def test_a_name_with_spaces_is_one_piece(said, read):
    names = ["party list.txt", "old party list.txt", "Tax returns", "a.txt", "Copy a.txt", "b=a.txt"]
    assert with_names_quoted(said, names) == read


def test_only_a_word_of_some_name_gains_and_not_at_the_cost_of_another_role():
    guessed = [{"named": 0.1}, {"named": 0.1}, {"to": 0.95, "named": 0.01}]
    kiln, glaze, shed = grounded(guessed, Request("kilns glaze Shed"), ["kiln 1.pdf", "Shed"])
    assert kiln["named"] > 0.4
    assert glaze == {"named": 0.1}
    assert shed["to"] == 0.95 and shed["named"] < 0.05


def test_a_type_that_is_said_is_not_widened_to_its_kind(sayso):
    sayso.write({"map.png": "a", "me.jpg": "b"})
    with sayso.unchanged():
        ended = sayso.ask("Move the PNG pictures to Maps", 'move(kind="photo", to="Maps")')
    ended.expect("needs_information", 'leaves out "PNG"')


def test_one_file_is_never_taken_for_all_that_are_like_it(sayso):
    sayso.write({"permit A.pdf": "a", "permit B.pdf": "b"})
    with sayso.unchanged():
        ended = sayso.ask("Rename the permit to Parking.pdf", 'rename(named="permit", to="Parking.pdf")')
    ended.expect("needs_information", "permit A.pdf or permit B.pdf")


def test_every_one_is_not_one():
    assert is_one_of("permits", "One of the permits can go")
    assert not is_one_of("permits", "Trash every one of the permits")


def test_a_word_is_not_renamed_inside_another(sayso):
    sayso.write({"Cat 1.txt": "a", "cats.txt": "b", "MyCat.txt": "c", "LOCATION.txt": "d", "cat location.txt": "e"})
    ended = sayso.ask("Change Cat to Dog in all the names", 'rename(all, old="Cat", new="Dog")')
    ended.expect("done", "part of another word")
    assert sorted(sayso.files()) == ["Dog 1.txt", "Dog location.txt", "Dogs.txt", "LOCATION.txt", "MyDog.txt"]


def test_a_search_for_a_name_goes_on_to_the_text(sayso):
    sayso.write(
        {"one.txt": "Notes\n\nWe walked out for miles.\nAt last we came to the tide pools.", "two.txt": "On dunes"}
    )
    sayso.ask("Find the tide pools file", 'find(named="tide pools")').expect("done", "one.txt", "by the text")


def test_a_question_about_a_cell_ends_as_a_question(sayso):
    sayso.write({"crew.csv": "Name,Role,Deck\nIto,cook,aft\n"})
    with sayso.unchanged():
        ended = sayso.ask("Set Ito to mate in crew.csv", 'set_value("crew.csv", key="Ito", value="mate")')
    ended.expect("needs_information", "Role or Deck")


@pytest.mark.parametrize(
    ("said", "read"),
    [
        ("Move ~/tax/a.pdf to ../somewhere.", "Move notes.pdf to Papers."),
        ("move 報告.txt to Документы", "move notes.txt to Papers"),
        ("Перемести фото в Photos", "Перемести фото в Photos"),
        ("Copy café.txt to Łódź", "Copy café.txt to Łódź"),
    ],
)
def test_the_hunch_reads_an_odd_name_as_a_plain_one(said, read):
    assert with_plain_names(said) == read


def test_arrows_part_words():
    assert [word.text for word in Request("a.txt->b.txt, port=80 c=d/e.txt https://example.org/?q=1").words] == [
        *("a.txt", "b.txt", "port", "80", "c=d/e.txt", "https://example.org/?q=1")
    ]
