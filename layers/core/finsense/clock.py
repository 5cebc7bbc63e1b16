"""The time, always in UTC."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)


def ms_since(start: datetime) -> int:
    return round((now() - start).total_seconds() * 1000)
