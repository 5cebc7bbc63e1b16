"""schemathesis on the whole API: whatever is sent, the reply is no server error."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error

from finsense.api.app import app
from tests.replay.fixtures import INVENTED_DATA
from tests.replay.server import Replay
from tests.served import Served

OPERATIONS = [
    each.ok() for each in schemathesis.openapi.from_dict(app.openapi()).get_all_operations()
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since some of these routes delete everything."""
    with Replay(INVENTED_DATA) as replay, Served(tmp_path_factory.mktemp("home"), replay) as own:
        yield own


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_no_request_crashes_the_api(server, operation):
    valid, invalid = (
        operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
    )

    @settings(max_examples=10, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(valid | invalid)
    def send(case):
        case.call_and_validate(base_url=server.url, checks=[not_a_server_error])

    send()
