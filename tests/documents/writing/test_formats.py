"""Each written file is opened with the library of its format, not with Sayso's own reader."""

import csv
import re
import socket
import zipfile
from datetime import datetime

import docx
import lxml.html
import openpyxl
import pptx
import pypdf
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from driver import write
from harness import require_program

REPORT = """# Harbour report
For the spring meeting

## Works
The pier is **closed** until *May*.
Keep off the sand.

- Dredging
  - North basin
- Lights

3. Survey
4. Tender

## Costs
| Item | Cost | Share | Due | Code |
|---|---|---|---|---|
| Pier | $1,200.50 | 12.5% | 2025-03-01 | 007 |
| Buoys | $85.00 | 3% | 2025-04-11 | 12 |

```
if tide < 2:
    wait()
```
"""


def pdf_text(path):
    return "\n".join(page.extract_text() for page in pypdf.PdfReader(path).pages).replace("\u00a0", " ")


def text_of(path):
    if path.suffix == ".pdf":
        return pdf_text(path)
    if path.suffix == ".html":
        return lxml.html.parse(path).find("body").text_content()
    if path.suffix == ".xlsx":
        return "\n".join(str(value) for sheet in openpyxl.load_workbook(path) for row in sheet.values for value in row)
    with zipfile.ZipFile(path) as archive:
        parts = [name for name in archive.namelist() if re.fullmatch(r"word/document.xml|ppt/slides/\w+.xml", name)]
        return "".join(text for name in parts for text in lxml.etree.fromstring(archive.read(name)).itertext())


def test_a_word_document_has_real_headings_lists_emphasis_and_tables(sayso):
    sayso.done(write("a.docx", REPORT))
    document = docx.Document(sayso.folder / "a.docx")
    styles = {paragraph.text: paragraph.style.name for paragraph in document.paragraphs}
    assert (styles["Harbour report"], styles["Works"]) == ("Heading 1", "Heading 2")
    assert styles["if tide < 2:\n    wait()"] == "Code"
    runs = [run for paragraph in document.paragraphs for run in paragraph.runs]
    assert ([run.text for run in runs if run.bold], [run.text for run in runs if run.italic]) == (["closed"], ["May"])
    assert [cell.text for cell in document.tables[0].rows[1].cells] == [
        "Pier",
        "$1,200.50",
        "12.5%",
        "2025-03-01",
        "007",
    ]
    seen = sayso.done({"verb": "read", "files": ["a.docx"]}).message
    assert "until May.\nKeep off the sand.\n\n- Dredging\n  - North basin\n- Lights\n3. Survey\n4. Tender" in seen


def test_a_pdf_keeps_the_order_and_lines_and_embeds_every_font(sayso):
    sayso.done(write("a.pdf", REPORT))
    text = pdf_text(sayso.folder / "a.pdf")
    assert re.search(
        r"Harbour report.*until May\.\nKeep off.*North basin.*4\.\s+Tender.*1,200\.50.*\n    wait", text, re.S
    )
    fonts = pypdf.PdfReader(sayso.folder / "a.pdf").pages[0]["/Resources"]["/Font"].values()
    assert {
        "/FontFile2" in font.get("/FontDescriptor", {}) for font in map(pypdf.generic.IndirectObject.get_object, fonts)
    } == {True}


def test_a_pdf_shows_other_alphabets_or_names_what_it_cannot_show(sayso):
    require_program("fc-match")
    sayso.done(write("russian.pdf", "Отчёт Ελλάδα Łódź"))
    assert "Отчёт Ελλάδα Łódź" in pdf_text(sayso.folder / "russian.pdf")
    japanese = sayso.run(write("japanese.pdf", "Отчёт 東京"))
    if japanese.status == "done":
        assert "東京" in pdf_text(sayso.folder / "japanese.pdf")
    else:
        japanese.expect("failed", "東", "京", "install")
    with sayso.unchanged():
        sayso.run(write("arabic.pdf", "Hello سلام")).expect("failed", "arabic letter seen", ".docx")
        sayso.run(write("unassigned.pdf", "a \u2fe0")).expect("failed", "U+2FE0")
    sayso.done(write("arabic.docx", "Hello سلام 🎉"))
    assert "سلام 🎉" in text_of(sayso.folder / "arabic.docx")


