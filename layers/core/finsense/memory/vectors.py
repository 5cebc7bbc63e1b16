"""Embeddings, kept apart from their texts and made again when they are missing.

So a server that is down, or a change of model, loses nothing: until a text has a vector from the
present model, it is found by its words.
"""

from array import array
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import batched

from finsense.deadline import in_parallel
from finsense.memory import rows
from finsense.model import Model
from finsense.providers.embeddings import BATCH, embed
from finsense.settings import settings
from finsense.store.table import Key

type Vectors = Mapping[str, str]
"""From a text's `digest` to its vector: a signed byte for each dimension, in base64."""


class Shelf(Model):
    model: str | None = None
    vectors: dict[str, str] = {}

    def usable(self) -> Vectors:
        return self.vectors if self.model == settings().embedding_model else {}


@lru_cache(maxsize=20_000)
def digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


def fill(wanted: Mapping[Key, Sequence[str]], known: Vectors, most: int) -> Vectors:
    """Embed and shelve up to `most` of the texts that have no vector, the last ones first."""
    texts = [text for shelf in wanted.values() for text in shelf if digest(text) not in known]
    missing = list(dict.fromkeys(reversed(texts)))[:most]
    batches = list(batched(missing, BATCH, strict=False))
    new = {
        digest(text): _packed(vector)
        for batch, made in zip(batches, in_parallel(embed, batches), strict=True)
        if isinstance(made, list)
        for text, vector in zip(batch, made, strict=True)
    }
    if not new:
        return known
    every = {**known, **new}
    for key, shelf in wanted.items():
        if not new.keys().isdisjoint(digests := [digest(text) for text in shelf]):
            _shelve(key, {name: every[name] for name in digests if name in every})
    return every


def discard(key: Key, texts: Iterable[str]) -> None:
    """A vector gives away much of its text, so it goes when the text does."""

    def edit(shelf: Shelf) -> Shelf:
        kept = {name: vector for name, vector in shelf.vectors.items() if name not in unwanted}
        return Shelf(model=shelf.model, vectors=kept)

    if unwanted := set(map(digest, texts)):
        rows.update(key, Shelf, edit)


def _shelve(key: Key, vectors: dict[str, str]) -> None:
    rows.update(key, Shelf, lambda _: Shelf(model=settings().embedding_model, vectors=vectors))


def _packed(vector: list[float]) -> str:
    scale = 127 / max(map(abs, vector))
    return b64encode(array("b", [round(value * scale) for value in vector])).decode()
