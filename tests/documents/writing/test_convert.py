import io
from datetime import date, datetime

import docx
import openpyxl
import pptx
import pypdf
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from driver import write
from harness import SAMPLES


def convert(*files, **arguments):
    return {"verb": "convert", "files": files, **arguments}


def cells(path):
    return list(openpyxl.load_workbook(path).active.values)


def pages(path):
    return [page.extract_text().strip() for page in pypdf.PdfReader(path).pages]


def pdf(*texts, **options):
    target = io.BytesIO()
    canvas = Canvas(target, **options)
    for text in texts:
        for number, line in enumerate(text.split("\n")):
            for column, cell in enumerate(line.split("\t")):
                canvas.drawString(50 + 150 * column, 780 - 15 * number, cell)
        canvas.showPage()
    canvas.save()
    return target.getvalue()


def picture(size, kind="PNG", **options):
    target = io.BytesIO()
    Image.new("RGB", size, "teal").save(target, kind, **options)
    return target.getvalue()


def test_every_format_converts_to_every_other(sayso):
    formats = ["pdf", "docx", "xlsx", "csv", "pptx", "md", "txt", "html"]
    text = "| Fruit | Count |\n|---|---|\n| Quince | 41 |\n| Médlar | 7 |\n"
    sayso.done(*(write(f"from {extension}.{extension}", text) for extension in formats))
    for extension in formats:
        made = sayso.done(convert("from*", format=extension, to=f"{extension}/"))
        assert len(list((sayso.folder / extension).iterdir())) == 7, made.message
        seen = sayso.done({"verb": "read", "files": [f"{extension}/*"]}).message
        assert [seen.count(word) for word in ("Quince", "41", "Médlar")] == [7, 7, 7]


@pytest.mark.parametrize(
    "content",
    [
        b'Item,Code,Price,Sold\nCaf\xc3\xa9,007,"1,234.50",2024-03-25\nTea,120,-3.00,2024-04-01\n',
        b"Item;Code;Price;Sold\r\nCaf\xe9;007;1.234,50;25.03.2024\r\nTea;120;-3,00;01.04.2024\r\n",
        "Shop\n\nItem\tCode\tPrice\tSold\nCafé\t007\t$1,234.50\t3/25/2024\nTea\t120\t($3)\t4/1/2024".encode("utf-16"),
    ],
)
def test_a_csv_file_becomes_numbers_and_dates_however_it_was_saved(sayso, content):
    sayso.write({"shop/stock.csv": content})
    sayso.done(convert("shop/stock.csv", format="xlsx"))
    assert cells(sayso.folder / "shop/stock.xlsx")[-3:] == [
        ("Item", "Code", "Price", "Sold"),
        ("Café", "007", 1234.5, datetime(2024, 3, 25)),
        ("Tea", "120", -3, datetime(2024, 4, 1)),
    ]


def test_what_can_be_read_in_two_ways_stays_text_and_the_card_says_so(sayso):
    sayso.write({"a.csv": "Day;Weight;Card\n01/02/2024;1.234;4000123412341234\n"})
    sayso.done(convert("a.csv", to="b.xlsx")).expect("done", '"Day" stays text', '"Weight" stays text')
    assert cells(sayso.folder / "b.xlsx")[1] == ("01/02/2024", "1.234", "4000123412341234")


def test_each_visible_sheet_becomes_a_csv_file(sayso):
    book = openpyxl.Workbook()
    book.active.title = "East"
    book.active.append(["Lee, Min", 0.1 + 0.2, date(2024, 1, 31), "007"])
    book.create_sheet("West").append(["Søren", -4])
    book.create_sheet("Wages").append(["secret"])
    book["Wages"].sheet_state = "hidden"
    book.save(sayso.folder / "a.xlsx")
    sayso.done(convert("a.xlsx", format="csv")).expect("done", "hidden slides or sheets")
    assert {name: text for name, text in sayso.files().items() if name.endswith(".csv")} == {
        "a - East.csv": '"Lee, Min",0.3,2024-01-31,007\r\n',
        "a - West.csv": "\ufeffSøren,-4\r\n",
    }


def test_speaker_notes_do_not_slip_into_the_copy(sayso):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, slide.notes_slide.notes_text_frame.text = "Offer", "We would accept half"
    deck.save(sayso.folder / "a.pptx")
    sayso.done(convert("a.pptx", format="pdf")).expect("done", "speaker notes", "not pictures")
    assert pages(sayso.folder / "a.pdf") == ["Offer"]


def test_plain_text_is_not_taken_for_markdown(sayso):
    text = "Monday *wet*\n- 5 degrees\n<b>_cold_</b>\n===\n1) [x](y)"
    sayso.write({"a.txt": text})
    sayso.done(convert("a.txt", format="docx"), convert("a.docx", format="md"), convert("a.md", to="b.txt"))
    assert [paragraph.text for paragraph in docx.Document(sayso.folder / "a.docx").paragraphs] == [text]
    assert sayso.files()["b.txt"] == f"{text}\n"


def test_a_pdf_gets_its_paragraphs_and_tables_back(sayso):
    prose = "The tenant shall keep the garden in good order and\nwater it in summer."
    sayso.write({"a.pdf": pdf(f"{prose}\n\n\nRoom\tRent\nAttic\t410.50\nCellar\t95.00")})
    sayso.done(convert("a.pdf", format="docx"), convert("a.pdf", format="xlsx"))
    document = docx.Document(sayso.folder / "a.docx")
    assert document.paragraphs[0].text == prose.replace("\n", " ")
    assert [cell.text for cell in document.tables[0].rows[1].cells] == ["Attic", "410.50"]
    assert cells(sayso.folder / "a.xlsx")[-2:] == [("Attic", 410.5), ("Cellar", 95)]


