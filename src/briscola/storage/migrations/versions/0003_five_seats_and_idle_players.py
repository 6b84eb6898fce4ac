"""Live tables gain a fifth seat, and the time since which they have waited for someone. No result is touched."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name in ("seen_4", "waiting_since"):
        op.add_column("live_tables", sa.Column(name, sa.BigInteger, nullable=False, server_default="0"))
    op.execute("UPDATE live_tables SET waiting_since = last_step")
