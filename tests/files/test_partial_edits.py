"""An edit reaches only the lines, rows and sections that were meant."""

import docx
import openpyxl
import pytest

INI = "[front]\ncopies = 1\n\n[kitchen]\ncopies = 1\n"
YAML = "live:\n  wait: 30\ntest:\n  db:\n    wait: 30\n"
ROTA = "Friday\nIvo opens\n\nSaturday\nIvo opens\n"
LOANS = "Who,State,Fee\nAda,back,10\nBo,back,20\nCy,out,30\nDi back soon,out,40\n"


@pytest.mark.parametrize(
    ("name", "before", "call", "after"),
    [
        ("a.ini", INI, {"verb": "set_value", "key": "copies", "value": "2", "near": "kitchen"}, INI[:-2] + "2\n"),
        ("a.yml", YAML, {"verb": "set_value", "key": "wait", "value": "90", "near": "test"}, YAML[:-3] + "90\n"),
        (
            "a.txt",
            ROTA,
            {"verb": "replace_text", "old": "Ivo", "new": "Una", "unless": "Saturdays"},
            ROTA.replace("Ivo", "Una", 1),
        ),
        (
            "a.md",
            "# May\n- oats\n# June\n- oats\n",
            {"verb": "remove_lines", "text": "oats", "near": "May"},
            "# May\n# June\n- oats\n",
        ),
        (
            "a.csv",
            LOANS,
            {"verb": "remove_lines", "text": "back", "column": "state", "unless": "Bo"},
            LOANS.replace("Ada,back,10\n", ""),
        ),
        (
            "a.csv",
            "Item,Fee,Paid\nA,10,yes\nB,20,no\n",
            {"verb": "adjust", "amount": "10%", "how": "up", "unless": "paid"},
            "Item,Fee,Paid\nA,10,yes\nB,22,no\n",
        ),
        (
            "a.txt",
            "Ada 10\nBo 10\n\nBye\n",
            {"verb": "replace_text", "old": "10", "new": "9", "unless": "Ada"},
            "Ada 10\nBo 9\n\nBye\n",
        ),
        (
            "a.py",
            "# db\ndb = 3\nweb = 3\n",
            {"verb": "replace_text", "old": "3", "new": "4", "near": "db"},
            "# db\ndb = 4\nweb = 3\n",
        ),
        (
            "a.ini",
            "[live] ; x\nn = 1\n[test]\nn = 1\n",
            {"verb": "remove_lines", "text": "n =", "unless": "live"},
            "[live] ; x\nn = 1\n[test]\n",
        ),
        (
            "a.csv",
            "Who,Grade\nA,A+\nB,A-\nC,A\n",
            {"verb": "remove_lines", "text": "A-", "column": "Grade"},
            "Who,Grade\nA,A+\nC,A\n",
        ),
        ("a.csv", "A,B\n1,=A1\n2,x  y\n", {"verb": "tidy_column", "column": "B", "how": "trim"}, "A,B\n1,=A1\n2,x y\n"),
        ("a.md", "- [X] tent\n- [ ] map\n", {"verb": "tick_off", "text": "map"}, "- [X] tent\n- [X] map\n"),
        ("a.log", "WARN a\r\nok\r\nWARN b\r\n", {"verb": "keep_lines", "text": "WARN"}, "WARN a\r\nWARN b\r\n"),
        ("a.csv", LOANS, {"verb": "keep_lines", "text": "Cy"}, "Who,State,Fee\nCy,out,30\n"),
        (
            "a.csv",
            "Item;Fee\nA;1,50\nB;2,00\nC;\n",
            {"verb": "remove_rows", "how": "below", "value": "2"},
            "Item;Fee\nB;2,00\nC;\n",
        ),
        (
            "a.csv",
            "Log\n\nDay,Km\n31/12/2021,5\n02/01/2022,6\n",
            {"verb": "remove_rows", "how": "below", "value": "2022"},
            "Log\n\nDay,Km\n02/01/2022,6\n",
        ),
        ("a.csv", "A,B\n1,\n2,x\n", {"verb": "remove_rows", "how": "empty", "column": "B"}, "A,B\n2,x\n"),
        (
            "a.csv",
            "Day,Km\n31/12/2021,5\n2/1/2022,6\n",
            {"verb": "tidy_column", "how": "YYYY-MM-DD"},
            "Day,Km\n2021-12-31,5\n2022-01-02,6\n",
        ),
        (
            "a.csv",
            "Who,N\nada o'lind,1\n",
            {"verb": "tidy_column", "column": "who", "how": "upper"},
            "Who,N\nADA O'LIND,1\n",
        ),
        (
            "a.csv",
            "Who;Mail\nA;a@x\nB;\nC;A@x\nD;\n",
            {"verb": "arrange_lines", "how": "unique", "column": "mail"},
            "Who;Mail\nA;a@x\nB;\nD;\n",
        ),
        ("a.csv", "A,B\n1,\n2,x\n", {"verb": "fill_blanks", "column": "B", "value": "=y"}, "A,B\n1,'=y\n2,x\n"),
    ],
)
def test_only_what_was_meant_changes(sayso, name, before, call, after):
    sayso.write({name: before})
    sayso.done({"files": [name], **call})
    assert (sayso.folder / name).read_bytes() == after.encode()


