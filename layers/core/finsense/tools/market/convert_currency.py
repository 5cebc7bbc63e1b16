from datetime import date
from typing import Annotated

from pydantic import Field, StringConstraints

from finsense.cards import Amount, TableCard
from finsense.errors import UserFacingError
from finsense.finance.periods import EARLIEST
from finsense.mentions.question import Question
from finsense.providers.exchange_rates import exchange_rate
from finsense.tools.market.conversions import conversion_in
from finsense.tools.market.cues import names_a_period
from finsense.tools.market.lookup import Found, about, credit
from finsense.tools.result import Result
from finsense.tools.tool import Args, Command, Context, tool

Currency = Annotated[str, StringConstraints(pattern="^[A-Za-z]{3}$")]

# Upper-casing these would turn pence into pounds.
_HUNDREDTHS = {"GBp": "GBP", "GBX": "GBP", "ZAc": "ZAR", "ILA": "ILS"}


def _command(question: Question) -> Args | None:
    args = conversion_in(question, any_code=True)
    if not args or not names_a_period(question, any_code=True):
        return args
    day = question.period.get("start")
    if not day or question.period.get("end", day) != day:
        raise UserFacingError("The date is not clear. Write one day, such as 2025-06-30.")
    return args | {"on": day}


def _cue(question: Question) -> Args | None:
    return None if names_a_period(question) else conversion_in(question)


@tool(
    executor="market",
    doing="Fetching exchange rates",
    commands=(Command("convert", "Convert between currencies", "100 USD to PKR", _command),),
    cue=_cue,
)
def convert_currency(
    context: Context,
    base: Currency,
    target: Currency,
    amount: Annotated[float, Field(gt=0, lt=1e18)] = 1,
    on: date | None = None,
) -> Result:
    """Convert an amount between ISO currencies, now or on a past date."""
    if on and not EARLIEST <= on <= context.today:
        raise UserFacingError(f"There is no exchange rate for {on}.")
    if minor := next((code for code in (base, target) if code in _HUNDREDTHS), None):
        raise UserFacingError(f"{minor} is a hundredth of {_HUNDREDTHS[minor]}; use that instead.")
    base, target = base.upper(), target.upper()
    fetched = exchange_rate(base, target, on)
    quote, result = fetched.value, Result()
    fact = about(result, quote).fact
    given = fact("amount", amount, base)
    converted = fact("converted_amount", amount * quote.price, target)
    rate = fact("exchange_rate", quote.price, f"{target}/{base}")
    note = "This is the market rate; a bank or exchange company will give less."
    result.say(f"{given} is **{converted}** at {rate} on {quote.as_of}. {note}")
    row = [Amount(value=one.value, unit=one.unit) for one in (given, converted, rate)]
    columns, title = [base, target, "Rate"], f"{base} to {target}"
    result.cards.append(TableCard(title=title, columns=columns, rows=[row], **credit(quote)))
    return Found([fetched], []).with_caveats(result, None if on else context.today)
