import re
from datetime import date

import pytest

from finsense.wording.text import worded
from tests.shariah.reports import report_pdf

# Words of English prose that no name, ticker or Roman Urdu sentence has.
ENGLISH = re.compile(
    r"\b(?:the|of|and|not|its|are|from|for|under|with|no|was|were|it)\b", re.IGNORECASE
)
QUOTED = re.compile(r"“.*?”|`.*?`")
MANY = ["HBL", "FCCL", "DGKC", "OGDC", "GONE.KA", "TLT", "SPY", "SPUS", "BTC-USD", "LUCK"]
CALLS = [
    ("shariah_check", {"symbols": MANY[:5]}),
    ("shariah_check", {"symbols": MANY[5:]}),
    ("shariah_check", {"symbols": MANY}),
    ("shariah_check", {"symbols": ["AAPL", "XOM", "KO", "MLCF", "MUREB", "ZZC"]}),
    ("shariah_check", {"symbols": ["AAPL", "XOM", "KO"], "standard": "KMI"}),
    ("purification", {"symbols": ["AAPL", "XOM", "FCCL", "HBL"]}),
    ("purification", {"symbols": ["OGDC"], "received": 100}),
    ("purification", {}),
    ("zakat", {"method": "zakatable_assets"}),
    ("screen", {"sql": "SELECT symbol, debt, price FROM psx WHERE sector = 'cement'"}),
    ("financial_statements", {"symbols": ["MLCF"]}),
]


@pytest.mark.parametrize("language", ["ur", "roman-ur"])
def test_no_sentence_stays_english(notice, company, own, upload, run, language):
    company("AAPL", InterestIncome=None, NetPPE=900, TotalDebt=400)
    company("XOM", industry="Lodging", TotalLiabilitiesNetMinorityInterest=1)
    company("KO", InterestIncome=None, end="2022-06-30")
    own({"symbol": "AAPL", "quantity": 10}, {"symbol": "MSFT", "quantity": 2})
    upload(report_pdf(("Lucky Cement", "Maple Leaf Cement")))
    profile = {"shariah_only": True, "exclusions": ["tobacco"]}
    context = {"language": language, "today": date(2027, 7, 2)}
    english = []
    for tool, args in CALLS:
        result = run(tool, profile, context, **args).result
        assert result.ok, result.text
        said = [*worded(result.text, language, result.facts).split("\n"), *result.warnings]
        english += [line for line in said if ENGLISH.search(QUOTED.sub("", line))]
    assert not english, "\n".join(english)
