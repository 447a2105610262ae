"""A real llama_cpp.server, and the local model's temperature."""

import socket
import subprocess
import sys
from dataclasses import replace

import pytest

from harness import wait_for
from remote.choosing import REQUEST
from remote.services import KEY
from sayso_api.locations import Locations
from sayso_api.v1.remote_models_pb2 import UpdateRemoteKeyRequest
from saysod.catalogue.library import Library
from saysod.model.interface import Message, Prompt
from saysod.model.local import LocalModel
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.storage import DocumentFile


@pytest.fixture
def library(installed_model):
    return Library(Locations.from_environment().models)


@pytest.fixture
def address(library):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {"model": library.active("").path, "host": "127.0.0.1", "port": port, "api_key": KEY, "verbose": False}
    options |= {"n_threads": 2, "n_threads_batch": 2, "logits_all": False, "use_mlock": False}
    command = [sys.executable, "-m", "llama_cpp.server", *(f"--{name}={value}" for name, value in options.items())]

    def is_listening():
        assert process.poll() is None, "the server did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command) as process:
        try:
            wait_for(is_listening, 120)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def test_llama_cpp_server_plans_and_reads(sayso, address):
    sayso.write({"draft.txt": "The spare key is under the blue flowerpot."})
    sayso.choose("compatible", address)
    sayso.run(request=REQUEST).expect("failed", "wants a key")
    sayso.remote.UpdateRemoteKey(UpdateRemoteKeyRequest(provider="compatible", address=address, key=KEY))
    ended = sayso.done(request=REQUEST)
    assert list(sayso.files()) == ["Done/draft.txt"] and address.endswith(ended.result.remote_model.split()[-1])
    read = sayso.done({"verb": "lookup", "question": "How do I get into the house?"})
    assert read.result.remote_model
    assert not sayso.prompts()


def test_the_local_model_varies_only_with_a_temperature(library, tmp_path):
    model = LocalModel(library, DocumentFile(tmp_path / "settings.toml", Settings))
    cold = Prompt((Message("user", "Invent a word."),), 6)
    try:
        for prompt, varies in ((cold, False), (replace(cold, temperature=2), True)):
            assert (len({model.complete(prompt, Progress()).text for _ in range(3)}) > 1) == varies
    finally:
        model.unload()
