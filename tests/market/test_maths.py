import statistics
from datetime import date
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.errors import UserFacingError
from finsense.finance.periods import EARLIEST, window
from finsense.finance.returns import annualised, max_drawdown, volatility
from finsense.finance.statements import multiples, percentages, surprise

TODAY = date(2026, 3, 31)
closes = st.lists(st.floats(1, 1000), min_size=3, max_size=30)


@pytest.mark.parametrize(
    ("period", "base", "end"),
    [
        ("2025", "2024-12-31", "2025-12-31"),
        ("2024-02", "2024-01-31", "2024-02-29"),
        ("2025-Q4", "2025-09-30", "2025-12-31"),
        ("2026", "2025-12-31", "2026-03-31"),
        ("ytd", "2025-12-31", "2026-03-31"),
        ("1mo", "2026-02-28", "2026-03-31"),
        ("5d", "2026-03-24", "2026-03-31"),
        ("30d", "2026-03-01", "2026-03-31"),
        ("2wk", "2026-03-17", "2026-03-31"),
        (None, "2025-03-31", "2026-03-31"),
    ],
)
def test_where_a_period_starts_and_ends(period, base, end):
    found = window(None, None, period, TODAY)
    assert (str(found.base), str(found.end)) == (base, end)


@pytest.mark.parametrize(
    ("start", "end", "period", "cause"),
    [
        (date(2025, 2, 1), date(2025, 1, 1), None, "after the end"),
        (date(2025, 1, 1), None, "1y", "not both"),
        (None, None, "2030", "starts on 2030-01-01"),
        (None, date(1, 1, 1), "5d", "before 1900"),
    ],
)
def test_impossible_periods_name_their_cause(start, end, period, cause):
    with pytest.raises(UserFacingError, match=cause):
        window(start, end, period, TODAY)


@given(st.integers(1, 9999), st.sampled_from(["d", "wk", "mo", "y"]))
def test_any_count_gives_an_ordered_window(count, unit):
    found = window(None, None, f"{count}{unit}", TODAY)
    assert EARLIEST <= found.base == found.start < found.end == TODAY


@given(closes)
def test_drawdown_is_the_worst_pair_of_days(prices):
    worst = min(after / before for at, before in enumerate(prices) for after in prices[at:])
    assert max_drawdown(prices) == pytest.approx((worst - 1) * 100)


@given(closes)
def test_volatility_agrees_with_the_standard_library(prices):
    daily = statistics.stdev(after / before - 1 for before, after in pairwise(prices))
    assert volatility(prices) == pytest.approx(daily * 252**0.5 * 100, abs=1e-6)


def test_annualised_return_compounds():
    assert annualised(100, 146.41, 1461) == pytest.approx(10)


def test_ratios_of_losses_and_deficits_are_left_out():
    lines = {"revenue": 100, "net_income": 10, "equity": -5, "total_debt": 50}
    before = {"revenue": 80, "net_income": -10, "equity": 20}
    assert percentages(lines, before, whole_year=True) == {"revenue_growth": 25, "net_margin": 10}
    assert multiples(lines) == {}


def test_a_smaller_loss_than_expected_is_a_beat():
    assert surprise(-0.5, -1) == 50
    assert surprise(1, 0) is None
