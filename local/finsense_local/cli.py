"""The finsense command."""

import gc
import pkgutil
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated

import typer
from dotenv import load_dotenv

from finsense.errors import UserFacingError
from finsense_local import commands
from finsense_local.terminal import printable

app = typer.Typer(
    context_settings={"help_option_names": ["-h", "--help"]},
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
)
for file in pkgutil.iter_modules(commands.__path__):
    command = getattr(import_module(f"{commands.__name__}.{file.name}"), file.name)
    if isinstance(command, typer.Typer):
        app.add_typer(command, name=file.name)
    else:
        app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("finsense"))
        raise typer.Exit


@app.callback()
def finsense(
    _: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version)
    ] = False,
) -> None:
    """A financial copilot whose figures can be trusted.

    Example: `finsense serve`, or `finsense ask "Compare AAPL and MSFT over 2025"`
    """


def main() -> None:
    gc.set_threshold(10_000)  # at the usual 2,000, collecting slows a start
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # for Urdu, in any locale or pipe
    try:
        _load_settings()
        app()
    except UserFacingError as failure:
        sys.exit(printable(str(failure)))
    except OSError as refusal:
        sys.exit(printable(f"{refusal.filename or 'finsense'}: {refusal.strerror or refusal}."))
    finally:
        gc.freeze()  # or the way out walks every object, for half a second


def _load_settings() -> None:
    try:
        load_dotenv(".env", encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise UserFacingError("The .env file is not UTF-8. Save it again as UTF-8.") from None
