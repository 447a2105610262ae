"""Turns SmolLM2's safetensors into a GGUF file. Heavy, so only a child process imports it."""

import json
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import ml_dtypes  # noqa: F401  Teaches NumPy the bfloat16 that the weights are stored in.
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from saysod.catalogue.gguf_files import quantise
from saysod.errors import SaysoError
from saysod.progress import Progress

QUANTISATION = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_K_M
_VOCABULARY_SIZE = 49_152


def build(source: Path, target: Path, progress: Progress) -> int:
    """Write the quantised model, and return how many layers it has."""
    unquantised = target.with_suffix(".f16")
    try:
        config = json.loads((source / "config.json").read_bytes())
        if (config.get("model_type"), config.get("vocab_size")) != ("llama", _VOCABULARY_SIZE):
            raise SaysoError(f"{source.name!r} is not SmolLM2, the only model that Sayso converts. Import a GGUF file.")
        _convert(source, config, unquantised, progress)
    except (SafetensorError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise SaysoError(f"The files in {source.name!r} are damaged ({error}). Download them again.") from error
    quantise(unquantised, target, QUANTISATION, progress)
    unquantised.unlink()
    return int(config["num_hidden_layers"])


def _convert(source: Path, config: dict[str, Any], target: Path, progress: Progress) -> None:
    """Holds one tensor in memory at a time."""
    writer = gguf.GGUFWriter(target, "llama")
    _add_shape(writer, config)
    _add_tokenizer(writer, source)
    gguf_names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

    with safe_open(source / "model.safetensors", framework="numpy") as weights:
        shapes = {name: weights.get_slice(name).get_shape() for name in weights.offset_keys()}
        # llama.cpp wants the norms' vectors at full precision.
        types = {name: np.dtype("float32" if len(shape) == 1 else "float16") for name, shape in shapes.items()}
        for name, shape in shapes.items():
            gguf_name = gguf_names[name.removesuffix(".weight")] + ".weight"
            writer.add_tensor_info(gguf_name, shape, types[name], int(np.prod(shape)) * types[name].itemsize)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, name in enumerate(shapes):
            progress.report("Converting the weights", done, len(shapes))
            tensor = weights.get_tensor(name).astype(types[name])
            if head_count := heads.get(name.split(".")[-2]):
                tensor = _interleave_rotary_halves(tensor, head_count)
            writer.write_tensor_data(tensor)
    writer.close()


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_name("SmolLM2")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_tokenizer(writer: gguf.GGUFWriter, source: Path) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {added["content"] for added in tokenizer["added_tokens"] if added["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    extras = gguf.SpecialVocab(source, load_merges=True)  # Merges, special ids and the chat template.
    extras.add_special_token["bos"] = False
    extras.add_to_gguf(writer, quiet=True)


def _interleave_rotary_halves(projection: NDArray[Any], head_count: int) -> NDArray[Any]:
    """Transformers rotates a head's first half against its second; llama.cpp rotates neighbouring rows."""
    return projection.reshape(head_count, 2, -1, projection.shape[1]).swapaxes(1, 2).reshape(projection.shape)
