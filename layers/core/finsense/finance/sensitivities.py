"""Estimates a `ShockModel` from history.

Regressing on the shocked factors alone is what lets the others move as they tend to.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from statistics import NormalDist

import numpy as np

from finsense.errors import UserFacingError
from finsense.finance.coverage import NO_PRICES, TOO_SHORT, Values, coverage
from finsense.finance.factors import (
    FEWEST_ROWS,
    Factor,
    check_separable,
    recent_weekdays,
    require,
    weekly_returns,
)
from finsense.finance.fitted import fitted
from finsense.finance.regression import Fit, centred, explained_share, regress
from finsense.finance.series import WEEK, Floats, Series
from finsense.finance.shocks import (
    FED_EXPECTED,
    FED_SURPRISE,
    RANGE_PERCENT,
    Sensitivity,
    ShockModel,
)

FED_NEEDS = ("us_stocks", "yield_10y")
"""The factors through which a Fed surprise reaches holdings."""
FED_CHANNELS = (*FED_NEEDS, "yield_2y", "dollar")
"""With these two as well, short bonds and gold respond better."""

_MONTH = 21
_TAIL_DEGREES = 5
_RANGE = NormalDist().inv_cdf(0.5 + RANGE_PERCENT / 200)


@dataclass(frozen=True)
class _Effects:
    """For each target: the holdings, and after them the factors."""

    per_unit: dict[str, Floats]
    residuals: Floats
    widening: dict[str, dict[str, float]]


def shock_model(
    values: Values,
    prices: Mapping[str, Series],
    factors: Mapping[str, Factor],
    shocked: Collection[str],
    *,
    cash: float = 0,
) -> ShockModel:
    """`shocked` names factors, FED_SURPRISE or FED_EXPECTED. A holding can be a factor too."""
    if not shocked or not values:
        raise UserFacingError("A scenario needs at least one shock and one holding.")
    direct = [name for name in shocked if name not in (FED_SURPRISE, FED_EXPECTED)]
    fed = len(direct) < len(shocked)
    needed = list(dict.fromkeys([*direct, *(FED_NEEDS if fed else ())]))
    require(needed, factors)
    days = recent_weekdays([factors[name].series for name in needed])
    moves = {name: factor.moves(days) for name, factor in factors.items()}
    rows = np.isfinite(np.stack([moves[name] for name in needed])).all(axis=0)
    if rows.sum() < FEWEST_ROWS:
        raise UserFacingError(f"There is too little shared history for {', '.join(needed)}.")
    moves = _long_enough({name: column[rows] for name, column in moves.items()})
    since = date.fromordinal(days[0] - 14)
    held = _long_enough(
        {s: weekly_returns(prices[s].between(since), days)[rows] for s in values if s in prices}
    )
    left_out = {s: TOO_SHORT if s in prices else NO_PRICES for s in values if s not in held}
    covered = coverage(values, cash, left_out)

    targets = np.column_stack([*held.values(), *moves.values()])
    effects = _direct_effects(targets, {name: moves[name] for name in direct}, factors, list(held))
    explained, fit_share = effects.residuals, 1.0
    if fed:
        through = _add_fed(effects, targets, moves, len(held))
        if not direct:
            explained, fit_share = through.residuals, fitted("fed")["surprise"]["us_stocks"]["r2"]

    horizon = _MONTH if direct else 1
    # The portfolio is one more target, after the factors.
    weights = np.array([values[s] / covered.value for s in held] + [0] * len(moves))
    per_unit = {name: _with_total(effects.per_unit[name], weights) for name in shocked}
    noise = _with_total(effects.residuals, weights).std(axis=0) * np.sqrt(horizon / WEEK) * _RANGE
    fits = explained_share(_with_total(centred(targets), weights), _with_total(explained, weights))
    found = [
        Sensitivity({n: float(per_unit[n][i]) for n in shocked}, float(noise[i]), float(fit))
        for i, fit in enumerate(fits * fit_share)
    ]
    others = zip(moves, found[len(held) : -1], strict=True)
    return ShockModel(
        coverage=covered,
        start=date.fromordinal(days[:-WEEK][rows][0]),
        end=date.fromordinal(days[WEEK:][rows][-1]),
        horizon_days=horizon,
        values={symbol: values[symbol] for symbol in held},
        portfolio=found[-1],
        holdings=dict(zip(held, found, strict=False)),
        factors={name: one for name, one in others if name not in direct},
        widening={a: {b: effects.widening.get(a, {}).get(b, 0) for b in shocked} for a in shocked},
    )


def moves_with_dollar(rate: Series, dollar: Series) -> float:
    """How much a third currency gains with the dollar, both being priced in the portfolio's own.

    A rupee that falls does so against them all, so it is 1 unless history clearly says otherwise.
    """
    days = recent_weekdays([rate, dollar])
    third, cause = weekly_returns(rate, days), weekly_returns(dollar, days)
    rows = np.isfinite(third + cause)
    if rows.sum() < FEWEST_ROWS:
        return 1
    fit = regress(third[rows, None], cause[rows, None])
    return _if_clear(fit.slopes[0], fit.errors[0], np.ones(1)).item()


def _direct_effects(
    targets: Floats, moves: dict[str, Floats], factors: Mapping[str, Factor], symbols: list[str]
) -> _Effects:
    if not moves:
        return _Effects({}, centred(targets), {})
    names, causes = list(moves), np.column_stack(list(moves.values()))
    check_separable(names, causes)
    fit = regress(targets, causes)
    per_unit = dict(zip(names, fit.slopes.T, strict=True))
    for column, name in enumerate(names):
        if factors[name].kind == "currency":
            conversion = np.zeros(targets.shape[1])
            conversion[: len(symbols)] = [factors[name].pass_through.get(s, 0) for s in symbols]
            per_unit[name] = _if_clear(per_unit[name], fit.errors[:, column], conversion)
    # Under Student's t, the rarer the shock, the more everything else scatters too. Several
    # shocks always look rarer than one, which by itself would make their ranges too wide.
    monthly = np.atleast_2d(np.cov(causes, rowvar=False)) * _MONTH / WEEK
    widening = (np.linalg.inv(monthly) / _TAIL_DEGREES / np.sqrt(len(names))).tolist()
    table = {a: dict(zip(names, row, strict=True)) for a, row in zip(names, widening, strict=True)}
    return _Effects(per_unit, fit.residuals, table)


def _if_clear(slopes: Floats, errors: Floats, otherwise: Floats) -> Floats:
    """A managed currency barely moves, so slopes on it are mostly noise. Keep what stands out."""
    gap = slopes - otherwise
    doubt = (2 * errors) ** 2 * WEEK  # Overlapping weeks count each day five times.
    return np.asarray(otherwise + gap * np.clip(1 - doubt / np.maximum(gap**2, 1e-18), 0, 1))


def _add_fed(effects: _Effects, targets: Floats, moves: dict[str, Floats], holdings: int) -> Fit:
    """Pass the event study's moves on to every target, by its sensitivity to each channel."""
    study = fitted("fed")
    channels = [n for n in FED_CHANNELS if n in moves and np.isfinite(moves[n]).mean() > 0.95]
    causes = np.nan_to_num(np.column_stack([moves[name] for name in channels]))
    fit = regress(targets, causes)
    alone = fit.slopes @ np.array([study["surprise"][name]["per_bp"] for name in channels])
    # A factor that is shocked as well ends where the user put it, the Fed's push included.
    pushes = dict(zip(moves, alone[holdings:], strict=True))
    counted = sum(pushes[name] * slopes for name, slopes in effects.per_unit.items())
    effects.per_unit.update({FED_SURPRISE: alone - counted, FED_EXPECTED: np.zeros(len(alone))})
    effects.widening[FED_SURPRISE] = {FED_SURPRISE: 1 / study["sum_of_squared_surprises"]}
    return fit


def _long_enough(columns: dict[str, Floats]) -> dict[str, Floats]:
    return {name: c for name, c in columns.items() if np.isfinite(c).sum() >= FEWEST_ROWS}


def _with_total(table: Floats, weights: Floats) -> Floats:
    return np.concatenate([table, (table @ weights)[..., None]], axis=-1)
