"""Receipts, by which a result that is sent twice is stored once, and live tables. No result is touched."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "receipts",
        sa.Column("key_hash", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, nullable=False, index=True),
        sqlite_with_rowid=False,  # a row's number would match the receipt to its result
    )
    # Times are seconds since 1970.
    op.create_table(
        "live_tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("entries", sa.Integer, nullable=False),
        sa.Column("last_step", sa.BigInteger, nullable=False),
        sa.Column("bot_due", sa.BigInteger),
        *(sa.Column(f"seen_{seat}", sa.BigInteger, nullable=False, server_default="0") for seat in range(4)),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_live_tables_bot_due", "live_tables", ["bot_due"])
    op.create_table(
        "live_table_log",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("entry", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
