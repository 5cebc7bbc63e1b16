"""The process's environment, which must be set before boto3 or ministack is imported."""

import logging
import os
import secrets
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG_BYTES = 5_000_000

_FOREIGN_PREFIXES = ("AWS_", "MINISTACK_", "LAMBDA_", "LOCALSTACK_", "POWERTOOLS_", "BOTO_")
_FOREIGN_NAMES = ("AUTH", "PERSIST_STATE", "PERSISTENCE", "S3_PERSIST", "SERVICES", "USE_SSL")


def isolate(home: Path, port: int) -> None:
    """Hide the user's real AWS account, and make the secret that this stack signs with."""
    for name in list(os.environ):
        if name.startswith(_FOREIGN_PREFIXES) or name in _FOREIGN_NAMES:
            del os.environ[name]
    os.environ.update(
        AWS_ACCESS_KEY_ID="finsense-local",
        AWS_SECRET_ACCESS_KEY=secrets.token_urlsafe(32),
        AWS_CONFIG_FILE=os.devnull,
        AWS_SHARED_CREDENTIALS_FILE=os.devnull,
        AWS_DEFAULT_REGION="us-east-1",
        AWS_EC2_METADATA_DISABLED="true",
        AWS_ENDPOINT_URL=f"http://127.0.0.1:{port}",
        GATEWAY_PORT=str(port),
        S3_DATA_DIR=str(home / "objects"),
        POWERTOOLS_METRICS_DISABLED="true",
        POWERTOOLS_LOG_LEVEL="INFO",
    )


def log_to_file(home: Path) -> None:
    """The terminal is for the user."""
    from finsense.observability import logger

    file = RotatingFileHandler(home / "server.log", "a", LOG_BYTES, 1, "utf-8")
    file.setFormatter(logger.registered_formatter)
    logging.getLogger(logger.name).handlers.clear()  # its records go on to the root logger
    logging.basicConfig(handlers=[file], level=logging.ERROR, force=True)
