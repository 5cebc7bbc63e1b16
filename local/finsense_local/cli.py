"""The finsense command."""

import gc
import pkgutil
import sys
from importlib import import_module

import typer
from dotenv import load_dotenv

from finsense.errors import UserFacingError
from finsense_local import commands
from finsense_local.terminal import printable

app = typer.Typer(
    help="A financial copilot whose figures can be trusted.",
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


def main() -> None:
    gc.set_threshold(10_000)  # at the usual 700, collecting takes a fifth of a start
    load_dotenv(".env")
    try:
        app()
    except UserFacingError as failure:
        sys.exit(printable(str(failure)))
    finally:
        gc.freeze()  # or the way out walks every object, for half a second
