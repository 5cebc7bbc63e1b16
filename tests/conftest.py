import os

import pytest
from hypothesis import settings as hypothesis_settings
from moto import mock_aws

from bench import SHARED_DATA
from finsense.settings import VARIABLES
from tests import storage as tables

pytest_plugins = ["tests.replay.fixtures", "tests.served_fixtures"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


# The developer's own keys must not reach a test.
for variable in VARIABLES:
    os.environ.pop(variable, None)


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("needs the real data in ../shared/data")
    return SHARED_DATA


@pytest.fixture
def storage(monkeypatch):
    """Empty tables and an empty bucket, on moto."""
    monkeypatch.setenv("AWS_DEFAULT_REGION", "us-east-1")
    for name, value in tables.VARIABLES.items():
        monkeypatch.setenv(name, value)
    with mock_aws(config={"core": {"reset_boto3_session": False}}):
        tables.create_storage()
        yield
