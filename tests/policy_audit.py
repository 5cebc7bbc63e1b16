"""`finsense`, with each AWS call that a function makes held against that function's IAM role.

    python tests/policy_audit.py RECORD serve …

Every server in the test suite runs like this, and fails its test if a call was not allowed.
"""

import json
import sys
from contextvars import Context, ContextVar
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from threading import Lock

import boto3
import botocore.handlers

from finsense_local import cli
from finsense_local.stack.handlers import Handlers

ACCOUNT = "us-east-1:000000000000"
S3_ACTIONS = {
    "HeadObject": "GetObject",
    "ListObjectsV2": "ListBucket",
    "DeleteObjects": "DeleteObject",
}

running = ContextVar("function", default=None)


def needs(service, operation, params):
    """The IAM actions and resources that a call needs."""
    match service, operation:
        case "dynamodb", "TransactWriteItems":
            parts = [part for item in params["TransactItems"] for part in item.items()]
            return [need for kind, part in parts for need in needs(service, f"{kind}Item", part)]
        case "dynamodb", _:
            index = f"/index/{params['IndexName']}" if "IndexName" in params else ""
            tables = params.get("RequestItems") or [params["TableName"]]
            arn = f"arn:aws:dynamodb:{ACCOUNT}:table"
            return [(f"dynamodb:{operation}", f"{arn}/{table}{index}") for table in tables]
        case "s3", "CreateBucket":  # boto3 borrows it to work out an upload form's address
            return []
        case "s3", _:
            keys = [
                each["Key"]
                for each in params.get("Delete", {}).get("Objects", [params])
                if "Key" in each
            ]
            paths = [f"{params['Bucket']}/{key}" for key in keys] or [params["Bucket"]]
            return [
                (f"s3:{S3_ACTIONS.get(operation, operation)}", f"arn:aws:s3:::{path}")
                for path in paths
            ]
        case "sfn", "StartExecution":
            return [("states:StartExecution", params["stateMachineArn"])]
        case "sfn", "DescribeExecution":
            return [("states:DescribeExecution", params["executionArn"])]
        case "lambda", "Invoke":
            return [("lambda:InvokeFunction", params["FunctionName"])]
        case "apigatewaymanagementapi", "PostToConnection" | "DeleteConnection":
            from finsense.store import aws

            api = "/".join(aws.sockets().meta.endpoint_url.split("/")[-2:])
            method = "POST" if operation == "PostToConnection" else "DELETE"
            arn = f"arn:aws:execute-api:{ACCOUNT}:{api}/{method}/@connections/id"
            return [("execute-api:ManageConnections", arn)]
    return [(f"{service}:{operation}", "unknown")]


def allows(statements, action, resource):
    def matches(value, patterns):
        return any(
            fnmatchcase(value, p) for p in ([patterns] if isinstance(patterns, str) else patterns)
        )

    return any(
        matches(action, s["Action"]) and matches(resource, s["Resource"]) for s in statements
    )


@cache
def iam_client():
    return boto3.client("iam")


@cache
def statements_of(role):
    """As CloudFormation deployed them. AWS's own policies, for logs and X-Ray, are left out."""
    iam, name = iam_client(), role.rpartition("/")[2]
    documents = [
        iam.get_role_policy(RoleName=name, PolicyName=inline)["PolicyDocument"]
        for inline in iam.list_role_policies(RoleName=name)["PolicyNames"]
    ] + [
        iam.get_policy_version(PolicyArn=policy["PolicyArn"], VersionId="v1")["PolicyVersion"][
            "Document"
        ]
        for policy in iam.list_attached_role_policies(RoleName=name)["AttachedPolicies"]
        if ":aws:policy/" not in policy["PolicyArn"]
    ]
    return [statement for document in documents for statement in document["Statement"] if statement]


def audit(record):
    invoke, role_lock = Handlers.invoke, Lock()

    def invoke_as_function(self, config, *rest):
        with role_lock:  # in an empty context, so that the audit's own calls are nobody's
            statements = Context().run(statements_of, config["Role"])
        token = running.set((config["Handler"], statements))
        try:
            return invoke(self, config, *rest)
        finally:
            running.reset(token)

    @cache
    def note(function, action, resource, allowed):
        call = {"function": function, "action": action, "resource": resource, "allowed": allowed}
        with record.open("a") as file:
            file.write(json.dumps(call) + "\n")

    def check(params, event_name, **_):
        if caller := running.get():
            for action, resource in needs(*event_name.split(".")[1:], params):
                note(caller[0], action, resource, allows(caller[1], action, resource))

    def check_form(request, **_):
        if fields := request.context.get("s3-presign-post-fields"):
            bucket = request.url.rpartition("/")[2]
            check({"Bucket": bucket, "Key": fields["key"]}, "form.s3.PutObject")

    Handlers.invoke = invoke_as_function
    botocore.handlers.BUILTIN_HANDLERS += [
        ("provide-client-params", check),
        ("before-sign.s3", check_form),
    ]


if __name__ == "__main__":
    audit(Path(sys.argv.pop(1)))
    cli.main()
