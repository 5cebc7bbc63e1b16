"""Reads whose dividends to purify, and the amount received: "OGDC Rs 1 lakh"."""

import re

from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.evidence import numerals
from finsense.evidence.numerals import Numeral
from finsense.mentions.question import Question
from finsense.mentions.reading import read_arguments
from finsense.mentions.spelling import fold
from finsense.providers.security import Security
from finsense.tools.market.cues import companies
from finsense.tools.shariah import cues
from finsense.tools.tool import Args

_YEAR = re.compile(r"20[1-3]\d")
_IN_A_SYMBOL = re.compile(r"\.?[A-Za-z]")  # 7203.T
_RECEIPT = re.compile(
    fold(
        r"(?i)(?<!\w)(?:dividends?|payouts?|got|received|paid|mil[aei]y?|ڈیو[یڈ]+نڈز?|مل[اےی])(?!\w)"
    )
)
_NOT_A_RECEIPT = fold(
    r"(?:per|a|each|every|fi) share|invest\w*|worth|bought|hold|own|gains?|sold|lagay\w+"
    r"|فی (?:شیئر|حصص)|سرمایہ|مالیت"
)


def received_after_command(question: Question) -> Args:
    text = fold(question.text)
    if not (figures := _figures(text)):
        symbols = cues.subjects_of_command(question)
        return {"symbols": symbols} if symbols else {}
    if not (amount := _amount(figures)) or question.says(_NOT_A_RECEIPT):
        raise UserFacingError(
            "Give one company and the whole amount that it paid you. "
            "For example: `/purify OGDC Rs 50,000`"
        )
    rest = _RECEIPT.sub(",", f"{text[: amount.start]} , {text[amount.end :]}")
    named = read_arguments(rest, today=now().date(), market=question.market)
    return _arguments(cues.subjects_of_command(named), amount)


def received_in_question(question: Question) -> Args | None:
    """A figure that is not plainly a dividend received is left to the model."""
    text, subjects = fold(question.text), companies(question)
    if not (figures := _figures(text)):
        return subjects or (
            {} if question.says(f"{cues.MY_HOLDINGS}|{cues.MY_DIVIDENDS}") else None
        )
    is_received = _RECEIPT.search(text) and not question.says(_NOT_A_RECEIPT)
    if is_received and (amount := _amount(figures)) and subjects and not subjects["symbols"][1:]:
        return _arguments(subjects["symbols"], amount)
    return None


def _figures(text: str) -> list[Numeral]:
    """Even those that figure checking passes over as years or labels. 3M is a company."""
    read = numerals.numerals(text)
    others = [
        one
        for one in map(numerals.read, numerals.pattern().finditer(text))
        if not any(whole.start < one.end and one.start < whole.end for whole in read)
    ]
    return [
        one
        for one in read + others
        if not _IN_A_SYMBOL.match(text, one.end) and text[one.start : one.end] != "3M"
    ]


def _amount(figures: list[Numeral]) -> Numeral | None:
    """The one sum of money. Where only one has a currency, others are shares or a year."""
    money = [one for one in figures if one.currencies] or figures
    amount = money[0]
    is_other = (amount.unit and not amount.currencies) or (
        amount.is_bare and _YEAR.fullmatch(amount.digits)
    )
    return None if money[1:] or is_other or amount.sign < 0 or not amount.size else amount


def _arguments(symbols: list[str], amount: Numeral) -> Args:
    args: Args = {"symbols": symbols, "received": amount.size * amount.scale}
    # "Rs" is the company's own rupee, if it has one.
    own = {Security.named(symbol).currency for symbol in symbols}
    return args | {"currency": amount.unit} if amount.unit and not own & amount.currencies else args
