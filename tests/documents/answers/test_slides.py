import pptx
import pytest

from harness import SAMPLES

TOPICS = {
    "Venue": ["The barn holds 140 guests", "Deposit of $900 is due by 2 May"],
    "Food": ["Odile cooks for everyone", "Twelve guests are vegan"],
    "Music": ["The band plays until 23:30"],
    "Travel": ["A coach leaves from Rennes", "Parking is in the lower field"],
}
POINTS = [point for points in TOPICS.values() for point in points]


def notes(heading, bullet):
    parts = ("\n".join([heading.format(topic), *(bullet + p for p in points)]) for topic, points in TOPICS.items())
    return "\n\n".join(parts)


def slides(daemon, name, **arguments):
    done = daemon.apply({"verb": "slides", "files": [name], "to": "deck", **arguments})
    assert done.returncode == 0, done.stdout
    deck = pptx.Presentation(path := daemon.folder / "deck.pptx")
    path.unlink()
    shown = [
        (s.shapes.title.text, s.placeholders[1].text.split("\n") if len(s.placeholders) > 1 else [])
        for s in deck.slides
    ]
    return shown, done.stdout


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("party.md", notes("## {}", "- ")),
        ("party.txt", "Party\r\n\r\n" + notes("{}", "• ").replace("\n", "\r\n")),
        ("party.txt", notes("{}:", "")),
    ],
    ids=["markdown", "bulleted", "labelled"],
)
def test_each_heading_becomes_a_slide_however_the_notes_mark_it(daemon, name, text):
    daemon.write({name: text})
    shown, _ = slides(daemon, name)
    assert shown == [("Party", [f"From {name}"]), *TOPICS.items()]


def test_the_count_is_kept_and_no_point_is_lost(daemon):
    daemon.write({"party.md": notes("## {}", "- ")})
    for count in (1, 3, 7):
        shown, _ = slides(daemon, "party.md", count=count)
        assert len(shown) == count
        assert [point for point in POINTS if point not in str(shown)] == []
    shown, receipt = slides(daemon, "party.md", count=20)
    assert (len(shown), "text for only 8 slides" in receipt) == (8, True)


def test_notes_without_headings_get_titles_from_their_own_words(daemon):
    daemon.write({"party.txt": ". ".join(POINTS[:4]) + ".\n\n" + ". ".join(POINTS[4:]) + "."})
    daemon.will_say("barn and guests", "Free tickets to Paris")
    shown, _ = slides(daemon, "party.txt")
    assert shown[1:] == [("Barn and guests", POINTS[:4]), ("The band plays until 23:30", POINTS[4:])]


def test_a_long_sentence_is_shortened_only_if_its_facts_survive(daemon):
    long = (
        "After a long talk about all of the options on offer, the whole family at last agreed that the barn will be {}."
    )
    daemon.write(
        {"party.md": f"## Venue\n{long.format('booked for 140 guests')}\n\n## Keys\n{long.format('open at 9')}"}
    )
    daemon.will_say("The barn will be booked for 140 guests.", "The barn will be open at 8.")
    shown, _ = slides(daemon, "party.md")
    assert shown[1:] == [
        ("Venue", ["The barn will be booked for 140 guests"]),
        ("Keys", [long.format("open at 9")[:-1]]),
    ]


def test_a_small_table_stays_a_table(daemon):
    daemon.write({"party.md": "# Party\n\n## Costs\n\n|Item|Count|Price|\n|-|-|-|\n|Chairs|140|2.50|\n|Tents|2|300|\n"})
    assert daemon.apply({"verb": "slides", "files": ["party.md"]}).returncode == 0
    (table,) = (
        shape.table for shape in pptx.Presentation(daemon.folder / "party.pptx").slides[1].shapes if shape.has_table
    )
    assert [cell.text for cell in table.rows[1].cells] == ["Chairs", "140", "2.50"]


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="The public samples are not here")
def test_a_long_public_document_fits_the_count_and_the_receipt_says_that_points_were_left_out(daemon):
    daemon.write({"rule.pdf": (SAMPLES / "pdf/federal-register-2020-17221.pdf").read_bytes()})
    shown, receipt = slides(daemon, "rule.pdf", count=6)
    assert len(shown) == 6
    assert "The FAA proposes to supersede" in str(shown)
    assert "lesser points" in receipt
