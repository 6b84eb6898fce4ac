"""`briscola bench`: speed on one core, and the quality of the analysis."""

from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from briscola.cli.bench_text import REPORTS
from briscola.cli.common import AnyRulesOption, AsJson, Force, Seed, print_json, progress_bar, show
from briscola.game.errors import BriscolaError

_LINES = {
    "engine": "{games_per_second:,.0f} games a second in a duel of heuristic against random: "
    "{ratio:,.0f} times the plain reference engine ({reference_games_per_second:,.0f})",
    "game": "{games_per_second:,.0f} random games a second through Game.legal and Game.play",
    "network": "one move in {median_ms:.2f} ms (median), {p99_ms:.2f} ms (99th percentile), over {moves:,} moves",
    "search": "one move in {median_ms:.1f} ms (median), {p99_ms:.1f} ms (99th percentile), over {moves:,} moves",
    "solver": "an open deal in {median_ms:.1f} ms (median), {max_ms:.0f} ms at most, over {deals:,} deals",
    "hint": "one hint in {median_ms:.0f} ms (median), {max_ms:.0f} ms at most, over {moves:,} positions",
    "review": "a whole game in {median_ms:.0f} ms (median), {max_ms:.0f} ms at most, over {games:,} games",
    "envs": "{steps_per_second:,.0f} agent steps a second in the vector environment",
}
_MOST_GAMES = {"engine": 10**8, "envs": 10**8, "game": 10**7, "calibration": 10**6, "solver": 10**6, "grades": 10**5}
_MOST_TIMED_GAMES = 20_000
"""For the other subjects, which hold every position in memory."""
_IN_CHIAMATA = ("network", "search", "review")
Subject = StrEnum("Subject", [*_LINES, *REPORTS])  # type: ignore[misc]


def bench(
    subjects: Annotated[
        list[Subject] | None,
        typer.Argument(help="What to measure. By default, every speed. The others take minutes."),
    ] = None,
    games: Annotated[int | None, typer.Option(min=2, help="Games to measure on, if not the usual.")] = None,
    plot: Annotated[Path | None, typer.Option(metavar="PNG", help="Where to draw the calibration.")] = None,
    force: Force = False,
    rules: AnyRulesOption = "briscola",
    seed: Seed = 0,
    as_json: AsJson = False,
    agent: Annotated[str, typer.Option(metavar="AGENT", help="For gain and ending: the agent to measure.")] = "search",
    against: Annotated[
        str,
        typer.Option(metavar="AGENT", help="For gain: the opponent. For calibration: who plays every seat."),
    ] = "network",
    over: Annotated[str, typer.Option(metavar="AGENT", help="For gain: the agent to compare it with.")] = "network",
) -> None:
    """Measure the engine, agents and solvers on one core, or how well advice and grades match real play."""
    from briscola.game.files import check_output
    from briscola.game.rules import CHIAMATA, is_chiamata, rules_named

    rules = CHIAMATA if is_chiamata(rules) else rules_named(rules).name
    names = [str(subject) for subject in subjects or ()] or _usual_subjects(rules)
    if rules == CHIAMATA and (plot or not {*names} <= {*_IN_CHIAMATA, "calibration"}):
        raise BriscolaError(f"in {CHIAMATA}, bench measures {', '.join(_IN_CHIAMATA)} and calibration, with no --plot")
    if plot and ("calibration" not in names or not plot.parent.is_dir() or plot.suffix.lower() != ".png"):
        raise BriscolaError("--plot goes with `bench calibration`, and names a .png file in a folder that exists")
    if plot:
        check_output(plot, force)
    for name in names:
        if games and games > (most := _MOST_GAMES.get(name, _MOST_TIMED_GAMES)):
            raise BriscolaError(f"bench {name} takes at most {most:,} games, not {games:,}")
    results = {}
    for name in names:
        figures = results[name] = _measure(name, games, seed, rules, (agent, against, over))
        if not as_json:
            show(*_described(name, figures, rules))
    if as_json:
        print_json({"seed": seed, "rules": rules, **results})
    if plot:
        from briscola.bench.advice import draw_calibration

        draw_calibration(results["calibration"], plot)


def _usual_subjects(rules: str) -> list[str]:
    """Every speed that can be measured here."""
    if rules == "chiamata":
        return list(_IN_CHIAMATA)
    left_out = {"solver": rules != "briscola", "envs": not find_spec("gymnasium")}
    return [name for name in _LINES if not left_out.get(name)]


def _measure(name: str, games: int | None, seed: int, rules: str, players: tuple[str, str, str]) -> dict[str, Any]:
    from briscola.bench import advice, chiamata, judgement
    from briscola.bench.ending import ending
    from briscola.bench.gain import gain
    from briscola.bench.reading import reading
    from briscola.bench.sheets import sheets
    from briscola.bench.speed import SPEEDS

    if rules == "chiamata":
        if name == "calibration":
            return chiamata.calibration(games or 5000, seed, players[1])
        timed, usual = chiamata.SPEEDS[name]
        return timed(games or usual, seed)
    if name in SPEEDS:
        measure, usual = SPEEDS[name]
        return measure(games or usual, seed, rules)
    with progress_bar(name.capitalize()) as progress:
        if name == "gain":
            return gain(games or 2000, seed, progress, rules, *players)
        if name == "ending":
            return ending(games or 100, seed, progress, rules, players[0])
        if name == "grades":
            return judgement.grades(games or 100, seed, progress, rules)
        if name == "sheets":
            return sheets(games or 100, seed, progress, rules)
        if name == "reading":
            return reading(games or 500, seed, progress)
        if name == "gaps":
            return advice.gaps(games or 200, seed, progress, rules)
        return advice.calibration(games or 5000, seed, progress, rules, players[1])


def _described(name: str, figures: dict[str, Any], rules: str) -> list[Any]:
    if name in _LINES:
        signature = f"; signature {figures['signature']}" if "signature" in figures else ""
        return [f"{name:8} {_LINES[name].format(**figures)}{signature}"]
    if rules == "chiamata":
        from briscola.cli.chiamata_text import calibration_report

        return calibration_report(figures)
    return REPORTS[name](figures)
