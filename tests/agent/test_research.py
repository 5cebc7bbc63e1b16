"""Research turns, whose sub-agents are real child executions."""

import re
from threading import Barrier, Event

from tests.scripted_model import Refuses, Says, fact_ids, think
from tests.served import Run, message

PLAN = {"given": ["A long horizon"], "look_up": ["The news"], "derive": ["The return"]}
PRICES = ("price_history", {"symbols": ["AAPL"], "period": "2025"})


def delegate(*tasks):
    return think(*((tool, {"task": task}) for tool, task in tasks), say="Planning", plan=PLAN)


def script(model, **roles):
    """Replies by role, since sub-agents call in no fixed order."""
    markers = {"lead": "deep research\n", "web": "web researcher", "data": "data scientist"}

    def reply(prompt):
        role = next(name for name, marker in markers.items() if f": {marker}" in prompt)
        return roles[role](prompt)

    model.otherwise = reply


def has_evidence(prompt):
    return "</evidence>" in prompt


def test_a_sub_agents_facts_reach_the_report_with_their_sources(served):
    served.model.will(think(("deep_research", {})))
    script(
        served.model,
        lead=lambda prompt: (
            f"It returned {{{{{fact_ids(prompt, 'Finding')[0]}}}}}, not 77%."
            if "Finding" in prompt
            else delegate(("data_scientist", "Get the return"), ("web_researcher", "Get the news"))
        ),
        data=lambda prompt: (
            f"Finding: {{{{{fact_ids(prompt, 'total return')[0]}}}}}, or 77%."
            if "<result>price_history" in prompt
            else think(PRICES)
        ),
        web=lambda _: "Nothing new.",
    )
    run = served.ask("Is my favourite worth holding?")
    assert run.answer == "It returned 20.00%, not 77%."
    assert run.done["unverified"] == ["77%"]
    assert [source["name"] for source in run.done["sources"]] == ["Yahoo Finance"]
    assert run.of("plan")[0]["plan"] == PLAN
    steps = {event["tool"]: event for event in run.of("step")}
    assert steps["price_history"]["agent"] == steps["data_scientist"]["id"]
    assert "Finding" not in "".join(piece["text"] for piece in run.of("text"))
    assert run.done["usage"]["model_calls"] == len(served.model.requests) == 6
    assert [event["seq"] for event in run] == list(range(1, len(run) + 1))


def test_sub_agents_run_side_by_side_with_their_own_tools(served):
    all_four = Barrier(4, timeout=20)
    script(
        served.model,
        lead=lambda prompt: (
            "Report."
            if "Found" in prompt
            else delegate(*(("web_researcher", f"Part {n}") for n in range(4)))
        ),
        web=lambda _: f"Found {all_four.wait()}",
    )
    assert served.ask("/research What next?").answer == "Report."
    assert len(set(re.findall(r"Found \d", served.model.prompts[-1]))) == 4
    assert "- web_researcher(" in served.model.prompts[0]
    assert "- web_researcher(" not in served.model.prompts[1]
    assert "- quote(" not in served.model.prompts[1]


def test_a_failed_sub_agent_costs_only_its_part(served):
    script(
        served.model,
        lead=lambda prompt: (
            "Half a report."
            if has_evidence(prompt)
            else delegate(("data_scientist", "Count"), ("web_researcher", "Read"))
        ),
        data=lambda _: Refuses(400, "Out of order"),
        web=lambda _: "All quiet.",
    )
    run = served.ask("What next?", research=True)
    statuses = {event["tool"]: event["status"] for event in run.of("step")}
    assert statuses == {"data_scientist": "failed", "web_researcher": "ok"}
    assert all(part in served.model.prompts[-1] for part in ("Out of order", "All quiet."))
    assert run.answer == "Half a report."


def test_stop_stops_the_sub_agents(served):
    began, pause = Event(), Event()
    script(
        served.model,
        lead=lambda _: delegate(("data_scientist", "Count")),
        data=lambda _: began.set() or Says("⏸" + think(PRICES), pause=pause),
    )
    events = served.client.ask(message("What next?", research=True))
    run = Run([next(events)])
    assert began.wait(20)
    served.stop(run.id)
    run += events
    pause.set()
    assert run.done["stopped"]
    assert served.ask("/quote MSFT", run.chat).done
    assert served.get("runs", run.id, "events") == run
    assert len(served.model.requests) == 2


def test_the_report_is_there_after_the_tab_was_closed(served):
    pause = Event()
    script(
        served.model,
        lead=lambda prompt: (
            "Report." if has_evidence(prompt) else delegate(("web_researcher", "x"))
        ),
        web=lambda _: Says("⏸Found.", pause=pause),
    )
    sent = message("What next?", research=True)
    events = served.client.ask(sent)
    next(events)
    events.close()
    pause.set()
    assert Run(served.client.ask(sent)).answer == "Report."


def test_one_budget_covers_the_whole_tree(own_server):
    limits = {"FINSENSE_TURN_TOKENS": "12000", "FINSENSE_TURN_SEARCHES": "3"}
    server = own_server(SERPAPI_API_KEY="key", **limits)

    def until_told_to_stop(calls):
        return lambda prompt: "What I have." if "No more calls" in prompt else calls(prompt)

    script(
        server.model,
        lead=until_told_to_stop(
            lambda _: delegate(("web_researcher", "a"), ("web_researcher", "b"))
        ),
        web=until_told_to_stop(
            lambda prompt: think(*(("web_search", {"query": f"{len(prompt)} {n}"}) for n in "xy"))
        ),
    )
    run = server.ask("What next?", research=True)
    searches = [event for event in run.of("step") if event["tool"] == "web_search"]
    assert sum(event["status"] == "ok" for event in searches) == 3
    assert any("used all its searches" in (event["problem"] or "") for event in searches)
    assert run.answer == "What I have."
    assert run.done["usage"]["steps"] <= 3
