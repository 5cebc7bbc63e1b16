import math
from datetime import date, timedelta

import pytest

from finsense.cards import ChartCard, Line
from finsense.evidence.facts import Fact
from finsense.tools.registry import tool_named
from finsense.tools.tool import Context, Gathered

DAYS = [day for n in range(364) if (day := date(2026, 1, 5) + timedelta(n)).weekday() < 5]
PRICE = Fact(
    id="a1", subject="KO", measure="price", value=61.5, unit="USD", as_of=DAYS[-1], source="Yahoo"
)


def chart(**lines):
    drawn = [
        Line(name=name, unit="USD", dates=list(points), values=list(points.values()))
        for name, points in lines.items()
    ]
    return ChartCard(title="Prices", source="Yahoo", lines=drawn)


KO = {day: 60 + 3 * math.sin(n / 7) + math.cos(n) for n, day in enumerate(DAYS)}
PRICES = chart(
    KO=KO,
    DOUBLE={day: 2 * price for day, price in KO.items() if day.day != 15},
    THIN={day: price for day, price in KO.items() if day.month > 6 or day.weekday() == 4},
    STRIDE=dict(list(KO.items())[::2]),
)


@pytest.fixture
def python(request, monkeypatch):
    """Runs code in a chat that has the price a1, and a chart of 2026."""
    if "storage" not in request.fixturenames:  # it costs ten times as much as a run
        monkeypatch.setattr("finsense.store.files.list_files", lambda _: [])

    def python(code, said="", cards=()):
        gathered = Gathered([PRICE], [], [PRICES, *cards], [said])
        return tool_named("run_python").run(
            {"code": code}, Context("user", gathered=lambda: gathered)
        )

    return python
