"""Each condition of a selector, and each placeholder of a template."""

import io
import os
from datetime import datetime, timedelta

import pytest
from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

NOW = datetime.now()
FILES = {
    "invoice_acme.txt": ("Payable to Acme Ltd", datetime(2021, 3, 15, 12)),
    "Invoices 2.md": ("x" * 3000, datetime(2022, 7, 1, 12)),
    "IMG_1_old.mp4": ("film", NOW - timedelta(days=1)),
    "empty.log": ("", NOW),
    "Work/acme copy.txt": ("Payable to Acme Ltd", datetime(2021, 4, 2, 12)),
    "Work/budget.csv": ("1", datetime(2020, 1, 1, 12)),
    ".secret.txt": ("hidden", NOW),
    ".git/HEAD.txt": ("git", NOW),
    "Trash/gone.txt": ("gone", NOW),
}
ACME, NOTES, FILM, EMPTY, TWIN, BUDGET, HIDDEN, _, GONE = FILES


def put(sayso, name, content, modified):
    sayso.write({name: content})
    os.utime(sayso.folder / name, (0, modified.timestamp()))


def photo(kind, taken):
    register_heif_opener()
    exif, data = Image.Exif(), io.BytesIO()
    if taken:
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = taken
    Image.new("RGB", (16, 16)).save(data, kind, exif=exif.tobytes())
    return data.getvalue()


@pytest.fixture
def folder(sayso):
    for name, (content, modified) in FILES.items():
        put(sayso, name, content, modified)


def moves(sayso, step):
    card = sayso.run(step, dry_run=True).expect("previewed").result.card
    return {
        change.before.relative.decode(): change.after.relative.decode()
        for change in card.changes
        if change.before.relative
    }


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"all": True}, {ACME, NOTES, FILM, EMPTY}),
        ({"deep": True}, {ACME, NOTES, FILM, EMPTY, TWIN, BUDGET}),
        (["*.TXT", "*.md"], {ACME, NOTES}),
        (["**/*.txt"], {ACME, TWIN}),
        ([HIDDEN, GONE], {HIDDEN, GONE}),
        ({"described": "the budgte spreadsheet"}, {BUDGET}),
        ({"kind": "text"}, {ACME, NOTES}),
        ({"kind": ["video", "log"]}, {FILM, EMPTY}),
        ({"kind": "folder"}, {"Work"}),
        ({"named": "invoices"}, {ACME, NOTES}),
        ({"starts": "img_"}, {FILM}),
        ({"ends": "_old"}, {FILM}),
        ({"inside": "work"}, {TWIN, BUDGET}),
        ({"larger": "2 KB"}, {NOTES}),
        ({"smaller": "5 B"}, {FILM, EMPTY}),
        ({"older": "30 days"}, {ACME, NOTES}),
        ({"newer": "2 weeks"}, {FILM, EMPTY}),
        ({"during": "2021", "deep": True}, {ACME, TWIN}),
        ({"during": "2021-04", "deep": True}, {TWIN}),
        ({"during": "yesterday"}, {FILM}),
        ({"before": "2022-07-01"}, {ACME}),
        ({"after": "2021", "before": "2023"}, {NOTES}),
        ({"containing": "acme ltd", "deep": True}, {ACME, TWIN}),
        ({"newest": 1}, {EMPTY}),
        ({"oldest": 2}, {ACME, NOTES}),
        ({"largest": 1}, {NOTES}),
        ({"smallest": 2}, {EMPTY, FILM}),
        ({"duplicate": True}, {TWIN}),
        ({"empty": True}, {EMPTY}),
        ({"hidden": True, "deep": True}, {HIDDEN}),
        ({"deep": True, "skip": ["Work", "invoices", "video"]}, {EMPTY}),
        ({"kind": "text", "smaller": "1 KB"}, {ACME}),
    ],
)
def test_selectors(sayso, folder, files, expected):
    assert moves(sayso, {"verb": "move", "files": files, "to": "Out"}).keys() == expected


@pytest.mark.parametrize(
    ("files", "asked"),
    [
        ({"described": "acme"}, "Which do you mean"),
        ({"all": True, "skip": "passport"}, "passport"),
        ({"previous": True}, "Which files"),
        ({"inside": "Holidays"}, "Holidays"),
    ],
)
def test_an_unclear_selector_is_a_question(sayso, folder, files, asked):
    assert not sayso.run({"verb": "trash", "files": files}).expect("needs_information", asked).cards


def test_placeholders(sayso, folder):
    expected = {
        "{name}!": "acme copy!",
        "{n}-{n:03}": "1-001",
        "{kind} {ext} {parent} {initial} {size}": "Text txt Work A Small",
        "{year}_{month}_{day}": "2021_04_02",
        "{date} {modified:%d%m%y}": "2021-04-02 020421",
        "{today:%Y}": f"{NOW:%Y}",
    }
    for template, name in expected.items():
        assert moves(sayso, {"verb": "rename", "files": [TWIN], "to": template}) == {TWIN: f"Work/{name}.txt"}


