"""Fixtures that point the product at a replay server, with an empty cache."""

from pathlib import Path
from threading import Lock

import pytest
from moto.dynamodb.responses import DynamoHandler

from tests.replay.server import Replay

INVENTED_DATA = Path(__file__).parents[1] / "data" / "market"


@pytest.fixture
def cache_table(storage, monkeypatch):
    """Storage that parallel lookups can share: moto's conditional writes are not atomic."""
    lock, call_action = Lock(), DynamoHandler.call_action

    def one_at_a_time(handler):
        with lock:
            return call_action(handler)

    monkeypatch.setattr(DynamoHandler, "call_action", one_at_a_time)


@pytest.fixture
def replay(cache_table, monkeypatch):
    """Serves the invented data."""
    with Replay(INVENTED_DATA) as server:
        monkeypatch.setenv("FINSENSE_DATA_PROXY", server.url)
        yield server


@pytest.fixture
def shared_replay(shared_data, replay):
    """Serves the real data."""
    replay.data = shared_data / "market"
    return replay
