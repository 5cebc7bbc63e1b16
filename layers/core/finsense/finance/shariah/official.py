"""The verdict that the KMI notice gives, with the tests behind it."""

from datetime import date

from finsense.cards.shariah import BusinessTest, RatioTest, Verdict
from finsense.finance.shariah.rules import Rules, rules_on
from finsense.store.notices import Company, Notice


def printed_tests(company: Company, rules: Rules) -> list[RatioTest]:
    """The notice prints only those that apply: Islamic banks have two, and other banks none."""
    tests = rules.tests(company.ratios, company.price, "PKR", company.accounts_to)
    return [test for test in tests if test.value is not None]


def official_verdict(company: Company, notice: Notice, today: date) -> Verdict:
    current = rules_on("KMI", today)
    verdict = Verdict(
        symbol=company.symbol,
        name=company.name,
        standard="KMI",
        verdict=company.verdict,
        basis="notice",
        business=BusinessTest(passed=company.permitted_business, rests_on="notice"),
        tests=printed_tests(company, current.with_limits(notice.limits)),
        source=f"PSX {notice.title}",
        as_of=company.accounts_to or notice.accounts_to,
    )
    if company.verdict == "unknown":
        verdict.notes.append(f"The notice gives no opinion: “{company.status}”.")
    if company.verdict == "compliant":
        verdict.exception = notice.exception_for(company)
        if verdict.measures(passed=False) and not verdict.exception:
            verdict.notes.append("It breaches a limit, and no footnote of the notice says why.")
        pairs = zip(verdict.tests, printed_tests(company, current), strict=True)
        verdict.notes += [
            f"Its {then.measure} ratio is over the stricter limit that is reported to apply "
            f"since {current.since}, so a later notice may fail it."
            for then, now in pairs
            if then.passed
            and not now.passed
            and (notice.issued or notice.accounts_to) < current.since
        ]
    return verdict