def test_photos_go_by_their_capture_dates(sayso):
    photos = {
        "a.jpg": photo("JPEG", "2019:08:17 10:00:00"),
        "b.HEIC": photo("HEIF", "2018:12:24 18:30:00"),
        "c.jpg": photo("JPEG", "2019:08:17 09:00:00"),
        "undated.jpg": photo("JPEG", None),
        "unset.jpg": photo("JPEG", "0000:00:00 00:00:00"),
        "broken.heic": b"not a picture",
    }
    for name, content in photos.items():
        put(sayso, name, content, datetime(2024, 5, 5))
    by_capture = {"verb": "rename", "files": ["*"], "to": "{taken}"}
    assert moves(sayso, by_capture) == {
        "a.jpg": "2019-08-17.jpg",
        "b.HEIC": "2018-12-24.HEIC",
        "c.jpg": "2019-08-17 (2).jpg",
    }
    assert "undated.jpg" in sayso.run(by_capture, dry_run=True).result.card.notes[0]
    series = moves(sayso, {"verb": "rename", "files": {"before": "2020"}, "to": "trip-{n}"})
    assert series == {"b.HEIC": "trip-1.HEIC", "c.jpg": "trip-2.jpg", "a.jpg": "trip-3.jpg"}
    sorted_out = moves(sayso, {"verb": "organise", "files": ["b.HEIC", "undated.jpg"], "by": "{year}/{month}"})
    assert sorted_out == {"b.HEIC": "2018/12/b.HEIC", "undated.jpg": "2024/05/undated.jpg"}


def test_documents_are_known_by_their_heading_only_if_no_name_fits(sayso):
    sayso.write({"download.txt": "Invoice 7\nTotal 3", "note.txt": "To do\nPay the invoice"})
    finding = {"verb": "find", "files": {"named": "invoices"}}
    assert "note.txt" not in sayso.done(finding).expect("done", "download.txt", "heading").message
    sayso.done({"verb": "find", "files": {"named": "invoces"}}).expect("done", "download.txt")
    sayso.write({"invoice 8.txt": "x"})
    assert "download.txt" not in sayso.done(finding).message


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"kind": "jpeg", "skip": "mother.jpg"}, "to leave out"),
        ({"described": "notes.txt"}, "Did you mean"),
        ({"containing": "IRS"}, "found no files"),
        ({"containing": "tax"}, "found no files"),
        ({"kind": "jpeg", "larger": "1,500 KB"}, "found no files"),
    ],
)
def test_a_description_is_not_stretched_to_fit(sayso, files, words):
    sayso.write({"Mum.jpeg": "x" * 2000, "my old notes.txt": "first iron out the syntax"})
    with sayso.unchanged():
        sayso.run({"verb": "trash", "files": files}).expect("needs_information", words)


def test_tidying_a_tidy_folder_leaves_its_subfolders_alone(sayso):
    sayso.folder /= "tidy"
    sayso.write({"Site/index.html": "i", "Site/logo.png": "l"})
    with sayso.unchanged():
        sayso.run({"verb": "organise"}).expect("needs_information", "no loose files")


def test_a_count_before_a_plural_is_no_part_of_the_names(sayso):
    sayso.write({"gas bill.txt": "g", "water bill.txt": "w", "act two.txt": "2", "act three.txt": "3"})
    sayso.done({"verb": "find", "files": {"named": "the two bills"}}).expect("done", "gas bill", "water bill")
    assert "three" not in sayso.done({"verb": "find", "files": {"named": "act two"}}).message


def test_a_list_need_not_have_list_in_its_name(sayso):
    sayso.write({"todo.txt": "a", "todo old.txt": "b"})
    assert moves(sayso, {"verb": "move", "files": {"described": "todo list"}, "to": "Done"}) == {
        "todo.txt": "Done/todo.txt"
    }


@pytest.mark.parametrize(
    ("condition", "taken"),
    [("since", ["new.txt", "then.txt"]), ("after", ["new.txt"]), ("until", ["old.txt", "then.txt"])],
)
def test_since_and_until_include_the_period_and_after_does_not(sayso, condition, taken):
    sayso.write({"old.txt": "a", "then.txt": "b", "new.txt": "c"})
    for name, day in (("old.txt", 2), ("then.txt", 3), ("new.txt", 4)):
        os.utime(sayso.folder / name, (datetime(2021, 5, day, 12).timestamp(),) * 2)
    sayso.done({"verb": "move", "files": {condition: "2021-05-03"}, "to": "Box"})
    assert sorted(path.name for path in (sayso.folder / "Box").iterdir()) == taken
