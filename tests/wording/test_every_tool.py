"""Whatever the tools say on the invented data can be said in Urdu, and loses nothing."""

import re
from datetime import date

from finsense.agent.first_look import plan
from finsense.evidence.rendering import Renderer
from finsense.store import portfolios
from finsense.store.portfolios import Account, Holding
from finsense.tools.registry import all_commands, tool_named
from finsense.tools.tool import Context
from finsense.wording.figures import has_words
from finsense.wording.text import worded

CONTEXT = Context("user", "US", date(2027, 1, 2))
# Each command's own example is run too, but the invented data lacks most of those.
COMMANDS = """/chart AAPL ^GSPC SPLT 2y
/dividends AAPL SPLT
/earnings AAPL
/forecast AAPL above 160 in 3 months
/shariah AAPL TM SPY
/purify AAPL
/fund SPY
/macro CPIAUCSL GDP DGS10 2025
/profile AAPL TM
/rebalance 50% AAPL 50% SPY
/replay 2025
/sec ACME
/sec ACME quarterly
/statements AAPL
/targets AAPL"""


def results(monkeypatch):
    monkeypatch.setenv("FINSENSE_SEC_CONTACT", "A Tester tester@example.com")
    held = [Holding(symbol=one, quantity=10, cost=900) for one in ("AAPL", "MSFT", "SPY")]
    account = Account(key="a", name="A", holdings=held, cash={"USD": 5})
    portfolios.update("user", lambda portfolio: portfolio.put(account))
    examples = [
        f"/{name} {command.example}"
        for name, (command, tool) in all_commands().items()
        if tool.executor == "market"
    ]
    for text in [*examples, *COMMANDS.splitlines()]:
        call = plan(text, CONTEXT)[0]
        yield tool_named(call.tool).run(call.args, CONTEXT)


def unverified(text, result):
    renderer = Renderer(result.facts, result.passages, [])
    figures = renderer.feed(text).figures + renderer.finish().figures
    return [(figure.text, figure.label) for figure in figures if not figure.verified]


def test_every_measure_has_words_and_every_figure_survives(replay, monkeypatch):
    measures = set()
    for result in results(monkeypatch):
        measures |= {fact.measure for fact in result.facts}
        for language in ("ur", "roman-ur"):
            text = worded(result.text, language, result.facts)
            references = [sorted(re.findall(r"\{\{\w+\}\}", one)) for one in (text, result.text)]
            assert references[0] == references[1], text
            assert len(text.splitlines()) == len(result.text.splitlines())
            assert len(unverified(text, result)) <= len(unverified(result.text, result)), text
    assert len(measures) > 100
    assert sorted(one for one in measures if not has_words(one)) == [], "add to measures.toml"


def test_every_command_is_described():
    summaries = [command.summary for command, _ in all_commands().values()]
    assert [one for one in summaries if worded(one, "roman-ur") == one] == [], "add to help.toml"
