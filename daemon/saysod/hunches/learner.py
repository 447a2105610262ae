"""From lessons to an index, and from that to a guess. This runs in the embedder's process."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, pairwise

import numpy as np

from saysod.hunches import convolution, ridge, training
from saysod.hunches.convolution import Matrix, Text, Weights
from saysod.hunches.glossary import Glossed
from saysod.hunches.lessons import Course, Guess, Lesson
from saysod.hunches.request import Request
from saysod.hunches.terms import Terms
from saysod.hunches.training import Sample
from saysod.model.vectors import Encoder, unit
from saysod.progress import Progress

_NETWORKS = 2  # They err differently, so they are averaged. Two cores fit them at once.
_TEXTS_AT_ONCE = 256
_NOTABLE = 0.005
_RIDGES_SAY = 0.4
_ANOTHER_LANGUAGE = 0.25  # Glossed, such a lesson is as near as any. But the model reads it as it was written.


def learn(course: Course, encoder: Encoder, progress: Progress) -> Weights:
    lessons = [*course.lessons, *(Lesson(aside, frozenset()) for aside in course.asides)]
    requests = [Glossed(lesson.text) for lesson in lessons]
    terms = Terms.common_in(requests)
    traits = sorted({trait for lesson in lessons for trait in lesson.traits})
    roles = sorted({role for lesson in lessons for role, _ in lesson.copies})
    samples = [
        Sample(text, np.array([trait in lesson.traits for trait in traits]), _roles_in(request, lesson, roles))
        for lesson, request, text in zip(lessons, requests, _texts(requests, terms, encoder, progress), strict=True)
    ]
    samples, asides = samples[: len(course.lessons)], samples[len(course.lessons) :]

    def fitted(seed: int) -> Weights:
        return training.fit(samples, asides, len(terms.names) + 1, seed, Progress() if seed else progress)

    with ThreadPoolExecutor() as pool:
        regression = pool.submit(ridge.fit, [each.text for each in samples], np.array([e.of_text for e in samples]))
        networks = list(pool.map(fitted, range(_NETWORKS)))
    parts = [*networks, regression.result()]
    batches = (samples[start : start + _TEXTS_AT_ONCE] for start in range(0, len(samples), _TEXTS_AT_ONCE))
    passes = (convolution.Pass(networks[0], [sample.text for sample in batch]) for batch in batches)
    return {f"{number}.{name}": matrix for number, own in enumerate(parts) for name, matrix in own.items()} | {
        "terms": np.array(terms.names),
        "traits": np.array(traits),
        "roles": np.array(roles),
        "languages": np.array([request.language for request in requests[: len(samples)]]),
        "places": np.vstack(list(map(_places, passes))),
    }


class Guesser:
    def __init__(self, index: Weights, encoder: Encoder) -> None:
        self._index = index
        self._encoder = encoder
        self._terms = Terms(index["terms"].tolist())
        *self._networks, self._ridge = [
            {name.partition(".")[2]: matrix for name, matrix in index.items() if name.startswith(f"{number}.")}
            for number in range(_NETWORKS + 1)
        ]

    def guess(self, spelt: str, progress: Progress) -> Guess:
        index, request = self._index, self._respelt(Glossed(spelt))
        texts = _texts([request], self._terms, self._encoder, progress)
        passes = [convolution.Pass(weights, texts) for weights in self._networks]
        nearness = index["places"] @ _places(passes[0])[0]
        nearness -= _ANOTHER_LANGUAGE * (index["languages"] != request.language)
        by_networks = np.mean([each.of_texts[0] for each in passes], 0)
        likelihoods = _RIDGES_SAY * ridge.predict(self._ridge, texts[0]) + (1 - _RIDGES_SAY) * by_networks
        of_words = np.mean([each.of_pieces for each in passes], 0)[[piece.is_word for piece in request.visible]]
        roles = [dict(zip(index["roles"].tolist(), row, strict=True)) for row in of_words[:, :-1].tolist()]
        return Guess(
            dict(zip(index["traits"].tolist(), likelihoods.tolist(), strict=True)),
            nearness.tolist(),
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


def _texts(requests: Sequence[Request], terms: Terms, encoder: Encoder, progress: Progress) -> list[Text]:
    """Each sentence is embedded alone, so that it reads the same whatever is said beside it."""
    sentences = list(map(_sentences, requests))
    vectors = iter(encoder.encode_parts([sentence for own in sentences for sentence in own], progress))
    return [
        Text(np.array(terms.numbers(request)), np.vstack(list(islice(vectors, len(own)))))
        for request, own in zip(requests, sentences, strict=True)
    ]


def _sentences(request: Request) -> list[list[str]]:
    pieces = request.visible
    ends = (at for at, piece in enumerate(pieces, 1) if not piece.is_word and piece.text[-1] in ".?!")
    return [[piece.text for piece in pieces[start:end]] for start, end in pairwise(sorted({0, *ends, len(pieces)}))]


def _roles_in(request: Request, lesson: Lesson, roles: Sequence[str]) -> Matrix:
    """A column for each role, and a last one for the words that open a step."""
    labels = np.zeros((len(request.visible), len(roles) + 1), bool)
    for start in lesson.openings:
        later = [piece.is_word and piece.start >= start for piece in request.visible]
        labels[later.index(True), -1] = True
    for role, literal in lesson.copies:
        covered = request.covered_by([literal])
        labels[[piece.is_word and piece.start in covered for piece in request.visible], roles.index(role)] = True
    return labels


def _places(passed: convolution.Pass) -> Matrix:
    """Meaning alone finds lessons on the same topic. What counts as much is the same shape."""
    places: Matrix = np.hstack([unit(passed.peaks.clip(0)), passed.meanings]) / np.float32(2**0.5)
    return places
