"""What `sam build` made, run as Lambda would: from the bundle and layer alone."""

import json
import subprocess
import sys
from pathlib import Path

UV = Path(sys.executable).with_name("uv")

_RUNTIME = """
import importlib, json, sys, time, types
sys.path[:0] = sys.argv[2:]
started = time.perf_counter()
handle = importlib.import_module(sys.argv[1]).handle
seconds = time.perf_counter() - started
context = types.SimpleNamespace(aws_request_id="1", function_name="function")
replies = [handle(event, context) for event in json.load(sys.stdin)]
print(json.dumps({"import_seconds": seconds, "replies": replies}))
"""


class Bundles:
    def __init__(self, folder):
        self._built = Path(folder) / ".aws-sam" / "build"
        handlers = self._built.glob("*/*_handler.py")
        self.folders = {file.stem.removesuffix("_handler"): file.parent for file in handlers}

    def megabytes(self, function):
        folders = (self.folders[function], self._built / "Core")
        files = [file for folder in folders for file in folder.rglob("*") if file.is_file()]
        return sum(file.stat().st_size for file in files) / 2**20

    def run(self, function, events, environment):
        folder = self.folders[function]
        lambda_sets = {
            "LAMBDA_TASK_ROOT": str(folder),
            "AWS_XRAY_CONTEXT_MISSING": "IGNORE_ERROR",
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        ran = subprocess.run(
            [
                sys.executable,
                "-ISB",
                "-c",
                _RUNTIME,
                f"{function}_handler",
                folder,
                self._built / "Core/python",
            ],
            input=json.dumps(events),
            env=lambda_sets | environment,
            capture_output=True,
            text=True,
            check=False,
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return json.loads(ran.stdout.splitlines()[-1]) | {"log": ran.stdout}
