import re
from datetime import date

import pytest

from finsense.evidence.formatting import formatted
from finsense.tools.registry import tool_named
from finsense.tools.tool import Context


class Answer:
    """A result as its reader meets it."""

    def __init__(self, result):
        self.result, self.ok, self.facts, self.cards = result, result.ok, result.facts, result.cards
        shown = {str(fact): formatted(fact.value, fact.unit) for fact in result.facts}
        self.text = re.sub(r"\{\{f\d+\}\}", lambda reference: shown[reference[0]], result.text)

    def values(self, subject, measure):
        return [
            (round(fact.value, 2), fact.unit)
            for fact in self.facts
            if (fact.subject, fact.measure) == (subject, measure)
        ]

    def __getitem__(self, key):
        (only,) = self.values(*key)
        return only


@pytest.fixture
def run():
    """Runs a tool on Saturday 2 January 2027; the invented prices end on the Thursday before."""

    def run(tool, /, home=None, **args):
        return Answer(tool_named(tool).run(args, Context("user", home, date(2027, 1, 2))))

    return run
