from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.mentions.language import language_of
from finsense.mentions.reading import read_arguments, read_question, read_request

TODAY = date(2027, 1, 2)


def symbols(text, market=None):
    return read_request(text, today=TODAY, market=market).symbols


def test_a_question_gives_its_securities_series_and_period():
    text = "Compare AAPL and MSFT over 2025 and tell me how the 10-year yield moved"
    question = read_request(text, today=TODAY, market=None)
    assert question.symbols == ["AAPL", "MSFT"]
    assert question.series == ["DGS10"]
    assert question.period == {"period": "2025"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("msft or Microsoft's rival nvidia?", "MSFT NVDA"),
        ("how is apple doing", "AAPL"),
        ("Apple or Amazon?", "AAPL AMZN"),
        ("Should I buy Target stock?", "TGT"),
        ("What's a fair target price for AMD?", "AMD"),
        ("Is gold a good hedge?", "GC=F"),
        ("How did the Nasdaq do?", "^IXIC"),
        ("AAPL, T, F and MO prices", "AAPL T F MO"),
        ("What is NOW trading at?", "NOW"),
        ("Is BRK.B better than the S&P 500?", "BRK-B ^GSPC"),
        ("$IT, $qwrt and ticker AI", "IT QWRT AI"),
        ("SHEL.L and 7203.T", "SHEL.L 7203.T"),
        ("price of ZZZZ", "ZZZZ"),
        ("Compare AAPL and ZZZZ", "AAPL ZZZZ"),
        ("WHAT IS THE PRICE OF TSLA NOW", "TSLA"),
        ("Is 3M up?", "MMM"),
        ("Should I invest in U.S. funds like VOO?", "VOO"),
        ("AAPL D/E and EPS", "AAPL"),
        ("Is AAPL halal by the Dow Jones standard?", "AAPL"),
        ("aap LUCK ko check kar dein", "LUCK.KA"),
        ("AAP LUCK KO CHECK KAR DEIN", "LUCK.KA"),
        ("Is HBL stock better than a savings account?", "HBL.KA"),
        ("How much is Microsoft right now?", "MSFT"),
        ("Apple کی آمدنی اور منافع دکھائیں", "AAPL"),
        ("Show Apple's SEC filings", "AAPL"),
        ("Apple's EPS in 2023", "AAPL"),
        ("What is Target's net margin?", "TGT"),
        ("Will Boeing survive?", "BA"),
        ("KO vs MA", "KO MA"),
        ("dollar ka rate kya hai", "PKR=X"),
        ("لکی سیمنٹ اور میزان بینک کا موازنہ", "LUCK.KA MEBL.KA"),
        ("سونے کی قیمت کیا ہے؟", "GC=F"),
    ],
)
def test_what_is_plainly_named_is_spotted(text, expected):
    assert symbols(text) == expected.split()


@pytest.mark.parametrize(
    "text",
    [
        "Is IT a good sector?",
        "Should I sell ALL my shares?",
        "SHOULD I BUY NOW OR WAIT",
        "What is a target price?",
        "What is the price of apple pie?",
        "What does it cost over 5 years?",
        "how is the team doing",
        "What is the EPS of an ETF, and who is its CEO?",
        "The market closes at 4 PM ET",
        "is this HALAL stock",
        "Apple Hospitality dividend",
        "Nestle India share price",
        "I work at Microsoft",
        "Should I buy a Toyota?",
        "Should I cancel Netflix?",
        "Is a Meezan Bank savings account safe?",
        "Should I keep my savings at Wells Fargo?",
        "How do I move my shares from Robinhood?",
        "I drive for Uber. How do I save for taxes?",
        "What is the dollar rate?",
        "Is Starbucks coffee every day really why I can't save?",
        "Is Nike gear made to last these days?",
        "I spend at Costco weekly, how do I invest the rest?",
        "I have $500",
        "mera luck kharab hai",
        "سونے سے پہلے ایک بات بتائیں",
    ],
)
def test_words_are_not_taken_for_securities(text):
    assert symbols(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I sell candles on Etsy. Do I owe quarterly tax?", ""),
        ("Should I buy my groceries at Kroger or Costco to save cash?", ""),
        ("I love Chipotle. How do I start investing?", ""),
        ("Can I deduct Adobe software as a business expense?", ""),
        ("I take my CVS receipts to the bank. Is that right?", ""),
        ("PSO ke pump par card chalta hai?", ""),
        ("ایمیزون سے سامان منگوانے پر کتنا ٹیکس ہے؟", ""),
        ("How does bitcoin mining work?", ""),
        ("I rent a room on Airbnb. Is Cisco cheap?", "CSCO"),
        ("I like Qualcomm. Should I buy it?", "QCOM"),
        ("I'm bullish on Marvell", "MRVL"),
        ("Can I see Walmart gross margin?", "WMT"),
        ("How does Costco compare to Kroger?", "COST KR"),
        ("OGDC mein invest karna theek hai?", "OGDC.KA"),
        ("Should I hold on to Tesla?", "TSLA"),
        ("I am down 30% on Intel. What now?", "INTC"),
        ("I lost a lot on Intel, will it recover?", "INTC"),
        ("I made money on Nvidia. Should I take profit?", "NVDA"),
        ("Should I stay with Disney or sell?", "DIS"),
        ("What's going on at Apple?", "AAPL"),
        ("What happened at Intel?", "INTC"),
        ("I made money on Etsy. Do I owe tax?", ""),
        ("I saved 30% on Amazon. Where should I invest?", ""),
        ("Should I stay with Verizon or switch plans?", ""),
        ("I lost my job at Intel. Should I sell?", ""),
        ("Is there a sale going on at Walmart?", ""),
    ],
)
def test_a_company_in_passing_is_not_asked_about(text, expected):
    assert symbols(text) == expected.split()


