"""Pictures in another format, size or direction, and turned pages."""

import pypdf
import pytest
from PIL import Image

from driver import write

_ORIENTATION, _CHANGED_ON = 0x0112, 0x0132
_RED, _BLUE = (255, 0, 0), (0, 0, 255)


def flag(path, size=(80, 40), **options):
    """Red on the left, and blue on the right."""
    picture = Image.new("RGB", size, _BLUE)
    picture.paste(_RED, (0, 0, size[0] // 2, size[1]))
    picture.save(path, **options)


def seen(path):
    with Image.open(path) as picture:
        return picture.copy(), picture.format


@pytest.mark.parametrize(("extension", "kind"), [("jpg", "JPEG"), ("png", "PNG"), ("webp", "WEBP")])
def test_a_converted_photo_is_upright_and_keeps_its_date(sayso, extension, kind):
    tags = Image.Exif()
    tags.update({_ORIENTATION: 6, _CHANGED_ON: "2021:05:30 10:00:00"})
    flag(sayso.folder / "a.jpeg" if kind != "JPEG" else sayso.folder / "a.png", exif=tags)
    sayso.write({"notes.txt": "Not a picture"})
    sayso.done({"verb": "convert", "files": {"all": True}, "format": extension})
    picture, found = seen(sayso.folder / f"a.{extension}")
    assert (found, picture.size, len(sayso.files())) == (kind, (40, 80), 3)
    assert picture.getexif().get(_ORIENTATION, 1) == 1
    assert picture.getexif()[_CHANGED_ON] == "2021:05:30 10:00:00"


def test_what_is_transparent_becomes_white_in_a_jpeg(sayso):
    Image.new("RGBA", (8, 8)).save(sayso.folder / "a.png")
    sayso.done({"verb": "convert", "files": ["a.png"], "format": "jpg"})
    assert seen(sayso.folder / "a.jpg")[0].getpixel((4, 4)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("how", "size"),
    [
        ({"pixels": 20}, (20, 10)),
        ({"height": 20}, (40, 20)),
        ({"width": 60, "height": 10}, (20, 10)),
        ({"percent": 50}, (40, 20)),
    ],
)
def test_a_smaller_copy_keeps_its_proportions(sayso, how, size):
    flag(sayso.folder / "a.png")
    sayso.done({"verb": "resize", "files": ["a.png"], **how})
    assert (seen(sayso.folder / "a small.png")[0].size, seen(sayso.folder / "a.png")[0].size) == (size, (80, 40))


def test_pictures_that_cannot_be_shrunk_are_named_and_the_rest_go_on(sayso):
    flag(sayso.folder / "large.jpg")
    flag(sayso.folder / "tiny.png", (10, 10))
    flag(sayso.folder / "moving.gif", save_all=True, append_images=[Image.new("RGB", (80, 40))])
    sayso.write({"bad.png": "x"})
    ended = sayso.done({"verb": "resize", "files": {"all": True}, "pixels": 20, "to": "Web"})
    ended.expect("done", "tiny.png is that small already", "moving.gif has several frames", "bad.png is damaged")
    assert sorted(path.name for path in (sayso.folder / "Web").iterdir()) == ["large.jpg", "tiny.png"]


@pytest.mark.parametrize(
    ("turn", "size", "corner"), [("90 right", (40, 80), _RED), ("90 left", (40, 80), _BLUE), ("180", (80, 40), _BLUE)]
)
def test_a_picture_is_turned(sayso, turn, size, corner):
    flag(sayso.folder / "a.png")
    sayso.done({"verb": "rotate", "files": ["a.png"], "turn": turn})
    picture, _ = seen(sayso.folder / "a.png")
    assert (picture.size, picture.getpixel((0, 0))) == (size, corner)


def test_only_the_named_pages_are_turned_and_the_undo_is_exact(sayso):
    sayso.done(write("a.pdf", "One"), write("b.pdf", "Two"), {"verb": "merge_pdfs", "files": ["*"], "to": "both.pdf"})
    with sayso.unchanged():
        sayso.done({"verb": "rotate", "files": ["both.pdf"], "turn": "90 left", "pages": "2"})
        assert [page.rotation for page in pypdf.PdfReader(sayso.folder / "both.pdf").pages] == [0, 270]
        sayso.take_back().expect("done")
    with sayso.unchanged():
        sayso.run({"verb": "rotate", "files": ["both.pdf"], "turn": "90 left", "pages": "3"}).expect(
            "failed", "no page 3"
        )


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [("a.webp", "RGB", {"lossless": True}), ("a.tif", "CMYK", {}), ("a.jpg", "RGBA", {"format": "PNG"})],
)
def test_turning_twice_gives_the_same_picture(sayso, name, mode, options):
    Image.frombytes(mode, (8, 4), bytes(range(1, 129))).save(sayso.folder / name, **options)
    before = seen(sayso.folder / name)
    for _ in range(2):
        sayso.done({"verb": "rotate", "files": [name], "turn": "180"})
    picture, kind = seen(sayso.folder / name)
    assert (kind, picture.mode, picture.tobytes()) == (before[1], mode, before[0].tobytes())


def test_deep_greys_keep_their_brightness(sayso):
    Image.new("I;16", (8, 8), 32896).save(sayso.folder / "a.png")
    sayso.done({"verb": "convert", "files": ["a.png"], "format": "webp"})
    assert seen(sayso.folder / "a.webp")[0].getpixel((4, 4))[0] == pytest.approx(128, abs=2)


def test_the_card_says_that_a_motion_photo_loses_its_video(sayso):
    flag(path := sayso.folder / "a.jpg")
    path.write_bytes(path.read_bytes() + b"\0\0\0\x18ftypmp42")
    sayso.run({"verb": "rotate", "files": ["a.jpg"], "turn": "180"}).expect("done", "its video")


def test_a_folder_of_smaller_copies_has_the_small_ones_too(sayso):
    flag(sayso.folder / "a.png")
    Image.new("1", (400, 200)).save(sayso.folder / "fax.tif", compression="group4")
    sayso.done({"verb": "resize", "files": {"all": True}, "pixels": 100, "to": "Web"})
    assert [seen(sayso.folder / "Web" / name)[0].width for name in ("a.png", "fax.tif")] == [80, 100]
