"""Bringing the schema up to date."""

import logging
import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import sqlalchemy as sa

from briscola.game.errors import BriscolaError, quoted
from briscola.storage.engines import begin_writing

VERSIONS = ("0001", "0002", "0003")
"""Alembic's revisions, oldest first."""

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x42524953  # an arbitrary key among PostgreSQL's advisory locks
_log = logging.getLogger(__name__)


def schema_version(connection: sa.Connection) -> str | None:
    """None in an empty database. A version that this release does not know raises `BriscolaError`."""
    if not sa.inspect(connection).has_table("briscola_version"):
        return None
    version = connection.scalar(sa.text("SELECT version_num FROM briscola_version"))
    if version not in (None, *VERSIONS):
        raise BriscolaError(
            f"its schema version is {quoted(version)}, and this release knows up to '{VERSIONS[-1]}': upgrade briscola"
        )
    return version


def migrate(engine: sa.Engine) -> None:
    """Create or upgrade the schema, in one transaction. Any number of processes may do so at once."""
    file = Path(str(engine.url.database)) if engine.dialect.name == "sqlite" else None
    if file:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with engine.connect() as connection:
        version = schema_version(connection)
    if file:
        _make_private(file)
    if version != VERSIONS[-1]:
        _upgrade(engine, file)
    if file:
        # With a write-ahead log, readers never wait and a commit is one sync. The file remembers the mode, so if
        # another process holds it now, a later start will do.
        with engine.connect() as connection, suppress(sa.exc.OperationalError):
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _make_private(file: Path) -> None:
    """It holds the deals of live tables. SQLite gives the files that it makes beside it the same mode."""
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError, PermissionError):  # only its owner can change the mode
            path = Path(f"{file.resolve()}{suffix}")
            path.chmod(path.stat().st_mode & 0o700)


def _copy(file: Path, version: str) -> None:
    """An upgrade goes one way, so going back needs a copy. It gets a new name, and is its owner's alone."""
    descriptor, copy = tempfile.mkstemp(".backup", f"{file.name}.{version}-", file.parent)
    os.close(descriptor)
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
        if version != "0001":  # live tables were promised an end, which nothing would bring about in the copy
            target.executescript("PRAGMA secure_delete = ON; DELETE FROM live_table_log; DELETE FROM live_tables")
    _log.info("upgrading the database. A copy of it as it was is at %s", copy)


def _upgrade(engine: sa.Engine, file: Path | None) -> None:
    from alembic import command, config  # slow to import, and seldom needed

    settings = config.Config()
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.connect() as connection:
        begin_writing(connection)
        if connection.dialect.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        if file and (version := schema_version(connection)) in VERSIONS[:-1]:
            _copy(file, str(version))
        settings.attributes["connection"] = connection
        command.upgrade(settings, VERSIONS[-1])
        connection.commit()
