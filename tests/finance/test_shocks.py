import json
from dataclasses import asdict

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

from bench._market import read_closes, read_fred
from finsense.errors import UserFacingError
from finsense.finance.factors import Factor
from finsense.finance.fitted import fitted
from finsense.finance.regression import regress
from finsense.finance.sensitivities import shock_model
from finsense.finance.shocks import FED_EXPECTED, FED_SURPRISE
from fit import fed
from tests.finance.made_up import MARKET, PRICES, YIELDS, noise, walk

FACTORS = {
    "us_stocks": Factor(PRICES["INDEX"]),
    "yield_10y": Factor(YIELDS, "yield"),
    "TECH": Factor(PRICES["TECH"]),
}
VALUES = {"INDEX": 400, "TECH": 300, "BOND": 300, "GOLD": -100}
BOTH = shock_model(VALUES, PRICES, FACTORS, ["us_stocks", "yield_10y"], cash=100)


def outcome(shocks, values=VALUES, prices=PRICES, factors=FACTORS):
    return shock_model(values, prices, factors, shocks).outcome(shocks)


def test_regression_with_gaps_agrees_with_statsmodels():
    causes = np.column_stack([noise(1), noise(2)])
    explained = np.column_stack([causes @ [1, -2] + noise(3), causes @ [0.5, 0] + noise(4)])
    explained[:300, 1] = np.nan
    fit = regress(explained, causes)
    for column in range(2):
        theirs = sm.OLS(explained[:, column], sm.add_constant(causes), missing="drop").fit()
        assert fit.slopes[column] == pytest.approx(theirs.params[1:])
        assert fit.errors[column] == pytest.approx(theirs.bse[1:])
        assert fit.r_squared[column] == pytest.approx(theirs.rsquared)


def test_sensitivities_agree_with_statsmodels():
    weekly = pd.DataFrame({s: one.values for s, one in PRICES.items()}).pct_change(5) * 100
    causes = sm.add_constant(
        np.column_stack([weekly.INDEX, pd.Series(YIELDS.values).diff(5) * 100])
    )
    theirs = sm.OLS(weekly @ pd.Series(VALUES) / 1000, causes, missing="drop").fit()
    assert list(BOTH.portfolio.per_unit.values()) == pytest.approx(list(theirs.params[1:]))
    assert BOTH.portfolio.r_squared == pytest.approx(theirs.rsquared)
    assert BOTH.holdings["BOND"].per_unit["yield_10y"] == pytest.approx(-0.08, rel=0.05)


@given(st.floats(-40, 40), st.floats(-300, 300))
def test_effects_are_linear_and_add_up(stocks, rates):
    found = BOTH.outcome({"us_stocks": stocks, "yield_10y": rates})
    slopes, whole = BOTH.portfolio.per_unit, found.portfolio
    assert whole.expected == pytest.approx(
        slopes["us_stocks"] * stocks + slopes["yield_10y"] * rates
    )
    assert whole.amount == pytest.approx(sum(effect.amount for effect in found.holdings.values()))
    assert whole.high - whole.expected == pytest.approx(whole.expected - whole.low)
    assert whole.high - whole.expected >= BOTH.portfolio.noise - 1e-9


def test_the_model_is_plain_data():
    sent = json.loads(json.dumps(asdict(BOTH), default=str, allow_nan=False))
    assert sent["holdings"]["TECH"]["per_unit"] == BOTH.holdings["TECH"].per_unit


def test_a_shocked_holding_moves_exactly_and_the_rest_as_they_tend_to():
    found = outcome({"TECH": -30})
    assert (found.holdings["TECH"].low, found.holdings["TECH"].high) == pytest.approx((-30, -30))
    assert -18 < found.factors["us_stocks"] < -10
    assert found.holdings["INDEX"].expected == pytest.approx(found.factors["us_stocks"])


def test_nothing_loses_more_than_everything():
    found = outcome({"us_stocks": -90}, {"TECH": 100}).portfolio
    assert (found.expected, found.low, found.amount) == (-100, -100, -100)


def test_only_the_surprise_in_a_fed_move_counts():
    surprise = outcome({FED_SURPRISE: 25}).holdings
    assert -1.4 < surprise["INDEX"].expected < -0.6
    assert surprise["TECH"].expected < surprise["INDEX"].expected < surprise["BOND"].expected < 0
    assert outcome({FED_EXPECTED: 25}).portfolio.expected == 0


def test_a_factor_shocked_along_with_the_fed_is_not_counted_twice():
    found = outcome({FED_SURPRISE: 50, "us_stocks": -10}).holdings
    assert found["INDEX"].expected == pytest.approx(-10)
    from_the_fed = found["BOND"].expected - outcome({"us_stocks": -10}).holdings["BOND"].expected
    assert from_the_fed == pytest.approx(-0.08 * 50 * 0.095, abs=0.1)


def test_a_managed_currency_passes_through_one_for_one():
    dollar = walk(noise(7, 0.0005))
    prices = {"US": PRICES["INDEX"].converted(dollar), "HOME": PRICES["GOLD"]}
    factors = {"USD": Factor(dollar, "currency", pass_through={"US": 1})}
    found = outcome({"USD": 10}, {"US": 1, "HOME": 1}, prices, factors)
    assert [effect.expected for effect in found.holdings.values()] == pytest.approx([10, 0])
    assert found.portfolio.high < 25


def test_short_histories_are_used_or_named():
    prices = {"YOUNG": walk(2 * MARKET[-100:]), "NEW": walk(MARKET[-20:])}
    model = shock_model({"YOUNG": 3, "NEW": 1}, prices, FACTORS, ["us_stocks"])
    assert model.portfolio.per_unit["us_stocks"] == pytest.approx(2, rel=0.02)
    assert (model.coverage.share, list(model.coverage.left_out)) == (75, ["NEW"])


@pytest.mark.parametrize(
    ("shocked", "message"),
    [
        (["oil"], "no history for oil"),
        (["us_stocks", "twin", "yield_10y"], "^us_stocks and twin move almost as one"),
        (["peg"], "peg has not moved"),
        (["new"], "too little shared history"),
        ([], "at least one shock"),
    ],
)
def test_refuses_shocks_that_history_cannot_answer(shocked, message):
    more = {"twin": walk(MARKET), "peg": walk(MARKET * 0), "new": walk(MARKET[-9:])}
    with pytest.raises(UserFacingError, match=message):
        shock_model(VALUES, PRICES, FACTORS | {n: Factor(s) for n, s in more.items()}, shocked)


def test_a_fed_surprise_on_real_prices(shared_data):
    prices = read_closes(shared_data / "market")
    factors = {f"yield_{n}y": Factor(read_fred(f"DGS{n}"), "yield") for n in (2, 10)}
    factors["us_stocks"] = Factor(prices["SPY"])
    values = dict.fromkeys(["SPY", "SHY", "IEF", "AGG", "TLT"], 1)
    found = outcome({FED_SURPRISE: 25}, values, prices, factors).holdings
    assert -1.4 < found.pop("SPY").expected < -0.6
    assert all(-0.6 < bond.expected < -0.05 for bond in found.values())


def test_the_shipped_event_study_is_what_the_script_fits(shared_data):
    assert fed.fit(shared_data / "market/prices/fomc") == fitted("fed")
