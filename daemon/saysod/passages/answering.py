"""The model's part in a lookup. It only chooses: no word that it writes reaches the user."""

import json
from collections.abc import Sequence

from saysod.passages.asking import Asker
from saysod.passages.ranking import Excerpt

_MOST_READ = 4
_MOST_TOKENS_IN_A_SPAN = 12
# The smallest model leans to no, so a modest chance of yes already tells the two apart.
_LEAST_CHANCE_OF_YES = 0.28

_POINTING = (
    "Answer the question with words copied from the text.",
    "The museum opened in 1921.\n\nFerries leave hourly. A return ticket costs 14 euros.\n\n"
    "Question: what do I pay for the boat?",
    "14 euros",
)
_TRIAL = "Text: {}\nQuestion: {}\nDoes the text answer the question?"
_JUDGING = (
    "Reply yes or no.",
    *(_TRIAL.format("Staff may park behind the depot.", "where can I leave my car"), "yes"),
    *(_TRIAL.format("The museum was founded by Ida Brandt.", "Who runs the museum shop?"), "no"),
    *(_TRIAL.format("Ferry tickets cost 14 euros.", "How much is the bus?"), "no"),
    *(_TRIAL.format("Smoking is forbidden on the terrace.", "can I have a cigarette outside?"), "yes"),
)


def pick(asker: Asker, question: str, excerpts: Sequence[Excerpt]) -> Excerpt:
    """A small model points at words far better than at a number, so it copies some and code finds their excerpt."""
    read = excerpts[:_MOST_READ]
    if len(read) == 1:
        return read[0]
    spans = [f"SPAN{index}: %regex {json.dumps({'substring_words': each.text})}" for index, each in enumerate(read)]
    grammar = "\n".join([f"start: {' | '.join(span.partition(':')[0] for span in spans)}", *spans])
    text = "\n\n".join([*(each.text for each in reversed(read)), f"Question: {question}"])
    span = asker.ask(_POINTING, text, _MOST_TOKENS_IN_A_SPAN, grammar).text
    return next((each for each in read if span in each.text), read[0])


def answers(asker: Asker, question: str, excerpt: Excerpt) -> bool:
    trial = _TRIAL.format(f"({excerpt.source.entry.name}) {excerpt.text}", question)
    return asker.chance_of_yes(_JUDGING, trial) >= _LEAST_CHANCE_OF_YES
