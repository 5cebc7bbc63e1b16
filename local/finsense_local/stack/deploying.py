"""Deploys template.yaml on the emulator. It is made anew at each start; only data is kept."""

import json
import os
import time
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import boto3

from finsense.store import aws
from finsense_local.paths import read_yaml

STACK = "finsense"


def deploy(template: dict[str, Any]) -> dict[str, str]:
    """Returns the stack's outputs."""
    cloudformation = boto3.client("cloudformation")
    cloudformation.create_stack(
        StackName=STACK,
        TemplateBody=json.dumps(_packaged(template)),
        Capabilities=["CAPABILITY_IAM", "CAPABILITY_AUTO_EXPAND"],
        Parameters=[{"ParameterKey": "Place", "ParameterValue": "laptop"}],
    )
    while True:
        stack = cloudformation.describe_stacks(StackName=STACK)["Stacks"][0]
        if not stack["StackStatus"].endswith("IN_PROGRESS"):
            break
        time.sleep(0.01)
    if stack["StackStatus"] != "CREATE_COMPLETE":
        events = cloudformation.describe_stack_events(StackName=STACK)["StackEvents"]
        reasons = [e.get("ResourceStatusReason") for e in events if "FAILED" in e["ResourceStatus"]]
        raise RuntimeError(f"The template did not deploy: {reasons}")
    _adopt_environments()
    return {output["OutputKey"]: output["OutputValue"] for output in stack["Outputs"]}


def _packaged(template: dict[str, Any]) -> dict[str, Any]:
    """What `sam package` does, but with an empty archive: the code is already in this process."""
    archive = BytesIO()
    with ZipFile(archive, "w") as empty:
        empty.writestr("empty", "")
    aws.s3().create_bucket(Bucket="code")
    aws.s3().put_object(Bucket="code", Key="empty.zip", Body=archive.getvalue())
    for resource in template["Resources"].values():
        properties = resource.get("Properties", {})
        for name in properties.keys() & {"CodeUri", "ContentUri"}:
            properties[name] = "s3://code/empty.zip"
        if "DefinitionUri" in properties:
            properties["Definition"] = read_yaml(properties.pop("DefinitionUri"))
    return template


def _adopt_environments() -> None:
    """The functions share this process, so a variable has one value throughout the template."""
    for function in aws.lambdas().list_functions()["Functions"]:
        variables = function["Environment"]["Variables"]
        os.environ.update({name: value for name, value in variables.items() if value})
