"""How an agent's prompt, temperature and token limit, and the user's rules, reach the model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from saysod.model.interface import Message, Model, Prompt, Reply
from saysod.progress import Progress


@dataclass(frozen=True)
class Voice:
    instructions: tuple[str, ...] = ()
    temperature: float = 0
    max_tokens: int = 0

    def told(self, lesson: Sequence[str]) -> tuple[str, ...]:
        """`lesson` is an instruction, followed by any examples."""
        return "\n".join([lesson[0], *self.instructions]), *lesson[1:]

    def limit(self, tokens: int) -> int:
        return min(tokens, self.max_tokens or tokens)


@dataclass(frozen=True)
class VoicedModel:
    """The model, for one task. A prompt with a grammar asks for a choice and not for prose, and stays as it is."""

    model: Model
    voice: Voice
    on_limit: Callable[[], None]

    @property
    def is_loaded(self) -> bool:
        return self.model.is_loaded

    def load(self, progress: Progress) -> None:
        self.model.load(progress)

    def unload(self) -> None:
        self.model.unload()

    def count_tokens(self, texts: Sequence[str], progress: Progress) -> list[int]:
        return self.model.count_tokens(texts, progress)

    def complete(self, prompt: Prompt, progress: Progress, on_text: Callable[[str], None] | None = None) -> Reply:
        if prompt.grammar is not None:
            return self.model.complete(prompt, progress, on_text)
        voice, (first, *rest) = self.voice, prompt.messages
        prompt = replace(
            prompt,
            messages=(Message(first.role, voice.told([first.content])[0]), *rest),
            max_tokens=voice.limit(prompt.max_tokens),
            temperature=voice.temperature,
            stable_messages=max(prompt.stable_messages, int(first.role == "system")),
        )
        reply = self.model.complete(prompt, progress, on_text)
        if not reply.finished and prompt.max_tokens == voice.max_tokens:
            self.on_limit()
        return reply
