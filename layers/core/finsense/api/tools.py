"""Running one tool outside a chat, and completing tickers."""

import json
import os
from typing import Annotated, Any

from fastapi import APIRouter, Query

from finsense.agent.states import DirectCall
from finsense.api.caller import User
from finsense.errors import UserFacingError
from finsense.mentions.securities import complete
from finsense.model import Model
from finsense.store import aws
from finsense.tools.registry import tool_named
from finsense.tools.result import Result

router = APIRouter()


class Completion(Model):
    symbol: str
    name: str
    exchange: str


@router.post("/tools/{name}")
def run_tool(user: User, name: str, args: dict[str, Any]) -> Result:
    """It runs in the tool's own executor, which alone has the libraries for it."""
    executor = tool_named(name).executor.replace("agent", "light")
    function = os.environ[f"FINSENSE_{executor.upper()}_EXECUTOR"]
    call = DirectCall(user=user, tool=name, args=args)
    reply = aws.lambdas().invoke(FunctionName=function, Payload=call.model_dump_json())
    if "FunctionError" in reply:
        raise UserFacingError(f"{name} crashed. Try again.")
    return Result.model_validate(json.load(reply["Payload"]))


@router.get("/listings")
def complete_listing(_: User, prefix: Annotated[str, Query(max_length=60)]) -> list[Completion]:
    return [Completion.model_validate(found, from_attributes=True) for found in complete(prefix, 8)]
