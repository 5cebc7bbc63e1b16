from datetime import date

import pytest

from finsense.mentions.reading import read_arguments


def read(text, market=None):
    return read_arguments(text, today=date(2027, 1, 2), market=market)


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("aapl, msft", ["AAPL", "MSFT"]),
        ("the price of apple tesla gold", ["AAPL", "TSLA", "GC=F"]),
        ("johnson and johnson and at&t", ["JNJ", "T"]),
        ("ko ma v", ["KO", "MA", "V"]),
        ("on", ["ON"]),
        ("IT ALL", ["IT", "ALL"]),
        ("Apple Inc.", ["AAPL"]),
        ("brk.b shel.l btc-usd ^gspc M&M.NS", ["BRK-B", "SHEL.L", "BTC-USD", "^GSPC", "M&M.NS"]),
        ("aapl zzzz", ["AAPL", "ZZZZ"]),
        ("Some Unknown Company", ["Some Unknown Company"]),
        ("Apple Hospitality vs Bank of Hawaii", ["Apple Hospitality", "Bank of Hawaii"]),
        ("Dave & Buster's", ["Dave & Buster's"]),
        ("لکی سیمنٹ اور حبیب بینک کی قیمت", ["LUCK.KA", "HBL.KA"]),
        ("ppl", ["PPL"]),
        ("ppl ogdc", ["PPL.KA", "OGDC.KA"]),
        (" ?? ", []),
    ],
)
def test_everything_but_fillers_is_a_security(text, symbols):
    assert read(text).symbols == symbols


@pytest.mark.parametrize(
    ("text", "symbols", "series", "period"),
    [
        ("lucky cement 5y", ["LUCK.KA"], [], "5y"),
        ("AAPL vs MSFT 2025", ["AAPL", "MSFT"], [], "2025"),
        ("3M 1 year", ["MMM"], [], "1y"),
        ("russell 2000 max", ["^RUT"], [], "max"),
        ("AAPL 2030", ["AAPL"], [], "2030"),  # for the tool to refuse
        ("dgs10 1y", [], ["DGS10"], "1y"),
        ("gold US inflation ytd", ["GC=F"], ["CPIAUCSL"], "ytd"),
        ("AAPL 10 year yield in 2025", ["AAPL"], ["DGS10"], "2025"),
    ],
)
def test_series_and_periods_are_set_apart(text, symbols, series, period):
    question = read(text)
    assert (question.symbols, question.series) == (symbols, series)
    assert question.period == {"period": period}
