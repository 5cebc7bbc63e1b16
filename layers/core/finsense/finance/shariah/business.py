"""The business test, as far as a label, a name and a description can settle it."""

import re

from finsense.cards.shariah import BusinessTest, Status

# Yahoo's industries and the PSX's sectors.
_FINANCIAL = "bank|insurance|financ|credit|capital markets|asset management|leasing comp|modaraba"
_PROHIBITED = (
    r"banks ?[-—]|commercial banks|insurance(?! brokers)|mortgage|capital markets|leasing companies"
    r"|financial conglomerates|brewers|wineries|tobacco|gambling|casinos"
)
_MIXED = (
    r"credit services|asset management|financial data|investment banks|insurance brokers|shell comp"
    r"|defense|entertainment|broadcasting|lodging|miscellaneous|mutual fund|inv\. banks"
    r"|healthcare plans|restaurants|grocery|discount stores|travel services"
)
_MIXED_NAMES = r"\b(?:media|network|hotels?|pref)\b"
# Yahoo counts what a maker's own lender earns as revenue, not as interest.
_LENDING = r"financ(?:ial (?:services|products)|ing) segments?"
_PROHIBITED_NAMES = r"\b(?:brewer(?:y|ies)|distiller(?:y|ies)|tobacco|casinos?)\b"
_PROHIBITED_GOODS = (
    r"\b(?:(?<!non-)alcoholic|liquor|beers?|wines?|spirits|pork|tobacco|cigarettes|cannabis"
    r"|casinos?|gambling|betting|lotter(?:y|ies)|adult entertainment"
    r"|bacon|hams?|hogs?|marijuana|nicotine|cigars?|sportsbooks?|wagering|whiske?y|vodka)\b"
)
_ISLAMIC = r"\b(?:islami(?:c)?|shari.?ah?|halal|sukuk|takaful|modaraba|meezan)\b"
_ISLAMIC_BANKS = (
    r"bank ?islam|faysal bank|al.rajhi|alinma|bank al.?(?:bilad|jazira)|kuwait finance house"
    r"|boubyan|warba bank|al.?baraka|al.?rayan|syariah"
)
_ISLAMIC_FUNDS = r"\b(?:wahed|sp funds|amana)\b"
_INTEREST_FUNDS = r"\b(?:bonds?|treasury|t-bills?|money market|fixed income|banks?|financials?)\b"


def business_test(name: str, label: str | None, description: str = "") -> BusinessTest:
    if _has(_PROHIBITED_NAMES, name):
        return BusinessTest(passed=False, rests_on="name")
    if not label:
        return BusinessTest()
    if _has(_PROHIBITED, label):
        return BusinessTest(passed=False, rests_on="label", label=label)
    is_mixed = _has(_MIXED, label) or _has(_MIXED_NAMES, name)
    in_doubt = is_mixed or _has(f"{_PROHIBITED_GOODS}|{_LENDING}", description)
    return BusinessTest(passed=None if in_doubt else True, rests_on="label", label=label)


def is_islamic_institution(name: str, label: str) -> bool:
    """A bank, insurer or lessor that is Islamic throughout, so that no ratio applies to it."""
    return _has(_FINANCIAL, label) and _has(f"{_ISLAMIC}|{_ISLAMIC_BANKS}", name)


def is_preference_share(symbol: str) -> bool:
    """In Yahoo's spelling: ORCL-PD, ENB-PA.TO. Yahoo gives it its issuer's statements."""
    return _has(r"-PF?[A-Z]?(?:\.TO)?$", symbol)


def fund_mandate(name: str) -> Status:
    if _has(f"{_ISLAMIC}|{_ISLAMIC_FUNDS}", name):
        return "compliant"
    return "non_compliant" if _has(_INTEREST_FUNDS, name) else "unknown"


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None
