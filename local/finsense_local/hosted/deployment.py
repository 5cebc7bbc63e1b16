"""A deployed stack, reached with the operator's own AWS credentials."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote

import boto3
from botocore.exceptions import BotoCoreError, ClientError

from finsense.errors import NotFoundError, UserFacingError
from finsense.store import aws
from finsense.store.runs import RunRef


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

    def find_run(self, run: str) -> RunRef:
        client = aws.step_functions()
        try:
            execution = client.describe_execution(executionArn=_execution_arn(run))
        except client.exceptions.ExecutionDoesNotExist:
            raise NotFoundError(f"There is no run {run} in this stack.") from None
        return RunRef.model_validate(json.loads(execution["input"])["ref"])

    def console_link(self, run: str) -> str:
        region = aws.step_functions().meta.region_name
        home = f"https://{region}.console.aws.amazon.com/states/home?region={region}"
        return f"{home}#/v2/executions/details/{quote(_execution_arn(run), safe=':')}"

    def update_settings(self, changes: dict[str, str | None]) -> None:
        """None removes a setting. Those not named stay as they are."""
        client, secret = boto3.client("secretsmanager"), os.environ["FINSENSE_SETTINGS_SECRET"]
        merged = json.loads(client.get_secret_value(SecretId=secret)["SecretString"]) | changes
        kept = {name: value for name, value in merged.items() if value}
        client.put_secret_value(SecretId=secret, SecretString=json.dumps(kept))


def _execution_arn(run: str) -> str:
    return f"{os.environ['FINSENSE_STATE_MACHINE'].replace(':stateMachine:', ':execution:')}:{run}"
