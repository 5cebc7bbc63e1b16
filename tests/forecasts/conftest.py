from datetime import date
from itertools import count

import pytest

from finsense.store import aws
from finsense.store.table import CACHE
from finsense.tools.registry import tool_named
from finsense.tools.tool import Context, Gathered


@pytest.fixture
def forecast(replay):
    def forecast(today=date(2027, 1, 2), gathered=None, **args):
        context = Context("user", today=today, gathered=lambda: gathered or Gathered())
        return tool_named("forecast").run(args, context)

    return forecast


@pytest.fixture
def fresh_data(replay, tmp_path):
    """Each call gives an empty folder, which the providers then serve in place of the last."""
    folders = (tmp_path / str(number) for number in count())

    def fresh_data():
        for item in aws.dynamodb().scan(TableName=CACHE.name)["Items"]:
            aws.dynamodb().delete_item(TableName=CACHE.name, Key={k: item[k] for k in ("pk", "sk")})
        replay.data = next(folders)
        return replay.data

    return fresh_data
