"""Runs a stranger's SELECT over one table, within limits."""

import sqlite3
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import count

from finsense.errors import UserFacingError

SECONDS = 1
MOST_STEPS = 5_000_000
LONGEST_ROW_BYTES = 2_000
MOST_COLUMNS = 30

_STEPS_A_CHECK = 1_000
_ALLOWED = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)

type Value = str | float | None


def select(
    sql: str, table: str, columns: Sequence[str], rows: Iterable[Sequence[Value]], most_rows: int
) -> tuple[list[str], list[tuple[Value, ...]]]:
    """The result's column names and first rows."""
    with closing(sqlite3.connect(":memory:")) as database:
        declared = ", ".join(f"{column} COLLATE NOCASE" for column in columns)
        database.execute(f"CREATE TABLE {table} ({declared})")
        database.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(columns))})", rows)
        database.commit()
        _restrict(database)
        try:
            cursor = database.execute(sql)
            return [column[0] for column in cursor.description or ()], cursor.fetchmany(most_rows)
        except (sqlite3.Error, MemoryError, ValueError) as error:
            causes = {
                "SQLITE_INTERRUPT": "it needs too much work",
                "SQLITE_AUTH": "only a plain SELECT is allowed",
            }
            cause = causes.get(getattr(error, "sqlite_errorname", ""), str(error).rstrip("."))
            raise UserFacingError(
                f"The query failed: {cause}. The table is {table}({', '.join(columns)})."
            ) from None


def _restrict(database: sqlite3.Connection) -> None:
    # SQLite's own heap limit is for the whole process. Instead, rows are short, steps are
    # counted, and a large sort spills out of memory.
    database.execute("PRAGMA temp_store = FILE")
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_ROW_BYTES)
    database.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, MOST_COLUMNS)
    database.set_authorizer(
        lambda action, *_: sqlite3.SQLITE_OK if action in _ALLOWED else sqlite3.SQLITE_DENY
    )
    steps, ends = count(step=_STEPS_A_CHECK), time.thread_time() + SECONDS
    database.set_progress_handler(
        lambda: next(steps) > MOST_STEPS or time.thread_time() > ends, _STEPS_A_CHECK
    )
