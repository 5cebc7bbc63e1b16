"""The current DynamoDB items, in SQLite. Nothing else is kept, so what is deleted is gone."""

import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from finsense.errors import UserFacingError

FORMAT = 1
_ORDER = "json_extract(item, '$.order.S')"

Item = dict[str, Any]
Place = tuple[str, str, str]
"""Table, partition key and sort key."""


class Disk:
    """Not thread-safe: the caller holds a lock."""

    def __init__(self, file: Path) -> None:
        self._pending: dict[Place, Item | None] = {}
        self._db = sqlite3.connect(file, check_same_thread=False)
        if self._db.execute("pragma user_version").fetchone()[0] > FORMAT:
            raise UserFacingError(f"{file} was saved by a newer FinSense. Upgrade to open it.")
        self._db.executescript(
            f"""
            pragma journal_mode = wal;
            pragma synchronous = normal;
            pragma secure_delete = on;
            pragma user_version = {FORMAT};
            create table if not exists items (
                table_name text, pk text, sk text, item text, primary key (table_name, pk, sk)
            );
            create index if not exists by_order on items (table_name, pk, {_ORDER})
                where {_ORDER} is not null;
            """
        )

    def items(self) -> Iterator[tuple[Place, Item]]:
        for table, pk, sk, item in self._db.execute("select * from items"):
            yield (table, pk, sk), json.loads(item)

    def keys_between(
        self,
        table: str,
        pk: str,
        low: str,
        high: str,
        *,
        by_order: bool,
        descending: bool,
        most: int,
    ) -> list[str]:
        """The sort keys of the first items in a range."""
        self.commit()
        column = _ORDER if by_order else "sk"
        found = self._db.execute(
            f"select sk from items where table_name = ? and pk = ? and {column} between ? and ? "
            f"order by {column} {'desc' if descending else 'asc'} limit ?",
            (table, pk, low, high, most),
        )
        return [sk for (sk,) in found]

    def note(self, place: Place, item: Item | None) -> None:
        """Remember that an item was written or, with None, removed."""
        self._pending[place] = item

    def commit(self) -> None:
        if not self._pending:
            return
        with self._db:
            for place, item in self._pending.items():
                if item is None:
                    self._db.execute(
                        "delete from items where (table_name, pk, sk) = (?, ?, ?)", place
                    )
                else:
                    text = json.dumps(item, ensure_ascii=False)
                    self._db.execute("replace into items values (?, ?, ?, ?)", (*place, text))
        self._pending.clear()

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds copies of deleted rows."""
        self.commit()
        self._db.execute("pragma wal_checkpoint(truncate)")
