"""Reading the market tools' arguments from a question."""

from finsense.errors import UserFacingError
from finsense.mentions.question import Question
from finsense.providers.security import Security
from finsense.tools.market.conversions import conversion_in
from finsense.tools.tool import Args, Reader

PERFORMANCE = (
    "charts?|graph|plot|perform(?:ed|ance|ing)|returns?|drawdown|volatil(?:e|ity)|price history"
    "|karkardagi|چارٹ|گراف|کارکردگی"
)


def all_symbols(question: Question) -> Args | None:
    return {"symbols": question.symbols} if question.symbols else None


def companies(question: Question) -> Args | None:
    """Gold has no earnings, and an index no balance sheet."""
    shares = [name for name in question.symbols if Security.named(name).is_share]
    return {"symbols": shares} if shares else None


def symbols_and_period(question: Question) -> Args | None:
    args = all_symbols(question)
    return args | question.period if args and not question.period_in_doubt else None


def require_clear_period(question: Question) -> None:
    """For a command, where a doubt deserves its reason. A cue just stays quiet."""
    if question.period_in_doubt:
        raise UserFacingError(
            "The period is not clear. Write just one, such as 5y, 2025 or 2025-03-04 to 2025-06-30."
        )


def is_about_the_past(question: Question) -> bool:
    return names_a_period(question) or question.says(PERFORMANCE)


def names_a_period(question: Question, any_code: bool = False) -> bool:
    """In "2000 ZAR to PKR", what looks like a year is the amount."""
    conversion = conversion_in(question, any_code)
    is_amount = conversion and question.period == {"period": f"{conversion['amount']:g}"}
    return question.period_in_doubt or bool(question.period and not is_amount)


def on_words(pattern: str, read: Reader) -> Reader:
    return lambda question: read(question) if question.says(pattern) else None