def test_a_workbook_has_real_numbers_and_dates_and_keeps_the_other_text(sayso):
    sayso.done(write("a.xlsx", REPORT))
    book = openpyxl.load_workbook(sayso.folder / "a.xlsx")
    assert book.sheetnames == ["Costs", "Notes"]
    assert list(book["Costs"].values)[1:] == [
        ("Pier", 1200.5, 0.125, datetime(2025, 3, 1), "007"),
        ("Buoys", 85, 0.03, datetime(2025, 4, 11), "12"),
    ]
    assert [book["Costs"][name].number_format for name in ("B2", "C2")] == ['"$"#,##0.00', "0.0%"]
    assert ("North basin",) in book["Notes"].values


def test_a_deck_has_a_title_slide_and_a_slide_for_each_heading(sayso):
    sayso.done(write("a.pptx", REPORT))
    cover, works, costs, _ = pptx.Presentation(sayso.folder / "a.pptx").slides
    assert [shape.text for shape in cover.shapes] == ["Harbour report", "For the spring meeting"]
    points = [(paragraph.text, paragraph.level) for paragraph in works.placeholders[1].text_frame.paragraphs]
    assert points[1:3] == [("Dredging", 0), ("North basin", 1)]
    assert [shape.table.cell(2, 0).text for shape in costs.shapes if shape.has_table] == ["Buoys"]


def test_overfull_slides_go_on_and_nothing_leaves_the_slide(sayso):
    points = "\n".join(f"- Point {number}." for number in range(30))
    rows = "\n".join(f"| Row {number}. | {number} |" for number in range(40))
    sayso.done(write("a.pptx", f"## Points\n{points}\n## Rows\n|a|b|\n|-|-|\n{rows}\n## Prose\n{'Some words. ' * 300}"))
    deck = pptx.Presentation(sayso.folder / "a.pptx")
    assert [slide.shapes.title.text for slide in deck.slides][:2] == ["Points", "Points (continued)"]
    shapes = [shape for slide in deck.slides for shape in slide.shapes]
    assert all(shape.top + shape.height <= deck.slide_height for shape in shapes)
    assert all(len(shape.text) < 900 and shape.text.count("\n") < 10 for shape in shapes if shape.has_text_frame)
    assert {shape.table.cell(0, 0).text for shape in shapes if shape.has_table} == {"a"}
    text = text_of(sayso.folder / "a.pptx")
    assert [text.count(word) for word in ("Point ", "Row ", "Some words.")] == [30, 40, 300]


@pytest.mark.parametrize("extension", ["pdf", "docx", "pptx", "xlsx", "html"])
def test_markup_stays_text_and_nothing_is_loaded(sayso, extension):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a.png"
        literal = ["<b>&amp;lt;", "</w:t><script>x()</script>", "2*3*4", "__init__.py", "[1]: Smith"]
        text = "\n\n".join(
            [*literal, f'<img src="{address}"/>', f"![chart]({address}) [site]({address})", "a\x00\x1bb"]
        )
        sayso.done(write(f"a.{extension}", text))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    path = sayso.folder / f"a.{extension}"
    found = text_of(path)
    assert [words for words in ("<b>&lt;", *literal[1:], "<img src=", f"site ({address})") if words not in found] == []
    if extension == "html":
        assert not lxml.html.parse(path).xpath("//img | //a | //script | //b")


