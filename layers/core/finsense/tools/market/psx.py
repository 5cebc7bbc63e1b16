"""What an answer about the Pakistan Stock Exchange needs besides its figures."""

from collections.abc import Mapping
from datetime import datetime, time, timedelta, timezone

from finsense.evidence.facts import Fact
from finsense.tools.result import Subject

KARACHI = timezone(timedelta(hours=5))
THIN_COVERAGE = (
    "Yahoo covers the PSX only in part. Attach the company's own report to fill the gaps."
)

_WEEKDAY = [(time(9, 32), time(15, 30))]
_FRIDAY = [(time(9, 17), time(12)), (time(14, 32), time(16, 30))]
_SESSIONS = [_WEEKDAY, _WEEKDAY, _WEEKDAY, _WEEKDAY, _FRIDAY, [], []]
_RUPEE_SCALES = {"crore": 1e7, "lakh": 1e5}


def is_psx(symbol: str) -> bool:
    return symbol.endswith(".KA")


def trading_hours(moment: datetime) -> str:
    local = moment.astimezone(KARACHI)
    days = (local.date() + timedelta(days=ahead) for ahead in range(4))
    opens, closes = next(
        (datetime.combine(day, start, KARACHI), closes)
        for day in days
        for start, end in _SESSIONS[day.weekday()]
        if (closes := datetime.combine(day, end, KARACHI)) > local
    )
    state = f"open until {closes:%H:%M}" if opens <= local else f"closed until {opens:%A at %H:%M}"
    return f"By its usual hours the PSX is {state}, Karachi time. Ramadan and holidays differ."


def in_crore(subject: Subject, facts: Mapping[str, Fact], *measures: str) -> str:
    """Those of the measures that are in rupees, as Pakistanis count them. Empty if none is."""
    said = []
    for fact in (facts[name] for name in measures if name in facts and facts[name].unit == "PKR"):
        if unit := next((u for u, size in _RUPEE_SCALES.items() if abs(fact.value) >= size), None):
            value = fact.value / _RUPEE_SCALES[unit]
            scaled = subject.fact(fact.measure, value, unit, as_of=fact.as_of, period=fact.period)
            said.append(f"{fact.measure.replace('_', ' ')} {scaled}")
    return ", ".join(said)
