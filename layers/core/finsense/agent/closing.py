"""What follows an answer, while the user is already reading it."""

from contextlib import suppress

from finsense.agent import ending
from finsense.agent.compaction import compact_if_long
from finsense.agent.conversation import exchange_of
from finsense.errors import UserFacingError
from finsense.settings import settings
from finsense.store.log import RunEndedError
from finsense.store.runs import RunRef


def wrap_up(ref: RunRef) -> None:
    try:
        exchange = exchange_of(ref)
        if exchange and exchange.turn.status == "done" and settings().has_model and ref.turn > 1:
            with suppress(UserFacingError, RunEndedError):  # the next question will try again
                compact_if_long(ref)
    finally:
        ending.close(ref)
