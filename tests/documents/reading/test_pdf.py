import pytest
from PIL import Image, ImageDraw, ImageFont
from pypdf import PdfWriter
from pypdf.annotations import FreeText, Text
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from saysod.documents.model import Heading, Paragraph, Place, UnreadableDocument

LEFT = [
    "The river rose through the night and",
    "by morning the lower fields were under",
    "water as far as the old stone mill.",
]
RIGHT = [
    "Engineers who came from the city said",
    "that the bridge would hold for another",
    "week unless the rain began again.",
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file.pdf"


@pytest.fixture
def canvas(path):
    return Canvas(str(path))


def scan():
    picture = Image.new("L", (1240, 1754), "white")
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(36)
    for index, line in enumerate((LEFT + RIGHT) * 2):
        draw.text((100, 200 + 50 * index), line, font=font)
    draw.text((100, 1000), "Total due", font=font)
    draw.text((950, 1000), "418.20", font=font)
    return picture


def add_scanned_page(canvas):
    canvas.drawImage(ImageReader(scan()), 0, 0, 595, 842)
    canvas.showPage()


def test_amounts_join_their_labels_whatever_the_drawing_order(read, canvas, path):
    canvas.drawRightString(550, 700, "100.00")
    canvas.drawRightString(550, 686, "121.00")
    canvas.drawString(50, 686, "Total")
    canvas.drawString(50, 700, "Net")
    canvas.setFontSize(24)
    canvas.drawString(50, 760, "Invoice")
    canvas.save()
    assert read(path).blocks == (
        Heading("Invoice", 2, Place(page=1)),
        Paragraph("Net  100.00\nTotal  121.00", Place(page=1)),
    )


def test_columns_are_read_in_turn_and_a_total_below_them_keeps_its_label(read, canvas, path):
    for index, (left, right) in enumerate(zip(LEFT, RIGHT, strict=True)):
        canvas.drawString(50, 700 - 14 * index, left)
        canvas.drawString(310, 700 - 14 * index, right)
    canvas.drawString(50, 600, "Total")
    canvas.drawString(500, 600, "9.50")
    canvas.save()
    assert read(path).plain_text().splitlines() == [*LEFT, *RIGHT, "Total  9.50"]


def test_a_footnote_mark_does_not_become_a_digit_of_the_figure(read, canvas, path):
    canvas.drawString(50, 700, "Staff 450")
    canvas.setFontSize(7)
    canvas.drawString(50 + canvas.stringWidth("Staff 450", "Helvetica", 12), 704, "2")
    canvas.save()
    assert read(path).plain_text().split() == ["Staff", "450", "2"]


def test_turned_text_and_text_in_a_reused_drawing_are_read(read, canvas, path):
    canvas.beginForm("letterhead")
    canvas.drawString(50, 800, "Harbour Supplies Limited")
    canvas.endForm()
    canvas.doForm("letterhead")
    canvas.rotate(90)
    canvas.drawString(100, -30, "Copy")
    canvas.drawString(300, -30, "No. 7")
    canvas.save()
    assert read(path).plain_text() == "Harbour Supplies Limited\nCopy  No. 7"


def test_form_fields_and_annotations_are_labelled(read, canvas, path):
    canvas.drawString(50, 705, "Tenant:")
    canvas.acroForm.textfield(name="f1_01", value="Ada Obi", x=120, y=700, height=20)
    canvas.acroForm.checkbox(name="pets", checked=True, x=120, y=600)
    canvas.showPage()
    canvas.save()
    writer = PdfWriter(clone_from=path)
    writer.add_annotation(0, Text(rect=(0, 0, 9, 9), text="Check the date"))
    writer.add_annotation(0, FreeText(rect=(0, 20, 90, 40), text="Paid"))
    writer.write(path)
    assert [(place.citation, text) for place, text in read(path).passages()] == [
        ("page 1", "Tenant:"),
        ("page 1, form field", "Tenant: Ada Obi"),
        ("page 1, form field", "pets: ticked (Yes)"),
        ("page 1, comment", "Check the date"),
        ("page 1, text box", "Paid"),
    ]


def test_a_scan_is_refused_without_tesseract(read_without_tesseract, canvas, path):
    add_scanned_page(canvas)
    canvas.save()
    with pytest.raises(UnreadableDocument, match=r"file\.pdf .*scanned.*page 1.*Install Tesseract"):
        read_without_tesseract(path)


@pytest.mark.parametrize("stamp", ["", "Scanned with PocketScan"])
def test_a_scanned_second_page_is_named_without_tesseract(read_without_tesseract, canvas, path, stamp):
    canvas.drawString(50, 700, "Covering letter")
    canvas.showPage()
    canvas.drawString(50, 20, stamp)
    add_scanned_page(canvas)
    canvas.save()
    text = read_without_tesseract(path).text()
    assert "[page 1]\nCovering letter" in text
    assert "[warning] No text could be read from page 2, which may be scanned." in text


def test_a_scanned_second_page_is_recognised(read, tesseract, canvas, path):
    canvas.drawString(50, 700, "Covering letter")
    canvas.showPage()
    add_scanned_page(canvas)
    canvas.save()
    document = read(path)
    assert document.blocks[-1] == Paragraph("Total due  418.20", Place(page=2))
    assert document.warnings == ("Text on page 2 was recognised from a scanned picture and may hold mistakes.",)


@pytest.mark.parametrize("degrees", [0, 90])
def test_a_picture_of_a_page_is_recognised_whichever_way_up(read, tesseract, tmp_path, degrees):
    scan().rotate(degrees, expand=True).save(tmp_path / "page.png")
    assert "Total due  418.20" in read(tmp_path / "page.png").text()


def test_only_a_password_for_opening_stops_the_reading(read, canvas, path, tmp_path):
    canvas.drawString(50, 700, "Statement")
    canvas.save()
    for name, password in (("restricted.pdf", ""), ("locked.pdf", "secret")):
        writer = PdfWriter(clone_from=path)
        writer.encrypt(password, "owner", algorithm="AES-256")
        writer.write(tmp_path / name)
    assert read(tmp_path / "restricted.pdf").plain_text() == "Statement"
    with pytest.raises(UnreadableDocument, match=r"locked\.pdf is protected by a password"):
        read(tmp_path / "locked.pdf")


def test_a_truncated_file_is_refused(read, canvas, path):
    canvas.drawString(50, 700, "Statement")
    canvas.save()
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(UnreadableDocument, match=r"file\.pdf is truncated"):
        read(path)
