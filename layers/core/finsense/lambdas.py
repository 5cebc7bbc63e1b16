"""Adapts a plain function to Lambda, with Powertools logging and tracing."""

import os
from collections.abc import Callable
from functools import wraps
from typing import Any

from aws_lambda_powertools import Tracer
from aws_lambda_powertools.utilities.typing import LambdaContext
from pydantic_core import to_jsonable_python

from finsense.observability import log_fault, logger

type Payload = dict[str, Any]
type Handler = Callable[[Payload, LambdaContext], Any]


class HandlerError(Exception):
    """Stands in for a fault, whose own message may quote a chat, in the execution history."""


def lambda_handler(work: Callable[[Payload], object]) -> Handler:
    @wraps(work)
    def handle(event: Payload, _: LambdaContext) -> Any:
        ids = {"function": work.__module__, "run": str(event.get("ref", {}).get("run", ""))}
        try:
            outcome = to_jsonable_python(work(event))
        except Exception as fault:
            log_fault(fault, **ids)
            raise HandlerError(type(fault).__name__) from None
        logger.info("handled", extra=ids)
        return outcome

    return traced(handle)


def traced(handle: Handler) -> Handler:
    if "LAMBDA_TASK_ROOT" not in os.environ:
        return handle  # there is no X-Ray to send to, and its SDK is slow to import
    tracer = Tracer(service="finsense", patch_modules=["botocore"])
    wrapped: Handler = tracer.capture_lambda_handler(
        handle, capture_response=False, capture_error=False
    )
    return wrapped
