from datetime import date, datetime

import docx
import openpyxl
import pptx
import pytest
import xlsxwriter
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl.comments import Comment
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from saysod.documents.model import Heading, ListItem, Merge, Paragraph, Place, Role, Table


@pytest.fixture
def read_saved(read, tmp_path):
    def read_saved(made, name):
        made.save(tmp_path / name)
        return read(tmp_path / name)

    return read_saved


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_a_formula_with_no_stored_value_is_shown_as_not_calculated(read_saved):
    book = workbook(["Item", "Cost"], ["Tea", 2], ["Cake", 3], ["Total", "=SUM(B2:B3)"])
    assert read_saved(book, "costs.xlsx").blocks[0].rows[3] == ("Total", "=SUM(B2:B3) (not calculated)")


@pytest.mark.parametrize(
    ("stored", "expected"),
    [((5, 0), (5, 0)), ((0, 0), ("=2+3 (not calculated)", "=A1-5 (not calculated)"))],
    ids=["real results", "stand-in zeros"],
)
def test_stored_results_are_used_unless_they_are_a_scripts_zeros(read, tmp_path, stored, expected):
    with xlsxwriter.Workbook(tmp_path / "sums.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_formula("A1", "=2+3", None, stored[0])
        sheet.write_formula("B1", "=A1-5", None, stored[1])
    assert read(tmp_path / "sums.xlsx").blocks[0].rows == (expected,)


def test_merged_cells_keep_columns_aligned_and_say_what_they_cover(read_saved):
    book = workbook(["Sales"], ["North", "Jan", 1], [None, "Feb", 2], [None, "Mar", 3])
    book.active.merge_cells("A1:C1")
    book.active.merge_cells("A2:A4")
    assert read_saved(book, "sales.xlsx").text().splitlines() == [
        "[sheet Sheet]",
        "| Sales (merged A1:C1) |  |  |",
        "| North (merged A2:A4) | Jan | 1 |",
        "|  | Feb | 2 |",
        "|  | Mar | 3 |",
    ]


def test_a_merged_amount_counts_once_though_each_cell_stores_it(read, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "fees.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.merge_range("A1:A2", 40)
        sheet.write("A2", 40)
    assert read(tmp_path / "fees.xlsx").blocks[0].rows == ((40,), (None,))


def test_cells_keep_their_types_and_addresses_and_a_far_one_stands_alone(read_saved):
    values = ("007", 7, 0.5, True, date(2024, 2, 29), datetime(2024, 2, 29, 9, 30))
    book = workbook([], [], [None, *values])
    book.active["XFD1048576"] = "stray"
    document = read_saved(book, "types.xlsx")
    near, far = document.blocks
    assert (near.rows, near.cell_name(0, 1), far.cell_name(0, 0)) == ((values,), "C3", "XFD1048576")
    assert next(document.passages())[0].citation == "sheet Sheet, row 3"


def test_a_workbooks_comments_footers_and_hidden_sheets_are_labelled(read_saved):
    book = workbook(["Rent"])
    book.active["A1"].comment = Comment("Rises in May", "Ada")
    book.active.oddFooter.center.text = "&BR&&D only"
    book.create_sheet("Old").append(["Draft"])
    book["Old"].sheet_state = "hidden"
    assert [(place.citation, text) for place, text in read_saved(book, "rent.xlsx").passages()][1:] == [
        ("sheet Sheet, footer", "R&D only"),
        ("sheet Sheet, comment", "A1: Rises in May"),
        ("sheet Old, hidden", "| Draft |"),
    ]


def test_word_headers_and_footers_are_labelled_and_given_once(read_saved):
    made = docx.Document()
    made.add_paragraph("Consulting")
    made.add_section()
    for section in made.sections:
        section.header.is_linked_to_previous = section.footer.is_linked_to_previous = False
        section.header.paragraphs[0].text = "Invoice 2041"
        section.footer.paragraphs[0].text = "Net 30"
    assert read_saved(made, "bill.docx").text() == "[header]\nInvoice 2041\n\n[body]\nConsulting\n\n[footer]\nNet 30"


def test_word_keeps_headings_lists_and_merged_cells(read_saved):
    made = docx.Document()
    made.add_heading("Terms", 2)
    for text, style in (("Pay", "List Number"), ("by card", "List Bullet 2"), ("Collect", "List Number")):
        made.add_paragraph(text, style)
    table = made.add_table(3, 3)
    table.cell(0, 0).merge(table.cell(0, 2)).text = "Sales"
    table.cell(1, 0).merge(table.cell(2, 0)).text = "North"
    table.cell(2, 2).text = "9"
    assert read_saved(made, "terms.docx").blocks == (
        Heading("Terms", 2),
        ListItem("Pay", 0, True, marker="1."),
        ListItem("by card", 1),
        ListItem("Collect", 0, True, marker="2."),
        Table(
            (("Sales", None, None), ("North", None, None), (None, None, "9")),
            merges=(Merge(0, 0, 0, 2), Merge(1, 0, 2, 0)),
        ),
    )


def test_word_reads_as_if_changes_were_accepted_with_controls_and_text_boxes(read_saved):
    made = docx.Document()
    paragraph = f"""<w:p {nsdecls("w")}>
        <w:sdt><w:sdtContent><w:r><w:t>Fee:</w:t><w:tab/></w:r></w:sdtContent></w:sdt>
        <w:del><w:r><w:delText>90</w:delText></w:r></w:del><w:ins><w:r><w:t>120</w:t></w:r></w:ins>
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>unseen</w:t></w:r>
        <w:r><w:pict><w:txbxContent><w:p><w:r><w:t>Urgent</w:t></w:r></w:p></w:txbxContent></w:pict></w:r></w:p>"""
    made.element.body.insert(0, parse_xml(paragraph))
    assert read_saved(made, "fee.docx").blocks == (
        Paragraph("Fee:\t120"),
        Paragraph("Urgent", Place(role=Role.TEXT_BOX)),
    )


def test_a_slide_gives_its_title_bullets_groups_chart_and_notes(read_saved):
    made = pptx.Presentation()
    slide = made.slides.add_slide(made.slide_layouts[1])
    slide.shapes.title.text = "Results"
    slide.placeholders[1].text = "Sales rose"
    slide.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text = "Unaudited"
    figures = CategoryChartData()
    figures.categories = ["Q1", "Q2"]
    figures.add_series("Sales", [10, 12.5])
    slide.shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, 0, 0, 99, 99, figures)
    slide.notes_slide.notes_text_frame.text = "Thank the team"
    assert read_saved(made, "results.pptx").blocks == (
        Heading("Results", 1, Place(slide=1)),
        ListItem("Sales rose", place=Place(slide=1)),
        Paragraph("Unaudited", Place(slide=1)),
        Table(((None, "Sales"), ("Q1", 10), ("Q2", 12.5)), Place(slide=1, role=Role.CHART)),
        Paragraph("Thank the team", Place(slide=1, role=Role.NOTES)),
    )
