"""Real servers on the invented data. Two are shared by the whole run, so tests use new chats."""

import pytest

from tests.replay.fixtures import INVENTED_DATA
from tests.replay.server import Replay
from tests.scripted_model import ScriptedModel
from tests.served import Served


@pytest.fixture(scope="session")
def _with_model(tmp_path_factory):
    with (
        Replay(INVENTED_DATA) as replay,
        ScriptedModel() as model,
        Served(tmp_path_factory.mktemp("home"), replay, model) as server,
    ):
        yield server


@pytest.fixture
def served(_with_model):
    """A server whose scripted model, `served.model`, must be used exactly as scripted."""
    _with_model.model.reset()
    yield _with_model
    _with_model.replay.recover()
    _with_model.model.assert_finished()


@pytest.fixture(scope="session")
def keyless(tmp_path_factory):
    """A server with no model and no keys."""
    with Replay(INVENTED_DATA) as replay, Served(tmp_path_factory.mktemp("home"), replay) as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    """Starts a server for one test to restart, fill or configure: own_server(**settings)."""
    started = []

    with Replay(INVENTED_DATA) as replay, ScriptedModel() as scripted:

        def start(*, model=True, **settings):
            home = tmp_path / f"home-{len(started)}"
            home.mkdir()
            started.append(Served(home, replay, scripted if model else None, **settings).start())
            return started[-1]

        yield start
        for server in started:
            server.kill()
