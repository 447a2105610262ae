"""An edit of a table changes the cells that were asked for, and can be undone."""

import openpyxl
import pytest

ROWS = [("Part", "Count", "Bin"), ("Nut", 9, "A"), ("Bolt", 120, "B"), ("Pin", 30, "C")]
EDITS = [
    ({"verb": "remove_column", "column": "count"}, [(part, place) for part, _, place in ROWS]),
    ({"verb": "sort_rows", "column": "Count", "descending": True}, [ROWS[0], ROWS[2], ROWS[3], ROWS[1]]),
    ({"verb": "add_row", "values": ["Peg", "4", "D"]}, [*ROWS, ("Peg", 4, "D")]),
    ({"verb": "set_value", "key": "Bolt", "column": "Count", "value": "7"}, [*ROWS[:2], ("Bolt", 7, "B"), ROWS[3]]),
    ({"verb": "add_row", "values": ["Bin D", "Part Peg", "4"]}, [*ROWS, ("Peg", 4, "D")]),
    ({"verb": "set_cell", "cell": "B3", "value": "7"}, [*ROWS[:2], ("Bolt", 7, "B"), ROWS[3]]),
    ({"verb": "remove_lines", "text": ["Nut", "Pin"]}, [ROWS[0], ROWS[2]]),
    ({"verb": "adjust", "key": "Bolt", "amount": "10%", "how": "down"}, [*ROWS[:2], ("Bolt", 108, "B"), ROWS[3]]),
    (
        {"verb": "add_column", "column": "Shop", "value": "East"},
        [(*ROWS[0], "Shop"), *((*row, "East") for row in ROWS[1:])],
    ),
    (
        {"verb": "add_column", "column": "Both", "of": ["count", "count"], "how": "sum"},
        [(*ROWS[0], "Both"), *((*row, 2 * row[1]) for row in ROWS[1:])],
    ),
]
each_edit = pytest.mark.parametrize(("call", "rows"), EDITS, ids=[call["verb"] for call, _ in EDITS])


def delimited(rows, separator, newline):
    return "".join(separator.join(map(str, row)) + newline for row in rows)


def write_workbook(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


@each_edit
@pytest.mark.parametrize("spelling", [(",", "\n"), (";", "\r\n")])
def test_a_csv_file_keeps_its_separator_and_line_endings(sayso, call, rows, spelling):
    sayso.write({"parts.csv": delimited(ROWS, *spelling)})
    sayso.done({"files": ["parts.csv"], **call})
    assert sayso.files() == {"parts.csv": delimited(rows, *spelling)}


@each_edit
def test_a_workbook_keeps_its_numbers_and_comes_back_whole(sayso, call, rows):
    write_workbook(path := sayso.folder / "parts.xlsx", ROWS)
    with sayso.unchanged():
        sayso.done({"files": ["parts.xlsx"], **call})
        assert list(openpyxl.load_workbook(path).active.values) == rows
        sayso.take_back().expect("done")


def test_a_value_that_looks_like_a_formula_stays_text(sayso):
    write_workbook(path := sayso.folder / "parts.xlsx", ROWS)
    sayso.done({"verb": "set_value", "files": ["parts.xlsx"], "key": "Nut", "column": "Bin", "value": "=1+1"})
    cell = openpyxl.load_workbook(path).active["C2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_rows_are_not_moved_from_under_a_formula(sayso):
    write_workbook(sayso.folder / "parts.xlsx", [*ROWS, ("Twice the nuts", "=B2*2", "")])
    with sayso.unchanged():
        ended = sayso.run({"verb": "remove_lines", "files": ["parts.xlsx"], "text": "Bolt"})
    assert "formula" in ended.message


def test_a_column_that_is_not_there_is_named(sayso):
    sayso.write({"parts.csv": delimited(ROWS, ",", "\n")})
    with sayso.unchanged():
        assert "Colour" in sayso.run({"verb": "remove_column", "files": ["parts.csv"], "column": "Colour"}).message


def test_several_rows_change_only_if_every_one_is_meant(sayso):
    sayso.write({"club.csv": "Name,Type,Fee\nAda,Adult,1\nBo,Child,1\nCy,Adult,1\n"})
    call = {"verb": "set_value", "files": ["club.csv"], "key": "Adult", "column": "Fee", "value": "5"}
    with sayso.unchanged():
        sayso.run(call).expect("needs_information", "Several rows")
    sayso.done(call | {"every": True})
    assert sayso.files() == {"club.csv": "Name,Type,Fee\nAda,Adult,5\nBo,Child,1\nCy,Adult,5\n"}
