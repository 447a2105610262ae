import pytest

from saysod.documents.model import Code, Heading, ListItem, Merge, Paragraph, Place, Role, Table
from saysod.documents.parsers.markdown import parse_markdown


@pytest.fixture
def read_text(read, tmp_path):
    def read_text(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read(tmp_path / name)

    return read_text


@pytest.mark.parametrize("separator", [";", "\t", "|"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_exported_table_keeps_its_cells_and_row_numbers(read_text, separator, encoding):
    text = "Costs, 2024\r\n\r\nItem;Price\r\nCafé;4,50 €\r\nTea;£3,20\r\n".replace(";", separator)
    document = read_text("costs.csv", text, encoding)
    assert document.blocks[0].rows[2:] == (("Item", "Price"), ("Café", "4,50 €"), ("Tea", "£3,20"))
    assert [place.citation for place, _ in document.passages()] == ["row 1", "row 3", "row 4", "row 5"]


def test_quoted_cells_and_excels_separator_line_are_understood(read_text):
    assert read_text("a.csv", 'sep=,\nx;y,"1,200\nnet"\n').blocks[0].rows == (("x;y", "1,200\nnet"),)


def test_plain_text_and_code_are_cited_by_line(read_text):
    assert read_text("tool.py", "import os\n\n\ndef run():\n    pass\n").blocks == (
        Paragraph("import os", Place(line=1)),
        Paragraph("def run():\n    pass", Place(line=4)),
    )


@pytest.mark.parametrize("text", ["Отчёт 東京", "$$ ## @@ !! ^^ {{}} ~~ é", "\x1b[31mred\x1b[0m é"])
def test_utf8_is_kept_however_odd_it_looks(read_text, text):
    assert read_text("note.txt", text).plain_text() == text


def test_markdown_keeps_its_structure():
    text = "# Plan\n\nAsk **Bo** <soon>\nat [home](https://example.org)\n\n"
    text += "3. Go\n   - now\n\n```sh\nls\n```\n\n|a|b|\n|-|-|\n|1||"
    assert parse_markdown(text).blocks == (
        Heading("Plan", 1, Place(line=1)),
        Paragraph("Ask Bo <soon>\nat home (https://example.org)", Place(line=3)),
        ListItem("Go", 0, True, Place(line=6), "3."),
        ListItem("now", 1, False, Place(line=7)),
        Code("ls", "sh", Place(line=9)),
        Table((("a", "b"), ("1", None)), Place(line=13)),
    )


def test_a_web_page_gives_what_a_browser_shows(read_text):
    page = """<meta charset="shift_jis"><style>p {}</style><h2>東京 &amp; more</h2><script>alert(1)</script>
        <div>One <b>line</b><br>two<p hidden>unseen</p> <input value="Ada"></div>
        <ol start="2"><li><p>First</p><ul><li>inner</ul></ol>
        <table><tr><td rowspan="2">North<td>1<tr><td>2</table><footer>Net 30</footer>"""
    assert read_text("page.html", page, "shift_jis").blocks == (
        Heading("東京 & more", 2),
        Paragraph("One line\ntwo Ada"),
        ListItem("First", 0, True, marker="2."),
        ListItem("inner", 1),
        Table((("North", "1"), (None, "2")), merges=(Merge(0, 0, 1, 0),)),
        Paragraph("Net 30", Place(role=Role.FOOTER)),
    )


def test_a_long_run_of_lines_is_printed_as_it_stands(read_text):
    log = "\n".join(f"event {number}" for number in range(100)) + "\n\nend"
    assert read_text("sync.log", log).text() == log
