"""Step 0."""

import finsense.providers.chat_model  # noqa: F401 (loaded at start, when Lambda gives the most CPU)
from finsense.agent.states import Outcome
from finsense.agent.steps import take_step
from finsense.lambdas import Payload, lambda_handler
from finsense.store.runs import RunRef


@lambda_handler
def handle(event: Payload) -> Outcome:
    return take_step(RunRef.model_validate(event["ref"]), 0, event["agent"])
