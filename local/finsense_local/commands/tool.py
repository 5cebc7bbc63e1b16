from typing import Annotated

import typer

from finsense.errors import UserFacingError


def tool(
    name: Annotated[str, typer.Argument(help="docs/tools.md lists them.")],
    args: Annotated[str, typer.Argument(help="A JSON object.")] = "{}",
) -> None:
    """Run one tool and print its result as JSON. Exits with 1 if the tool failed.

    Example: `finsense tool price_history '{"symbols": ["AAPL"], "period": "2025"}'`
    """
    from pydantic_core import from_json

    from finsense_local.client import Client
    from finsense_local.hosting import server_url

    try:
        parsed = from_json(args.encode(errors="surrogateescape"), allow_inf_nan=False)
    except ValueError as invalid:
        raise UserFacingError(f"The arguments are not valid JSON: {invalid}") from None
    if not isinstance(parsed, dict):
        raise UserFacingError('The arguments must be a JSON object, as in {"symbols": ["AAPL"]}.')
    result = Client(server_url()).run_tool(name, parsed)
    print(result.model_dump_json())
    raise typer.Exit(0 if result.ok else 1)
