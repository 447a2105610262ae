"""The lessons as the index keeps them, and which of them suit a text. This runs in the embedder's process."""

from collections.abc import Collection, Sequence

import numpy as np

from saysod.hunches.convolution import Matrix, Weights
from saysod.hunches.lessons import Found, Lesson, Place, Wanted

_BEST_OF_ALL, _BEST_OF_A_RIVAL = 48, 12
_NEARNESS_WEIGHT = 2.5
_COST_PER_LETTER = 0.003
_ANOTHER_LANGUAGE = 0.25  # Glossed, such a lesson is as near as any. But the model reads it as it was written.
# The lessons' places would be most of the index, so they are kept along their main axes only, with a byte for each.
_PLACE_AXES, _PLACE_STEPS = 256, 127


def shelved(lessons: Sequence[Lesson], languages: Sequence[str], traits: Matrix, places: Matrix) -> Weights:
    """`traits` and `places` have a row for each lesson."""
    axes = np.linalg.eigh(places.T @ places).eigenvectors[:, -_PLACE_AXES:]
    shapes, shape_of = np.unique(traits, axis=0, return_inverse=True)
    written = [f"{lesson.text}\n{lesson.reply}".encode() for lesson in lessons]
    return {
        "axes": axes,
        "places": (_PLACE_STEPS * places @ axes).round().astype(np.int8),
        "languages": np.array(languages),
        "shapes": shapes,
        "shape_of": shape_of,
        "letters": np.array([len(lesson.text + lesson.reply) for lesson in lessons]),
        "written": np.frombuffer(b"".join(written), np.uint8),
        "starts": np.cumsum([0, *map(len, written)]),
    }


class Shelf:
    def __init__(self, index: Weights) -> None:
        self._index = index
        self._traits = index["traits"].tolist()

    def place(self, vector: Matrix, language: str) -> Place:
        return Place((vector @ self._index["axes"] / _PLACE_STEPS).tolist(), language)

    def shortlist(self, wanted: Wanted) -> list[Found]:
        fits = self._fits(wanted)
        allowed = np.flatnonzero(self._have_any(wanted.rivals) & ~self._have_any(wanted.hidden))
        ranked = allowed[np.argsort(-fits[allowed], kind="stable")]
        of_rivals = (ranked[self._have_any([rival])[ranked]][:_BEST_OF_A_RIVAL] for rival in wanted.rivals)
        chosen = ranked[np.isin(ranked, np.concatenate([ranked[:_BEST_OF_ALL], *of_rivals]))]
        return [self._found(number, float(fits[number])) for number in chosen]

    def _fits(self, wanted: Wanted) -> Matrix:
        index = self._index
        nearness = np.einsum("lp,p->l", index["places"], np.array(wanted.place.along_the_axes, np.float32))
        nearness -= _ANOTHER_LANGUAGE * (index["languages"] != wanted.place.language)
        worth = np.einsum("st,t->s", index["shapes"], np.array([wanted.worth[trait] for trait in self._traits]))
        fits: Matrix = _NEARNESS_WEIGHT * nearness + worth[index["shape_of"]] - _COST_PER_LETTER * index["letters"]
        return fits

    def _have_any(self, traits: Collection[str]) -> Matrix:
        of_shapes = self._index["shapes"][:, [trait in traits for trait in self._traits]].any(1)
        return np.take(of_shapes, self._index["shape_of"])

    def _found(self, number: int, fit: float) -> Found:
        start, end = self._index["starts"][number : number + 2]
        text, reply = self._index["written"][start:end].tobytes().decode().split("\n")
        return Found(text, reply, fit)
