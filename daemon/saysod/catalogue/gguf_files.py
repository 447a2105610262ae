"""What llama.cpp itself does to GGUF files: checking and quantising. Only a child process imports this."""

import ctypes
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import llama_cpp

from saysod.catalogue.hardware import usable_cores
from saysod.errors import SaysoError
from saysod.progress import Progress

_ERROR_LEVEL = 4  # GGML_LOG_LEVEL_ERROR
_TENSOR_COUNTER = re.compile(r"\[ *(\d+)/ *(\d+)\]")


def count_layers(first_part: Path, progress: Progress) -> int:
    """Fails unless every part is there and whole, and they make a language model that this llama.cpp knows."""
    progress.report("Checking the model")
    name = repr(first_part.name)
    with first_part.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise SaysoError(f"{name} is not a GGUF file. Give a .gguf file, or a folder with SmolLM2 in it.")
    parameters = llama_cpp.llama_model_default_params()
    parameters.vocab_only = True  # Still checks that each tensor lies within its file, but reads none.
    with _following_log() as errors:
        model = llama_cpp.llama_model_load_from_file(bytes(first_part), parameters)
    if not model:
        raise SaysoError(
            f"{name} is cut short, damaged or of a kind that llama.cpp cannot run ({' '.join(errors[:1])}). "
            "Download it again, or choose another model."
        )
    layers = _metadata(model, _metadata(model, b"general.architecture") + b".block_count")
    if not layers or not llama_cpp.llama_model_n_params(model):
        raise SaysoError(f"{name} is a GGUF file but holds no language model. Import the model's main file.")
    return int(layers)


def quantise(source: Path, target: Path, file_type: int, progress: Progress) -> None:
    def report(line: str) -> None:
        if counter := _TENSOR_COUNTER.match(line):  # llama.cpp tells its progress in no other way.
            progress.report("Quantising the weights", int(counter[1]), int(counter[2]))

    parameters = llama_cpp.llama_model_quantize_default_params()
    parameters.ftype, parameters.nthread = file_type, usable_cores()
    with _following_log(report) as errors:
        status = llama_cpp.llama_model_quantize(bytes(source), bytes(target), ctypes.pointer(parameters))
    if status != 0:
        raise SaysoError(f"Quantising failed ({' '.join(errors[:1])}). Check that the disk has room, then try again.")


def _metadata(model: llama_cpp.llama_model_p, key: bytes) -> bytes:
    value = ctypes.create_string_buffer(256)
    llama_cpp.llama_model_meta_val_str(model, key, value, len(value))
    return value.value


@contextmanager
def _following_log(on_line: Callable[[str], None] = lambda _: None) -> Iterator[list[str]]:
    """Takes llama.cpp's log off standard error, and collects its errors."""
    errors: list[str] = []

    def follow(level: int, text: bytes, _data: object) -> None:
        line = text.decode(errors="replace").strip()
        on_line(line)
        if level == _ERROR_LEVEL:
            errors.append(line.partition(": ")[2])  # Without the function's name.

    callback = llama_cpp.llama_log_callback(follow)
    llama_cpp.llama_log_set(callback, ctypes.c_void_p())
    try:
        yield errors
    finally:
        llama_cpp.llama_log_set(llama_cpp.llama_log_callback(), ctypes.c_void_p())
