"""Whether a forecast may enter the ledger, or replace the one that is there."""

from datetime import date

from finsense.cards.forecast import Forecast, Standing
from finsense.store import forecasts

CERTAIN = 1 - 1e-9


def record(user: str, forecast: Forecast, today: date) -> Standing:
    if today >= forecast.closes or any((one.prior or 0) > CERTAIN for one in forecast.scenarios):
        return "too_late"

    def replaces(held: Forecast) -> bool:
        # A bare prior never replaces anything, so asking again cannot undo the model's view.
        return bool(forecast.reasons) and _is_undecided(held, today)

    return "entered" if forecasts.enter(user, forecast, replaces) == forecast else "earlier_stands"


def _is_undecided(held: Forecast, today: date) -> bool:
    if held.settlement or today >= held.closes:
        return False
    if not held.basis or held.basis.measure == "touch":
        return held.made == today  # it can happen on any day
    return True
