import shutil
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from saysod.catalogue.entries import CATALOGUE
from saysod.catalogue.hardware import Hardware
from saysod.catalogue.library import Library, Refused
from saysod.errors import Cancelled, SaysoError
from saysod.progress import Progress

QWEN_FILE = "Qwen3-4B-Q4_K_M.gguf"
EMBEDDER = ["embedder/model.onnx", "embedder/tokenizer.json"]


def test_pull_installs_the_recommended_model_and_the_embedder(library, qwen, stored_files):
    reports = []
    model = library.pull("", Progress(lambda *report: reports.append(report)))
    assert (model.name, model.layers, model.path.read_bytes()) == ("qwen3-4b", 3, qwen)
    assert library.active("") == model
    assert (library.embedder() / "model.onnx").read_bytes() == b"the embedder"
    assert stored_files() == [*EMBEDDER, "installed/qwen3-4b/model.gguf", "installed/qwen3-4b/model.toml"]
    assert {total for activity, _, total in reports if activity == "Downloading Qwen3 4B"} == {len(qwen)}


def test_pulling_an_installed_model_fetches_only_a_missing_embedder(library, hub, qwen):
    library.pull("qwen3-4b", Progress())
    hub.served.clear()
    library.pull("qwen3-4b", Progress())
    assert hub.served == []
    shutil.rmtree(library.embedder())
    library.pull("qwen3-4b", Progress())
    assert hub.served == [("model_quantized.onnx", 0), ("tokenizer.json", 0)]


@pytest.mark.parametrize(("honours_ranges", "second_start"), [(True, 20_000), (False, 0)])
def test_a_broken_download_is_completed_by_the_next_pull(library, hub, qwen, honours_ranges, second_start):
    hub.stop_after = 20_000
    with pytest.raises(SaysoError, match="continues where it stopped"):
        library.pull("qwen3-4b", Progress())
    assert library.installed() == []
    hub.stop_after, hub.honours_ranges = None, honours_ranges
    assert library.pull("qwen3-4b", Progress()).path.read_bytes() == qwen
    assert hub.served[:2] == [(QWEN_FILE, 0), (QWEN_FILE, second_start)]


def test_cancelling_ends_a_stalled_download_and_remove_discards_it(library, hub, qwen, stored_files):
    hub.stop_after = 20_000
    hub.may_hang_up.clear()
    children = psutil.Process().children()
    progress = Progress(lambda _activity, done, _total: done and progress.cancel())
    with pytest.raises(Cancelled):
        library.pull("qwen3-4b", progress)
    assert psutil.Process().children() == children
    assert stored_files() == [f".partial/qwen3-4b/{QWEN_FILE}"]
    library.remove("qwen3-4b", Progress())
    assert stored_files() == []


def test_a_file_with_the_wrong_checksum_is_discarded(library, hub, qwen, stored_files):
    hub.claims = {"X-Linked-Etag": "0" * 64}
    with pytest.raises(SaysoError, match="does not match the hub's checksum"):
        library.pull("qwen3-4b", Progress())
    assert stored_files() == []


def test_nothing_is_fetched_when_the_disk_lacks_room(library, hub, qwen):
    hub.claims = {"X-Linked-Size": 10**16}
    with pytest.raises(SaysoError, match=r"needs 10000\.0 TB of disk space"):
        library.pull("qwen3-4b", Progress())
    assert hub.served == []


def test_nothing_is_fetched_when_the_model_would_not_fit_in_memory(library, hub, qwen):
    library.hardware = Hardware(cores=4, memory_bytes=4_000_000_000)
    with pytest.raises(SaysoError, match=r"needs about 3\.8 GB of memory"):
        library.pull("qwen3-4b", Progress())
    assert hub.served == []


def test_a_split_model_is_pulled_whole(library, hub, write_gguf):
    entry, contents = CATALOGUE["qwen2.5-7b"], [part.read_bytes() for part in write_gguf(parts=2)]
    for name, content in zip(entry.files, contents, strict=True):
        hub.publish(entry.repository, name, content)
    model = library.pull(entry.name, Progress())
    assert [model.path.read_bytes(), model.path.with_name("model-00002-of-00002.gguf").read_bytes()] == contents


def test_a_refusal_offers_the_next_model(library, stored_files):
    with pytest.raises(Refused, match=r"refused Qwen/Qwen3-4B-GGUF \(HTTP 403\)") as refusal:
        library.pull("qwen3-4b", Progress())
    assert refusal.value.next.name == "smollm2-1.7b"
    assert stored_files() == []


def test_an_outage_is_not_taken_for_a_refusal(library, hub):
    hub.missing_status = 503
    with pytest.raises(SaysoError, match=r"HTTP 503\)\. Pull again later"):
        library.pull("qwen3-4b", Progress())


def test_smollm2_is_built_from_safetensors_when_its_gguf_is_refused(library, hub, smollm2_folder, stored_files):
    for file in smollm2_folder.iterdir():
        hub.publish("HuggingFaceTB/SmolLM2-1.7B-Instruct", file.name, file.read_bytes())
    activities = set()
    model = library.pull("smollm2-1.7b", Progress(lambda activity, *_: activities.add(activity)))
    assert (model.source, model.layers) == ("HuggingFaceTB/SmolLM2-1.7B-Instruct", 1)
    assert activities >= {
        "The hub refused SmolLM2 1.7B's GGUF; downloading the maker's weights to build it",
        "Converting the weights",
        "Quantising the weights",
    }
    assert stored_files() == [*EMBEDDER, "installed/smollm2-1.7b/model.gguf", "installed/smollm2-1.7b/model.toml"]


def test_two_daemons_that_share_a_folder_download_once(library, folder, hub, qwen):
    other = Library(folder)
    other.hardware = library.hardware
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda each: each.pull("qwen3-4b", Progress()), [library, other])
    assert first == second
    assert hub.served == [(QWEN_FILE, 0), ("model_quantized.onnx", 0), ("tokenizer.json", 0)]
