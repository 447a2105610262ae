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
