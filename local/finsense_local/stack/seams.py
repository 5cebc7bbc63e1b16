"""Every reach into ministack's private parts. Its version is pinned, and each seam has a test."""

import json
import os
import sys
import time
from collections.abc import Callable, Mapping
from functools import lru_cache
from hmac import compare_digest
from threading import Lock
from types import SimpleNamespace
from typing import Any
from urllib.parse import parse_qs

from ministack.core import lambda_runtime
from ministack.services import dynamodb, eventbridge, lambda_svc, s3, stepfunctions

from finsense.observability import log_fault
from finsense_local.stack.disk import Disk, Item, Place

STATE_BYTES = 256 * 1024

type Invoke = Callable[[Mapping[str, Any], object, str], object]
type Reply = tuple[int, dict[str, str], bytes]


def run_handlers_in_process(invoke: Invoke) -> None:
    """In place of a subprocess for each function. It also keeps an exception's class name."""

    def execute(_: object, config: Any, event: object, request_id: str, __: float) -> Item:
        try:
            return {"body": invoke(config, event, request_id)}
        except Exception as error:
            log_fault(error, function=config["Handler"])
            body = {"errorType": type(error).__name__, "errorMessage": str(error)}
            return {"error": True, "body": body}

    def execute_for_socket(worker: Any, event: object, request_id: str, **_: object) -> Item:
        return {
            "status": "ok",
            "result": execute(None, worker.config, event, request_id, 0)["body"],
        }

    lambda_svc._execute_function_dispatch = execute
    lambda_runtime.Worker.invoke = execute_for_socket


def limit_state_size() -> None:
    """AWS fails an execution whose task takes or returns more than 256 KiB."""
    call_lambda = stepfunctions._call_lambda

    def limited(payload: object) -> object:
        if len(json.dumps(payload, ensure_ascii=False).encode()) > STATE_BYTES:
            raise stepfunctions._ExecutionError("States.DataLimitExceeded", "Over 256 KiB")
        return payload

    stepfunctions._call_lambda = lambda name, event: limited(call_lambda(name, limited(event)))


def start_executions_at_once() -> None:
    """Skip the fixed 150 ms sleep with which every execution begins."""

    def sleep(seconds: float) -> None:
        if sys._getframe(1).f_code.co_name != "_run_execution":
            time.sleep(seconds)

    stepfunctions.time = SimpleNamespace(**{**vars(time), "sleep": sleep})


def check_each_expression_once() -> None:
    """The emulator checks a query's grammar again for every row."""
    dynamodb._condition_syntax_error = lru_cache(dynamodb._condition_syntax_error)


def forget_finished_executions() -> None:
    """Their histories and status events would otherwise pile up in memory."""
    for arn, execution in list(stepfunctions._executions.items()):
        if execution["status"] != "RUNNING":
            del stepfunctions._executions[arn]
    eventbridge._events_log.clear()


def keep_objects_on_disk() -> None:
    """Call after deploying, or CloudFormation finds the bucket's name taken."""
    s3.S3_PERSIST = True
    s3._load_persisted_data()


def require_signed_uploads() -> None:
    """The emulator holds a form to its policy, but never asks who signed the policy."""
    post_object = s3._post_object

    def checked(bucket: str, body: bytes, headers: dict[str, str]) -> Any:
        parts = s3._parse_multipart_form(headers.get("content-type", ""), body) or []
        form = {
            name.lower(): value.decode("latin-1") for name, _, _, value in parts if name != "file"
        }
        secret, region = os.environ["AWS_SECRET_ACCESS_KEY"], os.environ["AWS_DEFAULT_REGION"]
        day, policy = form.get("x-amz-date", "")[:8], form.get("policy", "")
        expected = s3.calculate_signature(secret, day, region, "s3", policy)
        if not compare_digest(expected.encode(), form.get("x-amz-signature", "").encode()):
            return s3._error("AccessDenied", "The form is not signed by this server.", 403)
        return post_object(bucket, body, headers)

    s3._post_object = checked


def is_signed_download(path: str, query: str, host: str) -> bool:
    fields = parse_qs(query, keep_blank_values=True)
    # The emulator passes over whatever it does not recognise as signed.
    if fields.get("X-Amz-Algorithm") != ["AWS4-HMAC-SHA256"]:
        return False
    refusal = s3._verify_presigned_sigv4("GET", path, {"host": host}, fields)
    return bool(fields.get("X-Amz-Signature", [""])[0]) and refusal is None


class DurableDynamoDB:
    """ministack's DynamoDB over rows on disk.

    It is shown only the rows that a request touches, so neither memory nor the time that a request
    takes grows with the data. Each change is on disk before it is acknowledged.
    """

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._lock = Lock()

    def request(self, target: str, body: bytes) -> Reply:
        with self._lock:
            before = self._disk.touched_by(target.rpartition(".")[2], json.loads(body))
            try:
                for (table, pk, sk), item in before.items():
                    # A copy, so that a change made in place shows.
                    dynamodb._set_item(dynamodb._tables[table], pk, sk, dict(item))
                reply = _answer(target, body)
            finally:
                after = _take_rows()
            changed = [at for at in before.keys() | after.keys() if before.get(at) != after.get(at)]
            self._disk.save({place: after.get(place) for place in changed})
            return reply

    def scrub(self) -> None:
        with self._lock:
            self._disk.scrub()


def _answer(target: str, body: bytes) -> Reply:
    """In the caller's thread. The handler is a coroutine that never waits."""
    try:
        dynamodb.handle_request("POST", "/", {"x-amz-target": target}, body, {}).send(None)
    except StopIteration as finished:
        reply: Reply = finished.value
        return reply
    raise RuntimeError("ministack's DynamoDB handler now waits on something")


def _take_rows() -> dict[Place, Item]:
    """Empty the emulator's tables, and its copies of recent transactions."""
    taken: dict[Place, Item] = {}
    for name, table in dynamodb._tables.items():
        for pk, partition in list(table["items"].items()):
            taken |= {(name, pk, sk): item for sk, item in list(partition.items())}
        table["items"].clear()
        dynamodb._items_replaced(table)
    dynamodb._txn_idempotency.clear()
    return taken
