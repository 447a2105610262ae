"""Messages as tokens, by the model's own chat template. This runs in the child process."""

import re
from collections.abc import Sequence

import llama_cpp
from llama_cpp.llama_chat_format import CHATML_CHAT_TEMPLATE, Jinja2ChatFormatter

from saysod.model.interface import Message

_SLOT = re.compile("\0(\\d+)\0")


class Chat:
    def __init__(self, llama: llama_cpp.Llama) -> None:
        self._llama = llama
        template = llama.metadata.get("tokenizer.chat_template", CHATML_CHAT_TEMPLATE)
        # A model that reasons aloud first would otherwise find its opening forbidden by the grammar.
        template = "{% set enable_thinking = false %}" + template
        self._format = Jinja2ChatFormatter(template, self._spelt(llama.token_eos()), self._spelt(llama.token_bos()))

    def tokens(self, messages: Sequence[Message]) -> tuple[list[int], list[int]]:
        """Also gives where each message ends. Content that spells a control token stays text."""
        slots = [{"role": message.role, "content": f"\0{index}\0"} for index, message in enumerate(messages)]
        pieces = _SLOT.split(self._format(messages=slots).prompt)  # type: ignore[arg-type]
        tokens, ends = self._llama.tokenize(pieces[0].encode(), add_bos=False, special=True), []
        for index, frame in zip(pieces[1::2], pieces[2::2], strict=True):
            tokens += self.plain(messages[int(index)].content)
            ends.append(len(tokens))
            tokens += self._llama.tokenize(frame.encode(), add_bos=False, special=True)
        return tokens, ends

    def plain(self, text: str) -> list[int]:
        return self._llama.tokenize(text.encode(errors="replace"), add_bos=False, special=False)

    def _spelt(self, token: int) -> str:
        return self._llama.detokenize([token], special=True).decode() if token >= 0 else ""
