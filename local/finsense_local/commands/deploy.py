import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from finsense.errors import UserFacingError

YAHOO_TERMS = (
    "Prices and company data come from Yahoo Finance, whose terms allow personal use only.\n"
    "To serve other people, get a licensed feed and set FINSENSE_PRICE_PROVIDER."
)
SEC_CONTACT = "FINSENSE_SEC_CONTACT"


def deploy(
    operator: Annotated[
        str, typer.Option(prompt="The operator's email address", help="Gets the first account.")
    ],
    stack: Annotated[str, typer.Option(help="The CloudFormation stack's name.")] = "finsense",
    public: Annotated[
        bool, typer.Option("--public", help="An open demo, with no sign-in.")
    ] = False,
    parameter: Annotated[
        list[str] | None, typer.Option(help="NAME=VALUE, for any parameter of the template.")
    ] = None,
    unset: Annotated[list[str] | None, typer.Option(help="Remove a stored setting.")] = None,
    build_in: Annotated[
        Path | None, typer.Option(help="Keep the build, in this new folder.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Ask nothing.")] = False,
) -> None:
    """Host FinSense on AWS, or upgrade it, with the keys in your environment and `.env`.

    Example: `finsense deploy --operator you@example.com --parameter UserDailyTokens=500000`
    """
    from finsense.settings import given_settings, settings
    from finsense_local.hosted import shipping, users
    from finsense_local.hosted.deployment import Deployment, aws_errors_explained, require_account
    from finsense_local.hosted.invitees import address_in
    from finsense_local.paths import WEB_APP

    parameters = _parameters(parameter or []) | ({"Access": "public"} if public else {})
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,29}", stack):  # it begins the bucket's name
        raise UserFacingError("A stack's name is up to 30 lower-case letters, digits and dashes.")
    if not WEB_APP.is_dir():
        raise UserFacingError("The web app is not built. Run `make setup`.")
    if build_in and build_in.exists():
        raise UserFacingError(f"{build_in} is already there. Name a new folder.")
    settings()
    operator = address_in(operator)
    changes: dict[str, str | None] = {**given_settings(), **dict.fromkeys(unset or [])}
    print(f"Deploying {stack} to {require_account()}.\n{YAHOO_TERMS}", flush=True)
    if not yes:
        typer.confirm("Go on?", abort=True)
        question = "The SEC asks every client for a name and email address (Enter to skip)"
        if SEC_CONTACT not in changes and (contact := typer.prompt(question, default="")):
            changes[SEC_CONTACT] = contact

    with TemporaryDirectory() as scratch:
        folder = build_in or Path(scratch)
        shipping.build(folder)
        shipping.deploy(folder, stack, parameters)
    with aws_errors_explained():
        deployment = Deployment(stack)
        deployment.update_settings(changes)
        shipping.upload_web_app(deployment.outputs["SiteBucket"])
        users.invite(operator, operator=True)
        _try_providers()
    print(f"\nFinSense is at {deployment.outputs['Address']}")
    print(f"{operator} is its operator. A new account's password comes by email.")
    if "Domain" in parameters:
        print(
            f"Point {parameters['Domain']} at {deployment.outputs['SiteDomainName']} in your DNS."
        )


def _parameters(pairs: list[str]) -> dict[str, str]:
    from finsense_local.paths import read_yaml

    known = read_yaml("template.yaml")["Parameters"].keys() - {"Place"}
    for pair in pairs:
        if "=" not in pair or pair.partition("=")[0] not in known:
            raise UserFacingError(
                f"{pair} is not NAME=VALUE with one of: {', '.join(sorted(known))}"
            )
    return dict(pair.split("=", 1) for pair in pairs)


def _try_providers() -> None:
    from finsense.api.tools import run_tool
    from finsense_local.checkup import report

    print("\nTrying each provider from inside Lambda:")
    report(lambda tool, args: run_tool("operator", tool, args))
