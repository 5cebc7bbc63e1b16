"""The guard for a user's exclusions."""

from finsense.deadline import in_parallel
from finsense.tools.memory.access import reaches_model
from finsense.tools.result import Result, plain
from finsense.tools.tool import Context, tool

_EXCLUDED = {
    "en": "**{security} is excluded.** You ruled out {exclusion}.",
    "ur": "**{security} آپ کی خارج کردہ فہرست میں ہے۔** آپ نے {exclusion} سے منع کیا ہے۔",
    "roman-ur": "**{security} aap ki kharij list mein hai.** Aap ne {exclusion} se mana kiya hai.",
}
_UNCHECKED = {
    "en": "**Not checked against your exclusions:** {names}. No line of business was found.",
    "ur": "**آپ کی خارج کردہ فہرست سے جانچ نہیں ہو سکی:** {names}۔ کاروبار کی نوعیت نہیں ملی۔",
    "roman-ur": "**Aap ki kharij list se jaanch nahi ho saki:** {names}. Karobar maloom nahi.",
}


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
            wording = _EXCLUDED[context.language]
            result.warnings.append(
                wording.format(security=security, exclusion=plain(finding.breaks))
            )
    if names := ", ".join(plain(one.security.symbol) for one in findings if one.in_doubt):
        result.warnings.append(_UNCHECKED[context.language].format(names=names))
    # Only for a model: without one, the text would be shown beside the same warnings.
    if result.warnings and any(map(reaches_model, context.gathered().questions[-1:])):
        result.text = "\n".join(result.warnings)
    return result
