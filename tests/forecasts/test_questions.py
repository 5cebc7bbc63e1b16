"""Reading a forecast from a question, with no model."""

from datetime import date

import pytest

from finsense.agent.first_look import plan
from finsense.tools.forecasts.deadlines import deadline_in
from finsense.tools.tool import Context

TEN = "(10, inf) [0, 10] [-10, 0) (-inf, -10)"
FIVE = "(5, inf) [0, 5] [-5, 0) (-inf, -5)"


def read(text):
    calls = [call.args for call in plan(text, Context("user")) if call.tool == "forecast"]
    if not calls:
        return None
    (args,) = calls
    spans = [scenario["when"] for scenario in args.get("scenarios", [])]
    return " ".join([args.get("symbol") or args["series"], args["measure"], *spans])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Will Nvidia's EPS next quarter meet or exceed expectations? Give the probability that "
            "it beats by more than 10%, beats by less, misses by less than 10%, misses by more.",
            f"NVDA surprise {TEN}",
        ),
        (
            "Odds that MSFT beats estimates by more than 5%, beats by less, misses by less, "
            "misses by more?",
            f"MSFT surprise {FIVE}",
        ),
        (
            "Forecast Apple's earnings: beat by over 5%, by 0-5%, miss by 0-5%, by over 5%",
            f"AAPL surprise {FIVE}",
        ),
        (
            "How likely is Tesla to beat consensus by at least 3 percent, or miss by 8% or more?",
            "TSLA surprise [3, inf) [0, 3) (-8, 0) (-inf, -8]",
        ),
        (
            "Will AMD beat earnings by more than 2%, come within 2%, or miss by more than 2%?",
            "AMD surprise (2, inf) [-2, 2] (-inf, -2)",
        ),
        ("Will Costco beat, meet or miss estimates?", "COST surprise (0, inf) [0, 0] (-inf, 0)"),
        ("Will Apple beat earnings?", "AAPL surprise"),
        ("What are the odds that Amazon misses estimates next quarter?", "AMZN surprise"),
        ("Will Target's EPS next quarter meet or exceed expectations?", "TGT surprise"),
        ("Will Salesforce miss by more than 5%?", "CRM surprise [0, inf) [-5, 0) (-inf, -5)"),
        ("Will the S&P 500 be below 6,000 by June?", "^GSPC level [6000, inf) (-inf, 6000)"),
        ("Kya Nvidia earnings beat karega?", "NVDA surprise"),
        ("Will Nvidia's EPS be above $1.60 next quarter?", "NVDA eps (1.6, inf) (-inf, 1.6]"),
        ("Will AAPL close above $160 on June 30?", "AAPL level (160, inf) (-inf, 160]"),
        (
            "Chance that bitcoin hits $150k by year-end?",
            "BTC-USD touch [150000, inf) (-inf, 150000)",
        ),
        (
            "Will SPY be between 550 and 650 in 6 months?",
            "SPY level [650, inf) [550, 650) (-inf, 550)",
        ),
        ("Will the 10-year yield be below 4% in December?", "DGS10 level [4, inf) (-inf, 4)"),
        ("Will MSFT fall more than 20% by March?", "MSFT change [0, inf) [-20, 0) (-inf, -20)"),
        ("Will SPY stay above 500 until June?", "SPY touch (500, inf) (-inf, 500]"),
        ("Will MSFT fall 20% at any point by March?", None),
        ("/forecast nvda", "NVDA surprise"),
        ("/forecast Apple beats by more than 5%", "AAPL surprise (5, inf) [0, 5] (-inf, 0)"),
        ("/forecast AAPL 6m", "AAPL change"),
        ("/forecast gold", "GC=F change"),
        ("/forecast AAPL in 6 months", "AAPL change"),
        ("/forecast F above 12 by June", "F level (12, inf) (-inf, 12]"),
        ("/forecast gold hits 2000 by June", "GC=F touch [2000, inf) (-inf, 2000)"),
        ("/forecast US inflation above 3% in June", "CPIAUCSL level (3, inf) (-inf, 3]"),
        ("Will it beat estimates?", None),
        ("Will Apple pie sales beat estimates?", None),
        ("I will buy 20 shares of AAPL in June", None),
        ("Will my 40 MSFT shares vest in March?", None),
        ("Did Nvidia beat earnings?", None),
        ("Will Nvidia beat revenue estimates?", None),
        ("Will Nvidia beat the market?", None),
        ("Will Nvidia beat estimates by more than 5 cents?", None),
        ("If Nvidia beats earnings, will it rise 5% by March?", None),
        ("When will Apple report earnings?", None),
        ("Will Apple's market cap pass $5tn by June?", None),
        ("Will gold be above Rs 300,000 by June?", None),
        ("Will AAPL or MSFT be above $200 by June?", None),
        ("Will the 10-year yield rise 50 bp by June?", None),
        ("Will AAPL go above $200?", None),
    ],
)
def test_questions(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("by June", "2027-06-30"),
        ("by January", "2028-01-31"),
        ("it may be there by 5 May", "2027-05-05"),
        ("on March 15, 2028", "2028-03-15"),
        ("by 2027-09-01", "2027-09-01"),
        ("by the end of the year", "2027-12-31"),
        ("hit 2030 by the end of 2029", "2029-12-31"),
        ("by Q3", "2027-09-30"),
        ("next quarter", "2027-06-30"),
        ("the 10-year yield in 6 months", "2027-08-10"),
        ("in the next two weeks", "2027-02-24"),
        ("within a year", "2028-02-10"),
        ("جون تک", "2027-06-30"),
        ("by June or by July", "None"),
        ("by February 30", "None"),
        ("in 2020", "None"),
    ],
)
def test_deadlines(text, expected):
    assert str(deadline_in(text, date(2027, 2, 10))) == expected


def test_a_company_named_in_passing_is_not_forecast():
    assert read("I work for Walmart. Will my salary be above 100 by June?") is None
    assert read("/forecast I work at Walmart, will Apple beat earnings?") == "AAPL surprise"
