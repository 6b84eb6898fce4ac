"""The results store."""

import hashlib
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from briscola.game.rules import DRAW_POINTS
from briscola.server.results.tally import Totals, record_of
from briscola.server.schemas import Record, Result
from briscola.storage.database import Database

COLUMNS = (*Result.model_fields, "day", "opponent")
RECEIPT_DAYS = 7
"""How long a result's key is remembered, after the day on which it came."""

_TYPES: dict[str, Any] = {"show_hand": sa.Boolean, "tab": sa.BigInteger, "day": sa.Date}
_results = sa.Table(
    "results",
    sa.MetaData(),
    sa.Column("id", sa.Integer, primary_key=True),
    *(sa.Column(name, _TYPES.get(name)) for name in COLUMNS),
)
_totals = sa.table("totals", *(sa.column(name) for name in ("slice", *Totals._fields)))
_receipts = sa.table("receipts", sa.column("key_hash"), sa.column("day", sa.Date))
_NEW_RECEIPT = sa.text("INSERT INTO receipts VALUES (:key_hash, :day) ON CONFLICT DO NOTHING").bindparams(
    sa.bindparam("day", type_=sa.Date)
)
_TRIAL = Result(player_points=DRAW_POINTS, ai_points=DRAW_POINTS, first_leader="ai", show_hand=True, tab=0)
_PAGE = 10_000


class Store:
    """The results in a database. Any thread may call it. A failure raises `StoreError`."""

    def __init__(self, database: Database | str | None) -> None:
        self.database = database if isinstance(database, Database) else Database(database)

    def add(self, result: Result, opponent: str, key: str | None = None) -> None:
        """Store a result, unless one has come with the same `key`. Once this returns, it is on the disk."""
        with self.database.writing() as connection:
            if key is None or _is_new(connection, key):
                connection.execute(_insertion(result, opponent))
        self.database.checkpoint()

    def check(self) -> None:
        """Write a result and its removal, in one transaction: only a commit shows that the disk has room."""
        with self.database.writing() as connection:
            trial: Any = connection.execute(_insertion(_TRIAL, "")).inserted_primary_key
            connection.execute(_results.delete().where(_results.c.id == trial.id))

    def forget_receipts(self) -> None:
        """Delete the keys that are more than `RECEIPT_DAYS` old."""
        with self.database.writing() as connection:
            connection.execute(_receipts.delete().where(_receipts.c.day < _today() - timedelta(RECEIPT_DAYS)))

    def record(self) -> Record:
        if self.database.is_missing_file:
            return record_of({})
        with self.database.reading() as connection:
            rows = connection.execute(sa.select(_totals).where(_totals.c.games > 0)).all()
        return record_of({name: Totals(*totals) for name, *totals in rows})

    def rows(self) -> Iterator[tuple[Any, ...]]:
        """Every result as `COLUMNS`, oldest first. It reads in pages, so a slow reader never holds up a writer."""
        query = page = sa.select(_results).order_by(_results.c.id).limit(_PAGE)
        while not self.database.is_missing_file:
            with self.database.reading() as connection:
                rows = connection.execute(page).all()
            yield from (tuple(row[1:]) for row in rows)
            if len(rows) < _PAGE:
                return
            page = query.where(_results.c.id > rows[-1].id)

    def close(self) -> None:
        self.database.close()


def _today() -> date:
    return datetime.now(UTC).date()


def _insertion(result: Result, opponent: str) -> sa.Insert:
    return _results.insert().values(**dict(result), day=_today(), opponent=opponent)


def _is_new(connection: sa.Connection, key: str) -> bool:
    """Leave a receipt for the key, unless it has one."""
    receipt = {"key_hash": hashlib.sha256(key.encode()).hexdigest(), "day": _today()}
    return connection.execute(_NEW_RECEIPT, receipt).rowcount == 1
