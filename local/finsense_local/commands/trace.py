import json
from textwrap import indent
from typing import Annotated, Any

import typer

from finsense.errors import UserFacingError
from finsense_local.terminal import printable


def trace(
    run: Annotated[str, typer.Argument(help="The run id, which `finsense ask` prints.")],
    stack: Annotated[str | None, typer.Option(help="Read it from this stack on AWS.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print what a run did: prompts, thoughts, tool arguments and results, times and tokens.

    Example: `finsense trace 3f9a1c0b7d2e4a6c8b1d0e5f`
    """
    found = _hosted(run, stack) if stack else _local(run)
    if as_json:
        print(json.dumps(found, ensure_ascii=False))
        return
    for span in found["spans"]:
        _print(span)
    if "console" in found:
        print(f"In the AWS console: {found['console']}")
    if not found["spans"]:
        raise UserFacingError("That run has no trace: it called nothing, expired or was deleted.")


def _local(run: str) -> Any:
    from finsense_local.client import Client
    from finsense_local.hosting import server_url

    return Client(server_url()).request("GET", "runs", run, "trace")


def _hosted(run: str, stack: str) -> Any:
    from finsense.accounts.readings import find_anyones_run
    from finsense.store.traces import spans
    from finsense_local.hosted.deployment import Deployment, aws_errors_explained
    from finsense_local.hosted.users import log_trace_reading

    with aws_errors_explained():
        link = Deployment(stack).console_link(run)
        ref = find_anyones_run(run)
        log_trace_reading(ref)
        found = [span.model_dump(mode="json") for span in spans(ref)]
    return {"run": run, "chat": ref.chat, "spans": found, "console": link}


def _print(span: dict[str, Any]) -> None:
    step = "first look" if span["step"] < 0 else f"step {span['step']}"
    agent = f"sub-agent {span['agent']}, " if span["agent"] else ""
    tokens = f", {span['input_tokens']} tokens in and {span['output_tokens']} out"
    cost = f"{span['ms']} ms{tokens if span['input_tokens'] else ''}"
    typer.secho(f"{agent}{step}: {printable(span['name'])} ({cost})", bold=True)
    for part in ("input", "thought", "output", "problem"):
        if span[part]:
            print(f"  {part}:\n{indent(printable(span[part]), '    ')}")
