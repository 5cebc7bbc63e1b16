"""Digits that are not figures: dates, times, durations, list numbers, names and addresses."""

import re
from functools import cache

_MONTH = (
    r"(?:(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?"
    r"|جنوری|فروری|مارچ|اپریل|مئی|جون|جولائی|اگست|ستمبر|اکتوبر|نومبر|دسمبر)"
)
_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_YEAR = r"(?:19|20)\d\d"
_WHOLE = r"(?!\d|[.,]\d| ?%| (?:percent|thousand|[mb]illion|lakh|crore|shares)\b)"
_NUMBERED = (
    r"S&P(?:/\w{3})?|Nasdaq|NASDAQ|Russell|FTSE|Nikkei|Nifty|NIFTY|KSE|KMI|CAC|ASX|CSI|STOXX|Stoxx"
    r"|Fortune|Wilshire|کے ایس ای|کے ایم آئی|ایس اینڈ پی"
)
_LABELS = (
    r"\]\([^()\s]{1,2000}\)|https?://[^\s|]+|www\.[^\s|]+|&#\d{1,7};|\[\^?\d{1,2}\]",
    r"^[ >#*]{0,12}\d{1,3}[.)۔](?![0-9])",
    rf"(?<![^\W_]){_YEAR}[-/.]\d\d?[-/.]\d\d?(?!\d)|\b\d\d?[-/.]\d\d?[-/.](?:{_YEAR}|\d\d)\b",
    rf"(?:\b|(?<=FY)){_YEAR}[-/–]\d\d{_WHOLE}|\bFY ?\d\d(?:[-/–]\d\d)?{_WHOLE}",
    rf"\b\d\d?/{_YEAR}\b|(?<![\w)])'\d\d{_WHOLE}|\b24/7\b|\b40[13]\(?[kKb]\b\)?",
    rf"(?<![\w.,$£€]){_DAY}(?:(?: ?[-–] ?| to | and ){_DAY})?[ -]{_MONTH}(?:-\d\d\b)?",
    rf"\b{_MONTH} {_DAY}(?:[-–]{_DAY})?{_WHOLE}",
    r"(?:\b|(?<=T))\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?(?:[+-]\d\d:\d\d)?|\b\d\d? ?[ap]\.?m\b",
    rf"\b(?:{_NUMBERED})[ -](?:30|40|50|100|200|225|250|300|350|400|500|600|[1235]000){_WHOLE}",
    r"\b(?i:note|item|section|page|pages|pp?\.|form|rule|step|series"
    r"|chapter|table|figure(?<=Figure)|row|line|option|scenario|standard|no\.|top|ifrs|ias|asc"
    rf"|iphone|windows|صفحہ) \d{{1,3}}(?:[-–]\d{{1,3}})?{_WHOLE}|#\d{{1,3}}{_WHOLE}",
    rf"\b(?i:phase|tier|level|scope|class) \d{_WHOLE}",
    r"\b100%(?= (?:safe|sure|certain|guaranteed|accurate|risk-free|halal|reliable))",
    r"\b(?:Microsoft|Office) 365\b|\bPhillips 66\b|\bBoeing 7\d7\b|\b\d{1,2}-[A-Z]\b",
    r"\b\d{3,6}\.[A-Z]{1,2}\b|\b(?:CIK|CUSIP) \d+",
    r"(?<![\w.,$£€¥₹])(?<!Rs )(?:[1369]|12)M\b(?! (?:shares|units|users|people|barrels))",
    r"\b\d{1,2}[- ]for[- ]\d{1,2}\b|\b\d{1,2}:1\b|(?<![\d.,])1(?=(?: [A-Za-z]{3,6})? (?:=|buys))",
    r"(?<=[$€£])1(?= is (?:worth )?(?:[$€£\ufffc]|Rs))",
    r"\b\d{1,3} (?:in|out of) \d{1,3}(?= [a-z]|\))",
)
_DURATION = re.compile(
    r"(?:(?:[-–]| to | and | or |-? ?/ ?|- (?:and|or|to) |, )\d{1,3}){0,3}\+?[ -]?"
    r"(?:(?:trading|business|calendar|fiscal|full|straight|consecutive|more) )?"
    r"(?:(?:second|minute|min|hour|day|week|month|quarter|year|yr|session|saal|sal|din|dino?n"
    r"|mah|maah|mahin[ae]|mahino?n|haft[ae]|hafto?n|ghant[ae]|baje)s?\b"
    r"|سال|برس|ماہ|مہین|ہفت|دن|روز|گھنٹ|منٹ|سہ ماہی|بجے)",
    re.IGNORECASE,
)
_NOUN = re.compile(
    r" (?:of (?:the |your )?\d*|(?!(?:and|or|but|in|on|at|as|to|for|from|vs|versus|per|is|was|with"
    r"|while|which|against|compared|now|today|this|last|hai|tha|aur|ہے|تھا|تھی|اور)\b)[^\W\d_])"
)
_MEASURED = re.compile(
    r"(?i)\b(?:(?:price|target|support|resistance|eps) (?:is|was|at)|(?:closed|trades) at"
    r"|p/e(?: is| of)?|beta (?:is|of)|qeemat|قیمت) \Z"
)
_IN_YEAR = re.compile(r" (?:levels?|prices|highs?|lows?|mein|me|se|ke|میں|سے|کے)\b")
_LARGEST_COUNT = 12


@cache
def _labels() -> re.Pattern[str]:
    return re.compile("|".join(_LABELS))


def without_labels(text: str) -> str:
    """The text, as long as it was, with its dates, names and addresses blotted out."""
    return _labels().sub(lambda label: "·" * len(label[0]), text)


def is_label(text: str, start: int, end: int, *, bare: bool) -> bool:
    """Whether a number is part of a word (Q3, 5G) or, if bare, a year, duration or small count."""
    number, before, after = text[start:end], text[max(0, start - 2) : start], text[end : end + 2]
    if number[0].isdigit() and re.search(r"[A-Za-z]\Z", before):
        return True
    if not bare:
        return False
    if re.match("[A-Za-z]", after):
        return number.isdigit()
    if not number.isdigit():
        return False
    is_hyphened = re.fullmatch("[A-Za-z]-", before) or re.match(r"-[^\W\d]", after)
    if is_hyphened or _DURATION.match(text, end):
        return True
    # "The target is 2000" names no year, and "P/E 9 raha" counts nothing.
    if _MEASURED.search(text, max(0, start - 20), start) and not _IN_YEAR.match(text, end):
        return False
    is_count = float(number) <= _LARGEST_COUNT and _NOUN.match(text, end)
    return bool(is_count or re.fullmatch(_YEAR, number))
