from datetime import date

import pytest

from finsense.tools.registry import tool_named
from finsense.tools.tool import Context


@pytest.fixture
def run():
    """Runs a tool on 2 January 2027, the day after the invented data's last holiday."""

    def run(tool, /, home=None, **args):
        return tool_named(tool).run(args, Context("user", home, date(2027, 1, 2)))

    return run
