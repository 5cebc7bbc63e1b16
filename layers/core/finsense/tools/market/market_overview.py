from typing import Annotated

from pydantic import StringConstraints

from finsense.errors import NotFoundError, UserFacingError
from finsense.mentions.question import Question
from finsense.providers.prices import latest_quote
from finsense.providers.security import Security
from finsense.tools.market.cues import names_a_period
from finsense.tools.market.lookup import Found, fetch_each
from finsense.tools.market.quote import quoted
from finsense.tools.result import Result
from finsense.tools.tool import Args, Command, Context, tool

WORLD = "world"
# For each market: what people call it, and the symbols that sum it up.
_MARKETS = {
    "US": ("(?-i:US)|usa|american?|wall street|امریکی", "^GSPC ^IXIC ^DJI SPY QQQ ^TNX GC=F CL=F"),
    "PK": (
        "pakistani?|psx|karachi|پاکستان|پاکستانی",
        "^KSE PKR=X OGDC.KA MEBL.KA UBL.KA FFC.KA LUCK.KA",
    ),
    "IN": ("indian?|بھارتی?", "^NSEI ^BSESN INR=X"),
    "GB": ("uk|british|london", "^FTSE ^FTMC GBPUSD=X"),
    "DE": ("germany?", "^GDAXI ^STOXX50E EURUSD=X"),
    "FR": ("france|french", "^FCHI ^STOXX50E EURUSD=X"),
    "JP": ("japan(?:ese)?|tokyo", "^N225 JPY=X"),
    "CN": ("china|chinese", "000001.SS 399001.SZ CNY=X"),
    "HK": ("hong kong", "^HSI HKD=X"),
    "CA": ("canad(?:a|ian)", "^GSPTSE CAD=X"),
    "AU": ("australian?", "^AXJO AUDUSD=X"),
    "SA": ("saudi", "^TASI.SR 2222.SR BZ=F"),
    WORLD: ("global|world|عالمی", "^GSPC ^FTSE ^GDAXI ^N225 ^HSI GC=F BZ=F BTC-USD"),
}
_NAMES = "|".join(names for names, _ in _MARKETS.values())
_THE_MARKET = rf"(?:the )?(?:(?:{_NAMES}) )?(?:(?:stock |share )?markets?|stocks|psx|wall street)"
_ASKS = (
    rf"how(?:'s| is| are| did) {_THE_MARKET}(?: (?:doing|do|today|now|looking)|\W*$)"
    rf"|(?:^|an? ){_THE_MARKET} (?:overview|summary|update|today)\W*$"
    r"|(?:market|psx) (?:k[ae]i?s[ai]|ka (?:kya )?haa?l)|مارکیٹ (?:کیسی|کا (?:کیا )?حال)"
)


def _named(question: Question) -> str | None:
    return next((code for code, (names, _) in _MARKETS.items() if question.says(names)), None)


def _command(question: Question) -> Args:
    market = _named(question) or question.text.strip()
    return {"market": market} if market else {}


def _cue(question: Question) -> Args | None:
    if names_a_period(question) or not question.says(_ASKS):
        return None
    return {"market": market} if (market := _named(question)) else {}


@tool(
    executor="market",
    doing="Checking the market",
    commands=(Command("market", "How your market is doing", "Pakistan", _command),),
    cue=_cue,
)
def market_overview(
    context: Context, market: Annotated[str, StringConstraints(max_length=60)] | None = None
) -> Result:
    """Today's main indices and currency of a market (ISO country or "world"; default home)."""
    asked = market or context.market or WORLD
    code = asked.upper() if asked.upper() in _MARKETS else _named(Question(asked, [], [], {}))
    if not code:
        known = ", ".join(_MARKETS)
        raise NotFoundError(f"There is no overview of “{asked}”. The markets are: {known}.")
    symbols = _MARKETS[code][1].split()
    found = fetch_each(symbols, latest_quote)
    failures = [one for one in found.failures if not isinstance(one, NotFoundError)]
    have = {one.security.symbol for one in found.reports}
    if names := [Security.named(symbol).name for symbol in symbols if symbol not in have]:
        failures.insert(0, NotFoundError(f"No prices were found for {', '.join(names)}."))
    if not found.fetched:
        raise UserFacingError(" ".join(map(str, failures[:2])))
    result = quoted(found.reports, "World markets" if code == WORLD else f"The {code} market")
    return Found(found.fetched, failures).with_caveats(result, context.today)
