"""A user who has used every feature, with one telltale word in all that they wrote."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import uuid4

from finsense.clock import now
from tests.accounts.hosted import Person
from tests.scripted_model import think

SCENARIOS = [{"when": "Yes", "chance": 40}, {"when": "No", "chance": 60}]


@dataclass
class Filled:
    person: Person
    word: str
    ids: dict[str, object]
    """By the name that they have in a route's path."""


def fill(person):
    word, model = f"zanzibar{uuid4().hex[:6]}", person.site.model
    model.will(think(("web_search", {"query": "policy rate"})), f"Rates are steady, {word}.")
    run = person.say(f"What of rates, {word}?")
    link = person.publish(person.say("/quote AAPL", run.chat).chat)
    person.say("/shariah AAPL", run.chat)
    person.say(f"/quote MSFT {word}", temporary=True)

    person.request("PUT", "profile", json={"exclusions": [word]})
    person.request("POST", "memory", "notes", json={"text": f"Saving for a house in {word}"})
    account = {"key": word, "name": word, "holdings": [{"symbol": "AAPL", "quantity": 7}]}
    person.request("PUT", "portfolio", "accounts", json=account)
    person.request("POST", "tools", "watchlist", json={"add": ["MSFT"]})
    person.request("PUT", "brief", json={"on": True})
    event = {
        "reasons": [{"why": "It has filed."}],
        "event": f"{word} lists its shares",
        "by": f"{now() + timedelta(days=90):%Y-%m-%d}",
        "scenarios": SCENARIOS,
    }
    assert person.request("POST", "tools", "forecast", json=event)["ok"]
    file = person.upload(f"{word}.txt", f"The {word} fund charges little.".encode())
    person.request("POST", "account", "export")

    ids = {
        "chat": run.chat,
        "run": run.id,
        "link": link,
        "file": file.id,
        "page": 1,
        "note": person.get("memory")["notes"][0]["id"],
        "change": person.get("memory", "changes")[0]["event"]["change"],
        "forecast": person.get("forecasts")["open"][0]["id"],
        "key": word,
        "symbol": "MSFT",
    }
    return Filled(person, word, ids)
