from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.finance.periods import window
from finsense.mentions.reading import read_request

TODAY = date(2027, 5, 12)


def read(text):
    return read_request(f"AAPL {text}", today=TODAY, market=None)


@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("over 2025", "2025"),
        ("over the last year", "1y"),
        ("last year", "2026"),
        ("last 6 months", "6mo"),
        ("in the past decade", "10y"),
        ("two years ago", "2y"),
        ("5-year return", "5y"),
        ("3M", "3mo"),
        ("last 100 days", "100d"),
        ("ytd", "ytd"),
        ("year to date, which is this year", "ytd"),
        ("since the start of the year", "ytd"),
        ("all-time", "max"),
        ("Q1 2025", "2025-Q1"),
        ("in the third quarter of 2025", "2025-Q3"),
        ("last quarter", "2027-Q1"),
        ("last month", "2027-04"),
        ("in November", "2026-11"),
        ("and the S&P 500 March 2020", "2020-03"),
        ("پچھلے سال", "2026"),
        ("گزشتہ ۶ ماہ میں", "6mo"),
        ("٢٠٢٥ میں", "2025"),
        ("pichle 6 mahine", "6mo"),
        ("ka do saal ka chart", "2y"),
        ("is saal kaisa raha", "ytd"),
    ],
)
def test_a_named_period(text, period):
    assert read(text).period == {"period": period}


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("from 2025-01-02 to 2025-12-31", "2025-01-02", "2025-12-31"),
        ("between Jan 5, 2026 and 3rd March 2026", "2026-01-05", "2026-03-03"),
        ("on March 14, 2025", "2025-03-14", "2025-03-14"),
        # A month or a year is measured from the last close before it.
        ("since March 2020", "2020-02-29", None),
        ("if I had invested in 2020", "2019-12-31", None),
        ("2020-2023", "2019-12-31", "2023-12-31"),
        ("from Nov to Feb 2025", "2024-10-31", "2025-02-28"),
        ("H2 2025", "2025-06-30", "2025-12-31"),
        ("2020 se ab tak", "2019-12-31", None),
        ("جون ۲۰۲۲ سے ۲۰۲۴ تک", "2022-05-31", "2024-12-31"),
    ],
)
def test_a_range(text, start, end):
    assert read(text).period == ({"start": start, "end": end} if end else {"start": start})


@pytest.mark.parametrize(
    "text",
    [
        "and the 10-year yield",
        "and the 10y yield",
        "200-day average and 52-week high",
        "in 10 years",
        "in 2030",
        "over the next 5 years",
        "if I hold it for 5 years",
        "will rise this year?",
        "for someone 45 years old",
        "and the Russell 2000",
        "if I invest 2000 or buy 1999 shares",
        "5 saal baad",
        "اگلے سال",
    ],
)
def test_what_is_not_history_is_no_period(text):
    question = read(text)
    assert (question.period, question.period_in_doubt) == ({}, False)


@pytest.mark.parametrize(
    "text",
    [
        "2024 vs 2025",
        "ytd and over 5 years",
        "on 03/04/2025",
        "on 2025-02-30",
        "FY2025",
        "since the crash",
        "before 2020",
        "in the last few years",
        "in the last twenty five years",
    ],
)
def test_two_periods_or_an_unclear_one_is_a_doubt(text):
    question = read(text)
    assert (question.period, question.period_in_doubt) == ({}, True)


@given(st.dates(date(1950, 1, 1), TODAY), st.sampled_from(["%Y-%m-%d", "%B %d, %Y", "%d %b %Y"]))
def test_a_day_reads_the_same_in_any_spelling(day, spelling):
    assert read(f"since {day:{spelling}}").period == {"start": str(day)}


@given(st.dates(date(1950, 1, 1), TODAY))
def test_since_a_month_is_measured_from_where_the_month_itself_is(day):
    since = date.fromisoformat(read(f"since {day:%B %Y}").period["start"])
    month = read(f"in {day:%B %Y}").period["period"]
    assert window(since, None, None, TODAY).base == window(None, None, month, TODAY).base
