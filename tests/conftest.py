import os

import pytest
from hypothesis import settings as hypothesis_settings
from moto import mock_aws

from bench import SHARED_DATA
from finsense.settings import VARIABLES
from finsense.store import aws
from finsense.store.table import TABLES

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
    monkeypatch.setenv("FINSENSE_BUCKET", "bucket")
    with mock_aws(config={"core": {"reset_boto3_session": False}}):
        aws.s3().create_bucket(Bucket="bucket")
        for table in TABLES:
            monkeypatch.setenv(table.variable, table.variable.lower())
            aws.dynamodb().create_table(
                TableName=table.name,
                BillingMode="PAY_PER_REQUEST",
                AttributeDefinitions=[
                    {"AttributeName": name, "AttributeType": "S"} for name in ("pk", "sk", "order")
                ],
                KeySchema=_keys("sk"),
                LocalSecondaryIndexes=[
                    {
                        "IndexName": "by-order",
                        "KeySchema": _keys("order"),
                        "Projection": {"ProjectionType": "ALL"},
                    }
                ],
            )
        yield


def _keys(sort):
    return [{"AttributeName": "pk", "KeyType": "HASH"}, {"AttributeName": sort, "KeyType": "RANGE"}]
