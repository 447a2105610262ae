import io
import random
import subprocess
import sys
import zipfile

import docx
import pytest

from saysod.child import Child
from saysod.documents.model import UnreadableDocument
from saysod.documents.reader import DocumentReader
from saysod.progress import Progress

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


def word_file(text):
    made, file = docx.Document(), io.BytesIO()
    made.add_paragraph(text)
    made.save(file)
    return file.getvalue()


def archive(member, data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(member, data)
    return file.getvalue()


BAD_FILES = {
    "empty.pdf": (lambda: b"", "is empty"),
    "blank.docx": (lambda: word_file(" "), "holds no text"),
    "cut.docx": (lambda: word_file("Terms")[:9000], "is truncated"),
    "broken.docx": (lambda: archive("word/document.xml", "<w"), "is damaged"),
    "locked.xlsx": (lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "is protected by a password"),
    "old.doc": (lambda: OLD_OFFICE, "is in an old binary Office format"),
    "login.pdf": (lambda: b"<html><body>Please sign in", "is not a PDF as its name says, but a web page"),
    "photos.docx": (lambda: archive("a.jpg", "x"), "is a ZIP archive"),
    "bomb.xlsx": (lambda: archive("xl/workbook.xml", bytes(60 * 2**20)), "is too large once unpacked .* zip bomb"),
    "huge.txt": (lambda: b"a" * 26 * 2**20, "is too large .* the limit is 25 MB"),
    "noise.txt": (lambda: random.Random(1).randbytes(4000), "is binary data"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named_with_its_cause(read, tmp_path, name):
    make, cause = BAD_FILES[name]
    (tmp_path / name).write_bytes(make())
    with pytest.raises(UnreadableDocument, match=f"^{name} {cause}"):
        read(tmp_path / name)


def test_a_mislabelled_document_is_read_as_what_it_is(read, tmp_path):
    (tmp_path / "terms.pdf").write_bytes(word_file("Net 30"))
    assert read(tmp_path / "terms.pdf").text() == "Net 30\n\n[warning] Despite its name, this file is a Word document."


def test_documents_and_code_are_worth_trying_but_media_and_archives_are_not():
    names = ["a.PDF", "b.doc", "c.ts", "Makefile", "d.mp3", "e.zip", "f.mp4"]
    assert list(filter(DocumentReader.can_read, names)) == names[:4]


def test_known_content_needs_no_child_even_under_a_new_name_after_a_restart(reading_child, tmp_path, monkeypatch):
    first = DocumentReader(tmp_path, reading_child)
    document = first.read("a.txt", io.BytesIO(b"Rent"), Progress())
    with pytest.raises(UnreadableDocument):
        first.plain_text("a.doc", io.BytesIO(OLD_OFFICE), Progress())
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    second = DocumentReader(tmp_path, Child())
    assert second.read("b.txt", io.BytesIO(b"Rent"), Progress()) == document
    assert second.plain_text("b.txt", io.BytesIO(b"Rent"), Progress()) == "Rent"
    with pytest.raises(UnreadableDocument, match=r"b\.doc is in an old"):
        second.plain_text("b.doc", io.BytesIO(OLD_OFFICE), Progress())


def test_changed_content_is_read_afresh(read, tmp_path):
    for text in ("Rent 500", "Rent 900"):
        (tmp_path / "a.txt").write_text(text)
        assert read(tmp_path / "a.txt").plain_text() == text


def test_a_damaged_cache_is_rebuilt(read, tmp_path):
    (tmp_path / "a.txt").write_text("Rent")
    read(tmp_path / "a.txt")
    sound = {entry: entry.read_bytes() for entry in (tmp_path / "cache").iterdir()}
    for entry, data in sound.items():
        entry.write_bytes(data[:-3])
    assert read(tmp_path / "a.txt").plain_text() == "Rent"
    assert sound and {entry: entry.read_bytes() for entry in sound} == sound


def test_the_cache_stays_within_its_size(reading_child, tmp_path):
    reader = DocumentReader(tmp_path, reading_child, cache_bytes=10_000)
    for seed in range(20):
        reader.read("a.txt", io.BytesIO(random.Random(seed).randbytes(1000).hex().encode()), Progress())
    assert 5_000 < sum(entry.stat().st_size for entry in tmp_path.iterdir()) <= 10_000


def test_the_daemon_never_loads_a_parsing_library(tmp_path):
    (tmp_path / "a.docx").write_bytes(word_file("Net 30"))
    script = """
import pathlib, sys
from saysod.documents.reader import Child, DocumentReader, Progress
print(DocumentReader(pathlib.Path("cache"), Child()).read("a.docx", open("a.docx", "rb"), Progress()).text())
print({"pypdf", "pypdfium2", "lxml", "openpyxl", "PIL", "markdown_it", "charset_normalizer"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True) == "Net 30\nset()\n"
