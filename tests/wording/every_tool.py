"""Runs every tool on the invented data, as widely as its commands and arguments go."""

from dataclasses import replace
from datetime import date

from finsense.agent.first_look import plan
from finsense.documents.kmi_notice import read_notice
from finsense.store import portfolios
from finsense.store.notices import save_notice
from finsense.store.portfolios import Account, Holding
from finsense.tools.registry import all_commands, tool_named
from finsense.tools.tool import Context, Gathered
from tests.shariah.notices import notice_pdf
from tests.uploads.conftest import User

CONTEXT = Context("user", "US", date(2027, 1, 2), language="ur")
# Each command's own example is run too, but the invented data lacks most of those.
COMMANDS = """/chart AAPL ^GSPC SPLT 2y
/chart AAPL 2026-03-04
/convert 100 USD to PKR
/dividends AAPL SPLT
/earnings AAPL
/filings ACME
/forecast AAPL above 160 in 3 months
/forecast AAPL falls 10% in 3 months
/forecast AAPL touches 170 in 3 months
/forecast AAPL beats earnings by more than 5%
/forecast US unemployment above 5% in 6 months
/fund SPY
/goal withdraw 10 a month for 10 years
/headlines anvils
/macro CPIAUCSL GDP DGS10 2025
/macro UNRATE PAYEMS FPCPITOTLZGPAK
/market Pakistan
/profile AAPL TM
/purify AAPL OGDC
/quote AAPL TSCO.L ^TNX BTC-USD ZZZZ
/rebalance 50% AAPL 50% SPY
/replay 2025
/risk AAPL SPY
/scenario AAPL falls 10%
/scenario the market falls 20% and the 10 year yield rises 50 bp
/scenario sell half of AAPL
/search policy rate
/sec ACME
/sec ACME quarterly
/shariah AAPL TM SPY GC=F
/shariah HBL.KA MEBL.KA OGDC.KA FCCL.KA GONE.KA
/statements AAPL
/statements AAPL quarterly
/statements TM
/targets AAPL
/watch AAPL
/zakat long term
/python result("P/E", 2, "x")
/brief"""
# One would leave this machine, one needs a model, and one prints a reference for programmers.
NOT_RUN = ("read", "research", "python")
BROKER_FILES = {
    "held.csv": "Symbol,Quantity,Price,Value\nAAPL,10,150,1500\nAAPL,10,150,1500\nMSFT,2,5,90\n"
    "ZZQX,,,70\nSPY,0,1,0\nTotal,,,9000\n",
    "trades.csv": "Date,Action,Symbol,Quantity\n2026-01-05,Buy,AAPL,5\n2026-02-05,Sell,MSFT,3\n",
    "unclear.csv": "A1,B2\nAAPL,10\nMSFT,20\n",
}


def run_every_tool():
    """Pairs of a tool's name and its result."""
    held = [Holding(symbol=one, quantity=10, cost=900) for one in ("AAPL", "MSFT", "SPY", "ZZZZ")]
    account = Account(key="a", name="A", holdings=held, cash={"USD": 5})
    portfolios.update("user", lambda portfolio: portfolio.put(account))
    save_notice(read_notice(notice_pdf()), CONTEXT.today)
    examples = [
        f"/{name} {command.example}"
        for name, (command, tool) in all_commands().items()
        if name not in NOT_RUN
    ]
    for text in [*examples, *COMMANDS.splitlines()]:
        call = plan(text, CONTEXT)[0]
        yield call.tool, tool_named(call.tool).run(call.args, CONTEXT)

    user = User("user")
    for name, content in BROKER_FILES.items():
        yield "import_holdings", user.run("import_holdings", file=user.upload(name, content).id)
    yield "scenario", user.run("scenario", shocks={"ZZQX": -10})
    yield "search_files", user.run("search_files", query="AAPL")
    typed = replace(CONTEXT, gathered=lambda: Gathered(questions=["I own 20 AAPL and 5 TM"]))
    yield "save_typed_holdings", tool_named("save_typed_holdings").run({}, typed)
