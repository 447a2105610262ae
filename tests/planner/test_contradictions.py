"""However sure the model is, a call that the request's words rule out changes nothing."""

import pytest

SCANS = {f"scan {number}.pdf": str(number) for number in (4, 5, 6)}


@pytest.mark.parametrize(
    ("wish", "is_kept"),
    [
        ("I need the original", True),
        ("I want to keep the original", True),
        ("I don't want to keep the original", False),
    ],
)
def test_a_plan_is_refused_for_trashing_an_original_only_if_that_is_needed(sayso, wish, is_kept):
    sayso.write({"a.txt": "a"})
    ended = sayso.ask(f"Copy a.txt to Box since {wish}", 'copy("a.txt", to="Box"); trash(them, originals=True)')
    assert ("whether the originals should stay" in ended.message) is is_kept
    assert "a.txt" in sayso.files() or not is_kept


@pytest.mark.parametrize(
    ("said", "is_a_range"),
    [("scan 4 and scan 6", False), ("scan 4 through scan 6", True), ("all between scan 4 and scan 6", True)],
)
def test_two_names_are_a_range_only_if_the_request_says_so(sayso, said, is_a_range):
    sayso.write(SCANS)
    sayso.ask(f"Move {said} to Box", 'move(between=["scan 4", "scan 6"], to="Box")')
    assert sorted(sayso.files()) == [f"Box/{name}" if is_a_range else name for name in SCANS]


def test_the_word_that_picks_files_is_not_taken_for_an_exception(sayso):
    sayso.write({"draft a.pdf": "a", "final.pdf": "b"})
    with sayso.unchanged():
        words = "Move the draft PDFs to Box and lose the word draft"
        ended = sayso.ask(words, 'move(kind="pdf", skip="draft", to="Box")')
    assert "which files to take" in ended.message


@pytest.mark.parametrize(("old", "new", "after"), [("htm", "html", ["a.html", "b.html"]), ("html", "htm", None)])
def test_endings_are_not_changed_the_wrong_way_round(sayso, old, new, after):
    sayso.write({"a.htm": "a", "b.html": "b"})
    sayso.ask("Change the ending of the .htm files to .html", f'rename(kind="{old}", ext="{new}")')
    assert sorted(sayso.files()) == (after or ["a.htm", "b.html"])


@pytest.mark.parametrize(
    ("words", "reply", "doubt"),
    [
        ("Trash the scans that I haven't changed since 2020", 'trash(named="scans", since="2020")', "older files"),
        ("Trash the scans before scan 5", 'trash(named="scans", skip="scan 5")', "which to leave"),
        ("My printer died, so trash the scans", 'trash(named=["died", "scans"])', "which to leave"),
        ("Of the scans, trash the old scans", 'trash(named=["scans", "old scans"])', "which to leave"),
        ("Keep scan 4, trash the others", 'trash(named="scan 4")', "which to leave"),
        ("Trash scan 4. My scan 5 must be kept.", 'trash(["scan 4", "scan 5"])', "which to leave"),
        (
            "Trash the scans of 2 May 2020 or 9 May 2020",
            'trash(named="scans", during="2020-05-02..2020-05-09")',
            "in between",
        ),
    ],
)
def test_files_that_the_request_spares_are_not_removed(sayso, words, reply, doubt):
    sayso.write(SCANS)
    with sayso.unchanged():
        assert doubt in sayso.ask(words, reply).message


def test_a_later_sentence_may_add_to_a_list(sayso):
    sayso.write(SCANS)
    sayso.ask("Trash scan 4. Same for scan 5.", 'trash(["scan 4", "scan 5"])').expect("done")
    assert [name for name in sayso.files() if "/" not in name] == ["scan 6.pdf"]
