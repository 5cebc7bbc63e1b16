"""The handler that the three tool executors share. Only their libraries differ."""

from dataclasses import replace
from typing import Any

from finsense.agent.budget import charge_direct
from finsense.agent.calling import make_call
from finsense.agent.context import user_context
from finsense.agent.states import CallOutcome, CallRef, DirectCall
from finsense.errors import UserFacingError
from finsense.identity import local_user
from finsense.tools.registry import tool_named
from finsense.tools.result import Result

API_SECONDS = 25  # API Gateway gives up at 30


def execute(event: dict[str, Any]) -> CallOutcome | Result:
    if "ref" in event:
        return make_call(CallRef.model_validate(event))
    call = DirectCall.model_validate(event)
    try:
        charge_direct(call.user, call.tool)
    except UserFacingError as refusal:
        return Result.failure(str(refusal))
    # The caller wrote these arguments, so an address among them is the user's own.
    context = replace(
        user_context(call.user), known_urls=lambda: list(map(str, call.args.values()))
    )
    return tool_named(call.tool).run(call.args, context, None if local_user() else API_SECONDS)
