"""The scheduled sweep."""

from finsense.jobs.sweep import sweep
from finsense.lambdas import Payload, lambda_handler


@lambda_handler
def handle(_: Payload) -> Payload:
    return {"jobs": sweep()}
