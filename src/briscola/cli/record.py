"""`briscola record`: BriscolAI's record against people."""

import csv
import sys
from collections.abc import Iterable
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Any

import typer

from briscola.cli.common import AsJson, new_table, print_json, show
from briscola.cli.serve import Database
from briscola.game.errors import BriscolaError

if TYPE_CHECKING:
    from briscola.server.schemas import Record, Tally

_NOTES = (
    "Wins, losses and the score are BriscolAI's; a draw counts a half.\n"
    "The interval treats each browser tab's games as one group.\n"
    "Results are self-reported, and abandoned games are missing."
)


def record(
    database: Database = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print every stored result as CSV.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show BriscolAI's record against people."""
    if as_csv and as_json:
        raise BriscolaError("choose one of --csv and --json")
    from briscola.server.results.store import COLUMNS, Store
    from briscola.storage.database import Database as Storage

    # Every schema holds results alike, and a server of an older release may still be using this one.
    with closing(Store(Storage(database, upgrade=False))) as store:
        totals = store.record()
        if as_csv:
            _print_csv(COLUMNS, store.rows())
        elif as_json:
            print_json(totals.model_dump())
        elif totals.games or totals.show_hand.games:
            _print_table(totals)
        else:
            show(f"No games have been recorded yet in {store.database}.")


def _print_table(totals: "Record") -> None:
    table = new_table("", "Games", "Wins", "Draws", "Losses", "Score", "95% interval")
    table.add_row("Without Show hand", *_cells(totals))
    table.add_row("  the player led", *_cells(totals.by_leader["player"]))
    table.add_row("  BriscolAI led", *_cells(totals.by_leader["ai"]))
    for opponent, tally in totals.by_opponent.items():
        table.add_row(f"  as {opponent}", *_cells(tally))
    table.add_row("With Show hand", *_cells(totals.show_hand))
    show(table, "", _NOTES)


def _cells(tally: "Tally") -> list[str]:
    counts = [f"{count:,}" for count in (tally.games, tally.ai_wins, tally.draws, tally.ai_losses)]
    if tally.interval is None:
        return [*counts, "-", "-"]
    return [*counts, f"{tally.score:.1%}", f"{100 * tally.interval[0]:.1f}-{tally.interval[1]:.1%}"]


def _print_csv(columns: Iterable[str], rows: Iterable[tuple[Any, ...]]) -> None:
    from briscola.game.documents import as_text

    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([*fields, as_text(opponent)] for *fields, opponent in rows)
