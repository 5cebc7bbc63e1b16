import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.finance.allocation import allocate, concentration, exposures, nested, overlaps, yearly

TOP = {"BROAD": {"CHIP": 7, "BANK": 2}, "GROWTH": {"CHIP": 10, "SHOP": 5}, "OIL": {"WELL": 20}}


def test_looks_through_funds_and_keeps_what_is_unknown_apart():
    fund = nested({"stocks": 60, "bonds": 40}, "stocks", {"Tech": 50, "Energy": 50})
    splits = {"FUND": fund, "CHIP": {"Tech": 100}}
    found = allocate({"FUND": 500, "CHIP": 300, "ODD": 100}, splits, cash=100)
    shares = {part.name: part.share for part in found.slices}
    assert shares == pytest.approx(
        {"Tech": 45, "bonds": 20, "Energy": 15, "Cash": 10, "Unknown": 10}
    )
    assert found.covered == pytest.approx(90)


@given(st.lists(st.tuples(st.floats(-10, 1e6), st.floats(0, 60), st.floats(0, 60)), max_size=8))
def test_slices_add_up_to_the_whole(rows):
    values = {str(i): value for i, (value, _, _) in enumerate(rows)}
    splits = {str(i): {"a": a, "b": b} for i, (_, a, b) in enumerate(rows)}
    found = allocate(values, splits, cash=100)
    assert sum(part.share for part in found.slices) == pytest.approx(100)
    assert 0 < found.covered <= 100


def test_concentration_counts_a_short_by_its_size():
    found = concentration({"A": 25, "B": -50, "C": 25}, cash=100)
    assert (found.largest, found.largest_share, found.top_five_share) == ("B", 50, 100)
    assert found.effective_holdings == pytest.approx(8 / 3)
    assert concentration({}, cash=1) is None


def test_a_company_is_counted_through_every_fund():
    largest = exposures({"BROAD": 500, "GROWTH": 400, "CHIP": 100}, TOP)[0]
    assert (largest.symbol, largest.share) == ("CHIP", 17.5)
    assert largest.through == {"BROAD": 35, "GROWTH": 40, "CHIP": 100}


def test_overlap_is_the_smaller_weight_of_each_common_company():
    [found] = overlaps(TOP)
    assert (found.funds, found.share) == (("BROAD", "GROWTH"), 7)


def test_an_unknown_fee_is_not_taken_for_zero():
    fees = yearly({"A": 10_000, "B": 30_000}, {"A": 0.5})
    assert (fees.amount, fees.rate) == (50, 0.5)
