"""Tunes MiniLM on the planner's examples and the questions about tables, and writes it where Sayso reads it."""

import argparse

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from sayso_api.locations import Locations
from saysod.catalogue.library import Library
from saysod.hunches.encoding import TUNED, Windows
from saysod.model.vectors import vocabulary
from saysod.tables.labels import ROLES, TRAITS
from saysod.tables.linking import HEADS
from tuning.batches import Batch, packed
from tuning.lessons import Lessons
from tuning.network import Heads, MiniLM, original_weights

_ROWS_AT_ONCE = 6
_STEP, _HEADS_STEP = 4e-4, 3e-3
_WARM_UP_STEPS = 200
_FIRST_WORD_TOKEN, _MASK_TOKEN, _SHARE_MASKED = 104, 103, 0.04


def error(guessed: Tensor, labels: Tensor, is_a_request: Tensor, of_tables: int) -> Tensor:
    """A request says nothing of the last labels, and a question about a table nothing of the others."""
    is_known = (torch.arange(labels.shape[1]) >= labels.shape[1] - of_tables) != is_a_request
    return binary_cross_entropy_with_logits(guessed, labels.float(), is_known.float(), reduction="sum")


def tuned(epochs: int, in_bfloat16: bool) -> tuple[MiniLM, Heads]:
    torch.manual_seed(0)
    lessons = Lessons(Windows(vocabulary(Library(Locations.from_environment().models).embedder())))
    first = packed(lessons.epoch(0), _ROWS_AT_ONCE)
    shares = (torch.vstack([getattr(batch, name) for batch in first]).float().mean(0) for name in ("traits", "roles"))
    encoder, heads = MiniLM(original_weights()), Heads(*shares)
    groups = [{"params": encoder.parameters(), "lr": _STEP}, {"params": heads.parameters(), "lr": _HEADS_STEP}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    pace = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda done: max(0, min((done + 1) / _WARM_UP_STEPS, 1 - done / (epochs * len(first))))
    )

    def learn(batch: Batch) -> float:
        is_masked = (torch.rand(batch.ids.shape) < _SHARE_MASKED) & (batch.ids >= _FIRST_WORD_TOKEN)
        embedded = encoder.embedded(batch.ids.masked_fill(is_masked, _MASK_TOKEN), batch.marks, batch.positions)
        with torch.autocast("cpu", torch.bfloat16, in_bfloat16):
            states = encoder.states(embedded, batch.texts)
        traits, roles = heads(states.float(), batch)
        loss = error(traits, batch.traits, batch.text_is_a_request, len(TRAITS))
        loss += error(roles, batch.roles, batch.piece_is_a_request, len(ROLES))
        loss.backward()
        torch.nn.utils.clip_grad_norm_([*encoder.parameters(), *heads.parameters()], 1)
        optimiser.step()
        optimiser.zero_grad()
        pace.step()
        return loss.item() / len(traits)

    for epoch in range(epochs):
        losses = list(map(learn, packed(lessons.epoch(epoch), _ROWS_AT_ONCE) if epoch else first))
        print(f"Epoch {epoch + 1} of {epochs}, {len(losses)} steps: loss {np.mean(losses):.2f}", flush=True)
    return encoder, heads


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tuning", description=__doc__)
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--float32", action="store_true", help="faster on a processor that lacks bfloat16")
    options = parser.parse_args()
    encoder, heads = tuned(options.epochs, not options.float32)
    encoder.export(TUNED)
    heads.export(HEADS)
