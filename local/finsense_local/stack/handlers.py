"""Calls the template's handlers in this process, as Lambda would."""

import asyncio
import json
import sys
import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from finsense_local.paths import PROJECT

LAMBDA_PAYLOAD_BYTES = 6 * 1024 * 1024


class PayloadTooLargeError(Exception):
    pass


@dataclass(frozen=True)
class _Context:
    function_name: str
    aws_request_id: str
    ends_at: float

    def get_remaining_time_in_millis(self) -> int:
        return int((self.ends_at - time.time()) * 1000)


class Handlers:
    def __init__(self, template: Mapping[str, Any]) -> None:
        functions = [
            resource["Properties"]
            for resource in template["Resources"].values()
            if resource["Type"] == "AWS::Serverless::Function"
        ]
        self._names = [function["Handler"] for function in functions]
        sys.path += [str(PROJECT / function["CodeUri"]) for function in functions]

    def load_all(self) -> None:
        for name in self._names:
            self._load(name)

    def invoke(self, config: Mapping[str, Any], event: object, request_id: str) -> object:
        context = _Context(config["FunctionName"], request_id, time.time() + config["Timeout"])
        with closing(asyncio.new_event_loop()) as loop:
            asyncio.set_event_loop(loop)  # Mangum looks for one in this thread
            return _over_the_wire(self._load(config["Handler"])(_over_the_wire(event), context))

    def _load(self, name: str) -> Any:
        if name not in self._names:
            raise PermissionError(f"{name} is not one of the template's handlers")
        module, _, function = name.rpartition(".")
        return getattr(import_module(module), function)


def _over_the_wire(payload: object) -> object:
    text = json.dumps(payload)
    if len(text) > LAMBDA_PAYLOAD_BYTES:
        raise PayloadTooLargeError("A Lambda's request or response is at most 6 MB")
    return json.loads(text)
