"""Run by test_seams.py inside a process that hosts the stack."""

import json
import os
import sys
import time
import traceback
from datetime import timedelta
from itertools import product
from pathlib import Path
from threading import Event
from unittest.mock import patch

import httpx2
import pytest

from finsense_local.hosting import server_url

home, phase = Path(sys.argv[1]), sys.argv[2]
os.environ.update(FINSENSE_HOME=str(home), AWS_PROFILE="real", AWS_ACCESS_KEY_ID="AKIAREAL")
os.environ["FINSENSE_DATA_PROXY"] = "http://127.0.0.1:1"
url = server_url()

import boto3  # noqa: E402
from ministack.services import dynamodb  # noqa: E402

from finsense.agent import starting  # noqa: E402
from finsense.messages import Send  # noqa: E402
from finsense.store import aws  # noqa: E402
from finsense.store.log import EventLog  # noqa: E402
from finsense.store.table import CHATS, Key  # noqa: E402
from finsense_local.stack import seams  # noqa: E402

ROLE = "arn:aws:iam::000000000000:role/any"
LARGE = "kept" * 100_000


def eventually(condition):
    deadline = time.monotonic() + 20
    while not (found := condition()):
        assert time.monotonic() < deadline
        Event().wait(0.01)
    return found


def execute(state, payload):
    machines = aws.step_functions()
    definition = json.dumps({"StartAt": "Only", "States": {"Only": {**state, "End": True}}})
    machine = machines.create_state_machine(
        name=f"m{time.time_ns()}", definition=definition, roleArn=ROLE
    )
    arn = machines.start_execution(
        stateMachineArn=machine["stateMachineArn"], input=json.dumps(payload)
    )["executionArn"]

    def ended():
        described = machines.describe_execution(executionArn=arn)
        return described["status"] != "RUNNING" and described

    return eventually(ended)


def executor_task(**fields):
    function = aws.lambdas().get_function(FunctionName=os.environ["FINSENSE_LIGHT_EXECUTOR"])
    return {"Type": "Task", "Resource": function["Configuration"]["FunctionArn"], **fields}


def the_real_account_is_hidden():
    assert boto3.Session().get_credentials().access_key == "finsense-local"
    assert "AWS_PROFILE" not in os.environ


def only_the_templates_handlers_run():
    code = {"S3Bucket": "code", "S3Key": "empty.zip"}
    aws.lambdas().create_function(
        FunctionName="other", Runtime="python3.14", Role=ROLE, Handler="json.dumps", Code=code
    )
    assert (
        b"not one of the template" in aws.lambdas().invoke(FunctionName="other")["Payload"].read()
    )


def an_error_keeps_its_name():
    assert execute(executor_task(), {})["error"] == "HandlerError"


def a_state_over_256_kib_fails():
    doubled = executor_task(Parameters={"a.$": "$.half", "b.$": "$.half"})
    assert execute(doubled, {"half": "x" * 140_000})["error"] == "States.DataLimitExceeded"


def an_execution_starts_without_sleeping():
    with patch("time.sleep") as sleep:
        assert execute({"Type": "Pass"}, {})["status"] == "SUCCEEDED"
    assert (0.15,) not in [call.args for call in sleep.call_args_list]


def finished_executions_are_forgotten():
    arn = execute({"Type": "Pass"}, {})["executionArn"]
    seams.forget_finished_executions()
    with pytest.raises(aws.step_functions().exceptions.ExecutionDoesNotExist):
        aws.step_functions().describe_execution(executionArn=arn)


def a_failed_execution_closes_its_run():
    machine = os.environ["FINSENSE_STATE_MACHINE"]
    failing = json.dumps({"StartAt": "Fail", "States": {"Fail": {"Type": "Fail"}}})
    aws.step_functions().update_state_machine(stateMachineArn=machine, definition=failing)
    ref = starting.start("local", Send(id="1", chat="chat", text="Hello"))
    eventually(lambda: EventLog.open(ref).closed)
    assert [event.type for event in EventLog.open(ref).events()] == ["asked", "error", "closed"]


def a_post_over_32_kb_is_refused():
    with pytest.raises(aws.sockets().exceptions.PayloadTooLargeException):
        aws.sockets().post_to_connection(ConnectionId="any", Data=b"x" * (32 * 1024 + 1))


def only_signed_uploads_and_downloads_pass():
    form = aws.s3().generate_presigned_post(aws.bucket(), "note.txt")
    http, file = httpx2.Client(trust_env=False), {"file": b"hello"}
    for wrong in ({"key": "note.txt"}, form["fields"] | {"x-amz-signature": "0" * 64}):
        assert http.post(form["url"], data=wrong, files=file).status_code == 403
    assert http.post(form["url"], data=form["fields"], files=file).status_code == 204
    link = aws.s3().generate_presigned_url(
        "get_object", {"Bucket": aws.bucket(), "Key": "note.txt"}
    )
    assert link.startswith(url)
    assert http.get(link).content == b"hello"
    for wrong in (link.partition("?")[0], link[:-4], link.replace("HMAC", "OTHER")):
        assert http.get(wrong).status_code == 403


def queries_page_through_rows_on_disk():
    for number in range(30):
        CHATS.put(Key("paged", f"{number:02}"), number, order=f"{99 - number}")
    for by_order, descending in product((False, True), repeat=2):
        rows = CHATS.query("paged", by_order=by_order, descending=descending, page_size=7)
        assert [row.read(int) for row in rows] == sorted(range(30), reverse=by_order != descending)
    assert [row.read(int) for row in CHATS.query("paged", start="08", end="10")] == [8, 9, 10]


def an_expression_is_checked_once():
    before = dynamodb._condition_syntax_error.cache_info()
    assert len(list(CHATS.query("paged"))) == 30
    after = dynamodb._condition_syntax_error.cache_info()
    assert (after.misses, after.hits > before.hits) == (before.misses, True)


def is_on_disk(text):
    return any(text in file.read_bytes() for file in home.rglob("*") if file.is_file())


def write_rows():
    CHATS.put(Key("rows", "large"), LARGE)
    for size in (1, 100_000):
        CHATS.put(Key("rows", f"old {size}"), "marzipan" * size, lifetime=timedelta(seconds=-1))
    assert is_on_disk(b"marzipan")


def rows_and_objects_are_restored():
    assert CHATS.get(Key("rows", "large")).read(str) == LARGE


def expired_rows_and_objects_leave_the_disk():
    eventually(lambda: not list(home.rglob("expiring/*/*")))
    assert not is_on_disk(b"marzipan")


PHASES = {
    "first": [
        the_real_account_is_hidden,
        only_the_templates_handlers_run,
        an_error_keeps_its_name,
        a_state_over_256_kib_fails,
        an_execution_starts_without_sleeping,
        finished_executions_are_forgotten,
        a_failed_execution_closes_its_run,
        a_post_over_32_kb_is_refused,
        only_signed_uploads_and_downloads_pass,
        queries_page_through_rows_on_disk,
        an_expression_is_checked_once,
        write_rows,
    ],
    "restarted": [rows_and_objects_are_restored, expired_rows_and_objects_leave_the_disk],
}
for check in PHASES[phase]:
    try:
        check()
        print("passed", check.__name__, flush=True)
    except Exception:
        traceback.print_exc()
os._exit(0)  # as abruptly as a crash
