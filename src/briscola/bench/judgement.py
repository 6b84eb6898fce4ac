"""How grades fall on known players, and the runner that all the slow benchmarks share."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from briscola.agents.names import load_agent
from briscola.analysis.advice import Adviser
from briscola.analysis.grades import GRADES, graded, marks_of
from briscola.analysis.review import turns_of
from briscola.arena.play import play_deals
from briscola.arena.seeding import Shard, cut
from briscola.arena.shards import open_runner
from briscola.arena.stats import Moments
from briscola.arena.store import Arrays
from briscola.game.rules import side_of
from briscola.net.model import load_model

Progress = Callable[[int, int], None]

GRADED_PLAYERS = ("random", "heuristic", "beginner", "club", "network")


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


def gather(job: Callable[[Shard], Arrays], games: int, size: int, seed: int, progress: Progress) -> Arrays:
    parts = []
    with open_runner() as runner:
        for arrays in runner.map(job, cut(games, size, seed)):
            parts.append(arrays)
            progress(min(games, size * len(parts)), games)
    return {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}


def _graded(shard: Shard, name: str, rules: str) -> Arrays:
    table = play_deals(load_agent(name, shard.agent_seed(0)), load_agent("network"), shard.deals(), rules=rules)
    adviser = Adviser(load_model(rules=rules))
    games = [
        [
            graded(view, move, adviser.advise(view))
            for view, move in turns_of(table.game(row))
            if side_of(view.seat) == 0
        ]
        for row in range(len(table))
    ]
    marks = [marks_of(moves) for moves in games]
    errors = [move for moves in games for move in moves if move.loss >= GRADES["mistake"]]
    return {
        **{grade: np.array([sum(move.label == grade for move in moves) for moves in games]) for grade in GRADES},
        "choices": np.array([game.choices for game in marks]),
        "loss": np.array([game.loss for game in marks]),
        "accuracy": np.array([game.accuracy for game in marks], float),  # NaN where there is none
        "explained": np.array([move.reason is not None for move in errors], bool),
    }
