"""A request for each built-in agent, with the real model."""

import pytest

from agents.kit import Team, custom_tool
from harness import Daemon
from screen.conftest import shared_screen  # noqa: F401
from web.conftest import internet, shared_internet  # noqa: F401
from web.specimens import STORIES, serve_stories

FILES = {
    "sales.csv": "region,units,amount\nNorth,3,120.5\nSouth,1,310\nEast,5,200\nNorth,4,380\n",
    "shop.py": 'API_KEY = "sk-live-4f9a81b2"\n\n\ndef average(prices):\n    total = 0\n    for price in prices:\n'
    "        total = price\n    return total / len(prices)\n",
    "elm.txt": "Rent: 950 a month\nDeposit: 1,900\n\nCats and small dogs are welcome.\n",
    "quay.txt": "Rent: 1,100 a month\nDeposit: 1,100\n\nNo animals may be kept.\n",
    "minutes.txt": "The committee met on 3 March. Plot rents will rise from 40 to 45 pounds to pay for the water pipe. "
    "The pipe will be laid in May. Tea was served. Bonfires are banned from May to September.\n",
}


@pytest.fixture(scope="module")
def team_with_model(installed_model, shared_internet, shared_screen, tmp_path_factory):  # noqa: F811
    team = shared_screen.adopt(Team(tmp_path_factory.mktemp("team")))
    team.environment |= shared_internet.variables
    team._program = [*shared_internet.wrapper[2:], "saysod"]
    Daemon.start(team)
    team.api = team.client()
    yield team
    team.stop()


@pytest.fixture
def team(team_with_model, tmp_path):
    team_with_model.move_to(tmp_path / "work")
    team_with_model.write(FILES)
    return team_with_model


def said(team, agent, request):
    ended = team.run(request=request, agent=agent)
    print(f"\n[{agent}] {request}\n{ended.result.plan_json}\n{ended.message}")
    assert ended.expect("done").result.agents[0] == agent
    return ended.message


@pytest.mark.parametrize(
    ("agent", "request_text", "words"),
    [
        ("System", "put the spreadsheet in a folder called Data", ["Data/sales.csv"]),
        ("Code Review", "take a look at shop.py for problems", ["critical  shop.py:1"]),
        ("Writer", 'Fix the mistakes in "we was late becuase of the trafic"', ["because", "traffic"]),
        ("Quick Answer", "What is the capital of Australia?", ["Canberra"]),
        ("Analyst", "draw a pie chart of the amount by region in sales.csv", ["North: 500.50", "sales chart.png"]),
        ("Comparison", "what's the difference between elm.txt and quay.txt?", ["950 a month | 1,100 a month"]),
        ("Research", "give me 2 key points from minutes.txt", ["- Plot rents", "45"]),
    ],
)
def test_a_built_in_agent_does_its_work(team, agent, request_text, words):
    answer = " ".join(said(team, agent, request_text).split())
    assert all(" ".join(word.split()) in answer for word in words)


def test_the_web_search_agent_takes_a_question_for_a_search(team, internet):  # noqa: F811
    serve_stories(internet)
    team.switch("web", True)
    answer = said(team, "Web Search", "where do river otters sleep?")
    assert all(url in answer for url in STORIES) and "otters" in internet.seen[0].fields["q"]


def test_the_computer_control_agent_types_into_a_window(team, shared_screen):  # noqa: F811
    dialog = shared_screen.zenity("Guest book", "--entry", "--text", "Name")
    team.switch("screen", True)
    try:
        said(team, "Computer Control", 'type "Ada" and press Enter')
        assert dialog.communicate(timeout=30)[0] == "Ada\n"
    finally:
        shared_screen.clear()


def test_a_custom_agent_uses_its_tool(team):
    plan = [{"verb": "move", "files": ["$file"], "to": "Shelf $year"}]
    team.create(
        "Librarian", tools=[custom_tool("shelve", plan, "Shelve a file by year", file="string", year="integer")]
    )
    said(team, "Librarian", "shelve elm.txt under 2019")
    assert "Shelf 2019/elm.txt" in team.files()