@pytest.mark.parametrize(
    ("name", "text", "call", "cause"),
    [
        ("a.ini", INI, {"verb": "set_value", "key": "copies", "value": "2", "near": "bar"}, 'none has "bar"'),
        ("a.txt", "Ivo on Sat\n", {"verb": "remove_lines", "text": "Ivo", "unless": "Saturday"}, "nothing to change"),
        (
            "a.ini",
            "[a]\nn = 1\n[bar]\nm = 1\n",
            {"verb": "set_value", "key": "n", "value": "2", "near": "bar"},
            "none has",
        ),
        (
            "a.txt",
            "Fri\n\nIvo\n\nSat\n\nIvo\n",
            {"verb": "remove_lines", "text": "Ivo", "unless": "Sat"},
            "cannot tell",
        ),
        ("a.md", "- [x] map\n- [ ] map case\n", {"verb": "tick_off", "text": "map"}, "no empty box"),
        ("a.csv", "Day,Fee\n2021-01-02,1500\n", {"verb": "remove_rows", "how": "above", "value": "2000"}, "Day or Fee"),
        (
            "a.csv",
            "Day,Fee\n2021-01-02,5\nsoon,6\n2023-01-03,7\n",
            {"verb": "remove_rows", "how": "below", "value": "2022"},
            "soon",
        ),
        ("a.txt", "tent\nmap\n", {"verb": "tick_off", "text": "map"}, "no empty box"),
        ("a.txt", "[ ] red map\n[ ] old map\n", {"verb": "tick_off", "text": "map"}, "Which do you mean"),
        ("a.csv", "Day,Km\n1/2/2022,6\n", {"verb": "tidy_column", "how": "YYYY-MM-DD"}, "day or the month"),
        ("a.csv", "Day,Km\n2022-02-01 09:30,6\n", {"verb": "tidy_column", "how": "DD/MM/YYYY"}, "time of day"),
        ("a.csv", "Who,A,B\nx,1,2\n", {"verb": "remove_rows", "how": "above", "value": "1"}, "A or B"),
    ],
)
def test_what_is_unclear_changes_nothing(sayso, name, text, call, cause):
    sayso.write({name: text})
    with sayso.unchanged():
        assert cause in sayso.run({"files": [name], **call}).message


def test_rows_move_to_a_new_table_with_their_header_and_to_an_old_one_without(sayso):
    sayso.write({"a.csv": LOANS})
    sayso.done({"verb": "move_lines", "files": ["a.csv"], "text": "Ada", "to": "b.csv"})
    sayso.done({"verb": "move_lines", "files": ["a.csv"], "text": "Bo", "to": "b.csv"})
    sayso.done({"verb": "copy_lines", "files": ["a.csv"], "text": "Cy", "to": "b.csv"})
    assert sayso.files() == {
        "a.csv": "Who,State,Fee\nCy,out,30\nDi back soon,out,40\n",
        "b.csv": "Who,State,Fee\nAda,back,10\nBo,back,20\nCy,out,30\n",
    }


def test_rows_do_not_move_into_a_table_with_other_columns(sayso):
    sayso.write({"a.csv": LOANS, "b.csv": "Fee,Who\n5,Eli\n"})
    with sayso.unchanged():
        ended = sayso.run({"verb": "move_lines", "files": ["a.csv"], "text": "Ada", "to": "b.csv"})
    assert "different columns" in ended.message


def test_a_word_file_keeps_its_formatting_through_edits_of_lines(sayso):
    document = docx.Document()
    for heading in ("Adults", "Children"):
        document.add_heading(heading)
        paragraph = document.add_paragraph("Haircut ")
        paragraph.add_run("12").bold = True
    document.add_paragraph("Closed on Mondays")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("Shave", "8"), strict=True):
        cell.text = text
    document.save(sayso.folder / "prices.docx")
    files = {"files": ["prices.docx"]}
    sayso.done(
        {"verb": "set_value", "key": "Haircut", "value": "15", "near": "Adults", **files},
        {"verb": "replace_text", "old": "12", "new": "9", "unless": "Adults", **files},
        {"verb": "set_value", "key": "Shave", "value": "18", **files},
        {"verb": "append", "text": "Wash 4", "above": "Children", **files},
        {"verb": "remove_lines", "text": "Mondays", **files},
    )
    after = docx.Document(sayso.folder / "prices.docx")
    assert [each.text for each in after.paragraphs] == ["Adults", "Haircut 15", "Wash 4", "Children", "Haircut 9"]
    assert [run.text for each in after.paragraphs for run in each.runs if run.bold] == ["15", "9"]
    assert [cell.text for cell in after.tables[0].rows[0].cells] == ["Shave", "18"]


def test_a_row_of_a_workbook_can_be_spared(sayso):
    book = openpyxl.Workbook()
    for row in (("Day", "Who"), ("Fri", "Ivo"), ("Sat", "Ivo")):
        book.active.append(row)
    book.save(sayso.folder / "rota.xlsx")
    sayso.done({"verb": "replace_text", "files": ["rota.xlsx"], "old": "Ivo", "new": "Una", "unless": "Sat"})
    assert [cell.value for cell in openpyxl.load_workbook(sayso.folder / "rota.xlsx").active["B"]] == [
        "Who",
        "Una",
        "Ivo",
    ]


def test_a_line_has_to_start_with_the_text(sayso):
    sayso.write({"a.md": "TODO cite\nSee the TODO above\n- TODO trim\nTODOS are dull\n"})
    sayso.done({"verb": "remove_lines", "files": ["a.md"], "text": "TODO", "at": "start"})
    assert sayso.files() == {"a.md": "See the TODO above\nTODOS are dull\n"}
