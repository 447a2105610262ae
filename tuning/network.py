"""MiniLM in PyTorch, and the heads that it is tuned through."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from saysod.tables.labels import ROLES, TRAITS
from tuning.batches import Batch

_ORIGINAL = "sentence-transformers/all-MiniLM-L6-v2"
_HEADS, _WIDTH = 12, 384
_SIGNALS = 512
_DROPOUT = 0.1


def original_weights() -> dict[str, Tensor]:
    return load_file(hf_hub_download(_ORIGINAL, "model.safetensors"))


class MiniLM(nn.Module):
    def __init__(self, weights: Mapping[str, Tensor]) -> None:
        super().__init__()
        self._layers = sum(name.endswith("query.weight") for name in weights)
        # A word that no lesson has must stay beside its like, so the words' own vectors are left as they are.
        self.weights = nn.ParameterDict(
            {
                name.replace(".", "/"): nn.Parameter(values.clone(), requires_grad="word_embeddings" not in name)
                for name, values in weights.items()
                if values.is_floating_point() and "pooler" not in name
            }
        )

    def forward(self, ids: Tensor, mask: Tensor, marks: Tensor) -> Tensor:
        """As Sayso runs it, with one text in each row."""
        return self.states(self.embedded(ids, marks, mask.cumsum(1) * mask - mask), mask)

    def embedded(self, ids: Tensor, marks: Tensor, positions: Tensor) -> Tensor:
        parts = {"word": ids, "token_type": marks, "position": positions}
        tables = {name: self.weights[f"embeddings/{name}_embeddings/weight"] for name in parts}
        return self._normal(sum(functional.embedding(own, tables[name]) for name, own in parts.items()), "embeddings")

    def states(self, embedded: Tensor, texts: Tensor) -> Tensor:
        """A row can hold several texts, since tokens see only those with the same number in `texts`."""
        states = functional.dropout(embedded, _DROPOUT, self.training)
        is_seen = (texts[:, :, None] == texts[:, None, :])[:, None]
        for layer in (f"encoder/layer/{number}" for number in range(self._layers)):
            query, key, value = (
                self._linear(states, f"{layer}/attention/self/{name}").unflatten(2, (_HEADS, -1)).transpose(1, 2)
                for name in ("query", "key", "value")
            )
            heeded = functional.scaled_dot_product_attention(query, key, value, is_seen).transpose(1, 2).flatten(2)
            states = self._added(states, heeded, f"{layer}/attention/output")
            widened = functional.gelu(self._linear(states, f"{layer}/intermediate/dense"))
            states = self._added(states, widened, f"{layer}/output")
        return states

    def export(self, path: Path) -> None:
        names, sample = ["input_ids", "attention_mask", "token_type_ids"], torch.ones(2, 5, dtype=torch.int64)
        with TemporaryDirectory() as folder:
            torch.onnx.export(
                self.eval(),
                (sample, sample.clone(), sample.clone()),
                whole := f"{folder}/whole.onnx",
                input_names=names,
                output_names=["states"],
                dynamic_axes={name: {0: "texts", 1: "tokens"} for name in (*names, "states")},
                dynamo=False,
            )
            # With the full range, sums overflow on processors without VNNI.
            quantize_dynamic(whole, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)

    def _added(self, states: Tensor, more: Tensor, name: str) -> Tensor:
        return self._normal(states + self._linear(more, f"{name}/dense"), name)

    def _linear(self, states: Tensor, name: str) -> Tensor:
        return functional.linear(states, self.weights[f"{name}/weight"], self.weights[f"{name}/bias"])

    def _normal(self, states: Tensor, name: str) -> Tensor:
        scale, shift = (self.weights[f"{name}/LayerNorm/{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(states, (_WIDTH,), scale, shift, 1e-12)


class Heads(nn.Module):
    """Only those for tables are kept. For requests Sayso fits its own, so that a verb can be added without tuning."""

    def __init__(self, trait_shares: Tensor, role_shares: Tensor) -> None:
        super().__init__()
        self.signals = nn.Linear(_WIDTH, _SIGNALS)
        self.traits = nn.Linear(_SIGNALS + _WIDTH, len(trait_shares))
        self.roles = nn.Linear(_WIDTH, len(role_shares))
        self.traits.bias.data, self.roles.bias.data = ((own + 1e-5).log() for own in (trait_shares, role_shares))

    def forward(self, states: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """Log-odds for each text and each piece."""
        states, texts = states.flatten(0, 1)[batch.in_pieces], batch.texts.flatten()[batch.in_pieces]
        states = functional.dropout(functional.layer_norm(states, (_WIDTH,)), _DROPOUT, self.training)
        peaks = _pooled(self.signals(states), texts, len(batch.traits), "amax").relu()
        summary = torch.cat([peaks, _pooled(states, texts, len(batch.traits), "mean")], 1)
        return self.traits(summary), self.roles(_pooled(states, batch.pieces, len(batch.roles), "mean"))

    def export(self, path: Path) -> None:
        rows = {"signals": _SIGNALS, "traits": len(TRAITS), "roles": len(ROLES)}
        kept = {name: values[-rows[name.partition(".")[0]] :] for name, values in self.state_dict().items()}
        np.savez(path, allow_pickle=False, **{name: values.half().numpy() for name, values in kept.items()})


def _pooled(rows: Tensor, groups: Tensor, count: int, how: str) -> Tensor:
    empty = rows.new_zeros(count, rows.shape[1])
    return empty.scatter_reduce(0, groups[:, None].expand_as(rows), rows, how, include_self=False)
