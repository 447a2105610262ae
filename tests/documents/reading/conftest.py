import os
import shutil

import pytest

from saysod.child import Child
from saysod.documents.reader import DocumentReader
from saysod.progress import Progress


@pytest.fixture(scope="session")
def reading_child():
    child = Child()
    yield child
    child.close()


@pytest.fixture
def read(reading_child, tmp_path):
    return _reading_with(reading_child, tmp_path)


@pytest.fixture
def read_without_tesseract(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "no-programs"))
    child = Child()
    yield _reading_with(child, tmp_path)
    child.close()


@pytest.fixture
def tesseract():
    if not shutil.which("tesseract"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Tesseract is not installed")


def _reading_with(child, folder):
    reader = DocumentReader(folder / "cache", child)

    def read(path):
        with path.open("rb") as file:
            return reader.read(path.name, file, Progress())

    return read
