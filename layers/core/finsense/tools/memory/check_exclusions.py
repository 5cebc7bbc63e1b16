"""The guard for a user's exclusions."""

from finsense.deadline import in_parallel
from finsense.tools.result import Result, plain
from finsense.tools.tool import Context, tool
from finsense.wording.text import worded


@tool(
    executor="market",
    doing="Checking your exclusions",
    guards=lambda context: bool(context.profile.exclusions),
    offered=False,
)
def check_exclusions(context: Context, symbols: list[str]) -> Result:
    """Whether securities break the user's exclusions."""
    from finsense.memory.exclusions import check
    from finsense.providers.resolution import resolve

    resolved = in_parallel(lambda name: resolve(name, context.market), symbols)
    # A name that cannot be resolved may still be excluded as it stands.
    meant = [
        one if isinstance(one, str) else name for name, one in zip(symbols, resolved, strict=True)
    ]
    findings = check(dict.fromkeys(meant), context.profile)
    result = Result()
    for finding in findings:
        name, symbol = finding.security.name, finding.security.symbol
        if finding.breaks:
            security = plain(symbol if name == symbol else f"{name} ({symbol})")
            said = worded("**SECURITY is excluded**. You ruled out EXCLUSION.", context.language)
            # They go in last, since the stops in "Tesla, Inc." would be taken to end a sentence.
            before, _, after = said.partition("EXCLUSION")
            named = before.replace("SECURITY", security)
            result.warnings.append(named + plain(finding.breaks) + after)
    if names := ", ".join(plain(one.security.symbol) for one in findings if one.in_doubt):
        said = f"**Not checked against your exclusions:** {names}. No line of business was found."
        result.warnings.append(worded(said, context.language))
    # Only for a model: without one, the text would be shown beside the same warnings.
    if context.reaches_model:
        result.text = "\n".join(result.warnings)
    return result
