"""The whole product, asked about Nvidia's earnings."""

import re
import shutil
from datetime import timedelta

import pytest

from finsense.clock import now
from tests.forecasts.invented import write_earnings
from tests.replay.fixtures import INVENTED_DATA
from tests.scripted_model import fact_ids, think

NVIDIA = (
    "Will Nvidia's EPS next quarter meet or exceed expectations? Give the probability that it "
    "beats by more than 10%, beats by less, misses by less than 10%, misses by more."
)
SURPRISES = """eps = columns("NVDA earnings per share")
beats = [100 * (got / due - 1) for got, due in zip(eps["Reported"], eps["Consensus"])]
result("mean surprise", sum(beats) / len(beats), "%")
chart("Surprises", {"quarter": eps["labels"], "NVDA": beats}, "%")"""


def cards(run, kind):
    return [event["card"] for event in run.of("card") if event["card"]["kind"] == kind]


@pytest.mark.parametrize("text", [NVIDIA, "/forecast NVDA"])
def test_with_no_model_the_prior_is_the_answer(keyless, text):
    run = keyless.ask(text)
    (card,) = cards(run, "forecast")
    assert len(card["forecast"]["scenarios"]) == 4
    for scenario in card["forecast"]["scenarios"]:
        assert scenario["chance"] == scenario["prior"]
        assert f"{scenario['name']}: {scenario['chance']:.2%}" in run.answer
    assert run.done["unverified"] == []


def test_the_python_command_reads_an_earlier_turns_facts(keyless):
    chat = keyless.ask("/quote AAPL").chat
    listed = keyless.ask("/python", chat)
    assert "a1 (AAPL price)" in listed.answer
    run = keyless.ask('/python\nprice = fact("a1")\nresult("Ten shares", 10 * price, "USD")', chat)
    assert "Ten shares: $1,500.00" in run.answer
    assert listed.done["unverified"] == run.done["unverified"] == []


def test_both_sub_agents_move_the_forecast_from_its_prior(own_server, tmp_path):
    server, today = own_server(SERPAPI_API_KEY="key"), now().date()
    server.replay.data = shutil.copytree(INVENTED_DATA, tmp_path / "data")
    record = [(today - timedelta(91 * n), 1, 1 + n / 25) for n in range(1, 5)]
    due = today + timedelta(30)
    write_earnings(
        server.replay.data, "NVDA", ends=today, reports=due, consensus=1.5, record=record
    )

    def web_researcher(prompt):
        if "<result>web_search" not in prompt:
            return think(("web_search", {"query": "Nvidia suppliers shipments"}))
        link = re.search(r"https://\S+suppliers", prompt)[0]
        return f"Web finding: [suppliers]({link}) shipped 31% more."

    def data_scientist(prompt):
        if "mean surprise:" in prompt:
            return f"Data finding: {{{{{fact_ids(prompt, 'mean surprise:')[0]}}}}}"
        if "FAILED" in prompt:
            return think(("run_python", {"code": SURPRISES}))
        return think(("run_python", {"code": "import pandas"}))

    def lead(prompt):
        if "Data finding" not in prompt:
            tasks = {"web_researcher": "Supply news", "data_scientist": "The mean surprise"}
            return think(*((tool, {"task": task}) for tool, task in tasks.items()))
        (mean,) = fact_ids(prompt, "Data finding")
        if "(prior " in prompt:
            chance, prior = fact_ids(prompt, "Beats by more than 10%: 45")
            return (
                f"A big beat: {{{{{chance}}}}}, from {{{{{prior}}}}}. The mean is {{{{{mean}}}}}."
            )
        odds = {">10": 0.45, "[0, 10]": 0.5, "[-10, 0)": 0.04, "<-10": 0.01}
        link = re.search(r"Web finding: \[suppliers\]\((\S+)\)", prompt)[1]
        reasons = [
            {"why": "Suppliers shipped 31% more.", "cite": link},
            {"why": f"It has beaten by {{{{{mean}}}}} on average.", "cite": mean},
        ]
        scenarios = [{"when": span, "chance": chance} for span, chance in odds.items()]
        return think(("forecast", {"symbol": "NVDA", "scenarios": scenarios, "reasons": reasons}))

    roles = {"role: web researcher": web_researcher, "role: data scientist": data_scientist}
    server.model.otherwise = lambda p: next((f for r, f in roles.items() if r in p), lead)(p)
    run = server.ask(NVIDIA, research=True)

    first, moved = (card["forecast"] for card in cards(run, "forecast"))
    prior = first["scenarios"][0]["prior"]
    assert prior != pytest.approx(0.45, abs=0.01)
    assert run.answer == f"A big beat: 45.00%, from {prior:.2%}. The mean is 10.00%."
    assert run.done["unverified"] == []
    (code,) = cards(run, "code")
    assert code["code"] == SURPRISES
    assert [one["source"]["name"] for one in moved["reasons"]] == [
        "The Daily Invented",
        code["title"],
    ]
    assert code["title"] in [source["name"] for source in run.done["sources"]]
    assert server.get("forecasts")["open"] == [moved]
