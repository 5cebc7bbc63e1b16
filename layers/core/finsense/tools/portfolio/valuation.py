"""From what is stored, or named, to a valued book."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta

from finsense.deadline import in_parallel
from finsense.errors import NotFoundError, UserFacingError
from finsense.finance.periods import EARLIEST
from finsense.providers.cache import Fetched
from finsense.providers.exchange_rates import exchange_rate
from finsense.providers.price_data import History
from finsense.providers.resolution import resolve
from finsense.providers.security import Security
from finsense.store import portfolios
from finsense.store.portfolios import Portfolio
from finsense.tools.files.lookup import await_imports
from finsense.tools.portfolio.book import Book, Position, listed
from finsense.tools.portfolio.home import home_of
from finsense.tools.portfolio.positions import NO_CURRENCY, Held, held_in
from finsense.tools.portfolio.prices import histories
from finsense.tools.tool import Context

USUAL_HISTORY = timedelta(days=3 * 366)
NOTIONAL = 10_000


class NoPortfolioError(NotFoundError):
    def __init__(self) -> None:
        super().__init__(
            "No portfolio is saved yet. Attach a broker's file, say what you own, "
            "or add holdings on the Portfolio page."
        )


def open_book(
    context: Context,
    symbols: list[str] | None = None,
    *,
    since: date = date.max,
    currency: str | None = None,
) -> Book:
    """The user's portfolio or, with `symbols`, equal amounts of those."""
    since = min(since, context.today - USUAL_HISTORY)
    if symbols:
        return _of_symbols(context, symbols, since, currency)
    await_imports(context)
    portfolio = portfolios.load(context.user)
    if portfolio.is_empty:
        raise NoPortfolioError
    return _of_portfolio(context, portfolio, since, currency)


def priced(names: Iterable[str], market: str | None, since: date) -> dict[str, Fetched[History]]:
    """The history of each security that the user named. All of them must have one."""
    fetched, failures = histories([resolve(name, market) for name in names], since)
    if failures:
        raise UserFacingError(" ".join(dict.fromkeys(failures.values())))
    return fetched


def position_in(security: Security, value: float) -> Position:
    return Position(security.symbol, security.name, security.kind, security.currency, value)


def _of_symbols(context: Context, names: list[str], since: date, currency: str | None) -> Book:
    fetched = priced(names, context.market, since)
    positions = [
        position_in(one.value.security, NOTIONAL / len(fetched)) for one in fetched.values()
    ]
    own = Counter(position.currency for position in positions).most_common(1)[0][0]
    home = home_of(context.market, currency or own)
    return Book(currency or own, home, context.today, since, positions, fetched, owned=False)


def _of_portfolio(context: Context, portfolio: Portfolio, since: date, asked: str | None) -> Book:
    # A history must reach back to each quantity's date, or a split since then would be missed.
    counted = [max(one.counted, EARLIEST) for one in portfolio.holdings if one.counted]
    fetched, _ = histories(portfolio.symbols, min([since, *counted]))
    newest = max((one.value.as_of for one in fetched.values()), default=context.today)
    held = [one for account in portfolio.accounts for one in held_in(account, fetched, newest)]
    wanted = asked or context.profile.currency or home_of(context.market).currency
    currency, rates = _rates(held, wanted)

    def is_valued(one: Held) -> bool:
        return one.has_value and one.currency in rates

    valued = [one.converted(currency, rates) for one in held if is_valued(one)]
    if not valued:
        raise UserFacingError(
            f"No price or value is known for {listed([one.position.label for one in held])}. "
            "Check the symbols on the Portfolio page, or try again shortly."
        )

    def is_own_cash(position: Position) -> bool:
        return position.kind == "cash" and position.currency == currency

    return Book(
        currency,
        home_of(context.market, currency),
        context.today,
        since,
        positions=[one for one in valued if not is_own_cash(one) and not one.is_closed],
        fetched=fetched,
        cash=sum(one.value for one in valued if is_own_cash(one)),
        notes=_notes(held, rates, wanted, currency),
        unvalued=[h.position.label for h in held if not is_valued(h) and h.position.quantity != 0],
    )


def _rates(held: list[Held], wanted: str | None) -> tuple[str, dict[str, float]]:
    """The currency to value in, and the price in it of each of the others that has one."""
    held = [one for one in held if one.has_value]
    codes = sorted(
        {code for one in held for code in (one.currency, one.cost_currency, wanted) if code}
    )
    if len(codes) == 1:
        return codes[0], {codes[0]: 1}
    foreign = [code for code in codes if code not in ("USD", NO_CURRENCY)]
    quotes = in_parallel(lambda code: exchange_rate(code, "USD").value.price, foreign)
    dollars = {code: q for code, q in zip(foreign, quotes, strict=True) if isinstance(q, float)}
    dollars["USD"] = 1

    def rates_in(base: str) -> dict[str, float]:
        crossed = {
            code: price / dollars[base] for code, price in dollars.items() if base in dollars
        }
        return crossed | {base: 1}

    def merit(base: str) -> tuple[int, bool, float]:
        """To leave out the fewest holdings; then to be the user's; then to be the main one."""
        size = sum(abs(one.position.value) for one in held if one.currency == base)
        rates = rates_in(base)
        return (
            sum(one.currency in rates for one in held),
            base == wanted,
            size * dollars.get(base, 0),
        )

    currency = max(codes, key=merit, default="USD")
    return currency, rates_in(currency)


def _notes(held: list[Held], rates: dict[str, float], wanted: str | None, used: str) -> list[str]:
    labels: dict[str, dict[str, None]] = {}
    for one in held:
        remark = one.remark
        if not one.has_value:
            remark = "Not in any figure, having no price and no value in the file"
        elif one.currency == NO_CURRENCY and one.currency not in rates:
            remark = "Not in any figure until its currency is set on the Portfolio page"
        elif one.currency not in rates:
            remark = f"Not in any figure, as no rate from {one.currency} to {used} is available"
        elif one.position.at_file_value:
            dated = f" of {one.position.counted}" if one.position.counted else ""
            remark = f"Kept at the statement's value{dated}, having no market price (†)"
        if remark:
            labels.setdefault(remark, {})[one.position.label] = None
    notes = [f"{remark}: {listed([*names])}." for remark, names in labels.items()]
    if wanted and wanted != used:
        notes.insert(0, f"No exchange rate to {wanted} is available, so figures are in {used}.")
    return notes
