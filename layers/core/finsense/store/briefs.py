"""When a user wants their daily brief, and what earlier ones have told them."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, Field

from finsense.cards.shariah import Status
from finsense.model import Model
from finsense.store.schedule import Job, schedule
from finsense.store.table import CHATS, Key

_time_zones = cache(available_timezones)


def _known(time_zone: str) -> str:
    if time_zone not in _time_zones():
        raise ValueError("write a name such as Asia/Karachi")
    return time_zone


class BriefSettings(Model):
    on: bool = False
    hour: Annotated[int, Field(ge=0, le=23)] = 8
    time_zone: Annotated[str, AfterValidator(_known)] = "UTC"

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.time_zone)).date()

    def due_on(self, day: date) -> datetime:
        """An hour that the clocks skip comes when they jump; one that they repeat, first."""
        return datetime.combine(day, time(self.hour), ZoneInfo(self.time_zone)).astimezone(UTC)

    def next_after(self, moment: datetime) -> datetime | None:
        today = self.day_of(moment)
        days = (today, today + timedelta(days=1))
        return next(due for day in days if (due := self.due_on(day)) > moment) if self.on else None


class SeenVerdict(Model):
    verdict: Status
    since: date
    before: Status | None = None


def read_settings(user: str) -> BriefSettings:
    row = CHATS.get(_key(user, "settings"))
    return row.read(BriefSettings) if row else BriefSettings()


def save_settings(user: str, chosen: BriefSettings, moment: datetime) -> None:
    CHATS.put(_key(user, "settings"), chosen)
    schedule(Job(user=user, name="brief"), chosen.next_after(moment))


def changed_verdicts(user: str, found: Mapping[str, Status], today: date) -> dict[str, SeenVerdict]:
    """Records these verdicts. A change is returned all that day, so a retry cannot lose it."""
    row = CHATS.get(_key(user, "verdicts"))
    earlier = row.read(dict[str, SeenVerdict]) if row else {}
    seen = {}
    for name, verdict in found.items():
        last = earlier.get(name)
        # An unknown verdict is most often a failed lookup, so the last known one stands.
        if last and verdict in (last.verdict, "unknown"):
            seen[name] = last
        elif verdict != "unknown":
            seen[name] = SeenVerdict(verdict=verdict, since=today, before=last and last.verdict)
    if seen != earlier:
        CHATS.put(_key(user, "verdicts"), seen)
    return {name: one for name, one in seen.items() if one.before and one.since == today}


def not_told_before(user: str, forecasts: Iterable[str], today: date) -> set[str]:
    """Records these ids, and returns those that no brief before today's has had."""
    row = CHATS.get(_key(user, "forecasts"))
    earlier = row.read(dict[str, date]) if row else {}
    told = {forecast: earlier.get(forecast, today) for forecast in forecasts}
    if told != earlier:
        CHATS.put(_key(user, "forecasts"), told)
    return {forecast for forecast, day in told.items() if day == today}


def _key(user: str, name: str) -> Key:
    return Key(f"{user}#brief", name)
