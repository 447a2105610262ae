"""Examples made by filling in frames. Those that differ in one part only show the learner what that part means.

A frame is an example with slots such as <folder> and <folder2>, and with choices of wording such as [move|put].
fillers.txt has what may stand in each slot, split by lines and " ;; ": words, then " => " and how a call says
them if that differs.
"""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files

_SLOT = re.compile(r"<(([a-z_]+)\d?)>")
_CHOICE = re.compile(r"\[([^][]*\|[^][]*)\]")
_FRAME = re.compile(r"^(?:(\d+) x )?(\S.*)\n  (.+)$", re.MULTILINE)
_USUAL_COUNT = 3
_SHARE_AS_A_SENTENCE = 0.6

_Fillers = Mapping[str, Sequence[str]]


def texts_in(folder: str) -> dict[str, str]:
    """By the name of each file."""
    found = sorted(files("saysod.planner").joinpath(folder).iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text("utf-8") for file in found}


def filled_frames() -> Iterator[tuple[str, str]]:
    """Each is a request and its calls. They are the same on every run."""
    texts = texts_in("phrasings")
    sections = re.findall(r"^# (\w+)\n((?:.+\n)+)", texts.pop("fillers.txt"), re.MULTILINE)
    fillers = {name: re.split(r" ;; |\n", lines.strip()) for name, lines in sections}
    for count, frame, calls in _FRAME.findall("\n".join(texts.values())):
        chance = random.Random(frame)
        for _ in range(int(count or _USUAL_COUNT)):
            words, spelt = _filled(frame, calls, fillers, chance)
            words = re.sub(r" (?=[,.;] )", "", " ".join(words.split()))
            if chance.random() < _SHARE_AS_A_SENTENCE and words[:2].islower() and f'"{words[:2]}' not in spelt:
                words = words[0].upper() + words[1:] + "." * words[-1].isalpha()
            yield words, spelt


def _filled(words: str, calls: str, fillers: _Fillers, chance: random.Random) -> tuple[str, str]:
    words = _CHOICE.sub(lambda choices: chance.choice(choices[1].split("|")), words)
    for slot, name in dict(_SLOT.findall(words)).items():
        unused = [line for line in fillers[name] if line.partition(" => ")[0] not in words]
        said, _, spelt = chance.choice(unused).partition(" => ")
        said, spelt = _filled(said, spelt or said, fillers, chance)
        words, calls = words.replace(f"<{slot}>", said), calls.replace(f"<{slot}>", spelt)
    return words, calls
