"""The results store."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from briscola.game.errors import BriscolaError
from briscola.server.results.database import begin_writing, database_url, migrate, open_engine
from briscola.server.results.tally import Totals, record_of
from briscola.server.schemas import Record, Result

COLUMNS = (*Result.model_fields, "day", "opponent")

_TYPES: dict[str, Any] = {"show_hand": sa.Boolean, "tab": sa.BigInteger, "day": sa.Date}
_results = sa.table("results", *(sa.column(name, _TYPES.get(name)) for name in ("id", *COLUMNS)))
_totals = sa.table("totals", *(sa.column(name) for name in ("slice", *Totals._fields)))
_TRIAL = Result(player_points=60, ai_points=60, first_leader="ai", show_hand=True, tab=0)
_PAGE = 10_000


class StoreError(BriscolaError):
    """The database cannot be used. If that is an `outage`, it may pass by itself."""

    def __init__(self, message: str, outage: bool) -> None:
        super().__init__(message)
        self.outage = outage


class Store:
    """Results in SQLite or PostgreSQL. Any thread may call it. A failure raises `StoreError` and changes nothing."""

    def __init__(self, database: str | None) -> None:
        self._url = database_url(database)
        self._engine = open_engine(self._url)
        self._migrating = threading.Lock()
        self._migrated = False

    def __str__(self) -> str:
        """Where the results are, without any password."""
        if self._url.drivername == "sqlite":
            return str(self._url.database)
        return self._url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)

    def add(self, result: Result, opponent: str) -> None:
        """Store a result. Once this returns, it is on the disk."""
        with self._connect() as connection:
            _insert(connection, result, opponent)
            connection.commit()

    def check(self) -> None:
        """Go through storing a result, and take it back."""
        with self._connect() as connection:
            _insert(connection, _TRIAL, "")
            connection.rollback()

    def record(self) -> Record:
        if self._is_missing_file():
            return record_of({})
        with self._connect() as connection:
            rows = connection.execute(sa.select(_totals).where(_totals.c.games > 0)).all()
        return record_of({name: Totals(*totals) for name, *totals in rows})

    def rows(self) -> Iterator[tuple[Any, ...]]:
        """Every result as `COLUMNS`, oldest first. It reads in pages, so a slow reader never holds up a writer."""
        query = page = sa.select(_results).order_by(_results.c.id).limit(_PAGE)
        while not self._is_missing_file():
            with self._connect() as connection:
                rows = connection.execute(page).all()
            yield from (tuple(row[1:]) for row in rows)
            if len(rows) < _PAGE:
                return
            page = query.where(_results.c.id > rows[-1].id)

    def close(self) -> None:
        self._engine.dispose()

    def _is_missing_file(self) -> bool:
        return self._url.drivername == "sqlite" and not Path(str(self._url.database)).exists()

    @contextmanager
    def _connect(self) -> Iterator[sa.Connection]:
        try:
            if not self._migrated:
                with self._migrating:  # Alembic keeps its state in globals
                    migrate(self._engine)
                    self._migrated = True
            with self._engine.connect() as connection:
                yield connection
        except (sa.exc.SQLAlchemyError, OSError, BriscolaError) as error:
            self._migrated = False  # what comes back may be an empty database
            cause = str(getattr(error, "orig", error)).partition("\n")[0]  # later lines may quote the row
            outage = isinstance(error, sa.exc.OperationalError | sa.exc.InternalError | OSError)
            raise StoreError(f"cannot use the database {self}: {cause}", outage) from error


def _insert(connection: sa.Connection, result: Result, opponent: str) -> None:
    begin_writing(connection)
    connection.execute(_results.insert(), {**dict(result), "day": datetime.now(UTC).date(), "opponent": opponent})
