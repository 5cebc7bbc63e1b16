from pathlib import Path
from typing import Annotated

import typer

from finsense.errors import UserFacingError


def eval(  # noqa: A001 (a command is named after its function)
    model: Annotated[
        list[str] | None, typer.Option(help="By default, the configured one. May be repeated.")
    ] = None,
    only: Annotated[str, typer.Option(help="Run the cases with this in their name.")] = "",
    cases: Annotated[Path | None, typer.Option(help="A TOML file of your own cases.")] = None,
    out: Annotated[Path, typer.Option(help="Where the report goes.")] = Path("finsense-eval.md"),
) -> None:
    """Score models on FinSense's cases, away from your own data. Every case costs tokens.

    Example: `finsense eval --model qwen3:8b --model qwen3:32b`
    """
    from rich.console import Console
    from rich.markdown import Markdown

    from finsense.providers.model_hosts import HOW_TO_SET_UP, host_of
    from finsense.settings import settings
    from finsense_local.evaluation.cases import OWN_CASES, read_cases
    from finsense_local.evaluation.report import report, summary
    from finsense_local.evaluation.running import evaluate
    from finsense_local.evaluation.scoring import Score

    current, chosen = settings(), read_cases(cases or OWN_CASES, only)
    if not current.has_model:
        raise UserFacingError(f"There is no model to evaluate. {HOW_TO_SET_UP}")
    _write(out, "", mode="a")  # before any tokens are spent
    scores: dict[str, dict[str, Score]] = {}
    for name in dict.fromkeys(model or [current.model or host_of(current).model or ""]):
        scores[name] = {}
        for case, score in evaluate(name, chosen):
            scores[name][case] = score
            verdict = "passed" if score.passed else "failed"
            typer.echo(f"{name} {len(scores[name])}/{len(chosen)} {case}: {verdict}", err=True)
        _write(out, report(scores))  # so that a later model's failure loses nothing
    Console().print(Markdown(summary(scores)))
    typer.echo(f"The report is in {out}.")


def _write(path: Path, text: str, mode: str = "w") -> None:
    try:
        with path.open(mode, encoding="utf-8") as file:
            file.write(text)
    except OSError as refusal:
        raise UserFacingError(f"{path} cannot be written: {refusal.strerror}.") from None
