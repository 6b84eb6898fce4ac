"""The database, as the stores use it."""

import itertools
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from briscola.game.errors import BriscolaError
from briscola.storage.engines import begin_writing, database_url, is_misconfigured, open_engine
from briscola.storage.schema import migrate, schema_version

CHECKPOINT_EVERY = 200
"""Commits, which bounds the size of SQLite's write-ahead log."""

_FAULTS = sa.exc.SQLAlchemyError, OSError
_migrating = threading.Lock()  # Alembic keeps its state in globals


class StoreError(BriscolaError):
    """The database cannot be used. If that is an `outage`, it may pass by itself."""

    def __init__(self, message: str, outage: bool) -> None:
        super().__init__(message)
        self.outage = outage


class UnknownOutcomeError(StoreError):
    """The connection broke during a commit, which may or may not have gone through."""


class Database:
    """SQLite or PostgreSQL, for any thread. A failure raises `StoreError`.

    The schema is brought up to date on first use. With `upgrade` off, an existing one is left as it is.
    """

    def __init__(self, url: str | None, upgrade: bool = True) -> None:
        self._url = database_url(url)
        self._engine = open_engine(self._url)
        self._upgrade, self._prepared = upgrade, False
        self._commits = itertools.count(1)

    def __str__(self) -> str:
        """Where it is, without any password."""
        if self._url.drivername == "sqlite":
            return str(self._url.database)
        return self._url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)

    @property
    def is_missing_file(self) -> bool:
        return self._url.drivername == "sqlite" and not Path(str(self._url.database)).exists()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """A connection on which each statement sees all that has been committed."""
        try:
            self._prepare()
            with self._engine.connect() as connection:
                yield connection
        except _FAULTS as error:
            self._prepared = False  # what comes back may be an empty database
            outage = isinstance(error, sa.exc.OperationalError | sa.exc.InternalError | OSError)
            raise StoreError(self._complaint(error), outage) from error

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction that is on the disk once the block ends. No error but `UnknownOutcomeError` leaves a trace."""
        with self.reading() as connection:
            begin_writing(connection)
            yield connection
            try:
                connection.commit()
            except sa.exc.DBAPIError as error:
                if error.connection_invalidated:
                    raise UnknownOutcomeError(self._complaint(error), outage=True) from error
                raise
        if next(self._commits) % CHECKPOINT_EVERY == 0:
            self.checkpoint()

    def checkpoint(self, erase: bool = False) -> None:
        """Fold SQLite's write-ahead log into the file itself. With `erase`, wait for others and empty the log too.

        Before SQLite 3.51.3, a checkpoint that races a write can lose commits. A passive one takes no write lock, so
        a second connection holds that lock for it, and SQLite's automatic ones are off.
        """
        if self._url.drivername != "sqlite":
            return
        with suppress(StoreError), self.reading() as connection:
            with self.reading() as holder:
                begin_writing(holder)
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()
            if erase:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()  # it takes the lock itself

    def is_misconfigured(self) -> bool:
        """After what looked like an outage: whether waiting would be in vain."""
        return is_misconfigured(self._engine)

    def close(self) -> None:
        self._engine.dispose()

    def _prepare(self) -> None:
        if self._prepared:
            return
        try:
            with _migrating:
                if self._upgrade or self._is_empty():
                    migrate(self._engine)
        except BriscolaError as error:
            raise StoreError(self._complaint(error), outage=False) from None
        self._prepared = True

    def _is_empty(self) -> bool:
        with self._engine.connect() as connection:
            return schema_version(connection) is None

    def _complaint(self, error: Exception) -> str:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]  # later lines may quote the row
        return f"cannot use the database {self}: {cause}"
