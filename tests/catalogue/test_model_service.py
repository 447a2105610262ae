import asyncio
import threading
from concurrent.futures import Future, ThreadPoolExecutor

import grpc
import pytest

from sayso_api.v1 import models_pb2 as wire
from sayso_api.v1 import models_pb2_grpc
from saysod.api.models import ModelServicer
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.storage import DocumentFile


@pytest.fixture
def settings(tmp_path):
    return DocumentFile(tmp_path / "settings.toml", Settings)


@pytest.fixture
def unloaded():
    return threading.Event()


@pytest.fixture
def models(library, settings, unloaded):
    started, stop = Future(), threading.Event()

    async def serve():
        server = grpc.aio.server()
        models_pb2_grpc.add_ModelServiceServicer_to_server(ModelServicer(library, settings, unloaded.set), server)
        port = server.add_insecure_port("127.0.0.1:0")
        await server.start()
        started.set_result(port)
        await asyncio.to_thread(stop.wait)
        await server.stop(None)

    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, serve())
        with grpc.insecure_channel(f"127.0.0.1:{started.result(timeout=60)}") as channel:
            yield models_pb2_grpc.ModelServiceStub(channel)
        stop.set()


def named(models, flag):
    return [model.name for model in models.ListModels(wire.ListModelsRequest()).models if getattr(model, flag)]


def test_a_pull_streams_progress_and_the_first_model_becomes_active(models, qwen):
    assert (named(models, "recommended"), named(models, "installed")) == (["qwen3-4b"], [])
    *reports, last = models.PullModel(wire.PullModelRequest())
    assert "Downloading Qwen3 4B" in [report.progress.activity for report in reports]
    assert last.installed == wire.Model(
        name="qwen3-4b",
        title="Qwen3 4B",
        size_bytes=len(qwen),
        memory_bytes=2 * len(qwen) + 300_000_000,
        agent=True,
        installed=True,
        active=True,
        recommended=True,
        fits=True,
        source="Qwen/Qwen3-4B-GGUF",
    )


def test_a_refused_pull_ends_with_an_offer(models):
    *_, last = models.PullModel(wire.PullModelRequest())
    assert last.refused.reason == "The hub refused Qwen/Qwen3-4B-GGUF (HTTP 403)."
    assert last.refused.next.name == "smollm2-1.7b"


def test_closing_the_stream_stops_the_download(models, hub, qwen, stored_files):
    hub.stop_after = 20_000
    hub.may_hang_up.clear()
    stream = models.PullModel(wire.PullModelRequest())
    next(event for event in stream if event.progress.done)
    stream.cancel()
    models.RemoveModel(wire.RemoveModelRequest(name="qwen3-4b"), timeout=60)  # Waits for the download to end.
    assert stored_files() == []


def test_the_model_is_unloaded_only_when_the_active_one_changes(models, library, settings, unloaded, qwen, write_gguf):
    library.pull("qwen3-4b", Progress())
    *_, last = models.ImportModel(wire.ImportModelRequest(path=bytes(write_gguf()[0])))
    assert (last.installed.name, last.installed.active, unloaded.is_set()) == ("tiny", False, False)

    models.UseModel(wire.UseModelRequest(name="tiny"))
    assert (named(models, "active"), settings.load().model, unloaded.is_set()) == (["tiny"], "tiny", True)

    unloaded.clear()
    models.RemoveModel(wire.RemoveModelRequest(name="tiny"))
    assert (named(models, "active"), settings.load().model, unloaded.is_set()) == (["qwen3-4b"], "", True)


def test_a_model_that_is_not_installed_cannot_be_used(models, settings):
    with pytest.raises(grpc.RpcError, match="is not installed"):
        models.UseModel(wire.UseModelRequest(name="qwen3-8b"))
    assert settings.load().model == ""
