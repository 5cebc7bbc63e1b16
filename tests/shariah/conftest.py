from datetime import date

import pytest

from finsense.documents.kmi_notice import read_notice
from finsense.profile import Profile
from finsense.store import files, portfolios
from finsense.store.notices import save_notice
from finsense.store.portfolios import Account
from finsense.tools.registry import tool_named
from finsense.tools.tool import Context
from finsense.uploads.reader import read_upload
from finsense.uploads.transfer import begin_upload
from tests.market.conftest import Answer
from tests.replay.server import Reply
from tests.shariah.notices import notice_pdf

TODAY = date(2027, 1, 2)
SOUND = {
    "TotalRevenue": 500,
    "InterestIncome": 5,
    "TotalAssets": 1000,
    "TotalLiabilitiesNetMinorityInterest": 400,
    "TotalDebt": 200,
    "CashAndCashEquivalents": 100,
    "InvestmentinFinancialAssets": 50,
    "AccountsReceivable": 80,
    "Inventory": 20,
}


@pytest.fixture
def notice(replay):
    save_notice(read_notice(notice_pdf()), TODAY)


@pytest.fixture
def run(replay):
    def run(tool, /, profile=None, context=None, **args):
        chosen = Profile(**profile or {})
        fields = {"market": chosen.market, "today": TODAY, "profile": chosen} | (context or {})
        return Answer(tool_named(tool).run(args, Context("user", **fields)))

    return run


@pytest.fixture
def check(run):
    """The verdict on one security."""
    return lambda symbol, **args: (
        run("shariah_check", symbols=[symbol], **args).cards[0].verdicts[0]
    )


@pytest.fixture
def company(replay):
    """Has Yahoo describe a sound company worth $2,000. A line given as None is left out."""

    def company(symbol, industry="Tools", about="", currency="USD", end="2026-06-30", **lines):
        price = {"currency": "USD", "regularMarketPrice": 150, "marketCap": 2000}
        described = {"industry": industry, "longBusinessSummary": about}
        summary = {"quoteSummary": {"result": [{"price": price, "assetProfile": described}]}}
        point = {"asOfDate": end, "currencyCode": currency}
        series = [
            {"meta": {"type": [key]}, key: [point | {"reportedValue": {"raw": value}}]}
            for name, value in (SOUND | lines).items()
            if value is not None and (key := f"annual{name}")
        ]
        replay.reply_with(Reply.json(summary), f"quoteSummary/{symbol}")
        replay.reply_with(Reply.json({"timeseries": {"result": series}}), f"timeseries/{symbol}")

    return company


@pytest.fixture
def upload(replay):
    def upload(data, name="report.pdf", user="user"):
        file = begin_upload(user, name, len(data)).file
        files.write_object(files.inbox_key(user, file.id), data)
        read_upload(files.inbox_key(user, file.id))
        return file

    return upload


@pytest.fixture
def own(replay):
    def own(*holdings, **fields):
        account = Account(key="one", name="one", holdings=holdings, **fields)
        portfolios.update("user", lambda portfolio: portfolio.put(account))

    return own
