"""How fast things are on one core. A signature is a sum of results: it changes only when behaviour does."""

import random
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from briscola.agents.names import load_agent
from briscola.arena.match import duel
from briscola.arena.play import play_deals
from briscola.arena.seeding import seeded_deals
from briscola.arena.stats import Tally
from briscola.bench.reference import PlainGame
from briscola.game.errors import needs_extra
from briscola.game.record import Game, View
from briscola.game.rules import rules_named
from briscola.reviewing import advise, review
from briscola.search.outlook import settled_ply
from briscola.solve.deal import time_solver

Figures = dict[str, Any]


def engine(games: int, seed: int, rules: str = "briscola") -> Figures:
    """`duel` of `heuristic` against `random`, deals included, beside random games in the plain engine."""

    def match(games: int) -> Tally:
        return duel(load_agent("heuristic"), load_agent("random", seed), games, seed, rules)

    match(2)
    seconds, tally = _timed(match, games)
    rng, plain_games = random.Random(seed), max(1, games // 200)
    plain_seconds, _ = _timed(lambda: [PlainGame.at_random(rng, rules=rules).points for _ in range(plain_games)])
    speed, plain_speed = tally.games / seconds, plain_games / plain_seconds
    speeds = {"games_per_second": speed, "reference_games_per_second": plain_speed, "ratio": speed / plain_speed}
    return {"games": tally.games, **speeds, "signature": tally.points}


def stepping(games: int, seed: int, rules: str = "briscola") -> Figures:
    """Random games through `Game.legal` and `Game.play`, as a search in plain Python would make them."""
    rng = random.Random(seed)

    def play(number: int) -> int:
        game = Game.shuffled(seed + number, rules)
        while not game.finished:
            game = game.play(rng.choice(game.legal))
        return game.points[0]

    play(0)
    seconds, signature = _timed(lambda: sum(map(play, range(games))))
    return {"games": games, "games_per_second": games / seconds, "signature": signature}


def moves(agent: str, games: int, seed: int, rules: str = "briscola") -> Figures:
    """One move from a bare view by a new agent, as the server makes it, in every position that is not settled."""
    views = _open_views(games, seed, rules)
    for view in views[: len(views) // games]:
        _move(agent, view)
    seconds, cards = zip(*(_timed(_move, agent, view) for view in views), strict=True)
    return {"moves": len(views), **percentiles(seconds), "signature": sum(cards)}


def hints(games: int, seed: int, rules: str = "briscola") -> Figures:
    """Advice from a bare view, in the same positions."""
    views = _open_views(games, seed, rules)
    for view in views[: len(views) // games]:
        advise(view)
    return {"moves": len(views), **percentiles([_timed(advise, view)[0] for view in views])}


def reviews(games: int, seed: int, rules: str = "briscola") -> Figures:
    played = _self_play(games, seed, rules)
    review(played[0])
    return {"games": games, **percentiles([_timed(review, game)[0] for game in played])}


def environment(_games: int, seed: int, rules: str = "briscola") -> Figures:
    with needs_extra("envs"):
        from briscola.envs.benchmark import steps_per_second
    return {"steps_per_second": steps_per_second(2.0, seed, rules)}


SPEEDS: dict[str, tuple[Callable[..., Figures], int]] = {
    "engine": (engine, 1_000_000),
    "game": (stepping, 3000),
    "network": (partial(moves, "network"), 40),
    "search": (partial(moves, "search"), 40),
    "solver": (time_solver, 200),
    "hint": (hints, 5),
    "review": (reviews, 20),
    "envs": (environment, 1),
}
"""Each measurement, which takes games, a seed and rules, and the number of games that it takes by default."""


def _self_play(games: int, seed: int, rules: str) -> list[Game]:
    table = play_deals(load_agent("network"), load_agent("network"), seeded_deals(seed, 0, games), rules=rules)
    return [table.game(row) for row in range(len(table))]


def _open_views(games: int, seed: int, rules: str) -> list[View]:
    positions = [
        Game(game.deal, game.moves[:step], rules)
        for game in _self_play(games, seed, rules)
        for step in range(len(game.moves))
    ]
    return [position.view() for position in positions if position.board.ply < settled_ply(rules_named(rules))]


def _move(agent: str, view: View) -> int:
    return load_agent(agent).choose([view])[0]


def _timed(function: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    start = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - start, result


def percentiles(seconds: Any) -> Figures:
    milliseconds = 1000 * np.percentile(seconds, [50, 99, 100])
    return dict(zip(("median_ms", "p99_ms", "max_ms"), milliseconds.tolist(), strict=True))
