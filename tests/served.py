"""`finsense serve` in a process of its own, as a user runs it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from uuid import uuid4

from finsense.messages import Ping, Send, Stop
from finsense.settings import VARIABLES
from finsense_local.client import Client

FINSENSE = Path(sys.executable).with_name("finsense")
AUDIT = Path(__file__).with_name("policy_audit.py")


class Run(list):
    """A run's events."""

    def of(self, kind):
        return [event for event in self if event["type"] == kind]

    @property
    def id(self):
        return self[0]["run"]

    @property
    def chat(self):
        return self[0]["chat"]

    @property
    def done(self):
        assert self.of("done"), self.of("error")
        return self.of("done")[0]

    @property
    def answer(self):
        return self.done["answer"]

    @property
    def error(self):
        assert self.of("error"), self.of("done")
        return self.of("error")[0]["message"]


def message(text, chat=None, **fields):
    return Send(id=uuid4().hex, chat=chat or uuid4().hex, text=text, **fields)


def aws_calls(record):
    """What the policy audit wrote down. A kill may have cut its last line."""
    lines = record.read_text().splitlines() if record.exists() else []
    return [json.loads(line) for line in lines if line.endswith("}")]


def assert_allowed(record, but=None):
    denied = [call for call in aws_calls(record) if not call["allowed"]]
    denied = [call for call in denied if call["action"].partition(":")[2] != but]
    assert not denied, f"template.yaml does not allow {denied}"


class Served:
    """`replay` is always given, so that no lookup can leave this machine."""

    def __init__(self, home, replay, model=None, **settings):
        self.home, self.replay, self.model = Path(home), replay, model
        self.env = {name: value for name, value in os.environ.items() if name not in VARIABLES}
        self.env |= {"FINSENSE_HOME": str(home), "FINSENSE_DATA_PROXY": replay.url}
        if model:
            self.env |= {"OPENAI_BASE_URL": model.url, "FINSENSE_MODEL": "scripted"}
        self.env |= settings
        self.process = None
        self.record = self.home / "aws-calls.jsonl"
        is_test = "PYTEST_CURRENT_TEST" in os.environ  # a benchmark times the plain command
        self.launcher = [sys.executable, "-P", AUDIT, self.record] if is_test else [FINSENSE]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self, port=0):
        self.process = subprocess.Popen(
            [*self.launcher, "serve", "--port", str(port)],
            env=self.env,
            cwd=self.home,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.url = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.client = Client(self.url)
        return self

    def kill(self):
        """kill -9."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        assert_allowed(self.record)

    def ask(self, text, chat=None, **fields):
        return Run(self.client.ask(message(text, chat, **fields)))

    def stop(self, run):
        with self.client.socket() as socket:
            socket.send(Stop(run=run).model_dump_json())
            socket.send(Ping().model_dump_json())
            socket.recv(10)

    def get(self, *path, **params):
        return self.client.request("GET", *path, params=params)

    def command(self, *arguments):
        return subprocess.run(
            [FINSENSE, *map(str, arguments)],
            env=self.env,
            cwd=self.home,
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
        )

    def is_on_disk(self, text):
        files = [file for file in self.home.rglob("*") if file.is_file()]
        return any(text.encode() in file.read_bytes() for file in files)
