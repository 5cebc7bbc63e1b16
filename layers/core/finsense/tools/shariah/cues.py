"""Reading the Shariah tools' arguments from a question."""

import re

from finsense.mentions.question import Question
from finsense.mentions.securities import listings_named
from finsense.profile import Standard
from finsense.tools.tool import Args

SHARIAH = (
    r"halaa?l|haraa?m|shari'?a[ht]?|sharee?[ae]t|shari?a?i|(?:na ?)?jaa?[iy]e?z"
    r"|حلال|حرام|شرعی|شرعا|شریعت|شریعہ|جائز|ناجائز"
)
ZAKAT = "zak+aa?[th]|zakw?aat|zako[oa]?t|زکوا?[ہت]|زکا[ہت]"
PURIFYING = (
    "purify|purification|charity rate|tath(?:ee?|i)r|sada?q[ae]h?|khairaa?t|paa?k kar\\w*"
    "|تطہیر|صدقہ|خیرات|پاک کر\\w*"
)
MY = "(?:my|our|mer[aei]y?|apn[aei]y?|hamar[aei]y?|میر[اےی]|اپن[اےی]|ہمار[اےی])"
MY_HOLDINGS = (
    rf"{MY} (?:\w+ )?(?:portfolio|holdings|stocks|shares|investments?|sarmaya\w*"
    "|پورٹ ?فولیو|شیئرز?|حصص|اسٹاکس|سٹاکس|ہولڈنگز|سرمایہ)"
)
MY_DIVIDENDS = rf"{MY} (?:dividends?|ڈیو[یڈ]+نڈز?)"
_STANDARDS: dict[Standard, str] = {
    "KMI": "KMI",
    "AAOIFI": "AAOIFI",
    "S&P": "S&P",
    "Dow Jones": "Dow Jones|DJIM",
    "MSCI": "MSCI",
    "FTSE": "FTSE",
}
_NO_SUBJECT = (
    rf"(?i)(?:\b(?:{MY_HOLDINGS}|{MY_DIVIDENDS}|under|by|per|standards?|rules|my|portfolio|is"
    rf"|compliant|{SHARIAH})\b\W*)+"
)
_IS_IT_ISLAMIC = re.compile(
    r"(?i)^(?:is|are|kya|کیا) .*\b(?:islamic?|اسلامی)(?: bank| stock| fund| بینک)?(?: hai| ہے)?\W*$"
)
_UNLISTED_TICKER = re.compile(r"\b(?:[Ii]s|[Kk]ya) ([A-Z]{2,9})\b")


def subjects_of_command(question: Question) -> list[str]:
    return [name for name in question.symbols if not re.fullmatch(_NO_SUBJECT, name)]


def after_command(question: Question) -> Args:
    """With no subject, it is about the user's holdings."""
    symbols = subjects_of_command(question)
    for standard, words in _STANDARDS.items():
        # In "AAPL and MSCI" it is a company, and in "S&P 500" an index.
        pattern = rf"(?i)(?<!and )(?<!or )(?<!, )(?<!is )\b(?:{words})\b(?![ -]?\d)"
        if named := re.search(pattern, question.text):
            itself = {listing.symbol for listing in listings_named(named[0])}
            rest = [s for s in symbols if s not in itself and not re.search(pattern, s)]
            return {"standard": standard} | ({"symbols": rest} if rest else {})
    return {"symbols": symbols} if symbols else {}


def in_question(question: Question) -> Args | None:
    # Elsewhere, a company may be compliant with many things.
    on_psx = any(symbol.endswith(".KA") for symbol in question.symbols)
    asks = question.says(f"{SHARIAH}|aaoifi" + "|compliant" * on_psx)
    if not asks and not _IS_IT_ISLAMIC.search(question.text):
        return None
    args = after_command(question)
    if "symbols" in args or question.says(MY_HOLDINGS):
        return args
    ticker = _UNLISTED_TICKER.search(question.text)
    is_plain = ticker and re.match(rf"(?i) (?:{SHARIAH})\b", question.text[ticker.end() :])
    return args | {"symbols": [ticker[1]]} if ticker and is_plain else None
