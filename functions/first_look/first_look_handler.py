"""The state before step 0."""

from finsense.agent.first_look import look
from finsense.agent.states import Outcome
from finsense.lambdas import Payload, lambda_handler
from finsense.store.runs import RunRef


@lambda_handler
def handle(event: Payload) -> Outcome:
    return look(RunRef.model_validate(event["ref"]))
