"""A server for one benchmark, on an empty data folder."""

from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tests.replay.server import Replay
from tests.served import Served


@contextmanager
def serving(data, model=None, **settings):
    """`data` is the folder that the providers' stand-in, `server.replay`, answers from."""
    with (
        Replay(data) as replay,
        TemporaryDirectory() as home,
        Served(home, replay, model, **settings) as server,
    ):
        yield server
