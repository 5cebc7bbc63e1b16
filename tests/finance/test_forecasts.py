import math
from datetime import date, timedelta
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import logistic

from finsense.errors import UserFacingError
from finsense.finance.earnings import BEAT_OR_MISS, Quarter, earnings_prior, surprise_percent
from finsense.finance.intervals import Interval, check_cover
from finsense.finance.levels import level_prior
from finsense.finance.scoring import brier, calibration, normalised
from finsense.finance.series import Series
from tests.finance.made_up import END, MARKET, PRICES, noise, walk

CENTS = st.integers(-500, 2000).map(lambda cents: cents / 100)
CUTS = st.lists(st.integers(-200, 200), min_size=1, max_size=6, unique=True).map(sorted)
MONTHS = list(pd.date_range(end="2025-12-01", periods=200, freq="MS").date)
STOCK = level_prior(PRICES["INDEX"], END + timedelta(91))


def cut_at(cuts):
    return [Interval(str(low), low, high) for low, high in pairwise([-math.inf, *cuts, math.inf])]


def above(prior, level):
    return prior.chance(Interval("above", low=level, includes_low=False))


def below(prior, level):
    return prior.chance(Interval("below", high=level))


@given(CENTS.filter(bool), st.lists(st.builds(Quarter, CENTS, CENTS), max_size=30), CUTS)
def test_any_earnings_scenarios_get_chances_that_add_up(consensus, record, cuts):
    prior = earnings_prior(consensus, record)
    chances = prior.chances(cut_at(cuts))
    assert min(chances) >= 0
    assert sum(chances) == pytest.approx(1)
    assert chances[0] == pytest.approx(prior.chances(cut_at(cuts[:1]))[0])


def test_the_record_moves_the_prior_and_more_of_it_moves_it_further():
    def big_beat(*record):
        return earnings_prior(1, record).chances()[0]

    beat, miss = Quarter(1, 1.2), Quarter(1, 0.9)
    assert big_beat(*[miss] * 8) < big_beat() < big_beat(beat) < big_beat(*[beat] * 8) < 1
    assert big_beat(beat, beat, miss, miss) < big_beat(miss, miss, beat, beat)


@pytest.mark.parametrize("consensus", [0.05, 0.3, 1.004, -0.5])
def test_chances_fall_on_whole_cents_as_results_are_settled(consensus):
    prior = earnings_prior(consensus, [Quarter(0.3, 0.31)] * 4)
    results = np.arange(-200, 200) / 100
    each = prior.chances_of_eps(cut_at(results[1:].tolist()))
    surprises = [surprise_percent(consensus, eps) for eps in results]
    by_hand = [sum(np.compress([one.holds(s) for s in surprises], each)) for one in BEAT_OR_MISS]
    assert prior.chances() == pytest.approx(by_hand)


def test_a_steady_record_does_not_rule_out_a_large_miss():
    assert 0.001 < earnings_prior(2, [Quarter(2, 2.08)] * 24).chances()[3] < 0.03


def test_a_tie_and_exactly_ten_percent_are_small_beats():
    assert BEAT_OR_MISS[1].holds(surprise_percent(0.8123, 0.81))
    assert BEAT_OR_MISS[1].holds(surprise_percent(1, 1.1))
    assert surprise_percent(-0.5, -0.4) == 20


def test_a_consensus_of_zero_needs_scenarios_in_money():
    prior = earnings_prior(0.001, [])
    assert prior.chances_of_eps(cut_at([0]))[1] > 0.5
    with pytest.raises(UserFacingError, match="consensus is zero"):
        prior.chances()


@pytest.mark.parametrize(
    ("scenarios", "message"),
    [
        ([Interval("a", high=0), Interval("b", 5)], 'covers 0% to 5%, between "a" and "b"'),
        ([Interval("a", high=0), Interval("b", 0, includes_low=False)], "covers exactly 0%"),
        ([Interval("b", 5), Interval("a", high=9)], '"a" and "b" both cover 5% to 9%'),
        ([Interval("a", high=0, includes_high=True), Interval("b", 0)], "both cover exactly 0%"),
        ([Interval("a", 0), Interval("b", 10)], "both cover values above 10%"),
        ([Interval("a", 0, 1), Interval("b", 1)], "covers values below 0%"),
        ([Interval("a", high=0), Interval("b", 0, 1)], "covers values above 1%"),
        ([Interval("a", 2, 1), Interval("b")], '"a" can never happen'),
        ([Interval("a")], "at least two"),
    ],
)
def test_names_the_gap_or_overlap(scenarios, message):
    with pytest.raises(UserFacingError, match=message):
        check_cover(scenarios, unit="%")


