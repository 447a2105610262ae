import pytest

from saysod.hunches.glossary import Glossed
from saysod.hunches.request import Request
from saysod.planner.examples import bank


@pytest.mark.parametrize(
    ("said", "english"),
    [
        ("Verschiebe die Datei datei.txt", "Move the File datei.txt"),
        ('Déplace l’image "le dossier"', 'Move the image "le dossier"'),
        ("Move the pasta recipes to Die Hard", "Move the pasta recipes to Die Hard"),
    ],
)
def test_only_the_plain_words_of_another_language_are_put_into_english(said, english):
    assert [word.text for word in Glossed(said).words] == [word.text for word in Request(english).words]


def test_every_word_keeps_its_place():
    for example in bank()[::20]:
        glossed, said = Glossed(example.request), Request(example.request)
        assert [word.start for word in glossed.words] == [word.start for word in said.words]
