"""Which account a row belongs to, and keeping its number out of sight."""

import hashlib
import re
from typing import NamedTuple, cast

from finsense.documents.holdings import values
from finsense.documents.holdings.identity import ISIN
from finsense.documents.holdings.model import Account, TaxType
from finsense.documents.holdings.vocabulary import COLUMNS, TERMS, Phrases, ranks, squashed

_TAX_TYPES = {key: Phrases(words) for key, words in TERMS["tax_types"].items()}
_ACCOUNT_WORD = Phrases(TERMS["words"]["account"])
_NOT_ACCOUNT = Phrases(TERMS["words"]["not_account"])
_FIELDS = {
    label: field
    for field, role in (("name", "account_name"), ("type", "account_type"), ("number", "account"))
    for label in ranks(COLUMNS["names"][role])
}
_NUMBER = re.compile(
    r"(?:\.{3}|[*Xx]{2,}-?| - ?)\d{3,}|\b(?=(?:[A-Z-]*\d){5})[A-Z\d][A-Z\d-]{4,24}\b"
)
_TITLE = re.compile(r"^.{0,30}\bfor account |\s+(?:as of |on \d).*", re.IGNORECASE)

_LABELS = (
    "account|acct|a/c|client|customer|folio|plan|depot|konto|compte|rekening|conto|cuenta"
    "|cdc|uin|cnic|iban|demat|dossier"
)
_LABELLED = re.compile(
    rf"((?:\b(?:{_LABELS})(?:[ _]?(?:number|nummer|no|nr|id|code))?|اکاؤنٹ(?: نمبر)?)"
    r"""(?: is)?[\s.:#|,;="']{1,8})"""
    r"((?=(?:[a-z-]{0,6}\d){4})(?:[a-z\d-]{5,34}|\d{4}(?= \d{3}))(?: \d{3,4}\b)*)(?![.,]\d{1,3}\b)",
    re.IGNORECASE,
)
_UNLABELLED = re.compile(
    r"(?<![\w$€£₹.-])(?<!\d,\d)(?:[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?"
    r"|(?=(?:[A-Z-]{0,4}\d){7})[A-Z\d][A-Z\d-]{6,33})(?![\w%-]|\.\d)"
)
_FIGURE = re.compile(r"[1-9]\d{0,14}")
_NEAR_LABEL = re.compile(rf"\b(?:{_LABELS})\b|اکاؤنٹ", re.IGNORECASE)
_AFTER_UNIT = re.compile(rf"(?:{values.CURRENCY.pattern}|\b(?i:cusip|rupees))[.:# ]{{1,3}}$")
_NOT_SECRET = re.compile(r"\d{4}-\d\d-\d\d(?:T\d\d)?|\d\d-\d\d-\d{4}|(?:19|20)\d\d-(?:19|20)\d\d")


class AccountLabel(NamedTuple):
    """What a file says of an account, unmasked."""

    number: str = ""
    name: str = ""
    type: str = ""


def mask_account_numbers(text: str, *, keep_figures: bool = False) -> str:
    """Leaves the last characters of account, IBAN and identity-card numbers.

    A bare run of eight digits or more is masked too, since it may be one, unless it follows a
    currency or "CUSIP". With `keep_figures`, it is masked only soon after a word such as "account".
    """

    def unlabelled(found: re.Match[str]) -> str:
        token, before = found[0], found.string[max(0, found.start() - 40) : found.start()]
        is_figure = _FIGURE.fullmatch(token)
        if is_figure and keep_figures and not _NEAR_LABEL.search(before):
            return token
        if (is_figure or len(token) == 9) and _AFTER_UNIT.search(before):
            return token
        harmless = _NOT_SECRET.fullmatch(token) or (token.isdigit() and len(token) < 8)
        is_security = ISIN.fullmatch(token) or re.search(r"\d{6}[CP]\d", token)
        return token if harmless or is_security else _masked(token)

    return _UNLABELLED.sub(unlabelled, mask_labelled_numbers(text))


def mask_labelled_numbers(text: str) -> str:
    def labelled(found: re.Match[str]) -> str:
        return found[0] if _NOT_SECRET.fullmatch(found[2]) else found[1] + _masked(found[2])

    return _LABELLED.sub(labelled, text)


def _masked(number: str) -> str:
    characters = re.sub(r"\W", "", number)
    return "…" + characters[-4 if len(characters) > 6 else -3 :]


def _tax_type(text: str) -> TaxType | None:
    return next((cast(TaxType, key) for key, words in _TAX_TYPES.items() if words.find(text)), None)


def account_named(cells: list[str], current: AccountLabel) -> AccountLabel | None:
    """The account that a heading or a "Client ID, 123" line introduces."""
    cells = cells[0].split(":", 1) + cells[1:]
    label, *rest = [cell.strip() for cell in cells if cell.strip()] or [""]
    if rest and (field := _FIELDS.get(squashed(label))):
        if field == "number" and current.number not in ("", rest[0]):
            return AccountLabel(rest[0])
        return current._replace(**{field: rest[0]})
    heading = _TITLE.sub("", " ".join([label, *rest])[:300]).strip()
    if len(heading) > 70 or any(map(values.is_number, rest)) or values.ANY_DATE.search(heading):
        return None
    number = _NUMBER.search(heading)
    worded = _tax_type(heading) or _ACCOUNT_WORD.find(label[:300])
    if number and (worded or number[0] == heading or not number[0][0].isalnum()):
        if not ISIN.fullmatch(number[0]):
            return AccountLabel(number[0].strip(" -"), heading.replace(number[0], "").strip(" -#"))
    elif worded and not rest and not _NOT_ACCOUNT.find(heading):
        # A name straight under a number describes that account.
        is_bare = squashed(current.name or "account") in _FIELDS
        return AccountLabel(current.number if is_bare else "", heading)
    return None


def describe(label: AccountLabel, broker: str | None, layout: str) -> Account:
    number, name = label.number, label.name
    if found := _NUMBER.search(number):
        if not number.replace(" ", "").isdigit():
            number, name = found[0], name or number.replace(found[0], "").strip(" -")
    elif not re.search(r"\d{3}|^(?=.*\d)[A-Z\d]{6,}$", number) or _tax_type(number):
        number, name = "", f"{number} {name}".strip()
    # A whole number is enough alone, so that a CSV can replace an OFX file or a statement.
    is_whole = len(re.findall(r"\d", number)) > 5
    identity = number if is_whole else f"{number}{name}{label.type}"
    source = squashed(identity) or f"{broker}{layout}"
    return Account(
        key=hashlib.sha256(source.encode()).hexdigest()[:16],
        identified=bool(identity),
        number=_masked(number) if number else None,
        name=mask_account_numbers(name or label.type) or None,
        broker=broker,
        tax_type=_tax_type(f"{name} {label.type}"),
    )
