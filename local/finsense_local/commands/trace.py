import json
from textwrap import indent
from typing import Annotated

import typer

from finsense.errors import UserFacingError
from finsense_local.terminal import printable


def trace(
    run: Annotated[str, typer.Argument(help="The run id, which `finsense ask` prints.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print what a run did: prompts, thoughts, tool arguments and results, times and tokens.

    Example: `finsense trace 3f9a1c0b7d2e4a6c8b1d0e5f`
    """
    from finsense_local.client import Client
    from finsense_local.hosting import server_url

    found = Client(server_url()).request("GET", "runs", run, "trace")
    if as_json:
        print(json.dumps(found, ensure_ascii=False))
        return
    if not found["spans"]:
        raise UserFacingError("That run has no trace: it called nothing, expired or was deleted.")
    for span in found["spans"]:
        step = "first look" if span["step"] < 0 else f"step {span['step']}"
        tokens = f", {span['input_tokens']} tokens in and {span['output_tokens']} out"
        cost = f"{span['ms']} ms{tokens if span['input_tokens'] else ''}"
        typer.secho(f"{step}: {printable(span['name'])} ({cost})", bold=True)
        for part in ("input", "thought", "output", "problem"):
            if span[part]:
                print(f"  {part}:\n{indent(printable(span[part]), '    ')}")
