"""`briscola arena`: duplicate matches and ratings."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from briscola.cli.common import (
    AsJson,
    Force,
    Seed,
    Workers,
    print_csv,
    print_json,
    prints_to_stderr,
    progress_bar,
    stoppable,
)
from briscola.game.checks import user_path
from briscola.game.errors import BriscolaError

if TYPE_CHECKING:
    from briscola.arena.tournament import Standings

GAMES = 10_000
SEQUENTIAL_GAMES = 1_000_000
MARGIN = 0.5

_AGENTS = (
    "Two or more: a name such as network or 'pimc(worlds=200)', a model file, name@file, or package.module:factory."
    " In pairs, A+B makes two agents partners."
)
_RULES = "briscola, brisca, briscola-pairs, brisca-pairs, or chiamata, where each agent sits among four of a later one."
_NOT_KEPT = "No games were kept. With --resume DIR, a run that is stopped can go on."
_GAMES = f"Games for each pairing: {GAMES:,} by default, or at most {SEQUENTIAL_GAMES:,} with --sequential."
_MARGIN = f"A sequential test calls agents equal when the score is within this many points of 50%: {MARGIN} by default."
_PLOT_SUFFIXES = (".png", ".pdf", ".svg")

TableStyle = StrEnum("TableStyle", ["markdown", "latex", "csv"])
Panel = StrEnum("Panel", ["cross-table", "ratings"])


def arena(
    agents: Annotated[list[str], typer.Argument(metavar="A B [C ...]", help=_AGENTS)],
    games: Annotated[int | None, typer.Option("--games", "-n", help=_GAMES)] = None,
    rules: Annotated[str, typer.Option(metavar="NAME", help=_RULES)] = "briscola",
    seed: Seed = 0,
    sequential: Annotated[bool, typer.Option("--sequential", help="Stop each match when the answer is clear.")] = False,
    margin: Annotated[float | None, typer.Option(help=_MARGIN)] = None,
    luck_adjusted: Annotated[bool, typer.Option("--luck-adjusted", help="Also take the cards' luck out.")] = False,
    csv: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write every game here: - is standard output.")
    ] = None,
    table: Annotated[TableStyle | None, typer.Option(help="Print the matches and ratings ready to paste.")] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the cross-table and the ratings: a .png, .pdf or .svg.")
    ] = None,
    panel: Annotated[Panel | None, typer.Option(help="Draw only this one of the two.")] = None,
    force: Force = False,
    workers: Workers = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep finished shards here, and reuse those already here.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play agents against each other on duplicate deals, and rate them."""
    from briscola.arena.tournament import Settings, round_robin

    luck = None
    if luck_adjusted:
        from briscola.analysis.luck import total_luck

        luck = total_luck
    if sequential and margin is None:
        margin = MARGIN
    if games is None:
        games = GAMES if margin is None else SEQUENTIAL_GAMES
    asked = [flag for flag, given in (("--csv -", csv == "-"), ("--table", table), ("--json", as_json)) if given]
    if len(asked) > 1:
        raise BriscolaError(f"{asked[0]} and {asked[1]} both want standard output: leave one out")
    if panel and not plot:
        raise BriscolaError("--panel goes with --plot FILE")
    plot = plot and user_path(plot, "--plot")
    _check_outputs(None if csv in (None, "-") else user_path(csv, "--csv"), plot, force, agents, rules)
    advice = f"The finished shards are in {resume}: the same command goes on from them." if resume else _NOT_KEPT
    standings = None
    try:
        with stoppable(advice), _csv_file(csv) as file, prints_to_stderr(), progress_bar("Playing") as progress:
            within = None if margin is None else margin / 100
            settings = Settings(games, seed, within, luck, workers, cluster, resume, file, rules)
            standings = round_robin(agents, settings, progress)
        if plot:
            from briscola.arena.plot import draw

            draw(standings, plot, [panel] if panel else list(Panel))
    finally:  # the scores are printed even if a file cannot take its name
        if standings and as_json:
            print_json(standings.to_dict())
        elif standings:
            _print(standings, table, margin, aside=csv == "-")


def _check_outputs(csv: Path | None, plot: Path | None, force: bool, agents: list[str], rules: str) -> None:
    """Before any game is played, since a run may take hours."""
    from briscola.arena.entrants import files_of
    from briscola.game.files import check_output

    if plot and (plot.suffix.lower() not in _PLOT_SUFFIXES or plot.is_dir() or not os.access(plot.parent, os.W_OK)):
        raise BriscolaError(f"--plot names a .png, .pdf or .svg file in a folder that exists, not {plot}")
    if plot and csv and plot.resolve() == csv.resolve():
        raise BriscolaError(f"--csv and --plot both name {plot}")
    with prints_to_stderr():
        for path in filter(None, (csv, plot)):
            check_output(path, force, files_of(agents, rules))


def _print(standings: "Standings", table: TableStyle | None, margin: float | None, aside: bool) -> None:
    """Whatever is not meant to be pasted or piped goes to standard error."""
    from briscola.arena import report
    from briscola.cli.arena_text import show_notes, show_tables

    if table == TableStyle.csv:
        print_csv(report.as_csv(standings))
    elif table:
        print(report.latex(standings) if table == TableStyle.latex else report.markdown(standings), end="")
    with redirect_stdout(sys.stderr) if aside or table else nullcontext():
        if not table:
            show_tables(standings)
        show_notes(standings, margin)


def _csv_file(name: str | None) -> AbstractContextManager[TextIO | None]:
    """It is opened before agents' output is turned aside, so that it can be the real standard output."""
    from briscola.arena.gamelog import open_csv

    if name == "-":
        return os.fdopen(os.dup(1), "w", encoding="utf-8", errors="backslashreplace", newline="")
    return nullcontext() if name is None else open_csv(user_path(name, "--csv"))
