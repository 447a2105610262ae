import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import gguf
import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file

from saysod.catalogue.hardware import Hardware
from saysod.catalogue.library import Library


class Hub(ThreadingHTTPServer):
    """Serves `files` as the real hub does, large ones by a redirect, and refuses everything else."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), HubHandler)
        self.files = {}
        self.served = []  # (name, first byte) of each download
        self.claims = {}  # Headers that replace the true ones.
        self.missing_status = 403
        self.honours_ranges = True
        self.stop_after = None  # Bytes of a GGUF to send before hanging up.
        self.may_hang_up = threading.Event()
        self.may_hang_up.set()

    def publish(self, repository, name, content):
        self.files[f"/{repository}/resolve/main/{name}"] = content


class HubHandler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        content = self.server.files.get(self.path)
        if content is None:
            self.answer(self.server.missing_status, {"Content-Length": 0})
        elif self.path.endswith(".json"):
            object_id = hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
            self.answer(200, {"ETag": f'"{object_id}"', "Content-Length": len(content)})
        else:
            linked = {"X-Linked-Etag": f'"{hashlib.sha256(content).hexdigest()}"', "X-Linked-Size": len(content)}
            self.answer(200, linked | self.server.claims)

    def do_GET(self):
        hub = self.server
        if not self.path.startswith("/storage"):
            self.answer(302, {"Location": f"/storage{self.path}", "Content-Length": 0})
            return
        start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-")) if hub.honours_ranges else 0
        rest = hub.files[self.path.removeprefix("/storage")][start:]
        hub.served.append((self.path.rpartition("/")[2], start))
        self.answer(206 if hub.honours_ranges else 200, {"Content-Length": len(rest)})
        self.wfile.write(rest[: hub.stop_after] if self.path.endswith(".gguf") else rest)
        hub.may_hang_up.wait()

    def answer(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    with Hub() as server:
        server.publish("Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx", b"the embedder")
        server.publish("Xenova/all-MiniLM-L6-v2", "tokenizer.json", b"{}")
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.may_hang_up.set()
        server.shutdown()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "models"


@pytest.fixture
def library(folder, hub):
    library = Library(folder)
    library.hardware = Hardware(cores=4, memory_bytes=16_000_000_000)
    return library


@pytest.fixture
def stored_files(folder):
    return lambda: sorted(
        str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file() and path.name != ".lock"
    )


@pytest.fixture
def write_gguf(tmp_path):
    """Writes a well-formed model of three layers, with too few tensors to run, and returns its parts."""

    def write(name="tiny.gguf", parts=1):
        writer = gguf.GGUFWriter(tmp_path / name, "llama", split_max_tensors=2 // parts)
        writer.add_block_count(3)
        writer.add_tokenizer_model("gpt2")
        writer.add_tokenizer_pre("smollm")
        writer.add_token_list([*"abcdefghijklĊ", "ab"])
        writer.add_token_merges(["a b"])
        for layer in range(2):
            writer.add_tensor(f"blk.{layer}.attn_norm.weight", np.arange(layer, layer + 8192, dtype=np.float32))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        return writer.format_shard_names(tmp_path / name)

    return write


@pytest.fixture
def qwen(hub, write_gguf):
    """Puts `qwen3-4b` on the hub, and is its content."""
    content = write_gguf("qwen.gguf")[0].read_bytes()
    hub.publish("Qwen/Qwen3-4B-GGUF", "Qwen3-4B-Q4_K_M.gguf", content)
    return content


@pytest.fixture
def smollm2_folder(tmp_path):
    """SmolLM2's layout and vocabulary size, with one narrow layer of random weights."""
    folder = tmp_path / "SmolLM2-Tiny"
    folder.mkdir()
    config = {
        "model_type": "llama",
        "vocab_size": 49152,
        "max_position_embeddings": 128,
        "num_hidden_layers": 1,
        "hidden_size": 32,
        "intermediate_size": 32,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
        "rms_norm_eps": 1e-5,
        "rope_theta": 10000,
    }
    vocabulary = {f"t{number}": number for number in range(49152)}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps({"model": {"vocab": vocabulary}, "added_tokens": []}))
    (folder / "tokenizer_config.json").write_text("{}")
    shapes = {"model.embed_tokens.weight": (49152, 32), "model.layers.0.self_attn.q_proj.weight": (32, 32)}
    random = np.random.default_rng(1)
    weights = {name: random.normal(size=shape).astype(ml_dtypes.bfloat16) for name, shape in shapes.items()}
    save_file(weights, folder / "model.safetensors")
    return folder
