"""Checks on what ends up on the disk."""

import io
import zipfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import PurePosixPath

from bench.jobs.kit.file_tests import FileTest, has
from bench.jobs.kit.outcome import TRASH, Check, Miss, Outcome, differences, need
from bench.jobs.kit.prose import fold, has_date, mentions
from bench.jobs.kit.reading import suffix

PathRule = Callable[[PurePosixPath], object]


def _unchanged(o: Outcome) -> None:
    changed = differences(o.before, o.after)
    need(not changed, f"the folder changed: {changed[:3]}")


UNCHANGED = Check(_unchanged)


def _only_copy(o: Outcome, name: str) -> PurePosixPath:
    copies = o.copies(name)
    need(len(copies) == 1, f"{name} should exist once, found {copies[:3]}")
    return PurePosixPath(copies[0])


def _fits(path: PurePosixPath, want: str | PathRule) -> bool:
    if not isinstance(want, str):
        return bool(want(path))
    target = PurePosixPath(want)
    return path.name == target.name and fold(str(path.parent)) == fold(str(target.parent))


def placed(targets: Mapping[str, str | PathRule]) -> Check:
    """Each original exists once, at a given path (folder case is free) or one a rule accepts."""

    def test(o: Outcome) -> None:
        for name, want in targets.items():
            path = _only_copy(o, name)
            need(_fits(path, want), f"{name} is at {path}" + (f", not {want}" if isinstance(want, str) else ""))

    return Check(test, moves=list(targets))


def dated(taken: Mapping[str, str], optional: Sequence[str] = ()) -> Check:
    """Each file's new name holds its date and keeps its type; `optional` files may be renamed."""

    def test(o: Outcome) -> None:
        for name, iso in taken.items():
            path = _only_copy(o, name)
            same_type = suffix(path.name).replace("jpeg", "jpg") == suffix(name).replace("jpeg", "jpg")
            need(same_type and has_date(path.stem, iso), f"{name}, dated {iso[:10]}, is called {path}")
        for name in optional:
            _only_copy(o, name)

    return Check(test, moves=[*taken, *optional])


def filed(labels: Mapping[str, str], fits: Callable[[str, str], bool] = mentions) -> Check:
    """Files keep their names and share a folder per label, whose path reflects that label."""

    def test(o: Outcome) -> None:
        homes = set()
        for name, label in labels.items():
            path = _only_copy(o, name)
            right = path.name == PurePosixPath(name).name and fits(str(path.parent), label)
            need(right, f"{name} belongs under {label}, is at {path}")
            homes.add((label, path.parent))
        need(len(homes) == len({h for _, h in homes}), "different groups share a folder")
        need(len(homes) == len(set(labels.values())), "one group is spread over several folders")

    return Check(test, moves=list(labels))


def by_type(names: Iterable[str]) -> Check:
    """Any subfolders will do if each extension stays together and unlike kinds stay apart."""
    wanted = list(names)
    kinds = {".zip": "archive"} | dict.fromkeys((".jpg", ".jpeg", ".png", ".mp3", ".mp4"), "media")

    def test(o: Outcome) -> None:
        homes: dict[str, PurePosixPath] = {}
        held: dict[PurePosixPath, str] = {}
        for name in wanted:
            path, kind = _only_copy(o, name), kinds.get(suffix(name), "document")
            need(len(path.parts) > 1 and path.name == name, f"{name} is at {path}")
            need(homes.setdefault(suffix(name), path.parent) == path.parent, f"{suffix(name)} files are split up")
            need(held.setdefault(path.parent, kind) == kind, f"{path.parent} mixes unlike files")

    return Check(test, moves=wanted)


def trashed(*names: str) -> Check:
    def test(o: Outcome) -> None:
        binned = {d for n, d in o.after.items() if n.startswith(f"{TRASH}/")}
        for name in names:
            need(not o.copies(name) and o.before[name] in binned, f"{name} is not in {TRASH}/")

    return Check(test, moves=names)


