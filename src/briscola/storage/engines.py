"""Reaching SQLite or PostgreSQL: all that differs between the two."""

from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa

from briscola.game.checks import user_path
from briscola.game.errors import BriscolaError, needs_extra, quoted

WAIT_SECONDS = 4
"""How long to wait for a connection or a lock."""

_EXPECTED = "a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME"


def database_url(text: str | None) -> sa.URL:
    """Read a URL or a file's path. With neither, the database is a file in the user's data folder."""
    text = (text or "").strip() or str(platformdirs.user_data_path("briscola", appauthor=False) / "results.db")
    try:
        is_url = "://" in text or text.startswith(("sqlite:", "postgres:", "postgresql:"))
        url = sa.make_url(text) if is_url else sa.URL.create("sqlite", database=text)
    except (sa.exc.ArgumentError, ValueError):
        raise BriscolaError(f"cannot read the database URL: expected {_EXPECTED}") from None  # it may hold a password
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise BriscolaError(f"{quoted(url.get_backend_name())} databases are not supported: expected {_EXPECTED}")
    if url.database in (None, "", ":memory:"):
        raise BriscolaError("a database in memory would lose its results: give a file's path")
    path = user_path(url.database, "the database").absolute()
    if path.is_dir():
        raise BriscolaError(f"the database {path} is a folder: give a file's path")
    return sa.URL.create("sqlite", database=str(path))


def open_engine(url: sa.URL) -> sa.Engine:
    """An engine whose connections come back by themselves after an outage. It connects on first use.

    Each statement stands alone, unless `begin_writing` has begun a transaction.
    """
    if url.drivername == "sqlite":
        return _open_sqlite(url)
    defaults = {
        "connect_timeout": str(WAIT_SECONDS),
        "tcp_user_timeout": str(1000 * WAIT_SECONDS),
        "client_encoding": "utf8",  # a database in SQL_ASCII would otherwise answer in bytes
    }
    with needs_extra("postgres"):
        return sa.create_engine(
            url.set(query={**defaults, **url.query}),
            isolation_level="AUTOCOMMIT",
            pool_pre_ping=True,
            hide_parameters=True,
        )


def begin_writing(connection: sa.Connection) -> None:
    """Begin a transaction that waits a bounded time for other writers, and is on the disk once it commits."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # a read that turned into a write would not wait its turn
    else:
        connection.execution_options(isolation_level="READ COMMITTED")
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {1000 * WAIT_SECONDS}")


def is_misconfigured(engine: sa.Engine) -> bool:
    """Whether PostgreSQL is not merely down: the URL makes no sense, or the server is up and turns it away."""
    if engine.dialect.name != "postgresql":
        return False
    from psycopg import OperationalError, conninfo, pq

    def ping(**changes: str) -> int:
        return pq.PGconn.ping(conninfo.make_conninfo(**(options | changes)).encode())

    _, parameters = engine.dialect.create_connect_args(engine.url)
    options = {name: value for name, value in parameters.items() if name != "context"}
    if ping(sslmode="prefer") != pq.Ping.OK:
        return ping() == pq.Ping.NO_ATTEMPT
    try:
        engine.raw_connection().close()
    except OperationalError:
        return True
    return False


def _open_sqlite(url: sa.URL) -> sa.Engine:
    options = {"timeout": WAIT_SECONDS, "isolation_level": None}
    engine, path = sa.create_engine(url, connect_args=options, hide_parameters=True), Path(str(url.database))

    @sa.event.listens_for(engine, "connect")
    def set_up(connection: Any, pooled: Any) -> None:
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("PRAGMA wal_autocheckpoint = 0")  # see `Database.checkpoint`
        pooled.info["inode"] = path.stat().st_ino

    @sa.event.listens_for(engine, "checkout")
    def notice_removal(_: Any, pooled: Any, __: Any) -> None:
        """Writes to a file that has been removed would succeed, and be lost."""
        if not path.exists() or path.stat().st_ino != pooled.info["inode"]:
            raise sa.exc.InvalidatePoolError

    return engine
