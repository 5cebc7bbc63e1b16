"""Every reach into ministack's private parts. Its version is pinned, and each seam has a test."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from hmac import compare_digest
from threading import RLock
from types import SimpleNamespace
from typing import Any
from urllib.parse import parse_qs

from ministack.core import lambda_runtime
from ministack.services import dynamodb, lambda_svc, s3, stepfunctions

from finsense.observability import log_fault
from finsense_local.stack.disk import Disk, Item

STATE_BYTES = 256 * 1024

Invoke = Callable[[Mapping[str, Any], object, str], object]
Reply = tuple[int, dict[str, str], bytes]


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


def forget_finished_executions() -> None:
    """Their histories would otherwise pile up in memory."""
    for arn, execution in list(stepfunctions._executions.items()):
        if execution["status"] != "RUNNING":
            del stepfunctions._executions[arn]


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
    """ministack's DynamoDB, with each change on disk before it is acknowledged."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._lock = RLock()
        self._set, self._remove = dynamodb._set_item, dynamodb._remove_item
        # Every write goes through these two, the deletion of expired items included.
        dynamodb._set_item, dynamodb._remove_item = self._setting, self._removing

    def restore(self) -> None:
        """Call once the tables exist."""
        with self._lock:
            for (table, pk, sk), item in self._disk.items():
                if int(item.get("expires", {}).get("N", sys.maxsize)) > time.time():
                    self._set(dynamodb._tables[table], pk, sk, item)
                else:
                    self._disk.note((table, pk, sk), None)
        self.scrub()

    def request(self, target: str, body: bytes) -> Reply:
        """Answer in the caller's thread. The handler is a coroutine that never waits."""
        with (
            self._lock,
            self._narrowed(json.loads(body)) if target.endswith(".Query") else nullcontext(),
        ):
            try:
                dynamodb.handle_request("POST", "/", {"x-amz-target": target}, body, {}).send(None)
            except StopIteration as finished:
                self._disk.commit()
                reply: Reply = finished.value
                return reply
        raise RuntimeError("ministack's DynamoDB handler now waits on something")

    def scrub(self) -> None:
        with self._lock:
            self._disk.scrub()

    @contextmanager
    def _narrowed(self, query: Item) -> Iterator[None]:
        """The emulator sorts and tests a whole partition, so show it only the page that is wanted.

        This knows the one shape of query that finsense.store.table makes.
        """
        name, values = query["TableName"], query["ExpressionAttributeValues"]
        pk, low, high = (values[each]["S"] for each in (":pk", ":start", ":end"))
        by_order, descending = "IndexName" in query, not query["ScanIndexForward"]
        if last := query.get("ExclusiveStartKey"):
            resume = last["order" if by_order else "sk"]["S"]
            low, high = (low, resume) if descending else (resume, high)
        # Items that share an order may stand on either side of where the last page ended.
        most = query["Limit"] + 1 if "Limit" in query and not (last and by_order) else -1
        keys = self._disk.keys_between(
            name, pk, low, high, by_order=by_order, descending=descending, most=most
        )
        table = dynamodb._tables[name]
        page = {sk: table["items"][pk][sk] for sk in keys}
        dynamodb._tables[name] = {**table, "items": {pk: page}}
        dynamodb._tables[name].pop(dynamodb._INDEX_MEMBERS, None)
        try:
            yield
        finally:
            dynamodb._tables[name] = table

    def _setting(self, table: Item, pk: str, sk: str, item: Item) -> Any:
        with self._lock:
            self._disk.note((table["TableName"], pk, sk), item)
            return self._set(table, pk, sk, item)

    def _removing(self, table: Item, pk: str, sk: str) -> Any:
        with self._lock:
            self._disk.note((table["TableName"], pk, sk), None)
            return self._remove(table, pk, sk)
