"""The ledger of forecasts and its score; settling and deleting by hand."""

from statistics import fmean

from fastapi import APIRouter

from finsense.api.caller import User
from finsense.cards.forecast import Forecast, Settlement
from finsense.clock import now
from finsense.finance.scoring import Bin, brier, calibration
from finsense.messages import Id
from finsense.model import Model
from finsense.store import forecasts

router = APIRouter(prefix="/forecasts")


class Scored(Model):
    forecast: Forecast
    brier: float
    prior_brier: float | None


class Score(Model):
    """Mean Brier scores. Events have no prior, so they are scored apart, against an even guess."""

    count: int
    brier: float
    baseline: float


class ForecastLedger(Model):
    open: list[Forecast]
    """The soonest first."""
    settled: list[Scored]
    """The latest first."""
    against_prior: Score | None
    events: Score | None
    calibration: list[Bin]


class Outcome(Model):
    scenario: int | None
    """Its index. Null reopens a forecast that was settled by hand."""


@router.get("")
def read_forecasts(user: User) -> ForecastLedger:
    every = forecasts.all_forecasts(user)
    ended = [(one, one.settlement) for one in every if one.settlement]
    ended.sort(key=lambda pair: pair[1].at, reverse=True)
    settled = [_scored(one, settlement.scenario) for one, settlement in ended]
    with_prior = [(one.brier, one.prior_brier) for one in settled if one.prior_brier is not None]
    events = [
        (one.brier, 1 - 1 / len(one.forecast.scenarios))
        for one in settled
        if not one.forecast.basis
    ]
    return ForecastLedger(
        open=sorted((one for one in every if not one.settlement), key=lambda one: one.closes),
        settled=settled,
        against_prior=_score(with_prior),
        events=_score(events),
        calibration=calibration((_chances(one), end.scenario) for one, end in ended),
    )


@router.put("/{forecast}/outcome")
def settle_forecast(user: User, forecast: Id, outcome: Outcome) -> Forecast:
    chosen = outcome.scenario
    settlement = None if chosen is None else Settlement(scenario=chosen, at=now())
    return forecasts.settle(user, forecast, settlement)


@router.delete("/{forecast}", status_code=204)
def delete_forecast(user: User, forecast: Id) -> None:
    forecasts.delete_forecast(user, forecast)


def _chances(forecast: Forecast) -> list[float]:
    return [scenario.chance for scenario in forecast.scenarios]


def _scored(forecast: Forecast, happened: int) -> Scored:
    priors = [scenario.prior for scenario in forecast.scenarios if scenario.prior is not None]
    return Scored(
        forecast=forecast,
        brier=brier(_chances(forecast), happened),
        prior_brier=brier(priors, happened) if priors else None,
    )


def _score(pairs: list[tuple[float, float]]) -> Score | None:
    if not pairs:
        return None
    own, baseline = map(fmean, zip(*pairs, strict=True))
    return Score(count=len(pairs), brier=own, baseline=baseline)
