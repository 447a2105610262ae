"""A model's weights in llama.cpp, with a context that can be made anew. This runs in the child process."""

from collections.abc import Sequence
from typing import cast

import llama_cpp
import numpy as np
from llama_cpp._internals import LlamaContext, LlamaModel  # `Llama` keeps one context for its whole life.
from numpy.typing import NDArray

from saysod.catalogue import hardware
from saysod.model.local import Setup

# Small enough for a cancel to take effect within seconds on two cores.
BATCH_TOKENS = 256


class Weights:
    def __init__(self, setup: Setup, room: int) -> None:
        """Raises ValueError if they cannot be loaded."""
        parameters, layers = llama_cpp.llama_model_default_params(), setup.gpu_layers
        parameters.n_gpu_layers = hardware.gpu_layers_for(setup.size_bytes, setup.layers) if layers < 0 else layers
        self._model = LlamaModel(path_model=setup.path, params=parameters, verbose=False)
        self._threads = setup.threads
        self._context = self._context_for(room)

    @property
    def context(self) -> llama_cpp.llama_context_p:
        return cast(llama_cpp.llama_context_p, self._context.ctx)

    @property
    def room(self) -> int:
        """In tokens."""
        return self._context.n_ctx()

    def start_anew(self, room: int) -> None:
        # First, so that two are never in memory together.
        self._context.close()  # type: ignore[no-untyped-call]
        try:
            self._context = self._context_for(room)
        except ValueError as error:
            raise MemoryError(f"{room:,} tokens do not fit in memory; lower the setting context_tokens") from error

    def evaluate(self, tokens: Sequence[int]) -> None:
        """At most a batch. They follow those that the context holds."""
        array = (llama_cpp.llama_token * len(tokens))(*tokens)
        if status := llama_cpp.llama_decode(self.context, llama_cpp.llama_batch_get_one(array, len(tokens))):
            raise RuntimeError(f"llama_decode returned {status}")

    def logits(self) -> NDArray[np.float32]:
        return np.ctypeslib.as_array(self._context.get_logits_ith(-1), shape=(self._model.n_vocab(),)).copy()

    def _context_for(self, room: int) -> LlamaContext:
        parameters = llama_cpp.llama_context_default_params()
        parameters.n_ctx = room
        parameters.n_batch = parameters.n_ubatch = BATCH_TOKENS
        parameters.n_threads = parameters.n_threads_batch = self._threads
        parameters.flash_attn_type = llama_cpp.LLAMA_FLASH_ATTN_TYPE_ENABLED
        return LlamaContext(model=self._model, params=parameters, verbose=False)
