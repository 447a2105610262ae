import io
from xml.sax.saxutils import escape

import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate

from harness import Daemon, require
from sayso_api.locations import Locations
from saysod.catalogue.library import Library


@pytest.fixture(scope="package")
def shared_daemon(tmp_path_factory):
    running = Daemon(tmp_path_factory.mktemp("answers"))
    running.start()
    yield running
    running.stop()


@pytest.fixture
def daemon(shared_daemon, tmp_path):
    """One daemon for all these tests, each with a workspace of its own and a model that has nothing to say."""
    shared_daemon.folder = tmp_path / "work"
    shared_daemon.folder.mkdir()
    (shared_daemon.home / "prompts.jsonl").unlink(missing_ok=True)
    shared_daemon.will_say("")
    return shared_daemon


@pytest.fixture
def embedder():
    require(Library(Locations.from_environment().models).installed(), "The embedder (`sayso models pull`)")


@pytest.fixture
def pdf():
    def make(title, *pages):
        """Each page is a list of paragraphs."""
        styles, file = getSampleStyleSheet(), io.BytesIO()
        story = [Paragraph(title, styles["Title"])]
        for page in pages:
            story += [*(Paragraph(escape(text), styles["BodyText"]) for text in page), PageBreak()]
        SimpleDocTemplate(file).build(story[:-1])
        return file.getvalue()

    return make
