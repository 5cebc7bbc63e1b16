"""Finding what was said in earlier chats (LoCoMo), and what 2,000 notes cost.

The local stack runs in this process, with a real embedding model on loopback.
"""

import json
import os
import re
from datetime import UTC, datetime
from itertools import product
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from bench import SHARED_DATA
from bench._embedder import MODEL, load_embedder
from finsense.agent.window import estimate_tokens
from finsense.memory import history
from finsense.memory.archive import Archive
from finsense.memory.note import Note
from finsense.memory.notes import write_notes
from finsense.memory.recall import embed_notes
from finsense.memory.words import symbols_in
from finsense.settings import VARIABLES
from finsense.store.runs import RunRef
from finsense.tools.memory.search_chats import MOST_FOUND
from finsense_local.client import Client
from finsense_local.hosting import server_url
from tests.memory.embedding_server import EmbeddingServer
from tests.replay.fixtures import INVENTED_DATA
from tests.replay.server import Replay
from tests.scripted_model import ScriptedModel
from tests.served import Run, message

FALSE_PREMISE = 5
TURNS = 30


def measure(data):
    file = data or SHARED_DATA / "memory"
    samples = json.loads((file / "locomo.json" if file.is_dir() else file).read_text("utf-8"))
    with (
        EmbeddingServer(load_embedder()) as embedder,
        ScriptedModel() as model,
        Replay(INVENTED_DATA) as replay,
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
    ):
        for variable in VARIABLES:
            os.environ.pop(variable, None)
        os.environ.update(embedder.settings(MODEL), FINSENSE_HOME=home, FINSENSE_MODEL="scripted")
        os.environ.update(OPENAI_BASE_URL=model.url, FINSENSE_DATA_PROXY=replay.url)
        notes = _cost_of_notes(Client(server_url()), model, embedder)
        indexed = [_index(f"reader-{at}", one["conversation"]) for at, one in enumerate(samples)]
        hits = [_hits(*one, sample["qa"]) for one, sample in zip(indexed, samples, strict=True)]
        del os.environ["FINSENSE_EMBEDDING_MODEL"]
        lexical = [_hits(*one, sample["qa"]) for one, sample in zip(indexed, samples, strict=True)]
    return {
        "hit_at_10": _share(*hits),
        "hit_at_10_by_conversation": [_share(one) for one in hits],
        "hit_at_10_words_alone": _share(*lexical),
        "questions": sum(map(len, hits)),
        "embedding_model": MODEL,
        **notes,
    }


def _share(*groups):
    return round(mean(hit for group in groups for hit in group), 3)


def _index(user, conversation):
    """Each session is a chat. Returns the user, and the data set's id for each turn."""
    turns, ids = [], {}
    for chat in (key for key in conversation if re.fullmatch(r"session_\d+", key)):
        written = conversation[f"{chat}_date_time"]
        at = datetime.strptime(written, "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
        for number, said in enumerate(conversation[chat], 1):
            ref = RunRef(user=user, chat=chat, turn=number, run=f"{chat}-{number}")
            # A shared photo is part of its turn, and the data set gives it as a caption.
            text = f"{said['text']} {said.get('blip_caption', '')}"
            turns.append(history.add_turn(ref, at, [(said["speaker"], text)]))
            ids[ref.run] = said["dia_id"]
    history.embed_turns(turns, {}, most=sum(len(turn.lines) for turn in turns))
    return user, ids


def _hits(user, ids, questions):
    archive, today = Archive(user), datetime.now(UTC).date()

    def is_hit(asked):
        query = asked["question"]
        found = archive.search(query, MOST_FOUND, symbols_in(query, today, None))
        evidence = re.findall(r"D\d+:\d+", " ".join(asked["evidence"]))
        return any(ids[hit.turn.ref.run] in evidence for hit in found)

    return [is_hit(asked) for asked in questions if asked["category"] != FALSE_PREMISE]


def _cost_of_notes(client, model, embedder):
    user, model.otherwise = os.environ["FINSENSE_LOCAL_USER"], "Noted."
    goals = ["a house", "a wedding", "school fees", "a car", "Hajj"]
    people = ["son", "daughter", "niece", "uncle"]
    notes = [
        Note(text=f"Is saving for {goal} for their {person} by {year}.", keywords="bachat")
        for year, goal, person in product(range(2030, 2130), goals, people)
    ]
    figures = {}
    for count in (20, 2000):
        write_notes(user, put=notes[:count])
        embed_notes(user)
        times = []
        for turn in range(TURNS):
            question = f"What is the best way to pay for {goals[turn % len(goals)]}?"
            run = Run(client.ask(message(question)))
            assert run.of("memory"), "nothing was recalled"
            times.append(run.of("step")[-1]["ms"] - embedder.ms[question])
        figures[f"prompt_tokens_{count}_notes"] = max(map(estimate_tokens, model.prompts[-TURNS:]))
        figures[f"recall_ms_{count}_notes"] = round(median(times), 1)
        figures[f"recall_p90_ms_{count}_notes"] = round(quantiles(times, n=10)[-1], 1)
    return figures