def test_meeting_exactly_can_be_its_own_scenario():
    meets = Interval("meets", 0, 0, includes_high=True)
    scenarios = [Interval("beats", 0, includes_low=False), meets, Interval("misses", high=0)]
    beats, tie, _ = earnings_prior(0.5, []).chances(scenarios)
    assert 0.03 < tie < beats


@given(st.floats(0.3, 3).filter(lambda ratio: ratio != 1))
def test_price_chances_agree_with_scipy_and_touching_is_likelier(ratio):
    level = STOCK.latest * ratio
    under = logistic.cdf(math.log(ratio), STOCK.drift, STOCK.spread)
    scenarios = [Interval("under", 0, level), Interval("over", level)]
    assert STOCK.chances(scenarios) == pytest.approx([under, 1 - under])
    beyond = above(STOCK, level) if ratio > 1 else below(STOCK, level)
    assert beyond - 1e-12 <= STOCK.touches(level) <= 1


@pytest.mark.parametrize("ratio", [0.9, 0.97, 1.02, 1.1])
def test_touching_agrees_with_simulated_paths(ratio):
    steps = noise(8, 0.01, (4000, 65)) + STOCK.drift / 65
    touched = ((np.exp(steps.cumsum(axis=1)) - ratio) * (ratio - 1) >= 0).any(axis=1)
    assert STOCK.touches(STOCK.latest * ratio) == pytest.approx(touched.mean(), abs=0.06)


def test_recent_turmoil_widens_the_range_and_past_luck_does_not_lift_it():
    by = END + timedelta(91)
    assert level_prior(walk([*MARKET[:-20], *MARKET[-20:] * 3]), by).spread > STOCK.spread * 1.5
    assert level_prior(walk(MARKET + 0.005), by).drift == STOCK.drift
    assert below(STOCK, STOCK.level_at(10)) == pytest.approx(0.1)


def test_a_rounded_rate_can_stay_exactly_where_it_is():
    rate = Series(MONTHS, (5 + noise(1, 0.1, 200).cumsum()).round(1).tolist())
    prior = level_prior(rate, date(2026, 1, 31), "rate")
    assert (prior.steps, prior.tick) == (1, 0.1)
    assert above(prior, prior.latest) == pytest.approx(below(prior, prior.latest))
    assert above(prior, prior.latest) < 0.4


def test_a_trending_total_keeps_its_trend():
    prior = level_prior(walk(0.005 + noise(1, 0.001, 199), MONTHS), date(2026, 12, 1), "trending")
    assert prior.level_at(50) / prior.latest == pytest.approx(1.005**12, rel=0.005)


@pytest.mark.parametrize(
    ("series", "days", "message"),
    [
        (PRICES["INDEX"], 0, "after"),
        (walk(MARKET[:5]), 9, "are 6"),
        (walk(MARKET * 0), 9, "not moved"),
    ],
)
def test_refuses_forecasts_without_a_basis(series, days, message):
    with pytest.raises(UserFacingError, match=message):
        level_prior(series, END + timedelta(days))


def test_scores():
    assert (brier([0.25] * 4, 2), brier([1, 0], 0), brier([1, 0], 1)) == (0.75, 0, 2)
    bins = calibration([([0.7, 0.3], 0), ([0.7, 0.3], 1), ([1, 0], 0)])
    found = [(one.low, one.happened, one.count) for one in bins]
    assert found == [(0, 0, 1), (0.3, 0.5, 2), (0.7, 0.5, 2), (0.9, 1, 1)]


def test_chances_are_rescaled_for_rounding_only():
    assert normalised([0.33] * 3) == pytest.approx([1 / 3] * 3)
    with pytest.raises(UserFacingError, match=r"add up to 1\.3"):
        normalised([0.6, 0.7])
