"""A deployed stack, reached with the operator's own AWS credentials."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote

import boto3
from botocore.exceptions import BotoCoreError, ClientError

from finsense.accounts.readings import execution_arn
from finsense.errors import UserFacingError
from finsense.store import aws


@contextmanager
def aws_errors_explained() -> Iterator[None]:
    try:
        yield
    except (BotoCoreError, ClientError) as failure:
        raise UserFacingError(
            f"AWS: {failure}\nCheck the stack's name, AWS_PROFILE and AWS_DEFAULT_REGION."
        ) from None


def require_account() -> str:
    """The account and region that the operator's credentials reach."""
    with aws_errors_explained():
        region = boto3.client("cloudformation").meta.region_name
        return f"AWS account {boto3.client('sts').get_caller_identity()['Account']} in {region}"


class Deployment:
    """Making one gives this process the API function's settings, so that finsense.store works."""

    def __init__(self, stack: str) -> None:
        with aws_errors_explained():
            [found] = boto3.client("cloudformation").describe_stacks(StackName=stack)["Stacks"]
            self.outputs = {each["OutputKey"]: each["OutputValue"] for each in found["Outputs"]}
            api = aws.lambdas().get_function_configuration(FunctionName=self.outputs["ApiFunction"])
        os.environ.update(api["Environment"]["Variables"], POWERTOOLS_METRICS_DISABLED="true")

    def console_link(self, run: str) -> str:
        region = aws.step_functions().meta.region_name
        home = f"https://{region}.console.aws.amazon.com/states/home?region={region}"
        return f"{home}#/v2/executions/details/{quote(execution_arn(run), safe=':')}"

    def update_settings(self, changes: dict[str, str | None]) -> None:
        """None removes a setting. Those not named stay as they are."""
        client, secret = boto3.client("secretsmanager"), os.environ["FINSENSE_SETTINGS_SECRET"]
        merged = json.loads(client.get_secret_value(SecretId=secret)["SecretString"]) | changes
        kept = {name: value for name, value in merged.items() if value}
        client.put_secret_value(SecretId=secret, SecretString=json.dumps(kept))
