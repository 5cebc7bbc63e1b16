"""An operator's reading of a trace, and the log of them that its user can see."""

import json
import os
from datetime import datetime, timedelta

from finsense.clock import now
from finsense.errors import NotFoundError
from finsense.identity import local_user
from finsense.model import Model
from finsense.store import aws, runs
from finsense.store.runs import RunRef
from finsense.store.table import CHATS, Key

LIFETIME = timedelta(days=365)


class Reading(Model):
    at: datetime
    reader: str
    """The operator's user id or, from the command line, their AWS identity."""
    chat: str
    run: str


def find_anyones_run(run: str) -> RunRef:
    """An execution is named for its run, and its input says whose that is."""
    if user := local_user():
        return runs.require_run(user, run)
    client = aws.step_functions()
    try:
        execution = client.describe_execution(executionArn=execution_arn(run))
    except client.exceptions.ExecutionDoesNotExist:
        raise NotFoundError(f"There is no run {run}.") from None
    return runs.require_run(json.loads(execution["input"])["ref"]["user"], run)


def execution_arn(run: str) -> str:
    return f"{os.environ['FINSENSE_STATE_MACHINE'].replace(':stateMachine:', ':execution:')}:{run}"


def log_reading(ref: RunRef, reader: str) -> None:
    """Call it before the trace is shown, so that no reading goes unlogged."""
    if local_user():  # who has only their own to read
        return
    reading = Reading(at=now(), reader=reader, chat=ref.chat, run=ref.run)
    key = Key(_partition(ref.user), f"{reading.at:%Y%m%d%H%M%S%f}#{ref.run}")
    CHATS.put(key, reading, lifetime=LIFETIME)


def readings_of(user: str) -> list[Reading]:
    """Newest first."""
    return [row.read(Reading) for row in CHATS.query(_partition(user), descending=True)]


def _partition(user: str) -> str:
    return f"{user}#readings"
