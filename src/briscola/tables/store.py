"""Tables in the database. Any number of processes may serve the same ones."""

import json
import threading
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from cachetools import TTLCache

from briscola.storage.database import Database
from briscola.tables.errors import TableError
from briscola.tables.table import MOST_SEATS, LiveTable

MAX_TABLES = 10_000
LIFE_SECONDS = 24 * 3600
"""How long a table outlives its last step."""
BOT_SECONDS = 3
"""How long a bot's move is left to the worker that began it, before any other may."""
CACHED_TABLES = 2000

Change = tuple[str, Callable[[LiveTable], LiveTable]]
"""A table's id, and what to do to it."""

_SEEN = [f"seen_{place}" for place in range(MOST_SEATS)]
_tables = sa.table("live_tables", *map(sa.column, ["id", "entries", "last_step", "bot_due", "waiting_since", *_SEEN]))
_log = sa.table("live_table_log", *map(sa.column, ["table_id", "number", "entry"]))

_AMONG = _tables.c.id.in_(sa.bindparam("ids", expanding=True))
_ROWS = sa.select(_tables).where(_AMONG, _tables.c.last_step > sa.bindparam("expired"))
_LOCKED_ROWS = _ROWS.order_by(_tables.c.id).with_for_update()  # in one order, so that two workers never deadlock
_LOCKED_IDS = sa.select(_tables.c.id).order_by(_tables.c.id).with_for_update()
_STAMP = sa.cast(_tables.c.entries, sa.Text).concat(_tables.c.id)
_CHANGED_ROWS = _ROWS.where(_STAMP.not_in(sa.bindparam("stamps", expanding=True)))
_ENTRIES = (
    sa.select(_log.c.entry)
    .where(_log.c.table_id == sa.bindparam("id"), _log.c.number.between(sa.bindparam("first"), sa.bindparam("last")))
    .order_by(_log.c.number)
)
_INSERT_ROW, _INSERT_ENTRY = _tables.insert(), _log.insert()
_UPDATE_ROW = _tables.update().where(_tables.c.id == sa.bindparam("table_id"))


def no_table() -> TableError:
    return TableError("no_table", "there is no such table: it may have expired")


def now() -> int:
    return int(time.time())


