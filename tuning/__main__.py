"""Tunes MiniLM on the planner's examples, and writes it where Sayso reads it."""

import argparse
from random import Random

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as error

from sayso_api.locations import Locations
from saysod.catalogue.library import Library
from saysod.hunches.encoding import TUNED, Windows
from saysod.model.vectors import vocabulary
from tuning.batches import Lessons
from tuning.network import Heads, MiniLM

_STEP, _HEADS_STEP = 3e-4, 2e-3
_WARM_UP_STEPS = 150


def tuned(epochs: int, in_bfloat16: bool) -> MiniLM:
    torch.manual_seed(0)
    lessons = Lessons(Windows(vocabulary(Library(Locations.from_environment().models).embedder())), Random(0))
    samples = lessons.epoch()
    shares = (np.vstack([getattr(each, name) for each in samples]).mean(0) for name in ("traits", "roles"))
    encoder, heads = MiniLM(), Heads(*(torch.tensor(own).float() for own in shares))
    steps = epochs * sum(1 for _ in lessons.batches(samples))
    groups = [{"params": encoder.parameters(), "lr": _STEP}, {"params": heads.parameters(), "lr": _HEADS_STEP}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    pace = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda done: max(0, min((done + 1) / _WARM_UP_STEPS, 1 - done / steps))
    )
    for epoch in range(epochs):
        losses = []
        for batch in lessons.batches(lessons.epoch() if epoch else samples):
            with torch.autocast("cpu", torch.bfloat16, in_bfloat16):
                states = encoder.states(batch.ids, batch.marks, batch.positions, batch.texts)
            traits, roles = heads(states.float(), batch.texts, batch.pieces)
            loss = error(traits, batch.traits, batch.known_traits, reduction="sum")
            loss += error(roles, batch.roles, batch.known_roles, reduction="sum")
            loss.backward()
            optimiser.step()
            optimiser.zero_grad()
            pace.step()
            losses.append(loss.item() / len(traits))
        print(f"Epoch {epoch + 1} of {epochs}, {len(losses)} steps: loss {np.mean(losses):.2f}", flush=True)
    return encoder


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tuning", description=__doc__)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--float32", action="store_true", help="faster on a processor that lacks bfloat16")
    options = parser.parse_args()
    tuned(options.epochs, not options.float32).export(TUNED)
