"""Alembic's entry point. `schema.migrate` hands it a connection whose transaction holds the lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table="briscola_version")
context.run_migrations()
