"""Numbers that are worked out in a table keep its spelling, and two lists are compared by what they share."""

import pytest


@pytest.mark.parametrize(
    ("before", "amount", "how", "after"),
    [
        ("Item,Fee\nA,2.50\nB,\nC,n/a\n", "5 percent", "up", "Item,Fee\nA,2.63\nB,\nC,n/a\n"),
        ("Fees\n\nItem;Fee\nA;1.200,50 €\nB;3,00 €\n", "1,5", "up", "Fees\n\nItem;Fee\nA;1.202,00 €\nB;4,50 €\n"),
        ('Item,Fee\nA,"$1,000.00"\nB,$2.00\n', "3", "down", 'Item,Fee\nA,"$997.00"\nB,-$1.00\n'),
        ("Item;Fee\nA;5\nB;8\n", "halve", "times", "Item;Fee\nA;2,50\nB;4,00\n"),
        ("Item,Fee\nA,5\nB,8\nTotal,13\n", "2", "times", "Item,Fee\nA,10\nB,16\nTotal,13\n"),
    ],
)
def test_adjusted_numbers_are_spelt_like_the_old(sayso, before, amount, how, after):
    sayso.write({"fees.csv": before})
    sayso.done({"verb": "adjust", "files": ["fees.csv"], "column": "fees", "amount": amount, "how": how})
    assert sayso.files() == {"fees.csv": after}


@pytest.mark.parametrize(
    ("text", "call", "cause"),
    [
        ("Item;Fee\nA;1.200\n", {"verb": "adjust", "amount": "1", "how": "up"}, "decimal mark"),
        ("Item,Fee,Count\nA,1,2\n", {"verb": "adjust", "amount": "1", "how": "up"}, "Fee or Count"),
        ("Item,Fee\nA,1\n", {"verb": "adjust", "amount": "a bit", "how": "up"}, "How much"),
        ("Item,Fee\nA,1\nB,ask\n", {"verb": "adjust", "column": "Fee", "amount": "1", "how": "up"}, '"ask" in row 3'),
        ("Item,Fee\nA,1\n", {"verb": "add_column", "column": "fee"}, "already"),
    ],
)
def test_what_is_unclear_changes_nothing(sayso, text, call, cause):
    sayso.write({"fees.csv": text})
    with sayso.unchanged():
        assert cause in sayso.run({"files": ["fees.csv"], **call}).message


def test_a_row_that_cannot_be_worked_out_stays_empty(sayso):
    sayso.write({"runs.csv": "Day,Km,Hours\nMon,10,4\nTue,,1\nWed,3,0\nThu,0,2\n"})
    sayso.done({"verb": "add_column", "files": ["runs.csv"], "column": "Pace", "of": ["km", "hours"], "how": "ratio"})
    assert sayso.files() == {"runs.csv": "Day,Km,Hours,Pace\nMon,10,4,2.50\nTue,,1,\nWed,3,0,\nThu,0,2,0.00\n"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("paid.csv", "No;Payer;Sum\n1;LIND, Ada;20\n2;Bo Ito;20\n3;Bo Ito;5\n"),
        ("paid.txt", "- ada lind\n\n- Bo Ito\n"),
    ],
)
def test_two_lists_are_compared_by_their_names_and_not_their_row_numbers(sayso, name, text):
    sayso.write({"crew.csv": "No,First,Last\n1,Ada,Lind\n2,Ada,Berg\n3,Bo,Ito\n", name: text})
    call = {"verb": "cross_check", "files": ["crew.csv"], "using": name}
    sayso.done(call, {"verb": "save", "to": "owing.csv"})
    assert sayso.files()["owing.csv"].split() == ["No,First,Last", "2,Ada,Berg"]
    sayso.done(call | {"how": "shared"}).expect("done", "Ada Lind and Bo Ito")


def test_lists_with_nothing_in_common_are_a_question(sayso):
    sayso.write({"a.txt": "oak\nelm\n", "b.txt": "cod\neel\n"})
    sayso.run({"verb": "cross_check", "files": ["a.txt"], "using": "b.txt"}).expect("needs_information", "in common")
