"""`briscola arena`: duplicate matches and ratings."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from briscola.cli.common import (
    AsJson,
    Force,
    RulesOption,
    Seed,
    Workers,
    new_table,
    print_json,
    prints_to_stderr,
    progress_bar,
    show,
    stoppable,
)
from briscola.game.checks import user_path
from briscola.game.errors import BriscolaError

if TYPE_CHECKING:
    from briscola.arena.adjusted import LuckTally
    from briscola.arena.stats import Estimate
    from briscola.arena.tournament import Standings

GAMES = 10_000
SEQUENTIAL_GAMES = 1_000_000
MARGIN = 0.5

_AGENTS = (
    "Two or more: a name such as network or 'pimc(worlds=200)', a model file, name@file, or package.module:factory."
    " In pairs, A+B makes two agents partners."
)
_NOT_KEPT = "No games were kept. With --resume DIR, a run that is stopped can go on."
_GAMES = f"Games for each pairing: {GAMES:,} by default, or at most {SEQUENTIAL_GAMES:,} with --sequential."
_MARGIN = f"A sequential test calls agents equal when the score is within this many points of 50%: {MARGIN} by default."


def arena(
    agents: Annotated[list[str], typer.Argument(metavar="A B [C ...]", help=_AGENTS)],
    games: Annotated[int | None, typer.Option("--games", "-n", help=_GAMES)] = None,
    rules: RulesOption = "briscola",
    seed: Seed = 0,
    sequential: Annotated[bool, typer.Option("--sequential", help="Stop each match when the answer is clear.")] = False,
    margin: Annotated[float | None, typer.Option(help=_MARGIN)] = None,
    luck_adjusted: Annotated[bool, typer.Option("--luck-adjusted", help="Also take the cards' luck out.")] = False,
    csv: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write every game here: - is standard output.")
    ] = None,
    force: Force = False,
    workers: Workers = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep finished shards here, and reuse those already here.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play agents against each other on duplicate deals, and rate them."""
    from briscola.arena.entrants import files_of
    from briscola.arena.tournament import Settings, round_robin
    from briscola.game.files import check_output
    from briscola.game.rules import rules_named

    luck = None
    if luck_adjusted:
        from briscola.analysis.luck import total_luck

        luck = total_luck
    if sequential and margin is None:
        margin = MARGIN
    if games is None:
        games = GAMES if margin is None else SEQUENTIAL_GAMES
    if csv == "-" and as_json:
        raise BriscolaError("--csv - and --json both want standard output: give --csv a file")
    if csv not in (None, "-"):
        with prints_to_stderr():
            check_output(user_path(csv, "--csv"), force, files_of(agents, rules_named(rules)))
    advice = f"The finished shards are in {resume}: the same command goes on from them." if resume else _NOT_KEPT
    standings = None
    try:
        with stoppable(advice), _csv_file(csv) as file, prints_to_stderr(), progress_bar("Playing") as progress:
            within = None if margin is None else margin / 100
            settings = Settings(games, seed, within, luck, workers, cluster, resume, file, rules)
            standings = round_robin(agents, settings, progress)
    finally:  # the scores are printed even if the file cannot take its name
        if standings and as_json:
            print_json(standings.to_dict())
        elif standings:
            with redirect_stdout(sys.stderr) if csv == "-" else nullcontext():
                (_show_match if len(agents) == 2 else _show_round_robin)(standings)
                _show_notes(standings, margin)


def _csv_file(name: str | None) -> AbstractContextManager[TextIO | None]:
    """It is opened before agents' output is turned aside, so that it can be the real standard output."""
    from briscola.arena.gamelog import open_csv

    if name == "-":
        return os.fdopen(os.dup(1), "w", encoding="utf-8", errors="backslashreplace", newline="")
    return nullcontext() if name is None else open_csv(user_path(name, "--csv"))


def _show_match(standings: "Standings") -> None:
    [match], (a, b), (elo, _) = standings.matches, standings.names, standings.ratings()
    tally = match.tally
    score, low, high = (round(value, 4) for value in match.score)  # so that the two rows add up as printed
    points = round(tally.points / tally.games, 1)
    table = new_table("Agent", "Wins", "Draws", "Losses", "Points", "Score", "95% interval")
    for name, wins, losses, mean, estimate in (
        (a, tally.wins, tally.losses, points, (score, low, high)),
        (b, tally.losses, tally.wins, 120 - points, (1 - score, 1 - high, 1 - low)),
    ):
        table.add_row(name, f"{wins:,}", f"{tally.draws:,}", f"{losses:,}", f"{mean:.1f}", *_percent(estimate))
    show(table, "", f"Elo of {a} over {b}: {_within(elo, '+z.0f')}.")


def _show_round_robin(standings: "Standings") -> None:
    names = standings.names
    results = new_table("Agent", "Against", "Won-drawn-lost", "Points", "Score", "95% interval", left=2)
    for match in sorted(standings.matches, key=lambda match: (match.a, match.b)):
        tally = match.tally
        counts, points = f"{tally.wins}-{tally.draws}-{tally.losses}", f"{tally.points / tally.games:.1f}"
        results.add_row(names[match.a], names[match.b], counts, points, *_percent(match.score))
    ladder = new_table("Agent", "Elo", "95% interval")
    for (elo, low, high), name in sorted(zip(standings.ratings(), names, strict=True), reverse=True):
        ladder.add_row(name, f"{elo:+z.0f}", "anchor" if name == names[-1] else f"{low:+z.0f} to {high:+z.0f}")
    show(results, "", ladder, "")


def _show_notes(standings: "Standings", margin: float | None) -> None:
    games = sum(match.tally.games for match in standings.matches)
    rules = "" if standings.rules == "briscola" else f" of {standings.rules}"
    show(f"{games:,} games{rules}: each deal twice, with the seats swapped. Seed {standings.seed}.")
    if standings.reused:
        show(f"Shards reused from an earlier run: {standings.reused:,}.")
    for match in standings.matches:
        a, b = standings.names[match.a], standings.names[match.b]
        if match.verdict:
            findings = {
                "stronger": f"{a} is stronger than {b}",
                "weaker": f"{b} is stronger than {a}",
                "equal": f"{a} and {b} are equal, to within {margin:g} points of 50%",
                "undecided": f"{a} against {b} is still undecided",
            }
            show(f"After {match.tally.games:,} games, {findings[match.verdict]}.")
        if match.luck:
            _show_luck(a, b, match.luck)


def _show_luck(a: str, b: str, luck: "LuckTally") -> None:
    (before, after), ratio = luck.variances(), luck.variance_ratio()
    show(
        "",
        f"{a} against {b}, with luck taken out:",
        f"  Adjusted score          {_within(luck.adjusted.estimate(), '.2%')}",
        f"  Its mean luck           {_within(luck.luck.estimate(), '+z.2%')}",
        f"  Seat 0's mean luck      {_within(luck.seat0_luck.estimate(), '+z.2%')}",
        f"  Variance of one game    {before:.4f} before, {after:.4f} after",
        f"  Before over after       {_within(ratio, '.2f') if ratio else 'undefined'}",
    )


def _percent(estimate: tuple[float, float, float]) -> tuple[str, str]:
    score, low, high = estimate
    return f"{score:.2%}", f"{100 * low:.2f} to {100 * high:.2f}"


def _within(estimate: "Estimate", style: str) -> str:
    return f"{estimate.mean:{style}} (95%: {estimate.low:{style}} to {estimate.high:{style}})"
