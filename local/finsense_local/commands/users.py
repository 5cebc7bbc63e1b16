from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from finsense_local.terminal import printable

users = typer.Typer(no_args_is_help=True)

Email = Annotated[str, typer.Argument(help="The account's email address.")]


@users.callback()
def choose_stack(
    context: typer.Context,
    stack: Annotated[str, typer.Option(help="The CloudFormation stack's name.")] = "finsense",
) -> None:
    """Manage the users of a deployed stack, with your AWS credentials.

    Example: `finsense users --stack finsense invite sana@example.com`
    """
    context.obj = stack


@contextmanager
def _connected(context: typer.Context) -> Iterator[None]:
    from finsense_local.hosted.deployment import Deployment, aws_errors_explained

    with aws_errors_explained():
        Deployment(context.obj)
        yield


@users.command()
def invite(
    context: typer.Context,
    whom: Annotated[str, typer.Argument(help="An email address, or a CSV or Excel file of them.")],
    operator: Annotated[bool, typer.Option("--operator", help="Let them read traces.")] = False,
    again: Annotated[
        bool, typer.Option("--again", help="Write again to those who never signed in.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only print the addresses.")] = False,
) -> None:
    """Make accounts, and email each a temporary password. It is safe to repeat.

    Example: `finsense users invite you@example.com`
    """
    from finsense_local.hosted import users as pool
    from finsense_local.hosted.invitees import address_in, addresses_in

    is_file = Path(whom).is_file()
    emails = addresses_in(Path(whom)) if is_file else [address_in(whom, "No such file, and ")]
    if dry_run:
        print(*emails, sep="\n")
        return
    with _connected(context):
        for email in emails:
            is_sent = pool.invite(email, operator) or (again and pool.invite_again(email))
            print(f"{email}: {'invited' if is_sent else 'already has an account'}")


@users.command("list")
def list_users(context: typer.Context) -> None:
    """Print each account: its address, status and id.

    Example: `finsense users list`
    """
    from finsense_local.hosted.users import members

    with _connected(context):
        for one in sorted(members(), key=lambda member: member.email):
            role = "operator" if one.is_operator else "user"
            print(f"{printable(one.email):40} {one.status:9} {role:9} {one.user}")


@users.command()
def disable(context: typer.Context, email: Email) -> None:
    """Shut a user out at once, and hide what they published. Their data is kept.

    Example: `finsense users disable you@example.com`
    """
    from finsense_local.hosted import users as pool

    with _connected(context):
        pool.disable(email)
    print(f"{email}: disabled")


@users.command()
def enable(context: typer.Context, email: Email) -> None:
    """Let a disabled user back in.

    Example: `finsense users enable you@example.com`
    """
    from finsense_local.hosted import users as pool

    with _connected(context):
        pool.enable(email)
    print(f"{email}: enabled")


@users.command()
def delete(
    context: typer.Context,
    email: Email,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete an account and all its data, for good.

    Example: `finsense users delete you@example.com`
    """
    from finsense_local.hosted import users as pool

    if not yes:
        typer.confirm(f"Delete {email} and all their data?", abort=True)
    with _connected(context):
        pool.delete(email)
    print(f"{email}: deleted")


@users.command()
def quota(
    context: typer.Context,
    email: Email,
    tokens: Annotated[int | None, typer.Option(min=0, help="Tokens a day.")] = None,
    searches: Annotated[int | None, typer.Option(min=0, help="Searches a day.")] = None,
    default: Annotated[bool, typer.Option("--default", help="Use the site's again.")] = False,
) -> None:
    """Set a user's daily quotas, and print what they have used today.

    Example: `finsense users quota you@example.com --tokens 500000`
    """
    from finsense.store.quotas import allowances
    from finsense_local.hosted import users as pool

    with _connected(context):
        user = pool.user_of(email)
        pool.set_limits(user, {"tokens": tokens, "searches": searches}, keep_others=not default)
        for allowance in allowances(user):
            print(f"{allowance.resource}: {allowance.used:,} of {allowance.limit:,}")
