"""50 chats at once for 1,000 turns, and then how listing and opening chats bear 10,000 of them."""

import json
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from bench._serving import serving
from tests.replay.fixtures import INVENTED_DATA
from tests.scripted_model import ScriptedModel, think
from tests.served import Run, message

CHATS, TURNS = 50, 1_000
MANY_CHATS = 10_000
ENDINGS = {"closed", "refused"}


def measure(data):
    with ScriptedModel() as model, serving(data or INVENTED_DATA, model) as server:
        model.otherwise = _reply
        for number in range(10):
            server.ask("/help", f"few-{number}")
        few = _browsing_ms(server)
        load = _load(server)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: server.ask("/quote"), range(MANY_CHATS - CHATS - 10)))
        many = _browsing_ms(server)
    return load | {"with_10_chats": few, "with_10000_chats": many}


def _reply(prompt):
    question = prompt.rpartition("Question ")[2]
    if "<evidence>" not in question:
        return think(("quote", {"symbols": ["AAPL"]}))
    return f"Answer {re.match(r'[0-9a-z]+', question)[0]}."


def _load(server):
    rounds, megabytes, faults = TURNS // CHATS, [], []
    started = time.perf_counter()
    with ThreadPoolExecutor(CHATS) as pool:
        for turn in range(rounds):
            faults += pool.map(lambda chat, turn=turn: _turn(server, chat, turn), range(CHATS))
            megabytes.append(_resident_megabytes(server))
    return {
        "lost": sum(lost for lost, _, _ in faults),
        "doubled": sum(doubled for _, doubled, _ in faults),
        "crossed": sum(crossed for _, _, crossed in faults),
        "turns": len(faults),
        "turns_a_second": round(len(faults) / (time.perf_counter() - started), 1),
        "megabytes_by_quarter": megabytes[rounds // 4 - 1 :: rounds // 4],
    }


def _turn(server, chat, turn):
    """Straight from the socket, with none of the client's repairs, against the stored log."""
    sent, frames = message(f"Question c{chat}t{turn}", f"chat-{chat}"), []
    with server.client.socket() as socket:
        socket.send(sent.model_dump_json())
        while not ENDINGS & {frame["type"] for frame in frames}:
            frames.append(json.loads(socket.recv(120)))
    heard = [frame for frame in frames if "seq" in frame]
    log = Run(server.get("runs", heard[0]["run"], "events"))
    numbers = [frame["seq"] for frame in heard]
    crossed = sum(frame not in log for frame in heard) + (log.answer != f"Answer c{chat}t{turn}.")
    return len(log) - len(set(numbers)), len(numbers) - len(set(numbers)), crossed


def _resident_megabytes(server):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) // 1024


def _browsing_ms(server):
    def timed(*path):
        started = time.perf_counter()
        server.get(*path)
        return (time.perf_counter() - started) * 1000

    paths = {"list_ms": ["chats"], "open_ms": ["chats", "few-0"]}
    return {name: round(median(timed(*path) for _ in range(21)), 1) for name, path in paths.items()}
