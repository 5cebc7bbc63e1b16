from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from finsense.errors import UserFacingError
from finsense.finance.goals import Plan, assumed_return, monthly_returns, project
from tests.finance.made_up import MARKET, noise, walk

CALM, ROUGH = [0.0] * 24, noise(1, 0.04, 240)
PLAN = Plan(start=1000, years=10, yearly_return=7, inflation=0, target=2000)


def test_without_risk_it_is_the_annuity_formula():
    found = project(replace(PLAN, monthly=100, inflation=3, target=19_000), CALM)
    real = 1.07 / 1.03
    expected = 1000 * real**10 + 100 * (real**10 - 1) / (real ** (1 / 12) - 1)
    assert found.fan[50][-1] == pytest.approx(expected)
    assert (found.chance, found.chance_nominal) == (0, 100)


def test_a_lucky_past_is_not_projected():
    found = project(PLAN, (1 + ROUGH) * 1.04 - 1)
    assert found.fan[50][-1] == pytest.approx(1000 * 1.07**10, rel=0.03)
    assert found.chance == pytest.approx(48, abs=3)


def test_the_same_plan_gives_the_same_paths():
    assert project(PLAN, ROUGH) == project(PLAN, ROUGH)


def test_spending_can_run_out():
    plan = Plan(start=1200, years=2, yearly_return=0, inflation=0, monthly=-50)
    assert project(plan, CALM).chance_of_lasting == 100
    assert project(replace(plan, monthly=-50.01), CALM).chance_of_lasting == 0


@settings(max_examples=15)
@given(st.floats(-30, 30))
def test_saving_more_never_hurts_and_the_fan_is_ordered(monthly):
    less, more = (project(replace(PLAN, monthly=monthly + extra), ROUGH) for extra in (0, 5))
    assert more.chance >= less.chance
    assert more.chance_of_lasting >= less.chance_of_lasting
    assert all(0 <= a <= b <= c <= d <= e for a, b, c, d, e in zip(*less.fan.values(), strict=True))


def test_history_is_the_mix_month_by_month():
    history, covered = monthly_returns({"A": 1}, {"A": walk(MARKET * 0 + 0.001)}, cash=1)
    assert (len(history), covered.share) == (32, 100)
    assert history == pytest.approx(0.011, abs=0.0015)


def test_the_default_return_follows_the_mix_and_inflation():
    assert assumed_return({"stocks": 50, "bonds": 50}, inflation=10) == pytest.approx(13.3)


@pytest.mark.parametrize(
    ("change", "history", "message"),
    [
        ({"years": 500}, CALM, "1 to 100 years"),
        ({"inflation": -100}, CALM, "between -50%"),
        ({"start": -1}, CALM, "less than zero"),
        ({}, CALM[:5], "there are 5 months"),
    ],
)
def test_refuses_impossible_plans(change, history, message):
    with pytest.raises(UserFacingError, match=message):
        project(replace(PLAN, **change), history)
