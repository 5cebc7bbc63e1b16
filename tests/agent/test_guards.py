import pytest

from finsense.agent.guards import guard_calls
from finsense.agent.records import Exchange, Turn
from finsense.clock import now
from finsense.profile import Profile
from finsense.tools.tool import Context
from tests.memory.speaking import set_profile
from tests.scripted_model import think


@pytest.mark.parametrize("answer", ["I suggest Apple.", "| **Apple** | good |", "Buy AAPL."])
def test_a_security_that_only_the_answer_names_is_still_flagged(served, answer):
    served.model.will("Noted.", answer)
    chat = served.ask("Never suggest AAPL", temporary=True).chat
    run = served.ask("What looks good?", chat)
    assert run.answer.startswith(f"{answer}\n\n> ")
    assert "AAPL" in run.answer.removeprefix(answer)
    assert run.done["usage"]["model_calls"] == 1


def test_a_security_that_the_model_looks_up_is_checked_in_the_same_step(served):
    served.model.will("Noted.", think(("quote", {"symbols": ["AAPL"]})), "It looks fine.")
    chat = served.ask("Never suggest AAPL", temporary=True).chat
    run = served.ask("What looks good?", chat)
    assert {event["tool"] for event in run.of("step") if event["step"] == 0} == {
        "quote",
        "check_exclusions",
    }
    assert "AAPL" in run.answer


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("Zakat on your portfolio:\n|Nisab in gold|$9,000|\n|Nisab in silver|$700|", []),
        ("Your AAPL shares are worth more than the nisab in gold.", ["AAPL"]),
        ("The nisab in gold is $9,000. You could buy gold.", ["GC=F"]),
    ],
)
def test_the_metal_that_measures_the_nisab_is_not_screened(storage, text, symbols):
    assert screened(text) == symbols


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("Consider ALLY or $SYF", "ALLY SYF"),
        ("Consider OMF, CACC or SYF.", "OMF CACC SYF"),
        ("**OMF** is a good pick.", "OMF"),
        ("I like Synchrony Financial (SYF).", "SYF"),
        ("Open a Voluntary Pension Scheme (VPS). Try NOT to sell.", ""),
        ("Target a 5-year horizon", ""),
        ("- **Target:** $500\n- Net margin: 4%\n- Shell out less", ""),
        ("Target looks cheap.", "TGT"),
        ("- Apple 15%", "AAPL"),
        ("Page 1\n> UNITY | Siemens Engineering | Reliance Weaving", ""),
    ],
)
def test_what_an_answer_suggests_is_screened_and_its_other_words_are_not(storage, text, symbols):
    assert screened(text) == symbols.split()


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("It fails under FTSE, and is in the S&P 500.", ""),
        ("**Microsoft** (MSFT, NASDAQ, USD)", "MSFT"),
        ("Oil prices rose, which lifts inflation.", ""),
        ("Crude oil prices hurt those who hold bonds.", ""),
        ("USD/PKR rose, and crude oil fell.", ""),
        ("Buy oil futures.", "CL=F"),
        ("CL=F rose.", "CL=F"),
        ("Put a tenth in crude oil.", "CL=F"),
        ("- **Gold:** 15%", "GC=F"),
        ("Gold is a good hedge.", "GC=F"),
        ("1. Crude oil", "CL=F"),
        ("I like crude oil here.", "CL=F"),
        ("Bitcoin rose.", "BTC-USD"),
    ],
)
def test_an_index_is_never_screened_and_a_commodity_only_if_put_forward(storage, text, symbols):
    assert screened(text) == symbols.split()


@pytest.mark.parametrize("question", ["Is Apple halal?", "/quote MSFT", "Is HBL halal?"])
def test_with_no_model_a_verdict_brings_no_second_check(keyless, question):
    set_profile(keyless, shariah_only=True)
    try:
        run = keyless.ask(question)
    finally:
        keyless.client.request("DELETE", "memory")
    assert [event["card"]["title"] for event in run.of("card")].count("Shariah screening") == 1
    assert "HBL" not in question or "Compliant in the same sector" in run.answer


def screened(text):
    exchange = Exchange(1, Turn(run="run", question="What looks good?", asked=now()))
    context = Context("user", profile=Profile(shariah_only=True))
    checks = guard_calls(exchange, [], text, context)
    return [symbol for call in checks for symbol in call.args["symbols"]]
