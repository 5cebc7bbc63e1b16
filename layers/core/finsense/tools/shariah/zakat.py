from contextlib import suppress
from datetime import timedelta
from typing import Literal

from finsense.clock import now
from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.finance.shariah.ratios import zakatable_share
from finsense.mentions.question import Question
from finsense.providers.exchange_rates import exchange_rate
from finsense.providers.prices import latest_quote
from finsense.tools.market.tables import recorded, tabulate
from finsense.tools.portfolio.book import Book, listed
from finsense.tools.portfolio.valuation import open_book
from finsense.tools.reach import only_now
from finsense.tools.result import Result, plain
from finsense.tools.shariah import cues
from finsense.tools.shariah.figures import gather
from finsense.tools.shariah.warnings import say_no_ruling
from finsense.tools.tool import Args, Command, Context, tool

Method = Literal["market_value", "zakatable_assets"]

RATE = 2.5
"""In percent, for a lunar year."""
NISAB_GRAMS = {"silver": ("SI=F", 612.36), "gold": ("GC=F", 87.48)}
GRAMS_AN_OUNCE = 31.1034768

_METHODS = {
    "market_value": "every holding at its full market value, as for shares held to trade. "
    "Long-term investors may count only the companies' liquid assets: `/zakat long term`",
    "zakatable_assets": "for each company, the part of its market value that is cash, securities, "
    "receivables and stock in trade, as for shares held for the long term; all else in full",
}
_LONG_TERM = (
    "long.term|zakatable|liquid|(?:lamb[aei]y?|taweel) (?:muddat|ars[ae]y?)"
    "|(?:لمب[ےی]|طویل) (?:مدت|مدتی|عرصے)|لانگ ٹرم"
)
_THEIRS = f"{cues.MY_HOLDINGS}|{cues.MY} (?:{cues.ZAKAT})|do I owe"
_ME = "(?:do|should|must) I|mujh(?:e|ay|y|ey)?|ham(?:ein|en)|hum(?:ein|en)|main|مجھے|مجھ|ہمیں"
_HOW_MUCH = "how much|kitn[aei]y?|کتن[اےی]"
_OTHER_WEALTH = (
    r"\d+ ?(?:k|lakh|lac|crore|لاکھ|کروڑ)|gold|son[ae]y?|tola|zewar|jewell?e?ry"
    "|plot|house|ghar|property|salary|tankhwah|سون[اے]|تولہ|تولے|زیور|پلاٹ|گھر|مکان|تنخواہ"
)


def _method(question: Question) -> Args:
    return {"method": "zakatable_assets"} if question.says(_LONG_TERM) else {}


def _cue(question: Question) -> Args | None:
    is_own = question.says(_THEIRS) or (question.says(_ME) and question.says(_HOW_MUCH))
    asks = question.says(cues.ZAKAT) and not question.symbols
    year = question.period.get("period", now().year)
    has_more = question.says(rf"(?!{year}\b)\d{{3,}}|{_OTHER_WEALTH}")
    is_on_more = has_more and not question.says(cues.MY_HOLDINGS)
    return _method(question) if asks and is_own and not is_on_more else None


@tool(
    executor="market",
    doing="Working out zakat",
    commands=(Command("zakat", "Zakat on your holdings", "", _method),),
    cue=only_now(_cue, timedelta(days=31)),  # in January, the year just ended is still due
    seconds=25,
)
def zakat(context: Context, method: Method = "market_value") -> Result:
    """Zakat on the portfolio. zakatable_assets suits shares held for the long term."""
    book = open_book(context)
    owned = [position for position in book.positions if position.value > 0]
    stocks = [one.label for one in owned if one.kind == "stock" and method == "zakatable_assets"]
    found = in_parallel(lambda one: zakatable_share(gather(one, context.today).figures), stocks)
    shares = {one: share for one, share in zip(stocks, found, strict=True) if type(share) is float}
    cash = max(book.cash, 0)
    base = cash + sum(one.value * shares.get(one.label, 1) for one in owned)

    result, unit = Result(), book.currency
    subject = result.about("portfolio", source="FinSense", as_of=context.today)
    figures = {
        "holdings": (sum(one.value for one in owned), unit),
        "cash": (cash, unit),
        "zakatable_wealth": (base, unit),
        "rate": (RATE, "%"),
        "zakat": (base * RATE / 100, unit),
        **{f"nisab_in_{metal}": (_nisab(metal, book), unit) for metal in NISAB_GRAMS},
    }
    facts = recorded(subject, figures)
    result.say(f"Zakat on your portfolio comes to **{facts['zakat']}**.")
    if book.unvalued:
        result.say("That leaves out holdings that could not be valued, so the true amount is more.")
    tabulate(result, {unit: facts}, title="Zakat", source="FinSense", as_of=context.today)
    result.say(
        f"\nMethod: {_METHODS[method]}. It is due only if all your wealth, here and elsewhere, "
        "has been above the nisab for a lunar year. No debt is deducted."
    )
    notes = [*book.notes]
    if in_full := [symbol for symbol in dict.fromkeys(stocks) if symbol not in shares]:
        notes.append(f"Counted in full, for lack of statements: {listed(in_full)}.")
    for note in notes:
        result.say(f"\n{plain(note)}")
    say_no_ruling(result, context)
    return result


def _nisab(metal: str, book: Book) -> float | None:
    symbol, grams = NISAB_GRAMS[metal]
    with suppress(UserFacingError):
        dollars = latest_quote(symbol).value.price * grams / GRAMS_AN_OUNCE
        rate = 1 if book.currency == "USD" else exchange_rate("USD", book.currency).value.price
        return dollars * rate
    return None
