import random
import textwrap

import pytest

from saysod.documents.model import Document, Paragraph, Place
from saysod.passages.cutting import cut, sentences
from saysod.passages.support import is_supported
from saysod.passages.words import clip, word_count
from saysod.progress import Progress

SOURCE = "Rent for the studio rose to £1,250 in March, and the deposit of £900 was not returned by Ms Okafor."
PROSE = [
    "Dr. Lund met J. Ames at No. 4 on Friday, e.g. to agree a fee of 3.5 percent for the whole of the coming year.",
    "Am 14. März beginnt die Arbeit an dem neuen Dach der Halle, und sie soll bis zum Herbst fertig sein.",
    "Was the price that the builder gave for it fair?",
]


def texts(text, place):
    return [passage.text for passage in cut(Document((Paragraph(text, place),)), Progress())]


def test_a_faithful_sentence_is_supported():
    assert is_supported("Rent rose to £1,250 in March, and the deposit of £900 was not returned.", SOURCE)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("£1,250", "£1,520"),
        ("£1,250", "$1,250"),
        ("£1,250", "£1.250"),
        ("£1,250", "over £1,250"),
        ("£900", "nine hundred"),
        ("March", "May"),
        ("Okafor", "Okada"),
        ("rose", "fell"),
        ("was not", "was"),
        ("£1,250 in March, and the deposit of £900", "£900 in March, and the deposit of £1,250"),
    ],
)
def test_a_changed_fact_is_caught(true, false):
    assert not is_supported(SOURCE.replace(true, false), SOURCE)


def test_sentences_are_found_whatever_the_width_of_the_lines():
    assert sentences(" ".join(PROSE)) == PROSE
    for width in range(62, 120):
        for place in (Place(line=1), Place(page=1)):
            assert " ".join(found := texts(textwrap.fill(" ".join(PROSE), width), place)) == " ".join(PROSE)
            assert found == PROSE, (width, place)


def test_cutting_loses_no_word_and_clipping_keeps_its_limit():
    chance = random.Random(3)
    pieces = [
        "Tide",
        "ebbs",
        "12.",
        "a)",
        "No.",
        "東京。",
        "é",
        ":",
        "\n",
        "\n- ",
        "\n  ",
        ". ",
        " ",
        " ",
        "x" * 90,
        "?",
    ]
    for _ in range(500):
        text = "Go " + "".join(chance.choices(pieces, k=chance.randint(1, 80)))
        found = texts(text, chance.choice([Place(line=1), Place(page=1)]))
        assert list(filter(str.isalnum, "".join(found))) == list(filter(str.isalnum, text))
        assert word_count(clip(text, limit := chance.randint(1, 12))) <= limit
