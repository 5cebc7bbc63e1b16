from datetime import date

import pytest

from finsense.profile import Profile
from finsense.store import portfolios
from finsense.store.portfolios import Account
from finsense.tools.registry import tool_named
from finsense.tools.tool import Context
from tests.market.conftest import Answer
from tests.portfolio.market import MARKET


@pytest.fixture
def market(replay, monkeypatch):
    monkeypatch.setenv("FINSENSE_PRICE_PROVIDER", "tests.portfolio.market:MARKET")
    monkeypatch.setattr(MARKET, "missing", set())
    return MARKET


@pytest.fixture
def own(market):
    """Saves an account. A holding is its fields, or else a symbol and a quantity."""

    def own(*holdings, key="one", **fields):
        rows = [h if isinstance(h, dict) else {"symbol": h[0], "quantity": h[1]} for h in holdings]
        account = Account(key=key, name=key, holdings=rows, **fields)
        portfolios.update("user", lambda portfolio: portfolio.put(account))

    return own


@pytest.fixture
def run():
    def run(tool, /, home=None, profile=None, **args):
        context = Context("user", home, date(2027, 1, 2), profile=Profile(**profile or {}))
        return Answer(tool_named(tool).run(args, context))

    return run
