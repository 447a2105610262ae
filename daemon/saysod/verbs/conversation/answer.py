from saysod.model.interface import Message, Prompt
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Request, Verb

_INSTRUCTION = "You are Sayso, an assistant on the user's computer. Answer in one to three short sentences."


class Answer(Verb):
    """Answer a general question from what the model knows."""

    verb = "answer"
    group = None

    question: Request

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        messages = (Message("system", _INSTRUCTION), Message("user", self.question))
        prompt = Prompt(messages, rehearsal.settings.max_output_tokens)
        reply = rehearsal.services.model.complete(prompt, rehearsal.progress, rehearsal.progress.output)
        # Whatever the model claims to have done or seen, this line is true.
        rehearsal.note("(The model's own words: no file was read or changed.)")
        return Text(reply.text.strip() + ("" if reply.finished else " [cut off at the setting max_output_tokens]"))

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
