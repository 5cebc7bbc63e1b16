"""Old data says how old it is."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

from finsense.providers.cache import Fetched
from finsense.tools.result import Result, plain

LONG_WEEKEND = timedelta(days=5)


def say_how_old(
    result: Result,
    subject: str,
    fetched: Fetched[Any],
    *,
    as_of: date | None = None,
    today: date | None = None,
    usual: timedelta = LONG_WEEKEND,
) -> None:
    """Warn, in the text and on the cards so far, of a saved copy or of data older than `usual`.

    Give `as_of`, the date of the newest value, only when the newest value is what was asked for.
    """
    warnings = []
    if fetched.stale:
        saved = f"{fetched.fetched_at:%Y-%m-%d at %H:%M} UTC"
        warnings.append(f"{subject}: the source is not answering; this copy was saved on {saved}.")
    if as_of and (today or datetime.now(UTC).date()) - as_of > usual:
        warnings.append(f"{subject}: the newest data is from {as_of}, so it may be out of date.")
    for warning in warnings:
        result.say(f"\n{plain(warning)}")
        for card in result.cards:
            card.note = f"{card.note} {warning}" if card.note else warning
