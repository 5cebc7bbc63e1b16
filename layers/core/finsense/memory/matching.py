"""How well texts match a query, by their words and by their meaning."""

import math
from base64 import b64decode
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from finsense.deadline import within
from finsense.errors import UserFacingError
from finsense.memory.vectors import Vectors, digest
from finsense.memory.words import content_words
from finsense.providers.embeddings import embed
from finsense.settings import settings

type Scores = NDArray[np.float64]

# BM25's constants.
SATURATION = 1.2
LENGTH_PENALTY = 0.4


def by_words(query: str, texts: Sequence[str]) -> Scores:
    """BM25. A text that shares no word with the query scores zero."""
    counts = [_counts(text) for text in texts]
    lengths = np.array([len(words) for words in counts]) + 1
    damping = SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * lengths / lengths.mean())
    scores = np.zeros(len(texts))
    for word in set(content_words(query)):
        found = [at for at, words in enumerate(counts) if word in words]
        times = np.array([counts[at][word] for at in found])
        rarity = math.log(1 + (len(texts) - len(found) + 0.5) / (len(found) + 0.5))
        scores[found] += rarity * times / (times + damping[found])
    return scores


def by_meaning(
    query: str, texts: Sequence[str], vectors: Callable[[], Vectors], seconds: float
) -> Scores:
    """Cosine similarity. NaN where a text has no vector, and all over if the query has none."""
    scores = np.full(len(texts), np.nan)
    if not settings().embedding_model:
        return scores
    try:
        wanted, known = within(seconds, lambda: (embed([query])[0], vectors()))
    except UserFacingError, TimeoutError:
        return scores
    packed = [b64decode(known.get(digest(text), "")) for text in texts]
    found = [at for at, vector in enumerate(packed) if len(vector) == len(wanted)]
    flat = np.frombuffer(b"".join(packed[at] for at in found), np.int8)
    matrix = flat.reshape(len(found), len(wanted)).astype(np.float32)
    lengths = np.sqrt(np.einsum("ij,ij->i", matrix, matrix)) * np.linalg.norm(wanted)
    scores[found] = np.einsum("ij,j->i", matrix, np.array(wanted, np.float32)) / lengths
    return scores


def out_of_one(scores: Scores) -> Scores:
    return scores / (scores.max() or 1)


def best_first(scores: Scores, limit: int) -> list[int]:
    """The places of the best that are above zero. Of two equals, the later comes first."""
    order = np.argsort(scores, kind="stable")[::-1][:limit]
    return [int(at) for at in order if scores[at] > 0]


@lru_cache(maxsize=20_000)
def _counts(text: str) -> Counter[str]:
    return Counter(content_words(text))
