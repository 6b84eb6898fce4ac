"""The results, and running totals of them.

Triggers keep the totals, so the record is a read of a few rows however many results there are, and
it stays true when an operator inserts, corrects or deletes results in SQL.

A result belongs to the slice `show_hand`, or else to the slices `all`, `leader:WHO` and `opponent:NAME`.
"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_COUNTED = ("tab", "ai_points", "first_leader", "show_hand", "opponent")
_TOTALS = ("games", "ai_wins", "draws", "tabs", "squares")  # squares: the sum of each tab's games, squared
_EVENTS = {"insert": ["NEW"], "delete": ["OLD"], "update": ["OLD", "NEW"]}
_TOTALS_LOCK = 0x42524954  # an arbitrary key among PostgreSQL's advisory locks


def upgrade() -> None:
    op.create_table(
        "results",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("player_points", sa.SmallInteger, nullable=False),
        sa.Column("ai_points", sa.SmallInteger, nullable=False),
        sa.Column("first_leader", sa.Text, nullable=False),
        sa.Column("show_hand", sa.Boolean, nullable=False),
        sa.Column("tab", sa.BigInteger, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("opponent", sa.Text, nullable=False),
        sa.CheckConstraint("ai_points BETWEEN 0 AND 120 AND player_points + ai_points = 120", name="points_add_up"),
        sa.CheckConstraint("first_leader IN ('player', 'ai')", name="known_leader"),
    )
    op.create_table(
        "tab_totals",
        sa.Column("tab", sa.BigInteger, primary_key=True),
        sa.Column("slice", sa.Text, primary_key=True),
        sa.Column("games", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "totals",
        sa.Column("slice", sa.Text, primary_key=True),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in _TOTALS),
        sqlite_with_rowid=False,
    )
    connection = op.get_bind()
    triggers = _sqlite_trigger if connection.dialect.name == "sqlite" else _postgresql_trigger
    for event, sides in _EVENTS.items():
        connection.exec_driver_sql(triggers(event, sides))


def _sqlite_trigger(event: str, sides: list[str]) -> str:
    rows = {side: f"(SELECT {', '.join(f'{side}.{name} AS {name}' for name in _COUNTED)})" for side in sides}
    body = "".join(_count(rows[side], side) for side in sides)
    return f"CREATE TRIGGER results_{event} AFTER {event} ON results BEGIN {body} END"


def _postgresql_trigger(event: str, sides: list[str]) -> str:
    """Once a statement, not once a row: updating one total many times in a transaction takes quadratic time."""
    body = "".join(_count(f"{side}_rows", side) for side in sides)
    return f"""
        CREATE FUNCTION results_{event}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            PERFORM pg_advisory_xact_lock({_TOTALS_LOCK});
            {body}
            RETURN NULL;
        END $$;
        CREATE TRIGGER results_{event} AFTER {event} ON results
        REFERENCING {" ".join(f"{side} TABLE AS {side}_rows" for side in sides)}
        FOR EACH STATEMENT EXECUTE FUNCTION results_{event}()
    """


def _count(rows: str, side: str) -> str:
    """Statements that add the NEW rows to the totals, or take the OLD ones away."""
    sign = "+" if side == "NEW" else "-"
    changes = f"""
        SELECT tab, slice, {sign}count(*) AS games,
               {sign}count(*) FILTER (WHERE ai_points > 60) AS ai_wins,
               {sign}count(*) FILTER (WHERE ai_points = 60) AS draws
        FROM (SELECT tab, ai_points, CASE WHEN show_hand THEN 'show_hand' ELSE 'all' END AS slice FROM {rows} AS r
              UNION ALL SELECT tab, ai_points, 'leader:' || first_leader FROM {rows} AS r WHERE NOT show_hand
              UNION ALL SELECT tab, ai_points, 'opponent:' || opponent FROM {rows} AS r WHERE NOT show_hand) AS sliced
        GROUP BY tab, slice
    """
    forget = f"DELETE FROM tab_totals WHERE games = 0 AND tab IN (SELECT tab FROM {rows} AS r);"
    return f"""
        INSERT INTO tab_totals (tab, slice, games)
        SELECT tab, slice, games FROM ({changes}) AS change WHERE true
        ON CONFLICT (tab, slice) DO UPDATE SET games = tab_totals.games + excluded.games;

        INSERT INTO totals (slice, {", ".join(_TOTALS)})
        SELECT change.slice, sum(change.games), sum(change.ai_wins), sum(change.draws),
               count(*) FILTER (WHERE now.games = change.games) - count(*) FILTER (WHERE now.games = 0),
               sum(change.games * (2 * now.games - change.games))
        FROM ({changes}) AS change JOIN tab_totals AS now ON now.tab = change.tab AND now.slice = change.slice
        GROUP BY change.slice
        ON CONFLICT (slice) DO UPDATE SET {", ".join(f"{name} = totals.{name} + excluded.{name}" for name in _TOTALS)};

        {forget if side == "OLD" else ""}
    """
