"""200 seeded runs, each with one fault. Every one must end clearly, and lose nothing."""

import json
import random
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.replay.fixtures import INVENTED_DATA
from tests.replay.server import Replay
from tests.scripted_model import Refuses, Says, ScriptedModel, think
from tests.served import Run, Served, message

RUNS, SEED = 200, 7
ANSWER = "That is all that I could find on it, in a sentence long enough to be cut."
HANDLERS = ["first_look", "market_tools", "router", "responder", "closer"]
HANDLER_FAULTS = ["dies_before", "dies_after", "twice", "twice_at_once"]
FAULTS = [*HANDLER_FAULTS, "data_429", "data_hang", "model_429", "model_cut", "dropped", "kill_9"]
LAUNCHER = [sys.executable, "-P", Path(__file__).with_name("_faulty_finsense.py")]


def measure(data):
    chance, endings, acknowledged = random.Random(SEED), Counter(), []
    with (
        Replay(data or INVENTED_DATA) as replay,
        ScriptedModel() as model,
        TemporaryDirectory() as home,
    ):
        server = Served(home, replay, model)
        server.launcher = LAUNCHER
        with server:
            for number in range(RUNS):
                fault = chance.choice(FAULTS)
                sent, heard, whole = _run(server, number, fault, chance)
                acknowledged.append((sent, heard + whole))
                endings[f"{fault}: {_ending(whole)}"] += 1
            server.kill()
            server.start()
            lost = sum(_is_lost(server, sent, heard) for sent, heard in acknowledged)
    unclear = sum(count for ending, count in endings.items() if "unclear" in ending)
    return {
        "lost": lost,
        "unclear": unclear,
        "runs": RUNS,
        "endings": dict(sorted(endings.items())),
    }


def _run(server, number, fault, chance):
    """What was sent, what was heard before any break, and the run as the client recovers it."""
    _arrange(server, fault, chance)
    # A data fault needs a lookup that is not cached.
    sent = message(f"Price of ZZ{chr(65 + number // 26)}{chr(65 + number % 26)}?")
    if not fault.startswith("data"):
        sent = message("What is AAPL at?")
    heard = []
    if fault in {"dropped", "kill_9"}:
        with server.client.socket() as socket:
            socket.send(sent.model_dump_json())
            heard = [json.loads(socket.recv(30)) for _ in range(chance.randint(1, 9))]
            if fault == "kill_9":
                server.kill()
                server.start()
    return sent, heard, Run(server.client.ask(sent))


def _arrange(server, fault, chance):
    def reply(prompt):
        looked = "macro_series {" in prompt.rpartition("<evidence>")[2]
        return Says(ANSWER, token_seconds=0.005) if looked else lookup

    lookup = think(("macro_series", {"series": ["DGS10"]}))
    server.replay.recover()
    server.model.reset()
    server.model.otherwise = reply
    match fault:
        case "data_429":
            server.replay.fail(429, "yahoo")
        case "data_hang":
            server.replay.hang("yahoo")
        case "model_429":
            server.model.will(*[Refuses(429, "Slow down")] * chance.randint(1, 2))
        case "model_cut":
            cut = Says(ANSWER[: chance.randint(1, len(ANSWER))], cut=True)
            server.model.will(lookup, *[cut] * chance.randint(1, 3))
        case _ if fault in HANDLER_FAULTS:
            (server.home / "fault").write_text(f"{fault} {chance.choice(HANDLERS)}")


def _ending(run):
    is_whole = [event["seq"] for event in run] == list(range(1, len(run) + 1))
    last = run.of("done") + run.of("error")
    if not is_whole or len(last) != 1 or last[0].get("answer", ANSWER) != ANSWER:
        return "unclear"
    return "answer" if run.of("done") else "error"


def _is_lost(server, sent, heard):
    """The chat holds the question once, with every card and ending that a client was shown."""
    turns = server.get("chats", sent.chat)["turns"]
    shown = [event for event in heard if event["type"] in {"asked", "card", "done", "error"}]
    return len(turns) != 1 or any(event not in turns[0] for event in shown)
