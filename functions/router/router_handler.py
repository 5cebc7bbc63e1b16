"""Step 0."""

from finsense.agent.states import Outcome
from finsense.agent.steps import take_step
from finsense.identity import local_user
from finsense.lambdas import Payload, lambda_handler
from finsense.store.runs import RunRef

if not local_user():  # Lambda gives the most CPU at start
    import finsense.providers.chat_model  # noqa: F401


@lambda_handler
def handle(event: Payload) -> Outcome:
    return take_step(RunRef.model_validate(event["ref"]), 0, event["agent"])