class TableStore:
    """Any thread may call it. If the database fails, it raises `StoreError`.

    A table's row counts its entries, so a table that was added up before need only read those that are new.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache = TTLCache[str, LiveTable](CACHED_TABLES, LIFE_SECONDS)
        self._caching = threading.Lock()

    def add(self, table: LiveTable) -> LiveTable:
        with self._database.writing() as connection:
            if connection.execute(sa.select(sa.func.count()).select_from(_tables)).scalar_one() >= MAX_TABLES:
                raise TableError("too_many_tables", "the server has all the tables that it can hold: try again later")
            row = _row(table, last_step=table.now, bot_due=table.now + BOT_SECONDS)
            connection.execute(_INSERT_ROW, {"id": table.id, **row})
            connection.execute(_INSERT_ENTRY, _new_entries(table))
        return self._remember(table)

    def change(self, changes: Sequence[Change]) -> list[LiveTable | Exception]:
        """Make changes in order, in one transaction, which spares a sync for each. One that raises changes nothing.

        The tables are locked meanwhile, so of two moves for one step, the second sees the first.
        """
        outcomes: list[LiveTable | Exception] = []
        with self._database.writing() as connection:
            rows = connection.execute(_LOCKED_ROWS, _among({table_id for table_id, _ in changes})).all()
            before = {row.id: self._load(connection, row) for row in rows}
            after = dict(before)
            for table_id, action in changes:
                try:
                    if table_id not in after:
                        raise no_table()
                    after[table_id] = action(after[table_id])
                    outcomes.append(after[table_id])
                except Exception as error:
                    outcomes.append(error)
            changed = [row for row in rows if after[row.id] is not before[row.id]]
            if changed:
                connection.execute(_UPDATE_ROW, [_updated(row, before[row.id], after[row.id]) for row in changed])
            if entries := [entry for row in changed for entry in _new_entries(after[row.id])]:
                connection.execute(_INSERT_ENTRY, entries)
        for row in changed:
            self._remember(after[row.id])
        return outcomes

    def read(self, ids: Collection[str]) -> list[LiveTable]:
        """Those of these tables that exist."""
        return self._read(_ROWS, _among(ids))

    def read_changed(self, versions: Mapping[str, int]) -> list[LiveTable]:
        """Those of these tables that are no longer at these versions."""
        stamps = [f"{version}{table_id}" for table_id, version in versions.items()]
        return self._read(_CHANGED_ROWS, {**_among(versions), "stamps": stamps})

    def claim_stalled(self, most: int) -> list[LiveTable]:
        """Tables where a bot's move is overdue, as after a crash. No other worker will claim them for a while."""
        overdue = _tables.c.bot_due < now()
        with self._database.reading() as connection:
            ids = connection.scalars(sa.select(_tables.c.id).where(overdue).limit(most)).all()
        if not ids:
            return []
        idle = now() - _tables.c.last_step  # a bot that keeps failing is tried less and less often
        claim = _tables.update().where(_AMONG).values(bot_due=now() + sa.case((idle < 60, idle), else_=60))
        with self._database.writing() as connection:
            ids = connection.scalars(_LOCKED_IDS.where(_AMONG, overdue), {"ids": ids}).all()
            connection.execute(claim, {"ids": ids})
        return self.read(ids)

    def delete_expired(self) -> None:
        with self._database.writing() as connection:
            if ids := connection.scalars(_LOCKED_IDS.where(_tables.c.last_step <= now() - LIFE_SECONDS)).all():
                connection.execute(_tables.delete().where(_AMONG), {"ids": ids})
                connection.execute(_log.delete().where(_log.c.table_id.in_(ids)))
        with self._caching:
            self._cache.expire()  # those that another worker deleted
            for table_id in ids:
                self._cache.pop(table_id, None)
        if ids:
            self._database.checkpoint(erase=True)

    def _read(self, query: sa.Select[Any], parameters: dict[str, Any]) -> list[LiveTable]:
        with self._database.reading() as connection:
            return [self._load(connection, row) for row in connection.execute(query, parameters).all()]

    def _load(self, connection: sa.Connection, row: sa.Row[Any]) -> LiveTable:
        with self._caching:
            table = self._cache.get(row.id)
        if table is None or table.version > row.entries:
            table = LiveTable(row.id)
        if table.version < row.entries:
            missing = {"id": row.id, "first": table.version, "last": row.entries - 1}
            for entry in connection.scalars(_ENTRIES, missing).all():
                table = table.reading(json.loads(entry))
        seen = tuple(row[-len(_SEEN) :])
        return self._remember(replace(table, now=now(), seen=seen, waiting_since=row.waiting_since))

    def _remember(self, table: LiveTable) -> LiveTable:
        """Keep a table whose entries are all stored."""
        table = replace(table, unsaved=()) if table.unsaved else table
        with self._caching:
            self._cache[table.id] = table
        return table


def _among(ids: Collection[str]) -> dict[str, Any]:
    return {"ids": list(ids), "expired": now() - LIFE_SECONDS}


def _row(table: LiveTable, last_step: int, bot_due: int) -> dict[str, Any]:
    return {
        "entries": table.version,
        "last_step": last_step,
        "bot_due": bot_due if table.bot_to_move else None,
        "waiting_since": table.waiting_since,
        **dict(zip(_SEEN, table.seen, strict=True)),
    }


def _updated(row: sa.Row[Any], before: LiveTable, after: LiveTable) -> dict[str, Any]:
    if after.step != before.step:
        return {"table_id": row.id, **_row(after, after.now, after.now + BOT_SECONDS)}
    return {"table_id": row.id, **_row(after, row.last_step, row.bot_due or after.now + BOT_SECONDS)}


def _new_entries(table: LiveTable) -> list[dict[str, Any]]:
    numbered = enumerate(table.unsaved, table.version - len(table.unsaved))
    return [{"table_id": table.id, "number": number, "entry": json.dumps(entry)} for number, entry in numbered]
