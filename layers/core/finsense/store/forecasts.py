"""Each user's ledger of forecasts."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from finsense.cards.forecast import Forecast, Settlement
from finsense.clock import now
from finsense.errors import NotFoundError, UserFacingError
from finsense.store.schedule import Job, schedule
from finsense.store.table import ABSENT, CHATS, ConflictError, Key


def all_forecasts(user: str) -> list[Forecast]:
    return [row.read(Forecast) for row in CHATS.query(_key(user, "").partition)]


def settled_since(user: str, since: datetime) -> list[Forecast]:
    """The latest first."""
    settled = [(one.settlement.at, one) for one in all_forecasts(user) if one.settlement]
    return [
        one for at, one in sorted(settled, key=lambda pair: pair[0], reverse=True) if at > since
    ]


def enter(user: str, forecast: Forecast, replaces: Callable[[Forecast], bool]) -> Forecast:
    """Returns what the ledger then holds for the question."""
    return _update(user, forecast.id, lambda old: old if old and not replaces(old) else forecast)


def settle(user: str, forecast_id: str, settlement: Settlement | None) -> Forecast:
    """None reopens it. What the data has settled stays settled."""

    def settled(old: Forecast | None) -> Forecast:
        if not old:
            raise NotFoundError("There is no such forecast. It may have been deleted.")
        if old.settlement and old.settlement.observed:
            raise UserFacingError("The data has already settled this forecast.")
        if settlement and settlement.scenario not in range(len(old.scenarios)):
            raise UserFacingError("This forecast has no such scenario.")
        return old.model_copy(update={"settlement": settlement})

    return _update(user, forecast_id, settled)


def delete_forecast(user: str, forecast_id: str) -> None:
    CHATS.delete(_key(user, forecast_id))


def _update(user: str, forecast_id: str, change: Callable[[Forecast | None], Forecast]) -> Forecast:
    key = _key(user, forecast_id)
    while True:
        row = CHATS.get(key)
        old = row.read(Forecast) if row else None
        new = change(old)
        with suppress(ConflictError):
            if new != old:
                CHATS.put(key, new, expect=row.revision if row else ABSENT)
            if new.basis and not new.settlement:
                schedule(Job(user=user, name="forecasts"), now())
            return new


def _key(user: str, forecast_id: str) -> Key:
    return Key(f"{user}#forecasts", forecast_id)
