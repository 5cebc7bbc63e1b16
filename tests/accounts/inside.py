"""What runs in the server's own process, where alone the emulated AWS can be reached."""

import os
import time
from datetime import timedelta
from functools import cache
from unittest.mock import patch

import boto3
from typer.testing import CliRunner

from finsense.accounts.readings import execution_arn
from finsense.agent.compaction import compact
from finsense.agent.conversation import Conversation
from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.jobs import sweep
from finsense.store import aws, chats
from finsense_local import cli, hosting
from tests.policy_audit import audit
from tests.storage import TABLES


def start(environment, sign_in_url, record):
    """The local stack, with a user pool. Returns its address."""
    os.environ.update(environment)
    audit(record)
    url = hosting.server_url()
    from finsense_local.stack import gateway, seams

    seams.forget_finished_executions = lambda: None  # AWS keeps them for 90 days
    # As CloudFront does: pass the token on, and let the page reach the sign-in domain.
    gateway._routed = lambda scope, path: {**scope, "path": path, "raw_path": None}
    headers, name = gateway.SECURITY_HEADERS, "content-security-policy"
    headers[name] = headers[name].replace("connect-src", f"connect-src {sign_in_url}")

    cognito = boto3.client("cognito-idp")
    pool = cognito.create_user_pool(PoolName="users", UsernameAttributes=["email"])["UserPool"]
    cognito.create_group(UserPoolId=pool["Id"], GroupName="operators")
    configure(FINSENSE_USER_POOL=pool["Id"])
    return url


def configure(**variables):
    """In the API function's settings too, which is where the command line reads them."""
    os.environ.update(variables)
    ours = {name: value for name, value in os.environ.items() if name.startswith("FINSENSE_")}
    aws.lambdas().update_function_configuration(
        FunctionName=_output("ApiFunction"), Environment={"Variables": ours}
    )


@cache
def _output(name):
    outputs = boto3.client("cloudformation").describe_stacks()["Stacks"][0]["Outputs"]
    return next(each["OutputValue"] for each in outputs if each["OutputKey"] == name)


def command(*arguments):
    """What it printed, or else why it failed."""
    try:
        return CliRunner().invoke(cli.app, list(map(str, arguments)), catch_exceptions=False).output
    except UserFacingError as failure:
        return f"Failed: {failure}"


def everything():
    """Each row of every table and each object in the bucket, as text, by its place."""
    found = {}
    for table in TABLES:
        for page in aws.dynamodb().get_paginator("scan").paginate(TableName=table.name):
            for item in page["Items"]:
                found[f"{table.name} {item['pk']['S']} {item['sk']['S']}"] = str(item)
    for page in aws.s3().get_paginator("list_objects_v2").paginate(Bucket=aws.bucket()):
        for key in (each["Key"] for each in page.get("Contents", [])):
            found[key] = str(aws.s3().get_object(Bucket=aws.bucket(), Key=key)["Body"].read())
    return found


def sweep_in_an_hour():
    with patch.object(sweep, "now", lambda: now() + timedelta(hours=1)):
        assert "FunctionError" not in aws.lambdas().invoke(FunctionName=_output("SweeperFunction"))


def wait_for(run):
    """Until its execution has ended."""
    describe = aws.step_functions().describe_execution
    while describe(executionArn=execution_arn(run))["status"] == "RUNNING":
        time.sleep(0.02)


def compact_chat(user, chat):
    latest = chats.require_chat(user, chat)[0].latest
    compact(latest, Conversation.load(latest))
