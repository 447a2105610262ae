"""From lessons to an index, and from that to a guess. This runs in the embedder's process."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from saysod.hunches import convolution, ridge, training
from saysod.hunches.convolution import Matrix, Text, Weights
from saysod.hunches.encoding import PieceEncoder
from saysod.hunches.glossary import Glossed
from saysod.hunches.labels import Labels
from saysod.hunches.lessons import Guess, Lesson
from saysod.hunches.plain_names import with_plain_names
from saysod.hunches.request import Request
from saysod.hunches.shelf import Shelf, shelved
from saysod.hunches.terms import Terms
from saysod.hunches.training import Sample
from saysod.model.vectors import unit
from saysod.progress import Progress

_NETWORKS = 2  # They err differently, so they are averaged. Two cores fit them at once.
_TEXTS_AT_ONCE = 256
_NOTABLE = 0.005
_RIDGES_SAY = 0.4


def learn(lessons: Sequence[Lesson], encoder: PieceEncoder, progress: Progress) -> Weights:
    requests = [Glossed(lesson.text) for lesson in lessons]
    terms, labels = Terms.common_in(requests), Labels.used_in(lessons)
    samples = [
        Sample(text, labels.of_text(lesson), labels.of_pieces(request, lesson))
        for lesson, request, text in zip(lessons, requests, _texts(requests, terms, encoder, progress), strict=True)
    ]
    traits = np.array([each.of_text for each in samples])

    def fitted(seed: int) -> Weights:
        return training.fit(samples, len(terms.names) + 1, seed, Progress() if seed else progress)

    with ThreadPoolExecutor() as pool:
        regression = pool.submit(ridge.fit, [each.text for each in samples], traits)
        networks = list(pool.map(fitted, range(_NETWORKS)))
    parts = [*networks, regression.result()]
    batches = (samples[start : start + _TEXTS_AT_ONCE] for start in range(0, len(samples), _TEXTS_AT_ONCE))
    places = np.vstack([_places(convolution.Pass(networks[0], [each.text for each in batch])) for batch in batches])
    return {
        **{f"{number}.{name}": _kept(name, own[name]) for number, own in enumerate(parts) for name in own},
        "terms": np.array(terms.names),
        "traits": np.array(labels.traits),
        "roles": np.array(labels.roles),
        **shelved(lessons, [request.language for request in requests], traits, places),
    }


class Guesser:
    def __init__(self, index: Weights, encoder: PieceEncoder) -> None:
        self._index = index
        self._encoder = encoder
        self.shelf = Shelf(index)
        self._terms = Terms(index["terms"].tolist())
        *self._networks, self._ridge = [
            {name.partition(".")[2]: matrix for name, matrix in index.items() if name.startswith(f"{number}.")}
            for number in range(_NETWORKS + 1)
        ]

    def guess(self, spelt: str, progress: Progress) -> Guess:
        index, request = self._index, self._respelt(Glossed(with_plain_names(spelt)))
        texts = _texts([request], self._terms, self._encoder, progress)
        passes = [convolution.Pass(weights, texts) for weights in self._networks]
        by_networks = np.mean([each.of_texts[0] for each in passes], 0)
        likelihoods = _RIDGES_SAY * ridge.predict(self._ridge, texts[0]) + (1 - _RIDGES_SAY) * by_networks
        of_words = np.mean([each.of_pieces for each in passes], 0)[[piece.is_word for piece in request.visible]]
        roles = [dict(zip(index["roles"].tolist(), row, strict=True)) for row in of_words[:, :-1].tolist()]
        return Guess(
            dict(zip(index["traits"].tolist(), likelihoods.tolist(), strict=True)),
            self.shelf.place(_places(passes[0])[0], request.language),
            [{role: likelihood for role, likelihood in own.items() if likelihood > _NOTABLE} for own in roles],
            of_words[:, -1].tolist(),
        )

    def _respelt(self, request: Glossed) -> Glossed:
        """Without its typos. Each word stays one word."""
        return Glossed(
            "".join(
                piece.text
                if request.is_a_name(piece) or request.english_for(piece) or self._encoder.knows(piece.text)
                else self._terms.nearest_word(piece)
                for piece in Request(request.text).pieces
            )
        )


def _kept(name: str, matrix: Matrix) -> Matrix:
    """The largest are halved. A text uses only a few of their rows."""
    return matrix.astype(np.float16) if name in ("terms", "weights") else matrix


def _texts(requests: Sequence[Request], terms: Terms, encoder: PieceEncoder, progress: Progress) -> list[Text]:
    vectors = encoder.encode(requests, progress)
    return [Text(np.array(terms.numbers(request)), own) for request, own in zip(requests, vectors, strict=True)]


def _places(passed: convolution.Pass) -> Matrix:
    """Meaning alone finds lessons on the same topic. What counts as much is the same shape."""
    places: Matrix = np.hstack([unit(passed.peaks.clip(0)), passed.meanings]) / np.float32(2**0.5)
    return places
