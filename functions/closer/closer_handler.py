"""The last state. It also hears of executions that failed, timed out or were aborted."""

import json

from finsense.agent.closing import wrap_up
from finsense.lambdas import Payload, lambda_handler
from finsense.store.runs import RunRef


@lambda_handler
def handle(event: Payload) -> Payload:
    state = json.loads(event["detail"]["input"]) if "detail" in event else event
    if not state["agent"]:  # a sub-agent is closed by its parent
        wrap_up(RunRef.model_validate(state["ref"]))
    return state
