"""The current DynamoDB items, in SQLite. Nothing else is kept, so what is deleted is gone."""

import json
import sqlite3
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from finsense.errors import UserFacingError

FORMAT = 1

type Item = dict[str, Any]
type Place = tuple[str, str, str]
"""Table, partition key and sort key."""

_SCHEMA = f"""
    pragma journal_mode = wal;
    pragma synchronous = normal;
    pragma secure_delete = on;
    pragma user_version = {FORMAT};
    create table if not exists items (
        table_name text, pk text, sk text, ordering text, expires integer, item text,
        primary key (table_name, pk, sk)
    );
    create index if not exists by_order on items (table_name, pk, ordering)
        where ordering is not null;
    create index if not exists by_expiry on items (expires) where expires is not null;
"""
_AT = "(table_name, pk, sk) = (?, ?, ?)"


class Disk:
    """Not thread-safe: the caller holds a lock."""

    def __init__(self, file: Path) -> None:
        self._db = sqlite3.connect(file, check_same_thread=False)
        if self._db.execute("pragma user_version").fetchone()[0] > FORMAT:
            raise UserFacingError(f"{file} was saved by a newer FinSense. Upgrade to open it.")
        self._db.executescript(_SCHEMA)

    def touched_by(self, operation: str, request: Item) -> dict[Place, Item]:
        """The items that a DynamoDB request reads or may change."""
        match operation:
            case "Query":
                return self._page(request)
            case "Scan":
                return self._select("table_name = ?", request["TableName"])
            case "TransactWriteItems":
                parts = [part for each in request["TransactItems"] for part in each.values()]
            case "BatchWriteItem":
                parts = [
                    {"TableName": table, **part}
                    for table, batch in request["RequestItems"].items()
                    for each in batch
                    for part in each.values()
                ]
            case "BatchGetItem":
                parts = [
                    {"TableName": table, "Key": key}
                    for table, batch in request["RequestItems"].items()
                    for key in batch["Keys"]
                ]
            case "GetItem" | "PutItem" | "UpdateItem" | "DeleteItem":
                parts = [request]
            case _:
                raise NotImplementedError(f"The local stack has no DynamoDB {operation}")
        found: dict[Place, Item] = {}
        for part in parts:
            key = part.get("Key") or part["Item"]
            found |= self._select(_AT, part["TableName"], key["pk"]["S"], key["sk"]["S"])
        return found

    def save(self, changes: Mapping[Place, Item | None]) -> None:
        """All or nothing. None removes an item."""
        with self._db:
            for place, item in changes.items():
                if item is None:
                    self._db.execute(f"delete from items where {_AT}", place)
                else:
                    indexed = item.get("order", {}).get("S"), item.get("expires", {}).get("N")
                    row = (*place, *indexed, json.dumps(item, ensure_ascii=False))
                    self._db.execute("replace into items values (?, ?, ?, ?, ?, ?)", row)

    def scrub(self) -> None:
        """Delete what has expired, and empty the write-ahead log of its copies of deleted rows."""
        with self._db:
            self._db.execute("delete from items where expires <= ?", (time.time(),))
        self._db.execute("pragma wal_checkpoint(truncate)")

    def _page(self, query: Item) -> dict[Place, Item]:
        """This knows the one shape of query that finsense.store.table makes."""
        values = query["ExpressionAttributeValues"]
        pk, low, high = (values[name]["S"] for name in (":pk", ":start", ":end"))
        by_order, ascending = "IndexName" in query, query["ScanIndexForward"]
        if last := query.get("ExclusiveStartKey"):
            resume = last["order" if by_order else "sk"]["S"]
            low, high = (resume, high) if ascending else (low, resume)
        column, direction = "ordering" if by_order else "sk", "asc" if ascending else "desc"
        # One more, as the range now begins at the last item read. Orders may tie, so take them all.
        most = query["Limit"] + 1 if "Limit" in query and not (last and by_order) else -1
        return self._select(
            f"table_name = ? and pk = ? and {column} between ? and ? "
            f"order by {column} {direction} limit ?",
            *(query["TableName"], pk, low, high, most),
        )

    def _select(self, condition: str, *values: object) -> dict[Place, Item]:
        rows = self._db.execute(
            f"select table_name, pk, sk, item from items where {condition}", values
        )
        return {(table, pk, sk): json.loads(item) for table, pk, sk, item in rows}
