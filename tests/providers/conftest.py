from datetime import date

import pytest

from finsense.agent.first_look import plan
from finsense.tools.registry import tool_named
from finsense.tools.tool import Context

TODAY = date(2027, 1, 2)


@pytest.fixture
def run():
    """Runs a tool as the executor does."""

    def run(name, *, market=None, known=(), seconds=None, **args):
        return tool_named(name).run(args, Context("ada", market, TODAY, lambda: known), seconds)

    return run


@pytest.fixture
def planned():
    """The calls that a command or a question makes with no model, by tool."""
    return lambda text, market=None: {
        call.tool: call.args for call in plan(text, Context("ada", market, TODAY))
    }


@pytest.fixture
def sec_contact(monkeypatch):
    monkeypatch.setenv("FINSENSE_SEC_CONTACT", "Ada ada@example.com")


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr("finsense.providers.cache.RETRY_AFTER_SECONDS", 0.001)
