"""What was saved to the portfolio, on a card and in a few lines."""

from datetime import date

from finsense.cards import Amount
from finsense.cards.holdings import AccountPreview, HoldingRow, HoldingsCard
from finsense.documents.holdings.model import UNKNOWN_CURRENCY
from finsense.evidence.facts import Passage, Source
from finsense.store.portfolios import Account, Holding
from finsense.tools.result import Result, plain

MOST_ROWS = 100
MOST_SAID = 12
MOST_ACCOUNTS_SAID = 8


def preview_of(account: Account, *, is_saved: bool = True) -> AccountPreview:
    by_size = sorted(account.holdings, key=lambda held: -abs(held.value or 0))
    return AccountPreview(
        key=account.key,
        name=account.name,
        as_of=account.as_of,
        is_saved=is_saved,
        rows=[_row(held) for held in by_size[:MOST_ROWS]],
        holdings=len(by_size),
        cash=[_money(amount, currency) for currency, amount in account.cash.items() if amount],
    )


def present(result: Result, card: HoldingsCard, today: date) -> None:
    result.cards.append(card)
    result.warnings += map(plain, card.warnings)
    saved = [account for account in card.accounts if account.is_saved][:MOST_ACCOUNTS_SAID]
    for account in saved:
        _describe(result, account, card.source, account.as_of or today)
    if card.agrees_with_total:
        result.say("\nThe rows add up to the file's own total.")
    if reasons := "; ".join(list(dict.fromkeys(row.reason for row in card.left_out))[:3]):
        result.say(f"\nSome rows were left out, because {plain(reasons)}.")
    # The file's own words are a passage, or the digits in them would be marked as unverified.
    labels = [row.label for account in saved for row in account.rows[:MOST_SAID] if not row.listing]
    names = ", ".join([card.source, *(account.name for account in saved), *labels])
    words = "\n".join(filter(None, [names, reasons, *card.warnings]))
    result.passages.append(Passage(text=words, source=Source(name=card.source, as_of=card.as_of)))


def _describe(result: Result, account: AccountPreview, source: str, day: date) -> None:
    dated = f", as of {account.as_of}" if account.as_of else ""
    result.say(f"\nSaved to your portfolio: **{plain(account.name)}**{dated}.\n")
    for row in account.rows[:MOST_SAID]:
        about = result.about(row.listing or row.label, source=source, as_of=day, name=row.name)
        parts = [] if row.quantity is None else [str(about.fact("quantity", row.quantity, ""))]
        if row.value:
            parts.append(f"valued in the file at {about.fact('value', *_pair(row.value))}")
        marked = "" if row.listing else " (no listing, so it gets no market price)"
        result.say(f"- {plain(row.listing or row.label)}: {', '.join(parts)}{marked}")
    if account.holdings > MOST_SAID:
        result.say("- Smaller holdings, which `/portfolio` lists")
    for cash in account.cash:
        amount = result.about("cash", source=source, as_of=day).fact("cash", *_pair(cash))
        result.say(f"- Cash: {amount}")


def _row(held: Holding) -> HoldingRow:
    return HoldingRow(
        label=held.file_symbol or held.isin or held.label,
        name=held.name,
        listing=held.listing,
        quantity=held.quantity,
        value=None if held.value is None else _money(held.value, held.currency),
    )


def _money(amount: float, currency: str | None) -> Amount:
    return Amount(value=amount, unit=currency if currency and currency != UNKNOWN_CURRENCY else "")


def _pair(amount: Amount) -> tuple[float, str]:
    return amount.value, amount.unit
