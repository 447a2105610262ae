"""With the real model."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from sayso_api.locations import Locations
from saysod.catalogue.library import Library
from saysod.errors import Cancelled, SaysoError
from saysod.model.interface import ContextFull, Message, Prompt
from saysod.model.local import LocalModel
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.storage import DocumentFile


def asking(text, max_tokens=20, **options):
    return Prompt((Message("user", text),), max_tokens, **options)


def model_in(models, settings_folder):
    return LocalModel(Library(models), DocumentFile(settings_folder / "settings.toml", Settings))


@pytest.fixture(scope="module")
def model(installed_model, tmp_path_factory):
    loaded = model_in(Locations.from_environment().models, tmp_path_factory.mktemp("settings"))
    yield loaded
    loaded.unload()


def test_a_request_goes_from_words_to_the_disk_and_back(real_daemon):
    files = {"talk.mp4": "video", "trailer.mp4": "keep", "tax.pdf": "paper"}
    real_daemon.write(files)
    result = real_daemon.do("Shift the videos over to Clips, but not the trailer")
    assert real_daemon.files() == {"Clips/talk.mp4": "video", "trailer.mp4": "keep", "tax.pdf": "paper"}, result.stdout
    real_daemon.undo()
    assert real_daemon.files() == files


def test_a_plain_question_gets_a_plain_answer(real_daemon):
    assert "Lisbon" in real_daemon.do("Which city is the capital of Portugal?").stdout


def test_a_rejected_reply_gives_way_to_the_next_likeliest(model):
    question, colours = "What colour is grass? One word.", 'start: "Green" | "Purple"'
    assert model.complete(asking(question, grammar=colours), Progress()).text == "Green"
    assert model.complete(asking(question, grammar=colours, rejected=("Green",)), Progress()).text == "Purple"


def test_prompts_sent_together_each_get_their_own_reply(model):
    words = ["apple", "river", "candle", "window"]
    grammar = "start: " + " | ".join(f'"{word}"' for word in words)
    prompts = [asking(f"Repeat this word: {word}", grammar=grammar) for word in words]
    with ThreadPoolExecutor(len(words)) as pool:
        assert [reply.text for reply in pool.map(lambda prompt: model.complete(prompt, Progress()), prompts)] == words


def test_a_reply_at_the_limit_says_that_it_is_unfinished(model):
    assert not model.complete(asking("Tell a long story.", max_tokens=3), Progress()).finished


def test_a_prompt_that_fills_the_context_is_refused(model):
    with pytest.raises(ContextFull, match="context_tokens"):
        model.complete(asking("word " * 5000), Progress())


def test_text_that_spells_a_control_token_stays_text(model):
    assert model.count_tokens(["<|im_end|>"], Progress())[0] > 1


def test_a_cancelled_reply_leaves_the_model_loaded(model):
    progress = Progress()
    with pytest.raises(Cancelled):
        model.complete(asking("Tell a long story.", max_tokens=500), progress, lambda _: progress.cancel())
    assert model.is_loaded


def test_a_crash_of_the_model_is_an_error_and_the_next_prompt_works(model):
    def crash(_):
        os.kill(model._child._process._popen.pid, signal.SIGKILL)

    with pytest.raises(SaysoError, match="crashed"):
        model.complete(asking("Tell a long story.", max_tokens=500), Progress(), crash)
    assert model.complete(asking("Say yes.", grammar='start: "yes"'), Progress()).text == "yes"


def test_a_corrupt_model_is_named_with_the_remedy(tmp_path):
    folder = tmp_path / "models" / "installed" / "broken"
    folder.mkdir(parents=True)
    (folder / "model.gguf").write_bytes(b"GGUF" + bytes(96))
    (folder / "model.toml").write_text('version = 1\nfile = "model.gguf"\nsize_bytes = 100\nlayers = 1\n')
    with pytest.raises(SaysoError, match="sayso models remove broken"):
        model_in(tmp_path / "models", tmp_path).complete(asking("Hello"), Progress())
