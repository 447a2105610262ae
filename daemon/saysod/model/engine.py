"""The loaded model. This runs in the child process."""

import llama_cpp
from llguidance.llamacpp import lltokenizer_from_vocab

from saysod.catalogue import hardware
from saysod.errors import SaysoError
from saysod.model.chat import Chat
from saysod.model.context import BATCH_TOKENS, Context
from saysod.model.decoding import Search
from saysod.model.interface import ContextFull, Prompt, Reply
from saysod.model.local import Setup
from saysod.progress import Progress


class Engine:
    def __init__(self, setup: Setup) -> None:
        gpu_layers = setup.gpu_layers
        try:
            self._llama = llama_cpp.Llama(
                setup.path,
                n_ctx=setup.context_tokens,
                n_batch=BATCH_TOKENS,
                n_threads=setup.threads,
                n_threads_batch=setup.threads,
                n_gpu_layers=hardware.gpu_layers_for(setup.size_bytes, setup.layers) if gpu_layers < 0 else gpu_layers,
                flash_attn=True,
                verbose=False,
            )
        except ValueError as error:
            raise SaysoError(
                f"The model {setup.name} cannot be loaded: it is damaged, or too large for the free memory. "
                f"Run `sayso models remove {setup.name}`, then `sayso models pull`."
            ) from error
        self.chat = Chat(self._llama)
        self._context = Context(self._llama)
        vocabulary = llama_cpp.llama_model_get_vocab(self._llama.model)
        # Some models end a turn with another token than a text.
        ends = [token for token in range(self._llama.n_vocab()) if llama_cpp.llama_vocab_is_eog(vocabulary, token)]
        self._tokenizer = lltokenizer_from_vocab(
            vocabulary, eos_token=[*dict.fromkeys([self._llama.token_eos(), *ends])]
        )
        self._last: tuple[tuple[list[int], str | None], Search] | None = None

    def complete(self, prompt: Prompt, progress: Progress) -> Reply:
        tokens, ends = self.chat.tokens(prompt.abridged or prompt.messages)
        size = self._llama.n_ctx()
        if len(tokens) + prompt.max_tokens > size:
            raise ContextFull(
                f"That takes {len(tokens):,} tokens and up to {prompt.max_tokens:,} for the reply, but the model holds "
                f"{size:,} (the setting context_tokens). Nothing was changed. Ask for less at once."
            )
        if prompt.stable_messages:
            self._context.start_with(tokens[: ends[prompt.stable_messages - 1]], progress)
        key = tokens, (grammar := prompt.narrowed or prompt.grammar)
        if not (prompt.rejected and self._last and self._last[0] == key):
            self._last = key, Search(self._llama, self._context, self._tokenizer, tokens, grammar)
        return self._last[1].next_reply(prompt, progress)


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
