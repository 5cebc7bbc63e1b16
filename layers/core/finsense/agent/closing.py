"""What follows an answer, while the user is already reading it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from finsense.agent import ending
from finsense.agent.compaction import compact_if_long
from finsense.agent.conversation import exchange_of
from finsense.agent.remembering import embed_what_is_new, remember_turn
from finsense.errors import UserFacingError
from finsense.observability import log_fault
from finsense.settings import settings
from finsense.store.log import RunEndedError
from finsense.store.runs import RunRef


def wrap_up(ref: RunRef) -> None:
    spoken = None
    try:
        exchange = exchange_of(ref)
        if exchange and not ref.temporary:
            with _harmless(ref):
                spoken = remember_turn(ref, exchange)
        if exchange and exchange.turn.status == "done" and settings().has_model and ref.turn > 1:
            with suppress(UserFacingError, RunEndedError):  # the next question will try again
                compact_if_long(ref)
    finally:
        ending.close(ref)
    if not ref.temporary:
        with _harmless(ref):
            embed_what_is_new(ref, spoken)


@contextmanager
def _harmless(ref: RunRef) -> Iterator[None]:
    """The answer stands, whatever happens to memory."""
    try:
        yield
    except Exception as fault:
        log_fault(fault, run=ref.run)
