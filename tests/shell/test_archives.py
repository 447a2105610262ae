import io
import os
import stat
import tarfile
import zipfile

import pytest


def zipped(files, **details):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            info = zipfile.ZipInfo(name)
            info.external_attr = details.get(name, 0) << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def tarred(*members, compression="gz"):
    """Each is a name with its bytes, or with its type and what it links to."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=f"w:{compression}") as archive:
        for name, content, *target in members:
            info = tarfile.TarInfo(name)
            info.mode, info.mtime = 0o4755, 1_600_000_000
            if target:
                info.type, info.linkname = content, target[0]
            else:
                info.size = len(content)
            archive.addfile(info, None if target else io.BytesIO(content))
    return packed.getvalue()


def unzip(*names, **arguments):
    return {"verb": "unzip", "files": names, **arguments}


def zip_up(files, **arguments):
    return {"verb": "zip", "files": files, **arguments}


def names_in(path):
    with zipfile.ZipFile(path) as archive:
        assert archive.testzip() is None
        return archive.namelist()


def test_a_folder_survives_the_round_trip_and_both_are_undone(sayso):
    sayso.write({"Work/Thesis/Menü.txt": "text" * 500, "Work/Thesis/bin/go": "#!/bin/sh", "Work/Thesis/.rc": ""})
    (sayso.folder / "Work/Thesis/empty").mkdir()
    (sayso.folder / "Work/Thesis/bin/go").chmod(0o755)
    os.utime(sayso.folder / "Work/Thesis/.rc", (0, 0))
    before = sayso.snapshot()
    sayso.done(zip_up(["Work/Thesis"]), unzip("Work/Thesis.zip")).expect("done", "holds 3 files", "Thesis (2)")
    after = sayso.snapshot()
    copy = {path.replace(" (2)", ""): facts for path, facts in after.items() if " (2)" in path}
    assert copy == {path: facts for path, facts in before.items() if path != "Work"}
    sayso.take_back().expect("done")
    assert sayso.snapshot() == before


def test_the_archives_name_and_what_goes_in(sayso):
    sayso.write({"a.pdf": "a", "b.pdf": "b", "Tax/c.txt": "c", "Tax/secret": "s", "Backup/x.txt": "x", "all.zip": "z"})
    (sayso.folder / "Tax/out").symlink_to("/etc/hostname")
    sayso.rule("Tax/secret", "blocked")
    sayso.done(zip_up(["*.pdf"], to="all")).expect("done", "all (2).zip")
    assert names_in(sayso.folder / "all (2).zip") == ["a.pdf", "b.pdf"]
    sayso.done(zip_up(["Tax"], to="Backup")).expect("done", "Tax/out", "blocked is left out")
    assert names_in(sayso.folder / "Backup/Tax.zip") == ["Tax/", "Tax/c.txt"]
    sayso.done(zip_up({"kind": "txt"}))
    assert names_in(sayso.folder / "Archive.zip") == ["Backup/x.txt", "Tax/c.txt"]
    with sayso.unchanged():
        sayso.run(zip_up(["a.pdf"], to="a.tar.gz")).expect("failed", "only zip")
        sayso.run(zip_up(["a.pdf"], to="../a.zip")).expect("refused", "sayso grant")
    with (sayso.folder / "film.mkv").open("wb") as film:
        film.truncate(2 * 10**9 + 1)
    sayso.run(zip_up(["film.mkv"])).expect("refused", "2.0 GB")


def test_where_an_archive_is_unpacked(sayso):
    loose = zipped({"a.txt": "new", "sub\\b.txt": "b", "__MACOSX/._a.txt": "noise"})
    sayso.write(
        {"In/loose.zip": loose, "one.zip": zipped({"Top/c.txt": "c"}), "Out/a.txt": "mine", "no.zip": zipped({})}
    )
    sayso.done(unzip("In/loose.zip", "one.zip", "no.zip")).expect("done", "no.zip is empty")
    sayso.done(unzip("In/loose.zip", to="Out")).expect("done", "Out/a.txt")
    assert {path: text for path, text in sayso.files().items() if not path.endswith(".zip")} == {
        "In/loose/a.txt": "new",
        "In/loose/sub/b.txt": "b",
        "Top/c.txt": "c",
        "Out/a.txt": "mine",
        "Out/a (2).txt": "new",
        "Out/sub/b.txt": "b",
    }


def test_names_in_utf8_that_do_not_say_so(sayso):
    sayso.write({"mac.zip": zipped({"MenXX.txt": "a"}).replace(b"XX", "ü".encode())})
    sayso.done(unzip("mac.zip", to="."))
    assert sayso.files()["Menü.txt"] == "a"


@pytest.mark.parametrize("compression", ["", "gz", "bz2", "xz"])
def test_tar_archives(sayso, compression):
    inner = zipped({"inner.txt": "i"})
    links = [("d/soft", tarfile.SYMTYPE, "../go"), ("hard", tarfile.LNKTYPE, "./go"), ("pipe", tarfile.FIFOTYPE, "")]
    name = f"data.tar.{compression}".rstrip(".")
    sayso.write({name: tarred(("./go", b"run"), *links, ("last.zip", inner), compression=compression)})
    sayso.done(unzip(name)).expect("done", "pipe")
    assert {path: facts for path, facts in sayso.snapshot().items() if path.startswith("data/") and facts[1]} == {
        "data/go": ("-rwxr-xr-x", b"run"),
        "data/hard": ("-rwxr-xr-x", b"run"),
        "data/last.zip": ("-rwxr-xr-x", inner),
        "data/d/soft": ("lrwxrwxrwx", "../go"),
    }
    assert (sayso.folder / "data/go").stat().st_mtime == 1_600_000_000


def test_an_archive_that_leads_outside_is_refused_whole(sayso, tmp_path):
    outside, link = tmp_path / "outside.txt", tarfile.SYMTYPE
    archives = [
        zipped({"fine.txt": "a", "../outside.txt": "b"}),
        zipped({"fine.txt": "a", "..\\outside.txt": "b"}),
        zipped({"fine.txt": "a", str(outside): "b"}),
        zipped({"fine.txt": "a", "link": str(tmp_path)}, link=stat.S_IFLNK | 0o777),
        tarred(("fine.txt", b"a"), ("d/up", link, "../..")),
        tarred(("here", link, "."), ("up", link, "here/..")),
        tarred(("d/link", link, ".."), ("d/link/behind", link, "../..")),
        tarred(("hard", tarfile.LNKTYPE, "../outside.txt")),
    ]
    for archive in archives:
        sayso.write({"bad.zip": archive})
        with sayso.unchanged():
            assert not sayso.run(unzip("bad.zip", to=".")).expect("refused", "could lead outside").cards
    assert not outside.exists()


def test_an_archive_that_cannot_be_unpacked_says_why(sayso):
    good = zipped({"a.txt": os.urandom(2000)})
    listing = good.index(b"PK\1\2")

    def patched(offset, value):
        return good[: listing + offset] + value + good[listing + offset + len(value) :]

    cases = [
        (patched(24, (3 * 10**9).to_bytes(4, "little")), "refused", "limit of 2.0 GB"),
        (patched(24, (10).to_bytes(4, "little")), "failed", "damaged"),
        (patched(8, b"\1"), "failed", "password"),
        (patched(10, b"\x09"), "failed", "cannot unpack"),
        (good[:1000], "failed", "cut short"),
        (tarred(("a", os.urandom(50_000)))[:20_000], "failed", "cut short"),
        (b"Rar!\x1a\x07\0", "failed", "not a zip or tar"),
        (b"", "failed", "not a zip or tar"),
    ]
    for archive, status, reason in cases:
        sayso.write({"bad.zip": archive})
        with sayso.unchanged():
            sayso.run(unzip("bad.zip")).expect(status, reason)
