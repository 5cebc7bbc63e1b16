import pytest

from tests.memory.embedding_server import EmbeddingServer
from tests.replay.fixtures import INVENTED_DATA
from tests.replay.server import Replay
from tests.scripted_model import ScriptedModel
from tests.served import Served

# A stand-in for a model: one dimension for each of these topics, and one for everything else.
TOPICS = [{"house", "mortgage"}, {"university", "tuition"}]


def by_topic(texts):
    words = [set(text.lower().rstrip(".?").split()) for text in texts]
    return [[*(float(bool(topic & said)) for topic in TOPICS), 0.1] for said in words]


@pytest.fixture(scope="package")
def _remembering(tmp_path_factory):
    with (
        Replay(INVENTED_DATA) as replay,
        ScriptedModel() as model,
        EmbeddingServer(by_topic) as embedder,
        Served(tmp_path_factory.mktemp("home"), replay, model, **embedder.settings("a")) as server,
    ):
        server.embedder = embedder
        yield server


@pytest.fixture
def server(_remembering):
    """A server of its own, since what one test has it remember would reach every other."""
    _remembering.model.reset()
    _remembering.embedder.is_down = False
    yield _remembering
    _remembering.client.request("DELETE", "memory")
    _remembering.model.assert_finished()


@pytest.fixture
def forgetful(keyless):
    """The shared server with no model, left with nothing in memory."""
    yield keyless
    keyless.client.request("DELETE", "memory")
