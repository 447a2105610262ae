import pytest

from agents.kit import Team


@pytest.fixture(scope="session")
def shared_team(tmp_path_factory):
    team = Team(tmp_path_factory.mktemp("agents"))
    team.start()
    yield team
    team.stop()


@pytest.fixture
def sayso(shared_team, tmp_path):
    shared_team.move_to(tmp_path / "work")
    return shared_team
