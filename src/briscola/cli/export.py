"""`briscola export`: games as a data set."""

import time
from pathlib import Path
from typing import Annotated

import typer

from briscola.cli.common import (
    AsJson,
    Force,
    RulesOption,
    Seed,
    Workers,
    print_json,
    prints_to_stderr,
    progress_bar,
    show,
    stoppable,
)
from briscola.game.checks import user_path
from briscola.game.errors import BriscolaError

_SIDES = "Two sides, named as in `briscola arena`, or one to play itself."


def export(
    sides: Annotated[list[str], typer.Argument(metavar="A [B]", help=_SIDES)],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="The file to write.")] = Path("games.npy"),
    force: Force = False,
    games: Annotated[int, typer.Option("--games", "-n", help="How many games. Each takes about 40 KB.")] = 1000,
    rules: RulesOption = "briscola",
    seed: Seed = 0,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Write games as a data set that numpy.load opens, with a row for each move."""
    if str(out) == "-" or out.suffix.lower() in (".csv", ".json", ".jsonl", ".npz", ".parquet"):
        raise BriscolaError(f"a data set is a NumPy .npy file: give --out a name such as games.npy, not {out}")
    with stoppable(f"Nothing was written to {out}."), prints_to_stderr(), progress_bar("Playing") as progress:
        from briscola.arena import dataset
        from briscola.arena.entrants import files_of
        from briscola.game.files import check_output
        from briscola.game.rules import rules_named

        check_output(user_path(out, "--out"), force, files_of(sides, rules_named(rules).name))
        start = time.perf_counter()
        positions = dataset.export(sides, out, games, seed, rules, workers, progress)
    speed = positions / (time.perf_counter() - start)
    if as_json:
        print_json({"file": str(out), "games": games, "positions": positions, "positions_per_second": speed})
        return
    show(f"Wrote {positions:,} positions of {games:,} game{'s' * (games > 1)}. Seed {seed}.")
    show(f"Open them with numpy.load({str(out)!r}, mmap_mode='r').")
