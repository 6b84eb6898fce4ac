"""Reaching SQLite or PostgreSQL, and bringing its schema up to date."""

from pathlib import Path

import platformdirs
import sqlalchemy as sa

from briscola.game.errors import BriscolaError, needs_extra, quoted

SCHEMA_VERSION = "0001"
WAIT_SECONDS = 4
"""How long to wait for a connection or a lock."""

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x42524953  # an arbitrary key among PostgreSQL's advisory locks
_EXPECTED = "a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME"


def database_url(text: str | None) -> sa.URL:
    """Read a URL or a file's path. With neither, the results live in the user's data folder."""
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
    path = Path(str(url.database)).expanduser().absolute()
    if path.is_dir():
        raise BriscolaError(f"the database {path} is a folder: give a file's path")
    return sa.URL.create("sqlite", database=str(path))


def open_engine(url: sa.URL) -> sa.Engine:
    """An engine whose connections come back by themselves after an outage. It connects on first use."""
    if url.drivername == "sqlite":
        # Transactions are begun by `begin_writing`. With no pool, a file that was restored or removed is noticed.
        options = {"timeout": WAIT_SECONDS, "isolation_level": None}
        return sa.create_engine(url, poolclass=sa.NullPool, connect_args=options, hide_parameters=True)
    timeouts = {"connect_timeout": str(WAIT_SECONDS), "tcp_user_timeout": str(1000 * WAIT_SECONDS)}
    with needs_extra("postgres"):
        return sa.create_engine(url.set(query={**timeouts, **url.query}), pool_pre_ping=True, hide_parameters=True)


def begin_writing(connection: sa.Connection) -> None:
    """Begin a transaction that waits a bounded time for other writers, and is on the disk once it commits."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA synchronous = EXTRA")
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # a read that turned into a write would not wait its turn
    else:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {1000 * WAIT_SECONDS}")


def migrate(engine: sa.Engine) -> None:
    """Create or upgrade the schema, in one transaction. Any number of processes may do so at once."""
    if engine.dialect.name == "sqlite":
        Path(str(engine.url.database)).parent.mkdir(parents=True, exist_ok=True)
    with engine.connect() as connection:
        if _schema_version(connection) == SCHEMA_VERSION:
            return

    from alembic import command, config, util  # slow to import, and seldom needed

    settings = config.Config()
    settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        begin_writing(connection)
        if connection.dialect.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        settings.attributes["connection"] = connection
        try:
            command.upgrade(settings, SCHEMA_VERSION)
        except util.CommandError:
            raise BriscolaError(
                f"its schema version is {quoted(_schema_version(connection))}, and this release knows up to "
                f"'{SCHEMA_VERSION}': upgrade briscola"
            ) from None


def _schema_version(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("briscola_version"):
        return None
    return connection.scalar(sa.text("SELECT version_num FROM briscola_version"))
