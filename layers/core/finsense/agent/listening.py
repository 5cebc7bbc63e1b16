"""Following a step's reply as it comes: showing it, and noticing when it is no longer wanted."""

import time

from finsense.agent.conversation import Conversation
from finsense.agent.model_call import WENT_ON, ModelCall
from finsense.agent.records import ROOT, Step
from finsense.agent.streaming import TextStream
from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.evidence.rendering import Rendered
from finsense.store.log import EventLog

STOP_CHECK_SECONDS = 0.5


def listen(call: ModelCall, log: EventLog, conversation: Conversation, step: Step) -> Rendered:
    # A sub-agent reports to the orchestrator, not to the user.
    stream = TextStream(log, conversation, step.number) if step.agent == ROOT else None
    next_check, retractions = time.monotonic() + STOP_CHECK_SECONDS, 0
    for piece in call.pieces():
        if now() > conversation.current.turn.deadline:
            raise UserFacingError(WENT_ON)
        # Thinking writes no events, so it would not notice a stop by itself.
        if time.monotonic() > next_check:
            log.catch_up()
            log.check()
            next_check = time.monotonic() + STOP_CHECK_SECONDS
        if stream and call.parser.retractions > retractions:
            stream, retractions = (
                TextStream(log, conversation, step.number),
                call.parser.retractions,
            )
        if stream:
            stream.write(piece)
    return stream.finish() if stream else Rendered()
