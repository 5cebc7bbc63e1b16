import json
from collections import Counter
from pathlib import Path
from typing import Annotated, get_args

import typer

from finsense.errors import UserFacingError
from finsense_local.terminal import printable

shariah = typer.Typer(
    help="Shariah screening.\n\nExample: `finsense shariah check HBL.KA AAPL`", no_args_is_help=True
)


@shariah.command("import")
def import_notice(
    source: Annotated[str, typer.Argument(help="The PDF: a file, or its address on psx.com.pk.")],
) -> None:
    """Load the official notice, “Recomposition of PSX-KMI All Share Islamic Index”.

    Example: `finsense shariah import notice.pdf`
    """
    from finsense.documents.kmi_notice import read_notice
    from finsense_local.client import Client
    from finsense_local.hosting import server_url

    notice = read_notice(_read(source))
    body = notice.model_dump(mode="json")
    reply = Client(server_url()).request("PUT", "shariah", "notice", json=body)
    count = Counter(company.verdict for company in notice.companies)
    print(printable(reply["message"]))
    print(
        f"{len(notice.companies)} listings: {count['compliant']} compliant, "
        f"{count['non_compliant']} not compliant, {count['unknown']} with no opinion."
    )


@shariah.command()
def check(
    symbols: Annotated[list[str], typer.Argument(help="Tickers or names: HBL.KA, AAPL.")],
    standard: Annotated[
        str | None, typer.Option(help="KMI, AAOIFI, S&P, Dow Jones, MSCI or FTSE.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every test, by symbol.")] = False,
) -> None:
    """Print the verdict on each security.

    Example: `finsense shariah check HBL.KA MEBL.KA AAPL --json`
    """
    from rich.console import Console
    from rich.markdown import Markdown

    from finsense.evidence.formatting import formatted
    from finsense.profile import Standard
    from finsense.tools.result import Result, unescaped
    from finsense_local.client import Client
    from finsense_local.hosting import server_url

    spellings = {name.lower(): name for name in get_args(Standard)}
    args = {"symbols": symbols, "standard": standard and spellings.get(standard.lower(), standard)}
    reply = Client(server_url()).request("POST", "tools", "shariah_check", json=args)
    result = Result.model_validate(reply)
    if not result.ok:
        raise UserFacingError(unescaped(result.text))
    if as_json:
        (card,) = reply["cards"]
        found = {verdict.pop("asked"): verdict for verdict in card["verdicts"]}
        by_symbol = {symbol: found[symbol.strip()] | {"caveat": card["note"]} for symbol in symbols}
        print(json.dumps(by_symbol, ensure_ascii=False))
        return
    text = result.text
    for fact in result.facts:
        text = text.replace(str(fact), formatted(fact.value, fact.unit))
    Console().print(Markdown(printable(text)))


def _read(source: str) -> bytes:
    from finsense.documents.limits import check_size
    from finsense.providers.web_page import fetch

    if source.lower().startswith(("http://", "https://")):
        return fetch(source).body
    try:
        check_size(Path(source).stat().st_size)
        return Path(source).read_bytes()
    except OSError as error:
        raise UserFacingError(f"Cannot read {source}: {error.strerror}.") from None
