"""The loaded model. This runs in the child process."""

from concurrent.futures import ThreadPoolExecutor

import llama_cpp
from llguidance import LLTokenizer
from llguidance.llamacpp import lltokenizer_from_vocab

from saysod.errors import SaysoError
from saysod.model.chat import Chat
from saysod.model.context import Context
from saysod.model.decoding import Search
from saysod.model.interface import ContextFull, Prompt, Reply
from saysod.model.local import Setup
from saysod.progress import Progress


class Engine:
    def __init__(self, setup: Setup) -> None:
        self._most_tokens = setup.context_tokens
        try:
            # The vocabulary is loaded apart, so that the grammars' tokenizer is built while the weights are read.
            self._llama = llama_cpp.Llama(setup.path, vocab_only=True, verbose=False)
            with ThreadPoolExecutor() as beside:
                tokenizer = beside.submit(_tokenizer_of, self._llama)
                self._context = Context(setup)
        except ValueError as error:
            raise SaysoError(
                f"The model {setup.name} cannot be loaded: it is damaged, or too large for the free memory. "
                f"Run `sayso models remove {setup.name}`, then `sayso models pull`."
            ) from error
        self.chat = Chat(self._llama)
        self._tokenizer = tokenizer.result()
        self._last: tuple[tuple[list[int], str | None], Search] | None = None

    def complete(self, prompt: Prompt, progress: Progress) -> Reply:
        tokens, ends = self.chat.tokens(prompt.abridged or prompt.messages)
        if (needed := len(tokens) + prompt.max_tokens) > self._most_tokens:
            raise ContextFull(
                f"That takes {len(tokens):,} tokens and up to {prompt.max_tokens:,} for the reply, but the model holds "
                f"{self._most_tokens:,} (the setting context_tokens). Nothing was changed. Ask for less at once."
            )
        self._context.make_room(needed)
        if prompt.stable_messages:
            self._context.start_with(tokens[: ends[prompt.stable_messages - 1]], progress)
        key = tokens, (grammar := prompt.narrowed or prompt.grammar)
        if not (prompt.rejected and self._last and self._last[0] == key):
            self._last = key, Search(self._llama, self._context, self._tokenizer, tokens, grammar)
        return self._last[1].next_reply(prompt, progress)


def _tokenizer_of(llama: llama_cpp.Llama) -> LLTokenizer:
    vocabulary = llama_cpp.llama_model_get_vocab(llama.model)
    # Some models end a turn with another token than a text.
    ends = [token for token in range(llama.n_vocab()) if llama_cpp.llama_vocab_is_eog(vocabulary, token)]
    return lltokenizer_from_vocab(vocabulary, eos_token=[*dict.fromkeys([llama.token_eos(), *ends])])


def complete(setup: Setup, prompt: Prompt, progress: Progress) -> Reply:
    return _engine(setup, progress).complete(prompt, progress)


def count_tokens(setup: Setup, texts: list[str], progress: Progress) -> list[int]:
    chat = _engine(setup, progress).chat
    return [len(chat.plain(text)) for text in texts]


_loaded: dict[Setup, Engine] = {}


def _engine(setup: Setup, progress: Progress) -> Engine:
    if setup not in _loaded:
        _loaded.clear()  # First, so that two models are never in memory together.
        progress.report("Loading the model")
        _loaded[setup] = Engine(setup)
        progress.report("Thinking")
    return _loaded[setup]
