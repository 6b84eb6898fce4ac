"""How good the analysis is: whether its chances come true, and how its grades fall on known players."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from briscola import review
from briscola.agents.base import Agent
from briscola.agents.names import load_agent
from briscola.analysis.advice import advise
from briscola.analysis.grades import GRADES
from briscola.arena.play import play_deals
from briscola.arena.seeding import Shard, cut
from briscola.arena.shards import open_runner
from briscola.arena.stats import Moments
from briscola.arena.store import Arrays
from briscola.game.cards import EXCHANGE
from briscola.game.files import atomic_write
from briscola.game.record import Game
from briscola.game.rules import rules_named
from briscola.search.outlook import settled_ply

Progress = Callable[[int, int], None]

GRADED_PLAYERS = ("random", "heuristic", "beginner", "club", "network")
POSITIONS_PER_GAME = 2
"""One for each side, at a random card of its own that is not the exact endgame's or the forced last."""


def calibration(games: int, seed: int, progress: Progress, rules: str = "briscola") -> dict[str, Any]:
    """In games of `network` against itself, the advised chance of the card played beside the result."""
    arrays = gather(partial(_forecasts, rules=rules), games, 50, seed, progress)
    chances, results = arrays["chances"], arrays["results"]
    tenths = []
    for tenth in range(10):
        if (inside := np.minimum(9, (10 * chances).astype(int)) == tenth).sum() > 1:
            happened, low, high = Moments.of(results[inside]).proportion()
            figures = {"predicted": float(chances[inside].mean()), "happened": happened, "interval": [low, high]}
            tenths.append({"from": tenth / 10, "positions": int(inside.sum()), **figures})
    gap = max((abs(tenth["predicted"] - tenth["happened"]) for tenth in tenths), default=None)  # type: ignore[operator]
    return {"games": games, "rules": rules, "largest_gap": gap, "tenths": tenths}


def grades(games: int, seed: int, progress: Progress, rules: str = "briscola") -> dict[str, Any]:
    """Each player's real choices per game by grade, its accuracy and loss, against `network`.

    `accuracy` is the mean over the games that have one, `unrated` the share that have too few choices, and `explained`
    the share of its mistakes and blunders that got a reason.
    """
    players, explained = [], []
    for place, name in enumerate(GRADED_PLAYERS):

        def report(done: int, _total: int, before: int = place * games) -> None:
            progress(before + done, len(GRADED_PLAYERS) * games)

        arrays = gather(partial(_graded, name=name, rules=rules), games, 5, seed, report)
        players.append({"player": name, **_summary(arrays)})
        explained.append(arrays["explained"])
    return {"games": games, "rules": rules, "players": players, "explained": _share(np.concatenate(explained))}


def _summary(arrays: Arrays) -> dict[str, Any]:
    rated = arrays["accuracy"][~np.isnan(arrays["accuracy"])]
    accuracy, *interval = Moments.of(rated).estimate() if len(rated) > 1 else (None, None, None)
    return {
        **{key: float(arrays[key].mean()) for key in (*reversed(GRADES), "choices", "loss")},
        "accuracy": accuracy,
        "interval": interval,
        "unrated": _share(np.isnan(arrays["accuracy"])),
        "explained": _share(arrays["explained"]),
    }


def _share(flags: np.ndarray) -> float | None:
    return float(flags.mean()) if len(flags) else None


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
    with atomic_write(path) as file:
        figure.savefig(file, format="png")


def gather(job: Callable[[Shard], Arrays], games: int, size: int, seed: int, progress: Progress) -> Arrays:
    parts = []
    with open_runner() as runner:
        for arrays in runner.map(job, cut(games, size, seed)):
            parts.append(arrays)
            progress(min(games, size * len(parts)), games)
    return {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}


def _games(first: Agent, shard: Shard, rules: str) -> list[Game]:
    table = play_deals(first, load_agent("network"), shard.deals(), rules=rules)
    return [table.game(row) for row in range(len(table))]


def _forecasts(shard: Shard, rules: str) -> Arrays:
    rng, open_plies = shard.rng(), settled_ply(rules_named(rules))
    chances, results = [], []
    for game in _games(load_agent("network"), shard, rules):
        plays = [step for step, move in enumerate(game.moves) if move < EXCHANGE][:open_plies]
        for side, pick in enumerate(rng.integers(open_plies // 2, size=POSITIONS_PER_GAME)):
            step = [step for step in plays if game.history.board_before(step).seat % 2 == side][pick]
            chances.append(advise(Game(game.deal, game.moves[:step], rules).view()).chances[game.moves[step]])
            results.append(abs(side - (game.result or 0)))
    return {"chances": np.array(chances), "results": np.array(results)}


def _graded(shard: Shard, name: str, rules: str) -> Arrays:
    reviews = [review(game) for game in _games(load_agent(name, shard.agent_seed(0)), shard, rules)]
    given = [[move.label for move in one.moves if move.side == 0] for one in reviews]
    marks = [one.side_marks(0) for one in reviews]
    errors = [move for one in reviews for move in one.moves if move.side == 0 and move.loss >= GRADES["mistake"]]
    return {
        **{grade: np.array([labels.count(grade) for labels in given]) for grade in reversed(GRADES)},
        "choices": np.array([game.choices for game in marks]),
        "loss": np.array([game.loss for game in marks]),
        "accuracy": np.array([game.accuracy for game in marks], float),  # NaN where there is none
        "explained": np.array([move.reason is not None for move in errors], bool),
    }