def test_a_company_in_passing_is_still_named():
    """Constraints and privacy are checked against all that an answer names."""
    text = "Keep the rest with HBL, or move it to UBL."
    assert symbols(text) == []
    assert read_question(text, today=TODAY, market=None).symbols == ["HBL.KA", "UBL.KA"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("How does inflation affect my savings?", []),
        ("Is gold a good hedge against inflation?", []),
        ("Explain the yield curve", []),
        ("How does the yield curve look?", ["T10Y2Y"]),
        ("Did my savings beat inflation in 2024?", ["CPIAUCSL"]),
        ("Explain it simply. What is the unemployment rate?", ["UNRATE"]),
    ],
)
def test_a_series_is_fetched_only_when_its_figure_is_wanted(text, expected):
    assert read_request(text, today=TODAY, market=None).series == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I started a new job last month. What's Pepsi trading at?", {}),
        ("We married in 2021. How has Amgen done over the last 6 months?", {"period": "6mo"}),
        ("I'm interested in 2024. How did Boeing do?", {"period": "2024"}),
        ("I bought Tesla in 2021. Am I up?", {"start": "2020-12-31"}),
    ],
)
def test_a_date_in_the_users_life_is_not_the_period(text, expected):
    question = read_request(text, today=TODAY, market=None)
    assert (question.period, question.period_in_doubt) == (expected, False)


@pytest.mark.parametrize(
    ("text", "market", "expected"),
    [
        ("PPL price", None, "PPL"),
        ("PPL price", "GB", "PPL"),
        ("PPL price", "PK", "PPL.KA"),
        ("PPL price", "US", "PPL.US"),
        ("PPL price on the NYSE", "PK", "PPL.US"),
        ("PPL and OGDC", "US", "PPL.KA"),
        ("PPL and AAPL", "PK", "PPL.KA"),
        ("PPL ka rate kya hai", None, "PPL.KA"),
        ("HAL price", "IN", "HAL.NS"),
        ("Halliburton price", "IN", "HAL.US"),
    ],
)
def test_a_shared_ticker_follows_the_hints_then_the_market(text, market, expected):
    assert symbols(text, market)[0] == expected


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("What is the price of لکی سیمنٹ today?", "en"),
        ("KO and MA", "en"),
        ("SE price", "en"),
        ("", "en"),
        ("AAPL اور MSFT کا موازنہ", "ur"),
        ("LUCK ka rate", "roman-ur"),
        ("AAP KAISE HAIN", "roman-ur"),
        ("is saal market kaisi rahi", "roman-ur"),
    ],
)
def test_language(text, language):
    assert language_of(text) == language


PIECES = """
    AAPL Apple ALL PPL $ ^ . , - & / ' 's 0 1 31 99 500 2025 1900 2099 2025-13 2025-02-30 Q1 H2 5y
    3M March first 5th half quarter decade year years saal day last past this next since from to and
    the of a over in ago se tak ytd max start price vs لکی سیمنٹ ۲۰۲۵ پچھلے سال
"""


@given(st.text() | st.lists(st.sampled_from(PIECES.split()), max_size=10).map(" ".join))
def test_any_text_is_read_and_names_nothing_twice(text):
    for read in (read_question, read_request, read_arguments):
        found = read(text, today=TODAY, market=None).symbols
        assert all(found)
        assert len(found) == len(set(found))