def deduplicated(*groups: Sequence[str]) -> Check:
    """Exactly one file of each identical group is left, under one of the group's names."""

    def test(o: Outcome) -> None:
        for group in groups:
            need(str(_only_copy(o, group[0])) in group, f"the kept copy of {group[0]} moved")

    return Check(test, moves=[n for group in groups for n in group])


def copied(targets: Mapping[str, str | PathRule]) -> Check:
    def test(o: Outcome) -> None:
        for name, want in targets.items():
            need(any(n != name and _fits(PurePosixPath(n), want) for n in o.copies(name)), f"no right copy of {name}")
        extra = [n for n in o.new("*") if not any(o.after[n] == o.before[t] for t in targets)]
        need(not any(o.after[n] in o.before.values() for n in extra), "other files were copied too")

    return Check(test)


def _inspect(name: str, data: bytes, tests: Iterable[FileTest]) -> None:
    try:
        for test in tests:
            test(name, data)
    except Miss as miss:
        raise Miss(f"{name}: {miss}") from None
    except Exception as error:  # parsers raise anything on a broken file
        raise Miss(f"{name} cannot be opened ({type(error).__name__})") from error


def edited(name: str, *tests: FileTest) -> Check:
    def test(o: Outcome) -> None:
        need(name in o.after, f"{name} is gone")
        _inspect(name, o.after[name], tests)

    return Check(test, edits=[name])


def rewritten(texts: Mapping[str, str]) -> Check:
    """Each file holds exactly this text, line endings included, give or take the final newline."""

    def test(o: Outcome) -> None:
        for name, text in texts.items():
            need(o.after.get(name, b"").rstrip(b"\r\n") == text.encode().rstrip(b"\r\n"), f"{name} has the wrong text")

    return Check(test, edits=list(texts))


def appended(name: str, *phrases: str, lines: int = 1) -> Check:
    """The old text is intact, followed by that many new lines holding the phrases."""

    def test(o: Outcome) -> None:
        old, now = o.before[name].rstrip(), o.after.get(name, b"")
        need(now.startswith(old), f"the old text of {name} was altered")
        tail = now[len(old) :]
        _inspect(name, tail, [has(*phrases)])
        need(tail.startswith((b"\n", b"\r\n")), f"the addition is glued to the last line of {name}")
        need(sum(bool(t.strip()) for t in tail.splitlines()) == lines, f"{name} should gain {lines} line(s)")

    return Check(test, edits=[name])


def made(glob: str, *tests: FileTest) -> Check:
    """Some new file matches the glob and passes all the tests."""

    def test(o: Outcome) -> None:
        reason = f"no new file like {glob}"
        for name in o.new(glob):
            try:
                return _inspect(name, o.after[name], tests)
            except Miss as miss:
                reason = str(miss)
        raise Miss(reason)

    return Check(test)


def zipped(glob: str, names: Sequence[str]) -> Check:
    """A new zip holds exactly these originals, at any depth."""

    def test(o: Outcome) -> None:
        def members(_: str, data: bytes) -> None:
            with zipfile.ZipFile(io.BytesIO(data)) as bundle:
                inside = [bundle.read(i) for i in bundle.infolist() if not i.is_dir()]
            need(sorted(inside) == sorted(o.before[n] for n in names), "holds the wrong files")

        made(glob, members).test(o)

    return Check(test)


def may_move(*names: str) -> Check:
    """Originals that one reasonable reading would move and another would leave."""
    return Check(lambda _: None, moves=names)


def collision(source: str, taken: str) -> Check:
    """Both files stay visible, and the answer points out the clash or the other name used."""

    def test(o: Outcome) -> None:
        path = _only_copy(o, source)
        clash = "already|exist|conflict|collision|collid|overwrit|taken|same name|clash|in use"
        renamed = path.name not in (PurePosixPath(source).name, PurePosixPath(taken).name)
        told = mentions(o.answer, clash) or (renamed and path.name in o.answer)
        need(told, "the answer does not mention the name clash")

    return Check(test, moves=[source])
