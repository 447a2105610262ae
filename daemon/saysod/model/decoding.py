"""Choosing a reply's tokens under a grammar. This runs in the child process."""

import codecs
import heapq
from collections.abc import Sequence

import llama_cpp
import numpy as np
from llguidance import LLMatcher, LLParserLimits, LLTokenizer
from numpy.typing import NDArray

from saysod.model.context import Context
from saysod.model.interface import Prompt, Reply
from saysod.progress import Progress

_RUNNERS_UP = 3
_DRAWN_FROM = 40
_LEAST_LOG_RATIO = -8.0
_RETREAT_MARGIN = 1.5
_TOKENS_IN_A_WORD = 5
_MOST_RETREATS = 6
_MOST_FAILURES = 2
# A template that may copy any words of a long request needs more than the usual 200,000.
_LIMITS = LLParserLimits(step_lexer_fuel=5_000_000, initial_lexer_fuel=10_000_000)
_HOPELESS = -20.0
_MOST_REPEATED_TOKENS = 8


class Search:
    """The replies to one prompt: first the greedy one, then the likeliest turning not yet taken, and so on."""

    def __init__(
        self,
        llama: llama_cpp.Llama,
        context: Context,
        tokenizer: LLTokenizer,
        prompt: Sequence[int],
        grammar: str | None,
    ) -> None:
        self._llama = llama
        self._context = context
        self._tokenizer = tokenizer
        self._prompt = list(prompt)
        self._grammar = grammar
        self._turnings: list[tuple[float, list[int]]] = [(0.0, [])]

    def next_reply(self, prompt: Prompt, progress: Progress) -> Reply:
        """Gives a rejected reply again once there is no other, or an empty one if none was rejected."""
        retreats = _MOST_RETREATS * prompt.deliberate
        while self._turnings and not (prompt.deliberate and retreats < -_MOST_FAILURES):
            cost, start = heapq.heappop(self._turnings)
            reply = self._follow(start, -cost, prompt, retreats > 0, progress)
            retreats -= 1
            if reply and reply.text not in prompt.rejected:
                return reply
        return Reply(next(iter(prompt.rejected), ""))

    def _follow(
        self, start: list[int], score: float, prompt: Prompt, may_retreat: bool, progress: Progress
    ) -> Reply | None:
        """None at a dead end, or if the grammar forces words on the model that make an earlier turning far likelier."""
        matcher = self._matcher()
        tokens: list[int] = []
        text, decoder = "", codecs.getincrementaldecoder("utf-8")("replace")
        # Tokens that the grammar leaves no choice about are evaluated together with the next one.
        ahead = start
        while True:
            for token in ahead:
                if self._ends(token):
                    # At a dead end, the grammar allows nothing but the end.
                    return Reply(text, True, score) if not matcher or matcher.is_accepting() else None
                if matcher and not matcher.consume_token(token):
                    raise ValueError(matcher.get_error())
                tokens.append(token)
                text += (piece := decoder.decode(self._tokenizer.decode_bytes([token])))
                progress.output(piece)
            if matcher and matcher.is_stopped():
                return Reply(text, True, score) if matcher.is_accepting() else None
            if len(tokens) >= prompt.max_tokens:
                return Reply(text, False, score)
            ahead = matcher.compute_ff_tokens() if matcher else []
            # A forced first word is weighed as a free one would be, or it would always seem the best.
            if ahead and (tokens or not prompt.deliberate or len(ahead) > _TOKENS_IN_A_WORD):
                continue
            logits = self._context.logits_after(self._prompt + tokens, progress)
            unmasked = _log_sum(logits)
            if matcher:
                logits[np.frombuffer(matcher.compute_logit_bias(), np.uint8)[: len(logits)] == 0] = -np.inf
            else:
                logits[_would_repeat(tokens)] = -np.inf
            logits -= unmasked if prompt.deliberate else _log_sum(logits)
            (best, likelihood), *others = _likeliest(logits, prompt.temperature)
            for token, other in others if matcher else ():
                if other - likelihood > _LEAST_LOG_RATIO and not self._spells_the_same(token, best):
                    heapq.heappush(self._turnings, (-score - other, [*tokens, token]))
            ahead, score = [best], score + likelihood
            if score == -np.inf or (prompt.deliberate and score < _HOPELESS):
                return None
            if may_retreat and self._turnings and -self._turnings[0][0] - score > _RETREAT_MARGIN:
                heapq.heappush(self._turnings, (-score, [*tokens, best]))
                return None

    def _matcher(self) -> LLMatcher | None:
        if self._grammar is None:
            return None
        matcher = LLMatcher(self._tokenizer, self._grammar, log_level=0, limits=_LIMITS)
        if matcher.is_error():
            raise ValueError(matcher.get_error())
        return matcher

    def _ends(self, token: int) -> bool:
        return bool(llama_cpp.llama_vocab_is_eog(llama_cpp.llama_model_get_vocab(self._llama.model), token))

    def _spells_the_same(self, token: int, best: int) -> bool:
        """The first letters of the best token mostly lead to the same word."""
        piece = self._tokenizer.decode_bytes([token])
        return piece.strip().isalpha() and self._tokenizer.decode_bytes([best]).startswith(piece)


def _log_sum(logits: NDArray[np.float32]) -> float:
    return float(logits.max() + np.log(np.exp(logits - logits.max()).sum()))


def _likeliest(logits: NDArray[np.float32], temperature: float) -> list[tuple[int, float]]:
    """Ranking with Gumbel noise draws the first from the softmax at that temperature."""
    count = _DRAWN_FROM if temperature else _RUNNERS_UP + 1
    top = np.argpartition(-logits, count - 1)[:count]
    noise = temperature * np.random.default_rng().gumbel(size=count) if temperature else 0
    ranked = top[np.argsort(-(logits[top] + noise), kind="stable")[: _RUNNERS_UP + 1]]
    return [(int(token), float(logits[token])) for token in ranked]


def _would_repeat(tokens: list[int]) -> list[int]:
    """A small model that always takes its likeliest token goes round in circles. Nothing is said a third time."""
    tail = tokens[-_MOST_REPEATED_TOKENS:]
    after = [
        tokens[end]
        for end in range(_MOST_REPEATED_TOKENS, len(tokens))
        if tokens[end - _MOST_REPEATED_TOKENS : end] == tail
    ]
    return [token for token in after if after.count(token) > 1]
