"""llama.cpp's context: which tokens it holds, and how to get it to others cheaply. This runs in the child process."""

import ctypes
import os
import tempfile
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from typing import IO

import llama_cpp
import numpy as np
from numpy.typing import NDArray

from saysod.model.local import Setup
from saysod.model.weights import BATCH_TOKENS, Weights
from saysod.progress import Progress

# Enough to plan in. All of a context is written to when it is made, which costs a start time and the desktop memory.
_FIRST_TOKENS = 1280
# A token's state is some 200 kB, so states go in nameless files, which the system can page out. /tmp may be memory.
_ON_A_DISK = "/var/tmp"
_MOST_SAVED_BYTES = 500_000_000
_WORTH_SAVING_TOKENS = 24


class Context:
    def __init__(self, setup: Setup) -> None:
        self._most_tokens = setup.context_tokens
        self._weights = Weights(setup, _FIRST_TOKENS)
        self._tokens: list[int] = []
        self._saved: OrderedDict[tuple[int, ...], IO[bytes]] = OrderedDict()

    def make_room(self, tokens: int) -> None:
        if tokens > self._weights.room:
            self._tokens = []
            self._weights.start_anew(self._most_tokens)

    def logits_after(self, tokens: Sequence[int], progress: Progress) -> NDArray[np.float32]:
        """Evaluates only what differs from the tokens held, and always the last one."""
        self._advance(tokens, min(_shared(self._tokens, tokens), len(tokens) - 1), progress)
        return self._weights.logits()

    def start_with(self, prefix: Sequence[int], progress: Progress) -> None:
        """Keeps a copy of the state after `prefix`, so that prompts in between do not cost its evaluation again."""
        key, held, context = tuple(prefix), _shared(self._tokens, prefix), self._weights.context
        if held == len(prefix) or len(prefix) < _WORTH_SAVING_TOKENS:
            return
        tokens = (llama_cpp.llama_token * len(prefix))(*prefix)
        if file := self._saved.get(key):
            self._saved.move_to_end(key)
            count = ctypes.pointer(ctypes.c_size_t())
            restored = llama_cpp.llama_state_seq_load_file(context, _path(file), 0, tokens, len(tokens), count)
            self._tokens = list(prefix) if restored else []
            return
        self._advance(prefix, held, progress)
        with suppress(OSError):  # Without room for it, the prefix is just evaluated again.
            file = tempfile.TemporaryFile(dir=_ON_A_DISK)  # noqa: SIM115
            if llama_cpp.llama_state_seq_save_file(context, _path(file), 0, tokens, len(tokens)):
                self._saved[key] = file
        while sum(os.stat(_path(file)).st_size for file in self._saved.values()) > _MOST_SAVED_BYTES:
            self._saved.popitem(last=False)[1].close()

    def _advance(self, tokens: Sequence[int], kept: int, progress: Progress) -> None:
        memory = llama_cpp.llama_get_memory(self._weights.context)
        if not llama_cpp.llama_memory_seq_rm(memory, 0, kept, -1):  # A recurrent model can only start again.
            llama_cpp.llama_memory_clear(memory, True)
            kept = 0
        del self._tokens[kept:]
        for start in range(kept, len(tokens), BATCH_TOKENS):
            progress.check()
            batch = tokens[start : start + BATCH_TOKENS]
            self._weights.evaluate(batch)
            self._tokens += batch


def _path(file: IO[bytes]) -> bytes:
    return b"/proc/self/fd/%d" % file.fileno()


def _shared(left: Sequence[int], right: Sequence[int]) -> int:
    pairs = enumerate(zip(left, right, strict=False))
    return next((position for position, (one, other) in pairs if one != other), min(len(left), len(right)))
