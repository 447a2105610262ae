import re

import pytest

from driver import Driver
from harness import Daemon
from web.specimens import STORIES, serve_stories


@pytest.fixture
def with_model(installed_model, internet, tmp_path):
    driver = Driver(tmp_path)
    driver.environment |= internet.variables
    driver._program = [*internet.wrapper[2:], "saysod"]
    Daemon.start(driver)
    driver.api = driver.client()
    driver.switch("web", True)
    yield driver
    driver.stop()


def test_three_recent_articles_are_found_and_summarised_with_links_that_were_fetched(with_model, internet):
    serve_stories(internet, "https://news.test/gone")
    ended = with_model.done(request="Find three recent articles on river otters and summarise them, with links")
    assert internet.seen[0].fields.items() >= {"q": "river otters", "df": "m"}.items()
    answer = ended.message.partition("Left out")[0]
    assert re.findall(r"https://(\S+)", answer) == list(STORIES) and set(STORIES) <= set(internet.visited())
    assert all(fact in answer for fact in ("1974", "holt", "80 percent"))
    assert len(ended.cards) == 2
