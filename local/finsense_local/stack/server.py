"""Starts the whole stack in this process. Import it only after `environment.isolate`."""

import asyncio
import gc
import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from threading import Thread

import uvicorn
from ministack.services import scheduler

from finsense.agent import ending
from finsense.messages import FRAME_BYTES
from finsense.store import aws, runs
from finsense.store.table import EXPIRING
from finsense_local.paths import TABLES, read_yaml
from finsense_local.stack import seams
from finsense_local.stack.bridge import connect_boto3
from finsense_local.stack.deploying import deploy
from finsense_local.stack.disk import Disk
from finsense_local.stack.gateway import Gateway
from finsense_local.stack.handlers import Handlers

TIDY_SECONDS = 30
SLOW_IMPORTS = (
    "finsense.agent.asking",
    "openai.resources.chat",
    "finsense.providers.yahoo.session",
    "fredapi",
)


class Stack:
    def __init__(self, home: Path, listener: socket.socket) -> None:
        port = listener.getsockname()[1]
        loop = asyncio.new_event_loop()
        loop.set_default_executor(ThreadPoolExecutor(64))
        Thread(target=loop.run_forever, daemon=True).start()

        template = read_yaml("template.yaml")
        self._handlers = Handlers(template)
        self._database = seams.DurableDynamoDB(Disk(home / TABLES))
        connect_boto3(loop, self._database)
        seams.run_handlers_in_process(self._handlers.invoke)
        seams.limit_state_size()
        seams.require_signed_uploads()
        seams.start_executions_at_once()
        seams.check_each_expression_once()
        outputs = deploy(template)
        self._sweeper = outputs["SweeperFunction"]
        self._database.scrub()
        seams.keep_objects_on_disk()
        for cut_short in runs.open_runs(os.environ["FINSENSE_LOCAL_USER"]):
            ending.close(cut_short)

        config = uvicorn.Config(
            Gateway(port, outputs, self._database.scrub),
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            date_header=False,
            ws_max_size=FRAME_BYTES,
            ws_per_message_deflate=False,
            timeout_keep_alive=75,
        )
        serving = uvicorn.Server(config).serve([listener])
        asyncio.run_coroutine_threadsafe(serving, loop)
        Thread(target=self._tidy, daemon=True).start()

    def warm_up(self) -> None:
        """Import now what the first question would otherwise wait for."""
        self._handlers.load_all()
        aws.sockets(), aws.step_functions()
        for module in SLOW_IMPORTS:
            import_module(module)
        gc.freeze()  # a full collection would walk all that, and pause a turn for 100 ms
        gc.set_threshold(2_000)  # the usual: at the rate set for starting, garbage piles up

    def start_jobs(self) -> None:
        """Do what came due while the server was off, and follow the template's schedule."""
        aws.lambdas().invoke(FunctionName=self._sweeper, InvocationType="Event")
        scheduler.start_scheduler()

    def _tidy(self) -> None:
        while True:
            _delete_expired_objects()
            seams.forget_finished_executions()
            self._database.scrub()
            time.sleep(TIDY_SECONDS)


def _delete_expired_objects() -> None:
    """The emulator does not act on lifecycle rules. These keys begin with their expiry time."""
    listing = aws.s3().list_objects_v2(Bucket=aws.bucket(), Prefix=EXPIRING)
    for key in (found["Key"] for found in listing.get("Contents", [])):
        if int(key.split("/")[1]) <= time.time():
            aws.s3().delete_object(Bucket=aws.bucket(), Key=key)
