"""ministack as it comes, on loopback, standing in for an AWS account."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from importlib.metadata import version

from tests.bundles import UV


@contextmanager
def stock_ministack(folder):
    """Yields the environment that points AWS clients at it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # It runs functions on its own interpreter, where they must not find the project's libraries.
    python = folder / "venv/bin/python"
    subprocess.run([UV, "venv", "-q", "-p", sys.executable, folder / "venv"], check=True)
    wanted = [f"{name}=={version(name)}" for name in ("ministack", "aws-sam-translator")]
    subprocess.run([UV, "pip", "install", "-q", "-p", python, *wanted], check=True)
    account = {
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
    }
    loopback_only = {
        "BIND_HOST": "127.0.0.1",
        "GATEWAY_PORT": str(port),
        "SFTP_ENABLED": "0",
        "IOT_MTLS_ENABLED": "0",
        "DOCKER_HOST": f"unix://{folder}/no-docker.sock",
        "TMPDIR": str(folder),
        "PATH": str(python.parent),
        "LOG_LEVEL": "WARNING",
        "AWS_XRAY_CONTEXT_MISSING": "IGNORE_ERROR",
    }
    with subprocess.Popen(
        [python, "-m", "ministack"], env=account | loopback_only, cwd=folder
    ) as process:
        try:
            _wait_for(port, process)
            yield account
        finally:
            process.terminate()


def _wait_for(port, process):
    while process.poll() is None:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise RuntimeError("ministack did not start")
