"""Settles, each morning, the forecasts whose outcome the data now shows."""

from datetime import UTC, datetime, time, timedelta

from finsense.cards.forecast import Forecast
from finsense.clock import now
from finsense.deadline import in_parallel
from finsense.store import forecasts
from finsense.tools.forecasts.settling import settlement_of

MORNING = time(6, tzinfo=UTC)  # yesterday has closed in every market


def run(user: str) -> datetime | None:
    today = now().date()

    def is_settled(forecast: Forecast) -> bool:
        settlement = settlement_of(forecast, today)
        return bool(settlement and forecasts.settle(user, forecast.id, settlement))

    waiting = [one for one in forecasts.all_forecasts(user) if one.basis and not one.settlement]
    # One whose source is down, or that was deleted meanwhile, is left until tomorrow.
    if all(outcome is True for outcome in in_parallel(is_settled, waiting)):
        return None
    return datetime.combine(today + timedelta(days=1), MORNING)