def test_pictures_become_upright_pages_without_their_metadata(sayso):
    tags = Image.Exif()
    tags.update({0x0112: 6, 0x010F: "Camera maker"})
    sayso.write({"a.jpg": picture((80, 40), "JPEG", exif=tags), "b.png": picture((80, 40))})
    sayso.done(convert("a.jpg", "b.png", to="album.pdf"))
    album = sayso.folder / "album.pdf"
    assert [page.images[0].image.size for page in pypdf.PdfReader(album).pages] == [(40, 80), (80, 40)]
    assert b"Camera maker" not in album.read_bytes()


def test_bad_files_are_named_and_the_rest_go_on_without_overwriting(sayso):
    sayso.write({"good.txt": "Fine", "good.pdf": "mine", "cut.docx": b"PK\x03\x04", "empty.md": "", "bad.png": "x"})
    sayso.done(convert("*", format="pdf")).expect(
        "done", "cut.docx is truncated", "empty.md is empty", "bad.png is dam"
    )
    assert (pages(sayso.folder / "good (2).pdf"), sayso.files()["good.pdf"]) == (["Fine"], "mine")


def test_unclear_conversions_change_nothing(sayso):
    sayso.write({"a.txt": "a", "b.txt": "b"})
    with sayso.unchanged():
        assert "needs a format" in sayso.run(convert("a.txt", to="a.odt")).message
        assert "cannot save pdf" in sayso.run(convert("a.txt", format="pdf", to="a.docx")).message
        sayso.run(convert("*.txt", to="both.docx")).expect("needs_information", "a.txt and b.txt")
        sayso.run(convert("a.txt", format="txt")).expect("failed", "already")
        sayso.run(convert("a.txt", to="../a.pdf")).expect("refused")


@pytest.mark.skipif(not SAMPLES.exists(), reason="needs the sample documents")
@pytest.mark.parametrize(("folder", "extension"), [("docx", "pptx"), ("pptx", "pdf"), ("invoices", "docx")])
def test_real_documents_pass_the_read_back(sayso, folder, extension):
    files = {path.name: path.read_bytes() for path in (SAMPLES / folder).iterdir()}
    sayso.write(files)
    sayso.done(convert("*", format=extension))
    assert len(list(sayso.folder.glob(f"*.{extension}"))) == len(files)


def test_pdfs_merge_in_the_order_named_or_else_in_natural_order(sayso):
    sayso.write({"in/part 10.pdf": pdf("C"), "in/part 2.pdf": pdf("B1", "B2"), "in/part 1.pdf": pdf("A"), "n.txt": "N"})
    sayso.done({"verb": "merge_pdfs", "files": {"inside": "in"}}).expect("done", "4 pages")
    assert pages(sayso.folder / "in/Merged.pdf") == ["A", "B1", "B2", "C"]
    sayso.done({"verb": "merge_pdfs", "files": ["in/part 10.pdf", "n.txt", "in/part 1.pdf"], "to": "Book"})
    assert pages(sayso.folder / "Book.pdf") == ["C", "N", "A"]
    assert [mark.title for mark in pypdf.PdfReader(sayso.folder / "Book.pdf").outline] == ["part 10", "n", "part 1"]


def test_one_bad_pdf_stops_a_merge(sayso):
    bad = {"locked.pdf": pdf("A", encrypt="key"), "cut.pdf": pdf("A")[:600], "page.pdf": "<html>", "empty.pdf": ""}
    sayso.write(bad | {"good.pdf": pdf("A")})
    with sayso.unchanged():
        for name, cause in zip(bad, ("password", "truncated", "not a PDF", "empty"), strict=True):
            sayso.run({"verb": "merge_pdfs", "files": ["good.pdf", name]}).expect("failed", name, cause)
        sayso.run({"verb": "merge_pdfs", "files": ["good.pdf"]}).expect("needs_information", "only good.pdf")


def test_splitting_takes_exactly_the_pages_named(sayso):
    sayso.write({"a.pdf": pdf(*(f"Leaf{number}" for number in range(1, 11)), pageCompression=0)})
    split = {"verb": "split_pdf", "files": ["a.pdf"]}
    sayso.done(split | {"pages": "9-, 2-3", "to": "some"}, split | {"pages": "4"}, split | {"to": "Pages"})
    assert pages(sayso.folder / "some.pdf") == ["Leaf9", "Leaf10", "Leaf2", "Leaf3"]
    sayso.done(split | {"omit": "1-7,last"})
    assert pages(sayso.folder / "a without pages 1-7,last.pdf") == ["Leaf8", "Leaf9"]
    single = (sayso.folder / "a page 4.pdf").read_bytes()
    assert (single.count(b"Leaf"), b"Leaf4" in single) == (1, True)
    assert [pages(path) for path in sorted((sayso.folder / "Pages").iterdir())] == [[f"Leaf{n}"] for n in range(1, 11)]
    with sayso.unchanged():
        sayso.run(split | {"pages": "8-11"}).expect("failed", "has 10 pages", "no page 11")
        for wrong in ("0", "3-2", "two", "1,,2"):
            assert "must count upwards" in sayso.run(split | {"pages": wrong}).message


def test_a_long_log_keeps_every_line_in_a_pdf(sayso):
    lines = [f"entry {number} of the log" for number in range(400)]
    sayso.write({"a.txt": "\n".join(lines)})
    sayso.done(convert("a.txt", format="pdf"))
    assert [line for page in pages(sayso.folder / "a.pdf") for line in page.split("\n") if not line.isdigit()] == lines
