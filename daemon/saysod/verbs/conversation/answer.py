from dataclasses import replace
from functools import partial

from saysod.gate.policy import Group
from saysod.memory import compacting
from saysod.memory.database import Among
from saysod.memory.search import Search
from saysod.memory.turns import Turn
from saysod.model.interface import Message, Prompt
from saysod.storage import Unreadable
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Request, Verb

_INSTRUCTION = "You are Sayso, an assistant on the user's computer. Answer in one to three short sentences."
# Whatever the model claims to have done or seen, this line is true.
_OWN_WORDS = "(The model's own words: no file was read or changed.)"


class Answer(Verb):
    """Answer a general question from what the model knows."""

    verb = "answer"
    group = None

    question: Request

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        messages = (Message("system", _INSTRUCTION), *self._so_far(rehearsal), Message("user", self.question))
        prompt = Prompt(messages, rehearsal.settings.max_output_tokens)
        reply = rehearsal.services.model.complete(prompt, rehearsal.progress, rehearsal.progress.output)
        rehearsal.note(_OWN_WORDS)
        return Text(reply.text.strip() + ("" if reply.finished else " [cut off at the setting max_output_tokens]"))

    def _so_far(self, rehearsal: Rehearsal) -> list[Message]:
        """What matters of the conversation. That is data, and this prompt has no verbs."""
        services, progress = rehearsal.services, rehearsal.progress
        conversations, conversation = services.conversations, progress.conversation_id
        if not (conversation and rehearsal.gate.policy.is_on(Group.MEMORY)):
            return []
        try:
            recent = conversations.turns(conversation, compacting.RECENT_TURNS)
        except Unreadable:
            return []  # Storing this turn will fail too, and say why.
        if not recent:
            return []
        search = Search(conversations.path, services.embedder)
        hits = search.find(self.question, Among(conversation), progress) if recent[1:] and rehearsal.from_words else []
        return compacting.fitted(
            [_INSTRUCTION, *rehearsal.voice.instructions, self.question],
            list(map(_as_said, recent)),
            conversations.open_questions(conversation, compacting.OPEN_QUESTIONS),
            [replace(hit, turn=_as_said(hit.turn), passage=hit.passage.removesuffix(_OWN_WORDS)) for hit in hits],
            rehearsal.settings,
            partial(services.model.count_tokens, progress=progress),
        )

    examples = """
hello
  answer()
Hi, how are you?
  answer()
thanks, that's great
  answer()
good morning
  answer()
bye for now
  answer()
Tell me a joke
  answer()
What's the capital of Peru?
  answer()
Who wrote Jane Eyre?
  answer()
why is the sky blue
  answer()
How many legs does a lobster have?
  answer()
When did the Berlin Wall fall?
  answer()
Explain compound interest simply
  answer()
What does ubiquitous mean?
  answer()
how do you say thank you in Japanese
  answer()
What is a PDF?
  answer()
what's the difference between jpg and png
  answer()
What does a zip file actually do?
  answer()
Any tips for naming files well?
  answer()
how often should people back up their computers
  answer()
How long do I boil an egg?
  answer()
Give me another word for happy
  answer()
where is Mount Kilimanjaro
  answer()
What's the largest ocean?
  answer()
is it affect or effect
  answer()
what should I cook tonight
  answer()
How does git branching work?
  answer()
Tell me a fun fact about otters
  answer()
Wie hoch ist die Zugspitze?
  answer()
¿Quién pintó el Guernica?
  answer()
Merci beaucoup !
  answer()
"""


def _as_said(turn: Turn) -> Turn:
    """Or the model would imitate the line that code adds."""
    return replace(turn, reply=turn.reply.replace(_OWN_WORDS, "").strip())
