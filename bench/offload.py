"""The model on the GPU against the same on the processor: whether it chooses alike, and how much sooner."""

import json
import statistics
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random

from bench.rig import report
from sayso_api.locations import Locations
from saysod.catalogue import hardware
from saysod.catalogue.library import Library
from saysod.model.interface import Message, Prompt, Reply
from saysod.model.local import LocalModel
from saysod.planner.examples import bank
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.storage import DocumentFile

_PROMPTS = 20
_TARGET_SHARE_OF_TIME = 0.5
_TARGET_UNLIKE = 2  # Sums are rounded otherwise on a GPU, which can tip a close choice.


def prompts() -> list[Prompt]:
    """Each offers a choice of five calls. Two openings take turns, so that their saved states are restored."""
    random, examples = Random(0), bank()
    openings, made = [random.sample(examples, 4) for _ in range(2)], []
    for number in range(_PROMPTS):
        shown = [
            Message(role, text)
            for example in openings[number % 2]
            for role, text in (("user", example.request), ("assistant", example.reply))
        ]
        offered = random.sample(examples, 5)
        grammar = f"start: {' | '.join(json.dumps(example.reply) for example in offered)}"
        made.append(Prompt((*shown, Message("user", offered[0].request)), 200, grammar, stable_messages=len(shown)))
    return made


def answered(library: Library, gpu_layers: int, asked: Sequence[Prompt]) -> tuple[list[Reply], float]:
    """The replies, and the median seconds for one."""
    with tempfile.TemporaryDirectory() as folder:
        settings = DocumentFile(Path(folder, "settings.toml"), Settings)
        settings.update(lambda values: values.update(gpu_layers=gpu_layers))
        model, replies, seconds = LocalModel(library, settings), [], []
        try:
            for prompt in asked:
                start = time.perf_counter()
                replies.append(model.complete(prompt, Progress()))
                seconds.append(time.perf_counter() - start)
        finally:
            model.unload()
    return replies, statistics.median(seconds)


def main() -> bool:
    if not hardware.usable_gpus():
        print("Offload: not measured, as there is no GPU that llama.cpp can use.")
        return True
    library, asked = Library(Locations.from_environment().models), prompts()
    expected, without = answered(library, 0, asked)
    met = []
    for what, layers, target in (
        ("Half the layers on the GPU", library.active("").layers // 2, 1),
        ("As many as fit", Settings().gpu_layers, _TARGET_SHARE_OF_TIME),
    ):
        replies, seconds = answered(library, layers, asked)
        unlike = sum(one.text != other.text for one, other in zip(replies, expected, strict=True))
        detail = f"{seconds * 1000:.0f} ms against {without * 1000:.0f} ms on {hardware.usable_cores()} cores"
        met.append(report(f"{what}, time for a reply", seconds / without, target, detail=detail))
        met.append(report(f"{what}, other replies", unlike, _TARGET_UNLIKE, f"of {_PROMPTS}"))
    return all(met)


if __name__ == "__main__":
    raise SystemExit(not main())
