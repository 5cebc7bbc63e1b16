"""Which securities of a text are screened for a Shariah-only user."""

import pytest

from finsense.agent.first_look import plan
from finsense.agent.guards import guard_calls
from finsense.agent.records import Exchange, Turn
from finsense.clock import now
from finsense.documents.kmi_notice import read_notice
from finsense.profile import Profile
from finsense.store.notices import save_notice
from finsense.store.portfolios import Holding
from finsense.tools.tool import Context
from tests.shariah.conftest import TODAY
from tests.shariah.notices import ROWS, notice_pdf

NAMES = {
    "CASH": "Calcorp Ltd",
    "PPP": "Pakistan Paper Products",
    "786": "786 Investments Ltd",
    "TPLRF1": "TPL REIT Fund",
}


@pytest.fixture
def lookalikes(replay):
    failing = "Non-Compliant|N/A|N/A|N/A|N/A|N/A|N/A|NC by Nature"
    rows = [*ROWS, *(f"{ticker}|{name}|{failing}" for ticker, name in NAMES.items())]
    save_notice(read_notice(notice_pdf(rows)), TODAY)


def screened(text, market="PK", calls=()):
    exchange = Exchange(1, Turn(run="run", question="What looks good?", asked=now()))
    context = Context("user", market, profile=Profile(shariah_only=True))
    checks = guard_calls(exchange, [*calls], text, context)
    return {symbol.removesuffix(".KA") for call in checks for symbol in call.args["symbols"]}


@pytest.mark.parametrize(
    ("text", "tickers"),
    [
        ("Consider buying PSX shares", "PSX"),
        ("Buy CASH and LUCK", "CASH LUCK"),
        ("Buy CASH, PPP, PSX and 786.", "CASH PPP PSX 786"),
        ("LUCK, PSX and OGDC look cheap", "LUCK PSX OGDC"),
        ("Consider **PPP** for income.", "PPP"),
        ("I own 100 shares of PSX.", "PSX"),
        ("PSX stock is cheap.", "PSX"),
        ("786 ka share le lein", "786"),
        ("آپ PPP کے شیئرز خرید لیں", "PPP"),
        ("Buy TPLRF1", "TPLRF1"),
        ("Lucky Cement (LUCK, PSX, PKR)", "LUCK"),
        ("On PSX, LUCK and OGDC rose.", "LUCK OGDC"),
        ("PSX shares rose. Invest in PSX. Buy PSX stocks. Buy PSX-listed shares.", ""),
        ("Which PSX stock is best? Your PSX shares are up. Buy KMI shares.", ""),
        ("PSX mein shares khareed lein. PSX ke shares gir gaye.", ""),
        ("Keep some CASH. Hold cash. The PPP won. GDP at PPP is high.", ""),
        ("Buy 786 shares of LUCK at Rs 786.", "LUCK"),
        ("| CASH | 10% |\n| LUCK | PSX | 786 |", "LUCK"),
    ],
)
def test_a_ticker_that_is_also_a_term_counts_only_as_a_share(lookalikes, text, tickers):
    assert screened(text) == {*tickers.split()}


@pytest.mark.parametrize(
    ("text", "tickers"),
    [("Buy PSX shares", "PSX PSX.US"), ("Buy PSX and XOM", "PSX.US XOM"), ("Buy IT shares", "")],
)
def test_abroad_psx_may_be_phillips_66(lookalikes, text, tickers):
    assert screened(text, "US") == {*tickers.split()}


def test_a_ticker_that_the_question_has_screened_is_not_screened_twice(lookalikes):
    text = "Is PPP halal?"
    assert not screened(text, calls=plan(text, Context("user", "PK")))


@pytest.mark.parametrize(
    ("text", "tickers"),
    [
        ("According to Goldman Sachs, rates will fall.", ""),
        ("Morgan Stanley analysts expect a rally.", ""),
        ("Analysts at JPMorgan and UBS expect earnings to grow.", ""),
        ("Goldman Sachs economists forecast two cuts.", ""),
        ("What do Goldman Sachs analysts say about inflation?", ""),
        ("Bank of America sees loan growth, so add some.", "BAC"),
        ("Arif Habib Limited ke mutabiq mehngai kam hogi", ""),
        ("Goldman Sachs کے مطابق شرح سود کم ہوگی", ""),
        ("Morgan Stanley analysts expect Apple to raise its dividend.", "AAPL"),
        ("Buy Goldman Sachs, says Morgan Stanley.", "GS"),
        ("According to Goldman Sachs, JPMorgan, the largest, is cheap.", "JPM"),
        ("According to Goldman Sachs, rates will fall.\n- Goldman Sachs: 10%", "GS"),
        ("According to Goldman Sachs, rates will fall. Should I buy it?", "GS"),
        ("Goldman Sachs says its dividend will rise.", "GS"),
        ("Goldman Sachs (GS) expects a rally.", "GS"),
        ("Goldman Sachs analyst ratings", "GS"),
        ("Show me the latest report from JPMorgan", "JPM"),
        ("JPMorgan expects higher profit.", "JPM"),
        ("HBL ke mutabiq munafa barhega", "HBL"),
        ("Tesla says deliveries rose.", "TSLA"),
    ],
)
def test_a_firm_that_is_only_cited_is_not_screened(storage, text, tickers):
    assert screened(text) == {*tickers.split()}


def test_a_cited_firm_that_the_user_holds_is_screened(own):
    own(Holding(symbol="GS", quantity=1))
    assert screened("According to Goldman Sachs, rates will fall.") == {"GS"}
