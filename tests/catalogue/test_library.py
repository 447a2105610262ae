import os
import subprocess
import sys
from pathlib import Path

import pytest

from saysod.catalogue.library import Library
from saysod.errors import Cancelled, SaysoError
from saysod.progress import Progress


def test_an_empty_library_says_how_to_fill_it(library, hub):
    for ask in (lambda: library.active(""), lambda: library.active("qwen3-4b"), library.embedder):
        with pytest.raises(SaysoError, match="sayso models pull"):
            ask()
    assert hub.served == []


def test_import_and_remove_leave_the_original_alone(library, write_gguf, stored_files):
    [original] = write_gguf(os.fsdecode(b"My Model \xff.Q4.gguf"))
    content = original.read_bytes()
    model = library.import_model(original, "", Progress())
    assert (model.name, model.path.read_bytes()) == ("my-model-.q4", content)
    library.remove(model.name, Progress())
    assert stored_files() == ["embedder/model.onnx", "embedder/tokenizer.json"]
    assert original.read_bytes() == content


def test_any_part_of_a_split_model_imports_all_of_it(library, write_gguf):
    first, second = write_gguf(parts=2)
    model = library.import_model(second, "", Progress())
    assert (model.name, model.size_bytes) == ("tiny", first.stat().st_size + second.stat().st_size)
    second.unlink()
    with pytest.raises(SaysoError, match=r"no file at .*tiny-00002-of-00002\.gguf"):
        library.import_model(first, "half", Progress())


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda content: b"", "not a GGUF file"),
        (lambda content: b"<html>Sign in</html>", "not a GGUF file"),
        (lambda content: content[:100], "cut short"),
        (lambda content: content[:-1000], "cut short.*not within the file bounds"),
        (lambda content: content[:8] + b"\x7f" * 16 + content[24:], "damaged"),
        (lambda content: content.replace(b"llama", b"zebra"), "unknown model architecture: 'zebra'"),
    ],
)
def test_a_bad_file_is_not_installed(library, write_gguf, stored_files, spoil, message):
    [original] = write_gguf()
    original.write_bytes(spoil(original.read_bytes()))
    with pytest.raises(SaysoError, match=message):
        library.import_model(original, "", Progress())
    assert stored_files() == []


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("config.json", b'{"model_type": "qwen3"}', "not SmolLM2"),
        ("tokenizer.json", b"{", "damaged"),
        ("model.safetensors", b"cut short", "damaged"),
    ],
)
def test_a_bad_folder_is_not_installed(library, smollm2_folder, stored_files, name, content, message):
    (smollm2_folder / name).write_bytes(content)
    with pytest.raises(SaysoError, match=message):
        library.import_model(smollm2_folder, "", Progress())
    assert stored_files() == []


def test_a_cancelled_conversion_leaves_nothing_and_can_be_repeated(library, smollm2_folder, stored_files):
    progress = Progress(lambda activity, *_: activity.startswith("Converting") and progress.cancel())
    with pytest.raises(Cancelled):
        library.import_model(smollm2_folder, "", progress)
    assert stored_files() == []
    assert library.import_model(smollm2_folder, "", Progress()).name == "smollm2-tiny"


@pytest.mark.parametrize("name", ["..", "../embedder", "a/b", "x" * 300, "two\nlines"])
def test_a_name_cannot_lead_out_of_the_library(library, write_gguf, name):
    with pytest.raises(SaysoError, match="cannot name a model"):
        library.import_model(write_gguf()[0], name, Progress())
    with pytest.raises(SaysoError, match="not installed"):
        library.remove(name, Progress())


def test_import_never_replaces_a_model(library, write_gguf):
    model = library.import_model(write_gguf()[0], "mine", Progress())
    with pytest.raises(SaysoError, match="installed already"):
        library.import_model(write_gguf(parts=2)[0], "mine", Progress())
    assert library.active("mine") == model


def test_an_import_stays_installed_when_the_embedder_cannot_be_had(library, hub, write_gguf):
    hub.files.clear()
    with pytest.raises(SaysoError, match=r"tiny is installed, but not the embedder.*`sayso models pull tiny`"):
        library.import_model(write_gguf()[0], "", Progress())
    assert library.active("").name == "tiny"


@pytest.mark.parametrize("file", ["model.gguf", "model.toml"])
def test_a_damaged_model_is_reported_and_can_be_removed(library, write_gguf, file):
    library.import_model(write_gguf()[0], "", Progress()).path.with_name(file).write_bytes(b"GGUF")
    with pytest.raises(SaysoError, match="sayso models remove tiny"):
        library.active("")
    library.remove("tiny", Progress())
    assert library.installed() == []


def test_the_daemon_loads_no_heavy_library_for_models():
    script = "import sys, saysod.api.models; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert loaded & {"numpy", "gguf", "huggingface_hub", "httpx2", "llama_cpp"} == set()


@pytest.mark.real_model
def test_a_converted_smollm2_answers(tmp_path):
    from huggingface_hub import snapshot_download
    from llama_cpp import Llama

    # The hub's own cache keeps the weights between runs, while every run converts them.
    wanted = ["config.json", "tokenizer*.json", "model.safetensors"]
    source = snapshot_download("HuggingFaceTB/SmolLM2-135M-Instruct", allow_patterns=wanted)
    model = Library(tmp_path).import_model(Path(source), "smollm2-135m", Progress())
    question = [{"role": "user", "content": "What is the capital of France?"}]
    reply = Llama(str(model.path), verbose=False).create_chat_completion(question, max_tokens=16, temperature=0)
    assert "Paris" in reply["choices"][0]["message"]["content"]
    assert model.layers == 30
