import os
from tempfile import TemporaryDirectory

import typer


def doctor() -> None:
    """Try each key and provider, and say how to fix what fails. Exits with 1 if any does.

    It makes one small model call and one search. Example: `finsense doctor`
    """
    from finsense_local.checkup import report, report_on_folder
    from finsense_local.client import Client
    from finsense_local.hosting import server_url
    from finsense_local.paths import data_folder

    healthy = report_on_folder(data_folder())
    # A stack of its own, so that no cached answer hides a provider that has stopped working.
    with TemporaryDirectory(ignore_cleanup_errors=True) as empty:
        os.environ["FINSENSE_HOME"] = empty
        healthy &= report(Client(server_url()).run_tool)
    raise typer.Exit(0 if healthy else 1)
