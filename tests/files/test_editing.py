"""An edit changes what was asked, and no other byte."""

import codecs
import os

import docx
import pytest

from driver import replace


@pytest.mark.parametrize(
    ("bom", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_new_lines_follow_the_files_own_encoding_and_line_ends(sayso, bom, encoding):
    sayso.write({"a.txt": bom + "one\r\ntwo\r\ncafé\r\n".encode(encoding)})
    sayso.done(replace("a.txt", "one\ntwo", "1\n1½\n2"), {"verb": "append", "files": ["a.txt"], "text": "end"})
    assert (sayso.folder / "a.txt").read_bytes() == bom + "1\r\n1½\r\n2\r\ncafé\r\nend\r\n".encode(encoding)


def test_a_windows_1252_byte_far_from_the_edit_is_kept(sayso):
    rest = b"a line of plain words\n" * 38 + b"the caf\xe9 is open\n"
    sayso.write({"a.txt": b"Monday\n" + rest})
    sayso.done(replace("a.txt", "Monday", "Friday"))
    sayso.run(replace("a.txt", "Friday", "\N{SNOWMAN}")).expect("failed", "UTF-8")
    assert (sayso.folder / "a.txt").read_bytes() == b"Friday\n" + rest


def test_mixed_line_ends_and_a_missing_last_one_are_kept(sayso):
    sayso.write({"a.txt": b"a\r\nMonday\nb\rc"})
    sayso.done(replace("a.txt", "Monday", "Friday"))
    assert (sayso.folder / "a.txt").read_bytes() == b"a\r\nFriday\nb\rc"


def test_a_binary_file_is_not_edited(sayso):
    sayso.write({"a.txt": b"Monday" + bytes(range(256))})
    with sayso.unchanged():
        sayso.run(replace("a.txt", "Monday", "Friday")).expect("failed", "not text")


def test_an_edited_file_keeps_its_tags(sayso):
    sayso.write({"a.txt": "Monday"})
    try:
        os.setxattr(sayso.folder / "a.txt", "user.xdg.tags", b"urgent")
    except OSError:
        pytest.skip("this drive has no extended attributes")
    sayso.done(replace("a.txt", "Monday", "Friday"))
    assert os.getxattr(sayso.folder / "a.txt", "user.xdg.tags") == b"urgent"


def test_words_in_a_word_file_are_replaced_across_runs_and_the_card_shows_the_lines(sayso):
    letter = docx.Document()
    paragraph = letter.add_paragraph("See you on ")
    paragraph.add_run("Mon").bold = True
    paragraph.add_run("day, or Monday week.")
    letter.sections[0].header.paragraphs[0].text = "Monday club"
    letter.save(sayso.folder / "a.docx")
    with sayso.unchanged():
        result = sayso.done(replace("a.docx", "Monday", "<Friday>"))
        edited = docx.Document(sayso.folder / "a.docx")
        sayso.take_back().expect("done")
    runs = [(run.text, run.bold) for run in edited.paragraphs[0].runs]
    assert runs == [("See you on ", None), ("<Friday>", True), (", or <Friday> week.", None)]
    assert edited.sections[0].header.paragraphs[0].text == "<Friday> club"
    assert "+See you on <Friday>, or <Friday> week." in result.cards[0].plan.changes[0].diff


def test_the_card_shows_the_text_of_a_new_document(sayso):
    result = sayso.done({"verb": "write", "path": "a.docx", "text": "Dear all"})
    assert "+Dear all" in result.cards[0].plan.changes[0].diff


def test_lines_are_told_apart_whatever_ends_them_and_a_row_stays_whole(sayso):
    sayso.write({"a.txt": b"tea\r\nmilk\njam\n", "b.csv": b'who,note\nZed,"one\ntwo"\nAmy,x\n'})
    sayso.done({"verb": "remove_lines", "files": ["a.txt"], "text": "milk"}).expect("done", "line endings")
    sayso.done({"verb": "arrange_lines", "files": ["b.csv"], "how": "sort"})
    assert (sayso.folder / "a.txt").read_bytes() == b"tea\r\njam\n"
    assert (sayso.folder / "b.csv").read_bytes() == b'who,note\nAmy,x\nZed,"one\ntwo"\n'


def test_a_word_or_number_in_a_request_is_not_the_middle_of_another(sayso):
    sayso.write({"a.txt": "Smith, the Smiths and Smithson in 2105"})
    sayso.ask("Replace Smith with Jone in a.txt", 'replace_text("a.txt", old="Smith", new="Jone")')
    sayso.ask("Change 10 to 12 in a.txt", 'replace_text("a.txt", old="10", new="12")').expect("needs_information")
    assert sayso.files() == {"a.txt": "Jone, the Jones and Smithson in 2105"}
