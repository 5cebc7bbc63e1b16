from contextlib import suppress
from threading import Event
from typing import Annotated

import typer


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8000,
) -> None:
    """Run the whole stack and the web app, on this machine only.

    Example: `finsense serve --port 8080`
    """
    from finsense_local.hosting import serving

    with serving(port) as (url, stack), suppress(KeyboardInterrupt):
        print(f"FinSense is ready at {url} (Ctrl-C to stop)", flush=True)
        stack.warm_up()
        stack.start_jobs()
        Event().wait()
