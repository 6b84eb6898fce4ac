"""How good the analysis is: whether its chances come true, and how its grades fall on known players."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from briscola.agents.names import load_agent
from briscola.analysis.advice import advise
from briscola.analysis.review import GRADES, review
from briscola.arena.play import play_deals
from briscola.arena.shards import Arrays, Shard, cut, open_runner
from briscola.arena.stats import Moments
from briscola.game.record import Game

Progress = Callable[[int, int], None]

GRADED_PLAYERS = ("random", "heuristic", "beginner", "club", "network")
POSITIONS_PER_GAME = 2
"""One for each seat, at a random trick with a deck. Exact endgame chances would only flatter the result."""


def calibration(games: int, seed: int, progress: Progress) -> dict[str, Any]:
    """In games of `network` against itself, the advised chance of the card played beside the result."""
    arrays = _gather(_forecasts, games, 50, seed, progress)
    chances, results = arrays["chances"], arrays["results"]
    tenths = []
    for tenth in range(10):
        if (inside := np.minimum(9, (10 * chances).astype(int)) == tenth).sum() > 1:
            happened, low, high = Moments.of(results[inside]).proportion()
            figures = {"predicted": float(chances[inside].mean()), "happened": happened, "interval": [low, high]}
            tenths.append({"from": tenth / 10, "positions": int(inside.sum()), **figures})
    gap = max((abs(tenth["predicted"] - tenth["happened"]) for tenth in tenths), default=None)  # type: ignore[operator]
    return {"games": games, "largest_gap": gap, "tenths": tenths}


def grades(games: int, seed: int, progress: Progress) -> dict[str, Any]:
    """Each player's grades per game, accuracy and loss, against `network`."""
    players = []
    for place, name in enumerate(GRADED_PLAYERS):

        def report(done: int, _total: int, before: int = place * games) -> None:
            progress(before + done, len(GRADED_PLAYERS) * games)

        arrays = _gather(partial(_graded, name=name), games, 5, seed, report)
        accuracy, *interval = Moments.of(arrays.pop("accuracy")).estimate()
        means = {key: float(values.mean()) for key, values in arrays.items()}
        players.append({"player": name, **means, "accuracy": accuracy, "interval": interval})
    return {"games": games, "players": players}


def draw_calibration(figures: Mapping[str, Any], path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    predicted, happened, interval = (
        np.array([tenth[key] for tenth in figures["tenths"]]) for key in ("predicted", "happened", "interval")
    )
    figure = Figure(figsize=(9, 4), dpi=120, layout="constrained")
    figure.suptitle(f"Advised chances against results, {figures['games']:,} self-play games", fontweight="bold")
    whole, gaps = figure.subplots(1, 2)
    whole.plot([0, 1], [0, 1], color="#999999", linewidth=1, label="perfect calibration")
    whole.plot(predicted, happened, "o", color="#1f6f50", label="each tenth of the range")
    whole.set_ylabel("What happened")
    whole.yaxis.set_major_formatter(PercentFormatter(1))
    gaps.axhspan(-3, 3, color="#1f6f50", alpha=0.1, linewidth=0, label="within 3 points")
    gaps.axhline(0, color="#999999", linewidth=1)
    errors = 100 * np.abs(interval.T - happened)
    gaps.errorbar(predicted, 100 * (happened - predicted), errors, fmt="o", color="#1f6f50", label="95% interval")
    gaps.set(ylabel="Happened less advised, in points", ylim=(-8, 8))
    for axes in (whole, gaps):
        axes.set(xlabel="Advised chance to win", xlim=(0, 1))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False, loc="upper left")
    figure.savefig(path)


def _gather(job: Callable[[Shard], Arrays], games: int, size: int, seed: int, progress: Progress) -> Arrays:
    parts = []
    with open_runner() as runner:
        for arrays in runner.map(job, cut(games, size, seed)):
            parts.append(arrays)
            progress(min(games, size * len(parts)), games)
    return {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}


def _forecasts(shard: Shard) -> Arrays:
    table, rng = play_deals(load_agent("network"), load_agent("network"), shard.deals()), shard.rng()
    chances, results = [], []
    for game in map(Game, table.deals, table.moves):
        for seat, trick in enumerate(rng.integers(17, size=POSITIONS_PER_GAME)):
            ply = 2 * trick + (Game(game.deal, game.moves[: 2 * trick]).seat != seat)
            chances.append(advise(Game(game.deal, game.moves[:ply]).view()).chances[game.moves[ply]])
            results.append(abs(seat - (game.result or 0)))
    return {"chances": np.array(chances), "results": np.array(results)}


def _graded(shard: Shard, name: str) -> Arrays:
    table = play_deals(load_agent(name, shard.agent_seed(0)), load_agent("network"), shard.deals())
    reviews = [review(game) for game in map(Game, table.deals, table.moves)]
    given = [[move.grade for move in one.moves if move.seat == 0] for one in reviews]
    return {
        **{grade: np.array([marks.count(grade) for marks in given]) for grade in reversed(GRADES)},
        "loss": np.array([one.loss(0) for one in reviews]),
        "accuracy": np.array([one.accuracy(0) for one in reviews]),
    }
