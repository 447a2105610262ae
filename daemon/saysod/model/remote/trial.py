"""A fixed request, with nothing of the user's in it, that shows whether a remote model can write calls."""

from saysod.model.interface import Message, Priority, Prompt

TRIAL = Prompt(
    (
        Message("system", "Translate each request into a call."),
        Message("user", "Paint the door red"),
        Message("assistant", 'paint("door", colour="red")'),
        Message("user", "Paint the fence green"),
    ),
    max_tokens=30,
    grammar=r'start: "paint(\"" /[a-z ]+/ "\", colour=\"" /[a-z]+/ "\")"',
    priority=Priority.PLANNING,
    form="It is one call, as in the example.",
)
