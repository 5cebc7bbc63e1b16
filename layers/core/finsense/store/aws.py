"""AWS clients, each made once. Every one takes its endpoint from the environment."""

import os
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import boto3
from botocore.config import Config

if TYPE_CHECKING:
    from mypy_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient
    from mypy_boto3_dynamodb import DynamoDBClient
    from mypy_boto3_lambda import LambdaClient
    from mypy_boto3_s3 import S3Client
    from mypy_boto3_stepfunctions import SFNClient

_CONFIG = Config(
    retries={"mode": "standard"},
    max_pool_connections=64,
    connect_timeout=5,
    user_agent="FinSense",  # botocore's own is rebuilt for each request, at a seventh of its cost
)

# Clients are safe to share between threads, but making one is not.
_making = Lock()


def _client(service: Any, config: Config = _CONFIG, endpoint: str | None = None) -> Any:
    with _making:
        return boto3.client(service, config=config, endpoint_url=endpoint)


@cache
def dynamodb() -> DynamoDBClient:
    client: DynamoDBClient = _client("dynamodb")
    return client


@cache
def s3() -> S3Client:
    # Left alone, boto3 signs upload forms with version 2 in the older regions, and addresses them
    # to the global host, whose redirect a browser will not follow.
    for_browsers = Config(signature_version="s3v4", s3={"addressing_style": "virtual"})
    client: S3Client = _client("s3", _CONFIG.merge(for_browsers))
    return client


@cache
def step_functions() -> SFNClient:
    client: SFNClient = _client("stepfunctions")
    return client


@cache
def lambdas() -> LambdaClient:
    client: LambdaClient = _client("lambda")
    return client


@cache
def sockets() -> ApiGatewayManagementApiClient:
    endpoint = os.environ["FINSENSE_SOCKET_ENDPOINT"]
    if emulator := os.environ.get("AWS_ENDPOINT_URL"):  # it has one host for every API
        address = urlsplit(endpoint)
        endpoint = f"{emulator}/_aws/execute-api/{address.netloc.partition('.')[0]}{address.path}"
    client: ApiGatewayManagementApiClient = _client("apigatewaymanagementapi", endpoint=endpoint)
    return client


def bucket() -> str:
    return os.environ["FINSENSE_BUCKET"]
