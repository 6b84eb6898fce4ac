"""Bringing the schema up to date."""

from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from briscola.game.errors import BriscolaError, quoted
from briscola.storage.engines import begin_writing

VERSIONS = ("0001", "0002")
"""Alembic's revisions, oldest first."""

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x42524953  # an arbitrary key among PostgreSQL's advisory locks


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
    is_sqlite = engine.dialect.name == "sqlite"
    if is_sqlite:
        Path(str(engine.url.database)).parent.mkdir(parents=True, exist_ok=True)
    with engine.connect() as connection:
        version = schema_version(connection)
    if version != VERSIONS[-1]:
        _upgrade(engine)
    if is_sqlite:
        # With a write-ahead log, readers never wait and a commit is one sync. The file remembers the mode, so if
        # another process holds it now, a later start will do.
        with engine.connect() as connection, suppress(sa.exc.OperationalError):
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _upgrade(engine: sa.Engine) -> None:
    from alembic import command, config  # slow to import, and seldom needed

    settings = config.Config()
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.connect() as connection:
        begin_writing(connection)
        if connection.dialect.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        settings.attributes["connection"] = connection
        command.upgrade(settings, VERSIONS[-1])
        connection.commit()
