"""What a usual turn uses of each AWS meter, counted on the local stack, and what 1,000 cost."""

import math
import os
import time
from collections import Counter
from tempfile import TemporaryDirectory

import botocore.handlers

from finsense_local.client import Client
from finsense_local.hosting import server_url
from finsense_local.stack.handlers import Handlers
from tests.replay.fixtures import INVENTED_DATA
from tests.replay.server import Replay
from tests.scripted_model import Says, ScriptedModel
from tests.served import Run, message

QUESTION = "Compare AAPL and MSFT over 2025 and tell me how the 10-year yield moved"
ANSWER = Says("Apple did better over the year. " * 20, first_token_seconds=0.4, token_seconds=0.01)

# US dollars a million, at us-east-1's list prices with no free tier.
PRICES = {
    "transitions": 25,
    "write_units": 0.625,
    "read_units": 0.125,
    "socket_messages": 1,
    "invocations": 0.2,
    "gb_seconds": 16.67,
}


def measure(data):
    used = Counter()
    _meter(used)
    with (
        Replay(data or INVENTED_DATA) as replay,
        ScriptedModel() as model,
        TemporaryDirectory() as home,
    ):
        os.environ.update(
            FINSENSE_HOME=home,
            FINSENSE_DATA_PROXY=replay.url,
            FINSENSE_MODEL="scripted",
            OPENAI_BASE_URL=model.url,
        )
        model.otherwise = ANSWER
        client = Client(server_url())
        list(client.ask(message("What is SPY at, and the 2-year yield?")))  # loads the code
        time.sleep(1)
        replay.delay = 0.3
        used.clear()
        run = Run(client.ask(message(QUESTION)))
        time.sleep(0.5)
        used["transitions"] = _transitions(run)
    dollars = {meter: round(used[meter] * price / 1000, 3) for meter, price in PRICES.items()}
    turn = {meter: round(used[meter], 1) for meter in PRICES}
    return {"a_turn": turn, "dollars": dollars, "dollars_for_1000": round(sum(dollars.values()), 2)}


def _meter(used):
    invoke = Handlers.invoke

    def timed(self, config, *rest):
        started = time.perf_counter()
        try:
            return invoke(self, config, *rest)
        finally:
            used["invocations"] += 1
            used["gb_seconds"] += (time.perf_counter() - started) * config["MemorySize"] / 1024

    def sent(params, event_name, **_):
        match event_name.rpartition(".")[2]:
            case "TransactWriteItems":  # at twice the price
                used["write_units"] += sum(
                    2 * _kb(each["Put"]["Item"]) for each in params["TransactItems"]
                )
            case "PutItem" | "UpdateItem" | "DeleteItem":
                used["write_units"] += _kb(params.get("Item", "-"))
            case "PostToConnection":
                used["socket_messages"] += 1

    def received(parsed, event_name, **_):
        if event_name.endswith((".Query", ".GetItem")):
            used["read_units"] += math.ceil(_kb(parsed.get("Items") or parsed.get("Item", "-")) / 4)

    Handlers.invoke = timed
    botocore.handlers.BUILTIN_HANDLERS += [
        ("provide-client-params", sent),
        ("after-call", received),
    ]


def _kb(item):
    return math.ceil(len(str(item).encode()) / 1024)


def _transitions(run):
    """The emulator's history leaves out the two states inside the Map, and the start and end."""
    from finsense.accounts.readings import execution_arn
    from finsense.store import aws

    history = aws.step_functions().get_execution_history(executionArn=execution_arn(run.id))
    entered = sum(event["type"].endswith("StateEntered") for event in history["events"])
    return entered + 2 * len({step["id"] for step in run.of("step")}) + 2