def test_no_cell_becomes_a_formula(sayso):
    cells = ["=1+1", "+SUM(A1)", "-2+3", "@A1", "#N/A", "-5"]
    table = "| a | b |\n|-|-|\n" + "".join(f"| x | {cell} |\n" for cell in cells)
    sayso.done(write("a.xlsx", table), write("a.csv", table), write("b.csv", "a,b\nx,=1+1")).expect(
        "done", "apostrophe"
    )
    column = openpyxl.load_workbook(sayso.folder / "a.xlsx").active["B"][1:]
    assert [(cell.value, cell.data_type) for cell in column] == [(cell, "s") for cell in cells]
    rows = list(csv.reader(sayso.files()["a.csv"].splitlines()))
    assert [row[1] for row in rows[1:]] == ["'=1+1", "'+SUM(A1)", "'-2+3", "'@A1", "#N/A", "-5"]
    assert sayso.files()["b.csv"] == "a,b\r\nx,'=1+1\r\n"


def test_text_that_is_already_in_its_format_is_saved_as_it_is(sayso):
    files = {"a.csv": "x;y\n1,5;-2\n", "a.html": "<!DOCTYPE html><p>Hi", "a.md": "# *a*\r\n", "a.py": "x = 2 ** 3"}
    sayso.done(*(write(path, text) for path, text in files.items()))
    assert sayso.files() == files


def test_an_empty_document_opens(sayso):
    sayso.done(*(write(f"a.{extension}", "") for extension in ("pdf", "docx", "xlsx", "pptx")))
    assert (
        len(pypdf.PdfReader(sayso.folder / "a.pdf").pages)
        == len(pptx.Presentation(sayso.folder / "a.pptx").slides)
        == 1
    )
    assert text_of(sayso.folder / "a.docx").strip() == text_of(sayso.folder / "a.xlsx") == ""


def test_a_saved_result_keeps_its_signs_and_lines(sayso):
    text = "Use *.log and **/*.tmp\n    > 5 of `them`\n---\nC:\\_old &amp; <new>"
    sayso.write({"notes.txt": text, "=1+1.txt": "x"})
    sayso.done({"verb": "read", "files": ["notes.txt"]}, {"verb": "save", "to": "a.docx"})
    assert [paragraph.text for paragraph in docx.Document(sayso.folder / "a.docx").paragraphs] == [text]
    sayso.done({"verb": "find", "files": ["*.txt"]}, {"verb": "save", "to": "list.xlsx"})
    column = openpyxl.load_workbook(sayso.folder / "list.xlsx").active["A"]
    assert [(cell.value, cell.data_type) for cell in column] == [("File", "s"), ("=1+1.txt", "s"), ("notes.txt", "s")]


def test_wide_tables_and_tall_cells_fit_on_pages(sayso):
    names = [f"heading{number}x" for number in range(40)]
    wide = f"|{'|'.join(names)}|\n|{'-|' * 40}\n|{'1|' * 40}"
    sayso.done(write("a.pdf", f"{wide}\n\n|a|b|\n|-|-|\n|c|{'tall ' * 3000}|"))
    text = pdf_text(sayso.folder / "a.pdf")
    assert ([name for name in names if name not in text], text.count("tall")) == ([], 3000)


def test_what_a_format_cannot_hold_is_refused(sayso):
    with sayso.unchanged():
        sayso.run(write("a.xlsx", "x" * 40_000)).expect("failed", "a.xlsx was not saved", "32,767")
        sayso.run(write("a.pptx", "## Topic\ntext\n" * 301)).expect("failed", "301 slides")


_PIECES = ["word", "Ünï", "12", "\n", "\n\n", " ", "\t", "# ", "- ", "  - ", "1. ", "0. ", "**", "*", "`", "```", "~~"]
_PIECES += ["|a|b|\n|-|-|\n", "|", "<", "&", "> ", "\\", "[x](y)", "=", ",", ";", '"', "_x0041_", "\r", "\x0c", "’"]


@pytest.mark.parametrize("extension", ["pdf", "docx", "pptx", "xlsx", "html", "csv"])
@settings(max_examples=25, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(pieces=st.lists(st.sampled_from(_PIECES), min_size=8, max_size=40))
def test_any_markdown_is_written_and_passes_the_read_back(sayso, extension, pieces):
    sayso.done(write(f"a.{extension}", "".join(pieces)))
